//! What the game has told the camera to run: its trees, zones and values, and its screen and level.

use std::sync::Arc;

use super::bound_tree::{BoundTree, Capacity, ZoneParams};
use super::index::ZoneIndex;
use super::modifier::ModifierDef;
use super::modifiers::{Layer, SWITCH_AT};
use super::overrides::Overrides;
use super::picker::Claim;
use crate::sense::foresight::Tuning;
use crate::sense::terrain::TerrainProbe;
use crate::space::gravity::GravityAxes;
use crate::tree::engine::Engine;
use crate::tree::settings::{BuiltIn, is_about_confinement};
use crate::values::assignment::Assignment;
use crate::{Comfort, Rect, Terrain, Tree, Units, Zone};

#[derive(Clone)]
pub(crate) struct Runner {
    pub tree: Tree,
    pub engine: Engine,
}

#[derive(Clone)]
pub(crate) struct Setup {
    pub default_tree: Tree,
    pub forced: Option<Tree>,
    pub interrupting: Option<Tree>,
    pub overrides: Overrides,
    /// The `Zoom` of trees that declare none.
    pub default_zoom: Option<Assignment>,
    pub zones: Arc<[Zone]>,
    pub index: Arc<ZoneIndex>,
    pub units: Units,
    /// The axes that the game has asked for. Those of `units` follow on the next frame.
    pub wanted_axes: GravityAxes,
    pub comfort: Comfort,
    /// The view's size on x over that on y.
    pub aspect: f64,
    /// Pixels per world unit.
    pub pixel_snap: Option<f64>,
    /// The map's edges, in world units.
    pub bounds: Option<Rect>,
    pub terrain: Option<Arc<dyn Terrain + Send + Sync>>,
    pub tuning: Tuning,
    /// One for every tree that this camera has been given.
    pub runners: Vec<Runner>,
    /// The trees that run in one zone or another, each once.
    pub in_use: Arc<[Tree]>,
    /// One for each zone.
    pub params: Arc<[ZoneParams]>,
    pub claims: Arc<Vec<Claim>>,
    /// `None` for the zones that are no modifiers.
    pub modifiers: Arc<[Option<ModifierDef>]>,
    pub has_modifiers: bool,
}

impl Setup {
    pub fn new(default_tree: Tree) -> Self {
        let mut setup = Self {
            default_tree,
            forced: None,
            interrupting: None,
            overrides: Overrides::default(),
            default_zoom: None,
            zones: Arc::default(),
            index: Arc::default(),
            units: Units::TILES,
            comfort: Comfort::default(),
            wanted_axes: GravityAxes::default(),
            aspect: 16.0 / 9.0,
            pixel_snap: None,
            bounds: None,
            terrain: None,
            tuning: Tuning::FITTED,
            has_modifiers: false,
            runners: Vec::new(),
            in_use: Arc::default(),
            params: Arc::default(),
            claims: Arc::default(),
            modifiers: Arc::default(),
        };
        setup.refresh_trees();
        setup
    }

    /// The map's edges in tiles.
    pub fn map_bounds(&self) -> Option<Rect> {
        self.bounds.map(|bounds| self.units.rect_in(bounds))
    }

    /// Tiles along the camera's y that are seen for each tile of `Zoom`.
    #[inline]
    pub fn zoom_scale(&self) -> f64 {
        if self.units.axes.transposes_screen() { 1.0 / self.aspect } else { 1.0 }
    }

