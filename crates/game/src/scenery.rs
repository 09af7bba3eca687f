//! A level as the backdrop of a report's pictures.

use leadroom_camera::Rect;
use leadroom_level::Level;
use leadroom_measure::report::Scenery;

/// The ground and the zones of `level` that lie in `area`.
pub fn scenery(level: &Level, area: Rect) -> Scenery {
    let span = |axis: usize| {
        let low = area.min[axis].max(level.extent.min[axis]);
        low.floor() as i32..area.max[axis].min(level.extent.max[axis]).ceil() as i32
    };
    let mut scenery = Scenery { zones: level.zones.clone(), ..Scenery::default() };
    for y in span(1) {
        let row: Vec<i32> = span(0).filter(|&x| level.ground.cells.get([x, y])).collect();
        for run in row.chunk_by(|a, b| a + 1 == *b) {
            let [left, top] = [run[0], y].map(f64::from);
            let max = [left + run.len() as f64, top + 1.0];
            scenery.blocks.push(Rect { min: [left, top], max });
        }
    }
    for solid in level.ground.solids_near(area) {
        let list = if solid.closed { &mut scenery.polygons } else { &mut scenery.lines };
        list.push(solid.points.to_vec());
    }
    scenery
}
