//! The peek control, which moves the view as far as the limits allow.

use serde::{Deserialize, Serialize};

use crate::motion::{Motion, Rates, Smoother, Smoothing, SubjectLimit, center, extent};
use crate::space::per_axis;
use crate::want::Wishes;

const HALF_LIFE: f64 = 0.12;

/// Tiles on x and y, before the limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Peek(pub [Smoother; 2]);

impl Peek {
    /// Follows the control for `dt` seconds, and gives what to add to the pose.
    #[inline(always)]
    pub fn advance(
        &mut self,
        motion: &Motion,
        wishes: &Wishes,
        limit: &SubjectLimit,
        dt: f64,
    ) -> [f64; 2] {
        let is_idle =
            limit.subject.peek == [0.0; 2] && self.0.iter().all(|peek| peek.position == 0.0);
        if is_idle { [0.0; 2] } else { self.follow(motion, wishes, limit, dt) }
    }

    #[inline(never)]
    fn follow(
        &mut self,
        motion: &Motion,
        wishes: &Wishes,
        limit: &SubjectLimit,
        dt: f64,
    ) -> [f64; 2] {
        let allowed = |peek: [f64; 2], pose, heeds_zones: bool| {
            let (center, extent) = (center(pose), extent(pose, wishes.aspect));
            let seen = per_axis(|i| limit.clamp(center[i] + peek[i], &extent, i));
            let confined = match heeds_zones {
                true => wishes.clamp(seen, &extent),
                false => per_axis(|i| wishes.clamp_to_map(seen[i], &extent, i)),
            };
            per_axis(|i| (confined[i] - center[i]).clamp(peek[i].min(0.0), peek[i].max(0.0)))
        };
        let (followed, asked) = (motion.followed(), limit.subject.peek.map(|p| p * wishes.peek()));
        let mut rates = Rates::default();
        for (peek, wanted) in self.0.iter_mut().zip(allowed(asked, &followed, true)) {
            if dt > 0.0 {
                peek.advance(wanted, &Smoothing::spring(HALF_LIFE), &mut rates, dt);
            }
            if wanted == 0.0 && peek.position.abs() < 1e-4 && peek.velocity.abs() < 1e-2 {
                *peek = Smoother::default();
            }
        }
        // In a slide the view is outside the zone's bounds, with or without the peek.
        allowed(self.0.map(|peek| peek.position), &motion.pose, motion.slide.is_none())
    }
}
