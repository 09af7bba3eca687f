//! Measuring, comparing and tuning cameras, with no game and no window.
//!
//! - [`Figures::of`] measures the [`CameraFrame`]s of any camera.
//! - A [`Trace`] is a character's recorded path. A [`TraceReplay`] runs cameras over it.
//! - A [`Comparison`] measures several trees on the same play, and writes a report.
//! - A `Tuner` searches trees' properties for the calmest camera that meets some [`Requirement`]s.
//!
//! Lengths are in tiles with y down, and times in seconds.

mod compare;
pub mod course;
mod figures;
mod follow;
mod frame;
mod moments;
mod replay;
pub mod report;
mod requirement;
mod table;
mod target_file;
mod trace;
#[cfg(not(target_arch = "wasm32"))]
mod tune;

pub use compare::{Candidate, Comparison, ComparisonRow};
pub use figures::{Figure, Figures};
pub use follow::follow;
pub use frame::{CameraFrame, StepFrame, frames_at_rate, leave_out_falls};
pub use moments::{BadMoment, Fault, worst_moments};
pub use replay::{Replay, TraceReplay};
pub use requirement::Requirement;
pub use target_file::{CameraFile, FileUnits, TargetFile};
pub use trace::{Sample, Trace};
#[cfg(not(target_arch = "wasm32"))]
pub use tune::{SplitFigures, TuneProgress, TunedProperty, TunedTree, Tuner};

/// The frame rate at which cameras are measured, unless another is asked for.
const USUAL_FPS: f64 = 60.0;
