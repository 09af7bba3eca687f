//! A game camera that people can design.

#[cfg(feature = "bevy")]
pub mod bevy;
mod camera;
mod director;
mod problem;

pub use camera::*;
#[allow(unused_imports)]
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
#[doc(hidden)]
pub mod names;
