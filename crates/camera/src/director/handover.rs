//! Easing from the picture that a cutscene left to the live view.

use glam::DVec3;

use super::pose::Pose;
use crate::space::angle::wrapped;
use crate::{Easing, STEP};

/// Seconds in which the gap to the live view closes.
const CLOSING: f64 = 0.6;
/// Seconds in which the live view's own motion is taken up. The player has control again, and
/// would feel any longer delay.
const UPTAKE: f64 = 0.15;

#[derive(Clone, Copy, Debug)]
pub(super) struct Handover {
    pub left: Pose,
    /// The live view in the step before.
    pub live: Pose,
    pub age: f64,
}

impl Handover {
    /// `None` if there is no gap to close.
    pub fn new(left: Pose, live: Pose) -> Option<Self> {
        (left != live).then_some(Self { left, live, age: 0.0 })
    }

    pub fn is_over(&self) -> bool {
        self.age >= CLOSING
    }

    pub fn warp(&mut self, by: DVec3) {
        self.left.eye += by;
        self.live.eye += by;
    }

    pub fn step(&mut self, live: Pose) -> Pose {
        self.age += STEP;
        let before = std::mem::replace(&mut self.live, live);
        let taken = Easing::Smooth.at(self.age / UPTAKE);
        self.left.eye += (live.eye - before.eye) * taken;
        self.left.yaw += wrapped(live.yaw - before.yaw) * taken;
        self.left.pitch =
            (self.left.pitch + (live.pitch - before.pitch) * taken).clamp(-89.0, 89.0);
        self.left.lerp(&live, Easing::Smooth.at(self.age / CLOSING))
    }
}
