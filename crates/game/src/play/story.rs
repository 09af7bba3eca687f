//! The times when the player does not have control: cutscenes, conversations and the ending.

use super::Game;
use crate::level_def::{EntityKind, Scene, SceneCommand};
use crate::physics::Body;
use crate::player::PlayerIntent;
use crate::space::{Area, sign};
use crate::{EventKind, Input};
use leadroom_camera::{DirectorEvent, STEP};

/// The event that tells a cutscene that a door has finished opening.
const DOOR_OPEN: &str = "door-open";
/// A press sooner than this after the ending is not taken as asking for another go.
const ENDING_PAUSE: f64 = 1.0;
/// The longest that the player walks toward a switch's marker before being put there.
const LONGEST_WALK: f64 = 1.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Story {
    Playing,
    /// A cutscene that a switch or a trigger began, and the door that it is about.
    Scene {
        entity: usize,
        door: Option<usize>,
        opened: bool,
        /// The door that it last told to open, or else that one.
        awaited: Option<usize>,
        age: f64,
    },
    Talk {
        entity: usize,
        page: usize,
        age: f64,
    },
    Ended {
        entity: usize,
        age: f64,
    },
}

impl Game {
    /// Whether a cutscene, a conversation, the ending or a change of room has the controls.
    pub fn locked(&self) -> bool {
        self.director.locked()
            || self.is_frozen()
            || matches!(self.story, Story::Talk { .. } | Story::Ended { .. })
    }

    pub(super) fn replay_asked(&self, pressed: &Input) -> bool {
        pressed.interact && matches!(self.story, Story::Ended { age, .. } if age >= ENDING_PAUSE)
    }

    /// Presses a switch, or starts a conversation.
    pub(super) fn use_entity(&mut self, index: usize) {
        let (def, body) = (self.def.clone(), self.player.body.area());
        let entity = &def.entities[index];
        match &entity.kind {
            EntityKind::Switch(switch) => {
                self.start_scene(index, switch.scene.as_ref(), switch.door)
            }
            _ => {
                self.world.states[index].facing = (body.center.x - entity.home.center.x).signum();
                self.finish_story();
                self.story = Story::Talk { entity: index, page: 0, age: 0.0 };
                self.emit(EventKind::Page, entity.home.center);
            }
        }
    }

    /// Does what a switch or a trigger does, by way of its cutscene if it has one.
    pub(super) fn start_scene(
        &mut self,
        entity: usize,
        scene: Option<&Scene>,
        door: Option<usize>,
    ) {
        if scene.is_some() {
            self.finish_story();
        }
        // Loading made sure that the scene has its places. If it fails even so, the door opens.
        if scene.is_some_and(|scene| scene.play(&mut self.director).is_ok()) {
            self.story = Story::Scene { entity, door, opened: false, awaited: door, age: 0.0 };
        } else {
            self.carry_out(entity, door);
        }
    }

    fn carry_out(&mut self, entity: usize, door: Option<usize>) {
        if matches!(self.def.entities[entity].kind, EntityKind::Switch(_)) {
            self.in_world(|world, turn| world.press_switch(turn, entity));
        }
        if let Some(door) = door {
            self.world.set_door(door, true);
        }
    }

    pub(super) fn advance_story(&mut self, pressed: &Input) {
        match &mut self.story {
            Story::Playing => {}
            Story::Ended { age, .. } => *age += STEP,
            Story::Scene { .. } | Story::Talk { .. } if pressed.skip => self.skip_story(),
            Story::Scene { age, .. } => {
                *age += STEP;
                if (LONGEST_WALK..LONGEST_WALK + STEP).contains(age) {
                    self.stand_at_marker();
                }
            }
            Story::Talk { age, .. } if !pressed.interact && !pressed.jump => *age += STEP,
            &mut Story::Talk { entity, page, .. } => {
                let speaker = &self.def.entities[entity];
                self.story = Story::Playing;
                if matches!(&speaker.kind, EntityKind::Speech(speech) if page + 1 < speech.pages.len())
                {
                    self.story = Story::Talk { entity, page: page + 1, age: 0.0 };
                    self.emit(EventKind::Page, speaker.home.center);
                }
            }
        }
    }

