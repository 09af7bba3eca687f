//! Finding room for a body that is put somewhere.

use glam::DVec2;

use super::physics::Block;
use super::space::Area;
use leadroom_level::Level;

/// The spacing and the number of rings of each search, from fine and near to coarse and far.
const SEARCHES: [(f64, i32); 3] = [(0.125, 16), (0.5, 32), (1.0, 400)];

/// A place above the map's top edge will do only if it is this near.
const HOP_ONTO_ROOF: f64 = 3.0;

/// Whether a body there is clear of walls and shut doors.
pub(super) fn is_free(level: &Level, blocks: &[Block], body: Area) -> bool {
    let mut walls = blocks.iter().filter(|block| !block.one_way && !block.unseen);
    !level.ground.blocks(body.rect()) && walls.all(|b| !b.area.overlaps(&body.grown(-1e-3)))
}

/// `body` if it is free, or else the nearest free place in the map.
pub(super) fn nearest_free(level: &Level, blocks: &[Block], body: Area) -> Option<Area> {
    if is_free(level, blocks, body) {
        return Some(body);
    }
    let extent = level.extent;
    let fits = |place: &Area| {
        (extent.min[0]..=extent.max[0]).contains(&place.center.x)
            && place.max().y <= extent.max[1]
            && place.center.y >= extent.min[1].min(body.center.y - HOP_ONTO_ROOF)
            && is_free(level, blocks, *place)
    };
    let found = SEARCHES.into_iter().find_map(|(spacing, rings)| {
        // Feet on whole tiles and the middle in mid-cell, so that a tight nook is found too.
        let snap = |n: f64, offset: f64| ((n - offset) / spacing).round() * spacing + offset;
        let feet = DVec2::new(snap(body.center.x, 0.5), snap(body.feet().y, 0.0));
        let away = |place: &Area| place.center.distance(body.center);
        let mut best: Option<Area> = None;
        for ring in 0..=rings {
            if best.is_some_and(|best| away(&best) < f64::from(ring - 1) * spacing) {
                break;
            }
            for offset in ring_of(ring) {
                let place = Area::standing_at(feet + offset * spacing, body.half * 2.0);
                if best.is_none_or(|best| away(&place) < away(&best)) && fits(&place) {
                    best = Some(place);
                }
            }
        }
        best
    })?;
    let level_with = found.at(DVec2::new(body.center.x, found.center.y));
    Some(if fits(&level_with) { level_with } else { found })
}

/// The points of a square, its top first so that up wins a tie.
fn ring_of(ring: i32) -> impl Iterator<Item = DVec2> {
    let side = move |i: i32| [[i, -ring], [-ring, i], [ring, i], [i, ring]];
    (0..4).flat_map(move |n| (-ring..=ring).map(move |i| side(i)[n].map(f64::from).into()))
}
