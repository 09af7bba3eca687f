//! A fight behind shut doors.

use super::World;
use super::state::EntityState;
use crate::level_def::{EntityDef, EntityKind};
use crate::player::Player;
use crate::space::Area;
use leadroom_camera::Zone;

/// How far past a door the player must be before it shuts.
const CLEAR_OF_DOOR: f64 = 0.5;
/// A player who gets this far out of the arena has left the fight.
const ESCAPE: f64 = 6.0;

impl World {
    pub fn step_fight(&mut self, player: &Player) {
        let (def, body) = (self.def.clone(), player.body.area());
        let Some(index) = self.fight else {
            let begins = |&index: &usize| player.dead.is_none() && self.fight_begins(index, body);
            self.fight = self.awake.iter().copied().find(begins);
            return self.bar_doors(true);
        };
        let EntityKind::Arena(arena) = &def.entities[index].kind else { return };
        if arena.foes.iter().all(|&foe| self.states[foe].gone) {
            self.call_off_fight();
            arena.doors.iter().for_each(|&door| self.set_door(door, true));
        } else if !def.entities[index].home.grown(ESCAPE).overlaps(&body) {
            self.lose_fight();
        }
    }

    fn fight_begins(&self, index: usize, body: Area) -> bool {
        let entities = &self.def.entities;
        let EntityDef { kind: EntityKind::Arena(arena), home, .. } = &entities[index] else {
            return false;
        };
        let is_past = |door: Area| {
            let axis = usize::from(door.half.y < door.half.x);
            let inward = (home.center - door.center)[axis].signum();
            let past = (body.center - door.center)[axis] * inward - (door.half + body.half)[axis];
            past > CLEAR_OF_DOOR
        };
        entities[index].touches(Area::square(body.center, 0.01))
            && arena.foes.iter().any(|&foe| !self.states[foe].gone)
            && arena.doors.iter().all(|&door| is_past(entities[door].home))
    }

    fn bar_doors(&mut self, barred: bool) {
        let def = self.def.clone();
        if let Some(EntityKind::Arena(arena)) = self.fight.map(|index| &def.entities[index].kind) {
            for &door in &arena.doors {
                self.states[door].barred = barred;
                self.wake_door(door);
            }
        }
    }

    /// Lets the doors go back to how they were.
    pub fn call_off_fight(&mut self) {
        self.bar_doors(false);
        self.fight = None;
    }

    /// The same, with the foes restored.
    pub fn lose_fight(&mut self) {
        let def = self.def.clone();
        if let Some(EntityKind::Arena(arena)) = self.fight.map(|index| &def.entities[index].kind) {
            for &foe in &arena.foes {
                self.states[foe] = EntityState::new(&def.entities[foe], false);
            }
        }
        self.call_off_fight();
    }

    /// Whether `zone` names a tree and was drawn for the arena of this fight, and not
    /// for some larger part of the level.
    pub fn is_arenas_own(&self, zone: Option<&Zone>) -> bool {
        let zone = zone.filter(|zone| zone.tree.is_some());
        self.fight.zip(zone).is_some_and(|(arena, zone)| {
            let (arena, zone) = (self.def.entities[arena].home, Area::from(zone.shape.bounds()));
            arena.overlaps(&zone) && (zone.half - arena.half).cmple(arena.half).all()
        })
    }

    /// The entities that the player is fighting.
    pub fn opponents(&self) -> impl Iterator<Item = usize> + '_ {
        self.awake.iter().copied().filter(|&index| match &self.def.entities[index].kind {
            EntityKind::Foe(_) if self.states[index].gone => false,
            EntityKind::Foe(foe) if foe.arena.is_some() => foe.arena == self.fight,
            EntityKind::Foe(_) => self.states[index].on,
            _ => false,
        })
    }
}
