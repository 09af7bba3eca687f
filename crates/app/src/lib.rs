//! The window: drawing, input, sound and menus.
//!
//! This crate belongs to the leadroom program. It is no part of the library's API, and changes
//! without notice.

mod capture;
pub mod draw;
pub mod hud;
pub mod input;
mod lab;
pub mod messages;
mod noises;
mod platform;
mod playing;
pub mod scene;
mod screen;
mod session;
pub mod settings;
mod sound;
#[cfg(not(target_arch = "wasm32"))]
pub mod watch;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

pub use capture::capture;
pub use lab::beaten_by_zone;
pub use playing::App;
pub use screen::{Label, Screen};
pub use session::Session;
pub use window::Window;
