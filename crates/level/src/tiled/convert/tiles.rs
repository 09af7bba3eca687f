//! The tiles of all tilesets in one list, and the way to them from Tiled's ids.

use std::collections::HashMap;

use glam::DVec2;
use tiled::{FillMode, ObjectShape, TileRenderSize, Tileset};

use super::{Converter, geometry};
use crate::interpret::says_one_way;
use crate::tiled::parse::number;
use crate::{Frame, Image, Properties, Solid, Tile};
use leadroom_camera::Problem;

#[derive(Default)]
pub struct Tilesets {
    /// For each tileset's number, the index in the level of each of its tile ids.
    indices: HashMap<usize, HashMap<u32, usize>>,
    /// The first global id and the number of each of the map's tilesets, in rising order.
    of_map: Vec<(u32, usize)>,
    placeholder: Option<usize>,
}

impl Tilesets {
    pub fn by_id(&self, tileset: &Tileset, id: u32) -> Option<usize> {
        self.indices.get(&number(&tileset.source))?.get(&id).copied()
    }

    pub fn by_gid(&self, gid: u32) -> Option<usize> {
        let after = self.of_map.partition_point(|(first, _)| *first <= gid);
        let (first, tileset) = self.of_map[..after].last()?;
        self.indices.get(tileset)?.get(&(gid - first)).copied()
    }
}

impl Converter {
    pub fn add_map_tilesets(
        &mut self,
        map: &tiled::Map,
        first_gids: &[u32],
    ) -> Result<(), Problem> {
        self.tilesets.of_map.clear();
        for (tileset, first_gid) in map.tilesets().iter().zip(first_gids) {
            self.tilesets.of_map.push((*first_gid, number(&tileset.source)));
            self.add_tileset(tileset)?;
        }
        Ok(())
    }

    /// Adds the tiles of a tileset, unless it is there already.
    pub fn add_tileset(&mut self, tileset: &Tileset) -> Result<(), Problem> {
        if self.tilesets.indices.contains_key(&number(&tileset.source)) {
            return Ok(());
        }
        let pictured = tileset.tiles().filter_map(|(id, tile)| {
            picture(tileset, id, &tile).map(|(image, source)| (id, tile, image, source))
        });
        let mut tiles: Vec<_> = pictured.collect();
        tiles.sort_by_key(|(id, ..)| *id);
        let ids = tiles.iter().map(|(id, ..)| *id);
        let indices: HashMap<u32, usize> = ids.zip(self.level.tiles.len()..).collect();
        let shared = self.types.own(&tileset.properties, "", 0);
        for (_, tile, image, source) in tiles {
            let frames = tile.animation.iter().flatten().filter(|frame| frame.duration > 0);
            let frames = frames.filter_map(|frame| {
                let seconds = f64::from(frame.duration) / 1000.0;
                Some(Frame { tile: *indices.get(&frame.tile_id)?, seconds })
            });
            let pixels = DVec2::new(source[2].into(), source[3].into());
            let (size, offset) = self.drawn(tileset, pixels);
            let properties =
                self.types.with_defaults(&tile.properties, &tile.user_type, 0).over(&shared);
            let shapes = self.shapes(&tile, pixels)?;
            let (class, frames) = (tile.user_type.clone(), frames.collect());
            let tile = Tile { image, source, size, offset, frames, shapes, class, properties };
            self.level.tiles.push(tile);
        }
        self.tilesets.indices.insert(number(&tileset.source), indices);
        Ok(())
    }

    /// The tile that stands in for one that no tileset has.
    pub fn placeholder(&mut self) -> usize {
        let level = &mut self.level;
        *self.tilesets.placeholder.get_or_insert_with(|| {
            let size = level.tile_size;
            level.images.push(Image { path: "".into(), bytes: None, size, transparent: None });
            level.tiles.push(Tile {
                image: level.images.len() - 1,
                source: [0, 0, size[0], size[1]],
                size: [1.0; 2],
                offset: [0.0; 2],
                frames: Vec::new(),
                shapes: Vec::new(),
                class: String::new(),
                properties: Properties::default(),
            });
            level.tiles.len() - 1
        })
    }

    /// The size and the offset of a picture on a tile layer.
    fn drawn(&self, tileset: &Tileset, pixels: DVec2) -> ([f64; 2], [f64; 2]) {
        let room = match tileset.tile_render_size {
            TileRenderSize::Tile => pixels,
            TileRenderSize::Grid => self.level.tile_size.map(f64::from).into(),
        };
        let (size, offset) = fitted(tileset, pixels, room);
        let from_bottom_left = offset.with_y(offset.y + size.y - room.y);
        (self.in_tiles(size.into()), self.in_tiles(from_bottom_left.into()))
    }

    fn shapes(&mut self, tile: &tiled::Tile<'_>, pixels: DVec2) -> Result<Vec<Solid>, Problem> {
        let mut shapes = Vec::new();
        for object in tile.collision.iter().flat_map(|group| group.object_data()) {
            let place = geometry::placement(object);
            let outline = self.counted(geometry::outline(&object.shape))?;
            let points = outline.into_iter().map(|point| (place(point) / pixels).into()).collect();
            let closed = !matches!(object.shape, ObjectShape::Polyline { .. });
            let properties = self.types.own(&object.properties, "", 0);
            let one_way =
                says_one_way(&properties, [&*object.user_type, &object.name]) == Some(true);
            shapes.extend(Solid::along(points, closed, one_way));
        }
        Ok(shapes)
    }
}

/// The size of a picture drawn in `room`, and its top left corner from that of the room.
pub fn fitted(tileset: &Tileset, pixels: DVec2, room: DVec2) -> (DVec2, DVec2) {
    let size = match tileset.fill_mode {
        FillMode::Stretch => room,
        FillMode::PreserveAspectFit => pixels * (room / pixels).min_element(),
    };
    let offset = DVec2::new(tileset.offset_x.into(), tileset.offset_y.into());
    (size, (room - size) / 2.0 + offset * size / pixels)
}

/// A tile's image and its part of it.
fn picture(tileset: &Tileset, id: u32, tile: &tiled::Tile<'_>) -> Option<(usize, [u32; 4])> {
    if let (Some(image), Some(part)) = (&tile.image, tile.image_rect) {
        let side = |part: i32, whole: i32| if part > 0 { part } else { whole };
        let part = [part.x, part.y, side(part.width, image.width), side(part.height, image.height)];
        return Some((number(&image.source), part.map(i32::unsigned_abs)));
    }
    let sheet = tileset.image.as_ref().filter(|_| id < tileset.tilecount)?;
    let (width, height) = (tileset.tile_width, tileset.tile_height);
    let x = tileset.margin + id % tileset.columns * (width + tileset.spacing);
    let y = tileset.margin + id / tileset.columns * (height + tileset.spacing);
    Some((number(&sheet.source), [x, y, width, height]))
}
