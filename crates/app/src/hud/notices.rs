//! An error that stays until it is mended, and messages that pass.

use glam::{DVec2, dvec2};

use super::Legend;
use super::ui::{MARGIN, Ui};
use crate::draw::faded;
use crate::draw::palette::{CORAL, INK, PAPER};

const MOST_LINES: usize = 8;
const FADE: f64 = 0.3;

/// What the program has to say.
#[derive(Default)]
pub struct Notices {
    /// Why the files as they now are cannot be played.
    pub error: Option<String>,
    message: String,
    seconds_left: f64,
}

impl Notices {
    /// Shows a message for as long as it takes to read. `{jump}` and the like name keys.
    pub fn say(&mut self, message: impl Into<String>) {
        self.message = message.into();
        self.seconds_left = (1.2 + self.message.len() as f64 / 25.0).min(10.0);
    }

    /// Lets real time pass.
    pub fn age(&mut self, seconds: f64) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }

    pub(super) fn draw(&self, ui: &mut Ui, legend: Legend) {
        let room = ui.size.x - 4.0 * MARGIN;
        if let Some(error) = &self.error {
            let lines = shortened(ui.art.font.wrap(error, room));
            let size = dvec2(room, ui.measure(&lines).y + ui.line_height()) + 2.0 * MARGIN;
            ui.panel(DVec2::splat(MARGIN), size, CORAL);
            let at = dvec2(2.0 * MARGIN, 2.0 * MARGIN - 3.0);
            ui.text(at, "Not reloaded. The last good version is running. Esc hides this.", CORAL);
            ui.lines(at + DVec2::Y * (ui.line_height() + 2.0), 0.0, &lines, PAPER, usize::MAX);
        }
        if self.seconds_left > 0.0 {
            let message = legend.fill(&self.message);
            let lines = shortened(ui.art.font.wrap_evenly(&message, room.min(340.0)));
            let size = ui.measure(&lines) + dvec2(2.0 * MARGIN, MARGIN);
            let at = dvec2((ui.size.x - size.x) / 2.0, ui.size.y - size.y - 4.0 * MARGIN).round();
            ui.opacity = (self.seconds_left / FADE).min(1.0);
            ui.plate(at, size, faded(INK, 0.85));
            ui.lines(at + dvec2(size.x / 2.0, 2.0), 0.5, &lines, PAPER, usize::MAX);
            ui.opacity = 1.0;
        }
    }
}

fn shortened(mut lines: Vec<&str>) -> Vec<&str> {
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES - 1);
        lines.push(if cfg!(target_arch = "wasm32") {
            "… the rest is in the browser's console"
        } else {
            "… the rest is on the terminal"
        });
    }
    lines
}
