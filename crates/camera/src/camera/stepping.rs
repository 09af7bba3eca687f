//! One frame of the camera, in fixed steps.

use super::changes::Transition;
use super::foreseeing::{LentTerrain, probe};
use super::{Camera, Event, MOST_RUNNING, Restart, Shown};
use crate::dress::snap::{Snap, center_offset};
use crate::motion::Fade;
use crate::sense::subject_state::{self, SubjectState};
use crate::sense::velocity::VelocityEstimator;
use crate::time::clock::{FrameSteps, ROUNDING};
use crate::want::running_tree::{StepInput, blended};
use crate::{STEP, Subject, Units, View};

/// Seconds of a longer frame that are played. The camera has come to rest by then.
const LONGEST_FRAME: f64 = 4.0;
/// Tiles. A subject that goes further in one frame has been put somewhere else: that is a cut.
const TELEPORT: f64 = 500.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StepKind {
    Whole,
    /// The part of a step that reaches a frame. It is shown and then taken back.
    Trial,
    /// It finds the resting view for a cut.
    Settling,
}

impl Camera {
    /// Moves on by `dt` seconds, to a moment at which the subject is as given, and returns the view.
    ///
    /// The camera steps at a fixed rate, and takes the subject to have gone straight between frames.
    /// A `dt` of 0 freezes everything, as does one that is negative or NaN.
    /// A position that is not finite counts as standing still.
    pub fn update(&mut self, dt: f64, subject: &Subject) -> View {
        self.update_on(dt, subject, None)
    }

    #[inline]
    pub(super) fn update_on(&mut self, dt: f64, subject: &Subject, lent: LentTerrain) -> View {
        self.events.clear();
        if self.setup.units == Units::TILES && subject_state::place(subject).is_some() {
            return self.update_in_tiles(dt, subject, lent);
        }
        let mut subject = self.setup.units.subject_in(subject);
        if subject_state::place(&subject).is_none() {
            subject.velocity = Some([0.0; 3]);
        }
        self.update_in_tiles(dt, &subject, lent)
    }

    fn update_in_tiles(&mut self, dt: f64, subject: &Subject, lent: LentTerrain) -> View {
        let (last, known) = (self.motion.last.0, subject_state::place(subject));
        let (place, mut velocity) = (known.unwrap_or(last), subject.velocity);
        let hand_over = if dt > 0.0 { self.motion.hand_over.take() } else { None };
        let has_leapt = (0..2).any(|axis| (place[axis] - last[axis]).abs() > TELEPORT);
        if dt > 0.0 && has_leapt && hand_over.is_none() {
            self.motion.restart = Some(Restart::Cut);
        }
        if let Some(restart) = self.motion.restart {
            self.restart(restart, subject, place, lent);
            self.motion.restart = known.is_none().then_some(restart);
        } else if let Some(seconds) = hand_over {
            self.begin_hand_over(seconds, dt, subject, place, lent);
        } else if dt > 0.0 {
            if let Some(roll) = self.motion.roll {
                self.motion.roll =
                    Some(Fade { age: roll.age + dt, ..roll }).filter(|f| !f.is_over());
            }
            velocity = velocity.or_else(|| self.estimate_velocity(last, place, dt));
            self.play(dt.min(LONGEST_FRAME), &Subject { velocity, ..*subject }, place, lent);
            let (bound, signals) = (&self.running[self.running.len() - 1].bound, &self.signals);
            self.effects.advance(dt, |channel| {
                bound.mutes(channel) || signals.is_raised(crate::dress::effects::muting(channel))
            });
        } else {
            return self.view();
        }
        self.motion.last = (place, velocity);
        self.snap();
        self.view()
    }

