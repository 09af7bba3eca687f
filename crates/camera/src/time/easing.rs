//! The curves that blends and cutscene moves follow.

use serde::{Deserialize, Serialize};

use crate::names;

/// How a change is spread over its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Easing {
    /// Starts and ends at rest.
    #[default]
    Smooth,
    /// Lingers at both ends and hurries through the middle.
    Sigmoid,
    /// Keeps one speed, so it starts and ends with a jolt.
    Linear,
    /// Starts at rest and arrives at full speed.
    In,
    /// Leaves at full speed and arrives at rest.
    Out,
}

impl Easing {
    pub(crate) const NAMES: [&str; 5] = ["smooth", "sigmoid", "linear", "in", "out"];

    pub(crate) const ALL: [Self; 5] =
        [Self::Smooth, Self::Sigmoid, Self::Linear, Self::In, Self::Out];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| names::same(known, name)).map(|i| Self::ALL[i])
    }

    /// The share of the change that is done after `share` of its time: exactly 0 at 0 and 1 at 1.
    pub fn at(self, share: f64) -> f64 {
        if share >= 1.0 {
            return 1.0;
        }
        let x = share.max(0.0);
        match self {
            Self::Smooth => x * x * (3.0 - 2.0 * x),
            Self::Sigmoid => {
                let curve = |x: f64| 1.0 / (1.0 + (-12.0 * (x - 0.5)).exp());
                (curve(x) - curve(0.0)) / (curve(1.0) - curve(0.0))
            }
            Self::Linear => x,
            Self::In => x * x,
            Self::Out => x * (2.0 - x),
        }
    }
}
