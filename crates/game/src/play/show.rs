//! The game as it is to be drawn, at any share of the way through its last step.

use glam::DVec2;

use super::Game;
use super::story::Story;
use crate::space::Area;
use crate::stage::{Part, Speech};
use crate::{Actor, Caption, Class, Dialogue, Picture, Pose, Prompt, Shot, Status};
use leadroom_camera::{View, ViewKind};

impl Game {
    /// The camera, `share` of the way from the step before to the last. A cut is not blended.
    pub fn view(&self, share: f64) -> View {
        if share >= 1.0 {
            self.director.view()
        } else {
            self.before.1.lerp(&self.director.view(), share)
        }
    }

    /// The player, likewise.
    pub fn player(&self, share: f64) -> Pose {
        let (before, now) = (&self.before.0, self.player.pose());
        let mix = |a: [f64; 2], b: [f64; 2]| DVec2::from(a).lerp(b.into(), share).into();
        Pose { center: mix(before.center, now.center), feet: mix(before.feet, now.feet), ..now }
    }

    /// Everything that moves, likewise.
    pub fn picture(&self, share: f64) -> Picture {
        let view = self.view(share);
        let shots = self.bullets.iter().map(|bullet| Shot {
            center: bullet.before.lerp(bullet.center, share).into(),
            velocity: bullet.velocity.into(),
            hostile: bullet.hostile,
        });
        let mut picture = Picture {
            view,
            player: self.player(share),
            actors: self
                .things_in(&view)
                .into_iter()
                .filter_map(|index| self.actor(index, share))
                .collect(),
            shots: shots.collect(),
            prompts: Vec::new(),
            captions: Vec::new(),
            dialogue: self.dialogue(),
            chase: self.chase_edge(share),
            status: self.status(),
        };
        for &index in self.near.0.iter().filter(|&&index| self.states[index].glow > 0.0) {
            let thing = &self.stage.things[index];
            let (above, opacity) = (thing.home.top().into(), self.states[index].glow);
            let verb = match &thing.part {
                Part::Speech(Speech { caption: true, pages, .. }) => {
                    picture.captions.push(Caption { above, text: pages.join("\n"), opacity });
                    continue;
                }
                Part::Speech(_) if thing.class == Class::Sign => "Read",
                Part::Speech(_) => "Talk",
                Part::Switch(_) => "Press",
                _ => continue,
            };
            picture.prompts.push(Prompt { above, verb, opacity });
        }
        picture
    }

    fn things_in(&self, view: &View) -> Vec<usize> {
        /// How far along the level a view that is not side-on is given things to draw.
        const SIGHT: f64 = 96.0;
        let side_on =
            self.director.view_kind() == ViewKind::Side && view.yaw == 0.0 && view.pitch == 0.0;
        let reach = if side_on {
            DVec2::from(view.size).length() / 2.0 + 4.0
        } else {
            SIGHT - view.eye[2].min(0.0)
        };
        self.stage.things_near(Area::square(DVec2::new(view.eye[0], view.eye[1]), reach))
    }

    fn actor(&self, index: usize, share: f64) -> Option<Actor> {
        let (thing, state) = (&self.stage.things[index], &self.states[index]);
        if state.gone || !thing.class.info().visible {
            return None;
        }
        let clock = self.before.2 + (self.run.clock() - self.before.2) * share;
        let center = match &thing.part {
            Part::Foe(_) if thing.route.is_none() => state.before.lerp(state.center, share),
            Part::Door(door) => {
                thing.home.center
                    + door.slide * state.progress.powi(2) * (3.0 - 2.0 * state.progress)
            }
            _ => thing.area_at(clock).center,
        };
        let is_foe = matches!(thing.part, Part::Foe(_));
        Some(Actor {
            class: thing.class,
            object: thing.object,
            center: center.into(),
            size: (thing.home.half * 2.0).into(),
            offset: (center.with_y(center.y + thing.home.half.y)
                - DVec2::from(self.level().objects[thing.object].feet()))
            .into(),
            facing: state.facing,
            progress: state.progress,
            action: state.action,
            flying: is_foe && thing.route.is_some(),
            flash: if is_foe { state.glow } else { 0.0 },
        })
    }

    fn dialogue(&self) -> Option<Dialogue> {
        let Story::Talk { thing, page, age } = self.story else { return None };
        let Part::Speech(Speech { speaker, pages, .. }) = &self.stage.things[thing].part else {
            return None;
        };
        let text = pages.get(page)?.clone();
        Some(Dialogue { speaker: speaker.clone(), text, age, more: page + 1 < pages.len() })
    }

    /// How the run is going.
    pub fn status(&self) -> Status {
        let things = &self.stage.things;
        let boss = self.opponents().find_map(|index| match &things[index].part {
            Part::Foe(foe) if foe.stomp.is_some() => {
                let name = self.level().objects[things[index].object].name.clone();
                Some((name, self.states[index].health / foe.health))
            }
            _ => None,
        });
        let ending = match self.story {
            Story::Ended { thing, .. } => Some(&things[thing].part),
            _ => None,
        };
        Status {
            time: self.run.time(),
            health: [self.player.hearts, self.tuning().hearts as u32],
            collected: [self.run.collected, self.stage.collectibles],
            deaths: self.run.deaths,
            boss,
            ending: if let Some(Part::Ending { text }) = ending {
                Some(text.clone())
            } else {
                None
            },
            skippable: matches!(self.story, Story::Scene { .. } | Story::Talk { .. }),
        }
    }
}