    /// `None` for a subject that moves smoothly: each step then works the velocity out exactly.
    fn estimate_velocity(&mut self, from: [f64; 2], to: [f64; 2], dt: f64) -> Option<[f64; 3]> {
        let (estimators, dt) = (&mut self.estimators, dt.clamp(ROUNDING, LONGEST_FRAME));
        let [x, y] = [0, 1].map(|axis| estimators[axis].read(to[axis] - from[axis], dt));
        estimators.iter().any(VelocityEstimator::is_filtering).then_some([x, y, 0.0])
    }

    #[inline(never)]
    pub(super) fn restart(
        &mut self,
        restart: Restart,
        subject: &Subject,
        place: [f64; 2],
        lent: LentTerrain,
    ) {
        self.motion.subject = SubjectState::at_rest(subject, place);
        (self.motion.time, self.motion.carry) = (0.0, 0.0);
        self.motion.jump = Default::default();
        self.estimators = Default::default();
        if restart == Restart::Cut {
            self.events.push(Event::Cut);
            self.picker.reset();
            (self.motion.hand_over, self.motion.roll) = (None, None);
        }
        self.signals.begin_frame();
        self.pick_zone(place, 0.0);
        self.settle(lent);
        self.show();
    }

    #[inline]
    fn play(&mut self, dt: f64, subject: &Subject, place: [f64; 2], lent: LentTerrain) {
        let (from, from_velocity) = self.motion.last;
        self.signals.begin_frame();
        if self.motion.change.is_some() {
            self.follow_moving_bounds(dt);
        }
        let mut steps = FrameSteps::within(self.motion.carry, dt);
        for share in &mut steps {
            if share == 1.0 {
                self.step(subject, place, lent);
            } else {
                let mix = |a: f64, b: f64| a + (b - a) * share;
                let velocity = match (from_velocity, subject.velocity) {
                    (Some(a), Some(b)) => Some([0, 1, 2].map(|i| mix(a[i], b[i]))),
                    (_, now) => now,
                };
                self.step(
                    &Subject { velocity, ..*subject },
                    [0, 1].map(|i| mix(from[i], place[i])),
                    lent,
                );
            }
        }
        self.motion.carry = steps.carry;
        if self.motion.carry > ROUNDING {
            self.show_between_steps(subject, place, lent);
        } else {
            self.show();
        }
    }

    /// Tries the part of a step that reaches this frame, shows the result and takes the step back.
    /// Unlike interpolating between the last two steps, that adds no delay.
    #[inline(never)]
    fn show_between_steps(&mut self, subject: &Subject, place: [f64; 2], lent: LentTerrain) {
        let (before, dt) = (self.motion, self.motion.carry);
        self.before_trial.clear();
        self.before_trial.extend(self.running.iter().map(|tree| tree.state));
        self.motion.subject.read(subject, place, dt);
        if !self.modifiers.active.is_empty() {
            self.lay_modifiers(dt);
        }
        self.advance(StepKind::Trial, dt, lent);
        self.show();
        self.motion = super::Motion { shown: self.motion.shown, ..before };
        self.running
            .iter_mut()
            .zip(&self.before_trial)
            .for_each(|(tree, state)| tree.state = *state);
    }

    #[inline(always)]
    fn step(&mut self, subject: &Subject, place: [f64; 2], lent: LentTerrain) {
        let from = self.motion.subject.position;
        self.motion.subject.read(subject, place, STEP);
        self.motion.jump.step(&self.motion.subject, STEP);
        if !self.setup.zones.is_empty() {
            self.pick_zone(from, STEP);
        }
        let change = self.motion.change.filter(|_| self.running.len() < MOST_RUNNING);
        match change.map_or(Transition::Blend, |change| self.follow_change(change)) {
            Transition::Cut => {
                self.settle(lent);
                return self.events.push(Event::Cut);
            }
            Transition::Slide(departure) => {
                self.signals.begin_step();
                self.step_into_slide(&departure, lent);
            }
            Transition::Blend => {
                self.motion.pose.doorway =
                    if self.setup.zones.is_empty() { [false; 2] } else { self.doorways() };
                self.signals.begin_step();
                self.advance(StepKind::Whole, STEP, lent);
            }
        }
        self.end_finished_blends();
        self.end_finished_slide();
    }

