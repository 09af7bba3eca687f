//! The window: drawing, input, sound and menus.

#[cfg(not(target_arch = "wasm32"))]
pub mod watch;
