//! One frame of the camera, in fixed steps.

use super::{Camera, Change, Event, MOST_RUNNING, Restart, Shown};
use crate::bound_tree::{Blend, BoundTree, Confine};
use crate::motion::Bounds;
use crate::pose::SmoothedPose;
use crate::running_tree::{RunningTree, StepInput, blended};
use crate::snap::Snap;
use crate::subject_state::{self, SubjectState};
use crate::{Easing, STEP, Subject, Units, View};

/// Seconds of a longer frame that are played. The camera has come to rest by then.
const LONGEST_FRAME: f64 = 4.0;
/// Seconds by which frame times may miss a step through rounding.
const ROUNDING: f64 = 1e-9;
/// Tiles. A subject that goes further in one frame has been put somewhere else: that is a cut.
const TELEPORT: f64 = 500.0;
const PROPERTY_BLEND: Blend = Blend { seconds: 0.12, easing: Easing::Smooth };
/// Seconds. Changes within a zone take its `Blend`, but never cut and never drag on.
const OTHER_BLENDS: [f64; 2] = [0.5, 1.5];

impl Camera {
    /// Moves on by `dt` seconds, to a moment at which the subject is as given, and returns the view.
    ///
    /// The path is the same at any frame rate. A `dt` of 0 freezes everything, as does one that is
    /// negative or NaN. A position that is not finite counts as standing still.
    pub fn update(&mut self, dt: f64, subject: &Subject) -> View {
        self.events.clear();
        if self.setup.units == Units::TILES && subject_state::place(subject).is_some() {
            return self.update_in_tiles(dt, subject);
        }
        let mut subject = self.setup.units.subject_in(subject);
        if subject_state::place(&subject).is_none() {
            subject.velocity = Some([0.0; 3]);
        }
        self.update_in_tiles(dt, &subject)
    }

    fn update_in_tiles(&mut self, dt: f64, subject: &Subject) -> View {
        let (last, known) = (self.motion.last.0, subject_state::place(subject));
        let place = known.unwrap_or(last);
        if dt > 0.0 && (0..2).any(|axis| (place[axis] - last[axis]).abs() > TELEPORT) {
            self.motion.restart = Some(Restart::Cut);
        }
        if let Some(restart) = self.motion.restart {
            self.restart(restart, subject, place);
            self.motion.restart = known.is_none().then_some(restart);
        } else if dt > 0.0 {
            self.play(dt.min(LONGEST_FRAME), subject, place);
            self.effects.advance(dt);
        } else {
            return self.view();
        }
        self.motion.last = (place, subject.velocity);
        self.snap();
        self.view()
    }

    #[inline(never)]
    fn restart(&mut self, restart: Restart, subject: &Subject, place: [f64; 2]) {
        self.motion.subject = SubjectState::at_rest(subject, place);
        (self.motion.time, self.motion.carry) = (0.0, 0.0);
        if restart == Restart::Cut {
            self.events.push(Event::Cut);
            self.picker.reset();
        }
        self.pick_zone(place, 0.0);
        self.settle();
        self.show();
    }

    /// Takes the resting view at once.
    #[inline(never)]
    fn settle(&mut self) {
        let plan = self.setup.plan_to_run(self.picker.active);
        let (bounds, moving) = (self.bounds(&plan), self.motion.subject);
        self.running.clear();
        self.running.push(RunningTree::fresh(plan, bounds, moving.position));
        (self.motion.change, self.motion.snaps) = (None, None);
        self.motion.subject = moving.stilled();
        self.think(STEP, true);
        self.motion.subject = moving;
        self.motion.pose = SmoothedPose::settled(&mut self.running[0], &moving, self.aspect);
    }

    #[inline]
    fn play(&mut self, dt: f64, subject: &Subject, place: [f64; 2]) {
        let (from, from_velocity) = self.motion.last;
        self.motion.carry += dt;
        while self.motion.carry >= STEP - ROUNDING {
            self.motion.carry -= STEP;
            if self.motion.carry < ROUNDING {
                self.motion.carry = 0.0;
                self.step(subject, place);
            } else {
                let share = 1.0 - self.motion.carry / dt;
                let mix = |a: f64, b: f64| a + (b - a) * share;
                let velocity = match (from_velocity, subject.velocity) {
                    (Some(a), Some(b)) => Some([0, 1, 2].map(|i| mix(a[i], b[i]))),
                    (_, now) => now,
                };
                self.step(
                    &Subject { velocity, ..*subject },
                    [0, 1].map(|i| mix(from[i], place[i])),
                );
            }
        }
        if self.motion.carry > ROUNDING {
            self.show_between_steps(subject, place);
        } else {
            self.show();
        }
    }

    /// Tries the part of a step that reaches this frame, shows the result and takes the step back.
    /// Unlike interpolating between the last two steps, that adds no delay.
    #[inline(never)]
    fn show_between_steps(&mut self, subject: &Subject, place: [f64; 2]) {
        let (before, dt) = (self.motion, self.motion.carry);
        self.spare.clear();
        self.spare.extend(self.running.iter().map(|tree| tree.state));
        self.motion.subject.read(subject, place, dt);
        self.advance(dt);
        self.show();
        self.motion = super::Motion { shown: self.motion.shown, ..before };
        self.running.iter_mut().zip(&self.spare).for_each(|(tree, state)| tree.state = *state);
    }

