//! The `Effect` objects, which kick and shake the camera.

use super::{Turn, World};
use crate::EventKind;
use crate::level_def::{Effect, EntityDef};
use crate::space::Area;
use leadroom_camera::STEP;

impl World {
    pub fn run_effect(
        &mut self,
        turn: &mut Turn,
        index: usize,
        entity: &EntityDef,
        effect: &Effect,
        body: Area,
    ) {
        const SHORTEST_INTERVAL: f64 = 0.05;
        let state = &mut self.states[index];
        let inside = entity.touches(body);
        let was_inside = std::mem::replace(&mut state.entered, inside);
        state.timer += STEP;
        let due = if effect.every > 0.0 {
            let felt = inside || body.center.distance(entity.home.center) < effect.radius;
            felt && state.timer >= effect.every.max(SHORTEST_INTERVAL)
        } else {
            inside && !was_inside
        };
        if due {
            state.timer = 0.0;
            turn.effects.extend(&effect.effects);
            turn.emit(EventKind::Effect, entity.home.center);
        }
    }
}
