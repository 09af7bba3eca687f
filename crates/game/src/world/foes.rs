//! Enemies and bosses.

use glam::DVec2;

use super::state::EntityState;
use super::{GRACE, Turn, World};
use crate::feed::CameraEffect;
use crate::level_def::{EntityDef, EntityKind, Foe};
use crate::physics::{Footing, Solids, StepMotion};
use crate::space::{Area, approach};
use crate::{EventKind, FoeAction};
use leadroom_camera::{STEP, Shake};

const BOSS_CHANNEL: &str = "boss";
const GRAVITY: f64 = 60.0;
const FASTEST_FALL: f64 = 30.0;
/// Walkers farther than this from the player wait.
const NOTICE: f64 = 40.0;
const FLASH_SECONDS: f64 = 0.15;
const BOUNCE_SPEED: f64 = 15.0;
/// A boss with no arena fights while the player is this near.
const BOSS_TERRITORY: f64 = 14.0;
const LEAP: DVec2 = DVec2::new(10.0, -25.0);

impl World {
    pub fn step_foes(&mut self, turn: &mut Turn) {
        let (def, near) = (self.def.clone(), self.awake.clone());
        let player = turn.player.body.area();
        for &index in near.iter() {
            let (entity, state) = (&def.entities[index], &mut self.states[index]);
            let EntityKind::Foe(foe) = &entity.kind else { continue };
            state.before = state.center;
            state.glow = approach(state.glow, 0.0, STEP / FLASH_SECONDS);
            if state.gone {
                continue;
            }
            if entity.route.is_some() {
                fly(entity, state, turn.clock);
            } else if (state.center - player.center).abs().max_element() > NOTICE {
                continue;
            } else if foe.stomp.is_some() {
                self.step_boss(turn, index, entity, foe);
            } else {
                self.patrol(turn, index, entity, foe);
            }
            if self.states[index].center.y > def.level.extent.max[1] + 4.0 {
                self.wound(turn, index, f64::INFINITY);
            } else {
                self.meet_player(turn, index, entity, foe);
            }
        }
    }

    fn patrol(&mut self, turn: &mut Turn, index: usize, entity: &EntityDef, foe: &Foe) {
        let state = &self.states[index];
        let body = entity.home.at(state.center);
        let nose = body.center + DVec2::X * state.facing * (body.half.x + 0.05);
        let drop = body.half.y
            + 0.4
            + if state.floor.is_some_and(|f| f.normal.x != 0.0) { 2.4 * body.half.x } else { 0.0 };
        let at_ledge = state.floor.is_some()
            && self.around(&turn.player.body).ray(nose, DVec2::Y, drop).is_none();
        let strayed = (state.center.x - entity.home.center.x) * state.facing >= foe.patrol;
        let walks = state.floor.is_some() && foe.patrol > 0.0 && foe.speed > 0.0;
        let speed = if walks && !at_ledge && !strayed { foe.speed * state.facing } else { 0.0 };
        let motion = self.walk(index, entity, speed);
        let state = &mut self.states[index];
        state.action = if walks { FoeAction::Walk } else { FoeAction::Idle };
        state.timer += STEP;
        // The pause keeps one that has nowhere to go from flickering.
        if walks && (at_ledge || strayed || motion.wall.is_some()) && state.timer > 0.5 {
            (state.facing, state.timer) = (-state.facing, 0.0);
        }
    }

    fn walk(&mut self, index: usize, entity: &EntityDef, speed: f64) -> StepMotion {
        let state = &mut self.states[index];
        let body = entity.home.at(state.center);
        let (ground, patch) = (&self.def.ground, self.def.ground.patch_at(body.center));
        let around = Solids { ground, patch: &patch, blocks: &self.blocks, ledges: true };
        let falling = DVec2::Y * (state.velocity.y + GRAVITY * STEP).min(FASTEST_FALL);
        let velocity = state.floor.map_or(falling, |floor| floor.velocity) + DVec2::X * speed;
        let motion = Footing::new(50.0, 0.3).plan(&around, body, velocity, state.floor);
        (state.center, state.velocity, state.floor) =
            (motion.end(body).center, motion.velocity, motion.floor);
        motion
    }

