//! Measuring, comparing and tuning cameras.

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
pub mod tune;

pub use figures::{Figure, Figures, has_room_to_measure};
pub use follow::{follow, frames_following};
pub use frame::{CameraFrame, StepFrame, frames_at_rate};
pub use moments::{BadMoment, Fault, worst_moments};
pub use replay::{Replay, TraceReplay};
pub use requirement::Requirement;
pub use target_file::{FileUnits, read_camera, read_target};
pub use trace::{Sample, Trace};
