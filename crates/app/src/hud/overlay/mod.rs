//! The camera's workings, drawn over the level: zones, the window, the goal, and the paths ahead
//! and behind.

mod chalk;
mod zones;

use std::collections::VecDeque;

use glam::{DVec2, dvec2};
use macroquad::color::Color;

use self::chalk::Chalk;
use super::Shown;
use super::ui::{MARGIN, Ui};
use crate::draw::faded;
use crate::draw::palette::{CORAL, GOLD, INK, PAPER, TEAL};
use leadroom_camera::{DirectorEvent, Rect, View};
use leadroom_game::Game;

const STEPS_PER_DOT: u64 = 4;
const DOTS: usize = 90;
const BOUNDS: Color = Color::from_hex(0x7fb2ff);
const FOCUS: Color = Color::from_hex(0xe08cff);
const MODIFIER: Color = Color::from_hex(0xff9d4d);

/// A line of the key, which says what a colour means.
struct KeyEntry {
    name: &'static str,
    color: Color,
}

/// Where the camera has lately been.
#[derive(Default)]
pub struct Overlay {
    trail: VecDeque<(u64, [f64; 2])>,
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
        let (marks, seen) = (camera.overlay(), box_around(&camera.view()));
        let chalk = &mut Chalk { ui, view: &pane.view };
        let mut key = Vec::new();
        let mut explain = |name, color| key.push(KeyEntry { name, color });
        zones::draw(chalk, camera, seen);
        if camera.zone().is_some() {
            explain("zone", TEAL);
        }
        if camera.modifiers().next().is_some() {
            explain("modifier", MODIFIER);
        }
        if let Some(bounds) = marks.bounds.filter(|bounds| *bounds != game.level().extent) {
            // A side that does not confine lies far away.
            let [min, max] = [bounds.min, bounds.max].map(|corner| {
                DVec2::from(corner)
                    .clamp(DVec2::from(seen.min) - 100.0, DVec2::from(seen.max) + 100.0)
            });
            chalk.outline(&Rect::new(min.into(), max.into()).into(), BOUNDS);
            explain("bounds", BOUNDS);
        }
        if marks.window.iter().any(Option::is_some) {
            let beyond = |i: usize| [seen.min[i] - seen.size()[i], seen.max[i] + seen.size()[i]];
            let [x, y] = [0, 1].map(|i| marks.window[i].unwrap_or(beyond(i)));
            chalk.outline(&Rect::new([x[0], y[0]], [x[1], y[1]]).into(), GOLD);
            explain("window", GOLD);
        }
        if pane.is_own {
            for (age, (_, dot)) in (0..).zip(self.trail.iter().rev()) {
                chalk.dot(*dot, 1.5, faded(PAPER, 1.0 - f64::from(age) / DOTS as f64));
            }
            explain("trail", PAPER);
        }
        let path: Vec<[f64; 2]> = camera.foreseen_path().collect();
        if path.is_empty() {
            chalk.line(picture.player.center.into(), marks.focus.into(), faded(FOCUS, 0.7));
            let diamond =
                [[-9., 0., 0., -9.], [0., -9., 9., 0.], [9., 0., 0., 9.], [0., 9., -9., 0.]];
            chalk.mark(marks.focus, &diamond, FOCUS);
            explain("projected focus", FOCUS);
        } else {
            path.windows(2).for_each(|leg| chalk.line(leg[0].into(), leg[1].into(), FOCUS));
            for (size, color) in [(5.0, INK), (3.0, FOCUS)] {
                path.iter().for_each(|point| chalk.dot(*point, size, color));
            }
            explain("foreseen path", FOCUS);
        }
        chalk.mark(marks.goal, &[[-3., -3., 3., 3.], [-3., 3., 3., -3.]], CORAL);
        explain("goal", CORAL);
        chalk.mark(pane.view.center, &[[-4., 0., 4., 0.], [0., -4., 0., 4.]], PAPER);
        if with_key {
            draw_key(ui, camera.tree().name(), &key);
        }
    }
}

/// The upright box round what a side view shows, however it is turned.
fn box_around(view: &View) -> Rect {
    let (sin, cos) = view.roll.to_radians().sin_cos();
    let half = DVec2::from(view.size) / 2.0;
    let half = half * cos.abs() + dvec2(half.y, half.x) * sin.abs();
    let center = DVec2::from(view.center);
    Rect::new((center - half).into(), (center + half).into())
}

fn draw_key(ui: &mut Ui, tree: &str, key: &[KeyEntry]) {
    let row = ui.line_height() - 1.0;
    let widest = key.iter().map(|entry| ui.width(entry.name)).fold(ui.width(tree), f64::max);
    let size = dvec2(widest + 22.0, row * (key.len() + 1) as f64 + MARGIN);
    let mut at = (ui.size - size - MARGIN).round();
    ui.plate(at, size, faded(INK, 0.72));
    at += dvec2(6.0, 2.0);
    ui.text(at, tree, TEAL);
    for entry in key {
        at.y += row;
        ui.fill(at + DVec2::Y * 5.0, DVec2::splat(5.0), entry.color);
        ui.text(at + DVec2::X * 10.0, entry.name, PAPER);
    }
}
