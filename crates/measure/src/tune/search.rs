//! CMA-ES in the unit cube, on every core.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use cmaes::{CMAESOptions, DVector};

/// The same on every machine, so that a seed gives one result. The costs have steps in them, which
/// a population above the library's default copes with better.
const POPULATION: usize = 16;

/// How good a point is.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Verdict {
    /// A point that fails is worse than any that does not, whatever their costs.
    pub fails: bool,
    /// What the search walks down.
    pub cost: f64,
}

struct Found<Details> {
    verdict: Verdict,
    point: Vec<f64>,
    details: Details,
}

pub(super) struct Search<'a> {
    pub start: Vec<f64>,
    /// How far from the start the first points lie.
    pub spread: f64,
    pub trials: usize,
    pub seed: u64,
    pub stop: &'a AtomicBool,
}

impl Search<'_> {
    /// The best point tried, the start included. `progress` hears the number of trials made and what
    /// `judge` said of the best so far.
    pub fn run<Details: Send>(
        &self,
        judge: impl Fn(&[f64]) -> (Verdict, Details) + Sync,
        mut progress: impl FnMut(usize, &Details),
    ) -> Vec<f64> {
        let try_out = |point: Vec<f64>| {
            let (verdict, details) = judge(&point);
            Found { verdict, point, details }
        };
        let best = Mutex::new(try_out(self.start.clone()));
        let best_so_far = || best.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let stopped = || self.stop.load(Ordering::Relaxed);
        let cost = |raw: &DVector<f64>| {
            if stopped() {
                return 0.0;
            }
            let point: Vec<f64> = raw.iter().map(|along| along.clamp(0.0, 1.0)).collect();
            let outside: f64 = raw.iter().zip(&point).map(|(a, b)| (a - b).powi(2)).sum();
            let found = try_out(point);
            let cost = found.verdict.cost + outside;
            // Ties go by the point, so that the order in which threads finish does not matter.
            let mut best = best_so_far();
            if (found.verdict, &found.point) < (best.verdict, &best.point) {
                *best = found;
            }
            cost
        };
        let mut made = 0;
        // A search that settles early leaves its trials to a fresh one.
        for restart in 0.. {
            let options = CMAESOptions::new(self.start.clone(), self.spread)
                .population_size(POPULATION)
                .tol_x(1e-3)
                .seed(self.seed.wrapping_add(restart << 32));
            let Ok(mut search) = options.build(&cost) else { break };
            let mut settled = false;
            while !settled && made < self.trials && !stopped() {
                settled = search.next_parallel().is_some();
                made += POPULATION;
                progress(made.min(self.trials), &best_so_far().details);
            }
            if made >= self.trials || stopped() {
                break;
            }
        }
        best_so_far().point.clone()
    }
}
