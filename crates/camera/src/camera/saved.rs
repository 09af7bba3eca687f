//! Taking the camera's state, and putting it back exactly. The stored formats are in `crate::saved`.

use super::{Camera, Change, Motion};
use crate::choose::bound_tree::ZoneParams;
use crate::choose::overrides::Overrides;
use crate::choose::{Modifiers, Picker};
use crate::dress::effects::Effects;
use crate::sense::facts::{Facts, Name};
use crate::sense::foresight::Foresight;
use crate::sense::velocity::VelocityEstimator;
use crate::space::gravity::GravityAxes;
use crate::values::assignment::Assignment;
use crate::want::running_tree::{RunningState, RunningTree};
use crate::{CameraState, Error, Problem, Tree, Units, Value};

/// All that changes in play, whatever format it was stored in.
#[derive(Default)]
pub(crate) struct Snapshot {
    pub motion: Motion,
    pub axes: GravityAxes,
    pub running: Vec<SavedTree>,
    pub picker: Picker,
    pub modifiers: Modifiers,
    pub facts: Facts,
    pub foresight: Foresight,
    pub estimators: [VelocityEstimator; 2],
    pub effects: Effects,
    pub signals: Vec<Name>,
    pub forced: Option<TreeId>,
    pub interrupting: Option<TreeId>,
    pub overrides: Vec<(String, Value)>,
}

/// A running tree with the values that it was given, in tiles.
pub(crate) struct SavedTree {
    pub tree: TreeId,
    pub values: Vec<(String, Value)>,
    pub overrides: Vec<(String, Value)>,
    pub outline: Vec<[f64; 2]>,
    pub state: RunningState,
}

#[derive(Default)]
pub(crate) struct TreeId {
    pub name: String,
    pub fingerprint: u64,
    /// The names and texts of its files, if it is the user's own and belongs to no zone.
    pub files: Vec<(String, String)>,
}

impl Camera {
    /// The state as it is now. To keep a whole camera in memory, cloning it does as well.
    pub fn save(&self) -> CameraState {
        let written = |all: &[Assignment]| -> Vec<_> {
            all.iter().map(|given| (given.name().to_owned(), given.value().clone())).collect()
        };
        let running = self.running.iter().map(|RunningTree { bound, state, .. }| SavedTree {
            tree: self.id(&bound.tree),
            values: [
                written(&bound.inherited),
                written(&bound.zone.values),
                written(&bound.switched),
            ]
            .concat(),
            overrides: written(&bound.overrides),
            outline: bound.zone.outline.to_vec(),
            state: *state,
        });
        CameraState::of(&Snapshot {
            motion: self.motion,
            axes: self.setup.units.axes,
            running: running.collect(),
            picker: self.picker.clone(),
            modifiers: self.modifiers.clone(),
            facts: self.facts.clone(),
            foresight: self.foresight,
            estimators: self.estimators,
            effects: self.effects.clone(),
            signals: self.signals.latest.clone(),
            forced: self.setup.forced.as_ref().map(|tree| self.id(tree)),
            interrupting: self.setup.interrupting.as_ref().map(|tree| self.id(tree)),
            overrides: self.overrides().to_vec(),
        })
    }

    fn id(&self, tree: &Tree) -> TreeId {
        // The game gives its zones and their trees again before it restores.
        let is_given_again = self.setup.forced.is_none() && self.setup.in_use.contains(tree);
        let files = if is_given_again { Vec::new() } else { tree.0.library.own_files(tree.name()) };
        TreeId { name: tree.name().to_owned(), fingerprint: tree.0.fingerprint, files }
    }

    /// Goes back to a saved state. Give the camera the same zones and default tree first, and it goes
    /// on exactly as the saved one would have. On an error nothing changes.
    pub fn restore(&mut self, state: &CameraState) -> Result<(), Error> {
        let state = state.snapshot()?;
        let came_from = match state.motion.change {
            Some(Change::Zone(from)) => from,
            _ => None,
        };
        let mut zones = state
            .picker
            .zones()
            .chain(came_from)
            .chain(state.modifiers.active.iter().map(|m| m.zone));
        if state.running.is_empty() || zones.any(|zone| zone >= self.zones().len()) {
            let cause = "the saved state is not of a camera with these zones";
            return Err(Problem::error(cause, "call `set_zones` first, or start with `cut`").into());
        }
        drop(zones);
        let find = |id: &TreeId| self.find_tree(id);
        let forced = state.forced.as_ref().map(find).transpose()?;
        let interrupting = state.interrupting.as_ref().map(find).transpose()?;
        let trees = state.running.iter().map(|saved| find(&saved.tree));
        let trees: Vec<Tree> = trees.collect::<Result<_, _>>()?;

        if state.axes != self.setup.units.axes {
            self.set_axes(state.axes);
        }
        (self.setup.forced, self.setup.interrupting) = (forced, interrupting);
        self.setup.overrides = Overrides::new(state.overrides, self.setup.units);
        let running =
            trees.into_iter().zip(state.running).map(|(tree, saved)| self.resume(tree, saved));
        let running: Vec<RunningTree> = running.collect();
        self.running.clear();
        self.running.extend(running);
        (self.motion, self.picker, self.facts) = (state.motion, state.picker, state.facts);
        (self.effects, self.foresight) = (state.effects, state.foresight);
        self.modifiers = state.modifiers;
        self.estimators = state.estimators;
        self.effects.reserve();
        self.signals.begin_frame();
        self.signals.latest = state.signals;
        self.events.clear();
        // The zones or the comfort settings may differ from those that were saved with.
        self.refresh_trees();
        self.lay_modifiers(0.0);
        Ok(())
    }

    fn resume(&mut self, tree: Tree, saved: SavedTree) -> RunningTree {
        let assignment =
            |(name, value): &(String, Value)| Assignment::new(name, value, Units::TILES);
        let values = saved.values.iter().map(assignment).collect();
        let mut running = RunningTree::blank(tree);
        running.bound.runner = self.setup.runner(&running.bound.tree);
        running.bound.zone = ZoneParams { values, outline: saved.outline.into() };
        running.bound.overrides = saved.overrides.iter().map(assignment).collect();
        running.bound.bind();
        running.state = saved.state;
        running
    }

    /// The very tree that was saved if the camera has it, or else the best that there is of its name.
    fn find_tree(&self, id: &TreeId) -> Result<Tree, Error> {
        let known = self.setup.runners.iter().map(|runner| &runner.tree);
        let known = known.chain(self.setup.in_use.iter()).chain(&self.setup.interrupting);
        let named = known.filter(|tree| tree.name() == id.name);
        let known = named.max_by_key(|tree| tree.0.fingerprint == id.fingerprint);
        if let Some(tree) = known {
            return Ok(tree.clone());
        }
        let mut trees = self.setup.default_tree.0.library.clone();
        id.files.iter().for_each(|(name, text)| trees.add(name, text));
        trees.get(&id.name).map_err(|_| {
            let cause =
                format!("the saved camera ran the tree `{}`, which this one lacks", id.name);
            Problem::error(cause, "give it that tree before restoring").into()
        })
    }
}
