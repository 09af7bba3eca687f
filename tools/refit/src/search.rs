//! A trust-region search. It measures how each number moves each term, and solves that linear model.
//!
//! A camera takes a large part of a second to judge, and has many figures. Using them all takes far
//! fewer trials than a search that sees only their sum.

/// Of each number's range: how far a round looks at first, and at the least.
const REACH: [f64; 2] = [0.1, 0.025];
/// What a move costs in the model, for each square of the reach. Each is tried.
const CAUTIONS: [f64; 6] = [0.002, 0.005, 0.012, 0.03, 0.08, 0.2];

#[derive(Clone, Copy)]
pub struct Term {
    /// How far a limit is missed. It is negative inside the limit.
    pub excess: f64,
    /// What each unit of a miss costs, and what each unit pays inside the limit too.
    pub weight: f64,
    pub gain: f64,
}

impl Term {
    fn cost(&self, change: f64) -> f64 {
        let excess = self.excess + change;
        self.weight * excess.max(0.0) + self.gain * excess
    }
}

fn cost(terms: &[Term]) -> f64 {
    terms.iter().map(|term| term.cost(0.0)).sum()
}

type Judge<'a> = &'a dyn Fn(&[f64]) -> Option<Vec<Term>>;

pub struct Search<'a> {
    judge: Judge<'a>,
    /// Each number from 0 to 1.
    pub best: Vec<f64>,
    terms: Vec<Term>,
    reach: f64,
    /// For each number, each term's change for a unit of it.
    slopes: Vec<Vec<f64>>,
    random: fastrand::Rng,
}

impl<'a> Search<'a> {
    pub fn new(start: Vec<f64>, judge: Judge<'a>) -> Option<Self> {
        let (terms, random) = (judge(&start)?, fastrand::Rng::with_seed(1));
        Some(Self { judge, best: start, terms, reach: REACH[0], slopes: Vec::new(), random })
    }

    pub fn cost(&self) -> f64 {
        cost(&self.terms)
    }

    /// One round, of a trial for each number and a few more.
    pub fn improve(&mut self) {
        let mut tried = Vec::new();
        for index in 0..self.best.len() {
            let mut point = self.best.clone();
            let step = if self.random.bool() { self.reach } else { -self.reach };
            let step = if (0.0..=1.0).contains(&(point[index] + step)) { step } else { -step };
            point[index] += step;
            let terms = (self.judge)(&point).unwrap_or_else(|| self.terms.clone());
            let slopes = terms.iter().zip(&self.terms).map(|(a, b)| (a.excess - b.excess) / step);
            // Slopes are noisy, so each is averaged with those of earlier rounds.
            match self.slopes.get_mut(index) {
                Some(old) => {
                    old.iter_mut().zip(slopes).for_each(|(old, new)| *old += 0.6 * (new - *old))
                }
                None => self.slopes.push(slopes.collect()),
            }
            tried.push((point, terms));
        }
        // The best of the single moves, taken together one by one.
        tried.sort_by(|a, b| cost(&a.1).total_cmp(&cost(&b.1)));
        let (start, before) = (self.best.clone(), self.cost());
        for point in CAUTIONS.map(|caution| self.solve_model(caution)) {
            self.try_point(point);
        }
        for (moved, _) in tried.iter().take(10).filter(|(_, terms)| cost(terms) < before) {
            let sum =
                (0..start.len()).map(|i| (self.best[i] + moved[i] - start[i]).clamp(0.0, 1.0));
            self.try_point(sum.collect());
        }
        let has_paid = before - self.cost() > 0.01 * before.abs();
        self.reach = if has_paid {
            self.reach
        } else if self.reach > REACH[1] {
            self.reach * 0.6
        } else {
            REACH[0]
        };
    }

    fn try_point(&mut self, point: Vec<f64>) {
        if let Some(terms) = (self.judge)(&point).filter(|terms| cost(terms) < self.cost()) {
            (self.best, self.terms) = (point, terms);
        }
    }

    /// The point that is best in the linear model, by gradient descent.
    fn solve_model(&self, caution: f64) -> Vec<f64> {
        let mut moves = vec![0.0; self.best.len()];
        for round in 0..3000 {
            let rates = self.terms.iter().enumerate().map(|(row, term)| {
                let change: f64 =
                    moves.iter().zip(&self.slopes).map(|(by, slopes)| by * slopes[row]).sum();
                term.gain + if term.excess + change > 0.0 { term.weight } else { 0.0 }
            });
            let (rates, stiffness): (Vec<f64>, _) =
                (rates.collect(), 2.0 * caution / self.reach.powi(2));
            for ((by, slopes), from) in moves.iter_mut().zip(&self.slopes).zip(&self.best) {
                let slope: f64 = slopes.iter().zip(&rates).map(|(slope, rate)| slope * rate).sum();
                *by -= (slope / stiffness + *by) / f64::from(round + 1);
                *by = by.clamp(-3.0 * self.reach, 3.0 * self.reach).clamp(-from, 1.0 - from);
            }
        }
        self.best.iter().zip(moves).map(|(from, by)| from + by).collect()
    }
}
