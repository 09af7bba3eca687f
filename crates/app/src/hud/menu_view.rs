//! How the pause menu looks.

use glam::{DVec2, dvec2};

use super::Legend;
use super::menu::{BUTTON_COLUMN, COLUMNS, Menu};
use super::menu_items::{Item, Page};
use super::ui::{MARGIN, Ui};
use crate::draw::faded;
use crate::draw::palette::{CORAL, GOLD, INK, MUTED, PAPER, TEAL};
use crate::input::{Action, Device};
use crate::settings::Settings;

const ROW: f64 = 17.0;
const FINGER_ROW: f64 = 33.0;
const HEAD: f64 = 38.0;
const FOOT: f64 = 26.0;

/// Where the parts of the menu are, for drawing and for the pointer.
pub struct Layout {
    corner: DVec2,
    size: DVec2,
    /// The left edge and the width of the right part of each row.
    control_x: f64,
    control_width: f64,
    /// How many rows fit.
    pub rows: usize,
    pub row_height: f64,
}

impl Layout {
    /// The share of a row's control that a slider takes. Its figure has the rest.
    pub const SLIDER: f64 = 0.72;

    pub fn new(screen: DVec2, menu: &Menu) -> Self {
        let row_height = if menu.for_touch { FINGER_ROW } else { ROW };
        let fitting = ((screen.y - HEAD - FOOT - 2.0 * MARGIN) / row_height) as usize;
        let rows = fitting.clamp(1, menu.page.items().len());
        let (widest, control) =
            if menu.page == Page::Controls { (350.0, 0.6) } else { (280.0, 0.46) };
        let width = (screen.x - MARGIN).clamp(100.0, widest);
        let size = dvec2(width, HEAD + rows as f64 * row_height + FOOT);
        let (corner, control_width) = (((screen - size) / 2.0).round(), (width * control).round());
        let control_x = corner.x + width - 2.0 * MARGIN - control_width;
        Self { corner, size, control_x, control_width, rows, row_height }
    }

    pub fn contains(&self, point: DVec2) -> bool {
        point.clamp(self.corner, self.corner + self.size) == point
    }

    pub fn row_at(&self, point: DVec2) -> Option<usize> {
        let down = point.y - self.corner.y - HEAD;
        let row = (down / self.row_height) as usize;
        (down >= 0.0 && row < self.rows && self.contains(point)).then_some(row)
    }

    pub fn row_center(&self, row: usize) -> DVec2 {
        self.corner + dvec2(self.size.x / 2.0, HEAD + (row as f64 + 0.5) * self.row_height)
    }

    pub fn share_of_control(&self, point: DVec2) -> f64 {
        (point.x - self.control_x) / self.control_width
    }
}

impl Menu {
    pub(super) fn draw(&self, ui: &mut Ui, legend: Legend) {
        let items = self.page.items();
        let layout = Layout::new(ui.size, self);
        let Layout { corner, size, rows, row_height, .. } = layout;
        ui.fill(DVec2::ZERO, ui.size, faded(INK, 0.55));
        ui.panel(corner, size, MUTED);
        let middle = corner + DVec2::X * (size.x / 2.0).round();
        ui.title(middle + DVec2::Y * 2.0, self.page.title(), GOLD);
        let foot = middle + DVec2::Y * (size.y - FOOT + 6.0);
        match self.warning(legend.settings) {
            Some(warning) => ui.aligned(foot, 0.5, &warning, CORAL),
            None => ui.aligned(foot, 0.5, self.hint(legend.device, rows < items.len()), MUTED),
        }
        for (index, item) in items.iter().enumerate().skip(self.top).take(rows) {
            let at = corner + dvec2(MARGIN, HEAD + (index - self.top) as f64 * row_height);
            let chosen = index == self.row;
            if chosen {
                ui.plate(at, dvec2(size.x - 2.0 * MARGIN, row_height), faded(MUTED, 0.28));
            }
            let at = at + dvec2(MARGIN, 1.0 + (row_height - ROW) / 2.0);
            ui.text(at, item.label(), if chosen { GOLD } else { PAPER });
            self.draw_control(ui, &layout, item, at.y, chosen, legend);
        }
        if rows < items.len() {
            let per_item = rows as f64 * row_height / items.len() as f64;
            let at = corner + dvec2(size.x - 5.0, HEAD + self.top as f64 * per_item);
            ui.fill(at, dvec2(2.0, rows as f64 * per_item), MUTED);
        }
    }

