//! Tiled maps, read into levels.

mod built_in;
mod files;
mod grid;
mod ground;
mod level;
pub mod limits;
mod object;
mod paths;
mod properties;
mod tile;
#[cfg(feature = "app")]
mod write;

use std::path::Path;

pub use files::{DEMO, Files};
pub use grid::{CHUNK, Grid};
pub use ground::{Ground, Solid};
pub use level::{Content, Layer, Level};
pub use object::{Form, Object, Role, Text};
pub use properties::{Custom, Properties};
pub use tile::{Cell, Color, Corners, Frame, Image, Tile};
#[cfg(feature = "app")]
pub use write::write_atomically;

use crate::{Error, Problem};

/// How to read a map.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The layers to take as ground, whatever the map says.
    pub solid: Vec<String>,
    /// The game's own classes, whose objects get [`Role::Cast`].
    pub cast: Vec<String>,
}

/// Reads a TMX or JSON map with its tilesets, templates, images and trees.
pub fn load(files: &Files, path: impl AsRef<Path>, _options: &Options) -> Result<Level, Error> {
    files.read(path)?;
    Err(Problem::error("maps cannot be read yet", "wait for the reader").into())
}
