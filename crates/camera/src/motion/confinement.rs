//! What confines the view under one running tree: the map, and a zone's box or outline.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::outline::ShapeConfiner;
use super::{Bounds, Glide, ViewExtent};
use crate::Rect;
use crate::space::per_axis;
use crate::space::shape::{polygon_contains, share_before_outline};
use crate::values::assignment::SharedPoints;

/// Tiles beyond the edge of every allowed view at which a place counts as hidden.
const HIDDEN_BY: f64 = 0.5;
/// The share of half the view by which a goal may be away from a camera that is inside an outline.
const FURTHEST_GOAL: f64 = 0.95;
/// Tiles by which the goal may lie past a bound, so that the camera gets there and does not creep.
const OVERREACH: f64 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Confinement {
    /// As the game and the zones last gave them.
    pub bounds: Bounds,
    /// Set while the game keeps moving the bounds.
    pub glide: Option<Glide>,
}

impl Confinement {
    /// The bounds as they are in this step.
    #[inline]
    pub fn now(&self) -> &Bounds {
        self.glide.as_ref().map_or(&self.bounds, |glide| &glide.bounds)
    }

    /// How far the zone's box is from where it is going, if there is one.
    fn shift(&self) -> Option<DVec2> {
        let (now, goal) = self.now().zone.zip(self.bounds.zone)?;
        Some(DVec2::from(now.min) - DVec2::from(goal.min))
    }

    pub fn carry_zone(&mut self, by: [f64; 2]) {
        let moved = |corner: [f64; 2]| per_axis(|axis| corner[axis] + by[axis]);
        self.bounds.zone = self.bounds.zone.map(|room| Rect::new(moved(room.min), moved(room.max)));
        self.glide = None;
    }
}

/// Applies a [`Confinement`]. Call [`fit`](Self::fit) first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Confiner {
    shape: ShapeConfiner,
    /// How far the confining outline is from where it is going. `None` if there is no such outline.
    shift: Option<DVec2>,
}

impl Confiner {
    pub fn reserve(&mut self, corners: usize) {
        self.shape.reserve(corners);
    }

    /// Gets ready for a view of this size. `outline` is one that confines, with its zone's usual zoom.
    #[inline]
    pub fn fit(
        &mut self,
        limits: &Confinement,
        outline: Option<(&SharedPoints, f64)>,
        extent: &ViewExtent,
    ) {
        self.shift = outline.and_then(|_| limits.shift());
        if let Some((corners, zoom)) = outline.filter(|_| self.shift.is_some()) {
            self.shape.fit(corners, extent.half, zoom, extent.aspect);
        }
    }

    /// The shift of an outline that no narrow passage has loosened.
    #[inline]
    fn firm_shift(&self, limits: &Confinement) -> Option<DVec2> {
        self.shift.filter(|_| !limits.bounds.loose)
    }

    /// The nearest allowed centre.
    #[inline]
    pub fn clamp(&self, limits: &Confinement, center: [f64; 2], extent: &ViewExtent) -> [f64; 2] {
        if limits.bounds.is_open() {
            return center;
        }
        let (center, bounds) = match self.firm_shift(limits) {
            Some(shift) => {
                (moved(self.shape.clamp(moved(center, -shift)), shift), limits.now().map_only())
            }
            None => (center, *limits.now()),
        };
        per_axis(|axis| bounds.clamp(center[axis], extent, axis))
    }

    /// A goal for a camera at `camera`. Confining it keeps the camera from sticking to a bound.
    /// `urged` is the part of a steered goal that asks for acceleration, which only braking holds back.
    #[inline]
    pub fn confine_goal(
        &self,
        limits: &Confinement,
        [mut goal, camera]: [[f64; 2]; 2],
        urged: Option<[f64; 2]>,
        extent: &ViewExtent,
    ) -> [f64; 2] {
        let mut overreach = urged.unwrap_or_default().map(|tiles| OVERREACH + tiles.abs());
        if self.firm_shift(limits).is_some() {
            // A lead that reaches through a wall must not draw the view to the cave beyond.
            let reach = extent.half.map(|half| FURTHEST_GOAL * half);
            goal = per_axis(|i| goal[i].clamp(camera[i] - reach[i], camera[i] + reach[i]));
            // From outside a corner, steady steering would drift further out along the other side.
            let outside =
                || DVec2::from(self.clamp(limits, camera, extent)).distance(camera.into());
            if urged.is_some() && outside() > 0.1 {
                overreach = [0.0; 2];
            }
        }
        let confined = self.clamp(limits, goal, extent);
        per_axis(|i| confined[i] + (goal[i] - confined[i]).clamp(-overreach[i], overreach[i]))
    }

    /// The end of a step along `path`, braked for the bounds.
    #[inline]
    pub fn brake(
        &self,
        limits: &Confinement,
        [from, to]: [[f64; 2]; 2],
        extents: &[ViewExtent; 2],
        dt: f64,
    ) -> [f64; 2] {
        if limits.bounds.is_open() {
            return to;
        }
        let before = limits.glide.as_ref().map_or(limits.bounds, |glide| glide.before);
        let (to, bounds) = match self.firm_shift(limits) {
            Some(shift) => {
                let braked = self.shape.brake(moved(from, -shift), moved(to, -shift), dt);
                (moved(braked, shift), [before.map_only(), limits.now().map_only()])
            }
            None => (to, [before, *limits.now()]),
        };
        per_axis(|axis| Bounds::brake(&bounds, [from[axis], to[axis]], extents, axis, dt))
    }

    /// Whether the view cannot follow a subject at `place` by `ahead` without leaving `outline`. If
    /// the camera is already on such a way, give its place.
    pub fn is_blocked(
        &self,
        outline: &[[f64; 2]],
        [place, ahead]: [[f64; 2]; 2],
        camera: Option<[f64; 2]>,
        half: [f64; 2],
    ) -> bool {
        let Some(shift) = self.shift else { return false };
        let place = moved(place, -shift);
        if !polygon_contains(outline, place) {
            return false;
        }
        let open = share_before_outline(outline, place, ahead);
        let mut last = camera.map_or(place, |camera| moved(camera, -shift));
        let mut last_center = self.shape.clamp(last);
        let shares: &[f64] = if ahead == [0.0; 2] { &[0.0] } else { &[0.0, 0.5, 0.99] };
        shares.iter().any(|share| {
            let point = moved(place, DVec2::from(ahead) * *share * open);
            let center = self.shape.clamp(point);
            // The nearest view jumps by its own size when it goes over to another cave.
            let has_jumped = (0..2).any(|i| {
                let walked = (point[i] - last[i]).abs();
                (center[i] - last_center[i]).abs() > (walked + 1.0).max(1.9 * half[i])
            });
            (last, last_center) = (point, center);
            has_jumped || !self.shape.is_within(point, half.map(|tiles| tiles + HIDDEN_BY))
        })
    }
}

fn moved(point: [f64; 2], by: DVec2) -> [f64; 2] {
    (DVec2::from(point) + by).into()
}
