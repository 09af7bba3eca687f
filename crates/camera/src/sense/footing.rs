//! Tells ground from flight: whether the subject stands, is carried, or is in free flight.

use serde::{Deserialize, Serialize};

use crate::Subject;

/// Tiles/s up or down under which a subject that does not say counts as standing.
const LEVEL_SPEED: f64 = 0.2;
/// Seconds for which it must stay so: longer than the top of a jump.
const LEVEL_TIME: f64 = 0.06;
/// A vertical speed is steady while it stays within this many tiles/s of an average that changes by
/// this many tiles/s² at most. Gravity is faster than that.
const STEADY: (f64, f64) = (1.3, 4.0);
/// Seconds of steady rising that make a climb. Many games hold a jump's speed for a little less.
const CLIMB_TIME: f64 = 0.25;
/// Seconds of steady rising or sinking that show a slope or a lift.
const CARRIED_TIME: f64 = 0.4;
/// Tiles/s from which a steady descent is a fall at top speed.
const FALLING_SPEED: f64 = 7.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Footing {
    /// It stands on something, as the game says or as its level travel shows.
    pub grounded: bool,
    /// It stands, or the game does not say and it moves as on a slope or a lift.
    pub supported: bool,
    /// It is in free flight, and so will come down again.
    pub jumping: bool,
    pub on_wall: bool,
    /// The y that it had when it last stood.
    pub floor: f64,
    /// Seconds since it last moved up or down.
    pub level_for: f64,
    /// Seconds for which its vertical speed has hardly changed, and that speed.
    pub steady_for: f64,
    steady_speed: f64,
}

impl Footing {
    /// That of a subject who has long stood at `y`, or has just left it.
    pub fn at_rest(y: f64) -> Self {
        Self { floor: y, level_for: 1.0, ..Self::default() }
    }

    /// Takes in `dt` seconds after which `subject` is at `y`, sinking at `speed`. `scale` is the size
    /// of the view over the usual one.
    #[inline(always)]
    pub fn read(&mut self, subject: &Subject, [y, speed]: [f64; 2], scale: f64, dt: f64) {
        self.level_for = if speed.abs() < LEVEL_SPEED { self.level_for + dt } else { 0.0 };
        let (change, most) = (speed - self.steady_speed, STEADY.1 * scale * dt);
        (self.steady_for, self.steady_speed) = match change.abs() < STEADY.0 * scale {
            true => (self.steady_for + dt, self.steady_speed + change.clamp(-most, most)),
            false => (0.0, speed),
        };

        self.grounded = subject.grounded.unwrap_or(self.level_for >= LEVEL_TIME);
        self.on_wall = subject.on_wall;
        if self.grounded {
            self.floor = y;
        }
        let is_carried = self.steady_for > CARRIED_TIME && speed < FALLING_SPEED * scale;
        self.supported = subject.grounded.unwrap_or(self.grounded || is_carried);
        let is_climbing = self.steady_for >= CLIMB_TIME && speed <= 0.0;
        self.jumping = !(self.grounded || self.on_wall || is_climbing);
    }
}
