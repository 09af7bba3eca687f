//! Reads the keyboard, the mouse and the gamepads once a frame.

use glam::DVec2;
use macroquad::input as raw;

use super::gamepad::Gamepads;
use super::key::MOUSE;
use super::mouse_look::MouseLook;
use super::{InputSample, Key};
use crate::platform::Platform;

/// The window's input.
pub struct Devices {
    gamepads: Gamepads,
    pointer: DVec2,
    /// For how many frames the mouse has been captured.
    captured: Option<u32>,
    look: MouseLook,
    /// How many times each movement of a captured mouse is reported.
    echoes: f64,
}

impl Devices {
    /// Finds the gamepads.
    pub fn new() -> Self {
        // On X11 miniquad hears of it from the mouse, from the master pointer and from the grab.
        let echoes = if crate::window::is_x11() { 3.0 } else { 1.0 };
        let (gamepads, look) = (Gamepads::new(), MouseLook::default());
        Self { gamepads, pointer: DVec2::ZERO, captured: None, look, echoes }
    }

    /// Hides the pointer and holds it in the window, or lets it go.
    pub fn capture_mouse(&mut self, capture: bool) {
        if capture != self.captured.is_some() {
            raw::set_cursor_grab(capture);
            raw::show_mouse(!capture);
            (self.captured, self.look) = (capture.then_some(0), MouseLook::default());
        }
    }

    /// Call once a frame.
    pub fn sample(&mut self, platform: &mut Platform) -> InputSample {
        let buttons = |test: fn(raw::MouseButton) -> bool| {
            let keys = MOUSE.into_iter().map(|(key, _)| key);
            keys.filter(move |key| matches!(key, Key::Mouse(button) if test(*button)))
        };
        let held = raw::get_keys_down().into_iter().map(Key::from);
        let pressed = raw::get_keys_pressed().into_iter().map(Key::from);
        let (x, y) = raw::mouse_position();
        let pointer =
            DVec2::new(x.into(), y.into()) * f64::from(macroquad::window::screen_dpi_scale());
        let reported = (pointer - std::mem::replace(&mut self.pointer, pointer)) / self.echoes;
        // Taking hold of the pointer moves it on some systems, which must not turn the camera.
        let mouse = match self.captured {
            Some(2..) => self.look.movement(reported, platform.cursor()),
            Some(1) => self.look.movement(DVec2::ZERO, platform.cursor()),
            _ => DVec2::ZERO,
        };
        let mut sample = InputSample {
            held: held.chain(buttons(raw::is_mouse_button_down)).collect(),
            pressed: pressed.chain(buttons(raw::is_mouse_button_pressed)).collect(),
            pads: self.gamepads.poll(),
            pointer,
            mouse,
            wheel: raw::mouse_wheel().1,
            ..InputSample::default()
        };
        platform.complete(&mut sample);
        // macroquad keeps every letter typed until it is asked for.
        raw::clear_input_queue();
        self.captured = self.captured.map(|frames| frames.saturating_add(1));
        sample
    }
}
