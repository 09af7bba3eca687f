//! A program written against the first release, which uses every public item that it had.
//!
//! Never edit this folder to follow a change: if it stops compiling or passing, so do users' games.
//! A later release's new items get a module of their own.

#[cfg(feature = "bevy")]
mod bevy;
mod camera;
mod director;
#[cfg(feature = "tiled")]
mod tiled;
mod traits;
