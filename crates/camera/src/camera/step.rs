//! One frame of the camera, in fixed steps.

use super::restart::Restart;
use super::{Camera, Event, scene};
use crate::choose::Transition;
use crate::choose::setup::Setup;
use crate::sense::foresight::Surroundings;
use crate::sense::subject_state::{self, Sample, between, usable_speed};
use crate::time::clock::{FrameSteps, ROUNDING, StepKind};
use crate::want::StepInput;
use crate::{DEFAULT_ZOOM, STEP, Subject, Terrain, Units, View};

/// Seconds of a longer frame that are played. The camera has come to rest by then.
const LONGEST_FRAME: f64 = 4.0;
/// Tiles. A subject that goes further in one frame has been put somewhere else: that is a cut.
const TELEPORT: f64 = 500.0;

/// Terrain that the game lends for one frame.
pub(super) type LentTerrain<'a> = Option<&'a dyn Terrain>;

impl Camera {
    /// Moves on by `dt` seconds, to a moment at which the subject is as given, and returns the view.
    ///
    /// The camera steps at a fixed rate, and takes the subject to have gone straight between frames.
    /// A `dt` of 0 freezes everything, as does one that is negative or NaN.
    /// A position that is not finite counts as standing still.
    pub fn update(&mut self, dt: f64, subject: &Subject) -> View {
        self.frame(dt, subject, None)
    }

    /// One step: choose, want, move, dress.
    #[inline(always)]
    fn step(&mut self, subject: &Subject, at: Sample, lent: LentTerrain) {
        self.sense(subject, at, STEP);
        let transition = self.chooser.choose(scene!(self), &mut self.trees, &mut self.events, STEP);
        if matches!(transition, Transition::Cut) {
            self.settle(lent);
            return self.events.push(Event::Cut);
        }
        self.pass_time(STEP);
        self.want(StepKind::Whole, STEP, lent);
        self.move_and_dress(&transition, STEP);
        if self.trees.end_finished_blends() | self.motion.end_finished_slide() {
            self.events.push(Event::BlendFinished);
        }
    }

    #[inline(always)]
    fn move_and_dress(&mut self, transition: &Transition, dt: f64) {
        let limit = self.chooser.subject_limit(scene!(self), self.trees.newest());
        let mut wishes = self.trees.wishes(self.setup.aspect);
        if let Transition::Slide(departure) = transition {
            self.motion.slide_into(&mut wishes, departure, limit.subject, dt);
        }
        self.motion.advance(&mut wishes, &limit, dt);
        self.dressing.show(&self.motion, &wishes, &limit, dt);
    }

    /// As [`update`](Self::update), with terrain that the camera cannot keep, such as a physics
    /// world. For this frame it takes the place of any from [`set_terrain`](Self::set_terrain).
    pub fn update_with_terrain(
        &mut self,
        dt: f64,
        subject: &Subject,
        terrain: &dyn Terrain,
    ) -> View {
        self.frame(dt, subject, Some(terrain))
    }

    #[inline(always)]
    fn frame(&mut self, dt: f64, subject: &Subject, lent: LentTerrain) -> View {
        self.events.clear();
        if self.setup.units.axes != self.setup.wanted_axes {
            self.reorient();
        }
        if self.setup.units == Units::TILES && subject_state::place(subject).is_some() {
            return self.frame_in_tiles(dt, subject, lent);
        }
        let mut subject = self.setup.units.subject_in(subject);
        if subject_state::place(&subject).is_none() {
            subject.velocity = Some([0.0; 3]);
        }
        self.frame_in_tiles(dt, &subject, lent)
    }

