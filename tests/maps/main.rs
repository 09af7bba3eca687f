//! Reading maps, checking them, and the files that Tiled is given.
#![cfg(feature = "app")]

mod blind_jumps;
mod check;
mod crate_gaps;
mod drawing;
mod foreign;
mod formats;
mod fuzz;
mod ground;
mod guessing;
mod library;
mod limits;
mod modifiers;
mod other_games;
mod project;
mod saving;
mod suggest;
mod support;
mod tree_files;
mod watching;
mod worlds;
mod zones;
