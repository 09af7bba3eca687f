//! Where the camera stands and how it looks from there. A change hands over to the fly camera.

use std::ops::RangeInclusive;

use egui_macroquad::egui::{Grid, RichText, Slider, SliderClamping, Ui};

use super::gui::DIM;
use super::properties::number_box;
use leadroom_camera::{FlyStart, View, ViewKind};
use leadroom_game::Game;

#[derive(Default)]
pub(super) struct PosePanel {
    /// Flying takes the controls from the player. So it starts and ends by the game's own button,
    /// which recordings and the timeline hold.
    presses_fly: bool,
    wanted: Option<FlyStart>,
}

impl PosePanel {
    /// Whether the next step's input must press `fly`.
    pub fn presses_fly(&self) -> bool {
        self.presses_fly
    }

    pub fn after_step(&mut self, game: &mut Game) {
        self.presses_fly = false;
        if let Some(pose) = self.wanted.take().filter(|_| is_flying(game)) {
            // A pose that the fly camera refuses, such as a NaN typed in, leaves it as it was.
            let _ = game.director_mut().fly_from(pose);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, game: &mut Game) {
        if let Some(pose) = controls(ui, game.view(1.0)) {
            (self.wanted, self.presses_fly) = (Some(pose), true);
            if is_flying(game) {
                self.after_step(game);
            }
        }
        if is_flying(game) {
            self.presses_fly |= ui.button("Leave the fly camera").clicked();
        } else {
            let hint = "A change switches to the fly camera, if you have the controls.";
            ui.label(RichText::new(hint).small().color(DIM));
        }
    }
}

fn is_flying(game: &Game) -> bool {
    game.director().view_kind() == ViewKind::Fly
}

/// The new pose, if a control was moved.
fn controls(ui: &mut Ui, mut view: View) -> Option<FlyStart> {
    let mut changed = false;
    Grid::new("pose").num_columns(2).min_col_width(super::gui::NAMES).show(ui, |ui| {
        ui.label("Position");
        ui.horizontal(|ui| {
            for (along, name) in view.eye.iter_mut().zip(["x ", "y ", "z "]) {
                let drag = number_box(along, "").speed(0.05).fixed_decimals(1).prefix(name);
                changed |= ui.add(drag).on_hover_text("tiles").changed();
            }
        });
        ui.end_row();
        let mut slider = |name: &str, value: &mut f64, range: RangeInclusive<f64>, unit: &str| {
            let is_distance = *range.start() > 0.0 && unit != "°";
            let speed = if is_distance { *value / 50.0 } else { 1.0 };
            ui.label(name);
            let shown = |value: f64, _| format!("{}", (value * 100.0).round() / 100.0 + 0.0);
            ui.horizontal(|ui| {
                let slider = Slider::new(value, range.clone()).logarithmic(is_distance);
                changed |=
                    ui.add(slider.clamping(SliderClamping::Edits).show_value(false)).changed();
                let number = number_box(value, unit).range(range).clamp_existing_to_range(false);
                changed |= ui.add(number.speed(speed).custom_formatter(shown)).changed();
            });
            ui.end_row();
        };
        slider("Yaw", &mut view.yaw, -180.0..=180.0, "°");
        slider("Pitch", &mut view.pitch, -89.0..=89.0, "°");
        slider("Field of view", &mut view.fov, 10.0..=140.0, "°");
        slider("Near", &mut view.near, 0.01..=40.0, " tiles");
        slider("Far", &mut view.far, 10.0..=10_000.0, " tiles");
    });
    let mut start = FlyStart::default();
    start.position = Some(view.eye);
    (start.yaw, start.pitch, start.fov) = (Some(view.yaw), Some(view.pitch), Some(view.fov));
    (start.near, start.far) = (Some(view.near), Some(view.far.max(2.0 * view.near)));
    changed.then_some(start)
}
