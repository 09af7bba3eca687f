//! Tile layers: only the chunks in view, and the map's edge tiles drawn on outward.

use glam::DVec2;
use macroquad::math::IVec2;

use super::layers::{Part, Pass};
use super::lens::{PlacedImage, corners};
use super::scenery::Scenery;
use crate::draw::Canvas;
use leadroom_camera::Rect;
use leadroom_level::{CHUNK, Cell, Grid};

/// With more cells than this in view each is about a pixel, and only some are drawn, enlarged.
const MOST_CELLS: f64 = 250_000.0;

/// The cell that holds a point.
pub fn cell_at(point: DVec2) -> IVec2 {
    IVec2::new(point.x.floor() as i32, point.y.floor() as i32)
}

/// The top left corner of a cell.
pub fn corner_of(cell: IVec2) -> DVec2 {
    DVec2::new(cell.x.into(), cell.y.into())
}

/// The first and last cell of the map.
pub fn edge_cells(extent: Rect) -> [IVec2; 2] {
    let first = cell_at(extent.min.into());
    [first, (cell_at(DVec2::from(extent.max).ceil()) - 1).max(first)]
}

impl Scenery {
    pub(super) fn draw_tiles(
        &self,
        canvas: &mut Canvas,
        pass: &Pass,
        cells: &Grid<Cell>,
        overhang: f64,
    ) {
        let [map_first, map_last] = edge_cells(self.level.extent);
        let on_map = |point: DVec2| cell_at(point).clamp(map_first, map_last);
        let first = on_map(DVec2::from(pass.plane.seen.min) - overhang);
        let last = on_map(DVec2::from(pass.plane.seen.max) + overhang);
        let stride = (corner_of(last - first + 1).element_product() / MOST_CELLS).sqrt().ceil();
        if stride > 1.0 {
            return self.draw_coarsely(canvas, pass, cells, [first, last], stride as i32);
        }
        let [from, to] = [first, last].map(|cell| cell.div_euclid(IVec2::splat(CHUNK)));
        let radius = (f64::from(CHUNK) * 0.71 + overhang * 1.42) * pass.plane.scale();
        let in_view = |chunk: &[i32; 2]| {
            let on_edge = |i: usize| {
                [map_first[i], map_last[i]].iter().any(|edge| edge.div_euclid(CHUNK) == chunk[i])
            };
            let middle = chunk.map(|n| (f64::from(n) + 0.5) * f64::from(CHUNK));
            on_edge(0) || on_edge(1) || pass.lens.sees(pass.plane.place(middle), radius)
        };
        let chunks = (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| [x, y]));
        let seen = (chunks.filter(in_view).flat_map(|chunk| cells.cells_in(chunk)))
            .filter(|([x, y], _)| first.x <= *x && *x <= last.x && first.y <= *y && *y <= last.y);
        let draw =
            |(at, cell)| self.draw_cell(canvas, pass, cells, (at, cell), [map_first, map_last]);
        if overhang > 0.0 {
            let [along, down] = self.level.render_order;
            let mut overlapping: Vec<_> = seen.collect();
            overlapping.sort_unstable_by_key(|([x, y], _)| (y * down, x * along));
            overlapping.into_iter().for_each(draw);
        } else {
            seen.for_each(draw);
        }
    }

    fn draw_cell(
        &self,
        canvas: &mut Canvas,
        pass: &Pass,
        cells: &Grid<Cell>,
        (at, cell): ([i32; 2], Cell),
        edges: [IVec2; 2],
    ) {
        let Some(color) = pass.color(|| self.part_of_cell(pass, at)) else { return };
        let Some(picture) = self.cell_picture(at, cell, pass.seconds) else { return };
        let [first, last] = edges;
        let on_edge = at[0] == first.x || at[0] == last.x || at[1] == first.y || at[1] == last.y;
        if !on_edge || pass.layer.parallax[0] != 1.0 {
            return pass.plane.draw(canvas, &picture, color);
        }
        let mut area = Rect::new(picture.corners[0], picture.corners[2]);
        for i in 0..2 {
            // A tile of another size than its cell would repeat out of step with the grid, and a
            // lone ornament would become a row of them.
            let beside = [-1, 1].map(|step| IVec2::from(at) + IVec2::AXES[1 - i] * step);
            let is_lone = beside.iter().all(|other| cells.get((*other).into()).tile().is_none());
            if (area.size()[i] - 1.0).abs() > 1e-6 || (is_lone && !pass.layer.solid) {
                continue;
            }
            if at[i] == first[i] {
                area.min[i] = area.min[i].min(pass.plane.seen.min[i].floor() - 1.0);
            }
            if at[i] == last[i] {
                area.max[i] = area.max[i].max(pass.plane.seen.max[i].ceil() + 1.0);
            }
        }
        // Repeating along a side that was not drawn on could wrap the tile's own edge pixel.
        let shares = [area.min, area.max].map(|corner| picture.share_at(corner.into()));
        let repeat = (shares[1] - shares[0]).abs().cmpgt(DVec2::splat(1.001));
        pass.plane.fill(canvas, corners(area), &picture, repeat.into(), color);
    }

    fn draw_coarsely(
        &self,
        canvas: &mut Canvas,
        pass: &Pass,
        cells: &Grid<Cell>,
        [first, last]: [IVec2; 2],
        stride: i32,
    ) {
        let Some(color) = pass.color(|| Part::Ground) else { return };
        let steps =
            |i: usize| (first[i].div_euclid(stride) * stride..=last[i]).step_by(stride as usize);
        for at in steps(1).flat_map(|y| steps(0).map(move |x| [x, y])) {
            if let Some(picture) = self.cell_picture(at, cells.get(at), pass.seconds) {
                let block = Rect::new(at.map(f64::from), at.map(|n| f64::from(n + stride)));
                pass.plane.draw(canvas, &PlacedImage { corners: corners(block), ..picture }, color);
            }
        }
    }

    pub(super) fn cell_picture(
        &self,
        at: [i32; 2],
        cell: Cell,
        seconds: f64,
    ) -> Option<PlacedImage> {
        let (level, tile) = (&*self.level, cell.tile()?);
        let corners = level.tiles[tile].corners(at, cell, level.cell_aspect());
        Some(PlacedImage { patch: self.pictures.tile(level, tile, seconds), corners })
    }

    /// Whether a tile pictures the ground, and so belongs on both faces of the slab.
    fn part_of_cell(&self, pass: &Pass, at: [i32; 2]) -> Part {
        let ground = &self.level.ground;
        let [first, last] = edge_cells(self.level.extent);
        let middle = DVec2::from(at.map(f64::from)) + DVec2::from(pass.layer.offset) + 0.5;
        let around = |reach: f64| Rect::new((middle - reach).into(), (middle + reach).into());
        let full = || ground.cells.get(cell_at(middle).clamp(first, last).into());
        let is_ground = match self.first_ground_layer {
            Some(first) if pass.index < first => false,
            Some(_) if pass.layer.solid => {
                full() || ground.solids_near(around(0.49)).next().is_some()
            }
            Some(_) => full(),
            None => full() || ground.blocks(around(0.1)),
        };
        if is_ground { Part::Ground } else { Part::Decor }
    }
}
