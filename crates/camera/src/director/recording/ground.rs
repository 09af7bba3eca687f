//! The ground in a recording. A game's terrain only answers ray casts, so the recorder surveys it
//! with rays round the subject, a chunk at a time, and keeps the surfaces that they meet.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::DVec2;

use super::change::{Change, Surface};
use super::rounded;
use crate::{Terrain, TerrainHit, Units};

/// Tiles on each side of a chunk.
const CHUNK: f64 = 16.0;
/// Chunks on each side of the subject's own that are surveyed.
const REACH: i32 = 2;
/// Tiles between rays. The end of a ledge that is off this grid is found to within half of it.
const SPACING: f64 = 0.25;
/// Tiles that a ray goes on from a surface, and from a place that is inside the ground.
const PAST_SURFACE: f64 = 0.02;
const THROUGH_GROUND: f64 = 0.5;
/// Tiles by which the ends of two pieces of one surface may miss each other.
const SEAM: f64 = 0.01;

#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    surfaces: BTreeMap<[i32; 2], Vec<Surface>>,
    /// The chunks that have been surveyed since the ground may last have changed.
    fresh: BTreeSet<[i32; 2]>,
}

impl Survey {
    /// Has every chunk surveyed again when the subject is next near it.
    pub fn doubt(&mut self) {
        self.fresh.clear();
    }

    /// Surveys the nearest chunk to `at`, in tiles, that needs it. One at a time keeps a frame short.
    pub fn go_on(&mut self, terrain: &dyn Terrain, units: Units, at: DVec2) -> Option<Change> {
        let [x, y] = chunk_of(at);
        let near = (-REACH..=REACH).flat_map(|i| (-REACH..=REACH).map(move |j| [i, j]));
        let near = near.map(|[i, j]| (i * i + j * j, [x.saturating_add(i), y.saturating_add(j)]));
        let (_, chunk) = near.filter(|(_, chunk)| !self.fresh.contains(chunk)).min()?;
        self.fresh.insert(chunk);
        let ways = [DVec2::Y, DVec2::NEG_Y, DVec2::X, DVec2::NEG_X];
        let found: Vec<Surface> =
            ways.into_iter().flat_map(|way| facing(terrain, units, chunk, way)).collect();
        let before = self.surfaces.insert(chunk, found.clone());
        (before.unwrap_or_default() != found).then_some(Change::Ground(chunk, found))
    }
}

fn chunk_of(point: DVec2) -> [i32; 2] {
    (point / CHUNK).floor().to_array().map(|n| n as i32)
}

/// The still surfaces of a chunk that mostly face rays going `way`.
fn facing(terrain: &dyn Terrain, units: Units, chunk: [i32; 2], way: DVec2) -> Vec<Surface> {
    let across = -way.perp();
    let middle = (DVec2::from(chunk.map(f64::from)) + 0.5) * CHUNK;
    // Rays start a little early, so that none starts on a surface along the grid.
    let corner = middle - (way + across) * CHUNK / 2.0 - way * SPACING / 3.0;
    let mut pieces: Vec<[DVec2; 2]> = Vec::new();
    for line in 0..(CHUNK / SPACING) as u32 {
        let start = corner + across * (f64::from(line) + 0.5) * SPACING;
        let mut gone = 0.0;
        while gone < CHUNK {
            let [from, to] = [gone, CHUNK].map(|far| units.point_out((start + way * far).into()));
            let hit = terrain.cast_ray(from, to).filter(|hit| (0.0..=1.0).contains(&hit.fraction));
            let Some(hit) = hit else { break };
            let distance = hit.fraction * (CHUNK - gone);
            let place = start + way * (gone + distance);
            let is_inside = distance < SEAM;
            gone += distance + if is_inside { THROUGH_GROUND } else { PAST_SURFACE };

            let normal = DVec2::from(units.point_in(hit.normal)).normalize_or_zero();
            // A slope of 45 degrees counts as a floor or a ceiling, and not as a wall too.
            let least = if way.x == 0.0 { 0.7 } else { 0.714 };
            if !is_inside && hit.velocity == [0.0; 2] && -normal.dot(way) >= least {
                let half = normal.perp() * (SPACING / 2.0 / -normal.dot(way));
                extend(&mut pieces, [place - half, place + half]);
            }
        }
    }
    pieces.into_iter().map(|[a, b]| [a.x, a.y, b.x, b.y].map(rounded)).collect()
}

/// Adds a piece, as part of an earlier one if it goes straight on from that.
fn extend(pieces: &mut Vec<[DVec2; 2]>, [from, to]: [DVec2; 2]) {
    let goes_on = |[a, b]: &&mut [DVec2; 2]| {
        b.distance(from) < SEAM && (*b - *a).normalize().perp_dot(to - *a).abs() < SEAM
    };
    match pieces.iter_mut().rfind(goes_on) {
        Some(piece) => piece[1] = to,
        None => pieces.push([from, to]),
    }
}

/// Each chunk's surfaces, with the time at which each survey of it was made.
pub(super) type Surveys = BTreeMap<[i32; 2], Vec<(f64, Vec<Surface>)>>;

/// The ground as it was at one time. A chunk's first survey holds from the start.
pub(super) struct RecordedGround {
    pub surveys: Arc<Surveys>,
    pub time: f64,
}

impl Terrain for RecordedGround {
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let (from, to) = (DVec2::from(from), DVec2::from(to));
        let (low, high) = (chunk_of(from.min(to) - SPACING), chunk_of(from.max(to) + SPACING));
        let chunks = self.surveys.range(low..=high.max(low));
        let chunks = chunks.filter(|(chunk, _)| (low[1]..=high[1]).contains(&chunk[1]));
        let surfaces = chunks.flat_map(|(_, surveys)| {
            let made = surveys.partition_point(|(time, _)| *time <= self.time);
            &surveys[made.saturating_sub(1)].1
        });
        let hits = surfaces.filter_map(|surface| meets(from, to - from, surface));
        hits.min_by(|a, b| a.fraction.total_cmp(&b.fraction))
    }
}

fn meets(from: DVec2, ray: DVec2, &[x1, y1, x2, y2]: &Surface) -> Option<TerrainHit> {
    const ROUNDING: f64 = 1e-9;
    let (start, along) = (DVec2::new(x1, y1) - from, DVec2::new(x2 - x1, y2 - y1));
    let closing = along.perp_dot(ray);
    let (fraction, share) = (along.perp_dot(start) / closing, ray.perp_dot(start) / closing);
    let is_within = |n: f64| (-ROUNDING..=1.0 + ROUNDING).contains(&n);
    (closing > 0.0 && is_within(fraction) && is_within(share))
        .then(|| TerrainHit::new(fraction.clamp(0.0, 1.0), (-along.perp()).into()))
}
