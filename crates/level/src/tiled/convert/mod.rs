//! From the `tiled` crate's map to the layers, tiles and objects of a level.

mod geometry;
mod layers;
mod objects;
mod properties;
mod tiles;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

pub use properties::CustomTypes;
use properties::{as_typed, rgba};

use super::parse::Parsed;
use crate::interpret::{Art, Map};
use crate::{Image, Level, Source, SourceFile};
use leadroom_camera::{Problem, Rect, Trees};

/// Converts the maps of one level in turn. They share one list of tiles.
pub struct Converter {
    /// The map in hand.
    level: Level,
    file: Arc<SourceFile>,
    types: CustomTypes,
    tilesets: tiles::Tilesets,
    /// Those of maps with another size of tile. A tile is measured in its map's cells.
    other_tilesets: HashMap<[u32; 2], tiles::Tilesets>,
    /// What is added to the ids of this map's objects, to keep them apart from earlier maps'.
    id_base: u32,
    highest_id: u32,
    /// Corners of objects so far, toward [`crate::limits::POINTS`].
    points: usize,
    pub problems: Vec<Problem>,
}

impl Converter {
    pub fn new(path: &Path, trees: Trees, images: Vec<Image>, types: CustomTypes) -> Self {
        Self {
            level: Level { images, ..Level::empty(path.to_owned(), [1, 1], trees) },
            file: Arc::default(),
            types,
            tilesets: tiles::Tilesets::default(),
            other_tilesets: HashMap::new(),
            id_base: 0,
            highest_id: 0,
            points: 0,
            problems: Vec::new(),
        }
    }

    /// One map, at Tiled's origin. Its tiles and images come from [`Self::finish`].
    pub fn convert(&mut self, parsed: Parsed, position: [f64; 2]) -> Result<Map, Problem> {
        let Parsed { map, file, first_gids, tile_layers, object_lines, .. } = parsed;
        (self.file, self.id_base) = (Arc::new(file), self.highest_id);
        self.use_tile_size([map.tile_width, map.tile_height]);
        let reported = self.problems.len();
        self.add_map_tilesets(&map, &first_gids)?;
        self.add_layers(&map, tile_layers, object_lines)?;
        for problem in &mut self.problems[reported..] {
            problem.file.get_or_insert_with(|| self.file.path.display().to_string());
        }

        let sign = if parsed.negates_parallax_origin { -1.0 } else { 1.0 };
        let origin =
            [map.parallax_origin_x, map.parallax_origin_y].map(|n| sign * as_typed(n) + 0.0);
        let class = map.user_type.clone();
        let level = Level {
            extent: Rect::new([0.0; 2], [map.width.into(), map.height.into()]),
            background: map.background_color.map(rgba),
            parallax_origin: self.in_tiles(origin),
            render_order: match map.render_order {
                tiled::RenderOrder::RightDown => [1, 1],
                tiled::RenderOrder::RightUp => [1, -1],
                tiled::RenderOrder::LeftDown => [-1, 1],
                tiled::RenderOrder::LeftUp => [-1, -1],
            },
            layers: std::mem::take(&mut self.level.layers),
            objects: std::mem::take(&mut self.level.objects),
            properties: self.types.with_defaults(&map.properties, &class, self.id_base),
            ..Level::empty(self.file.path.clone(), self.level.tile_size, self.level.trees.clone())
        };
        Ok(Map {
            level,
            class,
            source: Source { file: self.file.clone(), line: 1, id: 0, position: None },
            position: self.in_tiles(position),
            is_infinite: map.infinite(),
        })
    }

    fn use_tile_size(&mut self, size: [u32; 2]) {
        self.other_tilesets.insert(self.level.tile_size, std::mem::take(&mut self.tilesets));
        self.tilesets = self.other_tilesets.remove(&size).unwrap_or_default();
        self.level.tile_size = size;
    }

    /// The tiles and the images of all the maps.
    pub fn finish(self) -> Art {
        Art { tiles: self.level.tiles, images: self.level.images }
    }

    /// A length or a position in pixels, in tiles.
    fn in_tiles(&self, pixels: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|i| pixels[i] / f64::from(self.level.tile_size[i]))
    }
}
