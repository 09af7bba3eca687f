//! The places where a floor ends in a drop.

use rstar::RTree;
use rstar::primitives::Rectangle;

use crate::Game;
use leadroom_camera::Rect;
use leadroom_level::Solid;

/// A lower floor than this is a step, not a drop.
const STEP_DOWN: f64 = 1.2;
/// Enough for the camera to settle into the run.
const LONGEST_RUN_UP: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Ledge {
    pub edge: [f64; 2],
    /// 1 if the drop is to the right, -1 if to the left.
    pub way: f64,
    /// A place to stand just short of the edge.
    pub brink: [f64; 2],
    /// As far back along the floor as the player can start.
    pub start: [f64; 2],
}

/// Every ledge that the player fits on and can leave, from left to right. Those that are marked as
/// leaps of faith are left out.
pub fn find(game: &Game) -> Vec<Ledge> {
    let (level, config) = (game.level(), game.config());
    let ground = &level.ground;
    let boxes = game.hazards().into_iter().map(|area| Rectangle::from_corners(area.min, area.max));
    let hazards = RTree::bulk_load(boxes.collect());
    let is_free = |[x, y]: [f64; 2]| {
        let half = config.width / 2.0;
        // Clear of the feet, since on a slope the ground rises beside them.
        let body = Rect::new([x - half, y - config.height], [x + half, y - half.min(0.45)]);
        level.extent.contains(body.min) && level.extent.contains(body.max) && !ground.blocks(body)
    };
    let stand = |x: f64, near_y: f64| {
        let y = ground.floor_below([x, near_y - STEP_DOWN / 2.0], near_y + STEP_DOWN / 2.0)?;
        let body = rstar::AABB::from_corners([x - 0.6, y - config.height], [x + 0.6, y + 0.05]);
        let is_safe = hazards.locate_in_envelope_intersecting(body).next().is_none();
        (is_safe && is_free([x, y])).then_some([x, y])
    };

    let tops = ground.cells.cells().filter(|([x, y], _)| !ground.cells.get([*x, y - 1]));
    let of_cells = tops.map(|([x, y], _)| [x, x + 1].map(|x| [f64::from(x), f64::from(y)]));
    let slope = config.steepest_slope.to_radians().tan();
    let of_solids = ground.solids.iter().flat_map(|solid| floors(solid, slope));
    let ends = of_cells.chain(of_solids).flat_map(|[left, right]| [(left, -1.0), (right, 1.0)]);
    let ledges = ends.filter_map(|(edge @ [x, y], way): ([f64; 2], f64)| {
        let floor_beyond = |d| ground.floor_below([x + way * d, y - 0.5], y + STEP_DOWN).is_some();
        let clear = config.width / 2.0 + 0.05;
        if floor_beyond(0.05) || floor_beyond(config.width) || !is_free([x + way * clear, y]) {
            return None;
        }
        let brink = stand(x - way * 0.3, y)?;
        let back = std::iter::successors(Some(brink), |[x, y]| stand(x - way * 0.5, *y));
        Some(Ledge { edge, way, brink, start: back.take(2 * LONGEST_RUN_UP).last()? })
    });
    let mut ledges: Vec<Ledge> =
        ledges.filter(|ledge| !game.is_leap_of_faith(ledge.edge)).collect();
    let key =
        |ledge: &Ledge| [ledge.edge[0], ledge.edge[1], ledge.way].map(|n| (n * 8.0).round() as i64);
    ledges.sort_by_key(key);
    ledges.dedup_by_key(|ledge| key(ledge));
    ledges
}

/// The sides of a solid that can be walked on, each from left to right.
fn floors(solid: &Solid, steepest: f64) -> impl Iterator<Item = [[f64; 2]; 2]> + '_ {
    let sides =
        solid.edges().map(|[a, b]| if solid.closed || a[0] < b[0] { [a, b] } else { [b, a] });
    sides.filter(move |[a, b]| (b[1] - a[1]).abs() < steepest * (b[0] - a[0]))
}
