//! How keys, the mouse, a finger and a gamepad work the pause menu.

use glam::DVec2;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{IVec2, Rect};

use super::menu_items::{Command, Item, Page};
use super::menu_view::Layout;
use super::ui::scale_for;
use crate::Label;
use crate::input::{Action, Bindings, Button, Control, InputSample, Key};
use crate::settings::Settings;

/// Seconds before a held direction repeats, and between repeats.
const REPEAT: [f64; 2] = [0.4, 0.07];
/// Seconds to wait for a new key or button. Every button can be bound, so none is left to cancel.
const LISTENING: f64 = 5.0;
/// Seconds in which a click is the second half of the double click that began the wait.
const DOUBLE_CLICK: f64 = 0.5;
/// Pixels of the font that a finger may slip in a tap.
const SLIP: f64 = 7.0;
/// A row of the Controls page has a column for each key, and then this one for the gamepad.
pub(super) const BUTTON_COLUMN: usize = Key::PER_ACTION;
pub(super) const COLUMNS: usize = BUTTON_COLUMN + 1;

/// What the pointer is doing while its button is down.
#[derive(Clone, Copy)]
enum Drag {
    /// It has not yet moved far from here, so letting go is a click.
    Press(DVec2),
    Slider,
    /// It began at this height, with this row first in sight.
    Scroll {
        from_y: f64,
        top: usize,
    },
}

/// The open menu.
#[derive(Default)]
pub struct Menu {
    pub(super) page: Page,
    pub(super) row: usize,
    /// The first row in sight.
    pub(super) top: usize,
    pub(super) column: usize,
    /// For how many more seconds the next key or button will be bound.
    pub(super) listening: f64,
    /// Whether the rows are tall enough for a finger.
    pub(super) for_touch: bool,
    pointer: Option<DVec2>,
    drag: Option<Drag>,
    /// The direction that is held, and the seconds until it repeats.
    pushed: (IVec2, f64),
}

impl Menu {
    /// Acts on one frame's input. Arrows, Enter and Esc always work, however keys are bound.
    pub fn update(
        &mut self,
        sample: &InputSample,
        seconds: f64,
        window: Rect,
        settings: &mut Settings,
    ) -> Option<Command> {
        let items = self.page.items();
        if let (Item::Bind(action), true) = (&items[self.row], self.listening > 0.0) {
            self.listening -= seconds.min(0.1);
            self.listen(sample, *action, settings);
            return None;
        }
        self.for_touch = sample.touch.shown;
        let layout = self.layout_in(window);
        let at = sample.pointer / scale_for(window);
        let clicked = self.point(sample, at, &layout, &items, settings);
        let push = self.push(sample, seconds, &settings.keys);
        let scrolled = if sample.wheel == 0.0 { 0 } else { -sample.wheel.signum() as isize };
        self.row = (self.row as i32 + push.y).rem_euclid(items.len() as i32) as usize;
        self.row = self.row.saturating_add_signed(scrolled).min(items.len() - 1);
        self.top = self
            .top
            .clamp((self.row + 1).saturating_sub(layout.rows), self.row)
            .min(items.len() - layout.rows);
        let key = |code: KeyCode| sample.pressed.contains(&code.into());
        let button = |button: Button| sample.pads.pressed.contains(&button);
        let back =
            key(KeyCode::Escape) || button(Button::East) || (clicked && !layout.contains(at));
        let chosen = (clicked && layout.row_at(at).is_some())
            || [KeyCode::Enter, KeyCode::KpEnter, KeyCode::Space].into_iter().any(key)
            || button(Button::South);
        match &items[self.row] {
            _ if back && self.page != Page::Main => self.open(Page::Main),
            Item::Command(_, command) if chosen => return Some(*command),
            Item::Open(_, page) if chosen => self.open(*page),
            Item::Switch(_, value) if chosen || push.x != 0 => *value(settings) ^= true,
            Item::Slide(dial) if push.x != 0 => {
                let value = *(dial.value)(settings) + dial.step * f64::from(push.x);
                dial.set(settings, value);
            }
            Item::Bind(_) if chosen => self.listening = LISTENING,
            Item::Bind(_) if push.x != 0 => {
                self.column = (self.column as i32 + push.x).rem_euclid(COLUMNS as i32) as usize;
            }
            Item::ResetControls if chosen => (settings.keys, settings.buttons) = Default::default(),
            _ if back || sample.presses(settings, Action::Pause) => return Some(Command::Resume),
            _ => {}
        }
        None
    }

    /// The rows that are in sight.
    pub fn labels(&self, window: Rect) -> Vec<Label> {
        let layout = self.layout_in(window);
        let label = |(place, item): (usize, Item)| Label {
            text: item.label().to_owned(),
            center: (layout.row_center(place) * scale_for(window)).as_vec2().into(),
        };
        self.page
            .items()
            .into_iter()
            .skip(self.top)
            .take(layout.rows)
            .enumerate()
            .map(label)
            .collect()
    }

    fn layout_in(&self, window: Rect) -> Layout {
        Layout::new(DVec2::new(window.w.into(), window.h.into()) / scale_for(window), self)
    }

