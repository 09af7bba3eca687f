//! What LDtk leaves out of the Tiled files that it exports.

use std::path::Path;

use serde::Deserialize;

use super::Placed;
use crate::interpret::Art;
use crate::{Files, paths};

/// What LDtk adds to every entity to repeat its place. The designer did not set these.
pub const OWN_PROPERTIES: [&str; 4] = ["__anchorX", "__anchorY", "__cx", "__cy"];

/// Where LDtk puts every level of a world that is laid out in a line.
const UNPLACED: [f64; 2] = [-1.0; 2];

#[derive(Deserialize)]
struct Project {
    defs: Definitions,
}

#[derive(Deserialize)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
struct LayerDefinition {
    identifier: String,
    #[serde(rename = "intGridValues")]
    values: Vec<GridValue>,
}

#[derive(Deserialize)]
struct GridValue {
    value: u32,
    identifier: Option<String>,
}

/// Gives the tiles of each grid of values their names, such as `water`, as their class. Only the
/// project has those: `GAME.ldtk`, for the export in `GAME/tiled`.
pub fn name_grid_values(files: &Files, art: &mut Art) {
    let Some(grid) = art.images.iter().find(|image| image.value_grid().is_some()) else { return };
    let Some(Project { defs }) = project(files, &grid.path) else { return };
    for tile in &mut art.tiles {
        let grid = art.images[tile.image].value_grid();
        let layer = defs.layers.iter().find(|layer| Some(&*layer.identifier) == grid);
        let number = tile.source[0] / tile.source[2] + 1;
        let value = layer.and_then(|layer| layer.values.iter().find(|value| value.value == number));
        if let Some(name) = value.and_then(|value| value.identifier.clone()) {
            tile.class = name;
        }
    }
}

fn project(files: &Files, exported: &Path) -> Option<Project> {
    let exported = paths::fold(&std::path::absolute(exported).ok()?);
    let path = exported.parent()?.parent()?.with_added_extension("ldtk");
    serde_json::from_str(&files.is_file(&path).then(|| files.read_text(&path))?.ok()?).ok()
}

/// Puts a world's maps in a row if none has a place, and says whether it did.
pub fn line_up(maps: &mut [Placed]) -> bool {
    let is_unplaced = maps.len() > 1 && maps.iter().all(|map| map.position == UNPLACED);
    let mut x = 0.0;
    for Placed { parsed, position } in maps.iter_mut().filter(|_| is_unplaced) {
        *position = [x, 0.0];
        x += f64::from(parsed.map.width) * f64::from(parsed.map.tile_width);
    }
    is_unplaced
}
