//! The pause menu: what it holds, and how keys, the mouse and a gamepad work it.

use glam::DVec2;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::IVec2;
use macroquad::math::Rect;

use super::menu_view::Layout;
use super::ui::scale_for;
use crate::input::{Action, Bindings, Button, InputSample, KEYS_PER_ACTION, Key};
use crate::settings::{Dial, Settings};

/// Seconds before a held direction repeats, and between repeats.
const REPEAT: [f64; 2] = [0.4, 0.07];

/// What the menu asks of the program.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Command {
    Resume,
    Restart,
    Quit,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Page {
    #[default]
    Main,
    Look,
    Keys,
}

pub(super) enum Item {
    Do(&'static str, Command),
    Open(&'static str, Page),
    Switch(&'static str, fn(&mut Settings) -> &mut bool),
    Slide(Dial),
    Bind(Action),
    ResetKeys,
}

impl Page {
    pub(super) fn items(self) -> Vec<Item> {
        let back = Item::Open("Back", Self::Main);
        match self {
            Self::Main => {
                let mut items = vec![
                    Item::Do("Resume", Command::Resume),
                    Item::Slide(Dial::VOLUME),
                    Item::Switch("Reduced motion", |s| &mut s.reduced_motion),
                    Item::Slide(Dial::KICKBACK),
                    Item::Switch("Fullscreen", |s| &mut s.fullscreen),
                    Item::Open("Keys…", Self::Keys),
                    Item::Open("Look and fly…", Self::Look),
                    Item::Do("Restart", Command::Restart),
                ];
                items.extend(
                    cfg!(not(target_arch = "wasm32")).then_some(Item::Do("Quit", Command::Quit)),
                );
                items
            }
            Self::Look => vec![
                Item::Slide(Dial::MOUSE_LOOK),
                Item::Slide(Dial::STICK_LOOK),
                Item::Switch("Invert up and down", |s| &mut s.invert_look),
                Item::Slide(Dial::FLY_SPEED),
                Item::Slide(Dial::FLY_SENSITIVITY),
                Item::Slide(Dial::FLY_SMOOTHING),
                Item::Switch("Fly turns with the mouse", |s| &mut s.fly_mouse_look),
                Item::Switch("Fly stops at walls", |s| &mut s.fly_collision),
                Item::Switch("Fly pauses the game", |s| &mut s.fly_pauses),
                back,
            ],
            Self::Keys => {
                Action::ALL.iter().map(|a| Item::Bind(*a)).chain([Item::ResetKeys, back]).collect()
            }
        }
    }
}

/// The open menu.
#[derive(Default)]
pub struct Menu {
    pub(super) page: Page,
    pub(super) row: usize,
    /// The first row in sight.
    pub(super) top: usize,
    /// Which of an action's keys is chosen.
    pub(super) slot: usize,
    /// Whether the next key will be bound.
    pub(super) listening: bool,
    pointer: Option<DVec2>,
    dragging: bool,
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
        let key = |code: KeyCode| sample.pressed.contains(&code.into());
        let back = key(KeyCode::Escape) || sample.pads.pressed.contains(&Button::East);
        let items = self.page.items();
        if self.listening {
            let chosen = sample.pressed.iter().find(|key| key.name().is_some());
            if let (Some(key), Item::Bind(action), false) = (chosen, &items[self.row], back) {
                settings.keys.bind(*action, self.slot, *key);
            }
            self.listening = chosen.is_none() && !back;
            // If that was an arrow, it is still held, and must not move the choice.
            self.pushed = (direction(sample, &settings.keys, true), f64::INFINITY);
            return None;
        }
        let scale = scale_for(window);
        let layout = Layout::new(DVec2::new(window.w.into(), window.h.into()) / scale, items.len());
        let clicked = self.point(sample, sample.pointer / scale, &layout, &items, settings);
        let push = self.push(sample, seconds, &settings.keys);
        let scrolled = if sample.wheel == 0.0 { 0 } else { -sample.wheel.signum() as isize };
        self.row = (self.row as i32 + push.y).rem_euclid(items.len() as i32) as usize;
        self.row = self.row.saturating_add_signed(scrolled).min(items.len() - 1);
        self.top = self
            .top
            .clamp((self.row + 1).saturating_sub(layout.rows), self.row)
            .min(items.len() - layout.rows);
        let chosen = clicked
            || [KeyCode::Enter, KeyCode::KpEnter, KeyCode::Space].into_iter().any(key)
            || sample.pads.pressed.contains(&Button::South);
        match &items[self.row] {
            _ if back && self.page != Page::Main => self.open(Page::Main),
            Item::Do(_, command) if chosen => return Some(*command),
            Item::Open(_, page) if chosen => self.open(*page),
            Item::Switch(_, value) if chosen || push.x != 0 => *value(settings) ^= true,
            Item::Slide(dial) if push.x != 0 => {
                let value = *(dial.value)(settings) + dial.step * f64::from(push.x);
                dial.set(settings, value);
            }
            Item::Bind(_) if chosen => self.listening = true,
            Item::Bind(_) if push.x != 0 => self.slot = (self.slot + 1) % KEYS_PER_ACTION,
            Item::ResetKeys if chosen => settings.keys = Bindings::default(),
            _ if back || sample.presses(&settings.keys, Action::Pause) => {
                return Some(Command::Resume);
            }
            _ => {}
        }
        None
    }

    fn open(&mut self, page: Page) {
        let leads_here = |item: &Item| matches!(item, Item::Open(_, to) if *to == self.page);
        let row = if page == Page::Main { page.items().iter().position(leads_here) } else { None };
        (self.page, self.row, self.top, self.slot) = (page, row.unwrap_or(0), 0, 0);
    }

    /// Follows the pointer and drags sliders. Gives whether a row was clicked.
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
        let pressed = sample.pressed.contains(&button);
        self.dragging &= sample.held.contains(&button);
        let hovered = layout.row_at(at).filter(|_| (moved || pressed) && !self.dragging);
        let share = layout.share_of_control(at);
        if let Some(row) = hovered {
            self.row = (self.top + row).min(items.len() - 1);
            self.slot = ((share * KEYS_PER_ACTION as f64) as usize).min(KEYS_PER_ACTION - 1);
            self.dragging = pressed && share > -0.1 && matches!(items[self.row], Item::Slide(_));
        }
        if let (Item::Slide(dial), true) = (&items[self.row], self.dragging) {
            let share = share / Layout::SLIDER;
            dial.set(settings, dial.range[0] + share * (dial.range[1] - dial.range[0]));
        }
        pressed && hovered.is_some()
    }

    /// The way to move this frame: at once when pushed, and again and again when held.
    fn push(&mut self, sample: &InputSample, seconds: f64, bindings: &Bindings) -> IVec2 {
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
fn direction(sample: &InputSample, bindings: &Bindings, held: bool) -> IVec2 {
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
        || ways.iter().find(|way| bindings.keys(way.2).iter().any(|key| keys.contains(key)));
    let stick = DVec2::from(sample.pads.sticks[0]);
    let by_stick =
        || ways.iter().find(|way| held && stick.dot(way.0.to_array().map(f64::from).into()) > 0.7);
    by_arrow.or_else(by_binding).or_else(by_stick).map_or(IVec2::ZERO, |way| way.0)
}
