//! The player's animation.

use glam::DVec2;

use super::billboard::{Billboards, Placing};
use crate::draw::{Canvas, Sprite, faded};
use leadroom_game::{PlayerMotion, PlayerPose};

/// The height of the body that the sprites were drawn for, in tiles.
const DRAWN_HEIGHT: f64 = 1.7;
/// The speed at which the run cycle plays as drawn, in tiles a second.
const DRAWN_SPEED: f64 = 10.0;
/// Seconds for which the weapon stays out.
const AIMING: f64 = 0.35;

impl Billboards<'_> {
    /// `squash` is the share of its height that a landing has taken.
    pub fn draw_player(&self, canvas: &mut Canvas, pose: &PlayerPose, squash: f64, opacity: f64) {
        if pose.motion == PlayerMotion::Dead {
            return;
        }
        let stretch = match pose.motion {
            PlayerMotion::Jump | PlayerMotion::Dash => 0.2 * (-pose.motion_time / 0.12).exp(),
            PlayerMotion::Fall => (pose.velocity[1] / 160.0).clamp(0.0, 0.15),
            _ => -squash,
        };
        let blinks = pose.shielded && (self.seconds * 8.0).fract() < 0.5;
        let shape = DVec2::new(self.mirror(pose.facing) / (1.0 + stretch), 1.0 + stretch);
        let mut placing = Placing::at(pose.feet).scaled(shape * pose.size[1] / DRAWN_HEIGHT);
        placing.color = faded(placing.color, if blinks { 0.4 * opacity } else { opacity });
        placing.lift = 0.06;

        self.draw(canvas, self.player_sprite(pose), placing);
    }

    pub fn draw_player_shadow(&self, canvas: &mut Canvas, pose: &PlayerPose, opacity: f64) {
        if pose.motion != PlayerMotion::Dead {
            self.draw_shadow(
                canvas,
                DVec2::from(pose.feet).extend(0.0),
                pose.size[0] * 0.7,
                opacity,
            );
        }
    }

    fn player_sprite(&self, pose: &PlayerPose) -> Sprite {
        let away = pose.facing * self.lens.forward.x;
        let end_on = self.across.x.abs() < 0.55;
        let shooting = pose.since_shot < AIMING;
        let run = pose.stride.abs() / DRAWN_SPEED;
        let (name, seconds) = match pose.motion {
            PlayerMotion::Hurt | PlayerMotion::Dead => ("player_hurt", pose.motion_time),
            PlayerMotion::Idle if end_on && away > 0.0 => ("player_back_idle", pose.motion_time),
            PlayerMotion::Idle if end_on => ("player_front_idle", pose.motion_time),
            _ if end_on && away > 0.0 => ("player_back_run", run),
            _ if end_on => ("player_front_run", run),
            PlayerMotion::WallSlide | PlayerMotion::Climb => ("player_wall", pose.motion_time),
            PlayerMotion::Run if shooting => ("player_run_shoot", run),
            PlayerMotion::Run => ("player_run", run),
            _ if shooting => ("player_shoot", pose.since_shot.min(0.1)),
            PlayerMotion::Idle => ("player_idle", pose.motion_time),
            PlayerMotion::Jump | PlayerMotion::Dash => ("player_jump", pose.motion_time),
            PlayerMotion::Fall => ("player_fall", pose.motion_time),
        };
        self.sprite(name, seconds)
    }
}
