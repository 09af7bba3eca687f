//! Keeping the view inside a polygon, convex or not.
//!
//! The view crosses a side exactly when its centre is inside that side swept by the view: a convex
//! hexagon. The centres that are allowed are those in the polygon and in none of the hexagons.

use glam::DVec2;

use super::bounds::least_gap;
use crate::space::shape::{edges, nearest_on_segment, polygon_contains};
use crate::values::assignment::SharedPoints;

/// Tiles by which a view may overlap a side, so that a corridor exactly as wide as it is open.
const TOLERANCE: f64 = 1e-6;

/// The ratio of one size of view that is traced to the next. Sizes between them are interpolated.
const SIZE_RATIO: f64 = 1.08;

/// Confines a view whose size may change on every step, without tracing a border for each size.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShapeConfiner {
    /// The borders for the sizes that were last used. Neighbouring sizes use different entries.
    borders: [Border; 4],
    /// The two borders that the view's size lies between, and the share of the way to the second.
    between: [usize; 2],
    share: f64,
}

impl ShapeConfiner {
    /// Makes room for the borders of an outline with this many corners.
    pub fn reserve(&mut self, corners: usize) {
        for Border { border, covered, .. } in &mut self.borders {
            border.reserve((8 * corners).saturating_sub(border.len()));
            covered.reserve((2 * corners).saturating_sub(covered.len()));
        }
    }

    /// Gets ready for a view of twice `half` inside `corners`. It is exact at `usual_zoom`.
    pub fn fit(&mut self, corners: &SharedPoints, half: [f64; 2], usual_zoom: f64, aspect: f64) {
        let levels = (2.0 * half[1] / usual_zoom).ln() / SIZE_RATIO.ln();
        let below =
            if (levels - levels.round()).abs() < 1e-9 { levels.round() } else { levels.floor() };
        let zooms = [below, below + 1.0].map(|level| usual_zoom * SIZE_RATIO.powf(level));
        self.share = (2.0 * half[1] - zooms[0]) / (zooms[1] - zooms[0]);
        self.share = if self.share < 1e-8 { 0.0 } else { self.share };
        self.between = [below, below + 1.0].map(|level| level.rem_euclid(4.0) as usize);
        for (end, &zoom) in zooms.iter().enumerate().take(if self.share == 0.0 { 1 } else { 2 }) {
            let half = [zoom * aspect / 2.0, zoom / 2.0];
            self.borders[self.between[end]].fit(corners, half);
        }
    }

    fn mixed(&self, of: impl Fn(&Border) -> [f64; 2]) -> [f64; 2] {
        let small = of(&self.borders[self.between[0]]);
        if self.share == 0.0 {
            return small;
        }
        DVec2::from(small).lerp(of(&self.borders[self.between[1]]).into(), self.share).into()
    }

    /// The allowed centre nearest to `point`.
    pub fn clamp(&self, point: [f64; 2]) -> [f64; 2] {
        self.mixed(|border| border.clamp(point))
    }

    /// Whether some allowed centre is within `reach` of `point` on both axes.
    pub fn is_within(&self, point: [f64; 2], reach: [f64; 2]) -> bool {
        let (border, at) = (&self.borders[self.between[0]], DVec2::from(point));
        let is_near = |&part: &(DVec2, DVec2)| overlap(part, reach.into(), (at, at)).is_some();
        border.border.iter().any(is_near) || border.clamp(point) == point
    }

    /// The end of a step from `from` to `to`, braking before the border and sliding along it.
    pub fn brake(&self, from: [f64; 2], to: [f64; 2], dt: f64) -> [f64; 2] {
        self.mixed(|border| border.brake(from, to, dt))
    }
}

/// The border of the allowed centres for one size of view.
#[derive(Clone, Debug, Default)]
struct Border {
    corners: SharedPoints,
    asked: [f64; 2],
    /// Half the size of the view that the border is for: less than was asked if that fits nowhere.
    half: DVec2,
    border: Vec<(DVec2, DVec2)>,
    covered: Vec<[f64; 2]>,
}

impl Border {
    /// Makes this the border for a view of twice `half` inside `corners`.
    fn fit(&mut self, corners: &SharedPoints, half: [f64; 2]) {
        if self.asked == half && self.corners == *corners {
            return;
        }
        (self.corners, self.asked) = (corners.clone(), half);
        let size = crate::Rect::around(corners.iter().copied()).map_or([0.0; 2], |r| r.size());
        let largest = DVec2::from(half).min(DVec2::from(size) / 2.0);
        if self.trace(corners, largest) {
            return;
        }
        // The largest view that fits somewhere is the best place for one that fits nowhere.
        let (mut fits, mut too_large) = (0.0, 1.0);
        for _ in 0..10 {
            let scale = (fits + too_large) / 2.0;
            *if self.trace(corners, largest * scale) { &mut fits } else { &mut too_large } = scale;
        }
        self.trace(corners, largest * fits);
    }

