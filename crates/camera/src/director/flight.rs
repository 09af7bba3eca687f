//! A trip with the fly camera: out from the view that it left, and back.

use super::pose::Pose;
use super::rigs::{FlyRig, FlyStart, RigInput};
use super::view_transition::ViewTransition;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Flight {
    pub wanted: bool,
    pub rig: Option<FlyRig>,
    pub transition: Option<ViewTransition>,
}

impl Flight {
    pub fn is_away(&self) -> bool {
        self.wanted || self.rig.is_some()
    }

    pub fn in_transition(&self) -> bool {
        self.transition.is_some() || self.wanted != self.rig.is_some()
    }

    /// Already flying, at `pose`.
    pub fn at(pose: Pose) -> Self {
        Self { wanted: true, rig: Some(FlyRig::at(pose)), transition: None }
    }

    /// The pose to show, given that of the view that was left, and the start in tiles.
    pub fn step(&mut self, home: Pose, start: &FlyStart, now: &RigInput) -> Pose {
        if !self.is_away() {
            return home;
        }
        let leaving = self.rig.is_none();
        let rig = self.rig.get_or_insert_with(|| FlyRig::at(start.over(home)));
        let before = rig.pose;
        let away = rig.step(&if self.wanted { *now } else { now.without_controls() });

        let seconds = now.rigs.transition;
        let on_the_spot = leaving && Pose { flat: home.flat, ..before } == home;
        if now.reduced_motion || seconds == 0.0 || on_the_spot {
            self.transition = None;
        } else if self.transition.is_none() && (leaving || !self.wanted) {
            self.transition =
                Some(ViewTransition::new([home, away], usize::from(!leaving), seconds, now));
        }
        let goal = usize::from(self.wanted);
        let (pose, end) = match &mut self.transition {
            Some(transition) => (transition.step([home, away], goal, now), transition.arrived()),
            None => ([home, away][goal], Some(goal)),
        };
        match end {
            Some(0) => (self.rig, self.transition) = (None, None),
            Some(_) => self.transition = None,
            None => {}
        }
        pose
    }
}
