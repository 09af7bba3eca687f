//! Jumps from floors and walls, and drops through one-way ground.

use glam::DVec2;

use super::{LONG_AGO, Player, Will, footing, grips};
use crate::physics::{Obstacles, SKIN};
use crate::{Event, EventKind, Tuning};
use leadroom_camera::STEP;

/// A wall this near can be jumped from without touching it.
const WALL_REACH: f64 = 0.2;

impl Player {
    pub(super) fn jump(
        &mut self,
        velocity: &mut DVec2,
        will: Will,
        around: &Obstacles,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        let feet = self.body.area().feet();
        // Half a step of gravity makes the height exactly speed² / (2 × gravity).
        let rising = |speed: f64| (tuning.gravity * STEP / 2.0 - speed).min(0.0);
        if will.lean > 0.5 && self.stands_only_on_a_ledge(around, tuning) {
            self.since_drop = 0.0;
        } else if self.floor.is_some() || self.since_floor <= tuning.coyote_time {
            let lift = self.floor.map_or(0.0, |floor| floor.velocity.y.min(0.0));
            velocity.y = rising(tuning.jump_speed) + lift;
            self.jumping = true;
            events.push(Event::new(EventKind::Jump, feet));
        } else if let Some(side) = self.wall_to_jump_from(around, tuning) {
            *velocity = DVec2::new(-side * tuning.wall_jump_push, rising(tuning.wall_jump_speed));
            (self.facing, self.drift, self.since_wall_jump) = (-side, 0.0, 0.0);
            self.jumping = true;
            events.push(Event::new(EventKind::WallJump { away: -side }, feet));
        } else {
            return;
        }
        self.floor = None;
        (self.since_jump_pressed, self.since_floor, self.since_wall) =
            (LONG_AGO, LONG_AGO, LONG_AGO);
    }

    fn stands_only_on_a_ledge(&self, around: &Obstacles, tuning: &Tuning) -> bool {
        let solid = Obstacles { ledges: false, ..*around };
        self.floor.is_some() && footing(tuning).floor(&solid, self.body.area(), SKIN, 0.0).is_none()
    }

    fn wall_to_jump_from(&self, around: &Obstacles, tuning: &Tuning) -> Option<f64> {
        let area = self.body.area();
        // Just above the floor, a press is meant for the jump after landing.
        let landing =
            self.body.velocity().y > 0.0 && footing(tuning).floor(around, area, 0.4, 0.0).is_some();
        let near = |side: &f64| {
            around.cast(area, DVec2::X * side * WALL_REACH, 0.0).is_some_and(|hit| grips(&hit))
        };
        let recent = (self.since_wall <= tuning.coyote_time).then_some(self.wall);
        [self.facing, -self.facing].into_iter().find(near).or(recent).filter(|_| !landing)
    }
}
