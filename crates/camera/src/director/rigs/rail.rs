//! The view that rides a rail at the point nearest to the subject.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{FOV, Limits, PITCH, RigInput, SECONDS};
use crate::STEP;
use crate::director::pose::Pose;
use crate::director::spring::{Spring, stiffness};
use crate::space::angle::wrapped;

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
const HYSTERESIS: f64 = 0.25;
/// Tiles along the rail that count as the same part of it.
const SAME_PART: f64 = 1.5;
/// Tiles per second, on top of the subject's speed, at which it makes for a distant part.
const CATCH_UP: f64 = 15.0;
/// Tiles of detour beyond which it leaves the rail and crosses straight over.
const LONGEST_DETOUR: f64 = 40.0;
const CROSSING_HALF_LIFE: f64 = 0.3;
/// Degrees per second. Only a rail that passes right over the subject asks for more.
const FASTEST_TURN: f64 = 300.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::director) struct RailRig {
    pub track: usize,
    pub goal: f64,
    pub along: Spring<f64>,
    /// How far it is off the rail, while it crosses to another.
    pub off_rail: Spring<DVec3>,
    pub aim: Spring<DVec3>,
    pub pose: Pose,
    pub velocity: DVec3,
    /// Set when the rails are replaced or the subject warps: its place on them must be found again.
    pub derailed: bool,
}

impl RailRig {
    pub fn nearest(now: &RigInput) -> Self {
        let mut rig = Self { derailed: true, aim: Spring::at(now.head()), ..Self::default() };
        rig.pose = match rig.choose(now) {
            Some((track, along)) => {
                let eye = now.tracks[track].at(along);
                Pose::looking(eye, now.head() - eye, now.shape.mixed(|shape| shape.rail_fov))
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

    pub fn step(&mut self, now: &RigInput) -> Pose {
        let settings = &now.rigs.rail;
        let eye = self.ride(now).unwrap_or(self.pose.eye);
        self.velocity = (eye - self.pose.eye) / STEP;
        let aim = self.aim.step(now.head(), settings.smoothing / 2.0);
        let wanted = Pose::looking(eye, aim - eye, now.shape.mixed(|shape| shape.rail_fov));
        let turn = |angle: f64| wrapped(angle).clamp(-FASTEST_TURN * STEP, FASTEST_TURN * STEP);
        let yaw = wrapped(self.pose.yaw + turn(wanted.yaw - self.pose.yaw));
        let pitch = self.pose.pitch + turn(wanted.pitch - self.pose.pitch);
        self.pose = Pose { yaw, pitch: pitch.clamp(*PITCH.start(), *PITCH.end()), ..wanted };
        self.pose
    }

    /// The track and the distance along it at which the camera belongs.
    fn choose(&self, now: &RigInput) -> Option<(usize, f64)> {
        let nearest_points = now.tracks.iter().enumerate().flat_map(|(index, track)| {
            track.nearest_points(now.position).map(move |nearest| {
                let same = index == self.track && (nearest.along - self.goal).abs() < SAME_PART;
                let is_current = same && !self.derailed;
                (
                    nearest.gap.length() - if is_current { HYSTERESIS } else { 0.0 },
                    (index, nearest.along),
                )
            })
        });
        nearest_points.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    fn ride(&mut self, now: &RigInput) -> Option<DVec3> {
        let (index, goal) = self.choose(now)?;
        let track = &now.tracks[index];
        let straight = track.at(goal) - self.pose.eye;
        let detour = (goal - self.along.value).abs() - straight.length();
        if self.derailed || index != self.track || detour > LONGEST_DETOUR {
            self.along = Spring::at(goal);
            self.off_rail = Spring { value: -straight, speed: self.velocity };
        }
        (self.track, self.goal, self.derailed) = (index, goal, false);

        let half_life = now.rigs.rail.smoothing;
        let top_speed = CATCH_UP + now.velocity.length();
        let pull = top_speed * (2.0 / stiffness(half_life)).max(STEP);
        let spring_goal = goal.clamp(self.along.value - pull, self.along.value + pull);
        let on_rail = track.at(self.along.step(spring_goal, half_life));
        Some(on_rail + self.off_rail.step(DVec3::ZERO, CROSSING_HALF_LIFE))
    }
}
