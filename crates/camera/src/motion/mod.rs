//! Move: one integrator moves the one pose toward what the trees wish, inside the limits.
//!
//! The limits are, from the weakest: a zone's box or outline, the subject, and the map's edge.

mod bounds;
mod confinement;
mod glide;
mod outline;
mod slide;
mod smoother;
mod subject_limit;

use serde::{Deserialize, Serialize};

pub(crate) use bounds::{Bounds, OPEN_SIDE, ViewExtent, centers};
pub(crate) use confinement::{Confinement, Confiner};
pub(crate) use glide::Glide;
pub(crate) use slide::{Departure, Slide};
pub(crate) use smoother::{Rates, Smoother, Smoothing};
pub(crate) use subject_limit::{Exit, MARGIN, SubjectLimit};

use crate::DEFAULT_ZOOM;
use crate::sense::subject_state::SubjectState;
use crate::values::kind::ZOOMS;
use crate::want::Wishes;

/// Tiles/s² that no spring or room exceeds, beyond taking up the subject's speed in a sixtieth of a second.
const WHIP: f64 = 500.0;

/// The camera's place and speed on x, y and zoom.
pub(crate) type Pose = [Smoother; 3];

#[inline]
pub(crate) fn center(pose: &Pose) -> [f64; 2] {
    [pose[0].position, pose[1].position]
}

