//! Finds what the game has changed of a camera's setup from one frame to the next.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use super::change::{Change, StoredName, StoredZone, VERSION};
use super::rounded;
use crate::{Camera, Target, Tree, Units, Value, Zone};

/// What a later change takes the place of: its kind, and its name if it has one.
type Topic = (Discriminant<Change>, Option<StoredName>);

#[derive(Clone, Debug, Default)]
pub(super) struct SetupWatcher {
    trees: Vec<Tree>,
    zones: Arc<[Zone]>,
    latest: Vec<(Topic, Change)>,
}

impl SetupWatcher {
    /// Adds to `changes` all that differs from the last call.
    pub fn look(&mut self, camera: &Camera, changes: &mut Vec<Change>) {
        let units = camera.units();
        self.note(None, Change::Recording(VERSION), changes);
        let default_tree = self.index_of(camera.default_tree(), changes);
        let forced = camera.forced_tree().map(|tree| self.index_of(tree, changes));
        let interrupting = camera.interrupting_tree().map(|tree| self.index_of(tree, changes));
        self.note(None, Change::DefaultTree(default_tree), changes);
        self.look_at_zones(camera, changes);
        let settings = [
            Change::ForcedTree(forced),
            Change::InterruptingTree(interrupting),
            Change::Values(in_tiles(camera.overrides(), units)),
            Change::Gravity(camera.gravity(), camera.turns_with_gravity()),
            Change::Aspect(camera.steady_view().aspect),
            Change::Zoom(camera.default_zoom()),
            Change::Bounds(camera.bounds().map(|bounds| units.rect_in(bounds))),
            Change::Comfort(camera.comfort()),
            Change::Character(camera.told_character().scaled(1.0 / units.per_tile)),
        ];
        settings.into_iter().for_each(|setting| self.note(None, setting, changes));

        let facts = camera.facts();
        for &(name, on) in &facts.flags {
            self.note(Some(name.into()), Change::Flag(name.into(), on), changes);
        }
        for &(name, held) in &facts.buttons {
            self.note(Some(name.into()), Change::Button(name.into(), held), changes);
        }
        for &(name, number) in &facts.numbers {
            self.note(Some(name.into()), Change::Number(name.into(), number), changes);
        }
        for &(name, ref group) in &facts.groups {
            let listed = group.members.iter().filter(|member| member.listed);
            let short =
                |target: Target| Target { position: target.position.map(rounded), ..target };
            let targets = listed.map(|member| short(member.target)).collect();
            self.note(Some(name.into()), Change::Targets(name.into(), targets), changes);
        }
    }

    fn note(&mut self, name: Option<StoredName>, now: Change, changes: &mut Vec<Change>) {
        let topic = (discriminant(&now), name);
        match self.latest.iter_mut().find(|(known, _)| *known == topic) {
            Some((_, before)) if *before == now => return,
            Some((_, before)) => before.clone_from(&now),
            None => self.latest.push((topic, now.clone())),
        }
        changes.push(now);
    }

    fn index_of(&mut self, tree: &Tree, changes: &mut Vec<Change>) -> usize {
        self.trees.iter().position(|known| known == tree).unwrap_or_else(|| {
            changes.push(Change::Tree(tree.name().into(), tree.0.library.own_files(tree.name())));
            self.trees.push(tree.clone());
            self.trees.len() - 1
        })
    }

    fn look_at_zones(&mut self, camera: &Camera, changes: &mut Vec<Change>) {
        let (zones, units) = (camera.shared_zones(), camera.units());
        let before = std::mem::replace(&mut self.zones, zones.clone());
        if Arc::ptr_eq(&before, zones) || before == *zones {
            return;
        }
        let changed = zones.iter().enumerate().filter(|&(i, zone)| before.get(i) != Some(zone));
        let stored = |(index, zone): (usize, &Zone)| {
            let zone = StoredZone {
                name: zone.name.clone(),
                shape: units.shape_in(&zone.shape).into(),
                tree: zone.tree.as_ref().map(|tree| self.index_of(tree, changes)),
                values: in_tiles(&zone.properties, units),
                modifier: zone.is_modifier,
            };
            (index, zone)
        };
        let changed = changed.map(stored).collect();
        changes.push(Change::Zones(zones.len(), changed));
    }
}

/// JSON cannot hold a number that is not finite, and no tree takes one.
fn in_tiles(values: &[(String, Value)], units: Units) -> Vec<(String, Value)> {
    let converted = |(name, value): &(String, Value)| match value {
        Value::Number(number) | Value::Share(number) if !number.is_finite() => None,
        Value::Points(points) => {
            let points = points.iter().map(|&point| units.point_in(point));
            let points = points.filter(|point| point.iter().all(|n| n.is_finite()));
            Some((name.clone(), Value::Points(points.collect())))
        }
        _ => Some((name.clone(), value.clone())),
    };
    values.iter().filter_map(converted).collect()
}
