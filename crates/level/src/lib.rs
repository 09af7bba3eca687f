//! A level that knows no file format, and the reader that makes one from Tiled's maps and worlds.
//!
//! # What is promised
//!
//! Games use this crate through `leadroom`, with its feature `tiled`. What that crate re-exports
//! ([`TiledMap`], [`Runtime`] and their parts) keeps working from release to release. The rest serves the
//! leadroom program, and may change.
//!
//! # The way of a map
//!
//! 1. `tiled::parse` reads TMX or JSON, within the [`limits`].
//! 2. `tiled::convert` makes the layers, tiles and objects of a [`Level`] from that.
//! 3. `interpret` finds the ground, the spawn and the camera zones among them, whatever format they
//!    came from.
//! 4. `runtime` plays its triggers, cues, targets and effects to a camera.

#[doc(hidden)]
pub mod cast;
mod fetch;
mod files;
mod grid;
mod ground;
mod interpret;
mod kind;
mod level;
pub mod limits;
mod object;
mod other_formats;
mod paths;
mod properties;
mod ray_cast;
mod runtime;
mod source;
mod text;
mod tile;
mod tiled;
mod tiled_map;
mod trees;
mod write;

pub use self::tiled::{
    Examined, add_modifiers, check_part, examine, load, maps_with_zones, save_zone, save_zones,
    tree_property,
};
pub use fetch::fetch_tree;
pub use files::{EmbeddedFile, Files};
pub use grid::{CHUNK, Grid};
pub use ground::{Ground, Solid};
pub use interpret::{BOUNDS_CLASS, MODIFIER_CLASS, Options, is_reserved_class, pinning_offsets};
pub use kind::{Kind, kind_of};
pub use level::{Content, Layer, Level, Room};
pub use object::{Form, Object, Role, Text};
pub use paths::relative_path;
pub use properties::{Custom, EnumValue, Properties};
#[doc(hidden)]
pub use runtime::{CameraEffect, CameraObjects, ObjectRunner, Presence, Trigger, index_of};
pub use runtime::{Runtime, RuntimeEvent, RuntimeState};
pub use source::{Source, SourceFile};
pub use text::{decode, decode_whole};
pub use tile::{Cell, Color, Corners, Frame, Image, Tile};
pub use tiled_map::{MapTerrain, TiledMap};
pub use trees::{find_tree, load_trees, read_tree, with_trees_beside};
pub use write::{
    OutputKind, TreeOutput, check_output, check_tree_name, edit_file, note_input, replace_file,
    write_new, write_output,
};
