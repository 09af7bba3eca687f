//! Target files, motion figures, comparing and tuning.

mod calm_trees;
mod courses;
mod figures;
mod library;
mod migrating;
mod resting;
mod stepped;
mod target_files;