    #[inline(always)]
    fn step(&mut self, subject: &Subject, place: [f64; 2]) {
        let from = self.motion.subject.position;
        self.motion.subject.read(subject, place, STEP);
        if !self.setup.zones.is_empty() {
            self.pick_zone(from, STEP);
        }
        if let Some(change) = self.motion.change.filter(|_| self.running.len() < MOST_RUNNING)
            && self.follow_change(change)
        {
            self.settle();
            return self.events.push(Event::Cut);
        }
        self.advance(STEP);
        if let Some(whole) = self.running[1..].iter().rposition(|tree| tree.state.weight >= 1.0) {
            self.running.drain(..=whole);
            if self.running.len() == 1 {
                self.events.push(Event::BlendFinished);
            }
        }
    }

    #[inline]
    fn advance(&mut self, dt: f64) {
        self.motion.time += dt;
        for state in self.running[1..].iter_mut().map(|tree| &mut tree.state) {
            state.age += dt;
            state.weight = state.blend.easing.at((state.age + ROUNDING) / state.blend.seconds);
        }
        self.think(dt, false);
        let motion = &mut self.motion;
        motion.pose.advance(&mut self.running, &motion.subject, self.aspect, &mut self.rates, dt);
    }

    #[inline(always)]
    fn think(&mut self, dt: f64, settling: bool) {
        let input = StepInput {
            dt,
            time: self.motion.time,
            settling,
            subject: &self.motion.subject,
            facts: &self.facts,
            camera: self.motion.pose.center(),
            aspect: self.aspect,
            reduced_motion: self.setup.comfort.reduced_motion,
        };
        for tree in &mut self.running {
            let runner = &mut self.setup.runners[tree.plan.engine];
            tree.think(&input, &mut runner.engine, &mut runner.results);
        }
    }

    /// Follows the subject, who has come from `from`, through the zones.
    #[inline(never)]
    fn pick_zone(&mut self, from: [f64; 2], dt: f64) {
        let (place, before) = (self.motion.subject.position, self.picker.active);
        self.setup.index.find(from, place, &mut self.found);
        self.picker.step(&self.found, place, dt, |zone| self.setup.zone_plan(Some(zone)).claim);
        if self.picker.active != before {
            self.events.extend(self.picker.active.map(Event::ZoneEntered));
            self.motion.change = Some(Change::Zone(before));
        } else if self.newest().plan.confine != Confine::No
            && self.bounds(&self.newest().plan) != self.newest().state.bounds
        {
            self.motion.change.get_or_insert(Change::Other);
        }
    }

    /// The bounds under `plan`, with the subject where they are now.
    fn bounds(&self, plan: &BoundTree) -> Bounds {
        let place = self.motion.subject.position;
        let inside = match (plan.confine, self.picker.active) {
            (Confine::No, _) => false,
            _ if self.picker.is_hesitating() => true,
            (Confine::ToShape, Some(zone)) => self.setup.index.shapes[zone].contains(place),
            _ => plan.region.is_some_and(|region| region.contains(place)),
        };
        Bounds { map: self.map_bounds(), zone: plan.region.filter(|_| inside) }
    }

    /// Starts a blend to what should run now, if that differs. Says whether to cut instead.
    #[inline(never)]
    fn follow_change(&mut self, change: Change) -> bool {
        self.motion.change = None;
        let plan = self.setup.plan_to_run(self.picker.active);
        let bounds = self.bounds(&plan);
        let last = self.running.len() - 1;
        if plan.acts_like(&self.running[last].plan) && bounds == self.running[last].state.bounds {
            self.running[last].plan = plan;
            return false;
        }
        let blend = match change {
            Change::Zone(from) => {
                plan.blend_from(from.map(|zone| self.setup.zones[zone].name.as_str()))
            }
            Change::Property => PROPERTY_BLEND,
            Change::Other => {
                let seconds = plan.blend_from(None).seconds.clamp(OTHER_BLENDS[0], OTHER_BLENDS[1]);
                Blend { seconds, easing: Easing::Smooth }
            }
        };
        let (subject, [x, y, _]) = (self.motion.subject.position, self.motion.pose.axes);
        let tree =
            self.running[last].successor(plan, bounds, blend, subject, [x.velocity, y.velocity]);
        self.running.push(tree);
        blend.seconds == 0.0
    }

    #[inline]
    pub(super) fn show(&mut self) {
        let pose = &self.motion.pose;
        self.motion.shown = Shown {
            center: [0, 1].map(|axis| pose.axes[axis].position + pose.peeked[axis]),
            zoom: pose.axes[2].position,
            sway: blended(&self.running, |tree| {
                let output = &tree.state.output;
                [output.sway[0], output.sway[1], output.roll]
            }),
        };
    }

    #[inline]
    fn snap(&mut self) {
        let asked = self.pixel_snap.map(|pixels| pixels * self.setup.units.per_tile);
        self.motion.snaps = asked.or(self.newest().plan.pixel_snap).map(|pixels| {
            let (shown, offset) = (self.motion.shown, self.jolt().offset);
            let before = self.motion.snaps.filter(|&(grid, _)| grid == pixels);
            let snap = |axis: usize| {
                let center = (shown.center[axis] + offset[axis]) * pixels;
                let subject = self.motion.last.0[axis] * pixels;
                before.map_or(Snap::at(center, subject), |(_, old)| old[axis].next(center, subject))
            };
            (pixels, [snap(0), snap(1)])
        });
    }
}
