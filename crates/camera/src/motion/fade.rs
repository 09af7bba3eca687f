//! Hides a jump: the difference between before and after is added back, and fades out in a set time.
//! Animators call this inertialization.

use crate::choose::bound_tree::Blend;

/// Seconds for which the speed from before a jump is felt, at most.
const LONGEST_COAST: f64 = 0.5;
/// Seconds by which steps may miss the end through rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fade<const N: usize> {
    /// Before less after, at the jump.
    pub gap: [f64; N],
    /// The same for speed.
    pub speed: [f64; N],
    /// Seconds in which that speed is spent.
    pub coast: f64,
    pub blend: Blend,
    pub age: f64,
}

impl<const N: usize> Fade<N> {
    /// `interrupted` is the fade that this one cuts short, if any. Its speed is spent soon enough
    /// not to carry past where it was going.
    pub fn new(gap: [f64; N], speed: [f64; N], blend: Blend, interrupted: Option<&Self>) -> Self {
        let longest =
            interrupted.map_or(LONGEST_COAST, |fade| 3.0 * (fade.blend.seconds - fade.age));
        Self { gap, speed, coast: blend.seconds.min(longest), blend, age: 0.0 }
    }

    pub fn is_over(&self) -> bool {
        self.age + ROUNDING >= self.blend.seconds
    }

    /// What is left to add, this many seconds from now.
    pub fn left(&self, later: f64) -> [f64; N] {
        let age = self.age + later;
        let share = 1.0 - self.blend.easing.at((age + ROUNDING) / self.blend.seconds);
        let coasted = if age < self.coast { age * (1.0 - age / self.coast).powi(2) } else { 0.0 };
        std::array::from_fn(|i| self.gap[i] * share + self.speed[i] * coasted)
    }

    /// How fast that changed over the last step.
    pub fn rate(&self) -> [f64; N] {
        let (before, now) = (self.left(-crate::STEP), self.left(0.0));
        std::array::from_fn(|i| (now[i] - before[i]) / crate::STEP)
    }
}
