//! A game camera that people can design. It shows the player what is coming, and otherwise moves
//! as little as it can.
//!
//! A [`Tree`], written in JSON, decides where the camera looks, and a [`Zone`] says which tree runs
//! where. Give a [`Camera`] the time and a [`Subject`] on each frame, and it gives a [`View`].
//! A [`Director`] adds 3D views and cutscenes.
//!
//! ```
//! use leadroom::{Camera, Subject, Tree};
//!
//! let mut camera = Camera::new(Tree::builtin("foresight")?);
//! let view = camera.update(1.0 / 60.0, &Subject::at([12.0, 7.0]));
//! assert!(view.world_to_screen([12.0, 7.0, 0.0], [1280.0, 720.0]).is_some());
//! # Ok::<(), leadroom::Error>(())
//! ```
//!
//! Times are in seconds and angles in degrees. Lengths are in tiles, with x right, y down and z into
//! the screen, unless you set other [`Units`].

#[cfg(feature = "bevy")]
#[doc(inline)]
pub use leadroom_bevy as bevy;
pub use leadroom_camera::{
    Camera, CameraState, Character, Comfort, Controls, Cutscene, DEFAULT_FOV, DEFAULT_ZOOM,
    Director, DirectorEvent, DirectorState, Easing, Error, Event, FirstPerson, Fly, FlyStart,
    Gravity, Leaf, LiveNode, ModifierWeight, Obstacles, OpenSpace, Orbit, Overlay, OverlayLine,
    OverlayMark, Place, Problem, Property, PropertyValue, Rail, RailRide, Rect, Rigs, Ring, STEP,
    Severity, Shake, Shape, Subject, Target, Terrain, TerrainHit, Tile, TileGrid, Tree, Trees,
    Units, Value, ValueKind, ValueSource, View, ViewKind, Zone, from_f32, to_f32, tree_schema,
};
pub use leadroom_camera::{RecordedSubject, TraceRecorder};
#[cfg(feature = "tiled")]
pub use leadroom_level::{MapTerrain, Runtime, RuntimeEvent, RuntimeState, TiledMap};

/// Motion figures, and comparing and tuning trees on recorded play. It needs no window.
///
/// [`Figures::of`](measure::Figures::of) measures any camera's frames. A
/// [`TraceReplay`](measure::TraceReplay) runs cameras over a recorded path, for a
/// [`Comparison`](measure::Comparison) or a `Tuner`. Lengths are in tiles, with y down.
#[cfg(feature = "measure")]
pub mod measure {
    pub use leadroom_measure::report::Scenery;
    pub use leadroom_measure::{
        BadMoment, CameraFile, CameraFrame, Candidate, Comparison, ComparisonRow, Fault, Figure,
        Figures, FileUnits, Recording, Replay, Requirement, Rest, Sample, Stop, TargetFile, Trace,
        TraceReplay, best_camera_sentence, follow, leave_out_falls, worst_moments,
    };
    #[cfg(not(target_arch = "wasm32"))]
    pub use leadroom_measure::{SplitFigures, TuneProgress, TunedProperty, TunedTree, Tuner};

    /// Made-up runs through a platformer.
    pub mod course {
        pub use leadroom_measure::course::{generate, paced};
    }
}

#[cfg(all(doctest, feature = "measure"))]
#[doc = include_str!("../docs/measuring.md")]
struct TheMeasuringExamplesCompile;

#[cfg(all(doctest, feature = "tiled"))]
#[doc = include_str!("../docs/runtime.md")]
struct TheRuntimesExampleCompiles;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct TheManualsExamplesCompile;
