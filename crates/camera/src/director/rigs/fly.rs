//! The free camera, for looking round a level.

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::{COORDINATE, FOV, Limits, PITCH, RigInput, SECONDS, SENSITIVITY};
use crate::director::pose::Pose;
use crate::space::angle::wrapped;
use crate::{Error, STEP};

/// The settings of the fly camera.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Fly {
    /// Tiles per second, in any direction.
    pub speed: f64,
    /// How many times faster it goes with the boost held.
    pub boost: f64,
    /// Degrees turned per mouse count.
    pub mouse_sensitivity: f64,
    /// Degrees turned per second at full stick.
    pub stick_sensitivity: f64,
    /// Whether the mouse turns it. The stick always does.
    pub mouse_look: bool,
    /// The half-life in seconds with which it takes up a move or a turn. 0 is direct; 0.2 is a
    /// steady glide for filming.
    pub smoothing: f64,
    /// Whether it slides along obstacles. If not, it passes through them.
    pub collision: bool,
    /// Where it starts.
    pub start: FlyStart,
}

impl Default for Fly {
    fn default() -> Self {
        Self {
            speed: 5.0,
            boost: 4.0,
            mouse_sensitivity: 0.1,
            stick_sensitivity: 120.0,
            mouse_look: true,
            smoothing: 0.0,
            collision: false,
            start: FlyStart::default(),
        }
    }
}

impl Fly {
    pub(super) fn check(&self, limits: &mut Limits) {
        limits.hold("fly.speed", self.speed, 0.0..=1e4);
        limits.hold("fly.boost", self.boost, 0.0..=1e3);
        limits.hold("fly.mouse_sensitivity", self.mouse_sensitivity, SENSITIVITY);
        limits.hold("fly.stick_sensitivity", self.stick_sensitivity, SENSITIVITY);
        limits.hold("fly.smoothing", self.smoothing, SECONDS);
        limits.0.extend(self.start.check().err().into_iter().flat_map(|error| error.problems));
    }
}

/// A pose for the fly camera. What is `None` stays as it is in the view that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct FlyStart {
    /// Where it stands, in world units.
    pub position: Option<[f64; 3]>,
    /// Degrees turned to the right of +z.
    pub yaw: Option<f64>,
    /// Degrees tilted up, from −89 to 89.
    pub pitch: Option<f64>,
    /// The vertical field of view in degrees.
    pub fov: Option<f64>,
    /// The nearest distance that is drawn, in tiles.
    pub near: Option<f64>,
    /// The farthest distance that is drawn, in tiles.
    pub far: Option<f64>,
}

impl FlyStart {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let mut limits = Limits::default();
        for coordinate in self.position.into_iter().flatten() {
            limits.hold("position", coordinate, COORDINATE);
        }
        limits.hold_if_set("yaw", self.yaw, -1e6..=1e6);
        limits.hold_if_set("pitch", self.pitch, PITCH);
        limits.hold_if_set("fov", self.fov, FOV);
        limits.hold_if_set("near", self.near, 1e-3..=1e3);
        limits.hold_if_set("far", self.far, self.near.unwrap_or(Pose::default().near) * 2.0..=1e9);
        limits.verdict()
    }

    /// `pose` with what is set here, whose position must be in tiles.
    pub(in crate::director) fn over(&self, pose: Pose) -> Pose {
        Pose {
            eye: self.position.map_or(pose.eye, DVec3::from),
            yaw: self.yaw.map_or(pose.yaw, wrapped),
            pitch: self.pitch.unwrap_or(pose.pitch),
            fov: self.fov.unwrap_or(pose.fov),
            near: self.near.unwrap_or(pose.near),
            far: self.far.unwrap_or(pose.far),
            ..pose
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::director) struct FlyRig {
    pub pose: Pose,
    pub velocity: DVec3,
    /// Degrees that the player has asked for and smoothing has yet to turn.
    pub pending_turn: DVec2,
}

impl FlyRig {
    pub fn at(pose: Pose) -> Self {
        Self { pose: Pose { roll: 0.0, flat: 0.0, ..pose }, ..Self::default() }
    }

    pub fn step(&mut self, now: &RigInput) -> Pose {
        let settings = &now.rigs.fly;
        let uptake = 1.0 - (-STEP / settings.smoothing.max(1e-9)).exp2();

        let per_count = if settings.mouse_look { settings.mouse_sensitivity } else { 0.0 };
        self.pending_turn += now.turn([per_count; 2], [settings.stick_sensitivity; 2]);
        let pitch = self.pose.pitch;
        self.pending_turn.y = self.pending_turn.y.clamp(PITCH.start() - pitch, PITCH.end() - pitch);
        let turn = self.pending_turn * uptake;
        self.pending_turn -= turn;
        self.pose.yaw = wrapped(self.pose.yaw + turn.x);
        self.pose.pitch = (pitch + turn.y).clamp(*PITCH.start(), *PITCH.end());

        let push = DVec3::from(now.controls.fly);
        let way = self.pose.across()[0] * push.x - DVec3::Y * push.y + self.pose.forward() * push.z;
        let speed = settings.speed * if now.controls.boost { settings.boost } else { 1.0 };
        let wanted = way.normalize_or_zero() * push.length().min(1.0) * speed;
        self.velocity = self.velocity.lerp(wanted, uptake);
        // One axis at a time, so that it slides along a wall.
        for axis in DVec3::AXES {
            let path = self.velocity * axis * STEP;
            let free = settings.collision.then(|| now.sight.free_share(self.pose.eye, path));
            self.pose.eye += path * free.unwrap_or(1.0);
        }
        self.pose
    }
}
