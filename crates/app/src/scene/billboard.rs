//! Billboards: flat sprites that turn to face the camera, so that they read from any side.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use macroquad::color::Color;

use super::lens::{Lens, corners, smoothstep};
use super::scenery::Scenery;
use crate::draw::{Canvas, Patch, Sprite, faded, palette};
use leadroom_camera::Rect;

/// A shadow is cast from no higher than this, in tiles.
const LONGEST_SHADOW: f64 = 8.0;

/// Draws the things that move, for one frame of one camera.
pub struct Billboards<'a> {
    pub lens: &'a Lens,
    pub scenery: &'a Scenery,
    pub seconds: f64,
    /// Level, and toward the right of the screen.
    pub across: DVec3,
    down: DVec3,
}

/// Where and how a picture stands.
#[derive(Clone, Copy)]
pub struct Placing {
    /// Its pivot.
    pub at: DVec3,
    /// Its x axis on the screen, 1 long to keep its size.
    pub right: DVec2,
    /// Its y axis, likewise.
    pub down: DVec2,
    /// Tiles toward the camera, to settle which of two things in one place is in front.
    pub lift: f64,
    pub color: Color,
}

impl Placing {
    /// Upright in the plane of play.
    pub fn at(point: impl Into<DVec2>) -> Self {
        let color = Color::from([1.0; 4]);
        Self { at: point.into().extend(0.0), right: DVec2::X, down: DVec2::Y, lift: 0.0, color }
    }

    pub fn scaled(self, by: DVec2) -> Self {
        Self { right: self.right * by.x, down: self.down * by.y, ..self }
    }
}

impl<'a> Billboards<'a> {
    pub fn new(lens: &'a Lens, scenery: &'a Scenery, seconds: f64) -> Self {
        let across = DVec3::new(lens.forward.z, 0.0, -lens.forward.x).normalize_or(DVec3::X);
        // Pictures lean back under a camera that looks down, or they would thin to a line.
        let lean = smoothstep(0.3, 1.0, lens.forward.y.abs()) * 0.7;
        let down = DVec3::Y.lerp(lens.forward.cross(across), lean).normalize();
        Self { lens, scenery, seconds, across, down }
    }

    /// 1 if what faces this way along x faces right on the screen, else −1.
    pub fn mirror(&self, facing: f64) -> f64 {
        if facing * self.across.x < 0.0 { -1.0 } else { 1.0 }
    }

    pub fn sprite(&self, name: &str, seconds: f64) -> Sprite {
        self.scenery.art.sprites.get(name, seconds)
    }

    pub fn draw(&self, canvas: &mut Canvas, sprite: Sprite, placing: Placing) {
        let area = Rect::new(sprite.corner.into(), (sprite.corner + sprite.size).into());
        // The game's own art keeps its shape on a map whose cells are not square.
        let narrowed = DVec2::new(1.0 / self.scenery.level.cell_aspect(), 1.0);
        let placing =
            Placing { right: placing.right * narrowed, down: placing.down * narrowed, ..placing };
        self.draw_patch(canvas, sprite.patch, corners(area), placing);
    }

    /// `corners` are counted from the pivot.
    pub fn draw_patch(
        &self,
        canvas: &mut Canvas,
        patch: Patch,
        corners: [[f64; 2]; 4],
        placing: Placing,
    ) {
        let pivot =
            placing.at - self.lens.eye - self.lens.forward * placing.lift * self.lens.relief;
        let corners = corners.map(|[x, y]| {
            let arm = placing.right * x + placing.down * y;
            pivot + self.across * arm.x + self.down * arm.y
        });
        // What the camera is about to pass through would fill the screen.
        let opacity = smoothstep(0.6, 1.4, corners[0].midpoint(corners[2]).length());
        if opacity * f64::from(placing.color.a) > 0.02 {
            canvas.picture(corners, patch, faded(placing.color, opacity));
        }
    }

    /// A dark disc on the floor under `feet`, which tells where a thing is when seen in depth.
    pub fn draw_shadow(&self, canvas: &mut Canvas, feet: DVec3, radius: f64, opacity: f64) {
        const SIDES: u32 = 12;
        if self.lens.relief == 0.0 {
            return;
        }
        let ground = &self.scenery.level.ground;
        let floor_at = |x: f64, y: f64, drop: f64| ground.floor_below([x, y - 0.7], y + drop);
        let Some(floor) = floor_at(feet.x, feet.y, LONGEST_SHADOW) else { return };
        let nearness = 1.0 - (floor - feet.y).max(0.0) / LONGEST_SHADOW;
        let color = faded(palette::INK, 0.35 * nearness * opacity * self.lens.relief);
        let radius = radius * (0.5 + 0.5 * nearness);
        let [left, right] =
            [-radius, radius].map(|x| floor_at(feet.x + x, floor, 0.7).unwrap_or(floor));
        let middle = DVec3::new(feet.x, floor - 0.02, feet.z) - self.lens.eye;
        let rim = |side: u32| {
            let arm = DVec2::from_angle(TAU * f64::from(side) / f64::from(SIDES));
            let drop = (if arm.x < 0.0 { left } else { right } - floor) * arm.x.abs();
            middle + DVec3::new(arm.x * radius, drop, arm.y * radius.min(0.8) * self.lens.relief)
        };
        for side in (0..SIDES).step_by(2) {
            canvas.picture([middle, rim(side), rim(side + 1), rim(side + 2)], Patch::WHITE, color);
        }
    }
}
