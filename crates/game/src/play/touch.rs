//! What happens when the player touches a thing, or is near it.

use glam::DVec2;

use super::Game;
use super::story::Story;
use crate::EventKind;
use crate::space::{Area, approach};
use crate::stage::{Effect, Part, Thing};
use leadroom_camera::{Rect, STEP};

/// How far the player may be into something harmful and go free.
pub(super) const GRACE: f64 = 0.1;
const CHECKPOINT_SECONDS: f64 = 0.3;

impl Game {
    pub(super) fn touch_things(&mut self) {
        let (stage, near) = (self.stage.clone(), self.near.0.clone());
        let body = self.player.body.area();
        let alive = self.player.dead.is_none();
        let mut harmed = stage.hazard_tiles.touch(&stage.level, body, GRACE);
        self.feed.flags.clear();
        for &index in near.iter() {
            let locked = self.locked();
            let (thing, state) = (&stage.things[index], &mut self.states[index]);
            match &thing.part {
                _ if state.gone || !alive => {}
                Part::Hazard => harmed |= thing.touches(body.grown(-GRACE)),
                Part::Door(door) => self.watch_doorway(index, door, body),
                Part::Switch(switch) => {
                    state.progress =
                        approach(state.progress, state.on.into(), STEP / switch.seconds);
                }
                Part::Collectible(_) if thing.home.overlaps(&body) => {
                    state.gone = true;
                    self.run.collected += 1;
                    self.emit(EventKind::Collected, thing.home.center);
                }
                Part::Checkpoint { reach } => self.pass_checkpoint(index, thing, *reach, body),
                Part::Ending { .. } if thing.touches(body) && !locked => {
                    self.finish_story();
                    self.story = Story::Ended { thing: index, age: 0.0 };
                    self.emit(EventKind::Ending, thing.home.center);
                }
                Part::Trigger(trigger) => {
                    let inside = thing.touches(body);
                    self.feed.flags.extend(trigger.flag.filter(|_| inside));
                    state.entered &= inside;
                    // One that is entered during another scene waits its turn.
                    let due = inside && !state.entered && !(state.on && trigger.once);
                    if due && !locked && !self.flying() {
                        (self.states[index].on, self.states[index].entered) = (true, true);
                        self.start_scene(index, trigger.scene.as_ref(), trigger.door);
                    }
                }
                Part::Effect(effect) => self.run_effect(index, thing, effect, body),
                _ => {}
            }
        }
        if harmed && !self.locked() {
            self.player.die(&mut self.events);
        }
    }

    fn pass_checkpoint(&mut self, index: usize, thing: &Thing, reach: f64, body: Area) {
        let (home, state) = (thing.home, &mut self.states[index]);
        state.progress = approach(state.progress, state.on.into(), STEP / CHECKPOINT_SECONDS);
        if !home.swept(DVec2::NEG_Y * reach).overlaps(&body) {
            return;
        }
        // From above it counts only through open air, not from the floor over its ceiling.
        let above = (home.top().y - body.center.y).max(0.0);
        if self.run.checkpoint != Some(index) {
            if self.around().ray(home.top(), DVec2::NEG_Y, above).is_some() && !home.overlaps(&body)
            {
                return;
            }
            self.run.checkpoint = Some(index);
            self.emit(EventKind::Checkpoint, home.center);
        }
        self.states[index].on = true;
        self.player.hearts = self.stage.tuning.hearts as u32;
    }

    fn run_effect(&mut self, index: usize, thing: &Thing, effect: &Effect, body: Area) {
        const SHORTEST_INTERVAL: f64 = 0.05;
        let state = &mut self.states[index];
        let inside = thing.touches(body);
        let was_inside = std::mem::replace(&mut state.entered, inside);
        state.timer += STEP;
        let due = if effect.every > 0.0 {
            let felt = inside || body.center.distance(thing.home.center) < effect.radius;
            felt && state.timer >= effect.every.max(SHORTEST_INTERVAL)
        } else {
            inside && !was_inside
        };
        if due {
            state.timer = 0.0;
            self.feed.jolts.extend(&effect.jolts);
            self.emit(EventKind::Effect, thing.home.center);
        }
    }

    /// The boxes of all the map's hazards, objects and tiles alike.
    pub fn hazards(&self) -> Vec<Rect> {
        let objects = self.stage.things.iter().filter(|thing| matches!(thing.part, Part::Hazard));
        let tiles = self.stage.hazard_tiles.all(self.level());
        objects.map(|thing| thing.home).chain(tiles).map(|area| area.rect()).collect()
    }
}
