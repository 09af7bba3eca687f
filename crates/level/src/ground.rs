//! What never moves and can be stood on.

use std::ops::ControlFlow;

use glam::DVec2;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::{CHUNK, Corners, Grid};
use leadroom_camera::{Rect, Shape};

/// A piece of ground that is not a full cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    /// At least two points, no two neighbours the same. A closed solid has at least three, and
    /// runs clockwise on screen (a positive signed area), so that its top edges run rightward.
    pub points: Vec<[f64; 2]>,
    /// A polygon, convex or not, rather than a polyline.
    pub closed: bool,
    /// Whether it only stops what comes down on it from above.
    pub one_way: bool,
}

impl Solid {
    /// Ground along `points`, in the order that [`Self::points`] promises; `None` if they are all one point.
    pub(crate) fn along(mut points: Vec<[f64; 2]>, closed: bool, one_way: bool) -> Option<Self> {
        points.dedup();
        if closed && points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        let origin = DVec2::from(*points.first()?);
        let arm = |point: &[f64; 2]| DVec2::from(*point) - origin;
        let slices = points.windows(2).map(|side| arm(&side[0]).perp_dot(arm(&side[1])));
        // A rectangle of no height is a line.
        let closed = closed && slices.clone().any(|area| area.abs() > 1e-9);
        if closed && slices.sum::<f64>() < 0.0 {
            points.reverse();
        }
        (points.len() > 1).then_some(Self { points, closed, one_way })
    }

    /// A tile's collision shape where the tile's picture is drawn.
    pub(crate) fn on_picture(&self, corners: Corners, one_way: bool) -> Option<Self> {
        let [origin, right, _, down] = corners.map(DVec2::from);
        let place =
            |&[u, v]: &[f64; 2]| (origin + u * (right - origin) + v * (down - origin)).into();
        Self::along(self.points.iter().map(place).collect(), self.closed, self.one_way || one_way)
    }

    /// The upright rectangle that it is, if it is one.
    pub(crate) fn as_rectangle(&self) -> Option<Rect> {
        let upright = |[a, b]: [[f64; 2]; 2]| a[0] == b[0] || a[1] == b[1];
        (self.closed && self.points.len() == 4 && self.edges().all(upright)).then(|| self.bounds())
    }

    /// The box round it.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.points.iter().copied()).unwrap_or(Rect::new([0.0; 2], [0.0; 2]))
    }

    /// Its sides, each from one point to the next.
    pub fn edges(&self) -> impl Iterator<Item = [[f64; 2]; 2]> + '_ {
        let count = self.points.len() - usize::from(!self.closed);
        (0..count).map(|i| [self.points[i], self.points[(i + 1) % self.points.len()]])
    }

    /// Whether any of it lies in `area`.
    pub fn overlaps(&self, area: Rect) -> bool {
        self.edges().any(|edge| crosses(edge, area))
            || (self.closed && Shape::Polygon(self.points.clone()).contains(area.center()))
    }
}

/// The ground of a level. Its pieces may touch and overlap.
#[derive(Clone, Debug, Default)]
pub struct Ground {
    /// The cells that are solid all through, from every side.
    pub cells: Grid<bool>,
    /// The rest: slopes, part tiles, objects, and all that is one-way.
    pub solids: Vec<Solid>,
    index: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
    /// A box that holds all full cells with a cell to spare on each side.
    pub(super) cell_area: Option<Rect>,
}

impl Ground {
    /// Ground made of full cells and other solids.
    pub fn new(cells: Grid<bool>, solids: Vec<Solid>) -> Self {
        let boxes = solids.iter().map(Solid::bounds).enumerate();
        let boxes = boxes.map(|(i, b)| GeomWithData::new(Rectangle::from_corners(b.min, b.max), i));
        let corners = cells.chunks().flat_map(|chunk| {
            [-1, CHUNK + 1].map(|side| chunk.map(|n| f64::from(n * CHUNK + side)))
        });
        let cell_area = Rect::around(corners);
        Self { cells, index: RTree::bulk_load(boxes.collect()), solids, cell_area }
    }

    /// As [`Self::solids_near`], but never allocating.
    pub(super) fn visit_solids_near(
        &self,
        area: Rect,
        mut visit: impl FnMut(&Solid) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let area = AABB::from_corners(area.min, area.max);
        self.index
            .locate_in_envelope_intersecting_int(area, |entry| visit(&self.solids[entry.data]))
    }

    /// The solids whose boxes touch `area`.
    pub fn solids_near(&self, area: Rect) -> impl Iterator<Item = &Solid> {
        let found =
            self.index.locate_in_envelope_intersecting(AABB::from_corners(area.min, area.max));
        found.map(|entry| &self.solids[entry.data])
    }

    /// Whether a body filling `area` would be in a wall. Touching one, or a one-way solid, is not.
    pub fn blocks(&self, area: Rect) -> bool {
        const SKIN: f64 = 1e-3;
        let area = Rect::new(area.min.map(|n| n + SKIN), area.max.map(|n| n - SKIN));
        let span = |i: usize| area.min[i].floor() as i32..=area.max[i].floor() as i32;
        span(0).any(|x| span(1).any(|y| self.cells.get([x, y])))
            || self.solids_near(area).any(|solid| !solid.one_way && solid.overlaps(area))
    }

    /// The y of the first ground, one-way or not, straight down from `from` and above `lowest`.
    pub fn floor_below(&self, from: [f64; 2], lowest: f64) -> Option<f64> {
        let [x, y] = from;
        let mut rows = y.ceil() as i32..lowest.ceil() as i32;
        let cell = rows.find(|&row| self.cells.get([x.floor() as i32, row])).map(f64::from);
        let lowest = cell.unwrap_or(lowest);
        let edges = self.solids_near(Rect::new(from, [x, lowest])).flat_map(Solid::edges);
        let heights = edges.filter(|[a, b]| (a[0] <= x) != (b[0] <= x));
        let heights = heights.map(|[a, b]| a[1] + (x - a[0]) / (b[0] - a[0]) * (b[1] - a[1]));
        heights.filter(|height| (y..=lowest).contains(height)).chain(cell).reduce(f64::min)
    }
}

/// Whether any part of a line lies in `area`.
fn crosses([a, b]: [[f64; 2]; 2], area: Rect) -> bool {
    let (along, half) = (DVec2::from(b) - DVec2::from(a), DVec2::from(area.size()) / 2.0);
    let apart = DVec2::from(a) + along / 2.0 - DVec2::from(area.center());
    apart.abs().cmple(half + along.abs() / 2.0).all()
        && along.perp_dot(apart).abs() <= half.dot(along.perp().abs())
}
