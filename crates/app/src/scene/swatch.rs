//! Textures for the sides of the slab, which no tileset has. Each is woven from the pixels just
//! inside the ground's edge, so that grass is grass on top and earth is earth down the side.

use std::collections::HashMap;

use glam::DVec2;
use image::{Rgba, RgbaImage};
use macroquad::color::{Color, WHITE};
use macroquad::math::IVec2;

use super::lens::{PlacedImage, corners};
use super::scenery::Scenery;
use super::tiles::{cell_at, corner_of};
use crate::draw::{Atlas, Patch};
use leadroom_camera::Rect;

/// Pixels along a swatch, which is one tile square.
const SIZE: u32 = 16;
/// A level painted as one picture would need a swatch for every tile of its outline.
const MOST_SWATCHES: usize = 4096;

const UNPICTURED: [u8; 4] = [60, 52, 72, 255];

/// An edge in the pixels of a picture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Edge {
    patch: Patch,
    ends: [IVec2; 2],
    /// One tile into the ground.
    inward: IVec2,
    is_floor: bool,
}

/// The swatches made so far.
#[derive(Default)]
pub struct Swatches(HashMap<Edge, Patch>);

impl Swatches {
    /// The texture and tint of a wall.
    pub fn for_wall(&mut self, scenery: &mut Scenery, [a, b]: [DVec2; 2]) -> (Patch, Color) {
        let (middle, inward) = (a.midpoint(b), (b - a).normalize().perp());
        let found =
            [0.1, 0.3, -0.1].iter().find_map(|depth| scenery.picture_at(middle + inward * depth));
        let (picture, tint) = found.unwrap_or_else(|| {
            let cell = (middle + inward * 0.1).floor();
            let corners = corners(Rect::new(cell.into(), (cell + 1.0).into()));
            (PlacedImage { patch: scenery.plain_ground(), corners }, WHITE)
        });
        let pixel = |point| cell_at(picture.share_at(point) * picture.patch.extent() + 0.5);
        let edge = Edge {
            patch: picture.patch,
            ends: [pixel(a), pixel(b)],
            inward: pixel(a + inward).saturating_sub(pixel(a)),
            is_floor: inward.y > 0.5,
        };
        if self.0.len() >= MOST_SWATCHES && !self.0.contains_key(&edge) {
            let [x, y] = pixel(middle + inward * 0.2).max(IVec2::ZERO).as_uvec2().into();
            return (picture.patch.part([x, y, 1, 1]), tint);
        }
        let atlas = &mut scenery.art.atlas;
        (*self.0.entry(edge).or_insert_with(|| atlas.add(&edge.weave(atlas))), tint)
    }
}

impl Edge {
    /// x runs along the edge and y along z.
    fn weave(&self, atlas: &Atlas) -> RgbaImage {
        let columns: Vec<Vec<[u8; 4]>> = (0..SIZE).map(|x| self.band(atlas, x)).collect();
        let all: Vec<[u8; 4]> = columns.iter().flatten().copied().collect();
        let mean =
            |i: usize| all.iter().map(|pixel| usize::from(pixel[i])).sum::<usize>() / all.len();
        let mean = if all.is_empty() { UNPICTURED } else { std::array::from_fn(|i| mean(i) as u8) };
        RgbaImage::from_fn(SIZE, SIZE, |x, y| {
            let pixel = if self.is_floor {
                // A floor has only a few rows to draw on, so it is a speckle of their colours.
                fastrand::Rng::with_seed(u64::from((x + y / 2) / 2 * SIZE + y / 2)).choice(&all)
            } else {
                let band = &columns[x as usize];
                band.get(y as usize * band.len() / SIZE as usize)
            };
            // At full contrast the pattern would shout, and shimmer in the distance.
            let pixel = pixel.unwrap_or(&mean);
            Rgba(std::array::from_fn(|i| pixel[i].midpoint(mean[i])))
        })
    }

    /// The opaque pixels under one place on the edge, past the outline that most art has.
    fn band(&self, atlas: &Atlas, x: u32) -> Vec<[u8; 4]> {
        let share = |n: u32| (f64::from(n) + 0.5) / f64::from(SIZE);
        let start = corner_of(self.ends[0]).lerp(corner_of(self.ends[1]), share(x));
        let line = (0..SIZE).map(|y| start + corner_of(self.inward) * share(y));
        let pixels = line.map(|at| atlas.pixel(self.patch, at)).filter(|pixel| pixel[3] > 200);
        let pixels: Vec<[u8; 4]> = pixels.map(|[r, g, b, _]| [r, g, b, 255]).collect();
        let (skipped, taken) = if self.is_floor { (1, 3) } else { (2, 8) };
        let skipped = skipped.min(pixels.len() / 3);
        pixels.into_iter().skip(skipped).take(taken).collect()
    }
}
