//! A smooth curve through given values that never overshoots them.

/// The curve's value at `x`, where `knot(i)` is `[x, value]` for each of `count` rising `x`.
///
/// It is a monotone cubic (Fritsch and Butland), and a straight line between two knots alone.
pub(super) fn through(count: usize, knot: impl Fn(usize) -> [f64; 2], x: f64) -> f64 {
    if count < 2 {
        return knot(0)[1];
    }
    let last = count - 1;
    let secant = |i: usize| {
        let ([x0, y0], [x1, y1]) = (knot(i), knot(i + 1));
        (y1 - y0) / (x1 - x0)
    };
    let slope = |i: usize| {
        let (before, after) = (secant(i.saturating_sub(1)), secant(i.min(last - 1)));
        if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
    };
    let i = (1..last).take_while(|&i| knot(i)[0] <= x).count();
    let ([x0, y0], [x1, y1]) = (knot(i), knot(i + 1));
    let t = ((x - x0) / (x1 - x0)).clamp(0.0, 1.0);
    let bend = (slope(i) * (1.0 - t) - slope(i + 1) * t) * t * (1.0 - t) * (x1 - x0);
    y0 + (y1 - y0) * crate::Easing::Smooth.at(t) + bend
}
