//! The entities that answer to `use`: switches, signs and talkers.

use glam::DVec2;

use super::World;
use crate::level_def::EntityKind;
use crate::player::Player;
use crate::space::{Area, approach};
use leadroom_camera::STEP;

const FADE_SECONDS: f64 = 0.2;
/// A switch this little behind the middle of the body still counts as faced.
const ALONGSIDE: f64 = 0.25;
/// A caption shows from this many times its range.
const CAPTION_RANGE: f64 = 3.0;

impl World {
    /// Fades prompts and captions, and gives the nearest entity that the player can use.
    pub fn offer_prompts(
        &mut self,
        player: &Player,
        locked: bool,
        in_control: bool,
    ) -> Option<usize> {
        let (def, near) = (self.def.clone(), self.awake.clone());
        let body = player.body.area();
        let away = |index: usize| distance(def.entities[index].home, body);
        let usable = near.iter().copied().filter(|&index| self.usable(index, player));
        let nearest = usable.min_by(|&a, &b| away(a).total_cmp(&away(b))).filter(|_| in_control);
        for &index in near.iter() {
            let shown = match &def.entities[index].kind {
                EntityKind::Speech(speech) if speech.caption => {
                    !locked && away(index) <= CAPTION_RANGE * speech.range
                }
                EntityKind::Speech(_) | EntityKind::Switch(_) => nearest == Some(index),
                _ => continue,
            };
            let state = &mut self.states[index];
            state.glow = approach(state.glow, shown.into(), STEP / FADE_SECONDS);
        }
        nearest
    }

    fn usable(&self, index: usize, player: &Player) -> bool {
        let body = player.body.area();
        let (entity, state) = (&self.def.entities[index], &self.states[index]);
        let within = |range: f64| !state.gone && distance(entity.home, body) <= range + 1e-4;
        match &entity.kind {
            EntityKind::Switch(switch) => {
                within(switch.range)
                    && (entity.home.center.x - body.center.x) * player.facing > -ALONGSIDE
                    && !state.on
                    && switch.door.is_some_and(|door| self.door_is_shut(door))
            }
            EntityKind::Speech(speech) => {
                !speech.caption
                    && !speech.pages.is_empty()
                    && within(speech.range)
                    && player.floor.is_some()
                    && self.fight.is_none()
            }
            _ => false,
        }
    }
}

/// From middle to middle, except that height counts only once the boxes are clear of each other.
fn distance(entity: Area, body: Area) -> f64 {
    DVec2::new(entity.center.x - body.center.x, entity.gap(&body).y.max(0.0)).length()
}
