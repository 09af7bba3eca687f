//! The on-screen limit: the one rule that keeps the subject in view.

use super::{Pose, Smoother, ViewExtent, extent};
use crate::sense::subject_state::SubjectState;
use crate::want::Wishes;

/// Tiles by which the subject is kept inside the view, and a hair so that rounding does no harm.
pub(crate) const MARGIN: f64 = 1.001;
/// Tiles/s² at which the camera stops moving away from a subject who is nearing the margin, and the
/// tiles/s of that speed which it may lose at once.
const BRAKING: (f64, f64) = (240.0, 4.0);
/// Seconds of an oncoming subject's travel that count toward whether the camera must brake for them.
const COMING: f64 = 0.25;
/// Tiles/s² at which the camera takes up the speed of a subject who is passing through a room.
const TAKING_UP: f64 = 90.0;
/// Tiles/s² at which it stops gaining on them, once it shows enough of their way.
const GAINING: f64 = 6.0;
/// Tiles/s² at which it starts and stops bringing back a subject who is past the margin.
const RECOVERY: f64 = 40.0;
/// Views/s. A faster subject drags the camera along, but gives it no momentum.
const BLINK: f64 = 3.5;

/// What lies beyond a side of the room that the subject is near.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Exit {
    #[default]
    None,
    /// Another room. The view stays in this one until the subject reaches its very edge.
    Doorway,
    /// The subject is sure to go through, so the view starts to move before they do. It tries to
    /// show this many tiles beyond the margin.
    Passing(f64),
}

pub(crate) struct SubjectLimit<'a> {
    pub subject: &'a SubjectState,
    /// On x and y, at the lesser and the greater side.
    pub exits: [[Exit; 2]; 2],
    /// Tiles. It is [`MARGIN`], or less.
    pub margin: f64,
}

impl SubjectLimit<'_> {
    /// The centre nearest to `center` from which the subject is seen.
    pub fn clamp(&self, center: f64, extent: &ViewExtent, axis: usize) -> f64 {
        let [before, after] =
            [0, 1].map(|side| extent.half[axis] - self.margin(axis, side, extent));
        let place = self.subject.position[axis];
        center.clamp(place - after, place + before)
    }

    fn margin(&self, axis: usize, side: usize, extent: &ViewExtent) -> f64 {
        let is_doorway = self.exits[axis][side] == Exit::Doorway;
        if is_doorway { 0.0 } else { self.margin.min(extent.half[axis]) }
    }

    /// Corrects a step from `before` to `pose`, on the way to `goal`, as far as the map's edge allows.
    #[inline(always)]
    pub fn apply(&self, pose: &mut Pose, before: &Pose, goal: [f64; 3], wishes: &Wishes, dt: f64) {
        for axis in 0..2 {
            let shape = [wishes.aspect, 1.0][axis] / 2.0;
            let away = (self.subject.position[axis] - pose[axis].position).abs();
            let room = pose[2].position * shape - MARGIN - away;
            let speed = pose[axis].velocity.abs() + pose[2].velocity.abs() * shape;
            let is_far = room * BRAKING.0 > speed * speed && room > 1.0;
            if !(is_far && matches!(self.exits[axis], [Exit::None, Exit::None])) {
                self.correct(axis, pose, before, goal, wishes, dt);
            }
        }
    }

    #[inline(never)]
    fn correct(
        &self,
        axis: usize,
        pose: &mut Pose,
        before: &Pose,
        goal: [f64; 3],
        wishes: &Wishes,
        dt: f64,
    ) {
        if wishes.newest().state.output.leave[axis] {
            return;
        }
        let extents = [before, &*pose].map(|pose| extent(pose, wishes.aspect));
        let [half_before, half] = extents.map(|extent| extent.half[axis]);
        let (subject, from) = (self.subject, before[axis]);
        // A lerp turns at once, so it needs no notice.
        let notice = if wishes.has_inertia(axis) { COMING } else { 0.0 };
        for (side, way) in [-1.0, 1.0].into_iter().enumerate() {
            // From here on, every speed and distance is toward this side of the view.
            let margin = self.margin(axis, side, &extents[1]);
            let coming = notice * (way * subject.velocity[axis]).max(0.0);
            let edge = Edge {
                gap: half_before - margin - way * (subject.previous[axis] - from.position),
                margin,
                is_on_the_way: way * (subject.position[axis] - goal[axis]) + coming + margin
                    > half * goal[2] / pose[2].position,
                growth: (half - half_before) / dt,
                camera_speed: way * from.velocity,
                subject_speed: way * subject.velocity[axis],
                subject_stride: way * (subject.position[axis] - subject.previous[axis]),
            };
            let least = edge.least_step(self.exits[axis][side], dt);
            let now = pose[axis];
            if way * (now.position - from.position) >= least.position {
                continue;
            }
            let wanted = from.position + way * least.position;
            let steady = ViewExtent { growth: [0.0; 2], ..extents[1] };
            pose[axis].position = wishes.on_map(wanted, now.position, &steady, axis);
            let is_blink = least.velocity > BLINK * pose[2].position;
            if pose[axis].position == wanted && !is_blink && least.velocity > way * now.velocity {
                pose[axis].velocity = way * least.velocity;
            }
        }
    }
}

