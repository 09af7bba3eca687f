//! The demo's maps, embedded. This crate belongs to the leadroom program, and is no part of the
//! library's API.

/// Every file in this folder.
pub static FOLDER: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR");
