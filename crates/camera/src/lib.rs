//! The side camera: trees, zones, smoothing and effects. It knows nothing of physics or drawing.

mod angle;
mod assignment;
mod blackboard;
mod bound_tree;
mod camera;
mod clock;
mod director;
mod easing;
mod effects;
mod expression;
mod facts;
mod foresight;
mod gravity;
pub(crate) mod json;
mod kind;
mod leaves;
mod motion;
pub mod names;
mod overrides;
mod pose;
mod problem;
mod property;
mod recorder;
mod running_tree;
mod saved;
mod setup;
pub(crate) mod shape;
mod signals;
mod snap;
mod subject;
mod subject_state;
mod subject_velocity;
mod targets;
mod terrain;
mod tree;
mod tree_file;
mod units;
mod value;
pub(crate) mod view;
mod zone;

pub use camera::{
    Camera, Event, LiveNode, ModifierWeight, Overlay, OverlayLine, OverlayMark, PropertyValue,
    ValueSource,
};
pub use director::*;
pub use easing::Easing;
pub(crate) use effects::Jolt;
pub use effects::{Comfort, Shake};
pub use foresight::Character;
pub use gravity::Gravity;
pub use kind::Kind as ValueKind;
pub use leaves::Leaf;
pub use problem::{Error, Problem, Severity};
pub use property::Property;
pub use recorder::{RecordedSubject, TraceRecorder};
pub use saved::CameraState;
pub use shape::{Rect, Shape};
pub use subject::{Subject, Target};
pub use subject_velocity::VelocityEstimator;
pub use terrain::{Terrain, TerrainHit, Tile, TileGrid};
pub use tree::{Tree, Trees};
pub use tree::{leaf_reference, tree_schema};
pub use units::{Units, from_f32, to_f32};
pub use value::Value;
pub use view::View;
pub use zone::Zone;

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
