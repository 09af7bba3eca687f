//! Modifiers: areas that lay some values over those of the zone in charge.

use std::sync::Arc;

use crate::choose::bound_tree::{Blend, is_about_confinement};
use crate::motion::Fade;
use crate::sense::facts::{Facts, Name};
use crate::space::shape::distance_to_outline;
use crate::values::assignment::{Assignment, SharedPoints};
use crate::values::property::{self, gives_way, modifier_settings};
use crate::want::leaves::Operand;
use crate::{Easing, Rect, Tree, Units};

/// The weight from which values that are no numbers count.
pub(crate) const SWITCH_AT: f64 = 0.5;

/// A modifier as it was drawn, in tiles.
#[derive(Clone, Debug)]
pub(crate) struct ModifierDef {
    /// What it lays over the zone's values.
    pub values: Arc<[Assignment]>,
    pub toward: Option<[f64; 2]>,
    pub pull: [f64; 2],
    priority: f64,
    blend: Blend,
    feather: f64,
    /// The axis, and the places on it at which the weight is 0 and 1.
    ramp: Option<(usize, [f64; 2])>,
    when: Option<Name>,
    outline: SharedPoints,
}

/// Whether `name` is a setting of the modifier itself, where these trees may run under it.
pub(crate) fn is_own_setting(name: &str, trees: &[Tree]) -> bool {
    let is_declared = |tree: &Tree| tree.property(name).is_some_and(|property| property.is_own);
    property::find(modifier_settings(), name).is_some() && !trees.iter().any(is_declared)
}

impl ModifierDef {
    pub fn new(given: &[Assignment], outline: &SharedPoints, trees: &[Tree]) -> Self {
        let (own, values): (Vec<_>, Vec<_>) =
            given.iter().cloned().partition(|value| is_own_setting(value.name(), trees));
        let setting = |name: &str| -> Operand {
            let setting = property::find(modifier_settings(), name).expect("it is declared there");
            let default = Assignment::new(name, &setting.default, Units::TILES);
            let named = own.iter().rev().chain([&default]).filter(|value| value.key == default.key);
            named.into_iter().find_map(|value| value.operand(setting.kind)).unwrap_or_default()
        };
        let number = |name| setting(name).length.tiles;
        let area = Rect::around(outline.iter().copied());
        let ramp =
            setting("Ramp").choice.checked_sub(1).zip(area).map(|(way, Rect { min, max })| {
                let (axis, is_forward) = (way / 2, way % 2 == 1);
                (axis, if is_forward { [min[axis], max[axis]] } else { [max[axis], min[axis]] })
            });
        Self {
            toward: Rect::around(setting("Toward").points().iter().copied())
                .map(|all| all.center()),
            pull: ["PullX", "PullY"].map(|name| number(name).min(1.0)),
            priority: number("Priority"),
            blend: Blend {
                seconds: number("Blend"),
                easing: Easing::ALL[setting("Easing").choice],
            },
            feather: number("Feather"),
            ramp,
            when: Some(setting("When").name).filter(|&name| name != Name::new("")),
            outline: outline.clone(),
            values: values.into(),
        }
    }

    /// The weight that `Feather` and `Ramp` give at a place, which may be outside.
    fn weight_at(&self, place: [f64; 2]) -> f64 {
        let ramp = self.ramp.map_or(1.0, |(axis, [start, end])| {
            if start == end { 0.0 } else { ((place[axis] - start) / (end - start)).clamp(0.0, 1.0) }
        });
        if self.feather == 0.0 {
            return ramp;
        }
        ramp * (-distance_to_outline(&self.outline, place) / self.feather).clamp(0.0, 1.0)
    }
}

/// A modifier that counts now, or is fading out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ActiveModifier {
    pub zone: usize,
    /// The subject is inside, and its flag is on.
    pub is_on: bool,
    pub fade: Option<Fade<1>>,
    pub weight: f64,
}

impl ActiveModifier {
    /// The weight with the subject at `place`, this many seconds after the last step.
    pub fn weigh(&self, def: &ModifierDef, place: [f64; 2], later: f64) -> f64 {
        let settled = if self.is_on { def.weight_at(place) } else { 0.0 };
        (settled + self.fade.map_or(0.0, |fade| fade.left(later)[0])).clamp(0.0, 1.0)
    }

    /// Hides a drop of `by` in the weight.
    fn fade_out(&mut self, by: f64, blend: Blend) {
        let ([left], rate) = self.fade.map_or(([0.0], [0.0]), |fade| (fade.left(0.0), fade.rate()));
        self.fade = Some(Fade::new([left + by], rate, blend, self.fade.as_ref()));
    }
}

