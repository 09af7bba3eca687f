//! Time: hold, slow motion, single steps and the timeline.

use egui_macroquad::egui::{Button, RichText, Slider, Ui, vec2};

use super::gui::DIM;
use leadroom_camera::STEP;
use leadroom_game::Game;
use leadroom_game::History;

const SPEEDS: [(f64, &str); 4] = [(0.1, "0.1×"), (0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×")];
const STEPS_IN_A_SKIP: u64 = 240;

pub(super) struct Transport {
    speed: f64,
    held: bool,
    single_step: bool,
}

impl Default for Transport {
    fn default() -> Self {
        Self { speed: 1.0, held: false, single_step: false }
    }
}

impl Transport {
    pub fn time_scale(&self) -> f64 {
        if self.held { 0.0 } else { self.speed }
    }

    pub fn hold(&mut self) {
        self.held = true;
    }

    pub fn take_single_step(&mut self) -> bool {
        std::mem::take(&mut self.single_step)
    }

    pub fn show(&mut self, ui: &mut Ui, game: &mut Game, history: &mut History) {
        let [first, last] = history.span();
        let now = game.steps();
        let mut wanted = now;
        ui.horizontal_wrapped(|ui| {
            let mut button = |sign: &str, hint: &str| {
                ui.add(Button::new(sign).min_size(vec2(30.0, 20.0))).on_hover_text(hint).clicked()
            };
            if button("⏪", "Back 2 seconds") {
                wanted = now.saturating_sub(STEPS_IN_A_SKIP);
            }
            if button("−1", "Back one step, 1/120 s") {
                wanted = now.saturating_sub(1);
            }
            let (sign, hint) = if self.held { ("▶", "Play") } else { ("⏸", "Hold") };
            self.held ^= button(sign, hint);
            if button("+1", "Forward one step, 1/120 s") {
                (self.held, self.single_step) = (true, true);
            }
            for (speed, label) in SPEEDS {
                ui.selectable_value(&mut self.speed, speed, label);
            }
            if ui.available_size_before_wrap().x < 240.0 {
                ui.end_row();
            }
            ui.spacing_mut().slider_width = (ui.available_size_before_wrap().x - 120.0).max(40.0);
            let mut scrubbed = now.clamp(first, last);
            let timeline =
                ui.add(Slider::new(&mut scrubbed, first..=last).show_value(false).smart_aim(false));
            if timeline.changed() {
                wanted = scrubbed;
            }
            timeline.on_hover_text(
                "Drag back, change a value, and play: the same moment runs again. Move the \
                 player to take over.",
            );
            ui.monospace(format!("{:.2} s", now as f64 * STEP));
            if now < last {
                ui.label(RichText::new("replay").color(DIM));
            }
        });
        if wanted != now {
            self.held = true;
            history.seek(game, wanted);
        }
    }
}
