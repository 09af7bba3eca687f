//! Leaves that steer by the subject's trend and its foreseen path. They work on the goal's
//! acceleration, so the camera needs next to no smoothing after them.

use crate::motion::MARGIN;
use crate::motion::centers;
use crate::sense::foresight::framing::{FloorFraming, RunFraming};
use crate::sense::foresight::steering::{AxisMotion, Coverage};
use crate::want::blackboard::LeafContext;

/// Tiles/s² at which the goal brakes for a bound.
const BOUND_BRAKING: f64 = 20.0;
/// Tiles/s from which the camera counts as travelling.
const TRAVELLING: f64 = 0.1;

/// The view's centre as the last step left it, if the camera is on its goal.
#[inline]
fn motion(ctx: &LeafContext, axis: usize) -> AxisMotion {
    AxisMotion {
        position: ctx.start[axis] + ctx.offset[axis],
        speed: ctx.start_speed[axis],
        half_view: ctx.view[axis] / 2.0 * ctx.output.zoom / ctx.view[1],
        dt: ctx.dt,
    }
}

/// The same without the tree's offset, which shifts the framing but not what must be seen.
#[inline]
fn motion_less_offset(ctx: &LeafContext, axis: usize) -> AxisMotion {
    AxisMotion { position: ctx.start[axis], ..motion(ctx, axis) }
}

/// Moves the goal on from where the last step left it. It goes nowhere that the camera cannot
/// follow, or it would have to come all the way back before the camera moved again.
#[inline]
fn accelerate(ctx: &mut LeafContext, axis: usize, acceleration: f64) {
    let AxisMotion { position, speed, half_view, dt } = motion(ctx, axis);
    let mut speed = speed + acceleration * dt;
    let (player, reach) = (ctx.subject.position[axis], (half_view - MARGIN).max(0.0));
    let mut center = position + speed * dt;
    if (player - center).abs() > reach && !ctx.output.leave[axis] {
        let away = player - center;
        center = player - reach.copysign(away);
        if (ctx.subject.velocity[axis] - speed) * away > 0.0 {
            speed = ctx.subject.velocity[axis];
        }
    }
    if ctx.bounds.is_some() {
        let [low, high] = centers(ctx.bounds, [2.0 * half_view; 2], axis);
        let fastest = |room: f64| (2.0 * BOUND_BRAKING * room.max(0.0)).sqrt();
        speed = speed.clamp(-fastest(center - low), fastest(high - center));
        center = center.clamp(low, high);
    }
    ctx.memory.speed[axis] = if speed.abs() < 1e-9 { 0.0 } else { speed };
    ctx.memory.anchor[axis] = center - ctx.offset[axis] - ctx.memory.lead[axis];
}

/// Puts the goal at rest at `place`, or as near as the bounds allow.
fn settle_at(ctx: &mut LeafContext, axis: usize, place: f64) {
    let [low, high] = centers(ctx.bounds, ctx.view, axis).map(|end| end - ctx.offset[axis]);
    ctx.aim_at(axis, place.clamp(low, high));
}

