//! What the camera is thinking, for overlays, editors and tests.

use super::Camera;
use crate::choose::bound_tree::BoundTree;
use crate::motion::extent;
use crate::sense::facts::Name;
use crate::want::blended;
use crate::{Error, Problem, Property, Rect, Value, Zone, names};

/// Seconds ahead of the subject at which the focus is marked, unless the tree has lead times.
const USUAL_LEAD: f64 = 0.5;

/// The marks that explain the camera when they are drawn over the game, in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overlay {
    /// The point that the centre of the view is moving toward.
    pub goal: [f64; 2],
    /// On x and on y, the least and greatest place at which the subject does not move the goal.
    /// `None` where the tree has no window on that axis.
    pub window: [Option<[f64; 2]>; 2],
    /// Where the subject's velocity will soon have taken them.
    pub focus: [f64; 2],
    /// The box that confines the view: the zone's, or else the map's.
    pub bounds: Option<Rect>,
}

/// One line of the running tree's outline.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LiveNode {
    /// The name of the branch or leaf, with the values that its file gives it.
    pub label: String,
    /// How many branches are above it.
    pub depth: usize,
    /// Whether it succeeded in the last step. `None` if it did not run.
    pub result: Option<bool>,
}

/// A property or zone setting, as it stands now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PropertyValue {
    /// Its name, kind, default and description.
    pub property: Property,
    /// The value in force.
    pub value: Value,
    /// What had the last word on it.
    pub source: ValueSource,
}

/// A modifier that counts now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ModifierWeight {
    /// Its index in [`Camera::zones`].
    pub zone: usize,
    /// From 0 to 1: how much it counts.
    pub weight: f64,
}

/// Where a value comes from. Each beats those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ValueSource {
    /// The tree's default.
    Tree,
    /// The zone in charge.
    Zone,
    /// The modifier with this index in [`Camera::zones`].
    Modifier(usize),
    /// [`Camera::set_property`].
    Game,
}

impl Camera {
    /// The goal, the windows and the bounds, to draw over the game.
    pub fn overlay(&self) -> Overlay {
        let (running, subject, units) =
            (self.trees.newest(), &self.senses.subject, self.setup.units);
        let lead = ["LeadX", "LeadY"].map(|name| {
            let index = running.bound.tree.0.table.find(Name::new(name));
            index.map_or(USUAL_LEAD, |index| running.bound.settings[index].length.tiles)
        });
        let extent = extent(&self.motion.followed(), self.setup.aspect);
        let goal = blended(&self.trees.list, |tree| tree.clamp(tree.state.goal, &extent));
        let [x, y] = running.state.output.window;
        let corner = |end: usize| [x, y].map(|span| span.map_or(0.0, |span| span[end]));
        let window = units.rect_out(Rect { min: corner(0), max: corner(1) });
        let focus = [0, 1].map(|i| subject.position[i] + subject.velocity[i] * lead[i]);
        Overlay {
            goal: units.point_out(goal),
            window: [0, 1].map(|i| {
                (if units.axes.is_sideways() { [y, x] } else { [x, y] })[i]
                    .map(|_| [window.min[i], window.max[i]])
            }),
            focus: units.point_out(focus),
            bounds: running.state.limits.now().drawn().map(|bounds| units.rect_out(bounds)),
        }
    }

    /// The outline of the running [`tree`](Self::tree), parents before their children, with each
    /// node's last result.
    pub fn live_tree(&self) -> Vec<LiveNode> {
        let (tree, bound) = (self.tree(), &self.trees.newest().bound);
        // A tree that was set since the last update has no results yet.
        let results =
            (*tree == bound.tree).then(|| &self.setup.runners[bound.runner].engine.results);
        let mut nodes = Vec::new();
        tree.0.root.walk(0, &mut |node, depth| {
            let result = results.and_then(|all| node.result(&|leaf| all[usize::from(leaf)]));
            nodes.push(LiveNode { label: tree.label(node).to_owned(), depth, result });
        });
        nodes
    }

    /// The properties of the running [`tree`](Self::tree), with their values.
    pub fn properties(&self) -> Vec<PropertyValue> {
        self.in_force(self.tree().properties().iter())
    }