    /// The terrain that counts in a frame for which the game has lent this.
    #[inline]
    pub fn probe<'a>(
        kept: &'a Option<Arc<dyn Terrain + Send + Sync>>,
        lent: Option<&'a dyn Terrain>,
        units: Units,
    ) -> Option<TerrainProbe<'a>> {
        let kept = kept.as_deref().map(|terrain| terrain as &dyn Terrain);
        lent.or(kept).map(|terrain| TerrainProbe { terrain, units })
    }

    /// Reads the screen's shape, the zones and the game's values in other axes. Call `refresh_trees` next.
    pub fn set_axes(&mut self, axes: GravityAxes) {
        if axes.transposes_screen() != self.units.axes.transposes_screen() {
            self.aspect = 1.0 / self.aspect;
        }
        self.units.axes = axes;
        self.overrides = Overrides::new(std::mem::take(&mut self.overrides.given), self.units);
        self.refresh_zones(&[]);
    }

    /// Call after changing the zones, and then `refresh_trees`. What was worked out for `old` is kept.
    pub fn refresh_zones(&mut self, old: &[Zone]) {
        let shapes = self.zones.iter().map(|zone| self.units.shape_in(&zone.shape));
        self.index = Arc::new(ZoneIndex::new(shapes.collect()));
        let params = self.zones.iter().enumerate().map(|(index, zone)| {
            if old.get(index) == Some(zone) {
                return self.params[index].clone();
            }
            let values = zone.properties.iter();
            ZoneParams {
                values: values.map(|(name, v)| Assignment::new(name, v, self.units)).collect(),
                outline: self.index.shapes[index].outline().into(),
            }
        });
        self.params = params.collect();
    }

    /// Call after a change to which tree runs where.
    pub fn refresh_trees(&mut self) {
        let mut in_use: Vec<Tree> = Vec::new();
        let zones = (0..self.zones.len()).filter(|&zone| !self.zones[zone].is_modifier);
        for zone in zones.map(Some).chain([None]) {
            if !in_use.contains(self.tree_in(zone)) {
                in_use.push(self.tree_in(zone).clone());
            }
        }
        for tree in in_use.iter().chain(&self.interrupting.clone()) {
            self.learn(tree);
        }
        let modifiers = self.zones.iter().zip(self.params.iter()).map(|(zone, params)| {
            zone.is_modifier.then(|| ModifierDef::new(&params.values, &params.outline, &in_use))
        });
        let mut modifiers: Vec<_> = modifiers.collect();
        ModifierDef::find_feathered_edges(&mut modifiers, &self.index);
        self.has_modifiers = modifiers.iter().any(Option::is_some);
        self.modifiers = modifiers.into();
        self.in_use = in_use.into();
        self.refresh_claims();
    }

    /// Call after the game has set or cleared the value of this name, or else all.
    pub fn refresh_values(&mut self, name: Option<&str>) {
        if name.is_none_or(Claim::depends_on) {
            self.refresh_claims();
        }
    }

    fn refresh_claims(&mut self) {
        let mut claims = std::mem::take(Arc::make_mut(&mut self.claims));
        claims.clear();
        claims.extend((0..self.zones.len()).map(|zone| self.claim(zone)));
        *Arc::make_mut(&mut self.claims) = claims;
    }

    fn claim(&self, zone: usize) -> Claim {
        let table = &self.tree_in(Some(zone)).0.table;
        let value = |setting: BuiltIn| {
            let given = self.params[zone].values.iter().chain(&self.overrides.assignments);
            table.index(setting).map(|index| table.settings[index].resolve(given).1)
        };
        let number = |setting| value(setting).map(|operand| operand.length.tiles);
        let is_on = |setting| number(setting).is_some_and(|number| number != 0.0);
        let confines_to_shape = is_on(BuiltIn::ConfineToShape);
        Claim {
            priority: number(BuiltIn::Priority).unwrap_or_default(),
            hands_back: is_on(BuiltIn::HandBack),
            is_immediate: number(BuiltIn::Hysteresis) == Some(0.0),
            is_room: confines_to_shape
                || is_on(BuiltIn::Confine)
                || !is_on(BuiltIn::Blend)
                || value(BuiltIn::Bounds).is_some_and(|linked| !linked.points().is_empty()),
            is_instant: !is_on(BuiltIn::Blend) || is_on(BuiltIn::Freeze),
            confines_to_shape,
        }
    }

    /// Gets ready to run `tree` or its stand-in for reduced motion. Says whether either was new.
    pub fn learn(&mut self, tree: &Tree) -> bool {
        let known = self.runners.len();
        self.runner(tree);
        if let Some(gentler) = tree.0.gentler.as_ref().filter(|_| self.comfort.reduced_motion) {
            self.runner(gentler);
        }
        self.runners.len() > known
    }

    /// The index of the runner for `tree`, which is made if there is none.
    pub fn runner(&mut self, tree: &Tree) -> usize {
        self.runners.iter().position(|runner| runner.tree == *tree).unwrap_or_else(|| {
            self.runners.push(Runner { tree: tree.clone(), engine: Engine::new(&tree.0.root) });
            self.runners.len() - 1
        })
    }

    pub fn capacity(&self) -> Capacity {
        let most = |count: fn(&Tree) -> usize| {
            self.runners.iter().map(|runner| count(&runner.tree)).max().unwrap_or(0)
        };
        let switches = self.modifiers.iter().flatten().flat_map(|def| def.values.iter());
        let outlines = self.params.iter().zip(self.claims.iter()).filter(|z| z.1.confines_to_shape);
        let corners = outlines.flat_map(|(zone, _)| {
            let linked = zone
                .values
                .iter()
                .filter_map(|value| value.operand(crate::values::kind::Kind::Points));
            linked.map(|linked| linked.points().len()).chain([zone.outline.len()])
        });
        Capacity {
            switched: switches.filter(|value| is_about_confinement(value.key)).count(),
            corners: corners.max().unwrap_or(0),
            overrides: self.overrides.assignments.len(),
            settings: most(|tree| tree.0.table.settings.len()),
            operands: most(|tree| tree.0.table.feeds.len()),
            leaves: self.runners.iter().map(|runner| runner.tree.0.leaves.len()).sum(),
        }
    }

    /// The trees in use, and one that interrupts them.
    pub fn trees(&self) -> impl Iterator<Item = &Tree> {
        self.in_use.iter().chain(&self.interrupting)
    }

    /// The tree that runs in a zone, or outside all zones, when nothing interrupts it.
    fn tree_in(&self, zone: Option<usize>) -> &Tree {
        let own = zone.and_then(|zone| self.zones[zone].tree.as_ref());
        self.forced.as_ref().unwrap_or(self.comfortable(own.unwrap_or(&self.default_tree)))
    }

    /// The tree that should be running there now.
    pub fn tree_to_run(&self, zone: Option<usize>) -> &Tree {
        self.interrupting.as_ref().map_or(self.tree_in(zone), |tree| self.comfortable(tree))
    }

    fn comfortable<'a>(&self, tree: &'a Tree) -> &'a Tree {
        tree.0.gentler.as_ref().filter(|_| self.comfort.reduced_motion).unwrap_or(tree)
    }

    /// Makes `bound` what should be running in `zone` now.
    pub(super) fn bind<'a>(
        &self,
        bound: &mut BoundTree,
        zone: Option<usize>,
        layers: impl Iterator<Item = Layer<'a>> + Clone,
    ) {
        bound.tree = self.tree_to_run(zone).clone();
        let runner = self.runners.iter().position(|runner| runner.tree == bound.tree);
        bound.runner = runner.expect("every tree that can run has been learnt");
        bound.inherited.clear();
        if self.interrupting.is_some() {
            bound.inherit_from(self.tree_in(zone));
        }
        if !self.tree_in(zone).0.declares_zoom {
            bound.inherited.extend(self.default_zoom.clone());
        }
        bound.zone = zone.map(|zone| self.params[zone].clone()).unwrap_or_default();
        bound.overrides.clone_from(&self.overrides.assignments);
        bound.switched.clear();
        for layer in layers.clone().filter(|layer| layer.weight >= SWITCH_AT) {
            let values = layer.def.values.iter();
            bound.switched.extend(values.filter(|value| is_about_confinement(value.key)).cloned());
        }
        bound.bind();
        bound.modify(layers);
    }
}
