//! Foresight: learning how the subject moves, and foreseeing its path through the level.
//!
//! It belongs to the camera and not to a tree, so what it has learnt outlasts zones and cuts.

mod character;
mod ghost;
mod learner;
mod path;
mod predictor;
mod trend;
mod tuning;

use serde::{Deserialize, Serialize};

pub use character::Character;
pub(crate) use path::{PLACES, Path, SPACING};
pub use tuning::Tuning;

use self::character::Abilities;
use self::learner::Learner;
use self::predictor::Predictor;
use self::trend::{Run, Trend};
use super::slope::Slope;
use super::subject_state::SubjectState;
use super::terrain::TerrainProbe;
use crate::STEP;

/// The subject is observed, and its path foreseen, once in this many of the camera's steps.
const STEPS_PER_TICK: u8 = 4;
/// Seconds from one observation to the next.
pub(super) const TICK: f64 = STEP * STEPS_PER_TICK as f64;

/// 0 up to `from`, 1 from `to`, and linear between.
#[inline]
pub(crate) fn ramp(value: f64, from: f64, to: f64) -> f64 {
    ((value - from) / (to - from).max(1e-9)).clamp(0.0, 1.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Foresight {
    /// What the game has said of its character, in tiles.
    pub given: Character,
    pub learner: Learner,
    pub trend: Trend,
    pub slope: Slope,
    /// `None` while no running tree reads it.
    pub path: Option<Path>,
    /// The camera's time when the path was foreseen.
    pub foreseen_at: f64,
    /// Steps since the last observation.
    pub steps: u8,
}

/// What an observation is made with.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub terrain: Option<TerrainProbe<'a>>,
    pub tuning: &'a Tuning,
    /// The view's height.
    pub view: f64,
    /// The camera's time.
    pub time: f64,
}

impl Foresight {
    /// What is known of the character, in tiles.
    #[inline]
    pub fn character(&self) -> Character {
        self.given.or(self.learner.character())
    }

    /// Forgets what the subject was doing, and keeps what it can do.
    pub fn restart(&mut self, subject: &SubjectState) {
        (self.trend, self.slope) = (Trend::at_rest(subject), Slope::default());
        (self.path, self.steps) = (None, 0);
        self.learner.takeoff = subject.footing.grounded.then_some(subject.position[1]);
        (self.learner.fastest_fall, self.learner.vertical_speeds) = (0.0, [0.0; 4]);
    }

    /// Counts one step of the camera, and says whether an observation is due.
    #[inline]
    pub fn is_due(&mut self) -> bool {
        self.steps = self.steps.saturating_add(1);
        self.steps >= STEPS_PER_TICK
    }

    #[inline(never)]
    pub fn observe(&mut self, subject: &SubjectState, around: Surroundings) {
        let abilities = Abilities::new(self.character(), around.view);
        self.steps = 0;
        self.slope.observe(subject);
        self.trend.observe(subject, &abilities, around.tuning);
        self.learner.observe(subject, &self.trend, &abilities, around.terrain);
    }

    #[inline(never)]
    pub fn foresee(&mut self, subject: &SubjectState, around: Surroundings) {
        let abilities = Abilities::new(self.character(), around.view);
        let predictor = Predictor { subject, trend: &self.trend, abilities, tuning: around.tuning };
        (self.path, self.foreseen_at) = (Some(predictor.foresee(around.terrain)), around.time);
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
        self.trend.place = self.trend.place.map(|[x, y]| [x + by[0], y + by[1]]);
        self.learner.takeoff = self.learner.takeoff.map(|y| y + by[1]);
        self.path.iter_mut().for_each(|path| path.shift(by));
    }
}
