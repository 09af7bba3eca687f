//! What the subject has been doing lately.

use serde::{Deserialize, Serialize};

use super::character::Abilities;
use super::{TICK, Tuning};
use crate::sense::subject_state::SubjectState;

/// Views/s under which the subject stands still on an axis.
const STILL: f64 = 0.01;
/// Views/s. A greater gain of speed in one tick counts only if it lasts, since it may be a step.
const SUDDEN: f64 = 1.7;
/// The share of gravity under which a gain of downward speed is no free fall.
const FREE_FALL: f64 = 0.25;
/// Seconds in which a pause wears a run down to a third.
const PAUSE_TIME: f64 = 0.17;

/// An unbroken stretch of travel one way along an axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    /// −1 or 1, and 0 before any travel.
    pub way: f64,
    pub seconds: f64,
    pub tiles: f64,
}

impl Run {
    /// Takes in one tick, of which the subject has spent `seconds` at `speed`.
    fn extend(&mut self, speed: f64, seconds: f64) {
        if speed == 0.0 {
            let kept = if self.seconds > 1e-3 { 1.0 - TICK / PAUSE_TIME } else { 0.0 };
            (self.seconds, self.tiles) = (self.seconds * kept, self.tiles * kept);
            return;
        }
        if speed * self.way <= 0.0 {
            *self = Self { way: speed.signum(), ..Self::default() };
        }
        self.seconds += seconds;
        self.tiles += speed.abs() * seconds;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Trend {
    /// The velocity, without steps that last one frame. It is exactly 0 on an axis that is still.
    pub pace: [f64; 2],
    /// The velocity at the last tick, as it was read.
    read: [f64; 2],
    /// Where the subject was then.
    pub place: Option<[f64; 2]>,
    /// The way that the subject has mostly been going on each axis, from −1 to 1.
    pub heading: [f64; 2],
    pub runs: [Run; 2],
    /// Seconds for which the subject has stood still.
    pub still_for: f64,
    /// The y from which it jumped, drawn along when it rises higher than a jump, or drops.
    pub base: f64,
    /// How fast that has moved, averaged. Unlike the pace, it is 0 in hops on the spot.
    pub floor_pace: f64,
    /// Tiles by which its present fall has drawn the base down.
    pub dropped: f64,
    /// Seconds since it was last supported.
    pub airborne_for: f64,
    /// Seconds of that for which it has not been gaining speed as in free fall.
    pub weightless_for: f64,
}

impl Trend {
    pub fn at_rest(subject: &SubjectState) -> Self {
        Self { base: subject.position[1], place: Some(subject.position), ..Self::default() }
    }

    pub fn observe(&mut self, subject: &SubjectState, abilities: &Abilities, tuning: &Tuning) {
        let (view, sinking) = (abilities.view, self.pace[1]);
        let last = self.place.replace(subject.position);
        for (axis, speed) in subject.velocity.into_iter().enumerate() {
            let before = std::mem::replace(&mut self.read[axis], speed);
            let speed = if speed.abs() > before.abs() + SUDDEN * view { before } else { speed };
            let pace = if speed.abs() < STILL * view { 0.0 } else { speed };
            let is_start = std::mem::replace(&mut self.pace[axis], pace) * pace <= 0.0;
            // Travel starts between two ticks. Counting from a tick would make the frame rate matter.
            let since = |last: [f64; 2]| (subject.position[axis] - last[axis]) / speed;
            let seconds = last.filter(|_| is_start && pace != 0.0).map_or(TICK, since);
            self.runs[axis].extend(pace, seconds.clamp(0.0, TICK));
            if self.pace[axis] != 0.0 {
                let share = TICK / tuning.heading_memory;
                self.heading[axis] += (speed.signum() - self.heading[axis]) * share;
            }
        }
        let is_still = subject.velocity.iter().all(|speed| speed.abs() < STILL * view);
        self.still_for = if is_still { self.still_for + TICK } else { 0.0 };

        let (y, old_base) = (subject.position[1], self.base);
        let is_supported = subject.footing.supported || self.still_for > 2.0 * TICK;
        if is_supported {
            (self.base, self.dropped, self.airborne_for) = (y, 0.0, 0.0);
        } else {
            let is_falling = self.pace[1] > 0.0;
            self.dropped = if is_falling { self.dropped + (y - self.base).max(0.0) } else { 0.0 };
            self.base = self.base.clamp(y, y + abilities.jump_height);
            self.airborne_for += TICK;
        }
        let is_free = self.pace[1] - sinking > FREE_FALL * abilities.gravity * TICK;
        let is_weightless = self.airborne_for > TICK && !is_free;
        self.weightless_for = if is_weightless { self.weightless_for + TICK } else { 0.0 };
        let moved = (self.base - old_base) / TICK;
        let moved = if self.pace == [0.0; 2] { 0.0 } else { moved };
        self.floor_pace += (moved - self.floor_pace) * (TICK / tuning.climb_memory);
        self.floor_pace = if self.floor_pace.abs() < 1e-6 { 0.0 } else { self.floor_pace };
    }

    pub fn is_supported(&self) -> bool {
        self.airborne_for == 0.0
    }
}
