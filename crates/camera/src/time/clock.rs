//! Divides frames of any length into steps of [`STEP`] seconds.

use crate::STEP;

/// Seconds by which frame times may miss a step through rounding.
pub(crate) const ROUNDING: f64 = 1e-9;

/// The steps of one frame. Each item says how far through the frame that step ends: exactly 1 if it
/// ends with the frame.
#[derive(Clone)]
pub(crate) struct FrameSteps {
    /// Seconds from the last step to the end of the frame. Negative if the step ends later.
    pub carry: f64,
    dt: f64,
    /// The least `carry` for which a step is taken.
    due: f64,
}

impl FrameSteps {
    /// The steps that end within the frame. `carry` is what the frame before left.
    #[inline]
    pub fn within(carry: f64, dt: f64) -> Self {
        Self { carry: carry + dt, dt, due: STEP - ROUNDING }
    }

    /// The steps that begin within the frame, so that the last may end after it.
    pub fn covering(carry: f64, dt: f64) -> Self {
        Self { carry: carry + dt, dt, due: ROUNDING }
    }
}

impl Iterator for FrameSteps {
    type Item = f64;

    #[inline]
    fn next(&mut self) -> Option<f64> {
        if self.carry < self.due {
            return None;
        }
        self.carry -= STEP;
        if self.carry.abs() <= ROUNDING {
            self.carry = 0.0;
            return Some(1.0);
        }
        Some(1.0 - self.carry / self.dt)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepKind {
    Whole,
    /// The part of a step that reaches a frame. It is shown and then taken back.
    Trial,
    /// It finds the resting view for a cut, so nothing in it takes time.
    Settling,
}
