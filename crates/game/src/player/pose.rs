//! How the player looks and aims.

use glam::DVec2;

use super::{Player, PlayerIntent, SHIELD_SECONDS, STUN_SECONDS};
use crate::physics::{Hit, Solids};
use crate::space::approach;
use crate::{Event, EventKind, PlayerMotion, PlayerPose};
use leadroom_camera::STEP;

/// Tiles from one footstep to the next.
const STRIDE: f64 = 2.2;

impl Player {
    pub(super) fn animate(
        &mut self,
        intent: PlayerIntent,
        around: &Solids,
        events: &mut Vec<Event>,
    ) {
        let (area, velocity) = (self.body.area(), self.body.velocity());
        let run = (velocity.x - self.drift).abs();
        self.set_motion(match self.floor {
            _ if self.since_hurt < STUN_SECONDS => PlayerMotion::Hurt,
            _ if self.dash.is_some() => PlayerMotion::Dash,
            None if self.climbing => PlayerMotion::Climb,
            Some(_) if run > 0.1 => PlayerMotion::Run,
            Some(_) => PlayerMotion::Idle,
            None if velocity.y < 0.0 => PlayerMotion::Jump,
            None if self.on_wall() => PlayerMotion::WallSlide,
            None => PlayerMotion::Fall,
        });
        if self.motion == PlayerMotion::Run {
            let before = (self.stride / STRIDE).floor();
            self.stride += run * STEP;
            if (self.stride / STRIDE).floor() > before {
                events.push(Event::new(EventKind::Footstep, area.feet()));
            }
        }
        if self.motion == PlayerMotion::Climb {
            self.stride += velocity.length() * STEP;
        }
        // A box stands on a slope by its corner, with air under its middle.
        let under = self
            .floor
            .and_then(|_| around.ray(area.center, DVec2::Y, area.half.y + 1.25 * area.half.x));
        let sloped = |hit: &Hit| hit.normal.x.abs() > 0.01;
        let under = under.filter(|hit| sloped(hit) || self.floor.as_ref().is_some_and(sloped));
        let sink = under.map_or(0.0, |hit| (hit.distance - area.half.y).max(0.0));
        self.sink = approach(self.sink, sink, 12.0 * STEP);

        let lean = if intent.lean < -0.5 {
            -1.0
        } else {
            f64::from(intent.lean > 0.5 && self.floor.is_none())
        };
        let ahead = if self.motion == PlayerMotion::WallSlide { -self.facing } else { self.facing };
        let ahead = if lean != 0.0 && intent.run.abs() < 0.5 { 0.0 } else { ahead };
        self.aim = DVec2::new(ahead, lean).normalize();
    }

    pub(super) fn set_motion(&mut self, motion: PlayerMotion) {
        if self.motion != motion {
            (self.motion, self.motion_time) = (motion, 0.0);
        }
    }

    pub fn pose(&self) -> PlayerPose {
        let area = self.body.area();
        PlayerPose {
            center: area.center.into(),
            feet: (area.feet() + DVec2::Y * self.sink).into(),
            size: (area.half * 2.0).into(),
            velocity: self.body.velocity().into(),
            grounded: self.floor.is_some(),
            facing: self.facing,
            aim: self.aim.into(),
            motion: self.motion,
            motion_time: self.motion_time,
            stride: self.stride,
            since_shot: self.since_shot,
            shielded: self.since_hurt < SHIELD_SECONDS,
        }
    }
}
