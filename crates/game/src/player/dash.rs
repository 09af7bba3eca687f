//! A short burst of speed in a straight line, with no gravity.

use std::f64::consts::TAU;

use glam::DVec2;

use super::{Player, PlayerIntent};
use crate::{Event, EventKind, PlayerConfig};
use leadroom_camera::STEP;

/// A dash in progress.
#[derive(Clone, Copy)]
pub(super) struct Dash {
    direction: DVec2,
    seconds_left: f64,
}

impl Player {
    /// Starts or carries on a dash, and sets `velocity` if there is one.
    pub(super) fn dash(
        &mut self,
        velocity: &mut DVec2,
        intent: PlayerIntent,
        config: &PlayerConfig,
        events: &mut Vec<Event>,
    ) {
        if self.can_dash(config) && self.since_dash_pressed <= config.jump_buffer {
            let direction = self.dash_direction(intent, config);
            self.air_dashes_made += u32::from(self.floor.is_none() || direction.y < 0.0);
            self.dash = Some(Dash { direction, seconds_left: config.dash_time });
            (self.climbing, self.jumping, self.drift) = (false, false, 0.0);
            self.since_dash_pressed = super::LONG_AGO;
            let kind = EventKind::Dash { direction: direction.into() };
            events.push(Event::new(kind, self.body.area().center));
        }
        let Some(dash) = &mut self.dash else { return };
        let (direction, over) = (dash.direction, dash.seconds_left < STEP / 2.0);
        dash.seconds_left -= STEP;
        // It ends at running speed, so that its length is what the numbers say.
        let speed = if over { config.run_speed.min(config.dash_speed) } else { config.dash_speed };
        if direction.y < 0.0 {
            (self.floor, self.since_floor) = (None, super::LONG_AGO);
        }
        if direction.x != 0.0 {
            self.facing = direction.x.signum();
        }
        *velocity = self
            .floor
            .map_or(direction * speed, |floor| floor.velocity + DVec2::X * direction.x * speed);
        self.since_dash = 0.0;
        if over {
            self.dash = None;
        }
    }

    fn can_dash(&self, config: &PlayerConfig) -> bool {
        config.dash_speed > 0.0
            && self.dash.is_none()
            && self.since_dash >= config.dash_cooldown
            && (self.floor.is_some() || self.air_dashes_made < config.air_dashes)
    }

    /// The allowed direction that is nearest to the stick's, or the way that the player faces.
    fn dash_direction(&self, intent: PlayerIntent, config: &PlayerConfig) -> DVec2 {
        let into_floor = self.floor.is_some() && intent.lean > 0.0;
        let lean = if config.dash_directions == 2 || into_floor { 0.0 } else { intent.lean };
        let stick = DVec2::new(intent.run, lean);
        if stick.length() < 0.3 {
            return DVec2::X * self.facing;
        }
        // Measured from the horizontal, so that left and right break a tie alike.
        let spacing = TAU / f64::from(config.dash_directions);
        let angle = (stick.abs().to_angle() / spacing - 1e-9).round() * spacing;
        (DVec2::from_angle(angle).round() * stick.signum()).normalize()
    }
}
