//! Want: each running tree says where the camera should go, and their wishes are mixed.

pub(crate) mod blackboard;
mod coverage;
pub(crate) mod leaves;
mod running_tree;
pub(crate) mod signals;
mod steering;
mod wishes;

pub(crate) use running_tree::{RunningState, RunningTree, StepInput};
pub(crate) use wishes::Wishes;

use self::signals::Signals;
use crate::Tree;
use crate::choose::bound_tree::Capacity;
use crate::choose::setup::Runner;
use crate::time::clock::StepKind;

/// Trees that may run at once. A further change waits for a blend to finish.
const MOST_RUNNING: usize = 16;

/// The trees that run: one, or several during a blend.
#[derive(Clone, Default)]
pub(crate) struct RunningTrees {
    /// Oldest first. It is never empty once the camera has been made.
    pub list: Vec<RunningTree>,
    pub signals: Signals,
    spares: Spares,
    /// Their states before a trial step.
    before_trial: Vec<RunningState>,
}

/// Running trees that are not in use, kept for their buffers. A clone of the camera starts with
/// none, so that cloning stays cheap.
#[derive(Default)]
struct Spares(Vec<RunningTree>);

impl Clone for Spares {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl RunningTrees {
    /// The tree that is in charge, or soon will be.
    #[inline]
    pub fn newest(&self) -> &RunningTree {
        &self.list[self.list.len() - 1]
    }

    pub fn newest_mut(&mut self) -> &mut RunningTree {
        let last = self.list.len() - 1;
        &mut self.list[last]
    }

    pub fn is_full(&self) -> bool {
        self.list.len() >= MOST_RUNNING
    }

    /// Makes room for whatever may run, so that play does not allocate.
    pub fn reserve(&mut self, capacity: Capacity, any_tree: &Tree) {
        let (spares, running) = (&mut self.spares.0, self.list.len());
        self.list.reserve(MOST_RUNNING);
        self.before_trial.reserve(MOST_RUNNING);
        spares.reserve(MOST_RUNNING + 1);
        let blank = || RunningTree::blank(any_tree.clone());
        spares.resize_with((MOST_RUNNING + 1).saturating_sub(running), blank);
        spares.iter_mut().chain(&mut self.list).for_each(|tree| tree.reserve(capacity));
        self.signals.reserve(capacity.leaves);
    }

    /// One to bind and start, or to [give back](Self::give_back).
    pub fn spare(&mut self, any_tree: &Tree) -> RunningTree {
        self.spares.0.pop().unwrap_or_else(|| RunningTree::blank(any_tree.clone()))
    }

    pub fn give_back(&mut self, tree: RunningTree) {
        self.spares.0.push(tree);
    }

    /// Runs `tree` in the place of all others.
    pub fn replace_all(&mut self, tree: RunningTree) {
        self.spares.0.append(&mut self.list);
        self.list.push(tree);
    }

    /// Runs every tree once.
    #[inline(always)]
    pub fn want(&mut self, input: &StepInput, runners: &mut [Runner]) {
        let newest = self.list.len() - 1;
        self.signals.unheard.clear();
        if input.kind != StepKind::Trial {
            self.signals.begin_step();
        }
        for (index, tree) in self.list.iter_mut().enumerate() {
            if index > 0 {
                tree.state.advance_blend(input.dt);
            }
            let is_heard = index == newest && input.kind != StepKind::Trial;
            let signals =
                if is_heard { &mut self.signals.latest } else { &mut self.signals.unheard };
            tree.think(input, &mut runners[tree.bound.runner].engine, signals);
        }
    }

    /// What they wished when they last ran.
    #[inline]
    pub fn wishes(&mut self, aspect: f64) -> Wishes<'_> {
        Wishes::new(&mut self.list, aspect)
    }

    pub fn begin_trial(&mut self) {
        self.before_trial.clear();
        self.before_trial.extend(self.list.iter().map(|tree| tree.state));
    }

    pub fn undo_trial(&mut self) {
        self.list.iter_mut().zip(&self.before_trial).for_each(|(tree, state)| tree.state = *state);
    }

    /// Drops the trees that a finished blend has hidden. Says whether the last blend has just ended.
    #[inline]
    pub fn end_finished_blends(&mut self) -> bool {
        let whole = self.list[1..].iter().rposition(|tree| tree.state.weight >= 1.0);
        whole.map(|whole| self.spares.0.extend(self.list.drain(..=whole))).is_some()
            && self.list.len() == 1
    }
}

/// One figure from each tree, blended into one.
#[inline]
pub(crate) fn blended<const N: usize>(
    running: &[RunningTree],
    of: impl Fn(&RunningTree) -> [f64; N],
) -> [f64; N] {
    let Some((oldest, others)) = running.split_first() else { return [0.0; N] };
    others.iter().fold(of(oldest), |below, tree| {
        let own = of(tree);
        std::array::from_fn(|i| below[i] + (own[i] - below[i]) * tree.state.weight)
    })
}
