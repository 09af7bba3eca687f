//! Learning a character's numbers from what it does.

use super::character::{Abilities, Character};
use super::trend::{SLOW, Trend};
use crate::sense::subject_state::SubjectState;
use crate::sense::terrain::TerrainProbe;

/// Tiles/s² under which a downward acceleration is not gravity.
const LEAST_GRAVITY: f64 = 3.0;
/// Tiles. A lesser rise is a bump, and no jump.
const LEAST_JUMP: f64 = 0.75;
/// Tiles under the subject within which its feet are looked for.
const LONGEST_LEGS: f64 = 4.0;
/// Seconds of falling at one speed that show it to be the top speed.
const TERMINAL_TIME: f64 = 0.1;

/// The share of flights that are no higher than what is learnt as a high one.
const HIGH_FLIGHT_SHARE: f64 = 0.97;

/// A running quantile of positive samples. Unlike a mean, it is not thrown by a spring or a dash.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
        let reach = 2.0 * value.max(0.1) / self.samples;
        let change = (sample - value).clamp(-reach * (1.0 - quantile), reach * quantile);
        self.value = Some(value + change);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Learner {
    pub run_speed: Estimate,
    pub jump_height: Estimate,
    pub flight_height: Estimate,
    pub gravity: Estimate,
    pub fall_speed: Estimate,
    pub foot_height: Estimate,
    /// The y from which the jump under way began.
    pub takeoff: Option<f64>,
    /// The most that it has been above the lowest point of the flight under way, and that point's y.
    pub risen: f64,
    pub lowest: f64,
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
        let ([x, y], [vx, vy]) = (subject.position, subject.velocity);
        if trend.runs[0].seconds > 0.4 && vx.abs() > SLOW {
            self.run_speed.add(vx.abs(), 0.7, 200.0);
        }
        if trend.supported || trend.airborne_for <= super::TICK {
            if self.risen > LEAST_JUMP {
                self.flight_height.add(self.risen, HIGH_FLIGHT_SHARE, 12.0);
            }
            (self.risen, self.lowest) = (0.0, y);
        }
        self.lowest = self.lowest.max(y);
        self.risen = self.risen.max(self.lowest - y);
        if trend.supported {
            (self.takeoff, self.fastest_fall) = (Some(y), 0.0);
            if let Some(hit) = terrain.and_then(|t| t.cast_ray([x, y], [x, y + LONGEST_LEGS])) {
                self.foot_height.add(hit.fraction * LONGEST_LEGS, 0.4, 100.0);
            }
            return;
        }
        let speeds = trend.vertical_speeds;
        let is_free = speeds.windows(2).all(|pair| pair[0] > pair[1]);
        if is_free && trend.vertical_acceleration() > LEAST_GRAVITY {
            self.gravity.add(trend.vertical_acceleration(), 0.5, 100.0);
            self.fastest_fall = vy;
        }
        // A lift or a wall slide is steady too, but does not come at the end of a fall.
        let has_fallen = self.fastest_fall > 0.4 * abilities.fall_speed.min(20.0);
        if has_fallen && vy >= self.fastest_fall && trend.steady_for > TERMINAL_TIME {
            self.fall_speed.add(vy, 0.7, 50.0);
        }
        if vy >= 0.0
            && speeds[1] < 0.0
            && let Some(height) = self.takeoff.take().map(|from| from - y)
            && height > LEAST_JUMP
        {
            self.jump_height.add(height, 0.75, 12.0);
        }
    }
}
