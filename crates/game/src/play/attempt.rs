//! One attempt at the level.

use leadroom_camera::STEP;

/// The clock and the score, since the level's start or restart.
#[derive(Clone, Debug, Default)]
pub(super) struct Attempt {
    /// Steps that the world has moved, and those of them before the ending.
    steps: [u64; 2],
    pub checkpoint: Option<usize>,
    pub collected: u32,
    pub deaths: u32,
}

impl Attempt {
    pub fn advance(&mut self, timed: bool) {
        self.steps[0] += 1;
        self.steps[1] += u64::from(timed);
    }

    /// The time by which entities follow their routes.
    pub fn clock(&self) -> f64 {
        self.steps[0] as f64 * STEP
    }

    pub fn time(&self) -> f64 {
        self.steps[1] as f64 * STEP
    }
}
