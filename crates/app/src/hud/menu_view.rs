//! How the pause menu looks.

use glam::{DVec2, dvec2};

use super::menu::{Item, Menu, Page};
use super::ui::{MARGIN, Ui};
use crate::draw::faded;
use crate::draw::palette::{GOLD, INK, MUTED, PAPER, TEAL};
use crate::input::KEYS_PER_ACTION;
use crate::settings::Settings;

const ROW: f64 = 17.0;
const HEAD: f64 = 38.0;
const FOOT: f64 = 26.0;

/// Where the parts of the menu are, for drawing and for the pointer.
pub struct Layout {
    corner: DVec2,
    size: DVec2,
    /// How many rows fit.
    pub rows: usize,
}

impl Layout {
    /// The share of a row's control that a slider takes. Its figure has the rest.
    pub const SLIDER: f64 = 0.72;

    pub fn new(screen: DVec2, items: usize) -> Self {
        let rows = (((screen.y - HEAD - FOOT - 2.0 * MARGIN) / ROW) as usize).clamp(1, items);
        let size = dvec2((screen.x - MARGIN).clamp(100.0, 280.0), HEAD + rows as f64 * ROW + FOOT);
        Self { corner: ((screen - size) / 2.0).round(), size, rows }
    }

    pub fn row_at(&self, point: DVec2) -> Option<usize> {
        let within = point - self.corner - DVec2::Y * HEAD;
        let row = (within.y / ROW) as usize;
        (within.y >= 0.0 && row < self.rows && (0.0..self.size.x).contains(&within.x))
            .then_some(row)
    }

    /// The left edge and the width of the right part of each row.
    fn control(&self) -> (f64, f64) {
        let width = (self.size.x * 0.46).round();
        (self.corner.x + self.size.x - 2.0 * MARGIN - width, width)
    }

    pub fn share_of_control(&self, point: DVec2) -> f64 {
        let (left, width) = self.control();
        (point.x - left) / width
    }
}

impl Menu {
    pub(super) fn draw(&self, ui: &mut Ui, settings: &Settings) {
        let items = self.page.items();
        let layout = Layout::new(ui.size, items.len());
        let Layout { corner, size, rows } = layout;
        ui.fill(DVec2::ZERO, ui.size, faded(INK, 0.55));
        ui.panel(corner, size, MUTED);
        let (title, hint) = match self.page {
            _ if self.listening => ("Keys", "Press the new key, or Esc to keep the old"),
            Page::Main => ("Paused", "↑ ↓ choose   ← → change   Enter select"),
            Page::Look => ("Look and fly", "↑ ↓ choose   ← → change   Esc back"),
            Page::Keys => ("Keys", "← → first or second   Enter change   Esc back"),
        };
        let middle = corner + DVec2::X * (size.x / 2.0).round();
        ui.title(middle + DVec2::Y * 2.0, title, GOLD);
        ui.aligned(middle + DVec2::Y * (size.y - FOOT + 6.0), 0.5, hint, MUTED);
        // The items' accessors want to be able to write.
        let settings = &mut settings.clone();
        for (index, item) in items.iter().enumerate().skip(self.top).take(rows) {
            let at = corner + dvec2(MARGIN, HEAD + (index - self.top) as f64 * ROW);
            if index == self.row {
                ui.plate(at, dvec2(size.x - 2.0 * MARGIN, ROW), faded(MUTED, 0.28));
            }
            self.draw_item(ui, &layout, item, at + dvec2(MARGIN, 1.0), index == self.row, settings);
        }
        if rows < items.len() {
            let per_item = rows as f64 * ROW / items.len() as f64;
            let at = corner + dvec2(size.x - 5.0, HEAD + self.top as f64 * per_item);
            ui.fill(at, dvec2(2.0, rows as f64 * per_item), MUTED);
        }
    }

    fn draw_item(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        item: &Item,
        at: DVec2,
        chosen: bool,
        settings: &mut Settings,
    ) {
        let (left, width) = layout.control();
        let right = at.with_x(left + width);
        let label = match item {
            Item::Do(label, _) | Item::Open(label, _) => label,
            Item::ResetKeys => "Reset all keys",
            Item::Switch(label, value) => {
                let (text, color) = if *value(settings) { ("On", TEAL) } else { ("Off", MUTED) };
                ui.aligned(right, 1.0, text, color);
                label
            }
            Item::Slide(dial) => {
                let (value, [least, most]) = (*(dial.value)(settings), dial.range);
                let size = dvec2((width * Layout::SLIDER).round(), 3.0);
                ui.bar(dvec2(left, at.y + 6.0), size, (value - least) / (most - least), TEAL);
                ui.aligned(right, 1.0, &(dial.show)(value), PAPER);
                dial.label
            }
            Item::Bind(action) => {
                for slot in 0..KEYS_PER_ACTION {
                    let room = (width / KEYS_PER_ACTION as f64).round();
                    let (start, here) =
                        (at.with_x(left + slot as f64 * room), chosen && slot == self.slot);
                    let key = settings.keys.keys(*action).get(slot).map(|key| key.label());
                    let text = if here && self.listening { Some("?".to_owned()) } else { key };
                    if here {
                        ui.plate(start, dvec2(room, ROW - 2.0), INK);
                    }
                    let color = if here { GOLD } else { MUTED };
                    ui.aligned(
                        start + DVec2::X * room / 2.0,
                        0.5,
                        text.as_deref().unwrap_or("–"),
                        color,
                    );
                }
                action.label()
            }
        };
        ui.text(at, label, if chosen { GOLD } else { PAPER });
    }
}
