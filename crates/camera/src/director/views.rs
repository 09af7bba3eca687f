//! The view manager: which view is wanted, and the way there through its neighbours.

use glam::DVec3;

use super::ViewKind;
use super::pose::Pose;
use super::rigs::{FirstRig, OrbitRig, RailRig, RigInput, Track};
use super::spring::Spring;
use super::view_transition::ViewTransition;

/// How much faster each transition runs for each further view that the change passes through.
const SPEED_UP_PER_VIEW: f64 = 0.2;
const WIDENING_HALF_LIFE: f64 = 0.3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Views {
    pub goal: ViewKind,
    /// The view that it is in, or that it last left.
    pub at: ViewKind,
    /// The neighbouring view that it is moving to, and the transition there.
    pub leg: Option<(ViewKind, ViewTransition)>,
    /// How many views it has passed through on this journey.
    pub passed: usize,
    pub rail: RailRig,
    pub orbit: OrbitRig,
    pub first: FirstRig,
    /// Degrees added to the field of view for speed.
    pub widening: Spring<f64>,
}

impl Views {
    pub fn in_transition(&self) -> bool {
        self.leg.is_some() || self.at != self.goal
    }

    /// The yaw of the first-person view, while it is the view.
    pub fn facing(&self) -> Option<f64> {
        (self.at == ViewKind::First && !self.in_transition()).then_some(self.first.yaw)
    }

    /// Arrives at once, with the view at rest.
    pub fn cut(&mut self, now: &RigInput) {
        self.drop_missing_rail(now);
        let yaw = now.facing.filter(|_| now.rigs.orbit.starts_behind).unwrap_or(0.0);
        *self = Self { goal: self.goal, at: self.goal, ..Self::default() };
        match self.at {
            ViewKind::Rail => self.rail = RailRig::nearest(now),
            ViewKind::Orbit => self.orbit = OrbitRig::facing(yaw, now),
            _ => self.first = FirstRig::facing(now.facing.unwrap_or(0.0)),
        }
    }

    /// Arrives at once, behind the subject. For use while a cutscene hides the jump.
    pub fn rest_behind(&mut self, now: &RigInput) {
        let yaw = now.facing.unwrap_or(self.orbit.yaw);
        self.cut(now);
        if self.at == ViewKind::Orbit {
            self.orbit = OrbitRig::facing(yaw, now);
        }
    }

    pub fn warp(&mut self, delta: DVec3) {
        self.orbit.pivot.value += delta;
        self.rail.warp(delta);
    }

    pub fn step(&mut self, now: &RigInput) -> Pose {
        self.drop_missing_rail(now);
        self.widen(now);
        let mut pose = self.pose_of(self.at, now);
        if now.reduced_motion || now.rigs.transition == 0.0 {
            while self.at != self.goal {
                let next = self.set_up_next(&pose, now);
                (self.at, pose) = (next, self.pose_of(next, &now.without_controls()));
            }
            self.leg = None;
        }
        if self.leg.is_none() && self.at != self.goal {
            let next = self.set_up_next(&pose, now);
            let poses = [pose, self.pose_of(next, &now.without_controls())];
            let further = self.passed + self.route(now).count() - 1;
            let seconds = now.rigs.transition / (1.0 + SPEED_UP_PER_VIEW * further.min(2) as f64);
            self.leg = Some((next, ViewTransition::new(poses, 0, seconds, now)));
        }
        let Some((next, mut transition)) = self.leg.take() else {
            self.passed = 0;
            return pose;
        };
        let onward = self.goal.rank().cmp(&self.at.rank()) == next.rank().cmp(&self.at.rank());
        let pose = transition.step([pose, self.pose_of(next, now)], usize::from(onward), now);
        match transition.arrived() {
            Some(end) => (self.at, self.passed) = ([self.at, next][end], self.passed + 1),
            None => self.leg = Some((next, transition)),
        }
        pose
    }

    fn drop_missing_rail(&mut self, now: &RigInput) {
        if self.goal == ViewKind::Rail && now.tracks.is_empty() {
            self.goal = ViewKind::Side;
        }
    }

    fn widen(&mut self, now: &RigInput) {
        let speed = now.velocity.x.hypot(now.velocity.z);
        let share = if now.reduced_motion { 0.0 } else { (speed / now.rigs.full_speed).min(1.0) };
        self.widening.step(now.rigs.speed_fov * share * share, WIDENING_HALF_LIFE);
    }

    fn pose_of(&mut self, kind: ViewKind, now: &RigInput) -> Pose {
        let pose = match kind {
            ViewKind::Side | ViewKind::Fly => return now.side,
            ViewKind::Rail => self.rail.step(now),
            ViewKind::Orbit => self.orbit.step(now),
            ViewKind::First => self.first.step(now),
        };
        Pose { fov: (pose.fov + self.widening.value).min(175.0), ..pose }
    }

    /// The views still to be entered, the goal included, from far to near.
    fn route(&self, now: &RigInput) -> impl Iterator<Item = ViewKind> + use<> {
        let (at, goal) = (self.at, self.goal);
        let span = at.rank().min(goal.rank())..=at.rank().max(goal.rank());
        let near = |track: &Track| track.comes_within(now.rigs.rail.range, now.position);
        let rail = goal == ViewKind::Rail || now.tracks.iter().any(near);
        ViewKind::ORDER.into_iter().filter(move |&kind| {
            kind != at && span.contains(&kind.rank()) && (rail || kind != ViewKind::Rail)
        })
    }

    /// Puts the next view on the way where it should be on coming from `pose`.
    fn set_up_next(&mut self, pose: &Pose, now: &RigInput) -> ViewKind {
        let nearest = self.route(now).min_by_key(|kind| kind.rank().abs_diff(self.at.rank()));
        let next = nearest.unwrap_or(self.goal);
        match (self.at, next) {
            (_, ViewKind::Side | ViewKind::Fly) => {}
            (_, ViewKind::Rail) => self.rail = RailRig::nearest(now),
            (ViewKind::Rail, ViewKind::Orbit) => self.orbit = OrbitRig::toward(pose.eye, now),
            (_, ViewKind::Orbit) => self.orbit = OrbitRig::facing(pose.yaw, now),
            (_, ViewKind::First) => self.first = FirstRig::facing(now.facing.unwrap_or(pose.yaw)),
        }
        next
    }
}
