//! A level's ground as the camera's terrain.

use std::ops::ControlFlow;

use glam::DVec2;
use leadroom_camera::{Rect, Terrain, TerrainHit};

use crate::{Ground, Solid};

/// Tiles by which a point may be off a surface through rounding.
const ROUNDING: f64 = 1e-9;

/// From further away than this many tiles, a step of one cell is lost in rounding.
const FARTHEST: f64 = 1e12;

impl Terrain for Ground {
    /// Exact for every shape. A ray that starts inside solid ground ignores it until it is out.
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let (start, along) = (DVec2::from(from), DVec2::from(to) - DVec2::from(from));
        if !(start + along).is_finite() || start.abs().max_element() > FARTHEST {
            return None;
        }
        let mut nearest = self.cast_at_cells(start, along);
        let end = start + along * nearest.map_or(1.0, |hit| hit.fraction);
        let swept =
            Rect::new((start.min(end) - ROUNDING).into(), (start.max(end) + ROUNDING).into());
        _ = self.visit_solids_near(swept, |solid| {
            for hit in solid.edges().filter_map(|edge| cast_at_edge(solid, edge, start, along)) {
                if nearest.is_none_or(|nearest| hit.fraction < nearest.fraction) {
                    nearest = Some(hit);
                }
            }
            ControlFlow::Continue(())
        });
        nearest
    }
}

impl Ground {
    /// Visits the cells along a ray in order (Amanatides and Woo's traversal).
    fn cast_at_cells(&self, start: DVec2, along: DVec2) -> Option<TerrainHit> {
        let [mut fraction, end] = clip(start, along, self.cell_area?)?;
        // A ray on a cell's side starts in the cell behind it, or above it if it runs along a floor.
        let behind = DVec2::new(
            if along.x == 0.0 { 0.0 } else { along.x.signum() },
            if along.y == 0.0 { 1.0 } else { along.y.signum() },
        );
        let first = (start + along * fraction - behind * ROUNDING).floor();
        let mut cell = first.to_array().map(|n| n as i32);
        let mut crossings = [0, 1].map(|axis| {
            let side = first[axis] + f64::from(along[axis] > 0.0);
            if along[axis] == 0.0 { f64::INFINITY } else { (side - start[axis]) / along[axis] }
        });
        let mut cells = self.cells.cursor();
        let mut inside = cells.get(cell);
        loop {
            let axis = usize::from(crossings[1] < crossings[0]);
            fraction = crossings[axis];
            if fraction > end {
                return None;
            }
            crossings[axis] += along[axis].recip().abs();
            cell[axis] += along[axis].signum() as i32;
            let was_inside = std::mem::replace(&mut inside, cells.get(cell));
            if inside && !was_inside {
                let mut normal = [0.0; 2];
                normal[axis] = -along[axis].signum();
                return Some(TerrainHit::new(fraction.max(0.0), normal));
            }
        }
    }
}

/// The first and the last fraction of a ray that are within `area`.
fn clip(start: DVec2, along: DVec2, area: Rect) -> Option<[f64; 2]> {
    let (mut first, mut last) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        if along[axis] == 0.0 {
            (area.min[axis]..=area.max[axis]).contains(&start[axis]).then_some(())?;
            continue;
        }
        let [a, b] = [area.min, area.max].map(|side| (side[axis] - start[axis]) / along[axis]);
        (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
    }
    (first <= last).then_some([first, last])
}

fn cast_at_edge(
    solid: &Solid,
    edge: [[f64; 2]; 2],
    start: DVec2,
    along: DVec2,
) -> Option<TerrainHit> {
    let [a, b] = edge.map(DVec2::from);
    let mut normal = -(b - a).perp();
    // A polyline has no inside, so it faces both ways.
    if !solid.closed && normal.dot(along) > 0.0 {
        normal = -normal;
    }
    let approach = normal.dot(along);
    if approach >= 0.0 || (solid.one_way && normal.y >= 0.0) {
        return None;
    }
    let fraction = normal.dot(a - start) / approach;
    let on_edge = (start - a).perp_dot(along) / (b - a).perp_dot(along);
    let within = |share: f64| (-ROUNDING..=1.0 + ROUNDING).contains(&share);
    // A ray that runs along a floor grazes the top of each seam in it, and is not stopped there.
    let top_of_wall = normal.y == 0.0
        && along.y <= 0.0
        && start.y + along.y * fraction <= a.y.min(b.y) + ROUNDING;
    (within(fraction) && within(on_edge) && !top_of_wall)
        .then(|| TerrainHit::new(fraction.clamp(0.0, 1.0), normal.normalize().into()))
}
