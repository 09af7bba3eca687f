//! Searches trees' properties for the calmest camera that meets some requirements.

mod outcome;
mod range;
mod restraint;
mod search;
mod tree_search;
mod trial;
mod verdict;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use leadroom_camera::{Error, Problem, Tree, Value};
pub use outcome::{SplitFigures, TuneProgress, TunedProperty, TunedTree};
use tree_search::TreeSearch;
use trial::PlaySurvey;

use crate::replay::check_runs;
use crate::{Figure, Replay, Requirement, USUAL_FPS};

/// With less play than this, in seconds, a result says little about other play.
const ENOUGH_PLAY: f64 = 60.0;
/// Between trees, the share of the cost that each point short of a requirement counts as.
const SHORTFALL_WEIGHT: f64 = 0.1;

/// Searches the properties that have a `range` for the lowest [cost](crate::Figures::cost) that
/// meets the requirements, shows as much as is needed, keeps the target off the edge, and rests. It
/// changes a value only where that clearly pays. Set its fields, then call [`tune`](Self::tune).
///
/// ```
/// use leadroom_camera::Tree;
/// use leadroom_measure::{TraceReplay, Tuner, course};
///
/// let run = TraceReplay::new("course 1", course::generate(1, 10.0));
/// let mut tuner = Tuner::new(&[&run]);
/// tuner.requirements = vec!["blind<=20".parse()?];
/// tuner.trials = Some(32);
/// let tuned = tuner.tune(&Tree::default())?;
/// assert!(tuned.figures.cost() < tuned.before.whole.cost());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tuner<'a> {
    /// Each is met at whatever cost, and replaces the [usual requirement](Requirement::USUAL) on its
    /// figure. A usual one that the tree misses to begin with is not: that figure only gets no worse.
    pub requirements: Vec<Requirement>,
    /// Values that are held, out of the search.
    pub fixed: Vec<(String, Value)>,
    /// The frame rate at which cameras are measured: 60 at first.
    pub fps: f64,
    /// How many settings to try for each tree. `None` gives more to a tree with more properties.
    pub trials: Option<usize>,
    /// Ends the search after this long, which the trees share.
    pub time_limit: Option<Duration>,
    /// The same seed gives the same result on any number of cores, unless the search is cut short.
    pub seed: u64,
    /// Tunes the properties of the zone with this index in the runs' cameras, in place of the
    /// tree's defaults.
    pub zone: Option<usize>,
    runs: Vec<&'a dyn Replay>,
}

impl<'a> Tuner<'a> {
    /// A search that judges the mean figures of these runs.
    pub fn new(runs: &[&'a dyn Replay]) -> Self {
        Self {
            requirements: Vec::new(),
            fixed: Vec::new(),
            fps: USUAL_FPS,
            trials: None,
            time_limit: None,
            seed: 1,
            zone: None,
            runs: runs.to_vec(),
        }
    }

    /// The best setting of one tree. If none meets the requirements, it is the nearest, and
    /// [`TunedTree::missed`] names them.
    pub fn tune(&self, tree: &Tree) -> Result<TunedTree, Error> {
        let trees = std::slice::from_ref(tree);
        Ok(self.tune_each(trees, &AtomicBool::new(false), |_| {})?.remove(0))
    }

    /// The best setting of each tree, the best tree first. Setting `stop` ends the search with what
    /// it has found.
    pub fn tune_each(
        &self,
        trees: &[Tree],
        stop: &AtomicBool,
        mut progress: impl FnMut(TuneProgress<'_>),
    ) -> Result<Vec<TunedTree>, Error> {
        let started = Instant::now();
        check_runs(&self.runs, self.fps)?;
        self.check_fixed(trees)?;
        let survey = PlaySurvey::of(self);
        let requirements = self.requirements_for(&survey);
        let prepare = |tree| TreeSearch::new(self, &survey, &requirements, tree);
        let searches: Vec<TreeSearch<'_>> = trees.iter().map(prepare).collect::<Result<_, _>>()?;
        let total = searches.iter().map(TreeSearch::trial_count).sum();
        let mut tried = 0;
        let mut results = Vec::new();
        for (index, (search, tree)) in searches.iter().zip(trees).enumerate() {
            let time_left = self.time_limit.map(|limit| limit.saturating_sub(started.elapsed()));
            let time_share = time_left.map(|left| left / (trees.len() - index) as u32);
            let mut tuned = search.run(time_share, stop, |made, &best| {
                tried += made;
                progress(TuneProgress { tree, tried, total, best });
            })?;
            tuned.warnings.splice(..0, self.doubts_about(&survey));
            results.push(tuned);
        }
        let rank = |tuned: &TunedTree| {
            let given = tuned.missed.iter().filter(|limit| self.requirements.contains(limit));
            let shortfall = tuned.missed.iter().map(|limit| limit.excess(&tuned.figures));
            let cost = tuned.figures.cost().ln_1p() + SHORTFALL_WEIGHT * shortfall.sum::<f64>();
            (given.count(), cost)
        };
        results.sort_by(|a, b| rank(a).0.cmp(&rank(b).0).then(rank(a).1.total_cmp(&rank(b).1)));
        Ok(results)
    }

    /// A fixed value need only suit one of the trees.
    fn check_fixed(&self, trees: &[Tree]) -> Result<(), Problem> {
        let suits_none =
            |(name, _): &&(String, Value)| trees.iter().all(|t| t.setting(name).is_none());
        let unknown: Vec<_> = self.fixed.iter().filter(suits_none).cloned().collect();
        let slip = trees.iter().flat_map(|tree| tree.check_properties(&unknown)).next();
        slip.map_or(Ok(()), |slip| Err(Problem::error(slip.cause, slip.remedy)))
    }

    /// In a shaft or a small room, the usual demand for room could never be met.
    fn requirements_for(&self, survey: &PlaySurvey<'_>) -> Vec<Requirement> {
        let mut requirements = Requirement::usual_with(&self.requirements);
        requirements.retain(|limit| {
            survey.has_room_to_measure
                || limit.figure != Figure::Room
                || self.requirements.contains(limit)
        });
        requirements
    }

    fn doubts_about(&self, survey: &PlaySurvey<'_>) -> Vec<Problem> {
        let mut doubts = Vec::new();
        if survey.seconds.round() < ENOUGH_PLAY {
            let place = if self.zone.is_some() { " in the zone" } else { "" };
            doubts.push(Problem::warning(
                format!("{:.0} s of play{place} is too little to tune on", survey.seconds),
                "the values fit this run alone: give a minute or more of varied play",
            ));
        }
        if !survey.has_room_to_measure {
            doubts.push(Problem::warning(
                "the player never runs one way for 1 s, so room is not measured",
                "if they can run here, give play in which they do",
            ));
        }
        doubts
    }
}
