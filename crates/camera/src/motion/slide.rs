//! A change that takes exactly its time, such as from one room to the next.
//!
//! A blend of trees only moves the goal, and the camera arrives when its smoothing lets it. In a
//! slide the trees go on as if the camera were already at its new place, and the distance from there
//! fades out along a curve. A limit that pushes the camera ahead of the curve makes it start again.

use serde::{Deserialize, Serialize};

use super::{Motion, Pose, Smoother, center, extent};
use crate::Easing;
use crate::sense::subject_state::SubjectState;
use crate::time::clock::ROUNDING;
use crate::time::fade::{Blend, Fade};
use crate::values::kind::ZOOMS;
use crate::want::Wishes;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slide {
    /// On x, y and zoom, and then on the sway's x, y and roll.
    fades: [Fade; 6],
    /// Whether the subject must be seen on the way. They need not while the game is frozen, and
    /// cannot in a hand-over.
    pub keeps_subject: bool,
}

/// The view that a slide starts from.
#[derive(Clone, Copy)]
pub(crate) struct Departure {
    pub pose: Pose,
    pub sway: [f64; 3],
    /// How far the camera was from its goal, and the lag of the smoothing that made it so.
    pub trail: [f64; 2],
    pub lag: [f64; 2],
    pub blend: Blend,
    pub keeps_subject: bool,
}

impl Slide {
    /// `pose` with what is left of the slide added (`sign` 1) or taken away (−1).
    #[inline(never)]
    pub fn offset(&self, mut pose: Pose, sign: f64) -> Pose {
        for (smoother, fade) in pose.iter_mut().zip(&self.fades) {
            smoother.position += sign * fade.left(0.0);
            smoother.velocity += sign * fade.rate();
        }
        pose[2].position = pose[2].position.max(ZOOMS[0]);
        pose
    }

    pub fn sway(&self) -> [f64; 3] {
        [3, 4, 5].map(|channel| self.fades[channel].left(0.0))
    }

    pub fn advance(&mut self, dt: f64) {
        self.fades.iter_mut().for_each(|fade| fade.age += dt);
    }

    /// The zoom's fade is never planned again, so it holds the slide's own time.
    fn clock(&self) -> Fade {
        self.fades[2]
    }

    pub fn is_over(&self) -> bool {
        self.clock().remaining() <= ROUNDING
    }

    /// Goes on from `limited`, if a limit has put the camera further along than was `planned`. A smooth
    /// slide keeps the speed that it was given, and any other keeps its curve.
    pub fn replan(&mut self, axis: usize, planned: Smoother, limited: Smoother) {
        let (fade, pushed) = (self.fades[axis], limited.position - planned.position);
        let left = fade.left(0.0);
        if pushed * left >= 0.0 || self.is_over() {
            return;
        }
        let (kept, remaining) = ((1.0 + pushed / left).max(0.0), self.clock().remaining());
        self.fades[axis] = if fade.blend.easing == Easing::Smooth && kept > 0.0 {
            Fade::arriving(
                left * kept,
                fade.rate() + limited.velocity - planned.velocity,
                remaining,
                super::WHIP,
            )
        } else {
            Fade { gap: fade.gap * kept, speed: fade.speed * kept, ..fade }
        };
    }
}

impl Motion {
    pub fn departure(&self, wishes: &Wishes, blend: Blend) -> Departure {
        let followed = self.followed();
        let goal = wishes.goal(&extent(&followed, wishes.aspect));
        Departure {
            pose: self.pose,
            sway: self.sway(wishes),
            trail: [0, 1].map(|axis| followed[axis].position - goal[axis]),
            lag: [0, 1].map(|axis| wishes.smoothing(axis).lag),
            blend,
            keeps_subject: true,
        }
    }

    /// What the trees add to the output on x, y and roll.
    #[inline]
    pub fn sway(&self, wishes: &Wishes) -> [f64; 3] {
        let sway = wishes.sway();
        let Some(left) = self.slide.as_ref().map(Slide::sway) else { return sway };
        [0, 1, 2].map(|channel| sway[channel] + left[channel])
    }

    /// Where a lone tree, which has just run for the first time, would have had the camera `dt` ago.
    pub fn arrival(
        &self,
        wishes: &mut Wishes,
        departure: &Departure,
        subject: &SubjectState,
        dt: f64,
    ) -> Pose {
        let mut pose = self.followed();
        pose[2] = Smoother::at(wishes.zoom());
        let extent = extent(&pose, wishes.aspect);
        wishes.fit(&extent);
        let goal = wishes.newest().state.goal;
        let goal = wishes.clamp([0, 1].map(|i| goal[i] - subject.velocity[i] * dt), &extent);
        let inside = wishes.clamp(center(&pose), &extent);
        for axis in 0..2 {
            if (inside[axis] - pose[axis].position).abs() > 1e-6 {
                pose[axis] = Smoother::at(goal[axis]);
            } else if !wishes.newest().state.output.steered[axis] {
                // It trails its goal as before, or less if the new smoothing is quicker.
                let share = (wishes.smoothing(axis).lag / departure.lag[axis]).min(1.0);
                pose[axis].position = goal[axis] + departure.trail[axis] * share;
            }
        }
        let inside = wishes.clamp(center(&pose), &extent);
        (pose[0].position, pose[1].position) = (inside[0], inside[1]);
        pose
    }

    /// Starts a slide from `departure` to a pose that has this sway.
    pub fn begin_slide(&mut self, departure: &Departure, to: Pose, sway: [f64; 3]) {
        let interrupted = self.slide.as_ref().map(Slide::clock);
        let fades = std::array::from_fn(|channel| {
            let (gap, speed) = match (departure.pose.get(channel), to.get(channel)) {
                (Some(from), Some(to)) => {
                    (from.position - to.position, from.velocity - to.velocity)
                }
                _ => (departure.sway[channel - 3] - sway[channel - 3], 0.0),
            };
            Fade::new(gap, speed, departure.blend, interrupted)
        });
        self.pose = departure.pose;
        self.slide = Some(Slide { fades, keeps_subject: departure.keeps_subject });
    }

    /// Starts a slide into the lone tree of `wishes`, ready for a step of `dt`.
    #[inline(never)]
    pub fn slide_into(
        &mut self,
        wishes: &mut Wishes,
        departure: &Departure,
        subject: &SubjectState,
        dt: f64,
    ) {
        let mut to = self.arrival(wishes, departure, subject, dt);
        // A tree with no inertia takes its speed at once, and the slide must allow for that speed.
        let mut next = to;
        super::integrate(&mut next, wishes, subject, &mut self.rates, dt);
        for (to, next) in to.iter_mut().zip(next) {
            *to = Smoother { position: next.position - next.velocity * dt, ..next };
        }
        self.begin_slide(departure, to, wishes.sway());
    }
}
