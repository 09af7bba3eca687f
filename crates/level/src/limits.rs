//! The most that a map may hold. `docs/limits.md` lists these, and a test keeps it in step.

/// Bytes in any one file.
pub const FILE_BYTES: u64 = 64 << 20;
/// Elements and attributes (in JSON, values) in a map with its tilesets and templates.
/// Tile data does not count.
pub const ITEMS: usize = 1_000_000;
/// Elements within elements, such as groups or class properties.
pub const NESTING: usize = 40;
/// Tilesets, templates and images that a map names.
pub const FILES: usize = 10_000;
/// Files that lead to one another: a map, its template, that one's tileset and so on.
pub const FILE_CHAIN: usize = 8;
/// Tiles along a side of a map, and from the origin to any tile or object.
pub const SIDE: u32 = 1_000_000;
/// Cells in a map, and in all of its tile layers together. Each unpacks to 4 bytes.
pub const CELLS: u64 = 64_000_000;
/// Maps in a world.
pub const MAPS: usize = 1_000;
/// Layers and groups in one map.
pub const LAYERS: usize = 1_000;
/// Tiles in all tilesets together.
pub const TILES: u64 = 250_000;
/// Objects, zones and the collision shapes of tiles.
pub const OBJECTS: usize = 50_000;
/// Custom properties on one thing.
pub const PROPERTIES: usize = 500;
/// Bytes of templates, each counted as often as it is used.
pub const TEMPLATE_BYTES: usize = 16 << 20;
/// Corners of all objects together, and of all ground that is not full cells.
pub const POINTS: usize = 2_000_000;
/// Pixels along a side of an image or a tile.
pub const IMAGE_SIDE: u32 = 16_384;
/// Pixels in all images together.
pub const IMAGE_PIXELS: u64 = 200_000_000;

/// The error for having more of `what` than `limit`.
pub(super) fn exceeded(what: &str, limit: impl std::fmt::Display) -> leadroom_camera::Problem {
    leadroom_camera::Problem::error(
        format!("{what} is over the limit of {limit}"),
        "check the file for damage, or split the map into smaller ones",
    )
}

/// The error [`exceeded`], if `count` is over `limit`.
pub(super) fn within<N: PartialOrd + std::fmt::Display>(
    count: N,
    limit: N,
    what: &str,
) -> Result<(), leadroom_camera::Problem> {
    if count > limit { Err(exceeded(what, limit)) } else { Ok(()) }
}
