//! One frame of the runtime.
//!
//! The objects run in the camera's fixed steps, along the subject's way since the last frame. Where
//! one acts, the frame is split, so that a cutscene starts in the same step at any frame rate.

use glam::{DVec2, DVec3};

use super::{Presence, Runtime, RuntimeEvent, own};
use crate::cast::Area;
use leadroom_camera::{
    Controls, DirectorEvent, Event, Obstacles, OpenSpace, STEP, Subject, Terrain, View,
};

/// The body of the demo's player, in tiles.
const USUAL_BODY: DVec2 = DVec2::new(0.75, 1.7);
/// Seconds of a longer frame in which objects act.
const LONGEST_FRAME: f64 = 10.0;
/// Tiles per second. A faster subject was put somewhere else, and touched nothing on the way.
const FASTEST_TRAVEL: f64 = 240.0;
/// The most frames' worth of the subject's motion that is extrapolated for a step past the frame.
const FURTHEST_GUESS: f64 = 8.0;
/// Seconds by which frame times may miss a step through rounding.
const ROUNDING: f64 = 1e-9;

/// What the game gives the director on one frame, beside the time and the subject.
struct Surroundings<'a, O> {
    controls: Controls,
    obstacles: &'a O,
    terrain: Option<&'a dyn Terrain>,
}

impl Runtime {
    /// Moves on by `dt` seconds, to a moment at which the subject is as given, and returns the view.
    /// A `dt` of 0 freezes everything.
    pub fn update(&mut self, dt: f64, subject: &Subject) -> View {
        self.update_with(dt, subject, &Controls::default(), &OpenSpace, None)
    }

    /// As [`update`](Self::update), with what the 3D views need, and with ground that stands in for
    /// the camera's own on this frame.
    pub fn update_with(
        &mut self,
        dt: f64,
        subject: &Subject,
        controls: &Controls,
        obstacles: &impl Obstacles,
        terrain: Option<&dyn Terrain>,
    ) -> View {
        let mut around = Surroundings { controls: *controls, obstacles, terrain };
        let mut played = 0.0;
        if let Some(recorder) = &mut self.recorder {
            recorder.before_update(self.director.camera());
        }
        if !self.runner.objects.all.is_empty() {
            played = self.run_objects(dt, subject, &mut around);
            self.give_targets();
        }
        let view = self.advance(dt - played, subject, &mut around);
        self.events.clear();
        self.events.append(&mut self.pending);
        if let Some(recorder) = &mut self.recorder {
            recorder.after_update(dt, subject, &self.director, terrain);
        }
        view
    }

    /// Runs the objects through a frame. Returns the seconds of it that the director has played.
    fn run_objects(
        &mut self,
        dt: f64,
        subject: &Subject,
        around: &mut Surroundings<impl Obstacles>,
    ) -> f64 {
        let Some(body) = self.body(subject) else { return 0.0 };
        let Some(last) = self.progress.last else {
            (self.progress.last, self.progress.ahead) = (Some(*subject), 0.0);
            self.find_flags(body);
            self.give_flags();
            return 0.0;
        };
        if dt.is_nan() || dt <= 0.0 || self.camera().freezes_game() {
            return 0.0;
        }
        self.progress.last = Some(*subject);
        let travelled = self.body(&last).map_or(f64::INFINITY, |b| b.center.distance(body.center));
        let is_swept = travelled <= FASTEST_TRAVEL * dt && dt <= LONGEST_FRAME;
        let last = if is_swept { last } else { *subject };

        let (mut start, mut played) = (self.progress.ahead, 0.0);
        while start < dt.min(LONGEST_FRAME) - ROUNDING {
            self.progress.steps += 1.0;
            let share = ((start + STEP) / dt).min(FURTHEST_GUESS);
            let body = self.body(&between(&last, subject, share)).unwrap_or(body);
            let presence = Presence { body, is_busy: self.director.locked() };
            let has_acted = self.runner.step(self.clock(), Some(presence));
            if self.find_flags(body) || has_acted {
                if is_swept && start > played + ROUNDING {
                    self.advance(start - played, &between(&last, subject, start / dt), around);
                    played = start;
                }
                self.give_flags();
                self.act();
            }
            start += STEP;
        }
        // Rounded as the director's clock is, or the two drift apart and a cutscene starts a step late.
        self.progress.ahead = if start - dt > ROUNDING { start - dt } else { 0.0 };
        played
    }