    /// Binds what is pressed. Esc, a tap, or a control of the wrong kind keeps the old one.
    fn listen(&mut self, sample: &InputSample, action: Action, settings: &mut Settings) {
        let is_early = self.listening > LISTENING - DOUBLE_CLICK;
        let is_meant = |key: &Key| !(is_early && *key == MouseButton::Left.into());
        let key = sample.pressed.iter().copied().filter(is_meant).find(|key| key.name().is_some());
        let button = sample.pads.pressed.first().copied();
        match (key, button) {
            (_, Some(button)) if self.column == BUTTON_COLUMN => {
                settings.buttons.bind(action, 0, button)
            }
            (Some(Key::Board(KeyCode::Escape)), _) => {}
            (Some(Key::Mouse(_)), _) if self.for_touch => {}
            (Some(key), _) if self.column != BUTTON_COLUMN => {
                settings.keys.bind(action, self.column, key)
            }
            (None, None) => return,
            _ => {}
        }
        self.listening = 0.0;
        // If that was an arrow, it is still held, and must not move the choice.
        self.pushed = (direction(sample, &settings.keys, true), f64::INFINITY);
    }

    fn open(&mut self, page: Page) {
        let leads_here = |item: &Item| matches!(item, Item::Open(_, to) if *to == self.page);
        let row = if page == Page::Main { page.items().iter().position(leads_here) } else { None };
        (self.page, self.row, self.top, self.column) = (page, row.unwrap_or(0), 0, 0);
    }

    /// Follows the pointer, and drags sliders and the list. Gives whether it has clicked.
    fn point(
        &mut self,
        sample: &InputSample,
        at: DVec2,
        layout: &Layout,
        items: &[Item],
        settings: &mut Settings,
    ) -> bool {
        let button = Key::from(MouseButton::Left);
        let moved = self.pointer.replace(at).is_some_and(|before| before != at);
        let (pressed, share) = (sample.pressed.contains(&button), layout.share_of_control(at));
        let hovered = layout.row_at(at).filter(|_| pressed || (moved && self.drag.is_none()));
        if let Some(row) = hovered {
            self.row = (self.top + row).min(items.len() - 1);
            self.column = ((share * COLUMNS as f64) as usize).min(COLUMNS - 1);
        }
        if pressed {
            self.drag = Some(Drag::Press(at));
        }
        if let Some(Drag::Press(from)) = self.drag {
            let on_slider = layout.row_at(from).is_some()
                && layout.share_of_control(from) > -0.1
                && matches!(items[self.row], Item::Slide(_));
            // A finger on a slider may mean to scroll, until it moves sideways or is lifted.
            let way = (at - from).abs();
            let scrolls = way.y > SLIP && way.y >= way.x;
            let slides = !scrolls && (way.x > SLIP || !sample.held.contains(&button));
            if on_slider && (slides || !self.for_touch) {
                self.drag = Some(Drag::Slider);
            } else if scrolls {
                self.drag = Some(Drag::Scroll { from_y: from.y, top: self.top });
            }
        }
        if let (Some(Drag::Slider), Item::Slide(dial)) = (self.drag, &items[self.row]) {
            let [least, most] = dial.range;
            dial.set(settings, least + share / Layout::SLIDER * (most - least));
        }
        if let Some(Drag::Scroll { from_y, top }) = self.drag {
            let rows = ((from_y - at.y) / layout.row_height).round() as isize;
            self.top = top.saturating_add_signed(rows).min(items.len() - layout.rows);
            self.row = self.row.clamp(self.top, self.top + layout.rows - 1);
        }
        matches!(self.drag.take_if(|_| !sample.held.contains(&button)), Some(Drag::Press(_)))
    }

    /// The way to move this frame: at once when pushed, and again and again when held.
    fn push(&mut self, sample: &InputSample, seconds: f64, bindings: &Bindings<Key>) -> IVec2 {
        let (tapped, held) =
            (direction(sample, bindings, false), direction(sample, bindings, true));
        let wait = self.pushed.1 - seconds.min(0.1);
        let (push, wait) = match held {
            _ if tapped != IVec2::ZERO => (tapped, REPEAT[0]),
            _ if held != self.pushed.0 => (held, REPEAT[0]),
            _ if wait <= 0.0 => (held, REPEAT[1]),
            _ => (IVec2::ZERO, wait),
        };
        self.pushed = (held, wait);
        push
    }
}

/// The direction that is `held`, or else that was just pressed.
fn direction(sample: &InputSample, bindings: &Bindings<Key>, held: bool) -> IVec2 {
    let (keys, buttons) = if held {
        (&sample.held, &sample.pads.held)
    } else {
        (&sample.pressed, &sample.pads.pressed)
    };
    let ways = [
        (IVec2::NEG_Y, KeyCode::Up, Action::Up, Button::PadUp),
        (IVec2::Y, KeyCode::Down, Action::Down, Button::PadDown),
        (IVec2::NEG_X, KeyCode::Left, Action::Left, Button::PadLeft),
        (IVec2::X, KeyCode::Right, Action::Right, Button::PadRight),
    ];
    let by_arrow = ways
        .iter()
        .find(|(_, code, _, button)| keys.contains(&(*code).into()) || buttons.contains(button));
    let by_binding =
        || ways.iter().find(|way| bindings.of(way.2).iter().any(|key| keys.contains(key)));
    let stick = DVec2::from(sample.pads.sticks[0]);
    let by_stick =
        || ways.iter().find(|way| held && stick.dot(way.0.to_array().map(f64::from).into()) > 0.7);
    by_arrow.or_else(by_binding).or_else(by_stick).map_or(IVec2::ZERO, |way| way.0)
}
