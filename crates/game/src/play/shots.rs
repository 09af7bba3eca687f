//! The player's shots, and a boss's waves.

use glam::DVec2;

use super::Game;
use super::touch::GRACE;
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
pub(super) struct Bullet {
    pub center: DVec2,
    pub before: DVec2,
    pub velocity: DVec2,
    pub hostile: bool,
    /// Tiles left to fly.
    range: f64,
    /// Tiles to go at once, from the shooter's middle to the muzzle, in case a wall is between.
    head_start: f64,
}

impl Game {
    pub(super) fn shoot(&mut self) {
        let (config, center, aim) =
            (self.def.config, self.player.body.area().center, self.player.aim);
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
        self.feed.effects.push(CameraEffect::Kick((-aim * config.shot_kick).into()));
        self.emit(EventKind::Fire { direction: aim.into() }, center + aim * head_start);
    }

    pub(super) fn send_waves(&mut self, boss: Area) {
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

    pub(super) fn step_shots(&mut self) {
        let mut bullets = std::mem::take(&mut self.bullets);
        let defeats = self.events.len();
        bullets.retain_mut(|bullet| self.fly(bullet));
        let won = self.events[defeats..].iter().any(|event| event.kind == EventKind::BossDefeated);
        bullets.retain(|bullet| !(won && bullet.hostile));
        self.bullets = bullets;
    }

    /// Gives whether it flies on.
    fn fly(&mut self, bullet: &mut Bullet) -> bool {
        let (from, way) = (bullet.center, bullet.velocity.normalize());
        let head_start = std::mem::take(&mut bullet.head_start);
        let length = head_start + bullet.velocity.length() * STEP;
        let wall = Solids { ledges: false, ..self.around() }.ray(from, way, length);
        let length = wall.map_or(length, |hit| hit.distance);
        (bullet.before, bullet.center) = (from + way * head_start.min(length), from + way * length);
        bullet.range -= length;

        let path = Area::square(from, if bullet.hostile { WAVE_RADIUS } else { SHOT_RADIUS })
            .swept(way * length);
        if bullet.hostile {
            if !self.locked() && path.overlaps(&self.player.body.area().grown(-GRACE)) {
                self.player.hurt(from - way, &mut self.events);
            }
        } else if let Some(index) = self.foe_in(path) {
            // A boss cannot be picked off in its sleep, from outside its arena.
            if matches!(&self.def.entities[index].kind, EntityKind::Foe(foe) if foe.stomp.is_some() && !self.states[index].on)
            {
                self.emit(EventKind::ShotHitWall { normal: (-way).into() }, bullet.center);
            } else {
                self.wound(index, 1.0);
            }
            return false;
        }
        if let Some(hit) = wall {
            self.emit(EventKind::ShotHitWall { normal: hit.normal.into() }, bullet.center);
        }
        wall.is_none() && bullet.range > 0.0
    }

    fn foe_in(&self, path: Area) -> Option<usize> {
        self.near.0.iter().copied().find(|&index| {
            let (entity, state) = (&self.def.entities[index], &self.states[index]);
            matches!(entity.kind, EntityKind::Foe(_))
                && !state.gone
                && entity.home.at(state.center).overlaps(&path)
        })
    }
}
