//! A change that takes exactly its time, such as from one room to the next.
//!
//! A blend of trees only moves the goal, and the camera arrives when its smoothing lets it. In a
//! slide the camera goes to its new place at once, and the view that is shown catches up with it.

use super::foreseeing::LentTerrain;
use super::stepping::StepKind;
use super::{Camera, Event, Shown};
use crate::STEP;
use crate::choose::bound_tree::{Blend, OPEN_SIDE};
use crate::motion::{Fade, ViewExtent};
use crate::want::running_tree::{RunningTree, blended};

/// The centre on x and y, the zoom, and the sway on x, y and roll.
pub(super) type Channels = [f64; 6];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slide {
    /// What is added to the camera's pose.
    pub fade: Fade<6>,
    /// It ends inside a zone's bounds, which the on-screen limit must not spoil.
    pub into_room: bool,
    /// The axes on which the on-screen limit holds for the view that is shown.
    pub keeps_subject: [bool; 2],
}

/// The view that a slide starts from.
pub(super) struct Departure {
    pub place: Channels,
    pub speed: Channels,
    /// Where the camera was heading.
    pub goal: [f64; 2],
    pub blend: Blend,
    pub into_room: bool,
    pub keeps_subject: [bool; 2],
}

impl Departure {
    /// Puts it into other axes, in which the zoom is `zoom_factor` times larger.
    pub fn turn(&mut self, turn: impl Fn([f64; 2]) -> [f64; 2], zoom_factor: f64) {
        for channels in [&mut self.place, &mut self.speed] {
            let [x, y, zoom, sway_x, sway_y, roll] = *channels;
            let ([x, y], [sway_x, sway_y]) = (turn([x, y]), turn([sway_x, sway_y]));
            *channels = [x, y, zoom * zoom_factor, sway_x, sway_y, roll];
        }
        self.goal = turn(self.goal);
        self.keeps_subject = turn(self.keeps_subject.map(f64::from)).map(|kept| kept != 0.0);
    }
}

impl Camera {
    /// The start of a slide, if the change to the zone of `next` needs one. From open ground a zone
    /// that has no `Blend` of its own is eased into by the tree's smoothing, which is gentler.
    pub(super) fn departure_for(
        &self,
        next: &mut RunningTree,
        is_timed: bool,
    ) -> Option<Departure> {
        let old_room = self.newest().state.bounds.zone;
        let is_from_room = old_room.is_some();
        if next.state.bounds.zone.is_none() || !(is_from_room || is_timed || next.bound.is_linked())
        {
            return None;
        }
        let pose = &self.motion.pose;
        let fits = [pose.axes[2].position, next.bound.start.zoom * self.zoom_scale()]
            .into_iter()
            .all(|zoom| {
                let extent = ViewExtent::steady(zoom, self.aspect);
                next.fit(&extent);
                let inside = next.clamp(pose.center(), &extent);
                (0..2).all(|axis| (inside[axis] - pose.center()[axis]).abs() <= 1e-6)
            });
        (!fits || self.motion.slide.is_some()).then(|| {
            let departure = self.departure(next.state.blend);
            let was_open = |axis: usize| {
                old_room
                    .is_none_or(|room| room.min[axis].abs().min(room.max[axis].abs()) >= OPEN_SIDE)
            };
            let keeps_subject = [0, 1].map(|axis| departure.keeps_subject[axis] && was_open(axis));
            Departure { into_room: true, keeps_subject, ..departure }
        })
    }

    /// The view as of the last whole step.
    pub(super) fn departure(&self, blend: Blend) -> Departure {
        let (pose, slide) = (&self.motion.pose, self.motion.slide);
        let rate = slide.map_or([0.0; 6], |slide| slide.fade.rate());
        let (speed, extent) = (self.pose_speed(), pose.extent(self.aspect));
        Departure {
            place: self.slid(self.posed()).channels(),
            speed: std::array::from_fn(|i| speed[i] + rate[i]),
            goal: blended(&self.running, |tree| tree.clamp(tree.state.goal, &extent)),
            blend,
            into_room: false,
            keeps_subject: [0, 1].map(|axis| {
                pose.strayed[axis] == 0.0 && slide.is_none_or(|slide| slide.keeps_subject[axis])
            }),
        }
    }

