//! Measuring, comparing and tuning cameras.

pub mod blind;
pub mod course;
mod figures;
mod follow;
mod frame;
mod moments;
mod requirement;
mod table;
mod target_file;
mod trace;

pub use figures::{Figure, Figures};
pub use follow::{follow, frames_following};
pub use frame::Frame;
pub use moments::{Fault, Moment, worst_moments};
pub use requirement::Requirement;
pub use target_file::{FileUnits, read_camera, read_target};
pub use trace::{Sample, Trace};
