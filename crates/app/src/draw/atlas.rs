//! Packs pictures onto a few large pages, so that a frame needs few draw calls.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::DVec2;
use image::{Rgba, RgbaImage, imageops};

const PAGE_WIDTH: u32 = 2048;
const PAGE_HEIGHT: u32 = 4096;
/// Pages grow by this many rows, so that adding small pictures seldom resizes a texture.
const GROWTH: u32 = 128;
/// The longest side of a texture that every graphics card takes. Larger pictures are shrunk.
const LONGEST_SIDE: u32 = 8192;

/// A rectangle of pixels on a page. The shader never reads outside it, so patches need no padding
/// and tiles show no seams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    pub(super) page: usize,
    pub(super) at: [u32; 2],
    /// Width and height in pixels.
    pub size: [u32; 2],
}

impl Patch {
    /// A white pixel, for plain shapes.
    pub const WHITE: Self = Self { page: 0, at: [0, 0], size: [1, 1] };

    /// The part given as x, y, width and height, cut short at the edges.
    pub fn part(self, [x, y, width, height]: [u32; 4]) -> Self {
        let [x, y] = [x.min(self.size[0] - 1), y.min(self.size[1] - 1)];
        let size = [width.clamp(1, self.size[0] - x), height.clamp(1, self.size[1] - y)];
        Self { page: self.page, at: [self.at[0] + x, self.at[1] + y], size }
    }

    /// Its size, for arithmetic.
    pub fn extent(self) -> DVec2 {
        self.size.map(f64::from).into()
    }
}

/// One texture, with alpha multiplied in.
pub(super) struct Page {
    pub size: [u32; 2],
    pub pixels: Vec<u8>,
    /// Differs between any two states of any pages.
    pub stamp: u64,
    shelves: Vec<Shelf>,
}

struct Shelf {
    top: u32,
    height: u32,
    used: u32,
}

impl Page {
    fn new(width: u32) -> Self {
        Self { size: [width, 0], pixels: Vec::new(), stamp: 0, shelves: Vec::new() }
    }

    fn reserve(&mut self, [width, height]: [u32; 2]) -> Option<[u32; 2]> {
        let room = self.size[0].checked_sub(width)?;
        let fitting = self.shelves.iter_mut().filter(|s| s.height >= height && s.used <= room);
        if let Some(shelf) = fitting.min_by_key(|shelf| shelf.height) {
            shelf.used += width;
            return Some([shelf.used - width, shelf.top]);
        }
        let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
        if top > 0 && top + height > PAGE_HEIGHT {
            return None;
        }
        self.shelves.push(Shelf { top, height, used: width });
        self.size[1] = (top + height).next_multiple_of(GROWTH);
        self.pixels.resize(self.offset([0, self.size[1]]), 0);
        Some([0, top])
    }

    fn paste(&mut self, [x, y]: [u32; 2], picture: &RgbaImage) {
        static STAMPS: AtomicU64 = AtomicU64::new(1);
        self.stamp = STAMPS.fetch_add(1, Ordering::Relaxed);
        for (row, y) in picture.chunks_exact(picture.width() as usize * 4).zip(y..) {
            let start = self.offset([x, y]);
            let pasted = &mut self.pixels[start..start + row.len()];
            pasted.copy_from_slice(row);
            for pixel in pasted.chunks_exact_mut(4) {
                if let [r, g, b, alpha @ 0..=254] = *pixel {
                    let dim = |value: u8| ((value as u32 * alpha as u32 + 127) / 255) as u8;
                    (pixel[0], pixel[1], pixel[2]) = (dim(r), dim(g), dim(b));
                }
            }
        }
    }

    fn offset(&self, [x, y]: [u32; 2]) -> usize {
        (y as usize * self.size[0] as usize + x as usize) * 4
    }
}

/// Every picture in use.
pub struct Atlas {
    pub(super) pages: Vec<Page>,
    /// Pages before this one take no more pictures.
    first_open: usize,
    page_width: u32,
}

impl Atlas {
    pub(super) fn new() -> Self {
        let mut atlas = Self { pages: Vec::new(), first_open: 0, page_width: PAGE_WIDTH };
        atlas.add(&RgbaImage::from_pixel(1, 1, Rgba([255; 4])));
        atlas
    }

    /// Adds a picture that is not empty. The patch is smaller than it only if it is huge.
    pub fn add(&mut self, picture: &RgbaImage) -> Patch {
        let size = [picture.width(), picture.height()];
        if size.iter().any(|side| *side > LONGEST_SIDE) {
            let [width, height] = size.map(|side| side.min(LONGEST_SIDE));
            return self.add(&imageops::thumbnail(picture, width, height));
        }
        let mut open = self.pages.iter_mut().enumerate().skip(self.first_open);
        match open.find_map(|(index, page)| Some((index, page.reserve(size)?))) {
            Some((page, at)) => {
                self.pages[page].paste(at, picture);
                Patch { page, at, size }
            }
            None => {
                self.pages.push(Page::new(size[0].max(self.page_width)));
                self.add(picture)
            }
        }
    }

    /// Sends later pictures to small pages of their own, which are cheap to upload again in play.
    pub fn seal(&mut self) {
        (self.first_open, self.page_width) = (self.pages.len(), PAGE_WIDTH / 4);
    }

    /// Drops the pictures that were added after [`seal`](Self::seal).
    pub fn drop_unsealed(&mut self) {
        self.pages.truncate(self.first_open);
    }

    /// The pixel of `patch` nearest to `at`, with alpha multiplied in.
    pub fn pixel(&self, patch: Patch, at: DVec2) -> [u8; 4] {
        let page = &self.pages[patch.page];
        let start =
            page.offset([0, 1].map(|i| patch.at[i] + (at[i] as u32).min(patch.size[i] - 1)));
        std::array::from_fn(|i| page.pixels[start + i])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_picture_overwrites_another() {
        let (mut atlas, mut random) = (Atlas::new(), fastrand::Rng::with_seed(3));
        let sizes = (0..60).map(|_| [random.u32(1..300), random.u32(1..90)]);
        let patches: Vec<Patch> = (0..)
            .zip(sizes.chain([[3000, 2], [2, 5000], [9, 9]]))
            .map(|(red, [w, h])| atlas.add(&RgbaImage::from_pixel(w, h, Rgba([red, 0, 0, 255]))))
            .collect();
        for (red, patch) in (0..).zip(patches) {
            for corner in [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE] {
                assert_eq!(atlas.pixel(patch, corner * patch.extent()), [red, 0, 0, 255]);
            }
        }
        assert_eq!(atlas.pixel(Patch::WHITE, DVec2::ZERO), [255; 4]);
    }

    #[test]
    fn a_picture_too_wide_for_a_texture_is_shrunk() {
        assert_eq!(Atlas::new().add(&RgbaImage::new(9000, 2)).size, [LONGEST_SIDE, 2]);
    }
}
