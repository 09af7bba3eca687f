//! The vertical speed of a subject on a long slope or a lift.

use serde::{Deserialize, Serialize};

use super::foresight::{TICK, ramp};
use super::subject_state::SubjectState;

/// Tiles/s under which the ground counts as level.
const LEVEL: f64 = 1.0;
/// Seconds over which the speed is averaged.
const AVERAGING: f64 = 0.043;
/// Seconds of level ground after which a third of the slope's length is remembered.
const FORGETTING: f64 = 0.171;
/// Seconds on a slope from which it begins to count, and by which it counts in full.
const LONG: [f64; 2] = [0.3, 1.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Slope {
    /// The vertical speed at the last tick, and its average.
    latest: f64,
    pace: f64,
    /// The sign of the last rise or descent, and the seconds that it has lasted.
    way: f64,
    seconds: f64,
    supported_for: f64,
}

impl Slope {
    /// It counts for more as the slope proves to be long, and is 0 in the air.
    pub fn speed(&self) -> f64 {
        let speed = self.latest.clamp(self.pace.min(0.0), self.pace.max(0.0));
        speed * ramp(self.seconds.min(self.supported_for), LONG[0], LONG[1])
    }

    pub fn observe(&mut self, subject: &SubjectState) {
        self.latest = subject.velocity[1];
        self.pace += (self.latest - self.pace) * (TICK / AVERAGING);
        self.pace = if self.pace.abs() < 1e-6 { 0.0 } else { self.pace };
        if self.latest.abs() >= LEVEL {
            let lasted = if self.latest * self.way > 0.0 { self.seconds } else { 0.0 };
            (self.way, self.seconds) = (self.latest.signum(), lasted + TICK);
        } else {
            let kept = if self.seconds > 1e-3 { 1.0 - TICK / FORGETTING } else { 0.0 };
            self.seconds *= kept;
        }
        let is_supported = subject.footing.supported;
        self.supported_for = if is_supported { self.supported_for + TICK } else { 0.0 };
    }
}
