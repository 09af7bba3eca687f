//! How good a setting's figures are, against the requirements and against the start of the search.

use crate::{Figure, Figures, Requirement};

/// A figure that tuning must not give up for calm. It stays within `limit`, or if the start was
/// beyond that, no worse than the start.
struct Safeguard {
    figure: Figure,
    limit: f64,
    /// How far inside the limit the search aims, so that the result keeps to it on other play too.
    margin: f64,
    /// The share of the cost that each unit beyond what is allowed counts as.
    weight: f64,
    /// Whether the search also works to bring a start that is beyond the limit back to it. That is
    /// not so for room, which is cheaply won by putting the player at the side.
    is_sought: bool,
}

const fn safeguard(
    figure: Figure,
    [limit, margin, weight]: [f64; 3],
    is_sought: bool,
) -> Safeguard {
    Safeguard { figure, limit, margin, weight, is_sought }
}

const SAFEGUARDS: [Safeguard; 7] = [
    safeguard(Figure::Lost, [0.0, 0.0, 5.0], true),
    safeguard(Figure::Blind, [6.0, 1.5, 0.3], true),
    safeguard(Figure::Room, [60.0, 0.5, 0.3], false),
    safeguard(Figure::Edge, [4.0, 2.0, 0.3], true),
    safeguard(Figure::Slide, [1.1, 0.1, 4.0], false),
    safeguard(Figure::RestX, [24.0, 2.0, 0.2], false),
    safeguard(Figure::RestY, [7.0, 1.5, 0.2], false),
];
/// The share of a safeguard's weight that counts between the aim and what is allowed.
const GENTLE: f64 = 0.15;
/// The share of its margin by which a figure may be worse than a start that is beyond the limit.
const NOISE: f64 = 0.25;

/// What is wrong with a setting. Each is worse than those before it, whatever their costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaw {
    None,
    MissesRequirement,
    /// It breaks a safeguard, or is less calm than a start that met the requirements.
    WorseThanStart,
}

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Verdict {
    pub flaw: Flaw,
    /// What the search walks down: the logarithm of the cost, plus penalties. A difference of 0.05 is
    /// 5 % of the cost, whatever the cost's size.
    pub score: f64,
}

impl Verdict {
    /// For a setting that the tree refuses.
    pub const REFUSED: Self = Self { flaw: Flaw::WorseThanStart, score: 1e9 };
}

/// Judges settings on one part of the play.
#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    /// Those that the user gave. Each replaces the safeguard on its figure.
    pub requirements: &'a [Requirement],
    /// The figures before the search, on that part.
    pub start: Figures,
}

impl Judge<'_> {
    pub fn verdict(&self, figures: &Figures) -> Verdict {
        let mut verdict = Verdict { flaw: Flaw::None, score: figures.cost().ln_1p() };
        for requirement in self.requirements.iter().filter(|r| figures.get(r.figure).is_some()) {
            // A result at the very limit would miss it on half of all other runs.
            let (weight, margin) = match requirement.figure {
                Figure::Lost | Figure::Off => (5.0, 0.0),
                Figure::Travel => (20.0, 0.01),
                Figure::Slide => (4.0, 0.05),
                _ => (0.6, 0.25),
            };
            verdict.score += weight * (requirement.excess(figures) + margin).max(0.0);
            if !requirement.is_met(figures) {
                verdict.flaw = Flaw::MissesRequirement;
            }
        }
        let is_kept =
            |guard: &&Safeguard| self.requirements.iter().all(|r| r.figure != guard.figure);
        for guard in SAFEGUARDS.iter().filter(is_kept) {
            let sign = if guard.figure.higher_is_better() { -1.0 } else { 1.0 };
            let beyond =
                |figures: &Figures| Some(sign * (figures.get(guard.figure)? - guard.limit));
            let Some((now, start)) = beyond(figures).zip(beyond(&self.start)) else { continue };
            let allowed = if start > 0.0 { start + NOISE * guard.margin } else { 0.0 };
            let aim = if guard.is_sought { -guard.margin } else { start.max(-guard.margin) };
            verdict.score +=
                guard.weight * (GENTLE * (now - aim).max(0.0) + (now - allowed).max(0.0));
            if now > allowed {
                verdict.flaw = Flaw::WorseThanStart;
            }
        }
        let added_cost = figures.cost().ln_1p() - self.start.cost().ln_1p();
        if added_cost > 0.0 && self.start_meets_requirements() {
            verdict =
                Verdict { flaw: Flaw::WorseThanStart, score: verdict.score + 3.0 * added_cost };
        }
        verdict
    }

    pub fn start_meets_requirements(&self) -> bool {
        let measured = self.requirements.iter().filter(|r| self.start.get(r.figure).is_some());
        measured.into_iter().all(|requirement| requirement.is_met(&self.start))
    }
}
