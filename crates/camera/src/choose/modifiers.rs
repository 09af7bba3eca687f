//! The modifiers that count now, and their weights.

use serde::{Deserialize, Serialize};

use super::crossfade::Crossfade;
use super::modifier::ModifierDef;
use super::setup::Setup;
use crate::sense::facts::Facts;
use crate::time::fade::Fade;
use crate::tree::settings::is_about_confinement;
use crate::want::blackboard::Length;

/// The weight from which values that are no numbers count.
pub(crate) const SWITCH_AT: f64 = 0.5;

/// A modifier that counts now, or is fading out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ActiveModifier {
    pub zone: usize,
    /// The subject is inside, and its flag is on.
    is_on: bool,
    fade: Option<Fade>,
}

/// A modifier with its weight at one moment.
#[derive(Clone, Copy)]
pub(crate) struct Layer<'a> {
    pub zone: usize,
    pub def: &'a ModifierDef,
    pub weight: f64,
    pub is_leaving: bool,
    /// The weight that it has yet to gain by fading in.
    pub missing: f64,
}

impl ActiveModifier {
    /// With the subject at `place`, this many seconds after the last step.
    fn layer<'a>(&self, def: &'a ModifierDef, place: [f64; 2], later: f64) -> Layer<'a> {
        let settled = if self.is_on { def.weight_at(place) } else { 0.0 };
        let weight = (settled + self.fade.map_or(0.0, |fade| fade.left(later))).clamp(0.0, 1.0);
        let missing = (settled - weight).max(0.0);
        Layer { zone: self.zone, def, weight, is_leaving: !self.is_on, missing }
    }
}

/// From the bottom of the stack to its top.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Modifiers {
    pub active: Vec<ActiveModifier>,
}

/// How the subject moved in one step. No time passes at a cut.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub from: [f64; 2],
    pub to: [f64; 2],
    pub dt: f64,
}

impl Modifiers {
    /// With the subject at `place`, this many seconds after the last step.
    pub fn layers<'a>(
        &'a self,
        setup: &'a Setup,
        place: [f64; 2],
        later: f64,
    ) -> impl Iterator<Item = Layer<'a>> + Clone {
        let def = |active: &ActiveModifier| setup.modifiers[active.zone].as_ref();
        self.active.iter().filter_map(move |active| Some(active.layer(def(active)?, place, later)))
    }

    /// `found` holds the zones that the subject is in, in order. Says whether a value that confines the
    /// view has been switched.
    pub fn step(&mut self, found: &[usize], stride: Stride, facts: &Facts, setup: &Setup) -> bool {
        let defs = &setup.modifiers;
        let is_due =
            |zone: usize| defs[zone].as_ref().is_some_and(|d| d.when.is_none_or(|f| facts.flag(f)));
        let rank = |zone: usize| (defs[zone].as_ref().map(|def| def.priority), zone);
        // Those that touch fade with the same `Blend`, so that their weights add up to 1.
        let mut entered = None;
        for &zone in found.iter().filter(|&&zone| is_due(zone)) {
            let place = self.active.partition_point(|below| rank(below.zone) < rank(zone));
            if self.active.get(place).is_none_or(|active| active.zone != zone) {
                self.active.insert(place, ActiveModifier { zone, is_on: false, fade: None });
            }
            let ActiveModifier { is_on, fade, .. } = self.active[place];
            entered = defs[zone].as_ref().filter(|_| !is_on || fade.is_some()).or(entered);
        }
        let mut has_switched = false;
        self.active.retain_mut(|active| {
            let Some(def) = &defs[active.zone] else { return false };
            let confines = def.values.iter().any(|value| is_about_confinement(value.key));
            let counts = |active: &ActiveModifier, place| {
                confines && active.layer(def, place, 0.0).weight >= SWITCH_AT
            };
            let counted = counts(active, stride.from);
            if active.is_on != (is_due(active.zone) && found.binary_search(&active.zone).is_ok()) {
                active.is_on = !active.is_on;
                // At a feathered edge or the foot of a ramp there is no jump to hide.
                let jump = def.weight_at(stride.from).min(def.weight_at(stride.to));
                let next = entered.filter(|next| !active.is_on && next.shares_a_value(def));
                let blend = next.filter(|next| next.blend.seconds > 0.0).unwrap_or(def).blend;
                if jump > 0.0 {
                    let by = if active.is_on { -jump } else { jump };
                    active.fade = Some(Fade::after(active.fade, by, blend));
                }
            }
            active.fade = active.fade.filter(|_| stride.dt > 0.0).and_then(|f| f.aged(stride.dt));
            has_switched |= counts(active, stride.to) != counted;
            active.is_on || active.fade.is_some()
        });
        has_switched
    }

    pub fn finish_fades(&mut self) {
        self.active.retain_mut(|active| {
            active.fade = None;
            active.is_on
        });
    }

    /// Keeps each weight from jumping, when the subject is put from one place to another.
    pub fn warp(&mut self, from: [f64; 2], to: [f64; 2], setup: &Setup) {
        for active in &mut self.active {
            let Some(def) = &setup.modifiers[active.zone] else { continue };
            let drop = active.layer(def, from, 0.0).weight - active.layer(def, to, 0.0).weight;
            if drop != 0.0 {
                active.fade = Some(Fade::after(active.fade, drop, def.blend));
            }
        }
    }

    /// Carries on with a new list of zones, in which `same` gives an old zone's index.
    pub fn renumber(&mut self, same: impl Fn(usize) -> Option<usize>, setup: &Setup) {
        self.active.retain_mut(|active| same(active.zone).map(|zone| active.zone = zone).is_some());
        let priority = |zone: usize| setup.modifiers[zone].as_ref().map_or(0.0, |def| def.priority);
        self.active.sort_by(|a, b| {
            priority(a.zone).total_cmp(&priority(b.zone)).then(a.zone.cmp(&b.zone))
        });
    }
}

/// What the modifiers' `Toward` does to a goal on each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pull {
    /// The share of the goal that is replaced, and what takes its place.
    pub share: [f64; 2],
    add: [f64; 2],
}

impl Pull {
    pub fn of<'a>(layers: impl Iterator<Item = Layer<'a>> + Clone) -> Self {
        let mut pull = Self::default();
        for axis in 0..2 {
            let pulling = layers.clone().filter_map(|layer| {
                let [weight, missing] =
                    [layer.weight, layer.missing].map(|w| w * layer.def.pull[axis]);
                let place = Length { tiles: layer.def.toward?[axis], share: 0.0 };
                Some((Layer { weight, missing, ..layer }, place))
            });
            let mut crossfade = Crossfade::default();
            pulling.clone().for_each(|(layer, place)| crossfade.add(&layer, place));
            for (share, place) in pulling.map(|(layer, place)| crossfade.adjust(&layer, place)) {
                pull.share[axis] += (1.0 - pull.share[axis]) * share;
                pull.add[axis] += (place.tiles - pull.add[axis]) * share;
            }
        }
        pull
    }

    #[inline]
    pub fn on(&self, goal: f64, axis: usize) -> f64 {
        goal * (1.0 - self.share[axis]) + self.add[axis]
    }
}
