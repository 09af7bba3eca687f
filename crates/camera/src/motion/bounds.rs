//! Keeping the view inside rectangles, without ever hitting one.

use serde::{Deserialize, Serialize};

use crate::Rect;
use crate::space::per_axis;

/// Tiles. A side that does not confine is this far away.
pub(crate) const OPEN_SIDE: f64 = 1e12;
/// Tiles/s² at which the camera brakes before a bound, at the latest.
const BRAKING: f64 = 60.0;
/// What that eases off to over the last tiles.
const TOUCHDOWN: f64 = 3.0;
/// Tiles/s² of the gentler braking with which it comes back from outside one.
const RETURNING: f64 = 15.0;
/// The share of half the view over which a growing view may be steered to the middle of its room.
const MOST_GIVEN_UP: f64 = 0.25;

/// The least and greatest centre of a view of `size` inside `bounds`. Too small a room centres it.
#[inline]
pub(crate) fn centers(bounds: Option<Rect>, size: [f64; 2], axis: usize) -> [f64; 2] {
    let extent = ViewExtent {
        half: size.map(|length| length / 2.0),
        growth: [0.0; 2],
        aspect: size[0] / size[1],
    };
    bounds.map_or([f64::NEG_INFINITY, f64::INFINITY], |rect| extent.centers(rect, axis))
}

/// Half the view's size, and how fast that grows in tiles/s.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ViewExtent {
    pub half: [f64; 2],
    pub growth: [f64; 2],
    pub aspect: f64,
}

impl ViewExtent {
    /// That of a view whose zoom is not changing.
    #[inline]
    pub fn steady(zoom: f64, aspect: f64) -> Self {
        Self { half: [zoom * aspect / 2.0, zoom / 2.0], growth: [0.0; 2], aspect }
    }

    #[inline]
    fn centers(&self, rect: Rect, axis: usize) -> [f64; 2] {
        let (low, high) = (rect.min[axis] + self.half[axis], rect.max[axis] - self.half[axis]);
        let (middle, play) = ((low + high) / 2.0, (high - low) / 2.0);
        // A view that grows to fill its room pushes the camera to the middle, where it would stop
        // dead. So the range of centres is narrowed early, and closes at no speed. It opens the same way.
        let (wanted, most) = (self.growth[axis].powi(2) / BRAKING, MOST_GIVEN_UP * self.half[axis]);
        let braking_room = if wanted > 0.0 { wanted * most / wanted.hypot(most) } else { 0.0 };
        if play <= 0.0 {
            [middle; 2]
        } else if play < braking_room {
            let left = play / braking_room;
            [-1.0, 1.0].map(|side| middle + side * play * left * (2.0 - left))
        } else {
            [low, high]
        }
    }
}

/// The rectangles that hold the view: the map, and within it perhaps a zone's box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub map: Option<Rect>,
    pub zone: Option<Rect>,
    /// The subject is in a passage that is too narrow for the view, so the zone's outline does not
    /// confine, and only its box does.
    pub loose: bool,
}

impl Bounds {
    pub fn is_open(&self) -> bool {
        self.map.is_none() && self.zone.is_none()
    }

    /// The zone's box, or else the map's.
    pub fn innermost(&self) -> Option<Rect> {
        self.zone.or(self.map)
    }

    /// The same, with the map's edge on each side that the zone leaves open.
    pub fn drawn(&self) -> Option<Rect> {
        let (zone, map) = (self.innermost()?, self.map.or(self.zone)?);
        let side = |own: f64, map: f64| {
            if own.abs() < OPEN_SIDE { own } else { map }
        };
        let [min, max] = [(zone.min, map.min), (zone.max, map.max)]
            .map(|(own, map)| per_axis(|axis| side(own[axis], map[axis])));
        Some(Rect { min, max })
    }

    /// The zoom at which a view of this shape fills them on one axis.
    pub fn widest_zoom(&self, aspect: f64) -> f64 {
        let zoom = |rect: Rect| (rect.size()[0] / aspect).min(rect.size()[1]);
        self.drawn().into_iter().chain(self.map).map(zoom).fold(f64::INFINITY, f64::min)
    }

    pub fn map_only(&self) -> Self {
        Self { zone: None, ..*self }
    }

    /// The least and greatest centre. Where the two rectangles disagree, the map wins.
    #[inline]
    pub fn centers(&self, extent: &ViewExtent, axis: usize) -> [f64; 2] {
        let inside = |rect: Option<Rect>| {
            rect.map_or([f64::NEG_INFINITY, f64::INFINITY], |rect| extent.centers(rect, axis))
        };
        let [low, high] = inside(self.map);
        inside(self.zone).map(|end| end.max(low).min(high))
    }

    #[inline]
    pub fn clamp(&self, center: f64, extent: &ViewExtent, axis: usize) -> f64 {
        let [low, high] = self.centers(extent, axis);
        center.max(low).min(high)
    }

    /// The end of a step from `path[0]` to `path[1]`, cut short so that the camera can still stop at
    /// the bounds, or drawn on so that it is getting back inside. `bounds` and `extents` are also
    /// given for the step's start and its end.
    pub fn brake(
        bounds: &[Self; 2],
        path: [f64; 2],
        extents: &[ViewExtent; 2],
        axis: usize,
        dt: f64,
    ) -> f64 {
        let [from, mut to] = path;
        let zone = bounds[1].zone.map(|_| *bounds);
        for bounds in zone.into_iter().chain(bounds[1].map.map(|_| bounds.map(|b| b.map_only()))) {
            let [before, after] = [0, 1].map(|end| bounds[end].centers(&extents[end], axis));
            to = to.max(after[0] + least_gap(from - before[0], dt));
            to = to.min(after[1] - least_gap(before[1] - from, dt));
            // Squeezed from both sides, a camera that was inside must stay so.
            if before[0] <= from {
                to = to.max(after[0]);
            }
        }
        to
    }
}

/// The least that the gap to a bound may be after `dt`. It is negative outside the bound.
pub(crate) fn least_gap(gap: f64, dt: f64) -> f64 {
    let braking =
        if gap > 0.0 { TOUCHDOWN + (BRAKING - TOUCHDOWN) * gap / (gap + 2.0) } else { RETURNING };
    (gap.abs().sqrt() - dt * (braking / 2.0).sqrt()).max(0.0).powi(2).copysign(gap)
}
