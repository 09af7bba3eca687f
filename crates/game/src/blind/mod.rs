//! Finding jumps and drops whose end comes on screen too late, with the real physics and camera.

mod canvas;
pub(crate) mod ledges;
mod picture;
mod trial;

use std::ops::ControlFlow;

use serde::Serialize;

use ledges::Ledge;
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

/// What is seen too late, from the least grave on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unseen {
    /// A landing that is on screen for less than the reaction time.
    Landing,
    /// The far side of a deadly gap, which is off screen at take-off.
    FarSide,
    /// A hazard that no steering avoids by the time that the player has seen it.
    Hazard,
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
    /// What would cure it.
    #[serde(skip)]
    pub(crate) cure: Cure,
    #[serde(skip)]
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page looks for no cures"))]
    pub(crate) ledge: Ledge,
    /// The box round the player's feet, in the flights from this ledge that end out of sight.
    #[serde(skip)]
    pub(crate) flights: Rect,
    /// The player's feet at each step.
    #[serde(skip)]
    path: Vec<[f64; 2]>,
    /// What is on screen at the last moment to react.
    #[serde(skip)]
    view: Rect,
}

/// What is known of a jump's cure.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page looks for no cures"))]
pub(crate) enum Cure {
    NotSought,
    /// A modifier's place and values, in words.
    Modifier(String),
    None,
}

/// What all the ways of leaving one ledge showed.
pub(crate) struct LedgeResult {
    pub blind: Option<BlindJump>,
    /// The box that the player stayed in. A modifier outside it changes nothing here.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page looks for no cures"))]
    pub reach: Rect,
}

impl LedgeResult {
    pub fn of(game: &Game, ledge: &Ledge) -> Self {
        let trials = trial::from_ledge(game, ledge);
        let feet = trials.iter().flat_map(Trial::feet).chain([ledge.start]);
        let Rect { min, max } = Rect::around(feet).unwrap_or(Rect::new(ledge.edge, ledge.edge));
        let reach =
            Rect::new([min[0] - 1.0, min[1] - game.config().height], [max[0] + 1.0, max[1]]);
        let mut blind = judge(&trials);
        if let Some(jump) = &mut blind {
            let unseen = trials.iter().filter(|trial| trial.could_be(jump.unseen));
            jump.flights = unseen.map(Trial::flight).fold(jump.flights, Rect::union);
        }
        Self { blind, reach }
    }
}

/// What a search has found.
#[derive(Debug, Default)]
pub struct Findings {
    /// How many ledges the level has.
    pub ledges: usize,
    /// How many of them have been tried, from the left.
    pub tried: usize,
    /// The blind ones. The worst is first.
    pub jumps: Vec<BlindJump>,
}

impl Findings {
    pub(crate) fn of(ledges: usize, results: &[LedgeResult]) -> Self {
        let mut jumps: Vec<BlindJump> = results.iter().filter_map(|r| r.blind.clone()).collect();
        jumps.sort_by(|a, b| b.severity.total_cmp(&a.severity));
        Self { ledges, tried: results.len(), jumps }
    }
}

/// Tries every ledge, unless `watch` stops it. That hears how many are tried, how many there are, and
/// how many are blind. `game` should be peaceful.
pub fn search(game: &Game, mut watch: impl FnMut([usize; 3]) -> ControlFlow<()>) -> Findings {
    let ledges = ledges::find(game);
    Findings::of(
        ledges.len(),
        &try_ledges(game, &ledges, |[tried, blind]| watch([tried, ledges.len(), blind])),
    )
}

/// The results of the ledges, or of the first few if `watch` stops it. That hears how many are tried,
/// and how many of those are blind.
pub(crate) fn try_ledges(
    game: &Game,
    ledges: &[Ledge],
    mut watch: impl FnMut([usize; 2]) -> ControlFlow<()>,
) -> Vec<LedgeResult> {
    #[cfg(not(target_arch = "wasm32"))]
    use rayon::prelude::*;

    /// Ledges tried between two calls of `watch`.
    const BATCH: usize = 32;
    let (mut results, mut blind) = (Vec::new(), 0);
    for batch in ledges.chunks(BATCH) {
        #[cfg(not(target_arch = "wasm32"))]
        let each = batch.par_iter();
        #[cfg(target_arch = "wasm32")]
        let each = batch.iter();
        let new: Vec<_> = each.map(|ledge| LedgeResult::of(game, ledge)).collect();
        blind += new.iter().filter(|result| result.blind.is_some()).count();
        results.extend(new);
        if watch([results.len(), blind]).is_break() {
            break;
        }
    }
    results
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
        let late = trials.iter().filter(|trial| trial.could_be(Unseen::Landing));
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
        let remedy = match &self.cure {
            Cure::Modifier(recipe) => {
                format!("draw a `Modifier` {recipe}, or run `leadroom suggest`")
            }
            Cure::None => "no gentle offset or zoom cures it, so move it nearer".to_owned(),
            Cure::NotSought => "`leadroom suggest` looks for a modifier that cures it".to_owned(),
        };
        Problem::warning(
            format!(
                "blind jump {number}: {how} {direction} from {x:.1},{y:.1} ({zone}tree `{tree}`), {what}"
            ),
            format!("{remedy}; if it is meant, draw a `LeapOfFaith` over the edge"),
        )
    }
}
