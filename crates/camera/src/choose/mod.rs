//! Choose: zones, modifiers and interrupts say which trees run, with what values and weights.

pub(crate) mod bound_tree;
mod check;
mod crossfade;
mod doorway;
mod index;
mod modifier;
mod modifiers;
pub(crate) mod overrides;
mod passage;
mod picker;
mod resolve;
pub(crate) mod setup;
mod transition;
mod zone;

use serde::{Deserialize, Serialize};

pub(crate) use modifiers::Pull;
pub(crate) use picker::HIGHEST_JUMP;
pub(crate) use transition::Transition;
pub use zone::Zone;

use self::bound_tree::{BoundTree, Confine};
use self::modifiers::{Modifiers, Stride};
use self::picker::{Picker, Situation};
use self::setup::Setup;
use crate::Event;
use crate::motion::{Bounds, Motion};
use crate::sense::Senses;
use crate::sense::subject_state::SubjectState;
use crate::want::{RunningTree, RunningTrees};

/// Which zone is in charge, and which modifiers count.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Chooser {
    pub picker: Picker,
    pub modifiers: Modifiers,
    /// Whether the subject is in or near a part of a confining outline that is too narrow for the view.
    pub in_passage: bool,
    /// Seconds for which the game is still asked to wait.
    pub frozen_for: f64,
    /// Whether what should run may differ from what does. It only spares comparing them on each step.
    #[serde(skip)]
    pub is_stale: bool,
    /// What the modifiers do to the goal in this step.
    #[serde(skip)]
    pub pull: Pull,
    #[serde(skip)]
    found: Vec<usize>,
}

/// What a choice depends on.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a, 'senses> {
    pub setup: &'a Setup,
    pub senses: &'senses Senses,
    pub motion: &'a Motion,
    /// The camera's time at the end of the frame.
    pub frame_end: f64,
}

impl Chooser {
    pub fn reserve(&mut self, setup: &Setup) {
        self.found.reserve(setup.zones.len());
        self.modifiers.active.reserve(setup.modifiers.iter().flatten().count());
    }

    /// Follows the subject through the zones for a step of `dt`, and starts what should run now.
    #[inline(always)]
    pub fn choose(
        &mut self,
        scene: Scene,
        trees: &mut RunningTrees,
        events: &mut Vec<Event>,
        dt: f64,
    ) -> Transition {
        if !scene.setup.zones.is_empty() {
            self.pick_zone(scene, trees, events, dt);
        }
        let is_due = self.is_stale && !trees.is_full();
        if is_due { self.start_what_differs(scene, trees) } else { Transition::Blend }
    }

    /// The zone and the modifiers at the subject's place. No time passes at a cut.
    #[inline(never)]
    pub fn pick_zone(
        &mut self,
        scene: Scene,
        trees: &mut RunningTrees,
        events: &mut Vec<Event>,
        dt: f64,
    ) {
        let (Scene { setup, senses, .. }, before) = (scene, self.picker.active);
        let subject = &senses.subject;
        let stride = Stride { from: subject.previous, to: subject.position, dt };
        setup.index.find(stride.from, stride.to, &mut self.found);
        if !self.modifiers.active.is_empty() || setup.has_modifiers {
            let had_some = !self.modifiers.active.is_empty();
            self.is_stale |= self.modifiers.step(&self.found, stride, &senses.facts, setup);
            if had_some || !self.modifiers.active.is_empty() {
                self.lay_modifiers(setup, trees, stride.to, 0.0);
            }
        }
        self.picker.step(&self.found, situation(subject, trees.newest(), dt), setup);
        let has_changed = self.picker.active != before;
        self.in_passage = !has_changed && self.is_near_passage(scene, trees.newest_mut());
        events.extend(self.picker.active.filter(|_| has_changed).map(Event::ZoneEntered));
        let RunningTree { bound, state, .. } = trees.newest();
        self.is_stale |= has_changed
            || (bound.confine != Confine::No
                && self.bounds_under(scene, bound) != state.limits.bounds);
    }

    /// Lays the modifiers over every running tree, as they weigh this long after the last step.
    pub fn lay_modifiers(
        &mut self,
        setup: &Setup,
        trees: &mut RunningTrees,
        place: [f64; 2],
        later: f64,
    ) {
        let layers = self.modifiers.layers(setup, place, later);
        self.pull = Pull::of(layers.clone());
        trees.list.iter_mut().for_each(|tree| tree.bound.modify(layers.clone()));
    }

    /// Carries on after the zones have been replaced.
    pub fn renumber(&mut self, old: &[Zone], scene: Scene, trees: &mut RunningTrees) {
        let (setup, place) = (scene.setup, scene.senses.subject.position);
        let new = &setup.zones;
        // Zones need no names: the third one called "" is still the third one called "".
        let same = |index: usize| {
            let is_alike = |zone: &Zone| {
                zone.name == old[index].name && zone.is_modifier == old[index].is_modifier
            };
            let rank = old[..index].iter().filter(|zone| is_alike(zone)).count();
            (0..new.len()).filter(|&i| is_alike(&new[i])).nth(rank)
        };
        let has_left = |index: usize| {
            same(index).is_some_and(|now| {
                new[now].shape != old[index].shape && !setup.index.shapes[now].contains(place)
            })
        };
        let active = self.picker.active;
        self.picker.renumber(same, has_left);
        self.modifiers.renumber(same, setup);
        for zone in trees.list.iter_mut().map(|tree| &mut tree.state.zone) {
            *zone = if *zone == active { self.picker.active } else { zone.and_then(same) };
        }
        self.lay_modifiers(setup, trees, place, 0.0);
    }

    /// Makes `bound` what should be running now.
    pub fn bind(&self, bound: &mut BoundTree, setup: &Setup, place: [f64; 2]) {
        setup.bind(bound, self.picker.active, self.modifiers.layers(setup, place, 0.0));
    }

    /// The bounds under `bound`, with the subject where they are now.
    fn bounds_under(&self, scene: Scene, bound: &BoundTree) -> Bounds {
        let place = scene.senses.subject.position;
        let inside = match (bound.confine, self.picker.active) {
            (Confine::No, _) => false,
            _ if self.picker.is_hesitating() => true,
            (Confine::ToShape, Some(zone)) if !bound.is_linked() => {
                scene.setup.index.shapes[zone].contains(place)
            }
            _ => bound.lock.is_some_and(|area| area.contains(place)),
        };
        Bounds {
            map: scene.setup.map_bounds(),
            zone: bound.confining_box().filter(|_| inside),
            loose: inside && bound.confine == Confine::ToShape && self.in_passage,
        }
    }
}

#[inline]
fn situation(subject: &SubjectState, newest: &RunningTree, dt: f64) -> Situation {
    // After a cut the running tree is still the last zone's.
    let is_pinned = dt > 0.0 && newest.state.output.pinned == [true; 2];
    Situation {
        place: subject.position,
        dt,
        is_jumping: subject.footing.jumping,
        is_rising: subject.velocity[1] < 0.0,
        room: if is_pinned { newest.bound.region } else { newest.state.limits.bounds.zone },
        lock: newest.bound.lock.filter(|_| is_pinned || (dt > 0.0 && newest.bound.is_linked())),
        is_pinned,
    }
}
