//! Learning a character's numbers from what it does.

use serde::{Deserialize, Serialize};

use super::TICK;
use super::character::{Abilities, Character};
use super::trend::Trend;
use crate::sense::subject_state::SubjectState;
use crate::sense::terrain::TerrainProbe;

// Lengths are for a view of the usual height, and scale with it.
/// Tiles/s under which the subject is not running, and the seconds of going one way that make a run.
const RUNNING: (f64, f64) = (1.0, 0.4);
/// Tiles/s² under which a downward acceleration is not gravity.
const LEAST_GRAVITY: f64 = 3.0;
/// Tiles. A lesser rise is a bump, and no jump.
const LEAST_JUMP: f64 = 0.75;
/// Seconds for which a jump may go on pushing, and the tiles/s gained in a tick that make a push.
/// After a later one, as from a hook or a second jump, the height is not that of a jump.
const PUSH: (f64, f64) = (0.25, 0.5);
/// Tiles under the subject within which its feet are looked for.
const LONGEST_LEGS: f64 = 4.0;
/// Seconds of falling at one speed that show it to be the top speed.
const TERMINAL_TIME: f64 = 0.15;

/// A running quantile of positive samples. Unlike a mean, it is not thrown by a spring or a dash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Estimate {
    pub value: Option<f64>,
    pub samples: f64,
}

impl Estimate {
    /// Moves toward `sample`, so as to settle where the share `quantile` of samples lie below. It
    /// moves less as samples add up, until there are `memory` of them.
    fn add(&mut self, sample: f64, quantile: f64, memory: f64) {
        self.samples = (self.samples + 1.0).min(memory);
        let value = self.value.unwrap_or(sample);
        let reach = 2.0 * value.max(sample / 50.0) / self.samples;
        let change = (sample - value).clamp(-reach * (1.0 - quantile), reach * quantile);
        self.value = Some(value + change);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Learner {
    pub run_speed: Estimate,
    pub jump_height: Estimate,
    pub gravity: Estimate,
    pub fall_speed: Estimate,
    pub foot_height: Estimate,
    /// The y from which the jump under way began.
    pub takeoff: Option<f64>,
    /// The vertical speed at the latest ticks, newest first.
    pub vertical_speeds: [f64; 4],
    /// The greatest downward speed seen in a fall that was still speeding up.
    pub fastest_fall: f64,
}

impl Learner {
    #[inline]
    pub fn character(&self) -> Character {
        Character {
            run_speed: self.run_speed.value,
            jump_height: self.jump_height.value,
            gravity: self.gravity.value,
            fall_speed: self.fall_speed.value,
            foot_height: self.foot_height.value,
        }
    }

    pub fn observe(
        &mut self,
        subject: &SubjectState,
        trend: &Trend,
        abilities: &Abilities,
        terrain: Option<TerrainProbe>,
    ) {
        let ([x, y], [vx, vy], scale) = (subject.position, trend.pace, abilities.scale());
        self.vertical_speeds.rotate_right(1);
        self.vertical_speeds[0] = vy;
        if trend.runs[0].seconds > RUNNING.1 && vx.abs() > RUNNING.0 * scale {
            self.run_speed.add(vx.abs(), 0.7, 200.0);
        }
        if trend.is_supported() {
            (self.takeoff, self.fastest_fall) = (Some(y), 0.0);
            let legs = LONGEST_LEGS * scale;
            if let Some(hit) = terrain.and_then(|t| t.cast_ray([x, y], [x, y + legs])) {
                self.foot_height.add(hit.fraction * legs, 0.4, 100.0);
            }
            return;
        }
        let speeds = self.vertical_speeds;
        let acceleration = (speeds[0] - speeds[3]) / (3.0 * TICK);
        if speeds.is_sorted_by(|a, b| a > b) && acceleration > LEAST_GRAVITY * scale {
            self.gravity.add(acceleration, 0.5, 100.0);
            self.fastest_fall = vy;
        }
        // A lift or a wall slide is steady too, but does not come at the end of a fall.
        let has_fallen = self.fastest_fall > 0.4 * abilities.fall_speed.min(20.0 * scale);
        if has_fallen && vy >= self.fastest_fall && subject.footing.steady_for > TERMINAL_TIME {
            self.fall_speed.add(vy, 0.7, 50.0);
        }
        if trend.airborne_for > PUSH.0 && vy < speeds[1].min(0.0) - PUSH.1 * scale {
            self.takeoff = None;
        }
        if vy >= 0.0
            && speeds[1] < 0.0
            && let Some(height) = self.takeoff.take().map(|from| from - y)
            && height > LEAST_JUMP * scale
        {
            self.jump_height.add(height, 0.75, 12.0);
        }
    }
}
