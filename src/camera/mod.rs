//! The side camera: trees, zones, smoothing and effects. It knows nothing of physics or drawing.

mod easing;
pub(crate) mod json;
mod shape;
mod subject;
mod value;
mod view;

pub use easing::Easing;
pub use shape::{Rect, Shape};
pub use subject::{Subject, Target};
pub use value::Value;
pub use view::View;

/// Seconds in one step of the camera, whatever the frame rate.
pub const STEP: f64 = 1.0 / 120.0;

pub(crate) const DEFAULT_ZOOM: f64 = 18.0;

/// The vertical field of view at which the zoom is the number of tiles seen: 2 × atan(1/2).
pub(crate) const DEFAULT_FOV: f64 = 53.130_102_354_155_98;
