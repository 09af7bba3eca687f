//! What happens when the player touches an entity, or is near it.

use glam::DVec2;

use super::Game;
use super::story::Story;
use crate::level_def::{EntityDef, EntityKind};
use crate::space::{Area, approach};
use crate::world::GRACE;
use crate::{Event, EventKind};
use leadroom_camera::{Rect, STEP};
use leadroom_level::Presence;

const CHECKPOINT_SECONDS: f64 = 0.3;

impl Game {
    pub(super) fn touch_entities(&mut self) {
        let (def, near) = (self.def.clone(), self.world.awake.clone());
        let body = self.player.body.area();
        let alive = self.player.dead.is_none();
        let mut harmed = def.hazard_tiles.touch(&def.level, body, GRACE);
        for &index in near.iter() {
            let locked = self.locked();
            let (entity, state) = (&def.entities[index], &mut self.world.states[index]);
            match &entity.kind {
                _ if state.gone || !alive => {}
                EntityKind::Hazard => harmed |= entity.touches(body.grown(-GRACE)),
                EntityKind::Door(door) => self.world.watch_doorway(index, door, body),
                EntityKind::Switch(switch) => {
                    state.progress =
                        approach(state.progress, state.on.into(), STEP / switch.seconds);
                }
                EntityKind::Collectible(_) if entity.home.overlaps(&body) => {
                    state.gone = true;
                    self.attempt.collected += 1;
                    self.emit(EventKind::Collected, entity.home.center);
                }
                EntityKind::Checkpoint { reach } => {
                    self.pass_checkpoint(index, entity, *reach, body)
                }
                EntityKind::Ending { .. } if entity.touches(body) && !locked => {
                    self.finish_story();
                    self.story = Story::Ended { entity: index, age: 0.0 };
                    self.emit(EventKind::Ending, entity.home.center);
                }
                _ => {}
            }
        }
        self.run_camera_objects(alive.then_some(body));
        if harmed && !self.locked() {
            self.player.die(&mut self.events);
        }
    }

    /// Gives the map's triggers and effects their step. `body` is `None` for a dead player.
    fn run_camera_objects(&mut self, body: Option<Area>) {
        if self.setup().peaceful {
            return;
        }
        let is_busy = self.locked() || self.flying();
        self.objects.step(self.attempt.clock(), body.map(|body| Presence { body, is_busy }));
        for (at, effect) in self.objects.jolts() {
            self.feed.effects.extend(effect);
            self.events.push(Event::new(EventKind::Effect, at));
        }
        let def = self.def.clone();
        for index in self.objects.acted().to_vec() {
            let Some(trigger) = def.camera_objects.trigger(index) else { continue };
            let door = trigger.door.as_ref().and_then(|door| def.entity_of(door.object));
            if let Some(entity) = def.entity_of(trigger.object) {
                self.start_scene(entity, trigger.scene.as_ref(), door);
            }
        }
    }

    fn pass_checkpoint(&mut self, index: usize, entity: &EntityDef, reach: f64, body: Area) {
        let (home, state) = (entity.home, &mut self.world.states[index]);
        state.progress = approach(state.progress, state.on.into(), STEP / CHECKPOINT_SECONDS);
        if !home.swept(DVec2::NEG_Y * reach).overlaps(&body) {
            return;
        }
        // From above it counts only through open air, not from the floor over its ceiling.
        let above = (home.top().y - body.center.y).max(0.0);
        if self.attempt.checkpoint != Some(index) {
            if self.around().ray(home.top(), DVec2::NEG_Y, above).is_some() && !home.overlaps(&body)
            {
                return;
            }
            self.attempt.checkpoint = Some(index);
            self.emit(EventKind::Checkpoint, home.center);
        }
        self.world.states[index].on = true;
        self.player.hearts = self.def.config.hearts;
    }

    /// Whether the designer has marked a leap from this place as meant.
    pub(crate) fn is_leap_of_faith(&self, edge: [f64; 2]) -> bool {
        let place = Area::square(edge.into(), 0.1);
        let mut near = self.def.entities_near(place).into_iter().map(|i| &self.def.entities[i]);
        near.any(|entity| matches!(entity.kind, EntityKind::LeapOfFaith) && entity.touches(place))
    }

    /// The boxes of all the map's hazards, objects and tiles alike.
    pub fn hazards(&self) -> Vec<Rect> {
        let objects =
            self.def.entities.iter().filter(|entity| matches!(entity.kind, EntityKind::Hazard));
        let tiles = self.def.hazard_tiles.all(self.level());
        objects.map(|entity| entity.home).chain(tiles).map(|area| area.rect()).collect()
    }
}
