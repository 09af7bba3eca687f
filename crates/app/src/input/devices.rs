//! Reads the keyboard, the mouse and the gamepads once a frame.

use glam::DVec2;
use macroquad::input as raw;

use super::gamepad::{Gamepads, Pads};
use super::key::MOUSE;
use super::{Action, Bindings, Key};

/// What the player did during one frame.
#[derive(Clone, Debug, Default)]
pub struct InputSample {
    /// The keys that are down.
    pub held: Vec<Key>,
    /// Those that went down, even if they are up again.
    pub pressed: Vec<Key>,
    /// The gamepads.
    pub pads: Pads,
    /// The pointer, in the window's real pixels.
    pub pointer: DVec2,
    /// How far a captured mouse moved, in its own counts.
    pub mouse: DVec2,
    /// Positive when the wheel turned up.
    pub wheel: f32,
}

impl InputSample {
    /// Whether a key or button of the action is down.
    pub fn holds(&self, bindings: &Bindings, action: Action) -> bool {
        bindings.keys(action).iter().any(|key| self.held.contains(key))
            || action.button().is_some_and(|button| self.pads.held.contains(&button))
    }

    /// Whether a key or button of the action went down.
    pub fn presses(&self, bindings: &Bindings, action: Action) -> bool {
        bindings.keys(action).iter().any(|key| self.pressed.contains(key))
            || action.button().is_some_and(|button| self.pads.pressed.contains(&button))
    }

    /// Forgets the keys that `taken` picks out, because something else has had them.
    pub fn withhold(&mut self, taken: impl Fn(Key) -> bool) {
        self.held.retain(|key| !taken(*key));
        self.pressed.retain(|key| !taken(*key));
    }
}

/// The window's input.
pub struct Devices {
    gamepads: Gamepads,
    pointer: DVec2,
    /// For how many frames the mouse has been captured.
    captured: Option<u32>,
    /// How many times each movement of a captured mouse is reported.
    echoes: f64,
    /// Whether a gamepad was touched more lately than a key.
    pub on_gamepad: bool,
}

impl Devices {
    /// Finds the gamepads.
    #[expect(clippy::new_without_default, reason = "it opens devices")]
    pub fn new() -> Self {
        // On X11 miniquad hears of it from the mouse, from the master pointer and from the grab.
        let echoes = if crate::window::is_x11() { 3.0 } else { 1.0 };
        Self {
            gamepads: Gamepads::new(),
            pointer: DVec2::ZERO,
            captured: None,
            echoes,
            on_gamepad: false,
        }
    }

    /// Hides the pointer and holds it in the window, or lets it go.
    pub fn capture_mouse(&mut self, capture: bool) {
        if capture != self.captured.is_some() {
            raw::set_cursor_grab(capture);
            raw::show_mouse(!capture);
            self.captured = capture.then_some(0);
        }
    }

    /// Call once a frame.
    pub fn sample(&mut self) -> InputSample {
        let buttons = |test: fn(raw::MouseButton) -> bool| {
            let keys = MOUSE.into_iter().map(|(key, _)| key);
            keys.filter(move |key| matches!(key, Key::Mouse(button) if test(*button)))
        };
        let held = raw::get_keys_down().into_iter().map(Key::from);
        let pressed = raw::get_keys_pressed().into_iter().map(Key::from);
        let (x, y) = raw::mouse_position();
        let pointer =
            DVec2::new(x.into(), y.into()) * f64::from(macroquad::window::screen_dpi_scale());
        // Taking hold of the pointer moves it on some systems, which must not turn the camera.
        let settled = self.captured.is_some_and(|frames| frames > 1);
        let sample = InputSample {
            held: held.chain(buttons(raw::is_mouse_button_down)).collect(),
            pressed: pressed.chain(buttons(raw::is_mouse_button_pressed)).collect(),
            pads: self.gamepads.poll(),
            pointer,
            mouse: if settled { (pointer - self.pointer) / self.echoes } else { DVec2::ZERO },
            wheel: raw::mouse_wheel().1,
        };
        // macroquad keeps every letter typed until it is asked for.
        raw::clear_input_queue();
        self.pointer = pointer;
        self.captured = self.captured.map(|frames| frames.saturating_add(1));
        let pushed = sample.pads.sticks.as_flattened().iter().any(|axis| axis.abs() > 0.5);
        self.on_gamepad = (self.on_gamepad || pushed || !sample.pads.pressed.is_empty())
            && sample.pressed.is_empty();
        sample
    }
}
