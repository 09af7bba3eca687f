//! Small sums on boxes and numbers.

use glam::DVec2;

pub(super) use leadroom_level::cast::Area;

/// `value`, moved at most `by` toward `goal`.
pub(super) fn approach(value: f64, goal: f64, by: f64) -> f64 {
    goal.clamp(value - by, value + by)
}

/// The column and row that hold a point.
pub(super) fn cell_of(point: DVec2) -> [i32; 2] {
    point.floor().to_array().map(|n| n as i32)
}

/// −1, 0 or 1.
pub(super) fn sign(number: f64) -> f64 {
    if number == 0.0 { 0.0 } else { number.signum() }
}
