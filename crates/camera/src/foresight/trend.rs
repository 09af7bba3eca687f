//! What the subject has been doing lately.

use super::TICK;
use super::character::Abilities;
use crate::subject_state::SubjectState;

/// Tiles/s under which the subject is not going anywhere.
pub(super) const SLOW: f64 = 1.0;
/// Seconds over which the pace is averaged.
const PACE_TIME: f64 = 0.15;
/// Seconds over which the heading is averaged.
const HEADING_TIME: f64 = 6.0;
/// Seconds in which a pause wears a run down to a third.
const PAUSE_TIME: f64 = 0.2;
/// The share of gravity under which a change of vertical speed is no free fall.
const FREE_FALL: f64 = 0.3;
/// Seconds of level travel that show the subject to be on the ground.
const LANDED: f64 = 0.09;
/// How many of the latest vertical speeds are kept.
pub(crate) const HISTORY: usize = 4;

/// An unbroken stretch of travel one way along an axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Run {
    /// −1 or 1, and 0 before any travel.
    pub way: f64,
    pub seconds: f64,
    pub tiles: f64,
}

impl Run {
    fn extend(&mut self, speed: f64) {
        if speed.abs() < SLOW {
            let kept = 1.0 - TICK / PAUSE_TIME;
            let worn = |amount: f64| if amount > 1e-3 { amount * kept } else { 0.0 };
            (self.seconds, self.tiles) = (worn(self.seconds), worn(self.tiles));
            return;
        }
        if speed * self.way <= 0.0 {
            *self = Self { way: speed.signum(), ..Self::default() };
        }
        self.seconds += TICK;
        self.tiles += speed.abs() * TICK;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Trend {
    /// The velocity, averaged over a moment.
    pub pace: [f64; 2],
    /// The way that the subject has mostly been going on each axis, from −1 to 1.
    pub heading: [f64; 2],
    pub runs: [Run; 2],
    /// The vertical speed at the latest ticks, newest first.
    pub vertical_speeds: [f64; HISTORY],
    /// Seconds for which the vertical speed has hardly changed.
    pub steady_for: f64,
    /// Seconds for which the subject has stood still.
    pub still_for: f64,
    /// Whether it is on the ground, as the game says or as its motion shows.
    pub supported: bool,
    /// The y from which it jumped, drawn along when it climbs or drops further than a jump.
    pub base: f64,
}

impl Trend {
    pub fn at_rest(subject: &SubjectState) -> Self {
        Self { supported: subject.grounded, base: subject.position[1], ..Self::default() }
    }

    /// The vertical acceleration over the latest ticks.
    pub fn vertical_acceleration(&self) -> f64 {
        let [newest, .., oldest] = self.vertical_speeds;
        (newest - oldest) / (TICK * (HISTORY - 1) as f64)
    }

    pub fn observe(&mut self, subject: &SubjectState, abilities: &Abilities) {
        for (axis, speed) in subject.velocity.into_iter().enumerate() {
            self.pace[axis] += (speed - self.pace[axis]) * (TICK / PACE_TIME);
            if self.pace[axis].abs() < 1e-6 {
                self.pace[axis] = 0.0;
            }
            self.runs[axis].extend(speed);
            if speed.abs() >= SLOW {
                self.heading[axis] += (speed.signum() - self.heading[axis]) * (TICK / HEADING_TIME);
            }
        }
        let ([_, y], [vx, vy]) = (subject.position, subject.velocity);
        self.vertical_speeds.copy_within(..HISTORY - 1, 1);
        self.vertical_speeds[0] = vy;
        let is_steady = self.vertical_acceleration().abs() < FREE_FALL * abilities.gravity;
        self.steady_for = if is_steady { self.steady_for + TICK } else { 0.0 };
        self.still_for = if vx.abs().max(vy.abs()) < SLOW { self.still_for + TICK } else { 0.0 };
        self.supported = subject.grounded && (subject.tells_grounded || subject.level_for > LANDED);
        self.base = if self.supported { y } else { self.base.clamp(y, y + abilities.jump_height) };
    }
}
