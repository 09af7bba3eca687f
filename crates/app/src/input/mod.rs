//! Keys, the mouse and gamepads, turned into the game's input.

mod action;
mod bindings;
mod controls;
mod devices;
mod gamepad;
mod key;

pub use action::Action;
pub use bindings::{Bindings, KEYS_PER_ACTION};
pub use controls::Controls;
pub use devices::{Devices, InputSample};
pub use gamepad::Button;
pub use key::Key;
