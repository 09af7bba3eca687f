//! The layers of a map that LDtk exported. It writes a grid of values as the layer `NAME_values`,
//! and the art that is painted from it as `NAME`, or as `NAME_1`, `NAME_2` and so on.

use crate::{Content, Layer, Level};

/// The name of the grid of values that this layer is, if it is one.
pub fn name<'a>(level: &Level, layer: &'a Layer) -> Option<&'a str> {
    let Content::Tiles { cells, .. } = &layer.content else { return None };
    // A grid with no art keeps its plain name, and is known by its tileset of coloured squares.
    layer.name.strip_suffix("_values").or_else(|| {
        let tile = &level.tiles[cells.cells().next()?.1.tile()?];
        level.images[tile.image].value_grid().map(|_| layer.name.as_str())
    })
}

/// For each layer, whether it is the art of a grid of values.
pub fn art(level: &Level) -> Vec<bool> {
    let grids: Vec<&str> = level.layers.iter().filter_map(|layer| name(level, layer)).collect();
    let is_art = |layer: &Layer| {
        let numbered = layer.name.rsplit_once('_').filter(|(_, end)| end.parse::<u32>().is_ok());
        let mut names = numbered.map(|(name, _)| name).into_iter().chain([&*layer.name]);
        matches!(layer.content, Content::Tiles { .. })
            && names.any(|name| grids.contains(&name))
            && name(level, layer).is_none()
    };
    level.layers.iter().map(is_art).collect()
}
