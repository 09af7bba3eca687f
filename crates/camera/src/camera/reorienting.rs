//! Two changes after which the camera starts anew and the view slides over: a change of gravity, and
//! a change of subject.

use super::foreseeing::LentTerrain;
use super::stepping::StepKind;
use super::{Camera, Restart};
use crate::choose::bound_tree::Blend;
use crate::choose::overrides::Overrides;
use crate::motion::{Fade, Smoother};
use crate::space::angle;
use crate::space::gravity::GravityAxes;
use crate::{Easing, Gravity, STEP, Subject};

const GRAVITY_BLEND: Blend = Blend { seconds: 0.8, easing: Easing::Smooth };
/// Seconds. A longer hand-over is a slip.
const LONGEST_HAND_OVER: f64 = 60.0;

impl Camera {
    /// Says which way the subject falls. Trees then take that way for down: their y is along it, and
    /// their x across it. The view glides to its new framing in 0.8 s.
    ///
    /// Under sideways gravity, give an x for [`Subject::ground_y`]. A change reads the zones again,
    /// so it allocates as [`set_zones`](Self::set_zones) does.
    pub fn set_gravity(&mut self, gravity: Gravity) {
        self.reorient(GravityAxes { gravity, ..self.setup.units.axes });
    }

    /// What [`set_gravity`](Self::set_gravity) last set.
    pub fn gravity(&self) -> Gravity {
        self.setup.units.axes.gravity
    }

    /// Whether the view [rolls](crate::View::roll) so that gravity points to the bottom of the
    /// screen. It does not unless you ask.
    pub fn turn_with_gravity(&mut self, turns_view: bool) {
        self.reorient(GravityAxes { turns_view, ..self.setup.units.axes });
    }

    /// Says that the subject of the next [`update`](Self::update) is another character. The view
    /// glides to them, and to their zone, in this many seconds; 0 cuts. What the camera has learnt
    /// of the old character is forgotten.
    pub fn hand_over(&mut self, seconds: f64) {
        self.foresight.learner = Default::default();
        if seconds > 0.0 {
            self.motion.hand_over = Some(seconds.min(LONGEST_HAND_OVER));
        } else {
            self.cut();
        }
    }

    /// The first frame of a hand-over, which is `dt` long.
    #[inline(never)]
    pub(super) fn begin_hand_over(
        &mut self,
        seconds: f64,
        dt: f64,
        subject: &Subject,
        place: [f64; 2],
        lent: LentTerrain,
    ) {
        let mut departure = self.departure(Blend { seconds, easing: Easing::Smooth });
        (departure.place, departure.keeps_subject) = (self.motion.shown.channels(), [false; 2]);
        self.picker.reset();
        self.restart(Restart::Rest, subject, place, lent);
        self.begin_slide(&departure, dt.min(seconds));
        self.show();
    }

    /// Tiles along the camera's y that are seen for each tile of `Zoom`.
    #[inline]
    pub(super) fn zoom_scale(&self) -> f64 {
        if self.setup.units.axes.transposes_screen() { 1.0 / self.aspect } else { 1.0 }
    }

    /// Reads the screen's shape, the zones and the game's values in other axes.
    pub(super) fn set_axes(&mut self, axes: GravityAxes) {
        if axes.transposes_screen() != self.setup.units.axes.transposes_screen() {
            self.aspect = 1.0 / self.aspect;
        }
        self.setup.units.axes = axes;
        self.setup.overrides = Overrides::new(self.overrides().to_vec(), self.setup.units);
        self.setup.refresh_zones();
        self.refresh_trees();
    }

    fn reorient(&mut self, new: GravityAxes) {
        let old = self.setup.units.axes;
        if old.gravity == Gravity::Down && new.gravity == Gravity::Down {
            self.setup.units.axes = new;
            return;
        }
        if new == old {
            return;
        }
        let turn = |vector: [f64; 2]| new.point_in(old.point_out(vector));
        let (mut departure, old_scale) = (self.departure(GRAVITY_BLEND), self.zoom_scale());
        self.set_axes(new);
        let zoom_factor = self.zoom_scale() / old_scale;
        departure.turn(turn, zoom_factor);
        self.turn_motion(turn, zoom_factor);
        let ([left], rate) = self.motion.roll.map_or(([0.0], [0.0]), |f| (f.left(0.0), f.rate()));
        let gap = angle::wrapped(old.roll() + left - new.roll());
        self.motion.roll = Some(Fade::new([gap], rate, GRAVITY_BLEND, self.motion.roll.as_ref()));
        if self.motion.restart.is_some() {
            return;
        }

        let memory = self.newest().state.memory.turned(turn);
        self.start_afresh();
        self.lay_modifiers(0.0);
        // A trial step finds the new goal, which the camera then trails as it did the old one.
        self.running[0].state.memory = memory;
        self.think(StepKind::Trial, STEP, None);
        self.running[0].state.memory = memory;
        let (pose, subject) = (&mut self.motion.pose, &self.motion.subject);
        // Axes that trade places trade their smoothing too, and would snatch up the other's lag.
        let have_traded = turn([1.0, 0.0])[0] == 0.0;
        let old_goal = if have_traded { pose.center() } else { departure.goal };
        pose.enter(&mut self.running[0], old_goal, subject, self.aspect, 0.0);
        for axis in (0..2).filter(|_| have_traded) {
            // With no lag it has no speed either, unless it is steered. The slide hides the change.
            let is_steered = self.running[0].bound.tree.steers(axis);
            pose.axes[axis].velocity = if is_steered { memory.speed[axis] } else { 0.0 };
        }
        self.motion.change = None;
        self.begin_slide(&departure, 0.0);
    }

    /// Puts all that the camera remembers into the new axes.
    fn turn_motion(&mut self, turn: impl Fn([f64; 2]) -> [f64; 2] + Copy, zoom_factor: f64) {
        let turned = |[x, y]: [Smoother; 2]| {
            let (place, speed) = (turn([x.position, y.position]), turn([x.velocity, y.velocity]));
            [0, 1].map(|axis| Smoother { position: place[axis], velocity: speed[axis] })
        };
        let (pose, motion) = (self.motion.pose, &mut self.motion);
        let [x, y] = turned([pose.axes[0], pose.axes[1]]);
        motion.pose.axes = [x, y, Smoother::at(pose.axes[2].position * zoom_factor)];
        (motion.pose.peek, motion.pose.peeked) = (turned(pose.peek), turn(pose.peeked));
        motion.shown.center = turn(motion.shown.center);
        motion.shown.zoom *= zoom_factor;
        motion.subject.turn(turn);
        motion.last = (turn(motion.last.0), None);
        (motion.snaps, motion.slide, motion.jump) = (None, None, Default::default());
        self.estimators = Default::default();
        self.picker.warp();
        self.foresight.turn(&motion.subject, turn([1.0, 0.0])[0]);
        self.facts.turn(turn);
        self.effects.turn(turn);
    }
}
