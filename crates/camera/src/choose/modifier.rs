//! A modifier as it was drawn: an area that lays some values over those of the zone in charge.

use std::sync::Arc;

use glam::DVec2;

use super::index::ZoneIndex;
use crate::sense::facts::Name;
use crate::space::shape::{distance_to_outline, edges, nearest_on_segment};
use crate::time::fade::Blend;
use crate::tree::settings::Setting;
use crate::values::assignment::{Assignment, SharedPoints};
use crate::values::property::{self, modifier_settings};
use crate::want::leaves::Operand;
use crate::{Easing, Rect, Tree};

/// Tiles of gap across which two modifiers still touch.
const TOUCHING: f64 = 0.1;
/// Tiles along an outline between the places at which a neighbour is looked for, and the most places
/// on one side.
const NEIGHBOUR_SEARCH: (f64, f64) = (0.5, 64.0);

/// In tiles.
#[derive(Clone, Debug)]
pub(crate) struct ModifierDef {
    /// What it lays over the zone's values.
    pub values: Arc<[Assignment]>,
    pub toward: Option<[f64; 2]>,
    pub pull: [f64; 2],
    pub priority: f64,
    pub blend: Blend,
    pub when: Option<Name>,
    feather: f64,
    /// The parts of its outline that are feathered: all but where it touches one that agrees with it.
    feathered: Vec<(DVec2, DVec2)>,
    /// The axis, and the places on it at which the weight is 0 and 1.
    ramp: Option<(usize, [f64; 2])>,
    outline: SharedPoints,
}

/// Whether `name` is a setting of the modifier itself, where these trees may run under it.
pub(crate) fn is_own_setting(name: &str, trees: &[Tree]) -> bool {
    property::find(modifier_settings(), name).is_some() && !is_a_trees_own(name, trees)
}

/// Whether a zone setting of this name means nothing on a modifier, which never takes charge.
pub(crate) fn is_only_for_zones(name: &str, trees: &[Tree]) -> bool {
    let is_listed =
        ["HandBack", "Hysteresis", "Freeze"].iter().any(|known| crate::names::same(known, name));
    (is_listed && !is_a_trees_own(name, trees)) || property::pair_setting(name).is_some()
}

fn is_a_trees_own(name: &str, trees: &[Tree]) -> bool {
    trees.iter().any(|tree| tree.property(name).is_some_and(|property| property.is_own))
}

impl ModifierDef {
    pub fn new(given: &[Assignment], outline: &SharedPoints, trees: &[Tree]) -> Self {
        let (own, values): (Vec<_>, Vec<_>) =
            given.iter().cloned().partition(|value| is_own_setting(value.name(), trees));
        let setting = |name: &str| -> Operand {
            let setting = Setting::of_modifiers().iter().find(|known| known.key == Name::new(name));
            setting.map(|setting| setting.resolve(own.iter()).1).unwrap_or_default()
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
            feathered: Vec::new(),
            ramp,
            when: Some(setting("When").name).filter(|&name| name != Name::new("")),
            outline: outline.clone(),
            values: values.into(),
        }
    }

    /// Works out where each of `all` is feathered. They are numbered as the zones of `index` are.
    pub fn find_feathered_edges(all: &mut [Option<Self>], index: &ZoneIndex) {
        for own in 0..all.len() {
            let Some(def) = all[own].as_ref().filter(|def| def.feather > 0.0) else { continue };
            let agrees = |zone: usize| all[zone].as_ref().is_some_and(|other| other.agrees(def));
            let is_covered = |point: DVec2, across: DVec2| {
                [point + across, point - across]
                    .iter()
                    .all(|&p| index.first_at(p.into(), agrees).is_some())
            };
            let mut feathered: Vec<(DVec2, DVec2)> = Vec::new();
            for (from, to) in edges(&def.outline) {
                let (spacing, most) = NEIGHBOUR_SEARCH;
                let count = (from.distance(to) / spacing).ceil().clamp(1.0, most);
                let (across, first) =
                    ((to - from).normalize_or_zero().perp() * TOUCHING, feathered.len());
                for piece in 0..count as u32 {
                    let [start, end] =
                        [0.0, 1.0].map(|n| from.lerp(to, (f64::from(piece) + n) / count));
                    match feathered[first..].last_mut() {
                        _ if is_covered(start.midpoint(end), across) => {}
                        Some(last) if last.1 == start => last.1 = end,
                        _ => feathered.push((start, end)),
                    }
                }
            }
            all[own].iter_mut().for_each(|def| def.feathered = std::mem::take(&mut feathered));
        }
    }

    /// Whether it does all that `other` does.
    fn agrees(&self, other: &Self) -> bool {
        other.values.iter().all(|value| self.values.contains(value))
            && self.when == other.when
            && other.toward.is_none_or(|_| (self.toward, self.pull) == (other.toward, other.pull))
    }

    /// Whether both set some one value.
    pub fn shares_a_value(&self, other: &Self) -> bool {
        self.toward.and(other.toward).is_some()
            || self.values.iter().any(|own| other.values.iter().any(|value| value.key == own.key))
    }

    /// The weight that `Feather` and `Ramp` give at a place, which may be outside.
    pub fn weight_at(&self, place: [f64; 2]) -> f64 {
        let ramp = self.ramp.map_or(1.0, |(axis, [start, end])| {
            if start == end { 0.0 } else { ((place[axis] - start) / (end - start)).clamp(0.0, 1.0) }
        });
        if self.feather == 0.0 {
            return ramp;
        }
        let (point, outside) = (DVec2::from(place), distance_to_outline(&self.outline, place));
        let distances =
            self.feathered.iter().map(|&(a, b)| nearest_on_segment(a, b, point).distance(point));
        let depth = distances.fold(f64::INFINITY, f64::min) - outside.max(0.0);
        if depth < 1e-9 { 0.0 } else { ramp * (depth / self.feather).min(1.0) }
    }
}
