//! A level's images, decoded into the atlas.

use std::path::Path;

use image::{Rgba, RgbaImage};

use crate::draw::{Atlas, Patch};
use leadroom_camera::Problem;
use leadroom_level::{Image, Level};

/// The patch of each of a level's images and tiles.
pub struct Pictures {
    /// `None` for an image that is missing or unreadable.
    pub images: Vec<Option<Patch>>,
    /// Of each image as it was decoded. Its patch is smaller if it is huge.
    sizes: Vec<[u32; 2]>,
    tiles: Vec<Patch>,
    pub placeholder: Patch,
}

impl Pictures {
    /// Also gives a warning for each image that is there but cannot be decoded.
    pub fn new(level: &Level, atlas: &mut Atlas) -> (Self, Vec<Problem>) {
        let placeholder = atlas.add(&placeholder());
        let mut warnings = Vec::new();
        let mut images = vec![None; level.images.len()];
        let mut sizes = vec![[1; 2]; level.images.len()];
        // Shelves fill best from the tallest down.
        let mut order: Vec<usize> = (0..images.len()).collect();
        order.sort_by_key(|index| std::cmp::Reverse(level.images[*index].size[1]));
        for index in order {
            match decode(&level.images[index]) {
                Some(Ok(picture)) => {
                    images[index] = Some(atlas.add(&picture));
                    sizes[index] = [picture.width(), picture.height()];
                }
                Some(Err(warning)) => warnings.push(warning),
                None => {}
            }
        }
        let mut pictures = Self { images, sizes, tiles: Vec::new(), placeholder };
        pictures.cut_tiles(level);
        (pictures, warnings)
    }

    /// Finds the tiles of a level that has the same images.
    pub fn cut_tiles(&mut self, level: &Level) {
        let tiles = level.tiles.iter().map(|tile| {
            let (patch, size) = (self.images[tile.image]?, self.sizes[tile.image]);
            let shrunk = |i: usize| {
                (u64::from(tile.source[i]) * u64::from(patch.size[i % 2]) / u64::from(size[i % 2]))
                    as u32
            };
            let inside = tile.source[0] < size[0] && tile.source[1] < size[1];
            inside.then(|| patch.part(std::array::from_fn(shrunk)))
        });
        self.tiles = tiles.map(|patch| patch.unwrap_or(self.placeholder)).collect();
    }

    /// What a tile shows at a time.
    pub fn tile(&self, level: &Level, tile: usize, seconds: f64) -> Patch {
        let still = level.tiles[tile].frames.is_empty();
        self.tiles[if still { tile } else { level.tiles[tile].frame_at(seconds).unwrap_or(tile) }]
    }
}

/// The picture in an image file, or why there is none.
pub fn decode_image(path: &Path, bytes: &[u8]) -> Result<RgbaImage, String> {
    // TGA has no signature to know it by.
    let format = image::guess_format(bytes).or_else(|_| image::ImageFormat::from_path(path));
    match format.and_then(|format| image::load_from_memory_with_format(bytes, format)) {
        Ok(picture) if picture.width() > 0 && picture.height() > 0 => Ok(picture.into_rgba8()),
        Ok(_) => Err("it is empty".to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

fn decode(image: &Image) -> Option<Result<RgbaImage, Problem>> {
    let mut picture = match decode_image(&image.path, image.bytes.as_ref()?) {
        Ok(picture) => picture,
        Err(cause) => {
            let cause = format!("the image cannot be read, so a placeholder is drawn: {cause}");
            let warning = Problem::warning(cause, "save it again as a PNG");
            return Some(Err(warning.in_file(image.path.display())));
        }
    };
    if let Some(clear) = image.transparent {
        picture.pixels_mut().filter(|pixel| pixel.0[..3] == clear).for_each(|pixel| pixel.0[3] = 0);
    }
    Some(Ok(picture))
}

/// A framed magenta check, which nobody takes for art.
fn placeholder() -> RgbaImage {
    RgbaImage::from_fn(16, 16, |x, y| match (x % 15 == 0 || y % 15 == 0, x / 8 == y / 8) {
        (true, _) => Rgba([70, 30, 80, 255]),
        (false, true) => Rgba([214, 92, 190, 255]),
        (false, false) => Rgba([128, 56, 132, 255]),
    })
}
