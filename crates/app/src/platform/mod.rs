//! What miniquad does not tell: keys by their place, the cursor's place while it is captured, and
//! whether the window is minimised or has left fullscreen.

#[cfg(target_os = "linux")]
mod x11;

use glam::DVec2;

use crate::input::{InputSample, KeyboardLayout};

/// The system that the window is on.
pub struct Platform {
    #[cfg(target_os = "linux")]
    x11: Option<x11::X11Window>,
}

/// The window's title when it opens. On X11 it is unique at first, to find the window by.
pub fn first_title() -> String {
    if crate::window::is_x11() { format!("{TITLE} {}", std::process::id()) } else { TITLE.into() }
}

const TITLE: &str = "leadroom";

impl Platform {
    /// The window must be open.
    pub fn new() -> Self {
        Self {
            #[cfg(target_os = "linux")]
            x11: crate::window::is_x11()
                .then(|| x11::X11Window::find(&first_title(), TITLE))
                .flatten(),
        }
    }

    /// Adds to a frame's input, and corrects it.
    pub fn complete(&mut self, _sample: &mut InputSample) {
        #[cfg(target_os = "linux")]
        self.x11.iter_mut().for_each(|window| window.replace_typing_keys(_sample));
        #[cfg(target_arch = "wasm32")]
        crate::web::page::add_input(_sample);
    }

    /// The keyboard's layout at first, and whenever it has changed.
    pub fn new_layout(&mut self) -> Option<KeyboardLayout> {
        cfg_select! {
            target_os = "linux" => { self.x11.as_mut()?.new_layout() }
            _ => { None }
        }
    }

    /// Whether the window fills the screen, if the system has just changed that.
    pub fn new_fullscreen(&mut self) -> Option<bool> {
        cfg_select! {
            target_os = "linux" => { self.x11.as_mut()?.new_fullscreen() }
            _ => { None }
        }
    }

    /// The cursor's place on the desktop, on systems that may report a position as a movement.
    pub fn cursor(&self) -> Option<DVec2> {
        cfg_select! {
            target_os = "linux" => { self.x11.as_ref()?.cursor() }
            windows => {
                #[link(name = "user32")]
                unsafe extern "system" {
                    fn GetCursorPos(point: *mut [i32; 2]) -> i32;
                }
                let mut point = [0; 2];
                // SAFETY: it writes two 32-bit integers, and keeps no pointer.
                (unsafe { GetCursorPos(&mut point) } != 0).then(|| point.map(f64::from).into())
            }
            _ => { None }
        }
    }

    /// Whether the window is minimised. Browsers, macOS and Wayland hold back its frames themselves.
    pub fn is_minimised(&mut self) -> bool {
        cfg_select! {
            target_os = "linux" => { self.x11.as_mut().is_some_and(x11::X11Window::is_hidden) }
            windows => { crate::window::area().size().max_element() <= 1.0 }
            _ => { false }
        }
    }
}