/// One side of the view at the start of a step. Speeds are positive toward that side.
struct Edge {
    /// Tiles from the subject to the margin. It is negative if they are past it.
    gap: f64,
    margin: f64,
    /// Whether the subject would soon be past the margin if the camera reached its goal.
    is_on_the_way: bool,
    /// How fast the side moves away from the view's centre.
    growth: f64,
    camera_speed: f64,
    subject_speed: f64,
    /// How far the subject goes in this step.
    subject_stride: f64,
}

impl Edge {
    /// The least that the camera must move toward this side in `dt`, and its speed after that.
    fn least_step(&self, exit: Exit, dt: f64) -> Smoother {
        // The speed at which the subject must get back inside, or may come nearer if it is negative.
        let opening = if self.gap >= -1e-9 {
            -self.gap / dt
        } else {
            // The camera takes up the subject's speed at once, but only brakes its own.
            let now = (self.camera_speed + self.growth - self.subject_speed)
                .max(self.camera_speed.min(0.0));
            let changed =
                if now < 0.0 { (now + BRAKING.0 * dt).min(0.0) } else { now + RECOVERY * dt };
            let opening = changed.min((-2.0 * RECOVERY * self.gap).sqrt()).min(-self.gap / dt);
            let to_edge = self.gap + self.margin;
            if to_edge >= -1e-9 { opening.max(-to_edge / dt) } else { opening }
        };
        let held = Smoother {
            position: self.subject_stride + (opening - self.growth) * dt,
            velocity: self.subject_speed + if self.gap < 0.0 { opening } else { 0.0 },
        };

        let (braking, sudden) = BRAKING;
        let oncoming = self.subject_speed.max(0.0);
        let closing =
            (sudden.powi(2) + oncoming.powi(2) + 2.0 * braking * self.gap.max(0.0)).sqrt();
        let braked =
            if self.gap >= -1e-9 { self.subject_speed - self.growth - closing } else { f64::MIN };
        // Held by a subject who turns round, it stops at once but starts back at a finite rate.
        let starting =
            if self.gap < MARGIN { self.camera_speed.min(0.0) - braking * dt } else { f64::MIN };
        let mut speed = if self.is_on_the_way { braked.max(starting) } else { f64::MIN };
        if let Exit::Passing(ahead) = exit {
            let gaining = (2.0 * GAINING * (ahead - self.gap).max(0.0)).sqrt().min(ahead * GAINING);
            let closing = (2.0 * TAKING_UP * (self.gap - ahead).max(0.0)).sqrt();
            let needed = self.subject_speed - self.growth + gaining - closing;
            // A falling subject speeds up meanwhile.
            speed = speed.max(needed.min(self.camera_speed + 2.0 * TAKING_UP * dt));
        }
        if speed * dt > held.position {
            Smoother { position: speed * dt, velocity: speed }
        } else {
            held
        }
    }
}