    /// The [settings of every zone](Zone::settings) that the running tree does not declare itself,
    /// with their values.
    pub fn zone_settings(&self) -> Vec<PropertyValue> {
        let settings = Zone::settings().iter().filter(|s| self.tree().property(&s.name).is_none());
        self.in_force(settings)
    }

    /// The modifiers that the subject is in or that are fading out, from the bottom of the stack to
    /// its top.
    pub fn modifiers(&self) -> impl Iterator<Item = ModifierWeight> {
        let layers = self.chooser.modifiers.layers(&self.setup, self.senses.subject.position, 0.0);
        layers.map(|layer| ModifierWeight { zone: layer.zone, weight: layer.weight })
    }

    /// The value in force for a property or zone setting, if the running tree has it.
    pub fn value(&self, name: &str) -> Option<Value> {
        Some(self.explain(&self.bound_now(), name)?.0)
    }

    /// What should be running now, even if it was set since the last update.
    fn bound_now(&self) -> BoundTree {
        let mut bound = BoundTree::blank(self.tree().clone());
        self.chooser.bind(&mut bound, &self.setup, self.senses.subject.position);
        bound
    }

    fn explain(&self, bound: &BoundTree, name: &str) -> Option<(Value, ValueSource)> {
        let index = bound.tree.0.table.find(Name::new(name))?;
        let layers = self.chooser.modifiers.layers(&self.setup, self.senses.subject.position, 0.0);
        // Where tiles are mixed with a share of the view, its width counts for names that end in X.
        let across = if name.ends_with(['x', 'X']) { self.setup.aspect } else { 1.0 };
        Some(bound.explain(index, layers, bound.start.zoom * across))
    }

    fn in_force<'a>(&self, properties: impl Iterator<Item = &'a Property>) -> Vec<PropertyValue> {
        let bound = self.bound_now();
        let in_force = |property: &Property| {
            let (value, source) = self.explain(&bound, &property.name)?;
            Some(PropertyValue { property: property.clone(), value, source })
        };
        properties.filter_map(in_force).collect()
    }

    /// An error, with a suggestion, unless one of the trees in use has a property of this name or
    /// it is a zone setting.
    pub fn check_property(&self, name: &str) -> Result<(), Error> {
        if self.setup.trees().any(|tree| tree.setting(name).is_some()) {
            return Ok(());
        }
        let known = self.setup.trees().flat_map(|tree| tree.properties()).chain(Zone::settings());
        let mut known: Vec<&str> = known.map(|property| property.name.as_str()).collect();
        known.sort_unstable();
        known.dedup();
        let cause = format!("no tree in use has a property `{name}`");
        Err(Problem::error(cause, names::suggest(name, known)).into())
    }

    /// What the camera has been given that has no effect, or is doubtful: misspelt properties, of
    /// the game's or of a zone's, and zones that are too small.
    pub fn warnings(&self) -> Vec<Problem> {
        let unknown =
            self.overrides().iter().filter_map(|(name, _)| self.check_property(name).err());
        let unknown = unknown.flat_map(Error::into_problems).map(Problem::into_warning);
        let among = Zone::one_for_each_tree(self.zones());
        let of_zones = self.zones().iter().flat_map(|zone| self.problems_of(zone, &among));
        unknown.chain(of_zones).collect()
    }

    pub(super) fn problems_of(
        &self,
        zone: &Zone,
        among: &[Zone],
    ) -> impl Iterator<Item = Problem> + use<> {
        let mut in_tiles = Zone { shape: self.units().shape_in(&zone.shape), ..zone.clone() };
        for (_, value) in &mut in_tiles.properties {
            if let Value::Points(points) = value {
                points.iter_mut().for_each(|point| *point = self.units().point_in(*point));
            }
        }
        let problems = in_tiles.check_among(among, &self.setup.default_tree, self.setup.aspect);
        let name = in_tiles.name;
        problems
            .into_iter()
            .map(move |p| Problem { cause: format!("zone `{name}`: {}", p.cause), ..p })
    }
}
