//! Target files, motion figures, reports and tuning.
#![cfg(feature = "app")]

mod courses;
mod figures;
mod target_files;
