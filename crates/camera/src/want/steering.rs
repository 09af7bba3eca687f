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
/// The least seconds in which the camera ever stops.
pub(super) const FIRM_STOP: f64 = 0.12;
/// The share of the view from its middle within which the camera tries to rest the subject.
pub(super) const REST: f64 = 0.22;
/// Seconds for which the subject must stand before the camera leaves its slack for its height.
const SETTLING_DELAY: f64 = 0.75;
/// Views/s from which the camera is under way. It then goes on there at once, rather than stop first.
const UNDER_WAY: f64 = 0.12;
/// Views/s² at which it brakes on the way there, and the views from which it goes more briskly.
const SETTLING: f64 = 0.5;
const FAR: f64 = 0.2;
/// Views from that height within which it rests, rather than come back.
const NEAR_ENOUGH: f64 = 0.03;
/// Seconds before a landing by which it is shown, so that the player can react.
const NOTICE: f64 = 0.32;
/// The camera's greatest speed in a run, as a multiple of the subject's.
const TOP_SPEED: f64 = 2.5;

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
    /// Views/s².
    friction: f64,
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
            friction: [ctx.tuning.friction, ctx.tuning.floor_friction][axis],
            dt: ctx.dt,
            tuning: ctx.tuning,
        }
    }

    /// Where it would stop if it braked evenly for this many seconds, or sooner by its friction.
    #[inline]
    fn stop_after(&self, seconds: f64) -> f64 {
        let seconds = seconds.min(self.speed.abs() / (self.friction * self.view));
        self.position + self.speed * seconds / 2.0
    }

    /// Of two places, the one that lies further the way that the camera is going; `a` if it stands.
    #[inline]
    fn further(&self, a: f64, b: f64) -> f64 {
        if (b - a) * self.speed > 0.0 { b } else { a }
    }

    #[inline]
    fn nearer(&self, a: f64, b: f64) -> f64 {
        if (b - a) * self.speed < 0.0 { b } else { a }
    }

    /// Where it would roll to. It stops sooner so as not to pass `limit`, unless that is too sudden.
    #[inline]
    fn stop_before(&self, limit: f64) -> f64 {
        let limit = self.further(limit, self.stop_after(FIRM_STOP));
        self.nearer(limit, self.stop_after(self.tuning.stop_time / self.haste))
    }

    fn is_heading_for(&self, place: f64) -> bool {
        (place - self.position) * self.speed > 0.0
    }

    /// `anchor`, or the nearest place where the camera can stop if it is heading there too fast.
    #[inline]
    fn unless_overshot(&self, anchor: f64) -> f64 {
        let stop = self.stop_after(FIRM_STOP / 4.0);
        let is_fast = self.speed.abs() > UNDER_WAY * self.view;
        if is_fast && self.is_heading_for(anchor) { self.further(anchor, stop) } else { anchor }
    }

    /// The acceleration that stops the camera at `place`. If it is too slow to get there by braking
    /// at `braking` views/s², it speeds up first.
    #[inline]
    fn arrive(&self, place: f64, braking: f64) -> f64 {
        let (gap, braking) = (place - self.position, braking * self.view);
        let (way, distance) = (gap.signum(), gap.abs());
        if distance < braking * self.dt * self.dt && self.speed.abs() < 4.0 * braking * self.dt {
            return -self.speed / self.dt;
        }
        // The share of the speed from which that braking would just stop it there.
        let share = way * self.speed / (2.0 * braking * distance).sqrt().max(1e-12);
        let wanted = braking * if share >= 1.0 { -share * share } else { 3.0 - 4.0 * share };
        let most = (self.speed.abs() / FIRM_STOP * if share >= 1.0 { 4.0 } else { 1.0 })
            .max(3.0 * braking);
        way * wanted.clamp(-most, most)
    }
}

