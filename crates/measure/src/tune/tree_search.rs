//! The search over one tree: first without the held-out part of the runs, then with it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use leadroom_camera::{Error, Problem, Tree, Value};
use rayon::prelude::*;

use super::range::SearchRange;
use super::search::{Stage, Tried, search};
use super::trial::{Part, PlaySurvey, Trials};
use super::verdict::Verdict;
use super::{SplitFigures, TunedProperty, TunedTree, Tuner};
use crate::{Figures, Requirement};

/// The share of the trials, and of the time, that is spent before the held-out part is seen.
const FIRST_STAGE: f64 = 0.6;

pub(super) struct TreeSearch<'a> {
    trials: Trials<'a>,
    requirements: &'a [Requirement],
    ranges: Vec<SearchRange>,
    /// The values that the zone being tuned has now.
    zone_values: Vec<(String, Value)>,
    before: SplitFigures,
}

impl<'a> TreeSearch<'a> {
    /// Fails now for whatever would stop the search later.
    pub fn new(
        tuner: &'a Tuner<'a>,
        survey: &'a PlaySurvey,
        requirements: &'a [Requirement],
        tree: &'a Tree,
    ) -> Result<Self, Error> {
        let suits = |(name, _): &&(String, Value)| tree.setting(name).is_some();
        let fixed: Vec<_> = tuner.fixed.iter().filter(suits).cloned().collect();
        let zone_values = (tuner.zone)
            .and_then(|index| {
                Some(tuner.runs[0].camera(None).zones().get(index)?.properties.clone())
            })
            .unwrap_or_default();
        let ranges = SearchRange::of(tree, &zone_values, &fixed);
        if ranges.is_empty() {
            return Err(Problem::error(
                format!("the tree `{}` has no property left to search", tree.name()),
                r#"declare a range in its file, as in "Window": { "default": 4, "range": [1, 6] }"#,
            )
            .into());
        }
        let trials = Trials { tuner, survey, tree, fixed };
        let before = trials.split_figures(&[])?;
        Ok(Self { trials, requirements, ranges, zone_values, before })
    }

    pub fn trial_count(&self) -> usize {
        self.trials.tuner.trials.unwrap_or((140 * (self.ranges.len() + 2)).min(1600))
    }

    pub fn run(
        &self,
        time_limit: Option<Duration>,
        stop: &AtomicBool,
        mut progress: impl FnMut(usize, &Figures),
    ) -> Result<TunedTree, Error> {
        let started = Instant::now();
        let stop_after = |share: f64| {
            move || {
                stop.load(Ordering::Relaxed)
                    || time_limit.is_some_and(|limit| started.elapsed() >= limit.mul_f64(share))
            }
        };
        let first_trials = (self.trial_count() as f64 * FIRST_STAGE).ceil() as usize;
        let stages = [
            Stage {
                part: Part::Searched,
                trials: first_trials,
                should_stop: &stop_after(FIRST_STAGE),
            },
            Stage {
                part: Part::Whole,
                trials: self.trial_count() - first_trials,
                should_stop: &stop_after(1.0),
            },
        ];
        let start: Vec<f64> = self.ranges.iter().map(SearchRange::start_share).collect();
        let mut tried = 0;
        let [first, last] = search(
            &start,
            &stages,
            self.trials.tuner.seed,
            |point, part| self.judge(point, part),
            |made, best| {
                tried += made;
                progress(made, best);
            },
        );
        let validation = self.trials.split_figures(&self.values_at(&first.point))?;
        self.outcome(&last, validation, tried < self.trial_count())
    }

    fn judge(&self, point: Vec<f64>, part: Part) -> Tried {
        let figures = self.trials.figures(&self.values_at(&point), part);
        let verdict = figures.map_or(Verdict::REFUSED, |f| Verdict::of(&f, self.requirements));
        Tried { point, verdict, figures: figures.unwrap_or_default() }
    }

    fn values_at(&self, point: &[f64]) -> Vec<(String, Value)> {
        let ranges = self.ranges.iter().zip(point);
        ranges.map(|(range, &share)| (range.name.clone(), range.value(share))).collect()
    }

    fn outcome(
        &self,
        best: &Tried,
        validation: SplitFigures,
        stopped: bool,
    ) -> Result<TunedTree, Error> {
        // The values before the search may lie outside the ranges, where it cannot go.
        let improved = best.verdict < Verdict::of(&self.before.whole, self.requirements);
        let figures = if improved { best.figures } else { self.before.whole };
        let mut values = self.values_at(&best.point);
        let has_effect: Vec<bool> =
            (0..values.len()).into_par_iter().map(|index| self.has_effect(index, best)).collect();
        let tuned_values = values.clone();
        for (index, range) in self.ranges.iter().enumerate() {
            if !improved || !has_effect[index] {
                values[index].1 = range.start.clone();
            }
        }
        // Values that do nothing one at a time may still do something together.
        let has_effect = if values == tuned_values
            || self.trials.figures(&values, Part::Whole) == Some(figures)
        {
            has_effect
        } else {
            values = tuned_values;
            vec![true; values.len()]
        };
        let properties: Vec<TunedProperty> = (self.ranges.iter().zip(&values).zip(has_effect))
            .map(|((range, (_, value)), has_effect)| TunedProperty {
                name: range.name.clone(),
                before: range.start.clone(),
                value: value.clone(),
                range: [range.value(0.0), range.value(1.0)],
                unit: range.unit.clone(),
                has_effect,
            })
            .collect();
        let fixed = self.trials.fixed.clone();
        let defaults = [&self.zone_values[..], &fixed, &values].concat();
        Ok(TunedTree {
            tree: self.trials.tree.with_defaults(&defaults)?,
            warnings: idle_warning(&properties).into_iter().collect(),
            missed: self.requirements.iter().filter(|r| !r.is_met(&figures)).copied().collect(),
            requirements: self.requirements.to_vec(),
            before: self.before,
            properties,
            fixed,
            figures,
            validation,
            stopped,
        })
    }

    /// Whether either end of a property's range changes the figures of `best`.
    fn has_effect(&self, index: usize, best: &Tried) -> bool {
        let far_end = if best.point[index] < 0.5 { 1.0 } else { 0.0 };
        [far_end, 1.0 - far_end].into_iter().any(|end| {
            let mut point = best.point.clone();
            point[index] = end;
            self.judge(point, Part::Whole).figures != best.figures
        })
    }
}

fn idle_warning(properties: &[TunedProperty]) -> Option<Problem> {
    let idle = properties.iter().filter(|property| !property.has_effect);
    let names: Vec<String> = idle.map(|property| format!("`{}`", property.name)).collect();
    (!names.is_empty()).then(|| {
        Problem::warning(
            format!("not tuned, for want of any effect on this play: {}", names.join(", ")),
            "give play with runs, jumps and falls, and check that no zone sets its own value",
        )
    })
}
