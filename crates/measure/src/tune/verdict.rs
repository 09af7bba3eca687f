//! How good a setting's figures are, as one number to search down.

use crate::{Figure, Figures, Requirement};

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Verdict {
    /// A setting that misses a requirement is worse than any that does not, whatever their costs.
    pub fails: bool,
    /// What the search walks down.
    pub cost: f64,
}

impl Verdict {
    /// For a setting that the tree refuses.
    pub const REFUSED: Self = Self { fails: true, cost: 1e9 };

    pub fn of(figures: &Figures, requirements: &[Requirement]) -> Self {
        let penalty = |requirement: &Requirement| {
            // A result at the very limit would miss it on half of all other runs.
            let (per_unit, margin) = match requirement.figure {
                Figure::Lost => (5.0, 0.0),
                Figure::Travel => (20.0, 0.01),
                _ => (0.6, 0.25),
            };
            per_unit * (requirement.excess(figures) + margin).max(0.0)
        };
        Self {
            fails: !requirements.iter().all(|requirement| requirement.is_met(figures)),
            // The logarithm makes a penalty a share of the cost, whatever the cost's size.
            cost: figures.cost().ln_1p() + requirements.iter().map(penalty).sum::<f64>(),
        }
    }
}
