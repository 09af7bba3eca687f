//! Keeps the camera's zones in step with the scene's zone nodes.
//!
//! Godot tells a zone nothing when its shape or a linked node changes, so they are polled. A zone
//! is read at once if it has moved or the target is in it, and the others take turns.

use std::collections::BTreeMap;

use godot::prelude::*;
use leadroom::{Error, Problem, Tree, Zone};
use leadroom_bindings::Follower;

use crate::zone::{self, LeadroomZone2D, ZoneReading};

/// Zones whose turn it is on each frame.
pub const TURNS: usize = 8;

struct Entry {
    node: Gd<LeadroomZone2D>,
    reading: ZoneReading,
    zone: Result<Zone, Error>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ZoneChange {
    None,
    /// Only outlines and linked places differ, which needs no new search for warnings.
    Moved,
    Edited,
}

/// The trees that zones have named. Reading one costs far more than reading a zone.
#[derive(Default)]
struct NamedTrees(BTreeMap<String, Result<Tree, Error>>);

impl NamedTrees {
    fn get(&mut self, follower: &Follower, name: &str) -> Result<Tree, Error> {
        self.0.entry(name.to_owned()).or_insert_with(|| follower.tree(name)).clone()
    }
}

#[derive(Default)]
pub struct ZoneNodes {
    trees: NamedTrees,
    entries: Vec<Entry>,
    /// The [`zone::revision`] at which the entries were listed.
    revision: Option<u64>,
    next_turn: usize,
}

impl ZoneNodes {
    pub fn is_outdated(&self) -> bool {
        self.revision != Some(zone::revision())
    }

    /// Reads every zone node that `counts`.
    pub fn list(&mut self, follower: &Follower, counts: impl Fn(&Gd<LeadroomZone2D>) -> bool) {
        self.revision = Some(zone::revision());
        let entries = crate::nodes_in::<LeadroomZone2D>(zone::GROUP).filter(counts).map(|node| {
            let reading = node.bind().read();
            Entry {
                zone: reading.to_zone(&node, |name| self.trees.get(follower, name)),
                node,
                reading,
            }
        });
        self.entries = entries.collect();
    }

    pub fn poll(&mut self, follower: &Follower, target: [f64; 2], turns: usize) -> ZoneChange {
        let (count, mut change) = (self.entries.len(), ZoneChange::None);
        for (index, entry) in self.entries.iter_mut().enumerate() {
            let has_turn = (index + count - self.next_turn % count) % count < turns;
            if has_turn || entry.reading.is_around(target) || entry.reading.has_moved() {
                if !entry.node.is_instance_valid() || !entry.node.is_inside_tree() {
                    return ZoneChange::Edited;
                }
                let reading = entry.node.bind().read();
                if reading != entry.reading {
                    let is_move = reading.is_moved(&entry.reading);
                    change =
                        change.max(if is_move { ZoneChange::Moved } else { ZoneChange::Edited });
                    entry.zone =
                        reading.to_zone(&entry.node, |name| self.trees.get(follower, name));
                    entry.reading = reading;
                }
            }
        }
        self.next_turn = self.next_turn.wrapping_add(turns);
        change
    }

    fn enabled(&self) -> impl Iterator<Item = &Result<Zone, Error>> {
        self.entries.iter().filter(|entry| entry.reading.is_enabled).map(|entry| &entry.zone)
    }

    pub fn zones(&self) -> Vec<Zone> {
        self.enabled().flatten().cloned().collect()
    }

    pub fn problems(&self) -> Vec<Problem> {
        let errors = self.enabled().filter_map(|zone| zone.as_ref().err());
        errors.cloned().flat_map(Error::into_problems).collect()
    }
}
