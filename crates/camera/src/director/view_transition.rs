//! The transition camera, which carries the picture from one view to another.
//!
//! It mixes the two live poses as bearing, elevation and distance about the subject's head. So it
//! travels with the subject, keeps looking at them, goes round them and never through, and is
//! exactly each view at its end.

use glam::DVec3;

use super::pose::{Pose, direction, mix, pitch_of, yaw_of};
use super::rigs::RigInput;
use super::spring::Spring;
use crate::space::angle::{nearest_turn, wrapped};
use crate::{Easing, STEP};

/// Seconds in which it comes to a stop and sets off again the other way.
const REVERSAL_SECONDS: f64 = 0.3;
/// Degrees per second at which it follows a bearing that flips, as one does right overhead.
const FASTEST_BEARING: f64 = 360.0;
/// The share of the time by which the turn comes before the approach when entering first person,
/// and after the retreat when leaving it.
const STAGGER: f64 = 0.2;

/// One end of the transition, as seen from the subject's head. Its angles never wrap.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct End {
    pub pose: Pose,
    pub bearing: f64,
    pub elevation: f64,
    pub distance: f64,
    /// Whether it is in the head, which is entered from behind.
    pub inside: bool,
    /// Whether it looks well away from the subject, so that the turn to it is left until the end.
    pub averted: bool,
}

impl End {
    fn new(pose: Pose, head: DVec3, near_bearing: Option<f64>) -> Self {
        let bearing = bearing_of(&pose, head);
        let bearing = nearest_turn(bearing, near_bearing.unwrap_or(bearing));
        let sight = head - pose.eye;
        let inside = sight.length() < 1e-3;
        let averted = inside || pose.forward().dot(sight.normalize_or_zero()) < 0.7;
        let pose = Pose { yaw: nearest_turn(pose.yaw, bearing), ..pose };
        let mut end = Self { pose, bearing, elevation: 0.0, distance: 0.0, inside, averted };
        end.follow(pose, head);
        end
    }

    fn follow(&mut self, pose: Pose, head: DVec3) {
        let yaw = nearest_turn(pose.yaw, self.pose.yaw);
        if !self.averted || self.inside {
            self.bearing += yaw - self.pose.yaw;
        }
        let most = FASTEST_BEARING * STEP;
        self.bearing += wrapped(bearing_of(&pose, head) - self.bearing).clamp(-most, most);
        self.elevation = if self.inside { 0.0 } else { pitch_of(head - pose.eye) };
        self.distance = head.distance(pose.eye);
        self.pose = Pose { yaw, ..pose };
    }

    /// The offset from where `bearing` puts the eye to where it really is. It is zero unless the
    /// bearing is being limited to `FASTEST_BEARING`.
    fn slip(&self, head: DVec3) -> DVec3 {
        self.pose.eye - head + direction(self.bearing, self.elevation) * self.distance
    }
}

fn bearing_of(pose: &Pose, head: DVec3) -> f64 {
    let sight = head - pose.eye;
    if sight.x.hypot(sight.z) < 1e-6 { pose.yaw } else { yaw_of(sight) }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ViewTransition {
    pub ends: [End; 2],
    /// 0 at the first end and 1 at the second.
    pub share: f64,
    /// From −1, full speed toward the first end, to 1.
    pub heading: f64,
    pub seconds: f64,
    /// The distance from the head that is free of walls, while entering or leaving first person.
    pub room: Option<Spring<f64>>,
}

impl ViewTransition {
    /// A transition between two poses that sets off from the end numbered `start`.
    pub fn new(poses: [Pose; 2], start: usize, seconds: f64, now: &RigInput) -> Self {
        let first = End::new(poses[0], now.head(), None);
        let second = End::new(poses[1], now.head(), Some(first.bearing));
        let turn = (second.bearing - first.bearing).abs();
        let turn = turn.max((second.pose.yaw - first.pose.yaw).abs());
        let length = (turn / 75.0).max(poses[0].eye.distance(poses[1].eye) / 16.0);
        let seconds = seconds * length.sqrt().clamp(1.0, 2.5);
        let seconds = seconds / if first.inside == second.inside { 1.0 } else { 1.0 - STAGGER };
        let share = start as f64;
        Self { ends: [first, second], share, heading: 1.0 - 2.0 * share, seconds, room: None }
    }

    /// Moves on toward the end numbered `goal`.
    pub fn step(&mut self, poses: [Pose; 2], goal: usize, now: &RigInput) -> Pose {
        for (end, pose) in self.ends.iter_mut().zip(poses) {
            end.follow(pose, now.head());
        }
        let most = 2.0 * STEP / REVERSAL_SECONDS;
        self.heading += (2.0 * goal as f64 - 1.0 - self.heading).clamp(-most, most);
        self.share = (self.share + self.heading * STEP / self.seconds.max(STEP)).clamp(0.0, 1.0);
        match self.arrived() {
            Some(end) => poses[end],
            None if self.ends[0].inside != self.ends[1].inside => self.avoiding_walls(now),
            None => self.at(self.share, now.head()),
        }
    }

    /// The number of the end at which it stands.
    pub fn arrived(&self) -> Option<usize> {
        [0.0, 1.0].iter().position(|end| *end == self.share)
    }

    fn at(&self, share: f64, head: DVec3) -> Pose {
        let [a, b] = &self.ends;
        let done = Easing::Smooth.at(share);
        let early = Easing::Smooth.at(share / (1.0 - STAGGER));
        let late = Easing::Smooth.at((share - STAGGER) / (1.0 - STAGGER));
        let (turned, neared) = match (a.inside, b.inside) {
            (false, true) => (early, late),
            (true, false) => (late, early),
            _ => (done, done),
        };
        let bearing = mix(a.bearing, b.bearing, turned);
        let elevation = mix(a.elevation, b.elevation, turned);
        let eye = head - direction(bearing, elevation) * mix(a.distance, b.distance, neared);

        let mut pose = Pose {
            eye: eye + a.slip(head).lerp(b.slip(head), done),
            yaw: bearing,
            pitch: elevation,
            reach: mix(a.pose.reach, b.pose.reach, neared),
            ..a.pose.lerp(&b.pose, done)
        };
        for (end, nearness) in [(a, 1.0 - done), (b, done)] {
            let weight = if end.averted { nearness.powi(3) } else { nearness };
            pose.yaw += (end.pose.yaw - end.bearing) * weight;
            pose.pitch += (end.pose.pitch - end.elevation) * weight;
        }
        Pose { pitch: pose.pitch.clamp(-89.0, 89.0), ..pose }
    }

    /// The pose, drawn in early where a wall stands behind the subject.
    fn avoiding_walls(&mut self, now: &RigInput) -> Pose {
        const HALF_LIFE: f64 = 0.09;
        let head = now.head();
        let pose = self.at(self.share, head);
        let widest = self.ends[0].distance.max(self.ends[1].distance);
        let room_at = |ahead: f64| {
            let arm = self.at(self.share + ahead * self.heading, head).eye - head;
            let free = now.sight.free_share(head, arm);
            if free < 1.0 { free * arm.length() } else { widest }
        };
        let room = [0.0, 0.1, 0.2, 0.3, 0.4, 0.5].map(room_at).into_iter().fold(widest, f64::min);
        let room = self.room.get_or_insert(Spring::at(widest)).step(room, HALF_LIFE).max(0.0);
        let midway = Easing::Smooth.at(self.share.min(1.0 - self.share) / 0.3);
        Pose { eye: pose.eye.lerp(head + (pose.eye - head).clamp_length_max(room), midway), ..pose }
    }
}
