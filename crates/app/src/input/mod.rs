//! Keys, the mouse, gamepads and touch, turned into the game's input.

mod action;
mod bindings;
mod controls;
mod devices;
mod gamepad;
mod key;
mod layout;
mod mouse_look;
mod sample;

pub use action::Action;
pub use bindings::{Bindings, Control};
pub use controls::Controls;
pub(crate) use devices::Devices;
pub use gamepad::{Button, Pads};
pub use key::Key;
pub use layout::KeyboardLayout;
pub use sample::{Device, InputSample, Touch};
