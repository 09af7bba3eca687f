//! Searches a tree's properties for the calmest camera that meets some requirements.

mod knob;
mod search;

use std::sync::atomic::{AtomicBool, Ordering};

pub use knob::Knob;
use search::{Search, Verdict};

use super::{CameraFrame, Figure, Figures, Replay, Requirement};
use leadroom_camera::{Camera, Error, Problem, Tree, Trees, Value};

/// The tiles/s² of acceleration that one reversal a minute is as bad as.
pub const REVERSAL_WEIGHT: f64 = 0.5;
/// The share at the end of each run that the search does not see.
const HELD_OUT: f64 = 0.25;

const ON_TRIAL: &str = "the-tree-being-tuned";

/// Properties by name.
pub type Values = Vec<(String, Value)>;

/// Where tuned values go.
#[derive(Clone, Debug)]
pub enum Goal {
    /// Into the defaults of a tree, which then runs everywhere, with the trees that it may include.
    Tree(Tree, Trees),
    /// Into the properties of the zone with this index, which then runs this tree.
    Zone(usize, Tree),
}

/// A search.
pub struct Tuning<'a> {
    /// The runs whose mean figures are judged.
    pub runs: &'a [&'a dyn Replay],
    /// What is tuned.
    pub goal: Goal,
    /// The properties to search.
    pub knobs: Vec<Knob>,
    /// Values that stay as they are.
    pub fixed: Values,
    /// What the camera must do.
    pub requirements: Vec<Requirement>,
    /// The frame rate at which it is measured.
    pub fps: f64,
    /// How many settings to try.
    pub trials: usize,
    /// The same seed gives the same result.
    pub seed: u64,
}

/// One setting of the knobs, and its figures.
#[derive(Clone, Debug)]
pub struct Setting {
    /// A value for each knob.
    pub values: Values,
    /// On the part of the runs that the search sees.
    pub searched: Figures,
    /// On the rest.
    pub held_out: Figures,
    /// On both.
    pub whole: Figures,
}

/// What a search came to.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// The values that it started from.
    pub before: Setting,
    /// The best on the searched part.
    pub tuned: Setting,
    /// Where that missed a requirement over the whole, the best of a second search over the whole.
    pub refined: Option<Setting>,
}

impl Outcome {
    /// The setting to use.
    pub fn best(&self) -> &Setting {
        self.refined.as_ref().unwrap_or(&self.tuned)
    }
}

/// How far a search has come.
pub struct Progress {
    /// Settings tried, and to be tried in all.
    pub trials: [usize; 2],
    /// The figures of the best so far.
    pub best: Figures,
}

