//! A game camera that people can design. It shows the player what is coming, and otherwise moves
//! as little as it can.
//!
//! A [`Tree`], written in JSON, decides where the camera looks, and a [`Zone`] says which tree runs
//! where. Give a [`Camera`] the time and a [`Subject`] on each frame, and it gives a [`View`].
//! A [`Director`] adds 3D views and cutscenes.
//!
//! ```
//! use leadroom::{Camera, Subject, Tree};
//!
//! let mut camera = Camera::new(Tree::builtin("calm")?);
//! let view = camera.update(1.0 / 60.0, &Subject::at([12.0, 7.0]));
//! assert!(view.world_to_screen([12.0, 7.0, 0.0], [1280.0, 720.0]).is_some());
//! # Ok::<(), leadroom::Error>(())
//! ```
//!
//! Times are in seconds and angles in degrees. Lengths are in tiles, with x right, y down and z into
//! the screen, unless you set other [`Units`].

// Parts of the camera are there only for the program.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "bevy")]
pub mod bevy;
mod camera;
mod director;
mod names;
mod problem;

pub use camera::*;
pub use director::*;
#[cfg(feature = "tiled")]
pub use map::TiledMap;
pub use problem::{Error, Problem, Severity};

// The `leadroom` program. These modules are public only so that its binary, tests and benchmarks
// can reach them: they are no part of the library's API, and change without notice.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod lab;
#[cfg(feature = "tiled")]
#[doc(hidden)]
pub mod map;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct TheManualsExamplesCompile;