    /// The first step of a slide, with the new tree running alone.
    #[inline(never)]
    pub(super) fn step_into_slide(&mut self, departure: &Departure, lent: LentTerrain) {
        self.advance_time(STEP);
        self.think(StepKind::Whole, STEP, lent);
        let (pose, subject) = (&mut self.motion.pose, &self.motion.subject);
        pose.enter(&mut self.running[0], departure.goal, subject, self.aspect, STEP);
        pose.doorway = [true; 2];
        pose.advance(&mut self.running, subject, self.aspect, &mut self.rates, STEP);
        self.begin_slide(departure, STEP);
    }

    /// Hides the jump from `departure` to the camera's pose, which is `elapsed` seconds later.
    pub(super) fn begin_slide(&mut self, departure: &Departure, elapsed: f64) {
        let (place, speed) = (self.posed().channels(), self.pose_speed());
        let fade = Fade::new(
            std::array::from_fn(|i| departure.place[i] - (place[i] - speed[i] * elapsed)),
            std::array::from_fn(|i| departure.speed[i] - speed[i]),
            departure.blend,
            self.motion.slide.as_ref().map(|slide| &slide.fade),
        );
        let Departure { into_room, keeps_subject, .. } = *departure;
        self.motion.slide =
            Some(Slide { fade: Fade { age: elapsed, ..fade }, into_room, keeps_subject });
    }

    #[inline]
    pub(super) fn end_finished_slide(&mut self) {
        if self.motion.slide.is_some_and(|slide| slide.fade.is_over()) {
            // The on-screen limit may be holding the shown view short of the camera.
            let (posed, shown) = (self.posed(), self.slid(self.posed()));
            let pose = &mut self.motion.pose;
            for axis in
                (0..2).filter(|&axis| (shown.center[axis] - posed.center[axis]).abs() > 1e-9)
            {
                pose.axes[axis].position += shown.center[axis] - posed.center[axis];
                pose.strayed[axis] = 0.0;
            }
            self.motion.slide = None;
            self.events.push(Event::BlendFinished);
        }
    }

    fn pose_speed(&self) -> Channels {
        let ([x, y, zoom], peek) = (self.motion.pose.axes, self.motion.pose.peek);
        [x.velocity + peek[0].velocity, y.velocity + peek[1].velocity, zoom.velocity, 0.0, 0.0, 0.0]
    }

    /// The view that is shown when the camera's own is `posed`.
    #[inline]
    pub(super) fn slid(&self, posed: Shown) -> Shown {
        match &self.motion.slide {
            Some(slide) => self.slid_by(slide, posed),
            None => posed,
        }
    }

    #[inline(never)]
    fn slid_by(&self, slide: &Slide, posed: Shown) -> Shown {
        let (own, left) = (posed.channels(), slide.fade.left(0.0));
        let [x, y, zoom, sway @ ..]: Channels = std::array::from_fn(|i| own[i] + left[i]);
        let zoom = zoom.max(crate::values::kind::ZOOMS[0]);
        let (newest, extent) = (self.newest(), ViewExtent::steady(zoom, self.aspect));
        let center = [0, 1].map(|axis| {
            let is_kept = slide.keeps_subject[axis] && !newest.state.output.leave[axis];
            let reach = if is_kept { extent.reach(axis) } else { f64::INFINITY };
            let subject = self.motion.subject.position[axis];
            let seen = [x, y][axis].clamp(subject - reach, subject + reach);
            // While the map's bounds ease in, the older ones count for as much as they still do.
            blended(&self.running, |tree| [tree.bounds().map_only().clamp(seen, &extent, axis)])[0]
        });
        Shown { center, zoom, sway }
    }
}