#[inline]
pub(crate) fn extent(pose: &Pose, aspect: f64) -> ViewExtent {
    let growth = ViewExtent::steady(pose[2].velocity, aspect).half;
    ViewExtent { growth, ..ViewExtent::steady(pose[2].position, aspect) }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Motion {
    pub pose: Pose,
    pub slide: Option<Slide>,
    #[serde(skip)]
    rates: [Rates; 3],
}

impl Default for Motion {
    fn default() -> Self {
        Self::at([0.0, 0.0, DEFAULT_ZOOM])
    }
}

impl Motion {
    fn at(place: [f64; 3]) -> Self {
        Self { pose: place.map(Smoother::at), slide: None, rates: Default::default() }
    }

    /// At rest on the newest tree's goal, whatever the limits.
    pub fn at_goal(wishes: &Wishes) -> Self {
        let [x, y] = wishes.newest().state.goal;
        Self::at([x, y, wishes.zoom()])
    }

    /// The pose that the trees move. In a slide, that is where the view is going.
    #[inline]
    pub fn followed(&self) -> Pose {
        self.slide.as_ref().map_or(self.pose, |slide| slide.offset(self.pose, -1.0))
    }

    /// Obeys the limits at once, as it must when the screen changes shape.
    pub fn refit(&mut self, wishes: &mut Wishes, limit: &SubjectLimit) {
        let mut pose = self.followed();
        let extent = extent(&pose, wishes.aspect);
        wishes.fit(&extent);
        let confined = wishes.clamp(center(&pose), &extent);
        for axis in 0..2 {
            let (inside, is_free) = (confined[axis], wishes.newest().state.output.leave[axis]);
            let seen = if is_free { inside } else { limit.clamp(inside, &extent, axis) };
            pose[axis].position = wishes.on_map(seen, inside, &extent, axis);
        }
        self.pose = self.slide.as_ref().map_or(pose, |slide| slide.offset(pose, 1.0));
    }

    #[inline(always)]
    pub fn advance(&mut self, wishes: &mut Wishes, limit: &SubjectLimit, dt: f64) {
        let before = self.pose;
        if self.slide.is_some() {
            return self.advance_in_slide(wishes, limit, dt);
        }
        let goal = integrate(&mut self.pose, wishes, limit.subject, &mut self.rates, dt);
        limit.apply(&mut self.pose, &before, goal, wishes, dt);
    }

    #[inline(never)]
    fn advance_in_slide(&mut self, wishes: &mut Wishes, limit: &SubjectLimit, dt: f64) {
        let (before, mut followed) = (self.pose, self.followed());
        let Some(slide) = &mut self.slide else { return };
        let followed_before = followed;
        let goal = integrate(&mut followed, wishes, limit.subject, &mut self.rates, dt);
        if !slide.keeps_subject {
            limit.apply(&mut followed, &followed_before, goal, wishes, dt);
        }
        slide.advance(dt);
        let planned = slide.offset(followed, 1.0);
        self.pose = planned;
        if slide.keeps_subject {
            limit.apply(&mut self.pose, &before, followed.map(|axis| axis.position), wishes, dt);
        }
        let extent = ViewExtent::steady(self.pose[2].position, wishes.aspect);
        for (axis, smoother) in self.pose[..2].iter_mut().enumerate() {
            smoother.position = wishes.clamp_to_map(smoother.position, &extent, axis);
            slide.replan(axis, planned[axis], *smoother);
        }
    }

    /// Lets `dt` of a slide pass while the trees stand still.
    pub fn skip(&mut self, dt: f64) {
        let followed = self.followed();
        if let Some(slide) = &mut self.slide {
            slide.advance(dt);
            self.pose = slide.offset(followed, 1.0);
        }
    }

    /// Says whether a slide has just ended.
    #[inline]
    pub fn end_finished_slide(&mut self) -> bool {
        let is_over = self.slide.as_ref().is_some_and(Slide::is_over);
        if is_over {
            (self.pose, self.slide) = (self.followed(), None);
        }
        is_over
    }
}

/// Moves `pose` for `dt` seconds toward the mixed wishes, braking before the trees' bounds.
/// Gives the goal on x, y and zoom.
#[inline(always)]
fn integrate(
    pose: &mut Pose,
    wishes: &mut Wishes,
    subject: &SubjectState,
    rates: &mut [Rates; 3],
    dt: f64,
) -> [f64; 3] {
    let (before, zoom) = (*pose, wishes.zoom());
    pose[2].advance(zoom, &wishes.smoothing(2), &mut rates[2], dt);
    pose[2].position = pose[2].position.max(ZOOMS[0]);
    let Some([x, y]) = wishes.lone_goal(&before, dt) else {
        let [x, y] = integrate_confined(pose, &before, wishes, subject, rates, dt);
        return [x, y, zoom];
    };
    ease(pose, [x, y], wishes, subject, rates, dt);
    [x, y, zoom]
}

#[inline]
fn most_acceleration(subject: &SubjectState, camera: Smoother, axis: usize, dt: f64) -> f64 {
    let moved = (subject.position[axis] - subject.previous[axis]) / dt;
    let speed = subject.velocity[axis];
    WHIP + 60.0 * speed.abs().min(moved.abs()).min((speed - camera.velocity).abs())
}

/// Moves the centre toward `goal` by the mixed smoothing.
#[inline(always)]
fn ease(
    pose: &mut Pose,
    goal: [f64; 2],
    wishes: &Wishes,
    subject: &SubjectState,
    rates: &mut [Rates; 3],
    dt: f64,
) {
    for axis in 0..2 {
        let mut smoothing = wishes.smoothing(axis);
        // Only a stiff spring that is far from its goal can reach the limit. A blend is limited after
        // its bounds have braked it.
        let gap = (goal[axis] - pose[axis].position).abs();
        if smoothing.inertia > 0.0
            && gap > WHIP * smoothing.lag * smoothing.inertia
            && !wishes.is_blend()
        {
            let most = most_acceleration(subject, pose[axis], axis, dt);
            smoothing.per_acceleration = smoothing.per_acceleration.map(|own| own.max(1.0 / most));
        }
        pose[axis].advance(goal[axis], &smoothing, &mut rates[axis], dt);
    }
}

#[inline(never)]
fn integrate_confined(
    pose: &mut Pose,
    before: &Pose,
    wishes: &mut Wishes,
    subject: &SubjectState,
    rates: &mut [Rates; 3],
    dt: f64,
) -> [f64; 2] {
    let extents = [extent(before, wishes.aspect), extent(pose, wishes.aspect)];
    wishes.fit(&extents[1]);
    let goal = wishes.confined_goal(before, &extents[1], dt);
    ease(pose, goal, wishes, subject, rates, dt);
    let (from, free) = (center(before), center(pose));
    let mut braked = wishes.brake(from, free, &extents, dt);
    for axis in 0..2 {
        let (most, last) =
            (most_acceleration(subject, before[axis], axis, dt) * dt, before[axis].velocity);
        let mut velocity = (braked[axis] - from[axis]) / dt;
        // Rather than stop dead, a camera that is too fast overruns a room.
        let is_whip = (velocity - last).abs() > most && extents[1].growth[axis].abs() < 1.0;
        if is_whip && wishes.has_inertia(axis) {
            let gentle = from[axis] + velocity.clamp(last - most, last + most) * dt;
            braked[axis] = wishes.on_map(gentle, braked[axis], &extents[1], axis);
            velocity = (braked[axis] - from[axis]) / dt;
        }
        if braked[axis] == free[axis] {
            continue;
        }
        // A growing view pushes the camera off a bound, but must give it no momentum.
        let is_pushed = (braked[axis] - goal[axis]) * velocity > 0.0
            && velocity.abs() <= extents[1].growth[axis] + 1e-6;
        let velocity = if is_pushed { 0.0 } else { velocity };
        pose[axis] = Smoother { position: braked[axis], velocity };
    }
    goal
}
