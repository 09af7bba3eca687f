//! Enemies and bosses.

use glam::DVec2;

use super::Game;
use super::state::State;
use super::touch::GRACE;
use crate::feed::Jolt;
use crate::physics::{Footing, Move, Obstacles};
use crate::space::{Area, approach};
use crate::stage::{Foe, Part, Thing};
use crate::{Action, EventKind};
use leadroom_camera::{STEP, Shake};

const GRAVITY: f64 = 60.0;
const FASTEST_FALL: f64 = 30.0;
/// Walkers farther than this from the player wait.
const NOTICE: f64 = 40.0;
const FLASH_SECONDS: f64 = 0.15;
const BOUNCE_SPEED: f64 = 15.0;
/// A boss with no arena fights while the player is this near.
const BOSS_TERRITORY: f64 = 14.0;
const LEAP: DVec2 = DVec2::new(10.0, -25.0);

impl Game {
    pub(super) fn step_foes(&mut self) {
        let (stage, near) = (self.stage.clone(), self.near.0.clone());
        let player = self.player.body.area();
        for &index in near.iter() {
            let (thing, state) = (&stage.things[index], &mut self.states[index]);
            let Part::Foe(foe) = &thing.part else { continue };
            state.before = state.center;
            state.glow = approach(state.glow, 0.0, STEP / FLASH_SECONDS);
            if state.gone {
                continue;
            }
            if thing.route.is_some() {
                fly(thing, state, self.run.clock());
            } else if (state.center - player.center).abs().max_element() > NOTICE {
                continue;
            } else if foe.stomp.is_some() {
                self.step_boss(index, thing, foe);
            } else {
                self.patrol(index, thing, foe);
            }
            if self.states[index].center.y > stage.level.extent.max[1] + 4.0 {
                self.wound(index, f64::INFINITY);
            } else {
                self.meet_player(index, thing, foe);
            }
        }
    }

    fn patrol(&mut self, index: usize, thing: &Thing, foe: &Foe) {
        let state = &self.states[index];
        let body = thing.home.at(state.center);
        let nose = body.center + DVec2::X * state.facing * (body.half.x + 0.05);
        let drop = body.half.y
            + 0.4
            + if state.floor.is_some_and(|f| f.normal.x != 0.0) { 2.4 * body.half.x } else { 0.0 };
        let at_ledge = state.floor.is_some() && self.around().ray(nose, DVec2::Y, drop).is_none();
        let strayed = (state.center.x - thing.home.center.x) * state.facing >= foe.patrol;
        let walks = state.floor.is_some() && foe.patrol > 0.0 && foe.speed > 0.0;
        let speed = if walks && !at_ledge && !strayed { foe.speed * state.facing } else { 0.0 };
        let motion = self.walk(index, thing, speed);
        let state = &mut self.states[index];
        state.action = if walks { Action::Walk } else { Action::Idle };
        state.timer += STEP;
        // The pause keeps one that has nowhere to go from flickering.
        if walks && (at_ledge || strayed || motion.wall.is_some()) && state.timer > 0.5 {
            (state.facing, state.timer) = (-state.facing, 0.0);
        }
    }

    fn walk(&mut self, index: usize, thing: &Thing, speed: f64) -> Move {
        let state = &mut self.states[index];
        let body = thing.home.at(state.center);
        let (terrain, patch) = (&self.stage.terrain, self.stage.terrain.patch_at(body.center));
        let around = Obstacles { terrain, patch: &patch, blocks: &self.blocks, ledges: true };
        let falling = DVec2::Y * (state.velocity.y + GRAVITY * STEP).min(FASTEST_FALL);
        let velocity = state.floor.map_or(falling, |floor| floor.velocity) + DVec2::X * speed;
        let motion = Footing::new(50.0, 0.3).plan(&around, body, velocity, state.floor);
        (state.center, state.velocity, state.floor) =
            (motion.end(body).center, motion.velocity, motion.floor);
        motion
    }

