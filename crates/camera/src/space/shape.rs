//! Areas in the plane of play.

use glam::DVec2;
use serde::{Deserialize, Serialize};

/// An upright rectangle in the plane of play, in world units.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The corner with the lowest x and y.
    pub min: [f64; 2],
    /// The corner with the highest x and y.
    pub max: [f64; 2],
}

impl Rect {
    /// The rectangle between two opposite corners, in either order.
    pub fn new(a: [f64; 2], b: [f64; 2]) -> Self {
        Self { min: [0, 1].map(|i| a[i].min(b[i])), max: [0, 1].map(|i| a[i].max(b[i])) }
    }

    /// The smallest rectangle that holds all of `points`, if there are any.
    pub fn around(points: impl IntoIterator<Item = [f64; 2]>) -> Option<Self> {
        points.into_iter().map(|point| Self::new(point, point)).reduce(Self::union)
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|i| self.min[i].min(other.min[i])),
            max: [0, 1].map(|i| self.max[i].max(other.max[i])),
        }
    }

    /// The middle.
    pub fn center(&self) -> [f64; 2] {
        [0, 1].map(|i| (self.min[i] + self.max[i]) / 2.0)
    }

    /// Width and height.
    pub fn size(&self) -> [f64; 2] {
        [0, 1].map(|i| self.max[i] - self.min[i])
    }

    /// Whether `point` is inside or on the edge.
    pub fn contains(&self, point: [f64; 2]) -> bool {
        (0..2).all(|i| self.min[i] <= point[i] && point[i] <= self.max[i])
    }
}

/// The area of a zone, in world units.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// An upright rectangle.
    Rect(Rect),
    /// The ellipse that fills a rectangle.
    Ellipse(Rect),
    /// A polygon, convex or not, with its corners in either order.
    Polygon(Vec<[f64; 2]>),
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl Shape {
    /// The smallest upright rectangle that holds the shape.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) | Self::Ellipse(rect) => *rect,
            Self::Polygon(corners) => {
                Rect::around(corners.iter().copied()).unwrap_or(Rect::new([0.0; 2], [0.0; 2]))
            }
        }
    }

    /// Whether `point` is inside.
    pub fn contains(&self, point: [f64; 2]) -> bool {
        match self {
            Self::Rect(rect) => rect.contains(point),
            Self::Ellipse(rect) => {
                let from_center = DVec2::from(point) - DVec2::from(rect.center());
                (2.0 * from_center / DVec2::from(rect.size())).length_squared() <= 1.0
            }
            Self::Polygon(corners) => polygon_contains(corners, point),
        }
    }

    /// The same kind of shape with each of its points moved, for a change of place, scale or axes.
    #[must_use]
    pub fn mapped(&self, point: impl Fn([f64; 2]) -> [f64; 2]) -> Self {
        let rect = |rect: &Rect| Rect::new(point(rect.min), point(rect.max));
        match self {
            Self::Rect(area) => Self::Rect(rect(area)),
            Self::Ellipse(area) => Self::Ellipse(rect(area)),
            Self::Polygon(corners) => Self::Polygon(corners.iter().copied().map(&point).collect()),
        }
    }

    /// The corners of the shape, or of a polygon close to it.
    pub fn outline(&self) -> Vec<[f64; 2]> {
        const ELLIPSE_CORNERS: u32 = 48;
        match self {
            Self::Rect(Rect { min, max }) => vec![*min, [max[0], min[1]], *max, [min[0], max[1]]],
            Self::Ellipse(rect) => (0..ELLIPSE_CORNERS)
                .map(|i| std::f64::consts::TAU * f64::from(i) / f64::from(ELLIPSE_CORNERS))
                .map(|angle| DVec2::from_angle(angle) * DVec2::from(rect.size()) / 2.0)
                .map(|arm| (DVec2::from(rect.center()) + arm).into())
                .collect(),
            Self::Polygon(corners) => corners.clone(),
        }
    }
}

/// The sides of a polygon, the closing one too.
pub(crate) fn edges(corners: &[[f64; 2]]) -> impl Iterator<Item = (DVec2, DVec2)> + Clone + '_ {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| (a.into(), b.into()))
}

pub(crate) fn nearest_on_segment(from: DVec2, to: DVec2, point: DVec2) -> DVec2 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared().max(1e-18)).clamp(0.0, 1.0)
}

/// How far `point` is from a polygon's outline: negative inside.
pub(crate) fn distance_to_outline(corners: &[[f64; 2]], point: [f64; 2]) -> f64 {
    let at = DVec2::from(point);
    let distances = edges(corners).map(|(a, b)| nearest_on_segment(a, b, at).distance(at));
    let distance = distances.fold(f64::INFINITY, f64::min);
    if polygon_contains(corners, point) { -distance } else { distance }
}

/// The share of the way from `from` by `step` that lies before the first side of a polygon.
pub(crate) fn share_before_outline(corners: &[[f64; 2]], from: [f64; 2], step: [f64; 2]) -> f64 {
    let (from, step) = (DVec2::from(from), DVec2::from(step));
    let crossings = edges(corners).filter_map(|(a, b)| {
        let across = step.perp_dot(b - a);
        let (share, along) =
            ((a - from).perp_dot(b - a) / across, (a - from).perp_dot(step) / across);
        (share >= 0.0 && (0.0..=1.0).contains(&along)).then_some(share)
    });
    crossings.fold(1.0, f64::min)
}

pub(crate) fn polygon_contains(corners: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let crosses = |(a, b): &(DVec2, DVec2)| {
        (a.y > y) != (b.y > y) && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(corners).filter(crosses).count() % 2 == 1
}
