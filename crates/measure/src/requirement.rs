//! A limit on a figure, such as `blind<=6`.

use std::fmt;
use std::str::FromStr;

use super::{Figure, Figures};
use leadroom_camera::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Relation {
    AtMost,
    AtLeast,
    Under,
    Over,
    Exactly,
}

/// Longer signs come before those that they start with. The first of each relation is shown.
const SIGNS: [(&str, Relation); 8] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("==", Relation::Exactly),
    ("≤", Relation::AtMost),
    ("≥", Relation::AtLeast),
    ("<", Relation::Under),
    (">", Relation::Over),
    ("=", Relation::Exactly),
];

/// What a figure must be. Parse one from text such as `blind<=6`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Requirement {
    /// The figure that it limits.
    pub figure: Figure,
    relation: Relation,
    limit: f64,
}

impl Requirement {
    /// What a camera must do before its calm counts for anything.
    pub const USUAL: [Self; 3] = [
        Self { figure: Figure::Lost, relation: Relation::AtMost, limit: 0.0 },
        Self { figure: Figure::Blind, relation: Relation::AtMost, limit: 6.0 },
        Self { figure: Figure::Room, relation: Relation::AtLeast, limit: 60.0 },
    ];

    /// The usual requirements, with those given in place of any on the same figure.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn usual_with(given: &[Self]) -> Vec<Self> {
        let kept = |usual: &Self| given.iter().all(|given| given.figure != usual.figure);
        Self::USUAL.into_iter().filter(kept).chain(given.iter().copied()).collect()
    }

    /// Judges the figure as it is reported, so that the verdict and the table never disagree. One that
    /// was not measured does not meet it.
    pub fn is_met(&self, figures: &Figures) -> bool {
        let value = figures.rounded()[self.figure];
        match self.relation {
            Relation::AtMost => value <= self.limit,
            Relation::AtLeast => value >= self.limit,
            Relation::Under => value < self.limit,
            Relation::Over => value > self.limit,
            Relation::Exactly => value == self.limit,
        }
    }

    /// How far the figure is on the wrong side of the limit, in its own unit. Below 0 it has room.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn excess(&self, figures: &Figures) -> f64 {
        let over = figures[self.figure] - self.limit;
        match self.relation {
            Relation::AtMost | Relation::Under => over,
            Relation::AtLeast | Relation::Over => -over,
            Relation::Exactly => over.abs(),
        }
    }
}

impl FromStr for Requirement {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let form = "write a figure, a sign and a number, in quotes for the shell: 'blind<=6'";
        let (name, relation, limit) = (SIGNS.into_iter())
            .find_map(|(sign, relation)| text.split_once(sign).map(|(a, b)| (a, relation, b)))
            .ok_or(form)?;
        let figure = Figure::every().find(|figure| names::same(figure.name(), name));
        let figure = figure.ok_or_else(|| {
            let remedy = names::suggest(name, Figure::every().map(Figure::name));
            format!("there is no figure `{}`; {remedy}", name.trim())
        })?;
        let limit = limit.trim().trim_end_matches('%').trim_end().parse::<f64>();
        Ok(Self { figure, relation, limit: limit.ok().filter(|n| n.is_finite()).ok_or(form)? })
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = SIGNS.iter().find(|(_, relation)| *relation == self.relation);
        write!(f, "{}{}{}", self.figure, sign.map_or("", |(sign, _)| sign), self.limit)
    }
}
