//! Fitting the starter map to the tiles of the maps that a folder holds already.

use std::io::Cursor;
use std::path::Path;

use image::imageops::FilterType;
use image::{ImageFormat, ImageResult};
use leadroom_level::{Files, Kind, Options};

/// The side of the starter's own tiles, in pixels.
pub const STARTER: u32 = 16;
/// Reading more maps would take long, and tell no more.
const MOST_MAPS: usize = 12;
/// A starter with larger tiles would need a huge picture.
const LARGEST: u32 = 1024;

/// The commonest size of tile among the maps in a folder and in the folders right inside it.
pub fn of_maps_in(folder: &Path) -> Option<[u32; 2]> {
    let files = Files::plain_disk();
    let mut inner: Vec<_> = std::fs::read_dir(folder).ok()?.flatten().map(|e| e.path()).collect();
    inner.sort();
    let folders =
        std::iter::once(folder).chain(inner.iter().map(|path| &**path).filter(|p| p.is_dir()));
    let sizes: Vec<[u32; 2]> = folders
        .flat_map(|folder| ["tmx", "tmj", "json"].map(|kind| files.list(folder, kind)).concat())
        .filter(|path| matches!(leadroom_level::kind_of(&files, path), Ok(Kind::Map)))
        .take(MOST_MAPS)
        .filter_map(|path| leadroom_level::examine(&files, &path, &Options::default()).level)
        .map(|level| level.tile_size)
        .filter(|size| size.iter().all(|&side| side <= LARGEST))
        .collect();
    sizes
        .iter()
        .rev()
        .max_by_key(|size| sizes.iter().filter(|other| other == size).count())
        .copied()
}

/// The starter's map or tileset, for tiles of this size. It has one element on each line.
pub fn scaled_xml(text: &str, size: [u32; 2]) -> String {
    let scaled = |number: &str, axis: usize| {
        let pixels: f64 = number.parse().unwrap_or_default();
        (pixels * f64::from(size[axis]) / f64::from(STARTER)).to_string()
    };
    let line = |line: &str| {
        let is_in_pixels =
            ["<object ", "<image "].iter().any(|tag| line.trim_start().starts_with(tag));
        let mut parts: Vec<String> = line.split('"').map(String::from).collect();
        for index in (1..parts.len()).step_by(2) {
            let value = &parts[index];
            parts[index] = match parts[index - 1].rsplit(' ').next().unwrap_or_default() {
                "tilewidth=" => scaled(value, 0),
                "tileheight=" => scaled(value, 1),
                "x=" | "width=" if is_in_pixels => scaled(value, 0),
                "y=" | "height=" if is_in_pixels => scaled(value, 1),
                "points=" => {
                    let points = value.split(' ').filter_map(|point| point.split_once(','));
                    let points = points.map(|(x, y)| format!("{},{}", scaled(x, 0), scaled(y, 1)));
                    points.collect::<Vec<_>>().join(" ")
                }
                _ => continue,
            };
        }
        parts.join("\"")
    };
    text.split_inclusive('\n').map(line).collect()
}

/// The starter's picture of tiles, for tiles of this size.
pub fn scaled_png(png: &[u8], [width, height]: [u32; 2]) -> ImageResult<Vec<u8>> {
    let picture = image::load_from_memory(png)?;
    let (width, height) = (picture.width() / STARTER * width, picture.height() / STARTER * height);
    let mut scaled = Cursor::new(Vec::new());
    picture
        .resize_exact(width, height, FilterType::Nearest)
        .write_to(&mut scaled, ImageFormat::Png)?;
    Ok(scaled.into_inner())
}
