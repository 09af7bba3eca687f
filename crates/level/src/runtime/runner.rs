//! Runs a map's camera objects, one step at a time. It only says what is due: its owner tells the
//! camera.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use glam::DVec2;
use rstar::AABB;
use serde::{Deserialize, Serialize};

use super::Placement;
use super::objects::{CameraObject, CameraObjects, Kind};
use crate::cast::Area;
use leadroom_camera::{Camera, Shake, Target};

/// The objects near the subject are listed again in each cell of this many tiles.
const CELL: f64 = 8.0;
const SHORTEST_INTERVAL: f64 = 0.05;
/// Seconds by which a sum of steps may fall short.
const ROUNDING: f64 = 1e-9;

/// A kick or a shake, in world units.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum CameraEffect {
    Kick([f64; 2]),
    Shake(Shake),
    Punch(f64),
    Roll(f64),
}

impl CameraEffect {
    /// Starts it.
    pub fn apply_to(self, camera: &mut Camera) {
        match self {
            Self::Kick(by) => camera.kick(by),
            Self::Shake(shake) => camera.shake(shake),
            Self::Punch(share) => camera.punch(share),
            Self::Roll(degrees) => camera.kick_roll(degrees),
        }
    }
}

/// The subject in one step.
#[derive(Clone, Copy)]
pub struct Presence {
    /// In the map's tiles.
    pub body: Area,
    /// Whether triggers must wait, as during a cutscene that has the controls.
    pub is_busy: bool,
}

/// It is stored as part of a [`RuntimeState`](super::RuntimeState), so its fields stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ObjectState {
    /// It has acted on the subject's present visit.
    visited: bool,
    /// The clock when it last acted.
    acted_at: Option<f64>,
}

/// A map's camera objects in play.
#[derive(Clone, Debug, Default)]
pub struct ObjectRunner {
    pub(super) objects: Arc<CameraObjects>,
    pub(super) placement: Placement,
    pub(super) states: Vec<ObjectState>,
    /// The objects that can act in `cell`, in the file's order.
    near: Vec<usize>,
    cell: Option<DVec2>,
    /// The triggers and effects that acted in the last step.
    acted: Vec<usize>,
}

impl ObjectRunner {
    /// The objects as they start.
    pub fn new(objects: Arc<CameraObjects>) -> Self {
        let states = vec![ObjectState::default(); objects.all.len()];
        Self { objects, states, ..Self::default() }
    }

    /// Runs other objects. If they are of the same map, those that were not edited keep their state.
    pub fn replace(&mut self, objects: Arc<CameraObjects>) {
        let old = std::mem::replace(self, Self::new(objects));
        if old.objects.path != self.objects.path {
            return;
        }
        let authored = old.objects.all.iter().map(|object| &object.authored);
        let by_id: HashMap<_, _> = authored.zip(old.states).map(|was| (was.0.id, was)).collect();
        for (CameraObject { authored: now, .. }, state) in
            self.objects.all.iter().zip(&mut self.states)
        {
            if let Some(&(_, kept)) = by_id.get(&now.id).filter(|(was, _)| now.is_unedited(was)) {
                *state = kept;
            }
        }
    }

    /// Forgets all that has happened.
    pub fn restart(&mut self) {
        self.states.fill(ObjectState::default());
    }

    /// Lists the objects near a body.
    pub fn locate(&mut self, body: Area) {
        let cell = (body.center / CELL).round();
        if self.cell.replace(cell) == Some(cell) {
            return;
        }
        // A cut can take the subject out of an object and out of its reach at once.
        for &index in &self.near {
            self.states[index].visited &= self.objects.all[index].touches(body);
        }
        let around = Area { center: cell * CELL, half: body.half + CELL };
        self.near.clear();
        let envelope = AABB::from_corners(around.min().into(), around.max().into());
        let _ = self.objects.index.locate_in_envelope_intersecting_int(envelope, |entry| {
            self.near.push(entry.data);
            ControlFlow::<()>::Continue(())
        });
        self.near.sort_unstable();
    }

    /// Finds what acts at `clock` seconds, and says whether anything does. With no subject nothing acts.
    pub fn step(&mut self, clock: f64, subject: Option<Presence>) -> bool {
        self.acted.clear();
        let Some(Presence { body, mut is_busy }) = subject else { return false };
        self.locate(body);
        for &index in &self.near {
            let (object, state) = (&self.objects.all[index], &mut self.states[index]);
            let inside = object.touches(body);
            state.visited &= inside;
            let is_due = match &object.kind {
                Kind::Target { .. } => false,
                Kind::Trigger(trigger) => {
                    let is_spent = trigger.once && state.acted_at.is_some();
                    let is_due = inside && !state.visited && !is_spent && !is_busy;
                    is_busy |= is_due && trigger.scene.is_some();
                    is_due
                }
                Kind::Effect(effect) if effect.every > 0.0 => {
                    let is_felt =
                        inside || body.center.distance(object.home.center) < effect.radius;
                    let waited = clock - state.acted_at.unwrap_or(0.0);
                    is_felt && waited + ROUNDING >= effect.every.max(SHORTEST_INTERVAL)
                }
                Kind::Effect(_) => inside && !state.visited,
            };
            if is_due {
                *state = ObjectState { visited: true, acted_at: Some(clock) };
                self.acted.push(index);
            }
        }
        !self.acted.is_empty()
    }

    /// The objects that acted in the last step. See [`CameraObjects::trigger`].
    pub fn acted(&self) -> &[usize] {
        &self.acted
    }

    /// Each `Effect` that went off in the last step: its place, and what it does.
    pub fn jolts(&self) -> impl Iterator<Item = (DVec2, impl Iterator<Item = CameraEffect>)> {
        self.acted.iter().filter_map(|&index| {
            let object = &self.objects.all[index];
            let Kind::Effect(effect) = &object.kind else { return None };
            let (place, per_tile) =
                (self.placement.to_world(object.home.center), self.placement.per_tile());
            let mut shake =
                Shake::new(effect.shake * per_tile, effect.seconds).on_channel(&effect.channel);
            if effect.radius > 0.0 {
                shake = shake.at(place.into(), effect.radius * per_tile);
            }
            let kick = DVec2::from(effect.kick) * self.placement.scale.signum() * per_tile;
            let effects = [
                (effect.shake > 0.0).then_some(CameraEffect::Shake(shake)),
                (kick != DVec2::ZERO).then_some(CameraEffect::Kick(kick.into())),
                (effect.punch != 0.0).then_some(CameraEffect::Punch(effect.punch)),
                (effect.roll != 0.0).then_some(CameraEffect::Roll(effect.roll)),
            ];
            Some((place, effects.into_iter().flatten()))
        })
    }

    /// The flags that a located body raises, as indices into [`CameraObjects::flags`].
    pub fn flags_at(&self, body: Area) -> impl Iterator<Item = usize> {
        self.near.iter().filter_map(move |&index| {
            self.objects.trigger(index)?.flag.filter(|_| self.objects.all[index].touches(body))
        })
    }

    /// The targets near the subject, each with its index into [`CameraObjects::groups`].
    pub fn targets(&self, clock: f64) -> impl Iterator<Item = (usize, Target)> {
        self.near.iter().filter_map(move |&index| {
            let object = &self.objects.all[index];
            let Kind::Target { group, pull, route } = &object.kind else { return None };
            let offset = route.as_ref().map_or(DVec2::ZERO, |route| route.offset(clock));
            let place = self.placement.to_world(object.home.center + offset);
            (pull.weight > 0.0).then(|| (*group, pull.target(place, self.placement.per_tile())))
        })
    }
}
