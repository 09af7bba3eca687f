//! Takes back every change of a search that does not clearly pay.

use leadroom_camera::Value;

use super::range::{SearchRange, values_at};
use super::trial::Trials;
use super::verdict::{Flaw, Judge, Verdict};
use super::{ENOUGH_PLAY, SplitFigures};

/// The share of the cost that a result must save, and that each changed value must.
const WORTHWHILE: f64 = 0.05;
const WORTHWHILE_VALUE: f64 = 0.02;
/// What is saved beyond this share of the cost may make up for a loss on one part of the play.
const BEYOND_CHANCE: f64 = 0.2;
/// The shares of the way from the start to the search's best point that are tried.
const STRIDES: [f64; 5] = [1.0, 0.85, 0.7, 0.5, 0.3];

/// Some values, measured in full.
#[derive(Clone)]
pub(super) struct Setting {
    pub values: Vec<(String, Value)>,
    pub figures: SplitFigures,
    verdict: Verdict,
}

pub(super) struct Restraint<'a> {
    trials: &'a Trials<'a>,
    ranges: &'a [SearchRange],
    judge: Judge<'a>,
    start: Setting,
    /// How many times larger a saving must be, since in little play a large one may be chance.
    caution: f64,
}

impl<'a> Restraint<'a> {
    pub fn new(trials: &'a Trials<'a>, ranges: &'a [SearchRange], before: SplitFigures) -> Self {
        let judge = Judge { requirements: &trials.tuner.requirements, start: before.whole };
        let values = ranges.iter().map(|range| (range.name.clone(), range.start.clone())).collect();
        let start = Setting { values, figures: before, verdict: judge.verdict(&before.whole) };
        let caution = (ENOUGH_PLAY / trials.survey.seconds).sqrt().max(1.0);
        Self { trials, ranges, judge, start, caution }
    }

    /// The best setting on the way to `point`, with as few changes as it needs. It is the start if
    /// that is not clearly beaten.
    pub fn restrain(&self, point: &[f64]) -> Setting {
        let toward = |stride: f64| {
            let starts = self.ranges.iter().map(SearchRange::start_share);
            let point: Vec<f64> = starts.zip(point).map(|(a, b)| a + stride * (b - a)).collect();
            self.measure(values_at(self.ranges, &point))
        };
        let better = |a: Setting, b: Setting| if b.verdict < a.verdict { b } else { a };
        let mut best = STRIDES.into_iter().filter_map(toward).reduce(better);
        for (index, start) in self.start.values.iter().enumerate() {
            best = best.map(|best| self.unless_it_pays(best, index, start));
        }
        best.filter(|best| self.pays(best, &self.start, WORTHWHILE)).unwrap_or(self.start.clone())
    }

    /// Puts one value back to `start`, unless the setting is clearly better with it as it is.
    fn unless_it_pays(&self, setting: Setting, index: usize, start: &(String, Value)) -> Setting {
        let mut values = setting.values.clone();
        values[index].clone_from(start);
        match (values != setting.values).then(|| self.measure(values)).flatten() {
            Some(plainer) if !self.pays(&setting, &plainer, WORTHWHILE_VALUE) => plainer,
            _ => setting,
        }
    }

    /// Whether `new` mends a flaw of `old`, or saves this share of its score on the whole of the play
    /// and is calmer than the start throughout.
    fn pays(&self, new: &Setting, old: &Setting, share: f64) -> bool {
        if new.verdict.flaw != old.verdict.flaw {
            return new.verdict.flaw < old.verdict.flaw;
        }
        let is_consistent = new.verdict.flaw != Flaw::None
            || !self.judge.start_meets_requirements()
            || self.is_calmer_throughout(&new.figures);
        is_consistent && old.verdict.score - new.verdict.score >= share * self.caution
    }

    /// A saving that holds on only one part of the play is taken for chance, unless it is large.
    fn is_calmer_throughout(&self, figures: &SplitFigures) -> bool {
        let costs =
            |all: &SplitFigures| [all.searched, all.held_out, all.whole].map(|f| f.cost().ln_1p());
        let (before, after) = (costs(&self.start.figures), costs(figures));
        let [searched, held_out, whole] = [0, 1, 2].map(|part| before[part] - after[part]);
        searched.min(held_out) + (whole - BEYOND_CHANCE).max(0.0) > 0.0
    }

    fn measure(&self, values: Vec<(String, Value)>) -> Option<Setting> {
        let figures = self.trials.split_figures(&values).ok()?;
        Some(Setting { values, figures, verdict: self.judge.verdict(&figures.whole) })
    }
}
