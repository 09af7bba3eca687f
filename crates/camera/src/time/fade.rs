//! Hides a jump: the difference between before and after is added back, and fades out in a set time.
//! Animators call this inertialization.

use serde::{Deserialize, Serialize};

use super::clock::ROUNDING;
use crate::{Easing, STEP};

/// Seconds for which the speed from before a jump is felt, at most.
const LONGEST_COAST: f64 = 0.5;

/// The length and the curve of a change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Blend {
    pub seconds: f64,
    pub easing: Easing,
}

impl Blend {
    pub const fn smooth(seconds: f64) -> Self {
        Self { seconds, easing: Easing::Smooth }
    }

    /// How much of the change is done after `age` seconds, from 0 to 1.
    #[inline]
    pub fn done(self, age: f64) -> f64 {
        self.easing.at((age + ROUNDING) / self.seconds)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fade {
    /// Before less after, at the jump.
    pub gap: f64,
    /// The same for speed.
    pub speed: f64,
    /// Seconds in which that speed is spent.
    pub coast: f64,
    pub blend: Blend,
    pub age: f64,
}

impl Fade {
    /// `interrupted` is the fade that this one cuts short, if any. Its speed is spent soon enough
    /// not to carry past where it was going.
    pub fn new(gap: f64, speed: f64, blend: Blend, interrupted: Option<Self>) -> Self {
        let longest = interrupted.map_or(LONGEST_COAST, |fade| 3.0 * fade.remaining());
        Self { gap, speed, coast: blend.seconds.min(longest), blend, age: 0.0 }
    }

    /// The smoothest way from `gap` at `speed` to rest at 0. It takes less than `seconds` if it would
    /// otherwise overshoot, but brakes no harder than `braking` for that.
    pub fn arriving(gap: f64, speed: f64, seconds: f64, braking: f64) -> Self {
        let soonest = (-3.0 * gap / speed).max(4.0 * speed.abs() / braking);
        let seconds = if gap * speed < 0.0 { seconds.min(soonest) } else { seconds };
        Self { gap, speed, coast: seconds, blend: Blend::smooth(seconds), age: 0.0 }
    }

    /// The fade that hides a further jump of `by`, on top of what is left of `running`.
    pub fn after(running: Option<Self>, by: f64, blend: Blend) -> Self {
        let (left, rate) = running.map_or((0.0, 0.0), |fade| (fade.left(0.0), fade.rate()));
        Self::new(left + by, rate, blend, running)
    }

    /// The same `dt` seconds later, unless it is over by then.
    pub fn aged(self, dt: f64) -> Option<Self> {
        Some(Self { age: self.age + dt, ..self }).filter(|fade| fade.remaining() > ROUNDING)
    }

    pub fn remaining(&self) -> f64 {
        (self.blend.seconds - self.age).max(0.0)
    }

    /// What is left to add, this many seconds from now.
    pub fn left(&self, later: f64) -> f64 {
        let age = self.age + later;
        let coasted = if age < self.coast { age * (1.0 - age / self.coast).powi(2) } else { 0.0 };
        self.gap * (1.0 - self.blend.done(age)) + self.speed * coasted
    }

    /// How fast that changed over the last step.
    pub fn rate(&self) -> f64 {
        let span = self.age.min(STEP);
        if span > 0.0 { (self.left(0.0) - self.left(-span)) / span } else { self.speed }
    }
}
