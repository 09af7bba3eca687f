//! The game, played through its real physics on small maps.
#![cfg(feature = "app")]

mod camera;
mod cast;
mod character;
mod cutscenes;
mod doors;
mod ground;
mod history;
mod manual;
mod objects;
mod recordings;
mod reload;
mod running;
mod runtime;
mod scripts;
mod simulate;
mod soak;
mod support;
mod views;
mod zones;