    fn clamp(&self, point: [f64; 2]) -> [f64; 2] {
        match self.nearest(point.into()) {
            Some((border, gap)) if gap < 0.0 => border.into(),
            _ => point,
        }
    }

    fn brake(&self, from: [f64; 2], to: [f64; 2], dt: f64) -> [f64; 2] {
        let Some((_, gap)) = self.nearest(from.into()) else { return to };
        let (least, mut to) = (least_gap(gap, dt), DVec2::from(to));
        // A camera that rides along the floor is nearest to that, and must still brake for a wall.
        for &wall in self.border.iter().filter(|_| gap > -TOLERANCE) {
            to = self.braked_before(wall, from.into(), to, dt);
        }
        // Twice, for the two walls of a corner.
        for _ in 0..2 {
            if let Some((border, gap)) = self.nearest(to).filter(|&(_, gap)| gap < least) {
                to = border + (to - border).normalize_or_zero() * gap.signum() * least;
            }
        }
        to.into()
    }

    /// The end of a step, cut short if it heads into this part of the border from the allowed side.
    fn braked_before(&self, (a, b): (DVec2, DVec2), from: DVec2, to: DVec2, dt: f64) -> DVec2 {
        let foot = nearest_on_segment(a, b, from);
        let (away, gap) = (from - foot).normalize_and_length();
        let missing = least_gap(gap, dt) - (to - foot).dot(away);
        let faces_it = gap > TOLERANCE && away.dot((b - a).normalize_or_zero()).abs() < 1e-3;
        let is_wall = || self.allows(foot.move_towards(a.midpoint(b), 0.01) + away * gap.min(0.01));
        if missing > 0.0 && faces_it && is_wall() { to + away * missing } else { to }
    }

    fn allows(&self, point: DVec2) -> bool {
        let crosses = |side| overlap(side, self.half - TOLERANCE, (point, point)).is_some();
        polygon_contains(&self.corners, point.into()) && !edges(&self.corners).any(crosses)
    }

    /// The nearest point of the border, and the distance to it: negative where `point` is not allowed.
    fn nearest(&self, point: DVec2) -> Option<(DVec2, f64)> {
        let nearest = (self.border.iter().map(|&(a, b)| nearest_on_segment(a, b, point)))
            .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))?;
        Some((nearest, nearest.distance(point) * if self.allows(point) { 1.0 } else { -1.0 }))
    }

    /// Finds the border for a view of twice `half`, and says whether there is one.
    fn trace(&mut self, corners: &[[f64; 2]], half: DVec2) -> bool {
        self.half = half;
        self.border.clear();
        let arms = [half, DVec2::new(-half.x, half.y), -half, DVec2::new(half.x, -half.y)];
        for (a, b) in edges(corners) {
            for (i, &arm) in arms.iter().enumerate() {
                self.add_uncovered(corners, (a + arm, b + arm));
                self.add_uncovered(corners, (a + arm, a + arms[(i + 1) % 4]));
            }
        }
        !self.border.is_empty()
    }

    /// Adds the parts of `line` that are inside the polygon and in no side's hexagon.
    fn add_uncovered(&mut self, corners: &[[f64; 2]], line: (DVec2, DVec2)) {
        self.covered.clear();
        let inner = self.half - TOLERANCE;
        for stretch in edges(corners).filter_map(|side| overlap(side, inner, line)) {
            if stretch == [0.0, 1.0] {
                return;
            }
            self.covered.push(stretch);
        }
        self.covered.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]));
        self.covered.push([1.0, 1.0]);
        let mut free_from = 0.0;
        for &[start, end] in &self.covered {
            let at = |share| line.0.lerp(line.1, share);
            if start > free_from && polygon_contains(corners, at((free_from + start) / 2.0).into())
            {
                self.border.push((at(free_from), at(start)));
            }
            free_from = end.max(free_from);
        }
    }
}

/// The stretch of `line`, as shares of it, from which a view of twice `half` crosses `side`.
fn overlap(side: (DVec2, DVec2), half: DVec2, line: (DVec2, DVec2)) -> Option<[f64; 2]> {
    let gap =
        (side.0.min(side.1) - line.0.max(line.1)).max(line.0.min(line.1) - side.0.max(side.1));
    if gap.x >= half.x || gap.y >= half.y {
        return None;
    }
    let (middle, along) = ((side.0 + side.1) / 2.0, (side.1 - side.0) / 2.0);
    let (mut start, mut end) = (0.0_f64, 1.0_f64);
    for normal in [DVec2::X, DVec2::Y, along.perp().normalize_or(DVec2::X)] {
        let reach = along.dot(normal).abs() + half.dot(normal.abs());
        let (at, rate) = ((line.0 - middle).dot(normal), (line.1 - line.0).dot(normal));
        if rate.abs() < 1e-12 {
            if at.abs() >= reach {
                return None;
            }
        } else {
            let (a, b) = ((-reach - at) / rate, (reach - at) / rate);
            (start, end) = (start.max(a.min(b)), end.min(a.max(b)));
        }
    }
    (start < end).then_some([start, end])
}
