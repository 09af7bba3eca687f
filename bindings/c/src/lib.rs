//! The camera's C interface. Its doc comments become those of `include/leadroom.h`.
//!
//! # Safety
//!
//! Every function has one contract, which the header states at its top: a pointer is null or valid.
#![allow(clippy::missing_safety_doc)]

mod boundary;
mod camera;
mod cutscenes;
mod effects;
mod files;
mod frame;
mod inspection;
mod level;
mod state;
mod terrain;
mod trees;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod zones;
