//! Target files, motion figures, reports and tuning.
#![cfg(feature = "app")]

mod calm;
mod courses;
mod figures;
mod target_files;
