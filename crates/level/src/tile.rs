//! Tiles, the pictures that they are cut from, and their places in cells.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Properties, Solid};
use leadroom_camera::Rect;

/// Red, green, blue and alpha.
pub type Color = [u8; 4];

/// A picture, not yet decoded.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// Its file.
    pub path: PathBuf,
    /// The file's content; `None` if it is missing, when a placeholder is drawn.
    pub bytes: Option<Arc<[u8]>>,
    /// Width and height in pixels, never 0.
    pub size: [u32; 2],
    /// The colour that stands for transparent.
    pub transparent: Option<[u8; 3]>,
}

impl Image {
    /// The name of the grid of values whose colours LDtk has put in this picture, if it is such.
    pub(crate) fn value_grid(&self) -> Option<&str> {
        self.path.file_name()?.to_str()?.strip_suffix(".intgrid.png")
    }
}

/// One tile of a tileset.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// An index into the level's images.
    pub image: usize,
    /// Its part of that image in pixels: x, y, width, height.
    pub source: [u32; 4],
    /// Its width and height when drawn on a tile layer.
    pub size: [f64; 2],
    /// How far its bottom left corner is from its cell's.
    pub offset: [f64; 2],
    /// Its animation, in which no frame is of zero length; empty for a still tile.
    pub frames: Vec<Frame>,
    /// Its collision shapes, in shares of its picture from the top left.
    pub shapes: Vec<Solid>,
    /// Its class, or empty.
    pub class: String,
    /// Its custom properties, over those of its tileset.
    pub properties: Properties,
}

/// One picture of an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// An index into the level's tiles.
    pub tile: usize,
    /// How long it shows.
    pub seconds: f64,
}

/// Where the top left, top right, bottom right and bottom left of a picture are drawn.
pub type Corners = [[f64; 2]; 4];

impl Tile {
    /// Seconds in one run of the animation; 0 for a still tile.
    pub fn duration(&self) -> f64 {
        self.frames.iter().map(|frame| frame.seconds).sum()
    }

    /// The tile to show at a time, with the animation looping; `None` for a still tile.
    pub fn frame_at(&self, seconds: f64) -> Option<usize> {
        let mut left = seconds.rem_euclid(self.duration());
        let showing = self.frames.iter().find(|frame| {
            left -= frame.seconds;
            left < 0.0
        });
        showing.or(self.frames.last()).map(|frame| frame.tile)
    }

    /// Where it is drawn in the cell `at`, flipped as `cell` says. The layer's offset is not in it.
    /// `cell_aspect` is the level's.
    pub fn corners(&self, at: [i32; 2], cell: Cell, cell_aspect: f64) -> Corners {
        let [w, h] = self.size;
        let [w, h] =
            if cell.has(Cell::DIAGONAL) { [h / cell_aspect, w * cell_aspect] } else { [w, h] };
        let left = f64::from(at[0]) + self.offset[0];
        let bottom = f64::from(at[1]) + 1.0 + self.offset[1];
        cell.flip(Rect { min: [left, bottom - h], max: [left + w, bottom] })
    }
}

/// What a tile layer holds in one cell: a tile and its flips. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell(pub(super) u32);

impl Cell {
    // The bits are those of Tiled's global tile ids.
    pub(super) const HORIZONTAL: u32 = 1 << 31;
    pub(super) const VERTICAL: u32 = 1 << 30;
    pub(super) const DIAGONAL: u32 = 1 << 29;
    pub(super) const FLAGS: u32 = 0xf << 28;

    /// An index into the level's tiles; `None` for an empty cell.
    pub fn tile(self) -> Option<usize> {
        ((self.0 & !Self::FLAGS) as usize).checked_sub(1)
    }

    /// The same flips, of another tile.
    pub(super) fn with_tile(self, tile: usize) -> Self {
        Self((self.0 & Self::FLAGS) | (tile as u32 + 1))
    }

    fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    /// The corners of a picture that fills `area`, after the cell's flips.
    pub(super) fn flip(self, area: Rect) -> Corners {
        [[false, false], [true, false], [true, true], [false, true]].map(|[right, low]| {
            let [right, low] = if self.has(Self::DIAGONAL) { [low, right] } else { [right, low] };
            let far = [right != self.has(Self::HORIZONTAL), low != self.has(Self::VERTICAL)];
            [0, 1].map(|i| if far[i] { area.max[i] } else { area.min[i] })
        })
    }
}