    fn clock(&self) -> f64 {
        self.progress.steps * STEP
    }

    /// The subject's body in the map's tiles, unless it is nowhere.
    fn body(&self, subject: &Subject) -> Option<Area> {
        let placement = self.runner.placement;
        let center = placement.to_tiles(DVec3::from(subject.position).truncate());
        let size = self.body_size.map_or(USUAL_BODY, |size| size / placement.scale.abs());
        center.is_finite().then_some(Area { center, half: size / 2.0 })
    }

    /// Says whether the flags that `body` raises differ from those that the camera has.
    fn find_flags(&mut self, body: Area) -> bool {
        self.runner.locate(body);
        self.found_flags.clear();
        self.found_flags.extend(self.runner.flags_at(body));
        self.found_flags != self.progress.flags
    }

    /// Only changes are passed on, so that the game can set a flag of the same name too.
    fn give_flags(&mut self) {
        let (names, camera) = (&self.runner.objects.flags, self.director.camera_mut());
        self.progress.flags.iter().for_each(|&flag| camera.set_flag(&names[flag], false));
        self.found_flags.iter().for_each(|&flag| camera.set_flag(&names[flag], true));
        self.progress.flags.clone_from(&self.found_flags);
    }

    fn give_targets(&mut self) {
        let clock = self.clock();
        for (group, name) in self.runner.objects.groups.iter().enumerate() {
            let of_map = self.runner.targets(clock).filter(|(of, _)| *of == group);
            self.found_targets.clear();
            self.found_targets.extend(own(&self.own_targets, name));
            self.found_targets.extend(of_map.map(|(_, target)| target));
            self.director.camera_mut().set_targets(name, &self.found_targets);
        }
    }

    fn act(&mut self) {
        for effect in self.runner.jolts().flat_map(|(_, effects)| effects) {
            effect.apply_to(self.director.camera_mut());
        }
        for turn in 0..self.runner.acted().len() {
            let objects = self.runner.objects.clone();
            if let Some(trigger) = objects.trigger(self.runner.acted()[turn]) {
                self.fire(trigger);
            }
        }
    }

    /// Updates the director, and keeps its events.
    fn advance(
        &mut self,
        dt: f64,
        subject: &Subject,
        around: &mut Surroundings<impl Obstacles>,
    ) -> View {
        let Surroundings { controls, obstacles, terrain } = around;
        let view = match *terrain {
            Some(ground) => {
                self.director.update_with_terrain(dt, subject, controls, *obstacles, ground)
            }
            None => self.director.update(dt, subject, controls, *obstacles),
        };
        controls.look = [0.0; 2];

        let is_cut = self.director.events().contains(&DirectorEvent::Cut);
        if is_cut && !self.pending.contains(&RuntimeEvent::Cut) {
            self.pending.push(RuntimeEvent::Cut);
        }
        for event in self.director.camera().events() {
            self.pending.extend(match *event {
                Event::ZoneEntered(zone) => Some(RuntimeEvent::ZoneEntered(zone)),
                Event::BlendFinished => Some(RuntimeEvent::BlendFinished),
                _ => None,
            });
        }
        for turn in 0..self.director.events().len() {
            self.report(self.director.events()[turn].clone());
        }
        view
    }
}

/// The subject `share` of the way from `last` to `next`.
fn between(last: &Subject, next: &Subject, share: f64) -> Subject {
    let mix = |a: [f64; 3], b: [f64; 3]| DVec3::from(a).lerp(b.into(), share).into();
    let mut subject = *next;
    subject.position = mix(last.position, next.position);
    subject.velocity = next.velocity.map(|now| mix(last.velocity.unwrap_or(now), now));
    subject
}