    fn frame_in_tiles(&mut self, dt: f64, subject: &Subject, lent: LentTerrain) -> View {
        let (last, known) = (self.senses.last.0, subject_state::place(subject));
        let place = known.unwrap_or(last);
        let mut velocity =
            subject.velocity.map(|[x, y, _]| [usable_speed(x), usable_speed(y), 0.0]);
        let has_leapt = (0..2).any(|axis| (place[axis] - last[axis]).abs() > TELEPORT);
        if dt > 0.0 && has_leapt && !matches!(self.clock.restart, Some(Restart::HandOver(_))) {
            self.clock.restart = Some(Restart::Cut);
        }
        match self.clock.restart {
            Some(restart) if dt > 0.0 || !matches!(restart, Restart::HandOver(_)) => {
                self.restart(restart, dt, subject, place, lent);
                self.clock.restart = known.is_none().then_some(restart);
            }
            None if dt > 0.0 => {
                let played = dt.min(LONGEST_FRAME);
                velocity =
                    velocity.or_else(|| self.senses.estimate_velocity(place, played.max(ROUNDING)));
                self.play(played, subject, (place, velocity), lent);
                self.dressing.advance_effects(dt, &self.trees);
            }
            _ => return self.view(),
        }
        self.senses.last = (place, velocity);
        let asked = self.setup.pixel_snap.map(|pixels| pixels * self.setup.units.per_tile);
        match asked.or(self.trees.newest().bound.pixel_snap) {
            Some(pixels) => {
                self.dressing.snap(pixels, place, self.setup.comfort, self.setup.aspect)
            }
            None => self.dressing.snaps = None,
        }
        self.view()
    }

    /// Takes the steps of a frame at whose end the subject is at `end`.
    #[inline]
    fn play(&mut self, dt: f64, subject: &Subject, end: Sample, lent: LentTerrain) {
        let (start, carry) = (self.senses.last, self.clock.carry);
        let mut steps = FrameSteps::within(carry, dt);
        self.clock.carry = steps.carry;
        self.trees.signals.begin_frame();
        if self.chooser.is_stale {
            self.chooser.follow_moving_bounds(scene!(self), &mut self.trees, carry);
        }
        for share in &mut steps {
            self.step(subject, if share == 1.0 { end } else { between(start, end, share) }, lent);
            self.clock.carry -= STEP;
        }
        self.clock.carry = steps.carry;
        if steps.carry > ROUNDING {
            self.try_part_of_a_step(subject, end, lent);
        }
    }

    /// Tries the part of a step that reaches this frame, shows the result and takes the step back.
    /// Unlike interpolating between the last two steps, that adds no delay.
    #[inline(never)]
    fn try_part_of_a_step(&mut self, subject: &Subject, at: Sample, lent: LentTerrain) {
        let dt = self.clock.carry;
        let before = (self.clock, self.senses.subject, self.motion, self.dressing.peek);
        self.trees.begin_trial();
        self.sense(subject, at, dt);
        if !self.chooser.modifiers.active.is_empty() {
            self.chooser.lay_modifiers(&self.setup, &mut self.trees, at.0, dt);
        }
        self.clock.time += dt;
        self.want(StepKind::Trial, dt, lent);
        self.move_and_dress(&Transition::Blend, dt);
        self.trees.undo_trial();
        (self.clock, self.senses.subject, self.motion, self.dressing.peek) = before;
    }

    #[inline(always)]
    fn sense(&mut self, subject: &Subject, at: Sample, dt: f64) {
        let scale = self.trees.newest().bound.start.zoom / DEFAULT_ZOOM;
        self.senses.subject.read(subject, at, scale, dt);
    }

    #[inline(always)]
    fn pass_time(&mut self, dt: f64) {
        self.clock.time += dt;
        self.chooser.frozen_for = (self.chooser.frozen_for - dt - ROUNDING).max(0.0);
    }

    /// Brings what is foreseen up to date, and runs the trees.
    #[inline(always)]
    pub(super) fn want(&mut self, kind: StepKind, dt: f64, lent: LentTerrain) {
        let (zoom_scale, time) = (self.setup.zoom_scale(), self.clock.time);
        let Setup { terrain, units, tuning, runners, aspect, comfort, .. } = &mut self.setup;
        let (terrain, tuning) = (Setup::probe(terrain, lent, *units), &*tuning);
        if kind != StepKind::Trial {
            let newest = self.trees.newest();
            let around = Surroundings { terrain, tuning, time, view: newest.bound.start.zoom };
            let reads_path = || self.trees.list.iter().any(|t| t.bound.tree.0.reads_path);
            self.senses.look_ahead(kind, around, reads_path, newest.state.output.partner_reach);
        }
        let input = StepInput {
            kind,
            dt,
            time,
            senses: &self.senses,
            terrain,
            tuning,
            pull: self.chooser.pull,
            pose: self.motion.followed(),
            aspect: *aspect,
            zoom_scale,
            reduced_motion: comfort.reduced_motion,
        };
        self.trees.want(&input, runners);
    }
}
