//! The units of a CSV file.

use leadroom_camera::Problem;

/// In tiles.
pub(super) const FARTHEST: f64 = 1e9;

/// How a file's lengths become tiles with y down. The default is a file that is in those already.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FileUnits {
    /// Tiles in one of the file's units.
    pub scale: f64,
    /// Whether the file's y points up.
    pub y_up: bool,
}

impl Default for FileUnits {
    fn default() -> Self {
        Self::new(1.0, false)
    }
}

impl FileUnits {
    /// For 16-pixel tiles, `scale` is 1/16.
    pub fn new(scale: f64, y_up: bool) -> Self {
        Self { scale, y_up }
    }

    pub(super) fn tiles(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x * self.scale, if self.y_up { -y } else { y } * self.scale]
    }

    pub(super) fn place(self, point: [f64; 2]) -> Result<[f64; 2], Problem> {
        let place = self.tiles(point);
        if place.iter().any(|along| along.abs() > FARTHEST) {
            let cause = "the position is over a billion tiles from the origin";
            return Err(Problem::error(cause, "correct the row, or --scale"));
        }
        Ok(place)
    }
}
