//! Foresight: learning how the subject moves, and foreseeing its path through the level.
//!
//! It belongs to the camera and not to a tree, so what it has learnt outlasts zones and cuts.
//!
//! The constants of these files were searched with CMA-ES, together with the numbers of
//! `foresight.json`, on real play from four games and on made-up courses, under the feel tests.

mod character;
pub(crate) mod framing;
mod ghost;
mod learner;
mod path;
mod predictor;
pub(crate) mod steering;
mod trend;

pub(crate) use character::Abilities;
pub use character::Character;
pub(crate) use learner::{Estimate, Learner};
pub(crate) use path::{PLACES, Path};
pub(crate) use trend::{HISTORY, Run, Trend};

use crate::STEP;
use crate::sense::subject_state::SubjectState;
use crate::sense::terrain::TerrainProbe;

/// The subject is observed, and its path foreseen, once in this many of the camera's steps.
const STEPS_PER_TICK: u8 = 4;
/// Seconds from one observation to the next.
const TICK: f64 = STEP * STEPS_PER_TICK as f64;

/// 0 up to `from`, 1 from `to`, and linear between.
#[inline]
fn ramp(value: f64, from: f64, to: f64) -> f64 {
    ((value - from) / (to - from).max(1e-9)).clamp(0.0, 1.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Foresight {
    /// What the game has said of its character, in tiles.
    pub given: Character,
    pub learner: Learner,
    pub trend: Trend,
    /// `None` while no running tree reads it.
    pub path: Option<Path>,
    /// The camera's time when the path was foreseen.
    pub foreseen_at: f64,
    /// Steps since the last observation.
    pub steps: u8,
}

impl Foresight {
    /// What is known of the character, in tiles.
    #[inline]
    pub fn character(&self) -> Character {
        self.given.or(self.learner.character())
    }

    #[inline]
    pub fn abilities(&self) -> Abilities {
        let known = Abilities::from(self.character());
        let seen = self.learner.flight_height.value.unwrap_or(0.0);
        Abilities { flight_height: known.jump_height.max(seen), ..known }
    }

    /// Forgets what the subject was doing, and keeps what it can do.
    pub fn restart(&mut self, subject: &SubjectState) {
        (self.trend, self.path, self.steps) = (Trend::at_rest(subject), None, 0);
        self.learner.takeoff = subject.grounded.then_some(subject.position[1]);
        (self.learner.fastest_fall, self.learner.risen) = (0.0, 0.0);
    }

    /// Takes in one step of the camera. Says whether the path is out of date.
    #[inline]
    pub fn step(&mut self, subject: &SubjectState, terrain: Option<TerrainProbe>) -> bool {
        self.steps = self.steps.saturating_add(1);
        if self.steps < STEPS_PER_TICK {
            return false;
        }
        self.observe(subject, terrain);
        true
    }

    #[inline(never)]
    fn observe(&mut self, subject: &SubjectState, terrain: Option<TerrainProbe>) {
        let abilities = self.abilities();
        self.steps = 0;
        self.trend.observe(subject, &abilities);
        self.learner.observe(subject, &self.trend, &abilities, terrain);
    }

    #[inline(never)]
    pub fn foresee(&mut self, subject: &SubjectState, terrain: Option<TerrainProbe>, time: f64) {
        self.path = Some(predictor::foresee(subject, &self.trend, &self.abilities(), terrain));
        self.foreseen_at = time;
    }

    /// Starts again under another gravity. The old x axis is `x_sign` times the new one, or 0 if they
    /// cross: a run along it goes on.
    pub fn turn(&mut self, subject: &SubjectState, x_sign: f64) {
        let old = self.trend;
        self.restart(subject);
        if x_sign != 0.0 {
            let trend = &mut self.trend;
            trend.runs[0] = Run { way: old.runs[0].way * x_sign, ..old.runs[0] };
            (trend.pace[0], trend.heading[0]) = (old.pace[0] * x_sign, old.heading[0] * x_sign);
        }
    }

    pub fn warp(&mut self, by: [f64; 2]) {
        self.trend.base += by[1];
        self.learner.takeoff = self.learner.takeoff.map(|y| y + by[1]);
        self.learner.lowest += by[1];
        self.path.iter_mut().for_each(|path| path.shift(by));
    }
}
