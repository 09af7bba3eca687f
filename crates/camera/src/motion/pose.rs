//! The camera's place and speed, and one step of moving it toward what the running trees ask for.

use crate::motion::{Rates, Smoother, Smoothing, ViewExtent};
use crate::sense::subject_state::SubjectState;
use crate::values::kind::ZOOMS;
use crate::want::running_tree::{RunningTree, blended};
use crate::{DEFAULT_ZOOM, STEP};

/// Tiles/s², with which a subject that a tree had let go is brought back into view.
const RECOVERY: f64 = 40.0;
/// Tiles by which the goal may lie past a bound, so that the camera gets there and does not creep.
const OVERREACH: f64 = 0.6;
const LEAST_ZOOM: f64 = ZOOMS[0];
const PEEK_HALF_LIFE: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SmoothedPose {
    /// x, y and zoom.
    pub axes: [Smoother; 3],
    /// How far the subject is past the on-screen limit, in tiles. Only `leave_player` and doorways
    /// allow that.
    pub strayed: [f64; 2],
    pub peek: [Smoother; 2],
    /// As much of the peek as the bounds allow.
    pub peeked: [f64; 2],
    /// The axes on which the on-screen limit does not drag the view out of its room, because the
    /// subject is on the way to another.
    pub doorway: [bool; 2],
}

impl Default for SmoothedPose {
    fn default() -> Self {
        let axes = [0.0, 0.0, DEFAULT_ZOOM].map(Smoother::at);
        Self {
            axes,
            strayed: [0.0; 2],
            peek: Default::default(),
            peeked: [0.0; 2],
            doorway: [false; 2],
        }
    }
}

impl SmoothedPose {
    #[inline]
    pub fn center(&self) -> [f64; 2] {
        [self.axes[0].position, self.axes[1].position]
    }

    #[inline]
    pub fn extent(&self, aspect: f64) -> ViewExtent {
        let growth = ViewExtent::steady(self.axes[2].velocity, aspect).half;
        ViewExtent { growth, ..ViewExtent::steady(self.axes[2].position, aspect) }
    }

    /// At rest where a lone tree wants it.
    pub fn settled(
        tree: &mut RunningTree,
        subject: &SubjectState,
        aspect: f64,
        doorway: [bool; 2],
    ) -> Self {
        let [x, y] = tree.state.goal;
        let mut pose = Self {
            axes: [x, y, tree.state.output.zoom].map(Smoother::at),
            doorway,
            ..Self::default()
        };
        pose.refit(std::slice::from_mut(tree), subject, aspect);
        pose
    }

    /// Goes into the bounds of `tree`, which has just run for the first time, ready for the step
    /// of `dt`. `old_goal` is where the trees before it were heading.
    pub fn enter(
        &mut self,
        tree: &mut RunningTree,
        old_goal: [f64; 2],
        subject: &SubjectState,
        aspect: f64,
        dt: f64,
    ) {
        self.axes[2] = Smoother::at(tree.state.output.zoom);
        let extent = self.extent(aspect);
        tree.fit(&extent);
        // Where the goal was before the tree ran.
        let goal = [0, 1].map(|axis| match tree.bound.tree.steers(axis) {
            true => tree.state.goal[axis] - tree.state.memory.speed[axis] * STEP,
            false => tree.state.goal[axis] - subject.velocity[axis] * dt,
        });
        let (goal, inside) = (tree.clamp(goal, &extent), tree.clamp(self.center(), &extent));
        for axis in 0..2 {
            if (inside[axis] - self.axes[axis].position).abs() > 1e-6 {
                self.axes[axis] = Smoother::at(goal[axis]);
            } else if tree.bound.tree.steers(axis) {
                self.axes[axis].position = goal[axis];
            } else {
                // It goes on trailing its goal by as much as before.
                self.axes[axis].position += goal[axis] - old_goal[axis];
            }
        }
        let inside = tree.clamp(self.center(), &extent);
        for (axis, position) in inside.into_iter().enumerate() {
            self.axes[axis].position = position;
            let away = (subject.position[axis] - position).abs();
            self.strayed[axis] = (away - extent.reach(axis)).max(0.0);
        }
    }

    /// Obeys the bounds and the margin at once, as it must when the screen changes shape.
    pub fn refit(&mut self, running: &mut [RunningTree], subject: &SubjectState, aspect: f64) {
        let extent = self.extent(aspect);
        running.iter_mut().for_each(|tree| tree.fit(&extent));
        let confined = blended(running, |tree| tree.clamp(self.center(), &extent));
        for (smoother, position) in self.axes.iter_mut().zip(confined) {
            smoother.position = position;
        }
        self.keep_in_view(running, subject, &extent, 0.0);
        self.peeked = self.allowed_peek(self.peeked, running, subject, &extent);
    }

    #[inline]
    pub fn advance(
        &mut self,
        running: &mut [RunningTree],
        subject: &SubjectState,
        aspect: f64,
        rates: &mut [Rates; 4],
        dt: f64,
    ) {
        match running {
            // With one tree and no bounds there is nothing to mix or to brake for.
            [RunningTree { state, .. }] if state.bounds.is_open() => {
                let goal = [state.goal[0], state.goal[1], state.output.zoom];
                for (axis, smoother) in self.axes.iter_mut().enumerate() {
                    smoother.advance(
                        goal[axis],
                        &state.output.smoothing[axis],
                        &mut rates[axis],
                        dt,
                    );
                }
                self.axes[2].position = self.axes[2].position.max(LEAST_ZOOM);
            }
            _ => self.advance_mixed(running, aspect, rates, dt),
        }
        let extent = self.extent(aspect);
        self.keep_in_view(running, subject, &extent, dt);
        if subject.peek != [0.0; 2] || self.peek != [Smoother::default(); 2] {
            self.advance_peek(running, subject, &extent, &mut rates[3], dt);
        }
    }

