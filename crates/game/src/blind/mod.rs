//! Finding jumps and drops whose end comes on screen too late, with the real physics and camera.

mod canvas;
mod ledges;
mod picture;
mod trial;

use std::ops::ControlFlow;

use serde::Serialize;

pub use picture::picture;
use trial::{Outcome, Trial};

use crate::Game;
use leadroom_camera::{Problem, Rect, STEP};

/// Seconds from seeing something to acting on it.
pub const REACTION: f64 = 0.25;
const REACTION_STEPS: usize = (REACTION / STEP) as usize;

/// A way to leave a ledge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum TakeOff {
    /// Stepping off from rest, and falling straight down.
    Drop,
    /// Running off, and on.
    Run,
    /// A tap of the button at a run.
    Hop,
    /// A full jump at a run.
    Jump,
    /// The same, with every air jump, each at the top of the one before.
    AirJump,
    /// The same, and then a dash.
    Dash,
}

/// What is seen too late.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unseen {
    /// A hazard that no steering avoids by the time that the player has seen it.
    Hazard,
    /// The far side of a deadly gap, which is off screen at take-off.
    FarSide,
    /// A landing that is on screen for less than the reaction time.
    Landing,
}

/// The worst way to leave one ledge. Places are in tiles.
#[derive(Clone, Debug, Serialize)]
pub struct BlindJump {
    /// The edge of the ledge.
    pub from: [f64; 2],
    /// Where it ends.
    pub to: [f64; 2],
    /// `left` or `right`.
    pub direction: &'static str,
    /// How the ledge is left.
    #[serde(rename = "move")]
    pub how: TakeOff,
    /// What is at the end.
    pub unseen: Unseen,
    /// Seconds for which that is on screen before the player gets there.
    pub notice: f64,
    /// How bad it is: up to 1 for a landing, from 1 to 2 for a far side and from 2 to 3 for a hazard.
    pub severity: f64,
    /// The name of the zone in charge at take-off, or empty.
    pub zone: String,
    /// The tree that runs there.
    pub tree: String,
    /// The player's feet at each step.
    #[serde(skip)]
    path: Vec<[f64; 2]>,
    /// What is on screen at the last moment to react.
    #[serde(skip)]
    view: Rect,
}

/// What a search has found so far.
#[derive(Debug, Default)]
pub struct Findings {
    /// How many ledges the level has.
    pub ledges: usize,
    /// How many of them have been tried, from the left.
    pub tried: usize,
    /// The blind ones. The worst is first once the search has ended.
    pub jumps: Vec<BlindJump>,
}

/// Tries every ledge, unless `watch` stops it. `game` should be peaceful.
pub fn search(game: &Game, mut watch: impl FnMut(&Findings) -> ControlFlow<()>) -> Findings {
    #[cfg(not(target_arch = "wasm32"))]
    use rayon::prelude::*;

    /// Ledges tried between two calls of `watch`.
    const BATCH: usize = 32;
    let ledges = ledges::find(game);
    let mut found = Findings { ledges: ledges.len(), ..Findings::default() };
    for batch in ledges.chunks(BATCH) {
        #[cfg(not(target_arch = "wasm32"))]
        let each = batch.par_iter();
        #[cfg(target_arch = "wasm32")]
        let each = batch.iter();
        let blind = each.filter_map(|ledge| judge(&trial::from_ledge(game, ledge)));
        found.jumps.extend(blind.collect::<Vec<_>>());
        found.tried += batch.len();
        if watch(&found).is_break() {
            break;
        }
    }
    found.jumps.sort_by(|a, b| b.severity.total_cmp(&a.severity));
    found
}

fn judge(trials: &[Trial]) -> Option<BlindJump> {
    let landings = || trials.iter().filter(|trial| trial.end == Outcome::Landed);
    let hazard = trials.iter().find(|trial| trial.end == Outcome::Hazard && trial.is_a_trap());
    // A pit is no trap for one who can see where to jump instead, or if there is nowhere.
    let far_side = || {
        let must_jump = trials.iter().any(|t| {
            t.how == TakeOff::Drop && t.end != Outcome::Landed && !t.can_be_steered_to_safety()
        });
        landings().next().filter(|_| must_jump && !landings().any(Trial::floor_is_seen_at_take_off))
    };
    let landing = || {
        let late = landings().filter(|t| !t.is_seen_at_take_off() && t.notice() < REACTION_STEPS);
        late.min_by_key(|trial| trial.notice())
    };
    (hazard.map(|trial| trial.report(Unseen::Hazard)))
        .or_else(|| far_side().map(|trial| trial.report(Unseen::FarSide)))
        .or_else(|| landing().map(|trial| trial.report(Unseen::Landing)))
}

impl BlindJump {
    /// It as a warning. `number` is its label in the picture.
    pub fn problem(&self, number: usize) -> Problem {
        let Self { from: [x, y], to: [to_x, to_y], direction, notice, zone, tree, .. } = self;
        let how = match self.how {
            TakeOff::Drop => "dropping",
            TakeOff::Run => "running",
            TakeOff::Hop => "hopping",
            TakeOff::Jump => "jumping",
            TakeOff::AirJump => "air-jumping",
            TakeOff::Dash => "jumping and dashing",
        };
        let (to, late) = (format!("{to_x:.1},{to_y:.1}"), format!("only {notice:.2} s before"));
        let what = match self.unseen {
            Unseen::Hazard => {
                format!("the hazard at {to} shows {late} it is hit, too late to avoid")
            }
            Unseen::FarSide => format!("the landing at {to} is off screen, and a miss is deadly"),
            Unseen::Landing => format!("the landing at {to} shows {late} the player gets there"),
        };
        let zone = if zone.is_empty() { String::new() } else { format!("zone `{zone}`, ") };
        let remedy = if (to_y - y).abs() > (to_x - x).abs() {
            "raise `Zoom` or `OffsetY` there, use a tree that looks ahead in a fall, or move it"
        } else {
            "raise `Zoom` there, use a tree that looks ahead, or move it nearer"
        };
        Problem::warning(
            format!(
                "blind jump {number}: {how} {direction} from {x:.1},{y:.1} ({zone}tree `{tree}`), {what}"
            ),
            format!("{remedy}; if it is meant, draw a `LeapOfFaith` over the edge"),
        )
    }
}