    fn step_boss(&mut self, turn: &mut Turn, index: usize, entity: &EntityDef, foe: &Foe) {
        let player = turn.player.body.area().center;
        let fighting = match foe.arena {
            Some(arena) => self.fight == Some(arena),
            None => player.distance(entity.home.center) < BOSS_TERRITORY,
        };
        let acts = fighting && !turn.locked;
        let state = &mut self.states[index];
        let woke = fighting && !state.on;
        state.on = fighting;
        // It quickens as it weakens.
        state.timer += STEP * (1.5 - 0.5 * state.health / foe.health);
        let to_player = player.x - state.center.x;
        let next = match state.action {
            FoeAction::Leap if state.floor.is_some() => FoeAction::Stomp,
            FoeAction::Leap => FoeAction::Leap,
            _ if !acts => FoeAction::Idle,
            FoeAction::Idle if state.timer > 1.0 => FoeAction::Walk,
            FoeAction::Walk if state.timer > 1.4 => FoeAction::Crouch,
            FoeAction::Crouch if state.timer > 0.6 => FoeAction::Leap,
            FoeAction::Stomp if state.timer > 1.2 => FoeAction::Walk,
            action => action,
        };
        let began = std::mem::replace(&mut state.action, next) != next;
        if began || !acts {
            state.timer = 0.0;
        }
        if matches!(next, FoeAction::Walk | FoeAction::Crouch) && to_player.abs() > 0.5 {
            state.facing = to_player.signum();
        }
        if began && next == FoeAction::Leap {
            let airtime = -2.0 * LEAP.y / GRAVITY;
            (state.velocity, state.floor) =
                (LEAP.with_x((to_player / airtime).clamp(-LEAP.x, LEAP.x)), None);
        }
        let speed = match next {
            FoeAction::Walk => foe.speed * state.facing,
            FoeAction::Leap => state.velocity.x,
            _ => 0.0,
        };
        let range = foe
            .arena
            .map_or(entity.home.grown(BOSS_TERRITORY), |arena| self.def.entities[arena].home);
        let at_edge =
            (state.center.x - range.center.x) * speed.signum() > range.half.x - entity.home.half.x;
        let body = self
            .walk(index, entity, if at_edge { 0.0 } else { speed })
            .end(entity.home.at(self.states[index].before));
        match next {
            _ if woke => turn.emit(EventKind::BossWoke, body.center),
            FoeAction::Leap if began => turn.emit(EventKind::BossLeap, body.feet()),
            FoeAction::Stomp if began => self.stomp(turn, body, foe),
            _ => {}
        }
    }

    fn stomp(&mut self, turn: &mut Turn, boss: Area, foe: &Foe) {
        let [strength, radius] = foe.stomp.unwrap_or_default();
        turn.effects.push(CameraEffect::Shake(
            Shake::new(strength, 0.6).on_channel(BOSS_CHANNEL).at(boss.feet().into(), radius),
        ));
        turn.emit(EventKind::BossStomp, boss.feet());
        self.send_waves(boss);
    }

    fn meet_player(&mut self, turn: &mut Turn, index: usize, entity: &EntityDef, foe: &Foe) {
        let (player, body) = (turn.player.body.area(), entity.home.at(self.states[index].center));
        if turn.locked || turn.player.dead.is_some() || !body.overlaps(&player.grown(-GRACE)) {
            return;
        }
        let velocity = turn.player.body.velocity();
        let from_above =
            velocity.y > 0.0 && turn.player_was_at[1] + player.half.y <= body.top().y + 2.0 * GRACE;
        let bouncing_off = velocity.y <= -BOUNCE_SPEED / 2.0 && self.states[index].glow > 0.0;
        if from_above && foe.stomp.is_none() {
            turn.player.throw(velocity.with_y(-BOUNCE_SPEED));
            self.wound(turn, index, 2.0);
        } else if !bouncing_off {
            turn.player.hurt(body.center, turn.events);
        }
    }

    pub fn wound(&mut self, turn: &mut Turn, index: usize, damage: f64) {
        let is_boss =
            matches!(&self.def.entities[index].kind, EntityKind::Foe(foe) if foe.stomp.is_some());
        let state = &mut self.states[index];
        (state.health, state.glow) = ((state.health - damage).max(0.0), 1.0);
        state.gone = state.health <= 0.0;
        let at = state.center;
        match (state.gone, is_boss) {
            (false, _) => turn.emit(EventKind::EnemyHit, at),
            (true, false) => turn.emit(EventKind::EnemyDefeated, at),
            (true, true) => {
                turn.effects.extend([
                    CameraEffect::Shake(Shake::new(0.5, 1.2).on_channel(BOSS_CHANNEL)),
                    CameraEffect::Punch(0.08),
                ]);
                turn.emit(EventKind::BossDefeated, at);
            }
        }
    }
}

fn fly(entity: &EntityDef, state: &mut EntityState, clock: f64) {
    (state.before, state.center) =
        (entity.area_at(clock - STEP).center, entity.area_at(clock).center);
    state.action = FoeAction::Walk;
    if state.center.x != state.before.x {
        state.facing = (state.center.x - state.before.x).signum();
    }
}
