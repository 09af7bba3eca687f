//! The laws by which the steering leaves choose an acceleration.
//!
//! A steering leaf keeps the tree's anchor where the camera would come to rest if the subject stopped
//! now, and heads there. So shifts, offsets and modifiers move a steered camera as they do any other.

use super::blackboard::{LeafContext, TreeOutput};
use crate::choose::Pull;
use crate::motion::Smoothing;
use crate::sense::foresight::{Tuning, ramp};

/// The half-life of the spring by which a steered camera nears a bound, or a goal that has taken the
/// place of the steering.
const HALF_LIFE: f64 = 0.35;

/// Gives each steered axis the smoothing through which its acceleration acts.
pub(super) fn finish(output: &mut TreeOutput, pull: Pull) {
    let spring = Smoothing::spring(HALF_LIFE);
    for axis in (0..2).filter(|&axis| output.steered[axis]) {
        // The tree's own smoothing softens the acceleration, and its caps still hold.
        let own = output.smoothing[axis];
        let softened = spring.lag / (spring.lag + own.lag);
        output.acceleration[axis] = output.acceleration[axis].map(|wanted| wanted * softened);
        output.smoothing[axis] =
            Smoothing { lag: spring.lag, inertia: spring.inertia, rest: 1e-9, ..own };
    }
    output.pulled = pull.share;
}

/// The camera along one axis, as a steering leaf sees it: without shifts and offsets.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    pub position: f64,
    pub speed: f64,
    /// The view's size along the axis, and its height.
    pub size: f64,
    view: f64,
    /// Divides every time of response.
    haste: f64,
    dt: f64,
    tuning: &'a Tuning,
}

impl<'a> Course<'a> {
    #[inline]
    pub fn of(ctx: &LeafContext<'a>, axis: usize, laziness: f64) -> Self {
        Self {
            position: ctx.pose[axis].position - ctx.bias[axis],
            speed: ctx.pose[axis].velocity,
            size: ctx.view[axis],
            view: ctx.view[1] / ctx.zoom_scale,
            haste: 1.0 / laziness.max(0.1),
            dt: ctx.dt,
            tuning: ctx.tuning,
        }
    }

    /// `anchor`, or the place where the camera will stop if that is beyond it. It rolls for `seconds`,
    /// and stops sooner so as not to pass `limit`.
    #[inline]
    pub fn stopping_place(&self, anchor: f64, seconds: f64, limit: f64) -> f64 {
        let (way, speed) = (self.speed.signum(), self.speed.abs());
        let seconds = (seconds / self.haste).min(speed / (self.tuning.friction * self.view));
        let longest = speed * seconds / 2.0;
        let shortest = speed * self.tuning.brake_time / 2.0;
        let stop = self.position + way * (way * (limit - self.position)).max(shortest).min(longest);
        if (stop - anchor) * self.speed > 0.0 { stop } else { anchor }
    }

    /// The acceleration that stops the camera at `place`. If it is too slow to get there by braking
    /// at `braking` views/s², it speeds up first.
    #[inline]
    pub fn arrive(&self, place: f64, braking: f64) -> f64 {
        let (gap, braking) = (place - self.position, braking * self.view);
        let (way, distance) = (gap.signum(), gap.abs());
        if distance < braking * self.dt * self.dt && self.speed.abs() < 4.0 * braking * self.dt {
            return -self.speed / self.dt;
        }
        let share = way * self.speed / (2.0 * braking * distance).sqrt().max(1e-12);
        let wanted = braking * if share >= 1.0 { -share * share } else { 3.0 - 4.0 * share };
        let most = (self.speed.abs() / self.tuning.brake_time * 2.0).max(3.0 * braking);
        way * wanted.clamp(-most, most)
    }
}

