//! Frames in which the camera does not simply go on: cuts, hand-overs, warps and a new screen.

use serde::{Deserialize, Serialize};

use super::step::LentTerrain;
use super::{Camera, Event, scene};
use crate::motion::{Departure, Motion, extent};
use crate::time::clock::StepKind;
use crate::time::fade::Blend;
use crate::{STEP, Subject, is_sane};

/// Seconds. A longer hand-over is taken to be a mistake.
const LONGEST_HAND_OVER: f64 = 60.0;

/// Of two that are asked for in one frame, the later in this list is done.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(super) enum Restart {
    /// Take the resting view in the same zone, with no event.
    Rest,
    /// Slide to the resting view of another subject, in this many seconds.
    HandOver(f64),
    /// Forget the zone too, and tell the game.
    Cut,
}

impl Camera {
    /// Makes the next [`update`](Self::update) jump to the resting view, with nothing left from
    /// before. Use it at a start, a restart and a respawn.
    pub fn cut(&mut self) {
        self.ask_for(Restart::Cut);
        self.dressing.effects.clear();
    }

    /// Makes the next [`update`](Self::update) jump to the resting view, as [`cut`](Self::cut) does,
    /// but the zone in charge and the effects stay, and no event is raised. It shows a new tree or
    /// value at once in an editor.
    pub fn rest(&mut self) {
        self.ask_for(Restart::Rest);
    }

    /// Says that the subject of the next [`update`](Self::update) is another character. The view
    /// glides to them, and to their zone, in this many seconds; 0 cuts. What the camera has learnt
    /// of the old character is forgotten.
    pub fn hand_over(&mut self, seconds: f64) {
        self.senses.foresight.learner = Default::default();
        if seconds > 0.0 {
            self.ask_for(Restart::HandOver(seconds.min(LONGEST_HAND_OVER)));
        } else {
            self.cut();
        }
    }

    fn ask_for(&mut self, restart: Restart) {
        if self.clock.restart < Some(restart) {
            self.clock.restart = Some(restart);
        }
    }

    /// Moves the camera and all that it remembers by this much, in world units. Call it when the
    /// subject goes through a portal, and they keep their place on the screen.
    pub fn warp(&mut self, by: [f64; 2]) {
        let by = self.setup.units.point_in(by);
        if !by.into_iter().all(is_sane) {
            return;
        }
        let from = self.senses.subject.position;
        self.senses.warp(by);
        let to = self.senses.subject.position;
        self.chooser.picker.warp();
        self.chooser.modifiers.warp(from, to, &self.setup);
        self.trees.list.iter_mut().for_each(|tree| tree.warp(by, to));
        self.chooser.is_stale = true;
        self.dressing.snaps = None;
        // A portal near the map's edge cannot keep the framing and the map both.
        let extent = extent(&self.motion.pose, self.setup.aspect);
        let map = self.trees.list[0].state.limits.now().map_only();
        for (axis, by) in by.into_iter().enumerate() {
            let position = &mut self.motion.pose[axis].position;
            *position = map.clamp(*position + by, &extent, axis);
            self.dressing.shown.center[axis] += by;
        }
    }

    /// A frame of `dt` that takes no steps.
    #[inline(never)]
    pub(super) fn restart(
        &mut self,
        restart: Restart,
        dt: f64,
        subject: &Subject,
        place: [f64; 2],
        lent: LentTerrain,
    ) {
        let seconds = if let Restart::HandOver(seconds) = restart { Some(seconds) } else { None };
        let departure = seconds.map(|seconds| self.departure_from_shown(Blend::smooth(seconds)));
        self.senses.restart(subject, place);
        (self.clock.time, self.clock.carry) = (0.0, 0.0);
        if restart != Restart::Rest {
            self.chooser.picker.reset();
        }
        if restart == Restart::Cut {
            self.events.push(Event::Cut);
            self.dressing.roll = None;
        }
        self.trees.signals.begin_frame();
        self.chooser.pick_zone(scene!(self), &mut self.trees, &mut self.events, 0.0);
        self.settle(lent);
        if let Some(departure) = departure {
            let sway = self.trees.wishes(self.setup.aspect).sway();
            self.motion.begin_slide(&departure, self.motion.pose, sway);
            self.motion.skip(dt);
            self.show();
        }
    }

    fn departure_from_shown(&mut self, blend: Blend) -> Departure {
        let mut departure = self.motion.departure(&self.trees.wishes(self.setup.aspect), blend);
        let shown = self.dressing.shown;
        let place = [shown.center[0], shown.center[1], shown.zoom];
        departure.pose.iter_mut().zip(place).for_each(|(axis, place)| axis.position = place);
        Departure { sway: shown.sway, keeps_subject: false, ..departure }
    }

    /// Takes the resting view at once.
    #[inline(never)]
    pub(super) fn settle(&mut self, lent: LentTerrain) {
        let moving = self.senses.subject;
        self.senses.subject = moving.stilled();
        (self.motion.slide, self.chooser.in_passage) = (None, false);
        (self.dressing.peek, self.dressing.snaps) = Default::default();
        // Once to learn the view's size, and again if that is too large for where the subject is.
        loop {
            self.chooser.start_afresh(scene!(self), &mut self.trees);
            self.want(StepKind::Settling, STEP, lent);
            self.motion = Motion::at_goal(&self.trees.wishes(self.setup.aspect));
            self.refit();
            let newest = self.trees.newest_mut();
            if self.chooser.in_passage || !self.chooser.is_near_passage(scene!(self), newest) {
                break;
            }
            self.chooser.in_passage = true;
        }
        self.senses.subject = moving;
    }

    /// Obeys the limits at once, as it must when the screen changes shape.
    pub(super) fn refit(&mut self) {
        let limit = self.chooser.subject_limit(scene!(self), self.trees.newest());
        self.motion.refit(&mut self.trees.wishes(self.setup.aspect), &limit);
        self.dressing.snaps = None;
        self.show();
    }

    fn show(&mut self) {
        let limit = self.chooser.subject_limit(scene!(self), self.trees.newest());
        self.dressing.show(&self.motion, &self.trees.wishes(self.setup.aspect), &limit, 0.0);
    }
}
