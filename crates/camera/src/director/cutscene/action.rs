//! What the leaves of a cutscene do, as plain data.

use super::Place;
use crate::{Easing, ViewKind, names};

/// The place that is where the subject is.
const PLAYER: &str = "player";
/// Seconds that a move takes if the file does not say: more for a longer way, up to this.
pub(super) const LONGEST_MOVE: f64 = 1.5;
/// The same for a path, which is there to be looked at.
pub(super) const LONGEST_PATH: f64 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::director) enum Action {
    Move(Move),
    Zoom { to: f64, seconds: f64, easing: Easing },
    Wait { seconds: f64 },
    Shake { strength: f64, seconds: f64 },
    Letterbox { to: f64, seconds: f64 },
    Fade { to: f64, seconds: f64 },
    Send { event: String },
    WaitFor { event: String, timeout: Option<f64> },
    View { to: ViewKind },
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::director) struct Move {
    pub goal: Goal,
    pub seconds: Option<f64>,
    pub easing: Easing,
    /// Whether it jumps to its first place.
    pub cut: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::director) enum Goal {
    /// Through these stops. `lens` gives the zoom and angles of those that have none of their own.
    Route { stops: Vec<Stop>, lens: Place },
    /// Back to the pose from before the scene.
    Previous,
    /// Back to the resting view on the subject.
    Player,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::director) enum Stop {
    Named(String),
    At([f64; 3]),
}

impl Action {
    /// The most seconds that it takes, leaving aside waits for the game.
    pub fn longest(&self) -> f64 {
        match self {
            Self::Move(moving) => moving.seconds.unwrap_or(LONGEST_PATH),
            Self::Zoom { seconds, .. }
            | Self::Wait { seconds }
            | Self::Shake { seconds, .. }
            | Self::Letterbox { seconds, .. }
            | Self::Fade { seconds, .. } => *seconds,
            Self::Send { .. } | Self::WaitFor { .. } | Self::View { .. } => 0.0,
        }
    }

    /// The places that are given as numbers.
    pub fn points_mut(&mut self) -> impl Iterator<Item = &mut [f64; 3]> {
        let stops = match self {
            Self::Move(Move { goal: Goal::Route { stops, .. }, .. }) => &mut stops[..],
            _ => &mut [],
        };
        stops.iter_mut().filter_map(|stop| if let Stop::At(at) = stop { Some(at) } else { None })
    }

    /// The names of the places that the game must supply.
    pub fn places(&self) -> impl Iterator<Item = &str> {
        let stops = match self {
            Self::Move(Move { goal: Goal::Route { stops, .. }, .. }) => &stops[..],
            _ => &[],
        };
        stops.iter().filter_map(|stop| match stop {
            Stop::Named(name) if !names::same(name, PLAYER) => Some(name.as_str()),
            _ => None,
        })
    }
}
