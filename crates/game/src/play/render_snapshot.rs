//! The game as it is to be drawn, at any share of the way through its last step.

use glam::DVec2;

use super::Game;
use super::story::Story;
use crate::level_def::{EntityKind, Speech};
use crate::space::Area;
use crate::{Actor, BulletPose, Caption, Class, Dialogue, Picture, PlayerPose, Prompt, Status};
use leadroom_camera::{View, ViewKind};

impl Game {
    /// The camera, `share` of the way from the step before to the last. A cut is not blended.
    pub fn view(&self, share: f64) -> View {
        if share >= 1.0 {
            self.director.view()
        } else {
            self.before.view.lerp(&self.director.view(), share)
        }
    }

    /// The player, likewise.
    pub fn player(&self, share: f64) -> PlayerPose {
        let (before, now) = (&self.before.player, self.player.pose());
        let mix = |a: [f64; 2], b: [f64; 2]| DVec2::from(a).lerp(b.into(), share).into();
        PlayerPose {
            center: mix(before.center, now.center),
            feet: mix(before.feet, now.feet),
            ..now
        }
    }

    /// Everything that moves, likewise.
    pub fn picture(&self, share: f64) -> Picture {
        let view = self.view(share);
        let shots = self.world.bullets.iter().map(|bullet| BulletPose {
            center: bullet.before.lerp(bullet.center, share).into(),
            velocity: bullet.velocity.into(),
            hostile: bullet.hostile,
        });
        let mut picture = Picture {
            view,
            player: self.player(share),
            actors: self
                .entities_in(&view)
                .into_iter()
                .filter_map(|index| self.actor(index, share))
                .collect(),
            shots: shots.collect(),
            prompts: Vec::new(),
            captions: Vec::new(),
            dialogue: self.dialogue(),
            chase: self.chase.map(|scroll| scroll.edge(share)),
            status: self.status(),
        };
        for &index in self.world.awake.iter().filter(|&&index| self.world.states[index].glow > 0.0)
        {
            let entity = &self.def.entities[index];
            let (above, opacity) = (entity.home.top().into(), self.world.states[index].glow);
            let verb = match &entity.kind {
                EntityKind::Speech(Speech { caption: true, pages, .. }) => {
                    picture.captions.push(Caption { above, text: pages.join("\n"), opacity });
                    continue;
                }
                EntityKind::Speech(_) if entity.class == Class::Sign => "Read",
                EntityKind::Speech(_) => "Talk",
                EntityKind::Switch(_) => "Press",
                _ => continue,
            };
            picture.prompts.push(Prompt { above, verb, opacity });
        }
        picture
    }

    fn entities_in(&self, view: &View) -> Vec<usize> {
        /// How far along the level a view that is not side-on is given entities to draw.
        const SIGHT: f64 = 96.0;
        let side_on =
            self.director.view_kind() == ViewKind::Side && view.yaw == 0.0 && view.pitch == 0.0;
        let reach = if side_on {
            DVec2::from(view.size).length() / 2.0 + 4.0
        } else {
            SIGHT - view.eye[2].min(0.0)
        };
        self.def.entities_near(Area::square(DVec2::new(view.eye[0], view.eye[1]), reach))
    }

    fn actor(&self, index: usize, share: f64) -> Option<Actor> {
        let (entity, state) = (&self.def.entities[index], &self.world.states[index]);
        if state.gone || !entity.class.info().visible {
            return None;
        }
        let clock = self.before.clock + (self.attempt.clock() - self.before.clock) * share;
        let center = match &entity.kind {
            EntityKind::Foe(_) if entity.route.is_none() => state.before.lerp(state.center, share),
            EntityKind::Door(door) => {
                entity.home.center + door.slide * leadroom_camera::Easing::Smooth.at(state.progress)
            }
            _ => entity.area_at(clock).center,
        };
        let is_foe = matches!(entity.kind, EntityKind::Foe(_));
        Some(Actor {
            class: entity.class,
            object: entity.object,
            center: center.into(),
            size: (entity.home.half * 2.0).into(),
            offset: (center.with_y(center.y + entity.home.half.y)
                - DVec2::from(self.level().objects[entity.object].feet()))
            .into(),
            facing: state.facing,
            progress: state.progress,
            action: state.action,
            flying: is_foe && entity.route.is_some(),
            flash: if is_foe { state.glow } else { 0.0 },
        })
    }

    fn dialogue(&self) -> Option<Dialogue> {
        let Story::Talk { entity, page, age } = self.story else { return None };
        let EntityKind::Speech(Speech { speaker, pages, .. }) = &self.def.entities[entity].kind
        else {
            return None;
        };
        let text = pages.get(page)?.clone();
        Some(Dialogue { speaker: speaker.clone(), text, age, more: page + 1 < pages.len() })
    }

    /// How the run is going.
    pub fn status(&self) -> Status {
        let entities = &self.def.entities;
        let boss = self.world.opponents().find_map(|index| match &entities[index].kind {
            EntityKind::Foe(foe) if foe.stomp.is_some() => {
                let name = self.level().objects[entities[index].object].name.clone();
                Some((name, self.world.states[index].health / foe.health))
            }
            _ => None,
        });
        let ending = match self.story {
            Story::Ended { entity, .. } => Some(&entities[entity].kind),
            _ => None,
        };
        Status {
            time: self.attempt.time(),
            health: [self.player.hearts, self.config().hearts],
            collected: [self.attempt.collected, self.def.collectibles],
            deaths: self.attempt.deaths,
            boss,
            ending: if let Some(EntityKind::Ending { text }) = ending {
                Some(text.clone())
            } else {
                None
            },
            skippable: matches!(self.story, Story::Scene { .. } | Story::Talk { .. }),
        }
    }
}
