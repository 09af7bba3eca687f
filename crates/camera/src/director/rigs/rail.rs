//! The view that rides a rail at the point nearest to the subject.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{FOV, Limits, Moment, PITCH, SECONDS};
use crate::STEP;
use crate::director::pose::{Pose, wrapped};
use crate::director::spring::{Spring, stiffness};

/// The settings of the rail view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RailRide {
    /// The half-life in seconds with which it follows. More is heavier and trails further.
    pub smoothing: f64,
    /// Tiles from the subject beyond which a rail is passed over, unless it is asked for by name.
    /// Height counts double.
    pub range: f64,
    /// The vertical field of view in degrees.
    pub fov: f64,
}

impl Default for RailRide {
    fn default() -> Self {
        Self { smoothing: 0.12, range: 40.0, fov: 55.0 }
    }
}

impl RailRide {
    pub(super) fn check(&self, limits: &mut Limits) {
        limits.hold("rail.smoothing", self.smoothing, SECONDS);
        limits.hold("rail.range", self.range, 0.0..=1e12);
        limits.hold("rail.fov", self.fov, FOV);
    }
}

/// Tiles by which a distant part of the rail must be nearer before the camera goes there, so that
/// it does not dither where the rail doubles back.
const LOYALTY: f64 = 0.25;
/// Tiles along the rail that count as the same part of it.
const SAME_PART: f64 = 1.5;
/// Tiles per second, on top of the subject's speed, at which it makes for a distant part.
const CATCH_UP: f64 = 15.0;
/// Tiles of detour beyond which it leaves the rail and crosses straight over.
const LONGEST_DETOUR: f64 = 40.0;
const CROSSING_HALF_LIFE: f64 = 0.3;
/// Degrees per second. Only a rail that passes right over the subject asks for more.
const FASTEST_TURN: f64 = 300.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::director) struct RailRig {
    track: usize,
    goal: f64,
    along: Spring<f64>,
    /// How far it is off the rail, while it crosses to another.
    adrift: Spring<DVec3>,
    aim: Spring<DVec3>,
    pose: Pose,
    velocity: DVec3,
    /// Whether the rails or the subject have moved under it, so that its place on them is void.
    derailed: bool,
}

impl RailRig {
    pub fn nearest(now: &Moment) -> Self {
        let mut rig = Self { derailed: true, aim: Spring::at(now.head()), ..Self::default() };
        rig.pose = match rig.choose(now) {
            Some((track, along)) => {
                let eye = now.tracks[track].at(along);
                Pose::looking(eye, now.head() - eye, now.rigs.rail.fov)
            }
            None => now.side,
        };
        rig
    }

    pub fn derail(&mut self) {
        self.derailed = true;
    }

    pub fn warp(&mut self, delta: DVec3) {
        self.pose.eye += delta;
        self.aim.value += delta;
        self.derail();
    }

    pub fn step(&mut self, now: &Moment) -> Pose {
        let settings = &now.rigs.rail;
        let eye = self.ride(now).unwrap_or(self.pose.eye);
        self.velocity = (eye - self.pose.eye) / STEP;
        let aim = self.aim.step(now.head(), settings.smoothing / 2.0);
        let wanted = Pose::looking(eye, aim - eye, settings.fov);
        let turn = |angle: f64| wrapped(angle).clamp(-FASTEST_TURN * STEP, FASTEST_TURN * STEP);
        let yaw = wrapped(self.pose.yaw + turn(wanted.yaw - self.pose.yaw));
        let pitch = self.pose.pitch + turn(wanted.pitch - self.pose.pitch);
        self.pose = Pose { yaw, pitch: pitch.clamp(*PITCH.start(), *PITCH.end()), ..wanted };
        self.pose
    }

    /// The track and the distance along it at which the camera belongs.
    fn choose(&self, now: &Moment) -> Option<(usize, f64)> {
        let feet = now.tracks.iter().enumerate().flat_map(|(index, track)| {
            track.feet(now.position).map(move |foot| {
                let same = index == self.track && (foot.along - self.goal).abs() < SAME_PART;
                let loyal = same && !self.derailed;
                (foot.gap.length() - if loyal { LOYALTY } else { 0.0 }, (index, foot.along))
            })
        });
        feet.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    fn ride(&mut self, now: &Moment) -> Option<DVec3> {
        let (index, goal) = self.choose(now)?;
        let track = &now.tracks[index];
        let straight = track.at(goal) - self.pose.eye;
        let detour = (goal - self.along.value).abs() - straight.length();
        if self.derailed || index != self.track || detour > LONGEST_DETOUR {
            self.along = Spring::at(goal);
            self.adrift = Spring { value: -straight, speed: self.velocity };
        }
        (self.track, self.goal, self.derailed) = (index, goal, false);

        let half_life = now.rigs.rail.smoothing;
        let top_speed = CATCH_UP + now.velocity.length();
        let pull = top_speed * (2.0 / stiffness(half_life)).max(STEP);
        let lure = goal.clamp(self.along.value - pull, self.along.value + pull);
        let on_rail = track.at(self.along.step(lure, half_life));
        Some(on_rail + self.adrift.step(DVec3::ZERO, CROSSING_HALF_LIFE))
    }
}
