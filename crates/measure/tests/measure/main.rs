//! Target files, motion figures, comparing and tuning.

mod calm;
mod courses;
mod figures;
mod library;
mod target_files;
