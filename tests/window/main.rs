//! The window: what it draws, and how it answers keys. The ignored tests open a real one.
#![cfg(feature = "app")]

mod desk;
mod desks;
mod frames;
mod keys;
mod like_tiled;
mod menu;
mod pictures;
mod reloading;
mod session;
mod settings;
mod tiled_extension;
mod yard;
