//! The shape of one tile of a grid.

/// Heights are kept in 120ths of a tile, which hold halves, thirds, quarters and eighths exactly.
const FULL: u16 = 120;
const HEIGHT_BITS: u16 = 7;
const HEIGHT_MASK: u16 = (1 << HEIGHT_BITS) - 1;
const ONE_WAY_BIT: u16 = 1 << 15;

/// The ground in one cell of a [`TileGrid`](super::TileGrid): all that lies under a straight top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile(pub(super) u16);

impl Tile {
    /// No ground.
    pub const EMPTY: Self = Self(0);
    /// A block that fills its cell.
    pub const SOLID: Self = Self(FULL << HEIGHT_BITS | FULL);
    /// A ledge at the top of its cell, which stops only what comes down on it.
    pub const ONE_WAY: Self = Self::SOLID.one_way();

    /// Ground that is `left` high at the cell's left side and `right` high at its right, each from
    /// 0 to 1. `slope(0.0, 1.0)` rises at 45°, and `slope(0.5, 0.5)` is half a block.
    pub fn slope(left: f64, right: f64) -> Self {
        let steps = |height: f64| (height.clamp(0.0, 1.0) * f64::from(FULL)).round() as u16;
        Self(steps(left) << HEIGHT_BITS | steps(right))
    }

    /// The same shape, stopping only what comes down on its top.
    #[must_use]
    pub const fn one_way(self) -> Self {
        if self.0 == 0 { self } else { Self(self.0 | ONE_WAY_BIT) }
    }

    pub(super) fn is_one_way(self) -> bool {
        self.0 & ONE_WAY_BIT != 0
    }

    /// How far the ground's top is below the cell's, at the left side and at the right.
    pub(super) fn depths(self) -> [f64; 2] {
        [self.0 >> HEIGHT_BITS, self.0]
            .map(|bits| f64::from(FULL - (bits & HEIGHT_MASK)) / f64::from(FULL))
    }
}
