//! What the player does to the camera.

use serde::{Deserialize, Serialize};

/// The player's camera input during one update. The default is no input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Controls {
    /// Mouse counts since the last update, to the right and down. Give zeros while the mouse is
    /// free and on the frame that captures it, and the view will not jump.
    pub look: [f64; 2],
    /// The look stick, to the right and down, each from −1 to 1.
    pub look_stick: [f64; 2],
    /// The fly camera's movement to the right, up and forward, each from −1 to 1.
    pub fly: [f64; 3],
    /// Whether the fly camera goes at its boosted speed.
    pub boost: bool,
}

impl Controls {
    /// Controls that only move the mouse, by so many counts to the right and down.
    pub fn looking(counts: [f64; 2]) -> Self {
        Self { look: counts, ..Self::default() }
    }

    pub(super) fn sane(&self) -> Self {
        const MOST_COUNTS: f64 = 1e6;
        Self {
            look: self.look.map(|counts| within(counts, MOST_COUNTS)),
            look_stick: self.look_stick.map(|push| within(push, 1.0)),
            fly: self.fly.map(|push| within(push, 1.0)),
            boost: self.boost,
        }
    }
}

/// `number` clamped to ±`limit`, or 0 if it is not finite.
pub(super) fn within(number: f64, limit: f64) -> f64 {
    if number.is_finite() { number.clamp(-limit, limit) } else { 0.0 }
}
