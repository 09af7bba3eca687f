//! The sides of the slab: the outline of the ground, drawn out along z.
//!
//! They are worked out a chunk at a time as they come into view, so a map of any size costs the
//! same, and one that is only seen from the side costs nothing.

use std::collections::HashMap;

use glam::DVec2;
use macroquad::color::Color;
use macroquad::math::IVec2;

use super::lens::Lens;
use super::scenery::Scenery;
use super::swatch::Swatches;
use super::tiles::{cell_at, corner_of, edge_cells};
use crate::draw::{Canvas, Patch, shaded};
use leadroom_camera::Rect;
use leadroom_level::{CHUNK, Level};

const MOST_CHUNKS_KEPT: usize = 2048;
/// Walls are left out beyond this many chunks from the middle of the view, where they are specks.
const FARTHEST_CHUNK: i32 = 12;
/// The share of the light that reaches into a corner.
const CORNER_LIGHT: f64 = 0.72;

/// A piece of outline at most a tile long, with the ground on its right as one walks it on screen.
struct Wall {
    ends: [DVec2; 2],
    patch: Patch,
    colors: [Color; 2],
}

/// The walls of the chunks that have been in view.
#[derive(Default)]
pub struct Walls {
    chunks: HashMap<IVec2, Vec<Wall>>,
    swatches: Swatches,
}

/// The light on a surface that faces `outward`, from a sun high on the left.
pub fn light(outward: DVec2) -> f64 {
    (0.76 - 0.26 * outward.y - 0.07 * outward.x).min(1.0)
}

impl Walls {
    /// Works out the walls that `lens` may see, and gives their chunks.
    pub fn prepare(&mut self, scenery: &mut Scenery, lens: &Lens) -> Vec<IVec2> {
        let half = super::half_thickness(lens);
        let within = (lens.eye.z.abs() <= half).then_some(Rect::new([0.0; 2], [0.0; 2]));
        let seen = [lens.seen_at(-half), lens.seen_at(half), within].into_iter().flatten();
        let Some(seen) = seen.reduce(Rect::union).filter(|_| half > 0.0) else { return Vec::new() };
        if self.chunks.len() > MOST_CHUNKS_KEPT {
            self.chunks.clear();
        }
        let size = f64::from(CHUNK);
        let chunk_at = |point| cell_at((lens.eye.truncate() + DVec2::from(point)) / size);
        let middle = chunk_at(seen.center());
        let from = chunk_at(seen.min).max(middle.saturating_sub(IVec2::splat(FARTHEST_CHUNK)));
        let to = chunk_at(seen.max).min(middle.saturating_add(IVec2::splat(FARTHEST_CHUNK)));
        let in_view = |chunk: &IVec2| {
            let center = (corner_of(*chunk) + 0.5) * size;
            center.abs().max_element() < 1e9 && lens.sees(center.extend(0.0) - lens.eye, size * 0.8)
        };
        let chunks = (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| IVec2::new(x, y)));
        let chunks: Vec<IVec2> = chunks.filter(in_view).collect();
        for chunk in &chunks {
            self.chunks.entry(*chunk).or_insert_with(|| {
                let outline = outline(&scenery.level, *chunk);
                outline
                    .into_iter()
                    .map(|ends| Wall::new(scenery, &mut self.swatches, ends))
                    .collect()
            });
        }
        chunks
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens, chunks: &[IVec2]) {
        let half = super::half_thickness(lens);
        for wall in chunks.iter().flat_map(|chunk| &self.chunks[chunk]) {
            let [a, b] = wall.ends.map(|end| end - lens.eye.truncate());
            if (b - a).perp_dot(a) <= 0.0 {
                continue;
            }
            let [front, back] = [-half - lens.eye.z, half - lens.eye.z];
            let corners = [a.extend(front), b.extend(front), b.extend(back), a.extend(back)];
            let shares =
                [DVec2::ZERO, DVec2::X, DVec2::new(1.0, 2.0 * half), DVec2::Y * 2.0 * half];
            let [start, end] = wall.colors;
            canvas.quad(corners, wall.patch, shares, [false, true], [start, end, end, start]);
        }
    }
}

impl Wall {
    fn new(scenery: &mut Scenery, swatches: &mut Swatches, ends: [DVec2; 2]) -> Self {
        let along = (ends[1] - ends[0]).normalize();
        let outward = -along.perp();
        let (patch, tint) = swatches.for_wall(scenery, ends);
        let colors = [ends[0] - along * 0.1, ends[1] + along * 0.1].map(|beyond| {
            let in_corner = is_solid(&scenery.level, beyond + outward * 0.3);
            shaded(tint, light(outward) * if in_corner { CORNER_LIGHT } else { 1.0 })
        });
        Self { ends, patch, colors }
    }
}

/// The map's edge cells go on outward, as its tiles do.
fn is_full(level: &Level, cell: IVec2) -> bool {
    let [first, last] = edge_cells(level.extent);
    level.ground.cells.get(cell.clamp(first, last).into())
}

fn is_solid(level: &Level, point: DVec2) -> bool {
    is_full(level, cell_at(point))
        || level.ground.blocks(Rect::new((point - 0.005).into(), (point + 0.005).into()))
}

/// The pieces of outline that belong to a chunk and face open air.
fn outline(level: &Level, chunk: IVec2) -> Vec<[DVec2; 2]> {
    let mut pieces = Vec::new();
    let cells = (0..CHUNK * CHUNK).map(|i| chunk * CHUNK + IVec2::new(i % CHUNK, i / CHUNK));
    for cell in cells.filter(|cell| is_full(level, *cell)) {
        for outward in [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X] {
            if !is_full(level, cell + outward) {
                let middle = corner_of(cell) + 0.5 + corner_of(outward) / 2.0;
                let half = corner_of(outward).perp() / 2.0;
                pieces.push([middle - half, middle + half]);
            }
        }
    }
    let [min, max] = [chunk, chunk + 1].map(|corner| corner_of(corner * CHUNK));
    for solid in level.ground.solids_near(Rect::new(min.into(), max.into())) {
        for [a, b] in solid.edges().map(|edge| edge.map(DVec2::from)) {
            // Only the stretch near the chunk is cut up, however long the edge.
            let count = (b - a).abs().max_element().ceil();
            let nearest = (min.midpoint(max) - a).dot(b - a) / a.distance_squared(b) * count;
            let near = (-CHUNK..=CHUNK).map(|i| nearest.floor() + f64::from(i));
            for i in near.filter(|i| (0.0..count).contains(i)) {
                let [start, end] = [i, i + 1.0].map(|i| a.lerp(b, i / count));
                let middle = start.midpoint(end);
                if middle.cmpge(min).all() && middle.cmplt(max).all() {
                    pieces.push([start, end]);
                    pieces.extend((!solid.closed).then_some([end, start]));
                }
            }
        }
    }
    pieces.retain(|&[a, b]| {
        let outside = |share| a.lerp(b, share) - (b - a).normalize().perp() * 0.03;
        a.distance(b) > 1e-6 && [0.1, 0.9].into_iter().any(|share| !is_solid(level, outside(share)))
    });
    pieces
}