/// Gets `ahead` of a run that has covered `window`, and rolls to a stop between runs.
pub(super) fn lead_run(ctx: &mut LeafContext, axis: usize, [ahead, window, laziness]: [f64; 3]) {
    let (camera, tuning, trend) =
        (Course::of(ctx, axis, laziness), ctx.tuning, &ctx.foresight.trend);
    let (place, run) = (ctx.subject.position[axis], trend.runs[axis]);
    // A stop counts at once, and not from the next tick.
    let pace = if ctx.subject.velocity[axis] == 0.0 { 0.0 } else { trend.pace[axis].abs() };
    let speed = camera.speed * run.way;

    let is_aloft = axis == 0 && trend.airborne_for >= run.seconds;
    let window = window * if is_aloft { tuning.air_window } else { 1.0 };
    // The window shrinks for a run the usual way, and for one that the camera already follows.
    let [usual, followed] =
        [trend.heading[axis] * run.way, speed / pace.max(1e-9)].map(|share| share.clamp(0.0, 1.0));
    let is_run = pace > 0.0 && run.tiles >= window * (1.0 - usual) * (1.0 - followed);

    let anchor = ctx.memory.anchor[axis] + ctx.memory.lead[axis];
    let anchor = if pace > 0.0 {
        let stop = camera.stop_after(tuning.stop_time / camera.haste);
        if is_run { stop } else { camera.further(anchor, stop) }
    } else if camera.is_heading_for(anchor) {
        let limit = place + (REST * camera.size).copysign(camera.speed);
        camera.unless_overshot(
            camera.nearer(anchor, camera.further(limit, camera.stop_after(FIRM_STOP))),
        )
    } else {
        anchor
    };
    ctx.memory.anchor[axis] = anchor - ctx.memory.lead[axis];
    // Once the roll is over, only a new offset or the margin moves it.
    let has_stopped = trend.still_for > tuning.stop_time / camera.haste;
    let rolling = camera.arrive(anchor, if has_stopped { SETTLING } else { camera.friction });
    if !is_run {
        return ctx.steer(axis, rolling);
    }
    let keenness = ramp(run.seconds, 0.0, tuning.keen_time).powi(2);
    let missing = (ahead - (camera.position - place) * run.way).max(0.0);
    let foreseen = ctx.foresight.path.as_ref().map_or(pace, |path| path.mean_speed(axis) * run.way);
    let wanted = foreseen + tuning.lead_gain * keenness * camera.haste * missing;
    let chasing = (wanted.clamp(0.0, TOP_SPEED * pace) - speed)
        * (tuning.response * camera.haste).min(1.0 / ctx.dt);
    ctx.steer(axis, run.way * if speed < 0.0 { chasing.max(rolling * run.way) } else { chasing });
}

/// Keeps within `slack` of the foreseen floor while the subject moves, and goes to it once they stand.
pub(super) fn rest_on_floor(ctx: &mut LeafContext, slack: f64, laziness: f64) {
    let (camera, tuning, trend) = (Course::of(ctx, 1, laziness), ctx.tuning, &ctx.foresight.trend);
    let anchor = ctx.memory.anchor[1] + ctx.memory.lead[1];
    let place = ctx.subject.position[1];
    let is_on_its_way =
        camera.is_heading_for(place) && camera.speed.abs() > UNDER_WAY * camera.view;
    let is_due = trend.still_for > SETTLING_DELAY
        || is_on_its_way
        || (anchor == place && trend.still_for > 0.0);
    let (anchor, acceleration) = if trend.still_for > 0.0 && trend.is_supported() && is_due {
        let is_off = (anchor - place).abs() > NEAR_ENOUGH * camera.view;
        let anchor = camera.unless_overshot(if is_off { place } else { anchor });
        // From far off it moves more briskly, so as to be there as soon.
        let briskness = ((anchor - camera.position).abs() / (FAR * camera.view)).clamp(1.0, 4.0);
        (anchor, camera.arrive(anchor, briskness * SETTLING))
    } else {
        let floor = ctx.foresight.path.as_ref().map_or(trend.base, |path| path.floor);
        // A climb by jumps goes on between them, but one by a lift or a slope may end at once.
        let climb = if trend.is_supported() { 0.0 } else { trend.floor_pace.min(0.0) };
        let floor = floor + tuning.climb_lead * climb;
        let (highest, lowest) = (floor - slack * tuning.high_slack, floor + slack);
        let stop = camera.stop_before(floor);
        let anchor =
            if (highest..=lowest).contains(&anchor) { camera.further(anchor, stop) } else { stop };
        let pull =
            (anchor.clamp(highest, lowest) - anchor) * tuning.floor_pull * camera.haste.powi(2);
        let spared = tuning.climb_roll
            * (climb / camera.speed.min(-1e-9)).min(1.0)
            * f64::from(camera.speed < 0.0);
        (
            anchor,
            (camera.arrive(anchor, camera.friction) * (1.0 - spared) + pull)
                .max(to_show_landing(ctx)),
        )
    };
    ctx.memory.anchor[1] = anchor - ctx.memory.lead[1];
    ctx.steer(1, acceleration);
}

/// The constant acceleration that shows the end of a drop in time, if it would be hidden otherwise.
fn to_show_landing(ctx: &LeafContext) -> f64 {
    let Some([seconds, floor]) = ctx.foresight.path.as_ref().and_then(|path| path.landing) else {
        return f64::MIN;
    };
    let left = (seconds - (ctx.time - ctx.foresight.foreseen_at) - NOTICE).max(FIRM_STOP);
    let hidden = floor - ctx.pose[1].position - 0.49 * ctx.view[1] - ctx.pose[1].velocity * left;
    let needed = 2.0 * hidden / (left * left);
    if needed > 0.0 {
        needed.min(ctx.tuning.landing_effort * ctx.view[1])
    } else {
        needed * ctx.tuning.floor_freedom
    }
}
