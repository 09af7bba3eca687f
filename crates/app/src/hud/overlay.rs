//! The camera's workings, drawn over the level: zones, the window, the goal and the trail.

use std::collections::VecDeque;

use glam::{DVec2, DVec3, dvec2};
use macroquad::color::Color;

use super::Shown;
use super::ui::{MARGIN, Ui};
use crate::draw::faded;
use crate::draw::palette::{CORAL, GOLD, INK, MUTED, PAPER, TEAL};
use leadroom_camera::{Camera, DirectorEvent, Rect, Shape, View};
use leadroom_game::Game;

const STEPS_PER_DOT: u64 = 4;
const DOTS: usize = 90;
const BOUNDS: Color = Color::from_hex(0x7fb2ff);

const KEY: [(&str, Color); 6] = [
    ("zone", TEAL),
    ("window", GOLD),
    ("goal", CORAL),
    ("projected focus", FOCUS),
    ("trail", PAPER),
    ("bounds", BOUNDS),
];
const FOCUS: Color = Color::from_hex(0xe08cff);

/// Where the camera has lately been.
#[derive(Default)]
pub struct Overlay {
    trail: VecDeque<(u64, [f64; 2])>,
}

/// Draws in the plane of play.
struct Chalk<'a, 'b> {
    ui: &'a mut Ui<'b>,
    view: &'a View,
}

impl Chalk<'_, '_> {
    fn on_screen(&self, point: DVec2) -> Option<DVec2> {
        self.view.world_to_screen(point.extend(0.0).into(), self.ui.size.into()).map(DVec2::from)
    }

    fn line(&mut self, from: DVec2, to: DVec2, color: Color) {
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

    fn outline(&mut self, shape: &Shape, color: Color) {
        let corners = shape.outline();
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line((*from).into(), (*to).into(), color);
        }
    }

    /// Strokes round a point, in the screen's pixels.
    fn mark(&mut self, point: [f64; 2], strokes: &[[f64; 4]], color: Color) {
        let Some(at) = self.on_screen(point.into()) else { return };
        for (at, color) in [(at + 0.7, INK), (at - DVec2::X * 0.4, color), (at, color)] {
            strokes.iter().for_each(|&[a, b, c, d]| {
                self.ui.stroke(at + dvec2(a, b), at + dvec2(c, d), color)
            });
        }
    }
}

impl Overlay {
    pub fn observe(&mut self, game: &Game) {
        let rewound = self.trail.back().is_some_and(|dot| dot.0 >= game.steps());
        if rewound || game.director().events().contains(&DirectorEvent::Cut) {
            self.trail.clear();
        }
        if game.steps().is_multiple_of(STEPS_PER_DOT) {
            self.trail.push_back((game.steps(), game.director().camera().view().center));
            self.trail.drain(..self.trail.len().saturating_sub(DOTS));
        }
    }

    pub fn draw(&self, ui: &mut Ui, shown: Shown, with_key: bool) {
        let Shown { game, picture, camera, pane } = shown;
        let view = &pane.view;
        let (inspection, side) = (camera.overlay(), camera.view());
        let (center, half) = (DVec2::from(side.center), DVec2::from(side.size) / 2.0);
        let chalk = &mut Chalk { ui, view };
        draw_zones(chalk, camera, Rect::new((center - half).into(), (center + half).into()));
        if let Some(bounds) = inspection.bounds.filter(|bounds| *bounds != game.level().extent) {
            chalk.outline(&bounds.into(), BOUNDS);
        }
        if inspection.window.iter().any(Option::is_some) {
            let [x, y] = [0, 1].map(|i| {
                inspection.window[i].unwrap_or([-2.0, 2.0].map(|n| center[i] + n * half[i]))
            });
            chalk.outline(&Rect::new([x[0], y[0]], [x[1], y[1]]).into(), GOLD);
        }
        for (age, (_, dot)) in (0..).zip(self.trail.iter().rev()).filter(|_| pane.is_own) {
            if let Some(at) = chalk.on_screen((*dot).into()) {
                let color = faded(PAPER, 1.0 - f64::from(age) / DOTS as f64);
                chalk.ui.fill(at - 0.75, DVec2::splat(1.5), color);
            }
        }
        chalk.line(picture.player.center.into(), inspection.focus.into(), faded(FOCUS, 0.7));
        let diamond = [[-9., 0., 0., -9.], [0., -9., 9., 0.], [9., 0., 0., 9.], [0., 9., -9., 0.]];
        chalk.mark(inspection.focus, &diamond, FOCUS);
        chalk.mark(inspection.goal, &[[-3., -3., 3., 3.], [-3., 3., 3., -3.]], CORAL);
        chalk.mark(view.center, &[[-4., 0., 4., 0.], [0., -4., 0., 4.]], PAPER);
        if with_key {
            draw_key(ui, camera.tree().name());
        }
    }
}

fn draw_zones(chalk: &mut Chalk, camera: &Camera, seen: Rect) {
    let mut labels: Vec<DVec2> = Vec::new();
    for zone in camera.zones() {
        let bounds = zone.shape.bounds();
        if (0..2).any(|i| bounds.max[i] < seen.min[i] || bounds.min[i] > seen.max[i]) {
            continue;
        }
        let in_charge = camera.zone().is_some_and(|current| std::ptr::eq(current, zone));
        let color = if in_charge { TEAL } else { MUTED };
        chalk.outline(&zone.shape, color);
        let Some(corner) = chalk.on_screen(DVec2::from(bounds.min).max(seen.min.into())) else {
            continue;
        };
        let mut at = (corner + 3.0).max(dvec2(MARGIN, 5.5 * MARGIN));
        let text = format!(
            "{}: {}",
            zone.name,
            zone.tree.as_ref().map_or("default tree", |tree| tree.name())
        );
        while labels
            .iter()
            .any(|other| (other.y - at.y).abs() < 17.0 && (other.x - at.x).abs() < 170.0)
        {
            at.y += 17.0;
        }
        labels.push(at);
        chalk.ui.tag(at, DVec2::ZERO, text.trim_start_matches(": "), color);
    }
}

/// Says which colour is which.
fn draw_key(ui: &mut Ui, tree: &str) {
    let row = ui.line_height() - 1.0;
    let size = dvec2(ui.measure(&[tree, KEY[3].0]).x + 22.0, row * (KEY.len() + 1) as f64 + MARGIN);
    let mut at = (ui.size - size - MARGIN).round();
    ui.plate(at, size, faded(INK, 0.72));
    at += dvec2(6.0, 2.0);
    ui.text(at, tree, TEAL);
    for (name, color) in KEY {
        at.y += row;
        ui.fill(at + DVec2::Y * 5.0, DVec2::splat(5.0), color);
        ui.text(at + DVec2::X * 10.0, name, PAPER);
    }
}