    #[inline]
    fn advance(&mut self, kind: StepKind, dt: f64, lent: LentTerrain) {
        self.advance_time(dt);
        self.think(kind, dt, lent);
        let motion = &mut self.motion;
        motion.pose.advance(&mut self.running, &motion.subject, self.aspect, &mut self.rates, dt);
    }

    #[inline]
    pub(super) fn advance_time(&mut self, dt: f64) {
        self.motion.time += dt;
        self.motion.frozen_for = (self.motion.frozen_for - dt - ROUNDING).max(0.0);
        if let Some(slide) = &mut self.motion.slide {
            slide.fade.age += dt;
        }
        for state in self.running[1..].iter_mut().map(|tree| &mut tree.state) {
            state.age += dt;
            state.weight = state.blend.easing.at((state.age + ROUNDING) / state.blend.seconds);
        }
    }

    #[inline(always)]
    pub(super) fn think(&mut self, kind: StepKind, dt: f64, lent: LentTerrain) {
        self.foresee(kind, lent);
        if kind != StepKind::Trial {
            let seconds = if kind == StepKind::Settling { f64::INFINITY } else { dt };
            self.facts.fade_targets(self.motion.subject.position, seconds);
        }
        let input = StepInput {
            dt,
            time: self.motion.time,
            settling: kind == StepKind::Settling,
            subject: &self.motion.subject,
            jumping: self.motion.jump.is_jumping,
            facts: &self.facts,
            has_modifiers: !self.modifiers.active.is_empty(),
            pull: self.pull,
            foresight: &self.foresight,
            terrain: probe(lent, &self.terrain, self.setup.units),
            camera: self.motion.pose.center(),
            aspect: self.aspect,
            zoom_scale: self.zoom_scale(),
            reduced_motion: self.setup.comfort.reduced_motion,
        };
        let newest = self.running.len() - 1;
        self.signals.unheard.clear();
        for (index, tree) in self.running.iter_mut().enumerate() {
            let is_heard = index == newest && kind != StepKind::Trial;
            let signals =
                if is_heard { &mut self.signals.latest } else { &mut self.signals.unheard };
            tree.think(&input, &mut self.setup.runners[tree.bound.runner], signals);
        }
    }

    #[inline]
    pub(super) fn show(&mut self) {
        self.motion.shown = self.slid(self.posed());
    }

    /// The view at the camera's own pose, whether or not a slide is still catching up with it.
    #[inline]
    pub(super) fn posed(&self) -> Shown {
        let pose = &self.motion.pose;
        Shown {
            center: [0, 1].map(|axis| pose.axes[axis].position + pose.peeked[axis]),
            zoom: pose.axes[2].position,
            sway: blended(&self.running, |tree| {
                let output = &tree.state.output;
                [output.sway[0], output.sway[1], output.roll]
            }),
        }
    }

    #[inline]
    fn snap(&mut self) {
        let asked = self.pixel_snap.map(|pixels| pixels * self.setup.units.per_tile);
        self.motion.snaps = asked.or(self.newest().bound.pixel_snap).map(|pixels| {
            let (shown, offset) = (self.motion.shown, self.jolt().offset);
            let before = self.motion.snaps.filter(|&(grid, _)| grid == pixels);
            let snap = |axis: usize| {
                let center = (shown.center[axis] + offset[axis]) * pixels
                    - center_offset(shown.zoom * [self.aspect, 1.0][axis] * pixels);
                let subject = self.motion.last.0[axis] * pixels;
                before.map_or(Snap::at(center, subject), |(_, old)| old[axis].next(center, subject))
            };
            (pixels, [snap(0), snap(1)])
        });
    }
}
