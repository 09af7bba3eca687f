//! CMA-ES in the unit cube, on every core.

use std::sync::{Mutex, MutexGuard, PoisonError};

use cmaes::{CMAESOptions, DVector};

use super::trial::Part;
use super::verdict::{Flaw, Verdict};
use crate::Figures;

/// The same on every machine, so that a seed gives one result. The costs have steps in them, which
/// a population above the library's default copes with better.
const POPULATION: usize = 16;
/// How far from the start the first points lie.
const SPREAD: f64 = 0.2;

/// A point, and how it did.
#[derive(Clone)]
pub(super) struct Tried {
    pub point: Vec<f64>,
    pub verdict: Verdict,
    pub figures: Figures,
}

/// A stretch of the search in which points are judged on one part of the play.
pub(super) struct Stage<'a> {
    pub part: Part,
    pub trials: usize,
    pub should_stop: &'a (dyn Fn() -> bool + Sync),
}

/// The best point of each stage, the one that it started from included. A stage goes on from what
/// the one before has learnt. `progress` hears how many more trials were made, and the best so far.
pub(super) fn search(
    start: &[f64],
    stages: &[Stage<'_>; 2],
    seed: u64,
    judge: impl Fn(Vec<f64>, Part) -> Tried + Sync,
    mut progress: impl FnMut(usize, &Figures),
) -> [Tried; 2] {
    struct Current<'a> {
        stage: &'a Stage<'a>,
        best: Tried,
    }
    let current =
        Mutex::new(Current { stage: &stages[0], best: judge(start.to_vec(), stages[0].part) });
    let cost = |raw: &DVector<f64>| {
        let stage = lock(&current).stage;
        if (stage.should_stop)() {
            return 0.0;
        }
        let point: Vec<f64> = raw.iter().map(|along| along.clamp(0.0, 1.0)).collect();
        let outside: f64 = raw.iter().zip(&point).map(|(a, b)| (a - b).powi(2)).sum();
        let tried = judge(point, stage.part);
        let cost = tried.verdict.score + outside;
        // Ties go by the point, so that the order in which threads finish does not matter.
        let best = &mut lock(&current).best;
        if (tried.verdict, &tried.point) < (best.verdict, &best.point) {
            *best = tried;
        }
        cost
    };
    let mut running = None;
    let mut restarts = 0;
    stages.each_ref().map(|stage| {
        if stage.part != stages[0].part {
            let point = lock(&current).best.point.clone();
            let best = judge(point, stage.part);
            // A search that has narrowed onto a point that now fails would be slow to leave it.
            running = running.take().filter(|_| best.verdict.flaw == Flaw::None);
            *lock(&current) = Current { stage, best };
        }
        let mut left = stage.trials;
        while left > 0 && !(stage.should_stop)() {
            // A search that settles early leaves its trials to a fresh one, round the best so far.
            let Some(mut cmaes) = running.take().or_else(|| {
                let from = lock(&current).best.point.clone();
                let spread = if stage.part == stages[0].part { SPREAD } else { SPREAD * 0.75 };
                let options = CMAESOptions::new(from, spread).population_size(POPULATION);
                restarts += 1;
                options.tol_x(1e-3).seed(seed.wrapping_add(restarts << 32)).build(&cost).ok()
            }) else {
                break;
            };
            // A generation that was cut short has taught it nothing true.
            if cmaes.next_parallel().is_none() && !(stage.should_stop)() {
                running = Some(cmaes);
            }
            progress(left.min(POPULATION), &lock(&current).best.figures);
            left = left.saturating_sub(POPULATION);
        }
        lock(&current).best.clone()
    })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