leaves! {
    /// Brings the goal up to the speed of a run and ahead of it: softly at first, in case it is only
    /// a dash. Between runs the goal rolls to a stop, and it never backs up.
    Action + Path + Steering lead_run(ctx,
        axis: Axes = "x",
        /// The lead to settle at. It grows with speed, and toward the way mostly gone.
        ahead: Length = "8%",
        /// How far the player must go one way for it to be a run.
        window: Length = "2.7",
        /// Multiplies every time of response.
        laziness: Factor = "1",
    ) {
        if ctx.settling {
            settle_at(ctx, axis, ctx.subject.position[axis]);
        } else {
            let (lead, window) = (ctx.tiles(ahead, axis), ctx.tiles(window, axis));
            let (trend, camera) = (&ctx.foresight.trend, motion_less_offset(ctx, axis));
            let framing = RunFraming { lead, window, laziness };
            accelerate(ctx, axis, framing.acceleration(axis, ctx.subject, trend, ctx.foresight.path.as_ref(), camera));
        }
    }

    /// Draws the goal toward a height above the floor that the player is foreseen to be on in a
    /// second, but only from outside some slack. Jumps do not move it, however high the player's is.
    Action + Height + Slot + Path + Steering rest_on_floor(ctx,
        /// Where the view's middle is, from the player on that floor.
        height: Offset = "-10%",
        /// How far from there it may rest.
        slack: Length = "17%",
        /// Multiplies every time of response.
        laziness: Factor = "1",
    ) {
        let (height, slack) = (ctx.tiles(height, 1), ctx.tiles(slack, 1));
        if ctx.settling {
            settle_at(ctx, 1, ctx.subject.position[1] + height);
        } else {
            let (foresight, camera) = (ctx.foresight, motion_less_offset(ctx, 1));
            let [last_way, _] = ctx.own_memory().get_or_insert_default();
            if camera.speed.abs() > TRAVELLING {
                *last_way = camera.speed.signum();
            }
            let floor = foresight.path.as_ref().map_or(foresight.trend.base, |path| path.floor);
            let (trend, abilities) = (&foresight.trend, foresight.abilities());
            let framing = FloorFraming { height, slack, laziness };
            let acceleration = framing.acceleration(floor, trend, &abilities, camera, *last_way);
            accelerate(ctx, 1, acceleration);
        }
    }

    /// Changes the goal's acceleration, as `lead_run`, `rest_on_floor`, `chase` or `coast` has left
    /// it, by no more than it must to keep the foreseen path in view.
    Action + Path keep_path_in_view(ctx,
        axis: Axes,
        /// How long before the player gets to a place it must be in view.
        ahead: Seconds = "0",
        /// How far inside the view the path is kept.
        margin: Length = "15%",
        /// How far the view's middle may get ahead of the player to show it.
        lead: Length = "25%",
        /// Added to every deadline. More is softer, and lets the path further into the margin.
        softening: Seconds = "0.2",
        /// 1 is the constant acceleration that is just in time. More does it sooner.
        firmness: Factor = "1",
        /// The most that it asks for. 0 is no limit.
        limit: Acceleration = "0",
    ) {
        if let Some(path) = ctx.foresight.path.as_ref().filter(|_| !ctx.settling) {
            let limit = if limit > 0.0 { limit } else { f64::INFINITY };
            let (margin, lead) = (ctx.tiles(margin, axis), ctx.tiles(lead, axis));
            let coverage = Coverage { ahead, margin, lead, softening, firmness, limit };
            let wanted = (ctx.memory.speed[axis] - ctx.start_speed[axis]) / ctx.dt;
            // The goal is where the last step left it, so the path's age is taken from then.
            let age = ctx.time - ctx.dt - ctx.foresight.foreseen_at;
            let allowed = coverage.apply(wanted, &path.places[axis], age, motion(ctx, axis));
            if allowed != wanted {
                accelerate(ctx, axis, allowed);
            }
        }
    }

    /// The player has been going up or down for a while with ground underfoot: on a slope or a lift.
    Condition on_slope(ctx) {
        ctx.foresight.trend.slope_speed() != 0.0
    }

    /// Looks along a long slope or a lift's way, in this step. Put it after any `shift` on y.
    Action + Height lead_slope(ctx,
        /// The time by which the camera trails its goal, which this makes up.
        lag: Seconds,
        /// It looks further, if it must, to show this much of the player's future.
        show: Seconds = "0.75",
    ) {
        let (speed, reach) = (ctx.foresight.trend.slope_speed(), (ctx.view[1] / 2.0 - 1.5).max(0.0));
        let framed = ctx.output.shift[1] + ctx.offset[1];
        let unseen = (speed.abs() * show - reach).min(reach) - framed * speed.signum();
        if speed != 0.0 {
            ctx.output.shift[1] += speed * lag + unseen.max(0.0).copysign(speed);
        }
    }
}
