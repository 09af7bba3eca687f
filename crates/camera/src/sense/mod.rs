//! What the camera knows before a step: the subject, the level, and what the game has told it.

pub(crate) mod facts;
pub(crate) mod footing;
pub(crate) mod foresight;
mod slope;
pub(crate) mod subject;
pub(crate) mod subject_state;
pub(crate) mod targets;
pub(crate) mod terrain;
pub(crate) mod velocity;

use serde::{Deserialize, Serialize};

use self::facts::Facts;
use self::foresight::{Foresight, Surroundings};
use self::subject_state::{Sample, SubjectState};
use self::velocity::VelocityEstimator;
use crate::time::clock::StepKind;
use crate::{STEP, Subject};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Senses {
    /// As of the last step.
    pub subject: SubjectState,
    /// As of the last frame.
    pub last: Sample,
    #[serde(default)]
    pub estimators: [VelocityEstimator; 2],
    pub facts: Facts,
    pub foresight: Foresight,
}

impl Senses {
    /// Forgets how the subject was moving.
    pub fn restart(&mut self, subject: &Subject, place: [f64; 2]) {
        self.subject = SubjectState::at_rest(subject, place);
        self.estimators = Default::default();
    }

    /// The velocity in a frame of `dt` that ends at `place`. `None` for a subject that moves
    /// smoothly: each step then works it out exactly.
    pub fn estimate_velocity(&mut self, place: [f64; 2], dt: f64) -> Option<[f64; 3]> {
        let [x, y] = [0, 1].map(|i| self.estimators[i].read(place[i] - self.last.0[i], dt));
        self.estimators.iter().any(VelocityEstimator::is_filtering).then_some([x, y, 0.0])
    }

    /// Fades the targets, and brings what is learnt up to date. It foresees the path if a tree reads
    /// it. `partner_reach` is how far off the running tree can keep a partner in view.
    #[inline(always)]
    pub fn look_ahead(
        &mut self,
        kind: StepKind,
        around: Surroundings,
        reads_path: impl Fn() -> bool,
        partner_reach: [f64; 2],
    ) {
        let Self { subject, facts, foresight, .. } = self;
        let is_cut = kind == StepKind::Settling;
        facts.fade_targets(
            subject.position,
            partner_reach,
            if is_cut { f64::INFINITY } else { STEP },
        );
        if is_cut {
            foresight.restart(subject);
        } else if foresight.is_due() {
            foresight.observe(subject, around);
        } else {
            return;
        }
        foresight.path = None;
        if reads_path() {
            foresight.foresee(subject, around);
        }
    }

    pub fn warp(&mut self, by: [f64; 2]) {
        self.last.0 = [0, 1].map(|axis| self.last.0[axis] + by[axis]);
        self.subject.warp(by);
        self.foresight.warp(by);
    }

    /// Puts all into the axes of another gravity.
    pub fn turn(&mut self, turn: impl Fn([f64; 2]) -> [f64; 2] + Copy) {
        self.subject.turn(turn);
        (self.last, self.estimators) = ((turn(self.last.0), None), Default::default());
        self.foresight.turn(&self.subject, turn([1.0, 0.0])[0]);
        self.facts.turn(turn);
    }
}
