//! Angles in degrees, which wrap round.

/// The same angle, from −180 to 180.
#[inline]
pub(crate) fn wrapped(angle: f64) -> f64 {
    if angle.abs() <= 180.0 { angle } else { unwound(angle) }
}

// Inlined, this slow remainder would be worked out for every angle.
#[inline(never)]
fn unwound(angle: f64) -> f64 {
    (angle + 180.0).rem_euclid(360.0) - 180.0
}

/// The same angle, within half a turn of `other`.
pub(crate) fn nearest_turn(angle: f64, other: f64) -> f64 {
    other + wrapped(angle - other)
}
