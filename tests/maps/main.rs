//! Reading maps, checking them, and the files that Tiled is given.
#![cfg(feature = "app")]

mod blind_jumps;
mod check;
mod crate_gaps;
mod drawing;
mod formats;
mod fuzz;
mod ground;
mod guessing;
mod library;
mod limits;
mod project;
mod support;
mod watching;
mod zones;
