//! In a 3D view, a backdrop that repeats is bent into a ring round the camera. Left flat, it would
//! thin to nothing for whoever looks along the level.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use macroquad::color::Color;

use super::lens::Lens;
use super::scenery::Scenery;
use crate::draw::{Canvas, faded};
use leadroom_camera::DEFAULT_ZOOM;
use leadroom_camera::View;
use leadroom_level::{Content, Layer};

const SIDES: u32 = 48;
/// The ring's greatest height above and below the eye, in radii. Cones close its ends.
const TALLEST: f64 = 6.0;

/// How far the camera has gone across its own line of sight, beyond what it has gone along x.
/// Scrolling the rings by that gives whatever is in the middle of the screen its true parallax.
#[derive(Default)]
pub struct Slip([f64; 2]);

impl Slip {
    /// Call after each step, with the views at its start and its end.
    pub fn follow(&mut self, from: &View, to: &View) {
        let (moved, turn) = (DVec3::from(to.eye) - DVec3::from(from.eye), to.yaw.to_radians());
        self.0 = [self.0[1], self.0[1] + moved.x * (turn.cos() - 1.0) - moved.z * turn.sin()];
    }

    pub fn at(&self, share: f64) -> f64 {
        self.0[0] + (self.0[1] - self.0[0]) * share
    }
}

impl Scenery {
    /// Draws a layer as a ring, and gives whether it is of the kind that can be.
    pub(super) fn draw_ring(&self, canvas: &mut Canvas, lens: &Lens, layer: &Layer) -> bool {
        let Content::Image { image, size, repeat: repeat @ [true, _] } = layer.content else {
            return false;
        };
        let Some(patch) = self.pictures.images[image].filter(|_| layer.visible && lens.bend > 0.0)
        else {
            return false;
        };
        let parallax = DVec2::from(layer.parallax);
        let ahead = lens.middle(parallax, self.level.parallax_origin.into())
            - DVec2::from(layer.offset)
            + DVec2::X * lens.slip * parallax.x;
        // A whole number of pictures go round, at about the size that they have from the side.
        let laps = (TAU * DEFAULT_ZOOM / size[0]).round().max(1.0);
        let height_of =
            |share: f64| ((share * size[1] - ahead.y) / DEFAULT_ZOOM).clamp(-TALLEST, TALLEST);
        let heights =
            if repeat[1] { [-TALLEST, TALLEST] } else { [height_of(0.0), height_of(1.0)] };
        let [top, bottom] = heights.map(|height| (1.0, height));
        let is_clear = |y: f64| self.art.atlas.pixel(patch, DVec2::Y * y * patch.extent())[3] == 0;
        let bands = [
            (!is_clear(0.0)).then_some([(0.0, -2.0 * TALLEST), top]),
            Some([top, bottom]),
            (!is_clear(1.0)).then_some([bottom, (0.0, 2.0 * TALLEST)]),
        ];
        let color = faded(Color::from(layer.tint), lens.bend);
        let corner = |side: u32, (radius, height): (f64, f64)| {
            let round = f64::from(side) / f64::from(SIDES);
            let (x, z) = (round * TAU).sin_cos();
            let share = DVec2::new(
                (ahead.x / size[0]).fract() + round * laps,
                (ahead.y + height * DEFAULT_ZOOM) / size[1],
            );
            // Nothing is behind it, so it may be small, and clear of the haze.
            (DVec3::new(x * radius, height, z * radius) * lens.near * 4.0, share)
        };
        for [upper, lower] in bands.into_iter().flatten() {
            for side in 0..SIDES {
                let corners = [
                    corner(side, upper),
                    corner(side + 1, upper),
                    corner(side + 1, lower),
                    corner(side, lower),
                ];
                canvas.quad(corners.map(|c| c.0), patch, corners.map(|c| c.1), repeat, [color; 4]);
            }
        }
        true
    }
}