impl Tuning<'_> {
    /// The number of trials that is enough for this many knobs.
    pub fn usual_trials(knobs: usize) -> usize {
        (80 * (knobs + 2)).min(800)
    }

    /// Searches until the trials are made, or `stop` is set.
    pub fn run(
        &self,
        stop: &AtomicBool,
        mut progress: impl FnMut(Progress),
    ) -> Result<Outcome, Error> {
        let start: Values = self.knobs.iter().map(|k| (k.name.clone(), k.start.clone())).collect();
        let borders: Vec<usize> = self.paths(&start)?.iter().map(|frames| border(frames)).collect();
        let before = self.setting(start, &borders)?;
        let start = self.knobs.iter().map(Knob::start_share).collect();
        let search = Search { start, spread: 0.3, trials: self.trials, seed: self.seed, stop };
        let point = self.search(&search, &borders, 0, &mut progress);
        let mut tuned = self.setting(self.values(&point), &borders)?;
        // The start may lie outside the ranges, where the search cannot go.
        if self.verdict(&before.searched) <= self.verdict(&tuned.searched) {
            tuned = before.clone();
        }
        let mut refined = None;
        if self.are_met(&tuned.searched)
            && !self.are_met(&tuned.whole)
            && !stop.load(Ordering::Relaxed)
        {
            let search = Search { start: point, spread: 0.05, trials: self.trials / 4, ..search };
            let ends = vec![usize::MAX; self.runs.len()];
            let point = self.search(&search, &ends, self.trials, &mut progress);
            refined = Some(self.setting(self.values(&point), &borders)?);
        }
        Ok(Outcome { before, tuned, refined })
    }

    /// Whether these figures meet every requirement.
    pub fn are_met(&self, figures: &Figures) -> bool {
        self.requirements.iter().all(|requirement| requirement.is_met(figures))
    }

    /// The best point on the first `lengths` frames of the runs.
    fn search(
        &self,
        search: &Search<'_>,
        lengths: &[usize],
        made_before: usize,
        progress: &mut impl FnMut(Progress),
    ) -> Vec<f64> {
        let judge = |point: &[f64]| {
            let values = self.values(point);
            let measure = |(&run, &length): (&&dyn Replay, &usize)| {
                let frames = run.frames(self.camera(run, &values).ok()?, self.fps);
                Figures::of(&frames.take(length).collect::<Vec<_>>())
            };
            let figures = mean(self.runs.iter().zip(lengths).filter_map(measure));
            let refused = Verdict { fails: true, cost: f64::MAX };
            (figures.as_ref().map_or(refused, |f| self.verdict(f)), figures.unwrap_or_default())
        };
        search.run(judge, |made, &best| {
            progress(Progress { trials: [made, search.trials].map(|n| made_before + n), best });
        })
    }

    fn verdict(&self, figures: &Figures) -> Verdict {
        // The logarithm makes the price of a miss a share of the calm, whatever its size.
        let unrest = (1.0 + figures.accel + REVERSAL_WEIGHT * figures.reversals).ln();
        let price = |requirement: &Requirement| {
            let excess = requirement.excess(figures);
            // A result at the very limit would miss it on half of all other runs.
            let (per_unit, margin) = match requirement.figure {
                Figure::Lost => (5.0, 0.0),
                Figure::Travel => (20.0, 0.01),
                _ => (0.3, 0.5),
            };
            per_unit * (excess + margin).max(0.0)
        };
        let cost = unrest + self.requirements.iter().map(price).sum::<f64>();
        Verdict { fails: !self.are_met(figures), cost }
    }

    fn values(&self, point: &[f64]) -> Values {
        self.knobs
            .iter()
            .zip(point)
            .map(|(knob, &at)| (knob.name.clone(), knob.value(at)))
            .collect()
    }

    fn camera(&self, run: &dyn Replay, values: &Values) -> Result<Camera, Error> {
        match &self.goal {
            Goal::Tree(tree, trees) => {
                // Read from the text that will be written, so that the file is what was measured.
                let mut trees = trees.clone();
                trees.add(ON_TRIAL, &tree.to_json_with(&[&self.fixed[..], values].concat()));
                Ok(run.camera(Some(&trees.get(ON_TRIAL)?)))
            }
            Goal::Zone(index, tree) => {
                let mut camera = run.camera(None);
                let mut zones = camera.zones().to_vec();
                let zone = &mut zones[*index];
                zone.tree = Some(tree.clone());
                zone.properties.extend(self.fixed.iter().chain(values).cloned());
                camera.set_zones(zones)?;
                Ok(camera)
            }
        }
    }

    fn paths(&self, values: &Values) -> Result<Vec<Vec<CameraFrame>>, Error> {
        let path =
            |&run: &&dyn Replay| Ok(run.frames(self.camera(run, values)?, self.fps).collect());
        self.runs.iter().map(path).collect()
    }

    fn setting(&self, values: Values, borders: &[usize]) -> Result<Setting, Error> {
        let paths = self.paths(&values)?;
        let over = |part: fn(&[CameraFrame], usize) -> &[CameraFrame]| {
            mean(paths.iter().zip(borders).filter_map(|(path, &at)| Figures::of(part(path, at))))
                .ok_or_else(|| {
                    let cause = "there is too little play to tune on";
                    Problem::error(
                        cause,
                        "give a run of 30 s or more in which the player has control",
                    )
                })
        };
        Ok(Setting {
            searched: over(|path, border| &path[..border])?,
            held_out: over(|path, border| &path[border..])?,
            whole: over(|path, _| path)?,
            values,
        })
    }
}

/// The index of the first frame that is held out.
fn border(frames: &[CameraFrame]) -> usize {
    let counted = || frames.iter().enumerate().filter(|(_, frame)| frame.counts);
    let searched = counted().count() as f64 * (1.0 - HELD_OUT);
    counted().nth(searched as usize).map_or(frames.len(), |(index, _)| index)
}

fn mean(runs: impl Iterator<Item = Figures>) -> Option<Figures> {
    let runs: Vec<Figures> = runs.collect();
    (!runs.is_empty()).then(|| Figures::mean(&runs))
}
