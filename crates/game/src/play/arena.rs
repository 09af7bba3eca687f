//! A fight behind shut doors.

use super::Game;
use super::state::State;
use crate::space::Area;
use crate::stage::{Part, Thing};

/// How far past a door the player must be before it shuts.
const CLEAR_OF_DOOR: f64 = 0.5;
/// A player who gets this far out of the arena has left the fight.
const ESCAPE: f64 = 6.0;

impl Game {
    pub(super) fn step_fight(&mut self) {
        let (stage, body) = (self.stage.clone(), self.player.body.area());
        let Some(index) = self.fight else {
            let begins = |&index: &usize| self.fight_begins(index, body);
            self.fight = self.near.0.iter().copied().find(begins);
            return self.bar_doors(true);
        };
        let Part::Arena(arena) = &stage.things[index].part else { return };
        if arena.foes.iter().all(|&foe| self.states[foe].gone) {
            self.call_off_fight();
            arena.doors.iter().for_each(|&door| self.set_door(door, true));
        } else if !stage.things[index].home.grown(ESCAPE).overlaps(&body) {
            self.lose_fight();
        }
    }

    fn fight_begins(&self, index: usize, body: Area) -> bool {
        let things = &self.stage.things;
        let Thing { part: Part::Arena(arena), home, .. } = &things[index] else { return false };
        let is_past = |door: Area| {
            let axis = usize::from(door.half.y < door.half.x);
            let inward = (home.center - door.center)[axis].signum();
            let past = (body.center - door.center)[axis] * inward - (door.half + body.half)[axis];
            past > CLEAR_OF_DOOR
        };
        things[index].touches(Area::square(body.center, 0.01))
            && self.player.dead.is_none()
            && arena.foes.iter().any(|&foe| !self.states[foe].gone)
            && arena.doors.iter().all(|&door| is_past(things[door].home))
    }

    fn bar_doors(&mut self, barred: bool) {
        let stage = self.stage.clone();
        if let Some(Part::Arena(arena)) = self.fight.map(|index| &stage.things[index].part) {
            for &door in &arena.doors {
                self.states[door].barred = barred;
                self.wake_door(door);
            }
        }
    }

    /// Lets the doors go back to how they were.
    pub(super) fn call_off_fight(&mut self) {
        self.bar_doors(false);
        self.fight = None;
    }

    /// The same, with the foes restored.
    pub(super) fn lose_fight(&mut self) {
        let stage = self.stage.clone();
        if let Some(Part::Arena(arena)) = self.fight.map(|index| &stage.things[index].part) {
            for &foe in &arena.foes {
                self.states[foe] = State::new(&stage.things[foe], false);
            }
        }
        self.call_off_fight();
    }

    /// The things that the player is fighting.
    pub(super) fn opponents(&self) -> impl Iterator<Item = usize> + '_ {
        self.near.0.iter().copied().filter(|&index| match &self.stage.things[index].part {
            Part::Foe(_) if self.states[index].gone => false,
            Part::Foe(foe) if foe.arena.is_some() => foe.arena == self.fight,
            Part::Foe(_) => self.states[index].on,
            _ => false,
        })
    }
}
