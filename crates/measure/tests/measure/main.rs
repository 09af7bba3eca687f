//! Target files, motion figures, comparing and tuning.

mod calm;
mod courses;
mod figures;
mod library;
mod migrating;
mod target_files;
