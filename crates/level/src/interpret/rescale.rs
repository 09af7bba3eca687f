//! Bringing a world's map to the world's tiles, where its own are larger.

use std::collections::HashMap;

use glam::DVec2;

use crate::{Cell, Content, Form, Grid, Ground, Level, Solid, Tile, limits};
use leadroom_camera::{Problem, Rect, Shape};

/// Measures a map, ground and all, in tiles of `tile_size` pixels, which is at most its own.
pub fn to_tile_size(level: &mut Level, tile_size: [u32; 2]) -> Result<(), Problem> {
    if level.tile_size == tile_size {
        return Ok(());
    }
    let scale = Scale { from: level.tile_size, to: tile_size };
    level.tile_size = tile_size;
    level.extent = scale.area(level.extent);
    level.parallax_origin = scale.point(level.parallax_origin);
    for object in &mut level.objects {
        object.points.iter_mut().for_each(|point| *point = scale.point(*point));
        object.bounds = scale.area(object.bounds);
        match &mut object.form {
            Form::Tile { corners, .. } => *corners = corners.map(|corner| scale.point(corner)),
            Form::Text(text) => text.size *= scale.factor().y,
            _ => {}
        }
    }
    let boxes = level.objects.iter().map(|object| object.bounds).chain([level.extent]);
    boxes.flat_map(|area| [area.min, area.max]).try_for_each(within_reach)?;
    for layer in &mut level.layers {
        layer.offset = scale.point(layer.offset);
        match &mut layer.content {
            Content::Tiles { cells, overhang } => {
                *cells = scale.cells(cells, &mut level.tiles)?;
                *overhang = (*overhang + 1.0) * scale.factor().max_element();
            }
            Content::Image { size, .. } => *size = scale.point(*size),
            Content::Objects(_) => {}
        }
    }
    level.ground = scale.ground(std::mem::take(&mut level.ground))?;
    Ok(())
}

fn within_reach(point: [f64; 2]) -> Result<(), Problem> {
    let what = "the distance from the origin, in the world's smallest tiles,";
    limits::within(DVec2::from(point).abs().max_element(), limits::SIDE.into(), what)
}

/// Two sizes of tile, in pixels.
struct Scale {
    from: [u32; 2],
    to: [u32; 2],
}

impl Scale {
    fn factor(&self) -> DVec2 {
        self.point([1.0; 2]).into()
    }

    fn point(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|i| point[i] * f64::from(self.from[i]) / f64::from(self.to[i]))
    }

    fn area(&self, area: Rect) -> Rect {
        Rect::new(self.point(area.min), self.point(area.max))
    }

    /// Each tile goes into the small cell at its bottom left corner, as a larger copy of itself.
    fn cells(&self, cells: &Grid<Cell>, tiles: &mut Vec<Tile>) -> Result<Grid<Cell>, Problem> {
        let (mut scaled, mut copies) = (Grid::default(), HashMap::new());
        for ([x, y], cell) in cells.cells() {
            let Some(tile) = cell.tile() else { continue };
            let corner = DVec2::from(self.point([x, y + 1].map(f64::from)));
            within_reach(corner.into())?;
            let on_grid = DVec2::new(corner.x.floor(), corner.y.ceil());
            let rest = corner - on_grid;
            let pixels = [0, 1].map(|i| (rest[i] * f64::from(self.to[i])).round() as i32);
            let copy = *copies.entry((tile, pixels)).or_insert_with(|| {
                let old = tiles[tile].clone();
                let offset = (DVec2::from(self.point(old.offset)) + rest).into();
                tiles.push(Tile { size: self.point(old.size), offset, ..old });
                tiles.len() - 1
            });
            limits::within(tiles.len() as u64, limits::TILES, "the number of tiles in all sizes")?;
            scaled.set([on_grid.x as i32, on_grid.y as i32 - 1], cell.with_tile(copy));
        }
        Ok(scaled)
    }

    /// Full cells no longer fit the grid, so each run of them in a row becomes a rectangle.
    fn ground(&self, Ground { cells, mut solids, .. }: Ground) -> Result<Ground, Problem> {
        for ([x, y], _) in cells.cells().filter(|([x, y], _)| !cells.get([x - 1, *y])) {
            let length = (x..).take_while(|x| cells.get([*x, y])).count() as i32;
            let run = Rect::new([x, y].map(f64::from), [x + length, y + 1].map(f64::from));
            solids.push(Solid { points: Shape::Rect(run).outline(), closed: true, one_way: false });
            limits::within(4 * solids.len(), limits::POINTS, super::ground::CORNERS)?;
        }
        let points = solids.iter_mut().flat_map(|solid| &mut solid.points);
        points.for_each(|point| *point = self.point(*point));
        Ok(Ground::new(Grid::default(), solids))
    }
}
