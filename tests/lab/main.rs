//! Target files, motion figures, reports and tuning.
#![cfg(feature = "app")]

mod courses;
mod figures;
mod history;
mod target_files;
