//! Bounds that the game moves a little on every frame, such as a room on a train.
//!
//! Easing in each new place would start a blend a frame. Instead the first move eases in, and from
//! then on the bounds travel steadily from each place to the next.

use serde::{Deserialize, Serialize};

use super::Bounds;
use crate::Rect;

/// Seconds. Moves that are further apart are separate edits.
const LONGEST_PAUSE: f64 = 0.25;
/// Tiles/s. Bounds that go faster have been put somewhere else.
const FASTEST: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Glide {
    /// Where the bounds and the zone's box have got to.
    pub bounds: Bounds,
    pub region: Option<Rect>,
    /// The bounds one step ago.
    pub before: Bounds,
    /// Seconds until they arrive.
    pub remaining: f64,
    /// The camera's time at the end of the frame in which they were last moved.
    pub moved_at: f64,
}

impl Glide {
    /// For bounds that have just been moved for the first time.
    pub fn at(bounds: Bounds, region: Option<Rect>, time: f64) -> Self {
        Self { bounds, region, before: bounds, remaining: 0.0, moved_at: time }
    }

    /// Whether a move to these places, in a frame that ends at `time`, carries on the same motion.
    pub fn leads_to(&self, bounds: &Bounds, region: Option<Rect>, time: f64) -> bool {
        let pause = time - self.moved_at;
        let is_near = |a: Option<Rect>, b: Option<Rect>| match a.zip(b) {
            Some((a, b)) => {
                let sides = a.min.iter().chain(&a.max).zip(b.min.iter().chain(&b.max));
                sides.into_iter().all(|(a, b)| (a - b).abs() <= FASTEST * pause)
            }
            None => a == b,
        };
        pause <= LONGEST_PAUSE
            && is_near(self.bounds.map, bounds.map)
            && is_near(self.bounds.zone, bounds.zone)
            && is_near(self.region, region)
    }

    pub fn advance(&mut self, bounds: &Bounds, region: Option<Rect>, dt: f64) {
        let share = dt / self.remaining.max(dt);
        let toward = |from: Option<Rect>, to: Option<Rect>| {
            let mix =
                |a: [f64; 2], b: [f64; 2]| [0, 1].map(|i| b[i] + (a[i] - b[i]) * (1.0 - share));
            from.zip(to)
                .map(|(a, b)| Rect { min: mix(a.min, b.min), max: mix(a.max, b.max) })
                .or(to)
        };
        self.before = self.bounds;
        self.bounds.map = toward(self.bounds.map, bounds.map);
        self.bounds.zone = toward(self.bounds.zone, bounds.zone);
        self.region = toward(self.region, region);
        self.remaining = (self.remaining - dt).max(0.0);
    }
}
