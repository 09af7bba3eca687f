//! Target files, motion figures, comparing and tuning.

mod calm_trees;
mod courses;
mod figures;
mod library;
mod migrating;
mod stepped;
mod target_files;
