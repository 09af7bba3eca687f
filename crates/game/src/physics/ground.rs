//! The level's ground as Rapier shapes, built a patch at a time when first needed.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use glam::DVec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::single::SingleFloatOverlay;
use rapier2d::prelude::{Ray, SharedShape};

use super::{Hit, narrow, widen};
use crate::space::{Area, cell_of};
use leadroom_camera::Shape;
use leadroom_level::{Ground, Level};

/// Tiles along a patch's side.
const SIDE: f64 = 16.0;
/// How far a patch's shapes go on past its sides: more than a body in it can reach in a step.
const MARGIN: f64 = 6.0;
/// Patches kept. Past this the store starts afresh, so that memory stays flat.
const MOST_PATCHES: usize = 2048;

type Edge = [DVec2; 2];

/// The ground in and round one square of the map.
pub(crate) struct Patch {
    key: [i32; 2],
    /// The middle of the square, from which the shapes are measured.
    pub(super) origin: DVec2,
    /// The outline of the union of the ground, which has no seams to catch on.
    pub(super) walls: Option<SharedShape>,
    /// The upper sides of what is one-way.
    pub(super) ledges: Option<SharedShape>,
}

pub(crate) struct GroundShapes {
    level: Arc<Level>,
    patches: RwLock<BTreeMap<[i32; 2], Arc<Patch>>>,
}

impl GroundShapes {
    pub fn new(level: Arc<Level>) -> Self {
        Self { level, patches: RwLock::default() }
    }

    pub fn patch_at(&self, point: DVec2) -> Arc<Patch> {
        let key = key_of(point);
        let patches = self.patches.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(patch) = patches.get(&key) {
            return patch.clone();
        }
        drop(patches);
        let patch = Arc::new(Patch::new(&self.level.ground, key));
        let mut patches = self.patches.write().unwrap_or_else(PoisonError::into_inner);
        if patches.len() >= MOST_PATCHES {
            patches.clear();
        }
        patches.insert(key, patch.clone());
        patch
    }

    /// The first ground on a ray of `direction` 1 long, one-way ground too if `ledges`.
    pub fn ray(&self, from: DVec2, direction: DVec2, reach: f64, ledges: bool) -> Option<Hit> {
        let mut gone = 0.0;
        while gone < reach {
            let start = from + direction * gone;
            let patch = self.patch_at(start);
            // The ray stops short of the patch's rim, where the outline is cut off.
            let rim = patch.origin + direction.signum() * (SIDE / 2.0 + MARGIN / 2.0);
            let length = ((rim - start) / direction).abs().min_element().min(reach - gone);
            let ray = Ray::new(narrow(start - patch.origin), narrow(direction));
            let shapes = patch.walls.iter().chain(patch.ledges.iter().filter(|_| ledges));
            let hit = shapes
                .filter_map(|shape| shape.cast_local_ray_and_get_normal(&ray, length as f32, false))
                .min_by(|a, b| a.time_of_impact.total_cmp(&b.time_of_impact));
            if let Some(hit) = hit {
                return Some(Hit::still(gone + f64::from(hit.time_of_impact), widen(hit.normal)));
            }
            gone += length.max(MARGIN / 4.0);
        }
        None
    }
}

impl Patch {
    fn new(ground: &Ground, key: [i32; 2]) -> Self {
        let origin = (DVec2::from(key.map(f64::from)) + 0.5) * SIDE;
        let area = Area::square(origin, SIDE / 2.0 + MARGIN);
        let mut areas = runs_of_cells(ground, area);
        let (mut walls, mut ledges) = (Vec::new(), Vec::new());
        for solid in ground.solids_near(area.rect()) {
            let edges = solid.edges().map(|edge| edge.map(DVec2::from));
            if solid.one_way {
                let faces_up = |[a, b]: &Edge| if solid.closed { b.x > a.x } else { b.x != a.x };
                ledges.extend(edges.filter(faces_up).filter_map(|edge| clip(edge, area)));
            } else if solid.closed {
                areas.push(cut_down(&solid.points, area.grown(1.0)));
            } else {
                walls.extend(edges.filter_map(|edge| clip(edge, area)));
            }
        }
        let frame = Shape::Rect(area.rect()).outline();
        let union = areas.overlay(&frame, OverlayRule::Intersect, FillRule::NonZero);
        for outline in union.iter().flatten() {
            let next = outline.iter().cycle().skip(1);
            walls.extend(outline.iter().zip(next).map(|(&a, &b)| [a.into(), b.into()]));
        }
        Self { key, origin, walls: polyline(&walls, origin), ledges: polyline(&ledges, origin) }
    }

    pub fn holds(&self, point: DVec2) -> bool {
        self.key == key_of(point)
    }
}

fn key_of(point: DVec2) -> [i32; 2] {
    cell_of(point / SIDE)
}

/// A rectangle for each row of full cells.
fn runs_of_cells(ground: &Ground, area: Area) -> Vec<Vec<[f64; 2]>> {
    let ([left, top], [right, bottom]) = (cell_of(area.min()), cell_of(area.max()));
    let mut runs = Vec::new();
    for y in top..bottom {
        let mut start = None;
        for x in left..=right {
            if x < right && ground.cells.get([x, y]) {
                start.get_or_insert(x);
            } else if let Some(from) = start.take() {
                let corners = [[from, y], [x, y], [x, y + 1], [from, y + 1]];
                runs.push(corners.map(|corner| corner.map(f64::from)).to_vec());
            }
        }
    }
    runs
}

/// The part of a polygon in `area`. The union rounds to a grid as fine as its input is small, so a
/// polygon as large as the map must not reach it whole.
fn cut_down(corners: &[[f64; 2]], area: Area) -> Vec<[f64; 2]> {
    let mut corners: Vec<DVec2> = corners.iter().map(|&corner| corner.into()).collect();
    for (axis, side) in [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)] {
        let outside = |point: DVec2| (point[axis] - area.center[axis]) * side - area.half[axis];
        let mut kept = Vec::new();
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            kept.extend((outside(a) <= 0.0).then_some(a));
            if (outside(a) <= 0.0) != (outside(b) <= 0.0) {
                kept.push(a.lerp(b, outside(a) / (outside(a) - outside(b))));
            }
        }
        corners = kept;
    }
    corners.into_iter().map(Into::into).collect()
}

fn clip([a, b]: Edge, area: Area) -> Option<Edge> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let [low, high] = [area.min(), area.max()].map(|p| (p - a)[axis] / (b - a)[axis]);
        enters = enters.max(low.min(high));
        leaves = leaves.min(low.max(high));
    }
    (enters < leaves).then(|| [a.lerp(b, enters), a.lerp(b, leaves)])
}

fn polyline(edges: &[Edge], origin: DVec2) -> Option<SharedShape> {
    let edges = edges.iter().filter(|[a, b]| a.distance(*b) > 1e-4);
    let vertices: Vec<_> = edges.flatten().map(|&point| narrow(point - origin)).collect();
    let indices: Vec<_> = (0..vertices.len() as u32 / 2).map(|i| [2 * i, 2 * i + 1]).collect();
    (!indices.is_empty()).then(|| SharedShape::polyline(vertices, Some(indices)))
}
