//! Finds where the `rail` leaf is on its path, without hopping between legs that lie side by side.

use glam::DVec2;

use crate::want::blackboard::LeafContext;

/// Tiles along the path, each way from the last step's place, that count as the same leg.
const SAME_LEG: f64 = 2.0;
/// Tiles by which another leg must be nearer before it can take over.
const HYSTERESIS: f64 = 1.0;
/// Seconds for which a player off the ground must stay nearer to it: longer than a jump does.
const PATIENCE: f64 = 1.0;
/// Tiles inside the view's edge that the player must be, seen from the present leg.
const MARGIN: f64 = 1.0;

#[derive(Clone, Copy)]
struct PathPoint {
    /// Tiles from the start of the path.
    along: f64,
    place: DVec2,
}

/// The point of `path` to ride at. The leaf's memory holds how far along that is, and the seconds
/// for which another leg has been nearer.
pub(super) fn ride(ctx: &mut LeafContext, path: &[[f64; 2]], goal: DVec2) -> Option<DVec2> {
    let anywhere = nearest(path, goal, [0.0, f64::INFINITY])?;
    let [along, tempted] = ctx.own_memory().unwrap_or([anywhere.along, 0.0]);
    let here = nearest(path, goal, [along - SAME_LEG, along + SAME_LEG]).unwrap_or(anywhere);

    let is_tempted = here.place.distance(goal) > anywhere.place.distance(goal) + HYSTERESIS;
    let tempted = if is_tempted { tempted + ctx.dt } else { 0.0 };
    let player = DVec2::from(ctx.subject.position);
    let is_lost = (player - here.place).abs().cmpgt(DVec2::from(ctx.view) / 2.0 - MARGIN).any();
    let goes_over = is_tempted && (ctx.subject.footing.grounded || tempted >= PATIENCE || is_lost);
    let point = if goes_over { anywhere } else { here };
    *ctx.own_memory() = Some([point.along, if goes_over { 0.0 } else { tempted }]);
    Some(point.place)
}

/// The nearest point to `goal` of the part of `path` between two distances along it.
fn nearest(path: &[[f64; 2]], goal: DVec2, [low, high]: [f64; 2]) -> Option<PathPoint> {
    let mut end = 0.0;
    let segments = path.iter().zip(path.iter().skip(1).chain(path.last()));
    let points = segments.filter_map(|(&from, &to)| {
        let (from, start) = (DVec2::from(from), end);
        let (way, length) = (DVec2::from(to) - from).normalize_and_length();
        end += length;
        let [first, last] = [(low - start).max(0.0), (high - start).min(length)];
        let run = (first <= last).then(|| (goal - from).dot(way).clamp(first, last))?;
        Some(PathPoint { along: start + run, place: from + way * run })
    });
    points.min_by(|a, b| a.place.distance_squared(goal).total_cmp(&b.place.distance_squared(goal)))
}
