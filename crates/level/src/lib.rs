//! Tiled maps, read into levels.

mod build;
mod files;
mod grid;
mod ground;
mod guess;
mod kind;
mod level;
pub mod limits;
mod object;
mod output_kind;
mod paths;
mod properties;
mod ray_cast;
mod reader;
mod tile;
mod tiled_map;
mod trees;
mod write;

use std::path::Path;

pub use files::{EmbeddedFile, Files};
pub use grid::{CHUNK, Grid};
pub use ground::{Ground, Solid};
pub use kind::{Kind, kind_of};
pub use level::{Content, Layer, Level};
pub use object::{Form, Object, Role, Text};
pub use output_kind::OutputKind;
pub use properties::{Custom, Properties};
pub use reader::check_part;
pub use tile::{Cell, Color, Corners, Frame, Image, Tile};
pub use tiled_map::{MapTerrain, TiledMap};
pub use trees::{find_tree, load_trees, read_tree, tree_files};
pub use write::{check_output, note_input, write_edit, write_new, write_output};

use leadroom_camera::{Error, Problem, Trees};

/// How to read a map.
#[derive(Clone, Default)]
pub struct Options {
    /// The layers to take as ground, whatever the map says.
    pub solid: Vec<String>,
    /// The game's own classes, whose objects get [`Role::Cast`].
    pub cast: Vec<String>,
    /// The trees that zones may name, in place of those that [`load_trees`] finds.
    pub trees: Option<Trees>,
}

/// Reads a TMX or JSON map with its tilesets, templates, images and trees.
pub fn load(files: &Files, path: impl AsRef<Path>, options: &Options) -> Result<Level, Error> {
    let (level, problems) = examine(files, path.as_ref(), options);
    match level {
        Some(level) => Ok(Level { warnings: Error::unless_warnings(problems)?, ..level }),
        None => Err(Error::from_iter(problems)),
    }
}

/// All that is wrong with a map, and as much of the level as could be made in spite of it.
pub fn examine(files: &Files, path: &Path, options: &Options) -> (Option<Level>, Vec<Problem>) {
    let mut problems = Vec::new();
    let level = reader::read(files, path, &mut problems).and_then(|parsed| {
        let trees = options.trees.clone().unwrap_or_else(|| load_trees(files, Some(path)));
        let level = build::level(files, path, parsed, trees, options, &mut problems);
        level.map_err(|problem| problems.push(problem)).ok()
    });
    // A fault in a tree comes up again in each tree that includes it.
    let mut seen = std::collections::HashSet::new();
    let problems = problems.into_iter().map(|problem| problem.in_file(path.display()));
    (level, problems.filter(|problem| seen.insert(problem.to_string())).collect())
}
