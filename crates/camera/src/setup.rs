//! What the game has told the camera to run, and the plans that follow from it.

use std::sync::Arc;

use super::bound_tree::{BoundTree, ZoneParams};
use super::tree::engine::Engine;
use super::zone::ZoneIndex;
use super::{Comfort, Tree, Units, Value, Zone};

/// A tree's engine, and the results of its leaves when it last ran.
#[derive(Clone)]
pub(crate) struct Runner {
    pub tree: Tree,
    pub engine: Engine,
    pub results: Vec<Option<bool>>,
}

#[derive(Clone)]
pub(crate) struct Setup {
    pub default_tree: Tree,
    pub forced: Option<Tree>,
    pub interrupting: Option<Tree>,
    /// Values that beat the zones' own.
    pub overrides: Vec<(String, Value)>,
    pub zones: Arc<[Zone]>,
    pub index: Arc<ZoneIndex>,
    pub units: Units,
    pub comfort: Comfort,
    /// One for every tree that this camera has been given.
    pub runners: Vec<Runner>,
    /// One for each zone, then one for no zone.
    plans: Arc<[Arc<BoundTree>]>,
}

impl Setup {
    pub fn new(default_tree: Tree) -> Self {
        let mut setup = Self {
            default_tree,
            forced: None,
            interrupting: None,
            overrides: Vec::new(),
            zones: Arc::new([]),
            index: Arc::default(),
            units: Units::TILES,
            comfort: Comfort::default(),
            runners: Vec::new(),
            plans: Arc::new([]),
        };
        setup.replan();
        setup
    }

    /// Call after changing the zones or the units.
    pub fn reindex(&mut self) {
        let shapes = self.zones.iter().map(|zone| self.units.shape_in(&zone.shape));
        self.index = Arc::new(ZoneIndex::new(shapes.collect()));
    }

    /// Call after any change but to `interrupting`.
    pub fn replan(&mut self) {
        let zones = (0..self.zones.len()).map(Some).chain([None]);
        self.plans = zones.map(|zone| self.plan(self.tree_in(zone), self.recipe(zone))).collect();
    }

    pub fn zone_plan(&self, zone: Option<usize>) -> &Arc<BoundTree> {
        &self.plans[zone.unwrap_or(self.zones.len())]
    }

    /// The plan to run in a zone: its own, or the interrupting tree's at the zone's zoom.
    pub fn plan_to_run(&mut self, zone: Option<usize>) -> Arc<BoundTree> {
        let own = self.zone_plan(zone).clone();
        let Some(tree) = self.interrupting.clone() else { return own };
        let kept = ["Zoom", "Confine", "ConfineToShape"].into_iter();
        let kept = kept
            .filter_map(|name| Some((name.to_owned(), own.tree.value(name, &own.recipe.values)?)));
        let values = own.recipe.values.iter().cloned().chain(kept).collect();
        self.plan(tree, ZoneParams { values, outline: own.recipe.outline.clone() })
    }

    pub fn plan(&mut self, tree: Tree, recipe: ZoneParams) -> Arc<BoundTree> {
        let engine =
            self.runners.iter().position(|runner| runner.tree == tree).unwrap_or_else(|| {
                let leaves = &tree.0.leaves;
                let engine = Engine::new(&tree.0.root, &|leaf| leaves[leaf].can_fail());
                let results = vec![None; leaves.len()];
                self.runners.push(Runner { tree: tree.clone(), engine, results });
                self.runners.len() - 1
            });
        Arc::new(BoundTree::new(tree, recipe, engine))
    }

    /// The trees that run in one zone or another.
    pub fn trees(&self) -> impl Iterator<Item = &Tree> {
        self.plans.iter().map(|plan| &plan.tree)
    }

    fn tree_in(&self, zone: Option<usize>) -> Tree {
        let own =
            zone.and_then(|zone| self.zones[zone].tree.as_ref()).unwrap_or(&self.default_tree);
        let gentler = own.0.gentler.as_ref().filter(|_| self.comfort.reduced_motion);
        self.forced.as_ref().or(gentler).unwrap_or(own).clone()
    }

    fn recipe(&self, zone: Option<usize>) -> ZoneParams {
        let own = zone.map_or(&[][..], |zone| &self.zones[zone].properties);
        let in_tiles = |(name, value): &(String, Value)| match value {
            Value::Points(points) => {
                let points = points.iter().map(|&point| self.units.point_in(point));
                (name.clone(), Value::Points(points.collect()))
            }
            _ => (name.clone(), value.clone()),
        };
        ZoneParams {
            values: own.iter().chain(&self.overrides).map(in_tiles).collect(),
            outline: zone.map(|zone| self.index.shapes[zone].outline()).unwrap_or_default(),
        }
    }
}
