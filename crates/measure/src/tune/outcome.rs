//! What a search reports.

use leadroom_camera::{Problem, Tree, Value};

use crate::{Figures, Requirement};

/// The best setting found for one tree.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TunedTree {
    /// The tree, with the tuned and the fixed values as its defaults.
    pub tree: Tree,
    /// The properties that were searched.
    pub properties: Vec<TunedProperty>,
    /// The fixed values that this tree has a setting for.
    pub fixed: Vec<(String, Value)>,
    /// The result's mean figures on all of the play.
    pub figures: Figures,
    /// The requirements that applied.
    pub requirements: Vec<Requirement>,
    /// The requirements that `figures` miss. A usual one is here only if the tree missed it before too.
    pub missed: Vec<Requirement>,
    /// The figures before the search.
    pub before: SplitFigures,
    /// The figures of the best setting before the search saw the held-out part. Those on that part
    /// show what to expect of new play.
    pub validation: SplitFigures,
    /// Whether a stop or the time limit cut the search short.
    pub stopped: bool,
    /// Reasons to doubt the result, such as too little play.
    pub warnings: Vec<Problem>,
}

impl TunedTree {
    /// Whether the search found anything that clearly pays.
    pub fn is_changed(&self) -> bool {
        self.properties.iter().any(|property| property.value != property.before)
    }

    /// The fixed values and then those that the search changed, as a zone's properties.
    pub fn values(&self) -> Vec<(String, Value)> {
        let tuned = self.properties.iter().filter(|property| property.value != property.before);
        let tuned = tuned.map(|property| (property.name.clone(), property.value.clone()));
        self.fixed.iter().cloned().chain(tuned).collect()
    }
}

/// A property that was searched.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TunedProperty {
    /// Its name.
    pub name: String,
    /// Its value before the search.
    pub before: Value,
    /// Its value after.
    pub value: Value,
    /// Its least and greatest value.
    pub range: [Value; 2],
    /// Its unit.
    pub unit: String,
    /// False if it changes nothing in this play, as a vertical lead where nobody jumps. It then
    /// keeps its value.
    pub has_effect: bool,
}

/// One setting's mean figures, on each part of the runs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SplitFigures {
    /// On the first three quarters of each run.
    pub searched: Figures,
    /// On the last quarter.
    pub held_out: Figures,
    /// On both.
    pub whole: Figures,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TuneProgress<'a> {
    /// The tree being searched.
    pub tree: &'a Tree,
    /// Settings tried, over all the trees.
    pub tried: usize,
    /// Settings to be tried in all.
    pub total: usize,
    /// The figures of this tree's best setting so far.
    pub best: Figures,
}
