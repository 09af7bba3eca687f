//! Lines and marks that lie in the level, and keep their width on the screen.

use glam::{DVec2, DVec3, dvec2};
use macroquad::color::Color;

use crate::draw::faded;
use crate::draw::palette::INK;
use crate::hud::ui::Ui;
use leadroom_camera::{Rect, Shape, View};

/// Draws in the plane of play.
pub struct Chalk<'a, 'b> {
    pub ui: &'a mut Ui<'b>,
    pub view: &'a View,
}

impl Chalk<'_, '_> {
    pub fn on_screen(&self, point: DVec2) -> Option<DVec2> {
        self.view.world_to_screen(point.extend(0.0).into(), self.ui.size.into()).map(DVec2::from)
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, color: Color) {
        let (eye, forward) = (DVec3::from(self.view.eye), DVec3::from(self.view.forward()));
        let [a, b] = [from, to].map(|end| (end.extend(0.0) - eye).dot(forward) - 0.5);
        let cut = || from.lerp(to, a / (a - b));
        let ends = [if a < 0.0 { cut() } else { from }, if b < 0.0 { cut() } else { to }];
        if let ([Some(from), Some(to)], true) =
            (ends.map(|end| self.on_screen(end)), a.max(b) > 0.0)
        {
            self.ui.stroke(from + 0.5, to + 0.5, faded(INK, 0.6 * f64::from(color.a)));
            self.ui.stroke(from, to, color);
        }
    }

    pub fn outline(&mut self, shape: &Shape, color: Color) {
        let corners = shape.outline();
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line((*from).into(), (*to).into(), color);
        }
    }

    /// An outline in dashes, of which only those in `seen` are drawn.
    pub fn dashed(&mut self, shape: &Shape, seen: Rect, color: Color) {
        let dash = seen.size()[1] / 40.0;
        let (middle, reach) = (DVec2::from(seen.center()), DVec2::from(seen.size()).length() / 2.0);
        let corners = shape.outline();
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let from = DVec2::from(*from);
            let (way, length) = (DVec2::from(*to) - from).normalize_and_length();
            let nearest = (middle - from).dot(way);
            let [first, last] = [nearest - reach, nearest + reach]
                .map(|along| along.clamp(0.0, length) / (2.0 * dash));
            for start in (first as u64..last.ceil() as u64).map(|n| n as f64 * 2.0 * dash) {
                self.line(from + way * start, from + way * (start + dash).min(length), color);
            }
        }
    }

    /// A dot of this size in the screen's pixels.
    pub fn dot(&mut self, point: [f64; 2], size: f64, color: Color) {
        if let Some(at) = self.on_screen(point.into()) {
            self.ui.fill(at - size / 2.0, DVec2::splat(size), color);
        }
    }

    /// Strokes round a point, in the screen's pixels.
    pub fn mark(&mut self, point: [f64; 2], strokes: &[[f64; 4]], color: Color) {
        let Some(at) = self.on_screen(point.into()) else { return };
        for (at, color) in [(at + 0.7, INK), (at - DVec2::X * 0.4, color), (at, color)] {
            strokes.iter().for_each(|&[a, b, c, d]| {
                self.ui.stroke(at + dvec2(a, b), at + dvec2(c, d), color)
            });
        }
    }
}
