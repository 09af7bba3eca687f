//! Measuring, comparing and tuning cameras.

pub mod blind;
pub mod course;
mod figures;
mod follow;
mod frame;
mod history;
mod moments;
mod played;
pub mod report;
mod requirement;
mod run;
mod table;
mod target_file;
mod trace;
#[cfg(not(target_arch = "wasm32"))]
pub mod tune;

pub use figures::{Figure, Figures, has_room_to_measure};
pub use follow::{follow, frames_following};
pub use frame::Frame;
pub use history::{History, Rival, Tick, set_overrides};
pub use moments::{Fault, Moment, worst_moments};
pub use played::Played;
pub use requirement::Requirement;
pub use run::Run;
pub use target_file::{FileUnits, read_camera, read_target};
pub use trace::{Sample, Trace};