    #[inline(never)]
    fn advance_mixed(
        &mut self,
        running: &mut [RunningTree],
        aspect: f64,
        rates: &mut [Rates; 4],
        dt: f64,
    ) {
        let smoothing = |running: &[RunningTree], axis: usize| {
            let own = |tree: &RunningTree| tree.state.output.smoothing[axis];
            let mix =
                |below: Smoothing, tree: &RunningTree| below.mix(own(tree), tree.state.weight);
            running[1..].iter().fold(own(&running[0]), mix)
        };
        let before = self.extent(aspect);
        let [zoom] = blended(running, |tree| [tree.state.output.zoom]);
        self.axes[2].advance(zoom, &smoothing(running, 2), &mut rates[2], dt);
        self.axes[2].position = self.axes[2].position.max(LEAST_ZOOM);
        let extent = self.extent(aspect);
        running.iter_mut().for_each(|tree| tree.fit(&extent));

        // The goal is confined, and not only the camera, so that the camera does not stick to a bound.
        let goal = blended(running, |tree| {
            let free = tree.goal_seen_from(self.center(), &extent);
            let confined = tree.clamp(free, &extent);
            [0, 1].map(|i| confined[i] + (free[i] - confined[i]).clamp(-OVERREACH, OVERREACH))
        });
        let from = self.center();
        for axis in 0..2 {
            self.axes[axis].advance(goal[axis], &smoothing(running, axis), &mut rates[axis], dt);
        }
        let free = self.center();
        let braked = blended(running, |tree| tree.brake(from, free, &[before, extent], dt));
        for axis in (0..2).filter(|&axis| braked[axis] != free[axis]) {
            let velocity = (braked[axis] - from[axis]) / dt;
            // A growing view pushes the camera off a bound, but must not throw it.
            let is_pushed = (braked[axis] - goal[axis]) * velocity > 0.0
                && velocity.abs() <= extent.growth[axis] + 1e-6;
            let velocity = if is_pushed { 0.0 } else { velocity };
            self.axes[axis] = Smoother { position: braked[axis], velocity };
            if let [tree] = running {
                let held_by = braked[axis] - free[axis] + goal[axis] - tree.state.goal[axis];
                tree.hold_back(axis, held_by, velocity);
            }
        }
    }

    /// Keeps the subject a tile inside the view, as far as the map's edge allows.
    #[inline]
    fn keep_in_view(
        &mut self,
        running: &[RunningTree],
        subject: &SubjectState,
        extent: &ViewExtent,
        dt: f64,
    ) {
        let Some(newest) = running.last() else { return };
        for axis in 0..2 {
            let smoother = &mut self.axes[axis];
            let away = subject.position[axis] - smoother.position;
            let beyond = away.abs() - extent.reach(axis);
            let strayed = &mut self.strayed[axis];
            if beyond <= 0.0 || newest.state.output.leave[axis] {
                *strayed = beyond.max(0.0);
                continue;
            }
            *strayed = beyond.min((strayed.sqrt() - dt * (RECOVERY / 2.0).sqrt()).max(0.0).powi(2));
            let (now, steady) = (smoother.position, ViewExtent { growth: [0.0; 2], ..*extent });
            let inside =
                |place: f64, [low, high]: [f64; 2]| place.max(low.min(now)).min(high.max(now));
            let wanted = now + (beyond - *strayed).copysign(away);
            let mut allowed = inside(wanted, newest.bounds().map_only().centers(&steady, axis));
            if self.doorway[axis] {
                let room = newest.bounds().zone.map(|_| newest.bounds().centers(&steady, axis));
                let in_room = inside(allowed, room.unwrap_or([now; 2]));
                *strayed += (allowed - in_room).abs();
                allowed = in_room;
            }
            if allowed == wanted && (subject.velocity[axis] - smoother.velocity) * away > 0.0 {
                smoother.velocity = subject.velocity[axis];
            }
            smoother.position = allowed;
        }
    }

    #[inline(never)]
    fn advance_peek(
        &mut self,
        running: &[RunningTree],
        subject: &SubjectState,
        extent: &ViewExtent,
        rates: &mut Rates,
        dt: f64,
    ) {
        let [distance] = blended(running, |tree| [tree.state.output.peek]);
        let wanted =
            self.allowed_peek(subject.peek.map(|push| push * distance), running, subject, extent);
        for (peek, wanted) in self.peek.iter_mut().zip(wanted) {
            peek.advance(wanted, &Smoothing::spring(PEEK_HALF_LIFE), rates, dt);
            if wanted == 0.0 && peek.position.abs() < 1e-4 && peek.velocity.abs() < 1e-2 {
                *peek = Smoother::default();
            }
        }
        self.peeked =
            self.allowed_peek(self.peek.map(|peek| peek.position), running, subject, extent);
    }

    /// As much of `peek` as keeps the view in bounds and the subject in view.
    fn allowed_peek(
        &self,
        peek: [f64; 2],
        running: &[RunningTree],
        subject: &SubjectState,
        extent: &ViewExtent,
    ) -> [f64; 2] {
        let center = self.center();
        let seen = [0, 1].map(|axis| {
            let (place, reach) = (subject.position[axis], extent.reach(axis));
            (center[axis] + peek[axis]).clamp(place - reach, place + reach)
        });
        let confined = blended(running, |tree| tree.clamp(seen, extent));
        [0, 1].map(|axis| {
            (confined[axis] - center[axis]).clamp(peek[axis].min(0.0), peek[axis].max(0.0))
        })
    }
}
