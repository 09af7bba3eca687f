//! Jumps from floors, walls, ladders and the air, and drops through one-way ground.

use glam::DVec2;

use super::{LONG_AGO, Player, PlayerIntent, footing, grips};
use crate::physics::{SKIN, Solids};
use crate::{Event, EventKind, PlayerConfig};
use leadroom_camera::STEP;

/// A wall this near can be jumped from without touching it.
const WALL_REACH: f64 = 0.2;

impl Player {
    pub(super) fn jump(
        &mut self,
        velocity: &mut DVec2,
        intent: PlayerIntent,
        around: &Solids,
        config: &PlayerConfig,
        events: &mut Vec<Event>,
    ) {
        let feet = self.body.area().feet();
        // Half a step of gravity makes the height exactly speed² / (2 × gravity).
        let rising = |speed: f64| (config.gravity * STEP / 2.0 - speed).min(0.0);
        if intent.lean > 0.5 && self.stands_only_on_a_ledge(around, config) {
            self.since_drop = 0.0;
        } else if self.climbing {
            // With the stick down it only lets go.
            velocity.y = if intent.lean > 0.5 { 0.0 } else { rising(config.jump_speed) };
            (self.climbing, self.since_ladder, self.jumping) = (false, 0.0, true);
            events.push(Event::new(EventKind::Jump, feet));
        } else if self.floor.is_some() || self.since_floor <= config.coyote_time {
            let lift = self.floor.map_or(0.0, |floor| floor.velocity.y.min(0.0));
            velocity.y = rising(config.jump_speed) + lift;
            self.jumping = true;
            events.push(Event::new(EventKind::Jump, feet));
        } else if let Some(side) = self.wall_to_jump_from(around, config) {
            *velocity = DVec2::new(-side * config.wall_jump_push, rising(config.wall_jump_speed));
            (self.facing, self.drift, self.since_wall_jump) = (-side, 0.0, 0.0);
            self.jumping = true;
            events.push(Event::new(EventKind::WallJump { away: -side }, feet));
        } else if self.air_jumps_made < config.air_jumps {
            velocity.y = rising(config.air_jump_speed);
            (self.air_jumps_made, self.jumping) = (self.air_jumps_made + 1, true);
            self.peak = self.body.area().center.y;
            events.push(Event::new(EventKind::AirJump, feet));
        } else {
            return;
        }
        (self.floor, self.dash) = (None, None);
        (self.since_jump_pressed, self.since_floor, self.since_wall) =
            (LONG_AGO, LONG_AGO, LONG_AGO);
    }

    fn stands_only_on_a_ledge(&self, around: &Solids, config: &PlayerConfig) -> bool {
        let solid = Solids { ledges: false, ..*around };
        self.floor.is_some() && footing(config).floor(&solid, self.body.area(), SKIN, 0.0).is_none()
    }

    fn wall_to_jump_from(&self, around: &Solids, config: &PlayerConfig) -> Option<f64> {
        let area = self.body.area();
        // Just above the floor, a press is meant for the jump after landing.
        let landing =
            self.body.velocity().y > 0.0 && footing(config).floor(around, area, 0.4, 0.0).is_some();
        let near = |side: &f64| {
            around.cast(area, DVec2::X * side * WALL_REACH, 0.0).is_some_and(|hit| grips(&hit))
        };
        let recent = (self.since_wall <= config.coyote_time).then_some(self.wall);
        [self.facing, -self.facing].into_iter().find(near).or(recent).filter(|_| !landing)
    }
}
