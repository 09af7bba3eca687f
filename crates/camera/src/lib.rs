//! The side camera: trees, zones, smoothing and effects. It knows nothing of physics or drawing.

mod camera;
mod choose;
mod director;
mod dress;
mod files;
mod motion;
pub mod names;
mod problem;
mod saved;
mod sense;
mod space;
mod time;
mod tree;
mod values;
mod want;

pub use camera::{
    Camera, Event, LiveNode, ModifierWeight, Overlay, OverlayLine, OverlayMark, PropertyValue,
    ValueSource,
};
pub use choose::Zone;
pub use director::*;
pub(crate) use dress::effects::Jolt;
pub use dress::effects::{Comfort, Shake};
pub use problem::{Error, Problem, Severity};
pub use saved::CameraState;
pub use sense::foresight::Character;
#[doc(hidden)]
pub use sense::foresight::Tuning;
pub use sense::subject::{Subject, Target};
pub use sense::terrain::{Terrain, TerrainHit, Tile, TileGrid};
pub use sense::velocity::VelocityEstimator;
pub use space::gravity::Gravity;
pub use space::shape::{Rect, Shape};
pub use space::units::{Units, from_f32, to_f32};
pub use space::view::View;
pub use time::easing::Easing;
pub use tree::{Tree, Trees};
pub use tree::{leaf_reference, tree_schema};
pub use values::kind::Kind as ValueKind;
pub use values::property::Property;
pub use values::value::Value;
pub use want::leaves::Leaf;

/// Seconds in one step of the camera, whatever the frame rate.
pub const STEP: f64 = 1.0 / 120.0;

/// The height of the view in tiles, unless a tree or a zone sets `Zoom`.
pub const DEFAULT_ZOOM: f64 = 18.0;

/// The vertical field of view at which the zoom is the number of tiles seen: 2 × atan(1/2).
pub const DEFAULT_FOV: f64 = 53.130_102_354_155_98;

/// Whether a number from outside is finite, and small enough to compute with.
#[inline]
pub(crate) fn is_sane(number: f64) -> bool {
    number.abs() <= 1e12
}
