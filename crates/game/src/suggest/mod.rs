//! Proposing modifiers that cure blind jumps, and the places where real players were blind.
//!
//! Each proposal is proved by trying it: on every ledge, or every run, that comes near it.

mod area;
mod jumps;
mod play;
mod treatment;

use std::ops::ControlFlow;

use serde::Serialize;

use crate::Game;
use crate::blind::{BlindJump, Findings, LedgeResult, ledges};
use leadroom_camera::{Camera, Rect, Value, Zone};
pub use play::PlayFigures;
use treatment::Treatment;

/// A modifier that is proposed. Places are in tiles.
#[derive(Clone, Debug, Serialize)]
pub struct Suggestion {
    /// Says what it is for.
    pub name: String,
    /// Where to draw it, in whole tiles.
    pub area: Rect,
    /// Its properties.
    pub values: Vec<(&'static str, f64)>,
    /// What it does, and why, in words.
    pub reason: String,
    /// Whether it was proposed for real play, and not for a jump.
    #[serde(skip)]
    is_for_play: bool,
}

impl Suggestion {
    /// It as a modifier.
    pub fn zone(&self) -> Zone {
        let mut zone = Zone::modifier(self.name.clone(), self.area);
        let values = self.values.iter().map(|&(name, value)| (name.to_owned(), Value::from(value)));
        zone.properties.extend(values);
        zone
    }

    /// Its place and its values, as a designer would enter them.
    pub fn recipe(&self) -> String {
        let Rect { min: [left, top], max: [right, bottom] } = self.area;
        let values: Vec<_> =
            self.values.iter().map(|(name, v)| format!("`{name}` = {v}")).collect();
        format!("from {left},{top} to {right},{bottom} with {}", values.join(" and "))
    }
}

/// How far the work has come.
pub struct Progress<'a> {
    /// How many steps of this stage are done.
    pub done: usize,
    /// How many it has.
    pub total: usize,
    /// What those steps are.
    pub words: &'a str,
}

/// Hears of progress, and may stop the work.
pub type Watch<'a> = &'a mut dyn FnMut(Progress<'_>) -> ControlFlow<()>;

/// A map's ledges, and the modifiers proposed for it so far.
pub struct Suggester {
    /// Peaceful, and without the proposals.
    game: Game,
    ledges: Vec<ledges::Ledge>,
    /// For each ledge, what is seen from it with the proposals.
    results: Vec<LedgeResult>,
    suggestions: Vec<Suggestion>,
}

impl Suggester {
    /// Tries every ledge, unless `watch` stops it. `game` should be peaceful.
    pub fn new(game: Game, watch: Watch<'_>) -> Self {
        let mut ledges = ledges::find(&game);
        let results = crate::blind::try_ledges(&game, &ledges, |[done, blind]| {
            let words = &format!("ledges tried, {blind} blind");
            watch(Progress { done, total: ledges.len(), words })
        });
        // A ledge that was not tried cannot be kept from harm, so nothing is proposed then.
        if results.len() < ledges.len() {
            ledges.clear();
        }
        Self { game, ledges, results, suggestions: Vec::new() }
    }

    /// Whether every ledge was tried.
    pub fn is_complete(&self) -> bool {
        self.ledges.len() == self.results.len()
    }

    /// The jumps that are blind with the proposals, the worst first.
    pub fn blind_jumps(&self) -> Vec<BlindJump> {
        Findings::of(self.ledges.len(), &self.results).jumps
    }

    /// The modifiers proposed so far, in the order in which they go into the map.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    fn game_with(&self, suggestions: &[Suggestion]) -> Game {
        let mut game = self.game.clone();
        add_to(game.director_mut().camera_mut(), suggestions);
        game
    }

    /// The proposals, and one more on top of them.
    fn plus(&self, more: Suggestion) -> Vec<Suggestion> {
        self.suggestions.iter().cloned().chain([more]).collect()
    }

    /// A name that no zone of the map has yet.
    fn unused_name(&self, wanted: &str) -> String {
        let zones = self.game.level().zones.iter().map(|zone| &zone.name);
        let taken: Vec<_> = zones.chain(self.suggestions.iter().map(|s| &s.name)).collect();
        let numbered = (2..).map(|number| format!("{wanted} ({number})"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        names.find(|name| !taken.contains(&name)).unwrap_or_default()
    }
}

/// Gives each of the jumps the gentlest modifier that cures it, if there is one, unless `watch` stops
/// it. `game` is the one that they were found in.
pub fn find_cures(game: &Game, jumps: &mut [BlindJump], watch: Watch<'_>) {
    let total = jumps.len();
    for (done, jump) in jumps.iter_mut().enumerate() {
        if watch(Progress { done, total, words: "remedies found" }).is_break() {
            return;
        }
        jump.cure = jumps::gentlest_cure(game, jump);
    }
}

fn add_to(camera: &mut Camera, suggestions: &[Suggestion]) {
    let zones = camera.zones().iter().cloned().chain(suggestions.iter().map(Suggestion::zone));
    camera.set_zones(zones.collect()).expect("offsets and zooms suit every tree");
}

impl Treatment {
    /// It as a modifier that has no name or reason yet.
    fn over(&self, area: Rect) -> Suggestion {
        let (name, reason) = Default::default();
        Suggestion { name, area, values: self.values.clone(), reason, is_for_play: false }
    }
}
