//! Hazards and ladders that are painted as tiles.

use glam::DVec2;

use crate::Class;
use crate::space::{Area, cell_of};
use leadroom_camera::{Rect, names};
use leadroom_level::{Cell, Content, Grid, Layer, Level, Solid};

/// How many cells round a body are searched for large tiles, at most.
const FARTHEST_REACH: f64 = 8.0;

/// For each tile of one class, the part of its picture that counts, from 0 to 1 on each axis.
pub(crate) struct ClassTiles(Vec<Option<Rect>>);

impl ClassTiles {
    pub(super) fn new(level: &Level, class: Class) -> Self {
        let name = class.info().name;
        let whole = Rect::new([0.0; 2], [1.0; 2]);
        let parts = level.tiles.iter().map(|tile| {
            let counts = names::same(&tile.class, name) || tile.properties.flag(name) == Some(true);
            counts
                .then(|| tile.shapes.iter().map(Solid::bounds).reduce(Rect::union).unwrap_or(whole))
        });
        let parts: Vec<Option<Rect>> = parts.collect();
        Self(if parts.iter().any(Option::is_some) { parts } else { Vec::new() })
    }

    /// Whether `body` is more than `grace` into one, or touches one that is ground.
    pub fn touch(&self, level: &Level, body: Area, grace: f64) -> bool {
        self.layers(level).any(|(layer, cells, overhang)| {
            let body = body.grown(if layer.solid { 0.02 } else { -grace });
            // A tile that is larger than its cell may reach the body from further off.
            let near = body.grown(overhang.min(FARTHEST_REACH));
            let [min, max] =
                [near.min(), near.max()].map(|p| cell_of(p - DVec2::from(layer.offset)));
            let mut around = (min[0]..=max[0]).flat_map(|x| (min[1]..=max[1]).map(move |y| [x, y]));
            around.any(|at| {
                self.area(level, layer.offset, at, cells.get(at)).is_some_and(|a| a.overlaps(&body))
            })
        })
    }

    pub fn all<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = Area> + 'a {
        self.layers(level).flat_map(move |(layer, cells, _)| {
            cells.cells().filter_map(move |(at, cell)| self.area(level, layer.offset, at, cell))
        })
    }

    fn layers<'a>(
        &self,
        level: &'a Level,
    ) -> impl Iterator<Item = (&'a Layer, &'a Grid<Cell>, f64)> + use<'a> {
        let layers = if self.0.is_empty() { &[][..] } else { &level.layers };
        layers.iter().filter_map(|layer| match &layer.content {
            Content::Tiles { cells, overhang } if layer.parallax == [1.0; 2] => {
                Some((layer, cells, *overhang))
            }
            _ => None,
        })
    }

    fn area(&self, level: &Level, offset: [f64; 2], at: [i32; 2], cell: Cell) -> Option<Area> {
        let tile = cell.tile()?;
        let part = (*self.0.get(tile)?)?;
        let [origin, right, _, below] =
            level.tiles[tile].corners(at, cell, level.cell_aspect()).map(DVec2::from);
        let place = |[u, v]: [f64; 2]| {
            (origin + (right - origin) * u + (below - origin) * v + DVec2::from(offset)).into()
        };
        Some(Rect::new(place(part.min), place(part.max)).into())
    }
}