/// Getting ahead of a run.
pub(super) fn lead_run(ctx: &mut LeafContext, axis: usize, [ahead, window, laziness]: [f64; 3]) {
    let (camera, tuning, trend) =
        (Course::of(ctx, axis, laziness), ctx.tuning, &ctx.foresight.trend);
    let (place, run) = (ctx.subject.position[axis], trend.runs[axis]);
    let (pace, speed) = (trend.pace[axis].abs(), camera.speed * run.way);

    let heading = (trend.heading[axis] * run.way).max(0.0);
    let is_aloft = axis == 0 && trend.airborne_for >= run.seconds;
    let window = window * if is_aloft { tuning.air_window } else { 1.0 };
    // The window shrinks for a run the usual way, and for one that the camera already follows.
    let window = window * (1.0 - heading) * (1.0 - (speed / pace.max(1e-9)).clamp(0.0, 1.0));
    let is_run = pace > 0.0 && run.tiles >= window;

    let mut anchor = ctx.memory.anchor[axis] + ctx.memory.lead[axis];
    if pace > 0.0 {
        let limit = place + (tuning.rest * camera.size).copysign(camera.speed);
        let from = if is_run { camera.position } else { anchor };
        anchor = camera.stopping_place(from, tuning.stop_time, limit);
    }
    ctx.memory.anchor[axis] = anchor - ctx.memory.lead[axis];
    let acceleration = if is_run {
        let keen = ramp(run.seconds, 0.0, tuning.keen_time).powi(2);
        let response =
            tuning.first_response + (tuning.keen_response - tuning.first_response) * keen;
        let ahead = ahead + tuning.heading_lead * camera.size * heading;
        let missing = (ahead - (camera.position - place) * run.way).max(0.0);
        let foreseen =
            ctx.foresight.path.as_ref().map_or(pace, |path| path.mean_speed(axis) * run.way);
        let wanted =
            (foreseen + tuning.lead_gain * keen * camera.haste * missing).clamp(0.0, 2.5 * pace);
        let chasing = (wanted - speed) * (response * camera.haste).min(1.0 / ctx.dt);
        let braking =
            if speed < 0.0 { camera.arrive(anchor, tuning.friction) * run.way } else { f64::MIN };
        chasing.max(braking) * run.way
    } else {
        camera.arrive(anchor, tuning.friction)
    };
    ctx.steer(axis, acceleration);
}

/// Resting at a height above the floor.
pub(super) fn rest_on_floor(ctx: &mut LeafContext, [height, slack, laziness]: [f64; 3]) {
    let (camera, tuning, trend) = (Course::of(ctx, 1, laziness), ctx.tuning, &ctx.foresight.trend);
    let path = ctx.foresight.path.as_ref();
    let floor = path.map_or(trend.base, |path| path.floor);
    let mut anchor = ctx.memory.anchor[1] + ctx.memory.lead[1];
    let acceleration = if trend.still_for > 0.0 && trend.is_supported() {
        let place = ctx.subject.position[1];
        let away = (place - camera.position).abs() / slack.max(1e-9);
        let is_on_the_way = (place - camera.position) * camera.speed > 0.0;
        if trend.still_for > tuning.settle_delay || is_on_the_way || away > 1.0 {
            anchor = place;
        }
        camera.arrive(anchor, tuning.settling * away.clamp(1.0, 4.0))
    } else {
        let floor = floor + tuning.climb_lead * trend.floor_pace.min(0.0);
        let hidden = path.map_or(0.0, |path| path.ledge) + camera.view / 9.0 - (camera.size / 2.0 + height);
        let highest = if hidden > 0.0 && hidden <= slack { hidden * tuning.ledge_look } else { -slack * tuning.high_slack };
        let stop = camera.stopping_place(camera.position, tuning.floor_stop_time, floor);
        let is_inside = (floor + highest..=floor + slack).contains(&anchor);
        anchor = if is_inside { camera.stopping_place(anchor, tuning.floor_stop_time, floor) } else { stop };
        let outside = anchor.clamp(floor + highest, floor + slack) - anchor;
        camera.arrive(anchor, tuning.friction) + outside * tuning.floor_pull * camera.haste * camera.haste
    };
    ctx.memory.anchor[1] = anchor - ctx.memory.lead[1];
    ctx.steer(1, acceleration);
}
