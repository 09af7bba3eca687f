//! Places and directions: shapes, the view, and the game's units and axes.

pub(crate) mod angle;
pub(crate) mod gravity;
pub(crate) mod shape;
pub(crate) mod units;
pub(crate) mod view;

/// A value for x and one for y. Unlike `[0, 1].map`, it is always inlined.
#[inline(always)]
pub(crate) fn per_axis<T>(mut value: impl FnMut(usize) -> T) -> [T; 2] {
    [value(0), value(1)]
}
