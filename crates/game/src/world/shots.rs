//! The player's shots, and a boss's waves.

use glam::DVec2;

use super::{GRACE, Turn, World};
use crate::EventKind;
use crate::feed::CameraEffect;
use crate::level_def::EntityKind;
use crate::physics::Solids;
use crate::space::Area;
use leadroom_camera::STEP;

const SHOT_RADIUS: f64 = 0.2;
/// From the middle of the body, as a share of its height.
const MUZZLE: f64 = 0.4;
const WAVE_RADIUS: f64 = 0.4;
const WAVE_SPEED: f64 = 9.0;
const WAVE_RANGE: f64 = 30.0;

#[derive(Clone, Copy)]
pub(crate) struct Bullet {
    pub center: DVec2,
    pub before: DVec2,
    pub velocity: DVec2,
    pub hostile: bool,
    /// Tiles left to fly.
    range: f64,
    /// Tiles to go at once, from the shooter's middle to the muzzle, in case a wall is between.
    head_start: f64,
}

impl World {
    pub fn shoot(&mut self, turn: &mut Turn) {
        let (config, center, aim) =
            (self.def.config, turn.player.body.area().center, turn.player.aim);
        let (velocity, head_start) = (aim * config.shot_speed, MUZZLE * config.height);
        let range = config.shot_range;
        self.bullets.push(Bullet {
            center,
            before: center,
            velocity,
            hostile: false,
            range,
            head_start,
        });
        turn.effects.push(CameraEffect::Kick((-aim * config.shot_kick).into()));
        turn.emit(EventKind::Fire { direction: aim.into() }, center + aim * head_start);
    }

    pub fn send_waves(&mut self, boss: Area) {
        let center = boss.feet() - DVec2::Y * WAVE_RADIUS;
        self.bullets.extend([DVec2::X, DVec2::NEG_X].map(|way| Bullet {
            center,
            before: center,
            velocity: way * WAVE_SPEED,
            hostile: true,
            range: WAVE_RANGE,
            head_start: boss.half.x,
        }));
    }

    pub fn step_shots(&mut self, turn: &mut Turn) {
        let mut bullets = std::mem::take(&mut self.bullets);
        let defeats = turn.events.len();
        bullets.retain_mut(|bullet| self.fly(turn, bullet));
        let won = turn.events[defeats..].iter().any(|event| event.kind == EventKind::BossDefeated);
        bullets.retain(|bullet| !(won && bullet.hostile));
        self.bullets = bullets;
    }

    /// Gives whether it flies on.
    fn fly(&mut self, turn: &mut Turn, bullet: &mut Bullet) -> bool {
        let (from, way) = (bullet.center, bullet.velocity.normalize());
        let head_start = std::mem::take(&mut bullet.head_start);
        let length = head_start + bullet.velocity.length() * STEP;
        let wall =
            Solids { ledges: false, ..self.around(&turn.player.body) }.ray(from, way, length);
        let length = wall.map_or(length, |hit| hit.distance);
        (bullet.before, bullet.center) = (from + way * head_start.min(length), from + way * length);
        bullet.range -= length;

        let path = Area::square(from, if bullet.hostile { WAVE_RADIUS } else { SHOT_RADIUS })
            .swept(way * length);
        if bullet.hostile {
            if !turn.locked && path.overlaps(&turn.player.body.area().grown(-GRACE)) {
                turn.player.hurt(from - way, turn.events);
            }
        } else if let Some(index) = self.foe_in(path) {
            // A boss cannot be picked off in its sleep, from outside its arena.
            if matches!(&self.def.entities[index].kind, EntityKind::Foe(foe) if foe.stomp.is_some() && !self.states[index].on)
            {
                turn.emit(EventKind::ShotHitWall { normal: (-way).into() }, bullet.center);
            } else {
                self.wound(turn, index, 1.0);
            }
            return false;
        }
        if let Some(hit) = wall {
            turn.emit(EventKind::ShotHitWall { normal: hit.normal.into() }, bullet.center);
        }
        wall.is_none() && bullet.range > 0.0
    }

    fn foe_in(&self, path: Area) -> Option<usize> {
        self.awake.iter().copied().find(|&index| {
            let (entity, state) = (&self.def.entities[index], &self.states[index]);
            matches!(entity.kind, EntityKind::Foe(_))
                && !state.gone
                && entity.home.at(state.center).overlaps(&path)
        })
    }
}
