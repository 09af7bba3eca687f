//! A change of gravity, after which the camera works in other axes and the view slides over.

use super::{Camera, scene};
use crate::motion::{Pose, Smoother};
use crate::space::angle;
use crate::time::clock::StepKind;
use crate::time::fade::{Blend, Fade};
use crate::{Gravity, STEP};

const GRAVITY_BLEND: Blend = Blend::smooth(0.8);

impl Camera {
    /// Says which way the subject falls. Trees then take that way for down: their y is along it, and
    /// their x across it. The view glides to its new framing in 0.8 s.
    ///
    /// Under sideways gravity, give an x for [`Subject::ground_y`]. After a change the next update
    /// reads the zones again, so it allocates as [`set_zones`](Self::set_zones) does.
    pub fn set_gravity(&mut self, gravity: Gravity) {
        self.setup.wanted_axes.gravity = gravity;
    }

    /// What [`set_gravity`](Self::set_gravity) last set.
    pub fn gravity(&self) -> Gravity {
        self.setup.wanted_axes.gravity
    }

    /// Whether the view [rolls](crate::View::roll) so that gravity points to the bottom of the
    /// screen. It does not unless you ask.
    pub fn turn_with_gravity(&mut self, turns_view: bool) {
        self.setup.wanted_axes.turns_view = turns_view;
    }

    /// Goes over to the axes that the game has asked for.
    #[inline(never)]
    pub(super) fn reorient(&mut self) {
        let (old, new) = (self.setup.units.axes, self.setup.wanted_axes);
        if old.gravity == Gravity::Down && new.gravity == Gravity::Down {
            self.setup.units.axes = new;
            return;
        }
        let turn = |vector: [f64; 2]| new.point_in(old.point_out(vector));
        let old_scale = self.setup.zoom_scale();
        let mut departure =
            self.motion.departure(&self.trees.wishes(self.setup.aspect), GRAVITY_BLEND);
        let followed = self.motion.followed();
        self.setup.set_axes(new);
        self.refresh_trees();

        let zoom_factor = self.setup.zoom_scale() / old_scale;
        let turned = |[x, y, zoom]: Pose| {
            let [x, y] = Smoother::turned([x, y], turn);
            [
                x,
                y,
                Smoother {
                    position: zoom.position * zoom_factor,
                    velocity: zoom.velocity * zoom_factor,
                },
            ]
        };
        (self.motion.pose, self.motion.slide) = (turned(followed), None);
        self.senses.turn(turn);
        self.chooser.picker.warp();
        self.dressing.turn(turn, zoom_factor);
        let roll = self.dressing.roll;
        let left = roll.map_or(0.0, |fade| fade.left(0.0));
        let by = angle::wrapped(old.roll() + left - new.roll()) - left;
        self.dressing.roll = Some(Fade::after(roll, by, GRAVITY_BLEND));
        if self.clock.restart.is_some() {
            return;
        }

        let [sway_x, sway_y] = turn([departure.sway[0], departure.sway[1]]);
        (departure.pose, departure.sway) =
            (turned(departure.pose), [sway_x, sway_y, departure.sway[2]]);
        // Axes that trade places trade their smoothing too, so neither keeps its lag.
        let have_traded = turn([1.0, 0.0])[0] == 0.0;
        departure.trail = if have_traded { [0.0; 2] } else { turn(departure.trail) };
        let memory = self.trees.newest().state.memory.turned(turn);
        self.chooser.start_afresh(scene!(self), &mut self.trees);
        // A trial step finds the new goal.
        self.trees.newest_mut().state.memory = memory;
        self.want(StepKind::Trial, STEP, None);
        self.trees.newest_mut().state.memory = memory;
        let mut wishes = self.trees.wishes(self.setup.aspect);
        let mut to = self.motion.arrival(&mut wishes, &departure, &self.senses.subject, 0.0);
        for axis in
            (0..2).filter(|&axis| have_traded && !wishes.newest().state.output.steered[axis])
        {
            to[axis].velocity = 0.0;
        }
        self.motion.begin_slide(&departure, to, wishes.sway());
    }
}
