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
//! let mut camera = Camera::new(Tree::builtin("calm")?);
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
    Director, DirectorEvent, DirectorState, Easing, Error, Event, FirstPerson, Fly, FlyStart, Leaf,
    LiveNode, Obstacles, OpenSpace, Orbit, Overlay, Place, Problem, Property, PropertyValue, Rail,
    RailRide, Rect, Rigs, Ring, STEP, Severity, Shake, Shape, Subject, Target, Terrain, TerrainHit,
    Tile, TileGrid, Tree, Trees, Units, Value, ValueKind, ValueSource, View, ViewKind, Zone,
    tree_schema,
};
#[cfg(feature = "tiled")]
pub use leadroom_level::{MapTerrain, TiledMap};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct TheManualsExamplesCompile;