/// The modifiers that count, from the bottom of the stack to its top.
#[derive(Clone, Debug, Default, PartialEq)]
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
    /// `found` holds the zones that the subject is in, and `defs` has an entry for every zone. Says
    /// whether a value that confines the view has been switched.
    pub fn step(
        &mut self,
        found: &[usize],
        stride: Stride,
        facts: &Facts,
        defs: &[Option<ModifierDef>],
    ) -> bool {
        let rank = |zone: usize| (defs[zone].as_ref().map(|def| def.priority), zone);
        let counts = |zone: usize| {
            let def = defs[zone].as_ref();
            found.contains(&zone) && def.is_some_and(|def| def.when.is_none_or(|f| facts.flag(f)))
        };
        for &zone in found.iter().filter(|&&zone| counts(zone)) {
            if self.active.iter().all(|active| active.zone != zone) {
                let place = self.active.partition_point(|below| rank(below.zone) < rank(zone));
                let entered = ActiveModifier { zone, is_on: false, fade: None, weight: 0.0 };
                self.active.insert(place, entered);
            }
        }
        let mut has_switched = false;
        self.active.retain_mut(|active| {
            let Some(def) = &defs[active.zone] else { return false };
            if active.is_on != counts(active.zone) {
                active.is_on = !active.is_on;
                // At a feathered edge or the foot of a ramp there is no jump to hide.
                let jump = def.weight_at(stride.from).min(def.weight_at(stride.to));
                if jump > 0.0 {
                    active.fade_out(if active.is_on { -jump } else { jump }, def.blend);
                }
            }
            active.fade = active.fade.map(|fade| Fade { age: fade.age + stride.dt, ..fade });
            active.fade = active.fade.filter(|fade| stride.dt > 0.0 && !fade.is_over());
            let weight = active.weigh(def, stride.to, 0.0);
            has_switched |= (weight >= SWITCH_AT) != (active.weight >= SWITCH_AT)
                && def.values.iter().any(|value| is_about_confinement(value.key));
            active.weight = weight;
            active.is_on || active.fade.is_some()
        });
        has_switched
    }

    /// Keeps each weight from jumping, now that the subject has been put at `place`.
    pub fn warp(&mut self, place: [f64; 2], defs: &[Option<ModifierDef>]) {
        for active in &mut self.active {
            let Some(def) = &defs[active.zone] else { continue };
            let drop = active.weight - active.weigh(def, place, 0.0);
            if drop != 0.0 {
                active.fade_out(drop, def.blend);
            }
        }
    }

    /// Carries on with a new list of zones, in which `same` gives an old zone's index.
    pub fn renumber(
        &mut self,
        same: impl Fn(usize) -> Option<usize>,
        defs: &[Option<ModifierDef>],
    ) {
        self.active.retain_mut(|active| same(active.zone).map(|zone| active.zone = zone).is_some());
        let priority =
            |active: &ActiveModifier| defs[active.zone].as_ref().map_or(0.0, |d| d.priority);
        self.active.sort_by(|a, b| priority(a).total_cmp(&priority(b)).then(a.zone.cmp(&b.zone)));
    }
}

/// What the modifiers' `Toward` does to a goal: goal × `keep` + `add`, on each axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pull {
    keep: [f64; 2],
    add: [f64; 2],
}

impl Pull {
    pub const NONE: Self = Self { keep: [1.0; 2], add: [0.0; 2] };

    /// This pull, and then that of a modifier of this weight.
    pub fn then(mut self, def: &ModifierDef, weight: f64) -> Self {
        for (axis, place) in def.toward.into_iter().flatten().enumerate() {
            let share = weight * def.pull[axis];
            self.keep[axis] *= 1.0 - share;
            self.add[axis] += (place - self.add[axis]) * share;
        }
        self
    }

    #[inline]
    pub fn on(&self, goal: f64, axis: usize) -> f64 {
        goal * self.keep[axis] + self.add[axis]
    }
}

/// Whether a zone setting of this name means nothing on a modifier, which never takes charge.
pub(crate) fn is_only_for_zones(name: &str, trees: &[Tree]) -> bool {
    let is_declared =
        gives_way(name) && trees.iter().any(|tree| tree.property(name).is_some_and(|p| p.is_own));
    let is_listed =
        ["HandBack", "Hysteresis", "Freeze"].iter().any(|known| crate::names::same(known, name));
    (is_listed && !is_declared) || property::pair_setting(name).is_some()
}
