//! The view through the subject's eyes.

use serde::{Deserialize, Serialize};

use super::{FOV, Limits, PITCH, RigInput, SENSITIVITY};
use crate::director::pose::Pose;
use crate::space::angle::wrapped;

/// The settings of the first-person view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct FirstPerson {
    /// Tiles from the centre of the body up to the eyes. The orbit and the rail look at this point.
    pub eye_height: f64,
    /// Degrees turned per mouse count. More is twitchier.
    pub mouse_sensitivity: f64,
    /// Degrees turned per second at full stick.
    pub stick_sensitivity: f64,
    /// The most degrees that it looks up or down, at most 89.
    pub pitch_limit: f64,
    /// The vertical field of view in degrees. Narrow feels cramped, and makes some players ill.
    pub fov: f64,
}

impl Default for FirstPerson {
    fn default() -> Self {
        Self {
            eye_height: 0.6,
            mouse_sensitivity: 0.1,
            stick_sensitivity: 160.0,
            pitch_limit: 80.0,
            fov: 68.0,
        }
    }
}

impl FirstPerson {
    pub(super) fn check(&self, limits: &mut Limits) {
        limits.hold("first.eye_height", self.eye_height, -1e3..=1e3);
        limits.hold("first.mouse_sensitivity", self.mouse_sensitivity, SENSITIVITY);
        limits.hold("first.stick_sensitivity", self.stick_sensitivity, SENSITIVITY);
        limits.hold("first.pitch_limit", self.pitch_limit, 0.0..=*PITCH.end());
        limits.hold("first.fov", self.fov, FOV);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::director) struct FirstRig {
    pub yaw: f64,
    pub pitch: f64,
}

impl FirstRig {
    pub fn facing(yaw: f64) -> Self {
        Self { yaw, pitch: 0.0 }
    }

    pub fn step(&mut self, now: &RigInput) -> Pose {
        let settings = &now.rigs.first;
        let turn = now.turn([settings.mouse_sensitivity; 2], [settings.stick_sensitivity; 2]);
        self.yaw = wrapped(self.yaw + turn.x);
        self.pitch = (self.pitch + turn.y).clamp(-settings.pitch_limit, settings.pitch_limit);
        let Self { yaw, pitch } = *self;
        Pose {
            yaw,
            pitch,
            ..Pose::looking(now.head(), glam::DVec3::ZERO, now.shape.mixed(|shape| shape.first_fov))
        }
    }
}
