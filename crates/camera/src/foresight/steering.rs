//! Choosing the camera's acceleration from the foreseen path.

use super::path::{PLACES, SPACING};

/// The least and the greatest constant acceleration that keep `places` within `reach` of a camera
/// at `position` with `speed`. The path was foreseen `age` seconds ago.
pub(crate) fn allowed(
    places: &[f64; PLACES],
    age: f64,
    [position, speed]: [f64; 2],
    reach: f64,
    softening: f64,
) -> [f64; 2] {
    let mut limits = [f64::NEG_INFINITY, f64::INFINITY];
    for (index, place) in places.iter().enumerate().skip(1) {
        let time = index as f64 * SPACING - age;
        let (gap, gain) = (place - position - speed * time, 2.0 / (time + softening).powi(2));
        limits = [limits[0].max((gap - reach) * gain), limits[1].min((gap + reach) * gain)];
    }
    limits
}
