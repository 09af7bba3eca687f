//! Measuring, comparing and tuning cameras, with no game and no window.
//!
//! - [`Figures::of`] measures the [`CameraFrame`]s of any camera.
//! - A [`Trace`] is a character's recorded path. A [`TraceReplay`] runs cameras over it.
//! - [`Rest`] tells how a camera settles after the [`Stop`]s of a run.
//! - A [`Comparison`] measures several trees on the same play, and writes a report.
//! - A `Tuner` searches trees' properties for the calmest camera that meets some [`Requirement`]s.
//!
//! Lengths are in tiles with y down, and times in seconds.

mod compare;
pub mod course;
mod figure;
mod figures;
mod follow;
mod frame;
mod moments;
mod ranking;
mod replay;
pub mod report;
mod requirement;
mod rest;
mod table;
mod target_file;
mod trace;
#[cfg(not(target_arch = "wasm32"))]
mod tune;

pub use compare::{Candidate, Comparison, ComparisonRow};
pub use figure::Figure;
pub use figures::Figures;
pub use follow::{follow, follow_with};
pub use frame::{CameraFrame, StepFrame, frames_at_rate, leave_out_falls};
pub use moments::{BadMoment, BlindSpell, Fault, blind_spells, worst_moments};
pub use ranking::{best_camera, best_camera_sentence};
pub use replay::{Replay, TraceReplay};
pub use requirement::Requirement;
pub use rest::{Rest, Stop};
pub use target_file::{CameraFile, FileUnits, Recording, TargetFile};
pub use trace::{Sample, Trace};
#[cfg(not(target_arch = "wasm32"))]
pub use tune::{SplitFigures, TuneProgress, TunedProperty, TunedTree, Tuner};

/// The frame rate at which cameras are measured, unless another is asked for.
const USUAL_FPS: f64 = 60.0;
