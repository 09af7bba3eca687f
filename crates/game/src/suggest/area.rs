//! The boxes that modifiers are drawn as.

use leadroom_camera::Rect;

/// The least box of whole tiles round `area`, within the whole tiles of `map`.
pub fn in_whole_tiles(area: Rect, map: Rect) -> Rect {
    // Adding 0 turns −0 into 0.
    let min = [0, 1].map(|i| area.min[i].max(map.min[i]).floor() + 0.0);
    let max = [0, 1].map(|i| (area.max[i].min(map.max[i]).ceil() + 0.0).max(min[i] + 1.0));
    Rect { min, max }
}

/// The tiles between two boxes, on the axis on which they are farther apart. 0 if they touch.
pub fn gap(a: Rect, b: Rect) -> f64 {
    (0..2).map(|i| (a.min[i] - b.max[i]).max(b.min[i] - a.max[i])).fold(0.0, f64::max)
}
