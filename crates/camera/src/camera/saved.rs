//! Taking the camera's state, and putting it back exactly. The stored formats are in `crate::saved`.

use serde::{Deserialize, Serialize};

use super::{Camera, Clock};
use crate::choose::Chooser;
use crate::choose::bound_tree::ZoneParams;
use crate::choose::overrides::Overrides;
use crate::dress::Dressing;
use crate::motion::Motion;
use crate::sense::Senses;
use crate::sense::facts::Name;
use crate::space::gravity::GravityAxes;
use crate::values::assignment::Assignment;
use crate::want::{RunningState, RunningTree};
use crate::{CameraState, Error, Problem, Rect, Tree, Units, Value};

/// All that changes in play, but for what follows from the rest.
#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    clock: Clock,
    senses: Senses,
    chooser: Chooser,
    running: Vec<SavedTree>,
    signals: Vec<Name>,
    pub motion: Motion,
    dressing: Dressing,
    axes: GravityAxes,
    wanted_axes: GravityAxes,
    bounds: Option<Rect>,
    forced: Option<TreeId>,
    interrupting: Option<TreeId>,
    overrides: Vec<(String, Value)>,
}

/// A running tree with the values that it was given, in tiles.
#[derive(Serialize, Deserialize)]
struct SavedTree {
    tree: TreeId,
    values: Vec<(String, Value)>,
    overrides: Vec<(String, Value)>,
    outline: Vec<[f64; 2]>,
    state: RunningState,
}

#[derive(Serialize, Deserialize)]
struct TreeId {
    name: String,
    fingerprint: Name,
    /// The names and texts of its files, if it is the user's own and belongs to no zone.
    files: Vec<(String, String)>,
}

impl Camera {
    /// The state as it is now. To keep a whole camera in memory, cloning it does as well.
    pub fn save(&self) -> CameraState {
        let written = |all: &[Assignment]| -> Vec<_> {
            all.iter().map(|given| (given.name().to_owned(), given.value().clone())).collect()
        };
        let running = self.trees.list.iter().map(|RunningTree { bound, state, .. }| SavedTree {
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
            clock: self.clock,
            senses: self.senses.clone(),
            chooser: self.chooser.clone(),
            running: running.collect(),
            signals: self.trees.signals.latest.clone(),
            motion: self.motion,
            dressing: self.dressing.clone(),
            axes: self.setup.units.axes,
            wanted_axes: self.setup.wanted_axes,
            bounds: self.setup.bounds,
            forced: self.setup.forced.as_ref().map(|tree| self.id(tree)),
            interrupting: self.setup.interrupting.as_ref().map(|tree| self.id(tree)),
            overrides: self.overrides().to_vec(),
        })
    }

    fn id(&self, tree: &Tree) -> TreeId {
        // The game gives its zones and their trees again before it restores.
        let is_given_again = self.setup.forced.is_none() && self.setup.in_use.contains(tree);
        let files = if is_given_again { Vec::new() } else { tree.0.library.own_files(tree.name()) };
        TreeId { name: tree.name().to_owned(), fingerprint: Name(tree.0.fingerprint), files }
    }

    /// Goes back to a saved state. Give the camera the same zones and default tree first, and it goes
    /// on exactly as the saved one would have. On an error nothing changes.
    pub fn restore(&mut self, state: &CameraState) -> Result<(), Error> {
        let state = state.snapshot()?;
        let Chooser { picker, modifiers, .. } = &state.chooser;
        let running = state.running.iter().filter_map(|saved| saved.state.zone);
        let mut zones =
            picker.zones().chain(running).chain(modifiers.active.iter().map(|m| m.zone));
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
            self.setup.set_axes(state.axes);
        }
        (self.setup.forced, self.setup.interrupting) = (forced, interrupting);
        self.setup.overrides = Overrides::new(state.overrides, self.setup.units);
        self.motion = state.motion;
        let running =
            trees.into_iter().zip(state.running).map(|(tree, saved)| self.resume(tree, saved));
        let running: Vec<RunningTree> = running.collect();
        self.trees.list = running;
        self.trees.signals.begin_frame();
        self.trees.signals.latest = state.signals;
        (self.setup.wanted_axes, self.setup.bounds) = (state.wanted_axes, state.bounds);
        (self.clock, self.senses, self.chooser) = (state.clock, state.senses, state.chooser);
        self.dressing = state.dressing;
        self.senses.subject.previous = self.senses.subject.position;
        self.dressing.effects.reserve();
        self.events.clear();
        // The zones or the comfort settings may differ from those that were saved with.
        self.refresh_trees();
        self.chooser.lay_modifiers(&self.setup, &mut self.trees, self.senses.subject.position, 0.0);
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
        running.state.advance_blend(0.0);
        running.fit(&crate::motion::extent(&self.motion.followed(), self.setup.aspect));
        running
    }

    /// The very tree that was saved if the camera has it, or else the best that there is of its name.
    fn find_tree(&self, id: &TreeId) -> Result<Tree, Error> {
        let known = self.setup.runners.iter().map(|runner| &runner.tree);
        let known = known.chain(self.setup.in_use.iter()).chain(&self.setup.interrupting);
        let named = known.filter(|tree| tree.name() == id.name);
        let known = named.max_by_key(|tree| tree.0.fingerprint == id.fingerprint.0);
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
