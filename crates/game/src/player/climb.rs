//! Going up and down ladders.

use glam::DVec2;

use super::{Player, PlayerIntent};
use crate::PlayerConfig;
use crate::physics::SKIN;
use crate::space::Area;
use leadroom_camera::STEP;

/// Seconds after jumping off a ladder before one can be caught again.
const LET_GO_SECONDS: f64 = 0.25;
/// Feet this near an end of a ladder are at that end.
const AT_THE_END: f64 = 0.05;

impl Player {
    /// Catches, climbs or leaves the `ladder` that the body is at, and sets `velocity` while on it.
    pub(super) fn climb(
        &mut self,
        velocity: &mut DVec2,
        intent: PlayerIntent,
        ladder: Option<Area>,
        config: &PlayerConfig,
    ) {
        let was_climbing = std::mem::take(&mut self.climbing);
        let Some(ladder) = ladder.filter(|_| self.dash.is_none()) else { return };
        let feet = self.body.area().feet().y;
        let below_top = feet - ladder.min().y;
        let goes_up = intent.lean < -0.5 && below_top > AT_THE_END;
        let goes_down = intent.lean > 0.5
            && feet < ladder.max().y - AT_THE_END
            && self.floor.is_none_or(|floor| floor.one_way);
        let catches = (goes_up || goes_down) && self.since_ladder >= LET_GO_SECONDS;
        let holds_on = was_climbing && self.floor.is_none() && (below_top > 0.0 || goes_down);
        self.climbing = catches || holds_on;
        if self.climbing {
            *velocity = DVec2::new(intent.run, intent.lean) * config.climb_speed;
            // It stops level with the top, which is a floor.
            velocity.y = velocity.y.max(-(below_top + SKIN) / STEP);
            (self.floor, self.jumping, self.drift) = (None, false, 0.0);
        } else if was_climbing {
            velocity.y = velocity.y.max(0.0);
        }
    }

    /// Whether one-way ground lets a climber through. At a ladder's foot it does not.
    pub(super) fn climbs_through_ledges(&self, ladder: Option<Area>, velocity: DVec2) -> bool {
        let next_feet = self.body.area().feet().y + velocity.y * STEP;
        self.climbing && ladder.is_some_and(|ladder| next_feet < ladder.max().y - AT_THE_END)
    }
}
