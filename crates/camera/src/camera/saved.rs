//! Saving the camera's state, and restoring it exactly.

use serde::{Deserialize, Serialize};

use super::{Camera, Change, Motion};
use crate::bound_tree::ZoneParams;
use crate::effects::Effects;
use crate::facts::Facts;
use crate::running_tree::{RunningState, RunningTree};
use crate::zone::Picker;
use crate::{Error, Problem};
use crate::{Tree, Value};

const VERSION: u32 = 1;

/// A camera's state at one moment, for a save game or a rollback. Store it with any serde format
/// that keeps floats exactly; serde_json needs its `float_roundtrip` feature, which this crate turns on.
///
/// It holds what changes in play: motion, blends, effects, flags, targets, bounds, set properties
/// and forced trees. It does not hold the zones, the trees' files, the units, the screen's shape or
/// the comfort settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CameraState {
    version: u32,
    motion: Motion,
    #[serde(rename = "layers")]
    running: Vec<(TreeId, ZoneParams, RunningState)>,
    picker: Picker,
    facts: Facts,
    effects: Effects,
    forced: Option<TreeId>,
    interrupting: Option<TreeId>,
    overrides: Vec<(String, Value)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct TreeId {
    name: String,
    fingerprint: u64,
}

impl TreeId {
    fn of(tree: &Tree) -> Self {
        Self { name: tree.name().to_owned(), fingerprint: tree.0.fingerprint }
    }
}

impl Camera {
    /// The state as it is now. To keep a whole camera in memory, cloning it does as well.
    pub fn save(&self) -> CameraState {
        let tree = |l: &RunningTree| (TreeId::of(&l.plan.tree), l.plan.recipe.clone(), l.state);
        CameraState {
            version: VERSION,
            motion: self.motion,
            running: self.running.iter().map(tree).collect(),
            picker: self.picker.clone(),
            facts: self.facts.clone(),
            effects: self.effects.clone(),
            forced: self.setup.forced.as_ref().map(TreeId::of),
            interrupting: self.setup.interrupting.as_ref().map(TreeId::of),
            overrides: self.setup.overrides.clone(),
        }
    }

    /// Goes back to a saved state. Give the camera the same zones and trees first, and it goes on
    /// exactly as the saved one would have. On an error nothing changes.
    pub fn restore(&mut self, state: &CameraState) -> Result<(), Error> {
        if state.version > VERSION {
            let cause = format!("the camera was saved in version {} of the format", state.version);
            return Err(Problem::error(cause, "update leadroom").into());
        }
        let came_from =
            if let Some(Change::Zone(from)) = state.motion.change { from } else { None };
        if state.running.is_empty()
            || state.picker.zones().chain(came_from).any(|z| z >= self.zones().len())
        {
            let cause = "the saved state is not of a camera with these zones";
            return Err(Problem::error(cause, "call `set_zones` first, or start with `cut`").into());
        }
        let find = |id: &TreeId| self.known_tree(id);
        let forced = state.forced.as_ref().map(find).transpose()?;
        let interrupting = state.interrupting.as_ref().map(find).transpose()?;
        let trees: Vec<Tree> =
            state.running.iter().map(|(id, ..)| find(id)).collect::<Result<_, _>>()?;

        self.setup.interrupting = interrupting;
        if (&self.setup.forced, &self.setup.overrides) != (&forced, &state.overrides) {
            (self.setup.forced, self.setup.overrides) = (forced, state.overrides.clone());
            self.setup.replan();
        }
        self.running.clear();
        for (tree, (_, recipe, saved)) in trees.into_iter().zip(&state.running) {
            self.running.push(RunningTree::resume(self.setup.plan(tree, recipe.clone()), *saved));
        }
        self.motion = state.motion;
        self.picker.clone_from(&state.picker);
        self.facts.clone_from(&state.facts);
        self.effects.clone_from(&state.effects);
        self.events.clear();
        // The zones or the comfort settings may differ from those that were saved with.
        self.motion.change.get_or_insert(Change::Other);
        Ok(())
    }

    /// The very tree that was saved, or else today's tree of that name.
    fn known_tree(&self, id: &TreeId) -> Result<Tree, Error> {
        let known =
            self.setup.runners.iter().map(|runner| &runner.tree).chain(&self.setup.interrupting);
        let named = known.filter(|tree| tree.name() == id.name);
        match named.max_by_key(|tree| tree.0.fingerprint == id.fingerprint) {
            Some(tree) => Ok(tree.clone()),
            None => Tree::builtin(&id.name).map_err(|_| {
                let cause =
                    format!("the saved camera ran the tree `{}`, which this one lacks", id.name);
                Problem::error(cause, "give it that tree before restoring").into()
            }),
        }
    }
}
