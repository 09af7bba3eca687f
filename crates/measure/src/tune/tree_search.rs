//! The search over one tree: first without the held-out part of the runs, then with it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use leadroom_camera::{Error, Problem, Tree, Value};
use rayon::prelude::*;

use super::range::{SearchRange, values_at};
use super::restraint::{Restraint, Setting};
use super::search::{Stage, Tried, search};
use super::trial::{Part, PlaySurvey, Trials};
use super::verdict::{Judge, Verdict};
use super::{SplitFigures, TunedProperty, TunedTree, Tuner};
use crate::{Figures, Requirement};

/// The share of the trials, and of the time, that is spent before the held-out part is seen.
const FIRST_STAGE: f64 = 0.6;
/// The share of the cost that moving a value across its whole range counts as. It keeps the search
/// from changing what hardly matters in this play, and may matter in other play.
const PRICE_OF_CHANGE: f64 = 0.1;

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
        survey: &'a PlaySurvey<'a>,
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
        self.trials.tuner.trials.unwrap_or((80 * (self.ranges.len() + 2)).min(960))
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
        let judges = [Part::Searched, Part::Whole].map(|part| Judge {
            requirements: &self.trials.tuner.requirements,
            start: self.trials.quick_figures(&[], part).unwrap_or_default(),
        });
        let mut tried = 0;
        let [first, last] = search(
            &start,
            &stages,
            self.trials.tuner.seed,
            |point, part| self.try_point(point, part, &judges[part as usize]),
            |made, best| {
                tried += made;
                progress(made, best);
            },
        );
        let restraint = Restraint::new(&self.trials, &self.ranges, self.before);
        let validation = self.trials.split_figures(&values_at(&self.ranges, &first.point))?;
        let best = restraint.restrain(&last.point);
        self.outcome(best, validation, tried < self.trial_count())
    }

    fn try_point(&self, point: Vec<f64>, part: Part, judge: &Judge<'_>) -> Tried {
        let figures = self.trials.quick_figures(&values_at(&self.ranges, &point), part);
        let mut verdict = figures.map_or(Verdict::REFUSED, |figures| judge.verdict(&figures));
        let moved =
            self.ranges.iter().zip(&point).map(|(range, at)| (at - range.start_share()).abs());
        verdict.score += PRICE_OF_CHANGE * moved.sum::<f64>();
        Tried { point, verdict, figures: figures.unwrap_or_default() }
    }

    fn outcome(
        &self,
        best: Setting,
        validation: SplitFigures,
        stopped: bool,
    ) -> Result<TunedTree, Error> {
        let (values, figures) = (best.values, best.figures.whole);
        let quick = self.trials.quick_figures(&values, Part::Whole);
        let property = |(index, range): (usize, &SearchRange)| {
            let is_felt = |share: f64| {
                let mut others = values.clone();
                others[index].1 = range.value(share);
                self.trials.quick_figures(&others, Part::Whole) != quick
            };
            let value = values[index].1.clone();
            TunedProperty {
                name: range.name.clone(),
                before: range.start.clone(),
                has_effect: value != range.start || is_felt(0.0) || is_felt(1.0),
                value,
                range: [range.value(0.0), range.value(1.0)],
                unit: range.unit.clone(),
            }
        };
        let properties: Vec<TunedProperty> =
            self.ranges.par_iter().enumerate().map(property).collect();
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
