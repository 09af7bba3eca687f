//! The views, by name and in order.

use serde::{Deserialize, Serialize};

use crate::names;

/// One of the ways of seeing the subject. From far to near they are side, rail, orbit and first
/// person, and a transition passes through those between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ViewKind {
    /// Straight on to the plane of play, as the camera's tree decides.
    #[default]
    Side,
    /// From the nearest point of a [`Rail`](crate::Rail).
    Rail,
    /// From round the subject, where the player puts it.
    Orbit,
    /// Through the subject's eyes.
    First,
    /// From anywhere. It stands outside the order, and returns to the view that it left.
    Fly,
}

impl ViewKind {
    pub(super) const ORDER: [Self; 4] = [Self::Side, Self::Rail, Self::Orbit, Self::First];

    /// `side`, `rail`, `orbit`, `first` or `fly`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Side => "side",
            Self::Rail => "rail",
            Self::Orbit => "orbit",
            Self::First => "first",
            Self::Fly => "fly",
        }
    }

    /// The view of that name, in any letter case. `first-person` serves too.
    pub fn named(name: &str) -> Option<Self> {
        let name = if names::same(name, "first-person") { "first" } else { name };
        Self::ORDER.into_iter().chain([Self::Fly]).find(|kind| names::same(kind.name(), name))
    }

    pub(super) fn rank(self) -> usize {
        self as usize
    }
}