    /// Names a command whose only key or button has been given to another.
    pub fn warning(&self, settings: &Settings) -> Option<String> {
        let lost = settings.keys.lost().map(|action| (action, "key"));
        let lost = lost.chain(settings.buttons.lost().map(|action| (action, "button")));
        let lost: Vec<_> = lost.filter(|_| self.listening <= 0.0).collect();
        let (first, control) = lost.first()?;
        let others =
            if lost.len() > 1 { format!(" (and {} more)", lost.len() - 1) } else { String::new() };
        (self.page == Page::Controls)
            .then(|| format!("\"{}\" has no {control}{others}", first.label()))
    }

    fn hint(&self, device: Device, scrolls: bool) -> &'static str {
        match (device, self.page) {
            _ if self.listening > 0.0 && self.column == BUTTON_COLUMN => {
                "Press the gamepad's button, or wait to keep the old"
            }
            _ if self.listening > 0.0 => "Press the new key, or Esc to keep the old",
            (Device::Touch, _) if scrolls => "Drag to scroll. Tap outside to go back.",
            (Device::Touch, _) => "Tap outside to go back",
            (Device::Gamepad, _) => "↑ ↓ ← → choose   A select   B back",
            (_, Page::Main) => "↑ ↓ choose   ← → change   Enter select",
            (_, Page::Camera) => "↑ ↓ choose   Enter select   Esc back",
            (_, Page::Look) => "↑ ↓ choose   ← → change   Esc back",
            (_, Page::Controls) => "← → key, key or gamepad   Enter change   Esc back",
        }
    }

    fn draw_control(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        item: &Item,
        y: f64,
        chosen: bool,
        legend: Legend,
    ) {
        let (left, width) = (dvec2(layout.control_x, y), layout.control_width);
        let right = left + DVec2::X * width;
        // The items' accessors want to be able to write.
        let settings = || legend.settings.clone();
        match item {
            Item::Switch(_, value) => {
                let on = *value(&mut settings());
                ui.aligned(
                    right,
                    1.0,
                    if on { "On" } else { "Off" },
                    if on { TEAL } else { MUTED },
                );
            }
            Item::Slide(dial) => {
                let (value, [least, most]) = (*(dial.value)(&mut settings()), dial.range);
                let size = dvec2((width * Layout::SLIDER).round(), 3.0);
                ui.bar(left + DVec2::Y * 6.0, size, (value - least) / (most - least), TEAL);
                ui.aligned(right, 1.0, &(dial.show)(value), PAPER);
            }
            Item::Bind(action) => {
                let room = (width / COLUMNS as f64).round();
                for column in 0..COLUMNS {
                    let start = left + DVec2::X * column as f64 * room;
                    let here = chosen && column == self.column;
                    if here {
                        ui.plate(start, dvec2(room, ROW - 2.0), INK);
                    }
                    let bound = bound(legend, *action, column);
                    let text = if here && self.listening > 0.0 {
                        "?"
                    } else {
                        bound.as_deref().unwrap_or("–")
                    };
                    let usual = if column == BUTTON_COLUMN { TEAL } else { MUTED };
                    ui.aligned(
                        start + DVec2::X * room / 2.0,
                        0.5,
                        text,
                        if here { GOLD } else { usual },
                    );
                }
            }
            Item::Command(..) | Item::Open(..) | Item::ResetControls => {}
        }
    }
}

fn bound(legend: Legend, action: Action, column: usize) -> Option<String> {
    if column == BUTTON_COLUMN {
        legend.settings.buttons.of(action).first().map(|button| button.label().to_owned())
    } else {
        legend.key(action, column)
    }
}
