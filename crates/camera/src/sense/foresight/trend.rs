//! What the subject has been doing lately.

use super::character::Abilities;
use super::{TICK, ramp};
use crate::sense::subject_state::SubjectState;

/// Tiles/s under which the subject is not going anywhere.
pub(super) const SLOW: f64 = 1.0;
/// Seconds over which the pace is averaged.
const PACE_TIME: f64 = 0.043;
/// The same, for the floor's rise and fall.
const FLOOR_PACE_TIME: f64 = 0.542;
/// Seconds over which the heading is averaged.
const HEADING_TIME: f64 = 2.99;
/// Seconds in which a pause wears a run down to a third.
const PAUSE_TIME: f64 = 0.171;
/// The share of gravity under which a change of vertical speed is no free fall.
const FREE_FALL: f64 = 0.22;
/// Seconds of level travel that show the subject to be on the ground.
const LANDED: f64 = 0.0983;
/// Seconds of unchanging vertical speed that show it to be on a slope or a lift.
const CARRIED: f64 = 0.312;
/// The share of its top falling speed from which a steady descent is a fall.
const FALLING: f64 = 0.295;
/// Tiles/s under which it stands still.
const STILL: f64 = 0.1;
/// How far the base may lie under the subject, in jumps.
const BASE_REACH: f64 = 0.928;
/// A subject that still rises this many times later than a jump's top is climbing, as by wall jumps.
const CLIMB_START: f64 = 1.46;
/// How far the base may lie under the subject then, in jumps.
const CLIMB_REACH: f64 = 0.216;
/// Seconds on a slope from which it begins to count, and by which it counts in full.
const LONG_SLOPE: [f64; 2] = [0.3, 1.0];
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
    /// How fast that has moved, averaged. Unlike the pace, it knows nothing of hops on the spot.
    pub floor_pace: f64,
    /// Tiles by which its present fall has drawn the base down.
    pub dropped: f64,
    /// Seconds since it was last supported.
    pub airborne_for: f64,
    /// Seconds since it was last in the air.
    pub supported_for: f64,
}

impl Trend {
    pub fn at_rest(subject: &SubjectState) -> Self {
        Self {
            supported: subject.grounded,
            base: subject.position[1],
            airborne_for: if subject.grounded { 0.0 } else { TICK },
            ..Self::default()
        }
    }

    /// The vertical acceleration over the latest ticks.
    pub fn vertical_acceleration(&self) -> f64 {
        let [newest, .., oldest] = self.vertical_speeds;
        (newest - oldest) / (TICK * (HISTORY - 1) as f64)
    }

    /// The vertical speed on a slope or a lift. It counts for more as the slope proves to be long.
    pub fn slope_speed(&self) -> f64 {
        let (run, pace) = (self.runs[1], self.pace[1]);
        let speed = self.vertical_speeds[0].clamp(pace.min(0.0), pace.max(0.0));
        speed * ramp(run.seconds.min(self.supported_for), LONG_SLOPE[0], LONG_SLOPE[1])
    }

    pub fn observe(&mut self, subject: &SubjectState, abilities: &Abilities) {
        for (axis, speed) in subject.velocity.into_iter().enumerate() {
            self.pace[axis] = averaged(self.pace[axis], speed, PACE_TIME);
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
        self.still_for = if vx.abs().max(vy.abs()) < STILL { self.still_for + TICK } else { 0.0 };
        let is_carried = self.steady_for > CARRIED && vy < FALLING * abilities.fall_speed;
        self.supported = match subject.tells_grounded {
            true => subject.grounded,
            false => subject.level_for > LANDED || is_carried,
        };
        let old_base = self.base;
        if self.supported {
            (self.base, self.dropped, self.airborne_for) = (y, 0.0, 0.0);
            self.supported_for += TICK;
        } else {
            self.dropped = if vy > 0.0 { self.dropped + (y - self.base).max(0.0) } else { 0.0 };
            let rise_time = (2.0 * abilities.jump_height / abilities.gravity.max(1.0)).sqrt();
            let has_risen = self.base - y > abilities.jump_height || self.floor_pace < -SLOW;
            let is_climbing =
                has_risen && vy < -SLOW && self.airborne_for > CLIMB_START * rise_time;
            let reach = if is_climbing { CLIMB_REACH } else { BASE_REACH };
            self.base = self.base.clamp(y, y + reach * abilities.jump_height);
            (self.airborne_for, self.supported_for) = (self.airborne_for + TICK, 0.0);
        }
        self.floor_pace = averaged(self.floor_pace, (self.base - old_base) / TICK, FLOOR_PACE_TIME);
    }
}

/// One tick of an average over `seconds`, which comes to an exact 0.
fn averaged(average: f64, sample: f64, seconds: f64) -> f64 {
    let average = average + (sample - average) * (TICK / seconds);
    if average.abs() < 1e-6 { 0.0 } else { average }
}