    fn skip_story(&mut self) {
        if matches!(self.story, Story::Scene { .. }) {
            self.stand_at_marker();
            self.director.skip();
        } else {
            self.story = Story::Playing;
        }
    }

    /// Ends whatever is going on now, leaving the world as if it had played out.
    pub(super) fn finish_story(&mut self) {
        if matches!(self.story, Story::Scene { .. }) {
            self.skip_story();
            // This update only collects the scene's last events. The step's own comes later.
            let later =
                (std::mem::take(&mut self.feed.cut), std::mem::take(&mut self.feed.effects));
            self.update_camera(0.0);
            (self.feed.cut, self.feed.effects) = later;
            self.director.cancel();
        }
        self.story = Story::Playing;
    }

    /// Acts on what the cutscene sent in the director's last update.
    pub(super) fn follow_scene(&mut self) {
        let Story::Scene { entity, door, mut opened, mut awaited, age } = self.story else {
            return;
        };
        for event in self.director.events().to_vec() {
            let DirectorEvent::Sent(event) = event else { continue };
            match SceneCommand::of(&event) {
                Some(SceneCommand::PressSwitch) => self.carry_out(entity, None),
                Some(SceneCommand::Door { open, name }) => {
                    let meant = name.map_or(door, |name| self.def.door_named(name));
                    opened |= meant == door;
                    awaited = meant.filter(|_| open).or(awaited);
                    meant.into_iter().for_each(|meant| self.world.set_door(meant, open));
                }
                None => {}
            }
        }
        self.story = Story::Scene { entity, door, opened, awaited, age };
        if self.director.is_waiting_for(DOOR_OPEN) && self.world.is_no_use_waiting_for(awaited) {
            self.door_opened();
        }
        if !self.director.playing() {
            self.story = Story::Playing;
            if !opened {
                self.carry_out(entity, door);
            }
        }
    }

    pub(super) fn door_opened(&mut self) {
        if matches!(self.story, Story::Scene { .. }) {
            self.director.notify(DOOR_OPEN);
        }
    }

    /// Where a switch's scene wants the player's body.
    fn mark(&self) -> Option<Area> {
        let Story::Scene { entity, .. } = self.story else { return None };
        let EntityKind::Switch(switch) = &self.def.entities[entity].kind else { return None };
        Some(Area::standing_at(switch.stand?, self.config().size()))
    }

    fn stand_at_marker(&mut self) {
        let body = self.player.body.area();
        let astray =
            |mark: &Area| (mark.center.x - body.center.x).abs() > 0.02 || mark.gap(&body).y > 0.0;
        if let Some(mark) = self.mark().filter(astray) {
            // A marker is seldom drawn exactly on the floor.
            let center = if mark.gap(&body).y > 0.0 {
                mark.center
            } else {
                mark.center.with_y(body.center.y)
            };
            self.player.body = Body::new(&self.def.ground, body.at(center), glam::DVec2::ZERO);
            self.keep_player();
        }
    }

    /// What the player does without control: go to their mark, and face what matters.
    pub(super) fn scripted_intent(&self) -> PlayerIntent {
        let (Story::Scene { entity, .. } | Story::Talk { entity, .. }) = self.story else {
            return PlayerIntent::default();
        };
        let (entity, x) = (&self.def.entities[entity], self.player.body.area().center.x);
        let to_go = self.mark().map_or(0.0, |mark| mark.center.x - x);
        let walking = to_go.abs() > 0.01;
        let toward = sign(entity.home.center.x - x);
        let turns = !walking && toward != 0.0 && !matches!(entity.kind, EntityKind::Trigger);
        PlayerIntent {
            run: if walking {
                (to_go * 10.0 / self.config().run_speed).clamp(-0.6, 0.6)
            } else {
                0.0
            },
            facing: turns.then_some(toward),
            ..PlayerIntent::default()
        }
    }
}