    fn step_boss(&mut self, index: usize, thing: &Thing, foe: &Foe) {
        let player = self.player.body.area().center;
        let fighting = match foe.arena {
            Some(arena) => self.fight == Some(arena),
            None => player.distance(thing.home.center) < BOSS_TERRITORY,
        };
        let acts = fighting && !self.locked();
        let state = &mut self.states[index];
        let woke = fighting && !state.on;
        state.on = fighting;
        // It quickens as it weakens.
        state.timer += STEP * (1.5 - 0.5 * state.health / foe.health);
        let to_player = player.x - state.center.x;
        let next = match state.action {
            Action::Leap if state.floor.is_some() => Action::Stomp,
            Action::Leap => Action::Leap,
            _ if !acts => Action::Idle,
            Action::Idle if state.timer > 1.0 => Action::Walk,
            Action::Walk if state.timer > 1.4 => Action::Crouch,
            Action::Crouch if state.timer > 0.6 => Action::Leap,
            Action::Stomp if state.timer > 1.2 => Action::Walk,
            action => action,
        };
        let began = std::mem::replace(&mut state.action, next) != next;
        if began || !acts {
            state.timer = 0.0;
        }
        if matches!(next, Action::Walk | Action::Crouch) && to_player.abs() > 0.5 {
            state.facing = to_player.signum();
        }
        if began && next == Action::Leap {
            let airtime = -2.0 * LEAP.y / GRAVITY;
            (state.velocity, state.floor) =
                (LEAP.with_x((to_player / airtime).clamp(-LEAP.x, LEAP.x)), None);
        }
        let speed = match next {
            Action::Walk => foe.speed * state.facing,
            Action::Leap => state.velocity.x,
            _ => 0.0,
        };
        let range = foe
            .arena
            .map_or(thing.home.grown(BOSS_TERRITORY), |arena| self.stage.things[arena].home);
        let at_edge =
            (state.center.x - range.center.x) * speed.signum() > range.half.x - thing.home.half.x;
        let body = self
            .walk(index, thing, if at_edge { 0.0 } else { speed })
            .end(thing.home.at(self.states[index].before));
        match next {
            _ if woke => self.emit(EventKind::BossWoke, body.center),
            Action::Leap if began => self.emit(EventKind::BossLeap, body.feet()),
            Action::Stomp if began => self.stomp(body, foe),
            _ => {}
        }
    }

    fn stomp(&mut self, boss: Area, foe: &Foe) {
        let [strength, radius] = foe.stomp.unwrap_or_default();
        self.feed.jolts.push(Jolt::Shake(Shake::new(strength, 0.6).at(boss.feet().into(), radius)));
        self.emit(EventKind::BossStomp, boss.feet());
        self.send_waves(boss);
    }

    fn meet_player(&mut self, index: usize, thing: &Thing, foe: &Foe) {
        let (player, body) = (self.player.body.area(), thing.home.at(self.states[index].center));
        if self.locked() || self.player.dead.is_some() || !body.overlaps(&player.grown(-GRACE)) {
            return;
        }
        let velocity = self.player.body.velocity();
        let from_above = velocity.y > 0.0
            && self.before.0.center[1] + player.half.y <= body.top().y + 2.0 * GRACE;
        let bouncing_off = velocity.y <= -BOUNCE_SPEED / 2.0 && self.states[index].glow > 0.0;
        if from_above && foe.stomp.is_none() {
            self.player.throw(velocity.with_y(-BOUNCE_SPEED));
            self.wound(index, 2.0);
        } else if !bouncing_off {
            self.player.hurt(body.center, &mut self.events);
        }
    }

    pub(super) fn wound(&mut self, index: usize, damage: f64) {
        let is_boss =
            matches!(&self.stage.things[index].part, Part::Foe(foe) if foe.stomp.is_some());
        let state = &mut self.states[index];
        (state.health, state.glow) = ((state.health - damage).max(0.0), 1.0);
        state.gone = state.health <= 0.0;
        let at = state.center;
        match (state.gone, is_boss) {
            (false, _) => self.emit(EventKind::EnemyHit, at),
            (true, false) => self.emit(EventKind::EnemyDefeated, at),
            (true, true) => {
                self.feed.jolts.extend([Jolt::Shake(Shake::new(0.5, 1.2)), Jolt::Punch(0.08)]);
                self.emit(EventKind::BossDefeated, at);
            }
        }
    }
}

fn fly(thing: &Thing, state: &mut State, clock: f64) {
    (state.before, state.center) =
        (thing.area_at(clock - STEP).center, thing.area_at(clock).center);
    state.action = Action::Walk;
    if state.center.x != state.before.x {
        state.facing = (state.center.x - state.before.x).signum();
    }
}
