//! Reading back what the game has set.

use std::sync::Arc;

use super::Camera;
use crate::sense::facts::Facts;
use crate::{Character, Rect, Terrain, Tree, Value, Zone};

impl Camera {
    /// What [`set_bounds`](Self::set_bounds) has set.
    pub fn bounds(&self) -> Option<Rect> {
        self.setup.bounds
    }

    /// Whether one of the trees in use reads a [game number](Self::set_number) of this name.
    pub fn has_number(&self, name: &str) -> bool {
        self.setup.trees().any(|tree| tree.has_number(name))
    }

    pub(crate) fn default_tree(&self) -> &Tree {
        &self.setup.default_tree
    }

    pub(crate) fn interrupting_tree(&self) -> Option<&Tree> {
        self.setup.interrupting.as_ref()
    }

    pub(crate) fn default_zoom(&self) -> Option<f64> {
        match self.setup.default_zoom.as_ref()?.value() {
            &Value::Number(zoom) => Some(zoom),
            _ => None,
        }
    }

    pub(crate) fn kept_terrain(&self) -> Option<&Arc<dyn Terrain + Send + Sync>> {
        self.setup.terrain.as_ref()
    }

    pub(crate) fn told_character(&self) -> Character {
        self.senses.foresight.given.scaled(self.setup.units.per_tile)
    }

    pub(crate) fn turns_with_gravity(&self) -> bool {
        self.setup.wanted_axes.turns_view
    }

    pub(crate) fn shared_zones(&self) -> &Arc<[Zone]> {
        &self.setup.zones
    }

    pub(crate) fn facts(&self) -> &Facts {
        &self.senses.facts
    }

    pub(crate) fn facts_mut(&mut self) -> &mut Facts {
        &mut self.senses.facts
    }
}
