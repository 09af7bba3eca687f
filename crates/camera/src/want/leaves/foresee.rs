//! Leaves that steer by the subject's trend and its foreseen path.

use super::lead::travel;
use crate::motion::Smoother;
use crate::want::blackboard::LeafContext;
use crate::want::coverage::Coverage;
use crate::want::steering::{self, FIRM_STOP, REST};

/// The share of its reach within which the camera stops, so that the subject rests inside the margin.
const INSIDE: f64 = 0.97;

/// How far from the view's centre the subject may be on each side: up to the margin, or to where the
/// designer's shifts put them. An offset toward a side takes up to half of its margin.
#[inline]
fn reach(ctx: &LeafContext, axis: usize, margin: f64) -> [f64; 2] {
    let reach = (ctx.view[axis] / 2.0 * ctx.output.zoom / ctx.view[1] - margin).max(0.0);
    let toward = |way: f64| {
        (reach + (way * ctx.offset[axis]).clamp(0.0, margin.abs() / 2.0)).max(way * ctx.bias[axis])
    };
    [toward(1.0), toward(-1.0)]
}

/// Moves the place where the camera is to rest, so that the subject is then inside `reach`.
#[inline]
fn rest_within(ctx: &mut LeafContext, axis: usize, [before, after]: [f64; 2]) {
    let (place, bias) = (ctx.subject.position[axis], ctx.bias[axis]);
    let ahead = ctx.memory.anchor[axis] + ctx.memory.lead[axis] + bias - place;
    let mut inside = ahead.clamp((-INSIDE * after).min(bias), (INSIDE * before).max(bias));
    if !(-1.1 * after..=1.1 * before).contains(&(ctx.pose[axis].position - place)) {
        // It has to come back anyway, so it comes to a better place than the margin.
        let rest = REST * ctx.view[axis];
        inside = inside.clamp(bias - rest, bias + rest);
    }
    if (inside - ahead).abs() > 1e-9 {
        ctx.memory.anchor[axis] += inside - ahead;
    }
}

/// As much of `acceleration` as lets the camera stop with the subject inside `reach`, if they stop now.
#[inline]
fn able_to_stop(ctx: &LeafContext, acceleration: f64, [before, after]: [f64; 2]) -> f64 {
    let (camera, way) = (ctx.pose[0], ctx.pose[0].velocity.signum());
    let (speed, reach) = (camera.velocity.abs(), if way > 0.0 { before } else { after });
    let lead = way * (camera.position - ctx.subject.position[0]);
    let spare = INSIDE * INSIDE * reach - lead - speed * FIRM_STOP / 2.0;
    // What is spare may be used up, but no faster than it takes to stop.
    let gaining = ctx.subject.velocity[0].abs() + 2.0 * spare / FIRM_STOP;
    way * (way * acceleration).min((gaining.max(0.0) - speed) * 2.0 / FIRM_STOP)
}

leaves! {
    /// Steers the camera up to the speed of a run and ahead of it: softly at first, in case it is only
    /// a dash. Between runs it rolls to a stop, and it never backs up.
    Action + Path + Steering lead_run(ctx,
        axis: Axes = "x",
        /// The lead to settle at.
        ahead: Length = "8%",
        /// How far the player must go one way for it to be a run.
        window: Length = "2.7",
        /// Multiplies every time of response.
        laziness: Factor = "1",
    ) {
        if ctx.settling {
            ctx.aim_at(axis, ctx.subject.position[axis]);
            ctx.steer(axis, 0.0);
        } else {
            steering::lead_run(ctx, axis, [ctx.tiles(ahead, axis), ctx.tiles(window, axis), laziness]);
        }
    }

    /// Steers toward a height above the floor that the player is foreseen to be on in a second, but only
    /// from outside some slack. Jumps do not move it. Once the player stands, it goes to that height.
    // It remembers nothing, but saved states number the other leaves' slots after its own.
    Action + Height + Slot + Path + Steering rest_on_floor(ctx,
        /// Where the view's middle is, from the player on that floor.
        height: Offset = "-10%",
        /// How far from there it may be while the player moves.
        slack: Length = "17%",
        /// Multiplies every time of response.
        laziness: Factor = "1",
    ) {
        let (height, slack) = (ctx.tiles(height, 1), ctx.tiles(slack, 1));
        if ctx.settling {
            ctx.aim_at(1, ctx.subject.position[1]);
            ctx.steer(1, 0.0);
        } else {
            steering::rest_on_floor(ctx, slack, laziness);
        }
        ctx.output.shift[1] += height;
    }

    /// Changes the acceleration, as `lead_run`, `rest_on_floor`, `chase` or `coast` has left it, by no
    /// more than it must to keep the foreseen path in view. A steered camera also comes to rest with
    /// the player inside the margin.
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
        let is_replaced = ctx.output.steered[axis] && ctx.output.acceleration[axis].is_none();
        if let Some(path) = ctx.foresight.path.as_ref().filter(|_| !ctx.settling && !is_replaced) {
            let (reach, lead) = (reach(ctx, axis, ctx.tiles(margin, axis)), ctx.tiles(lead, axis));
            let limit = if limit > 0.0 { limit } else { f64::INFINITY };
            let freedom = [ctx.tuning.freedom, ctx.tuning.floor_freedom][axis];
            let coverage = Coverage { ahead, reach, lead, softening, firmness, freedom, limit };
            // The camera is where the last step left it, so the path's age is taken from then.
            let path = (&path.places[axis], path.furthest_shown(axis), ctx.time - ctx.dt - ctx.foresight.foreseen_at);
            if let Some(wanted) = ctx.output.acceleration[axis] {
                if ctx.subject.velocity != [0.0; 2] || !ctx.foresight.trend.is_supported() {
                    let allowed = coverage.apply(wanted, path, ctx.pose[axis], ctx.tuning);
                    let allowed = if axis == 0 && ctx.subject.velocity[0] * ctx.pose[0].velocity > 0.0 { able_to_stop(ctx, allowed, reach) } else { allowed };
                    ctx.steer(axis, allowed);
                }
                rest_within(ctx, axis, reach);
            } else {
                let (position, velocity) = (ctx.start[axis] + ctx.bias[axis], ctx.start_speed[axis]);
                let wanted = (ctx.memory.speed[axis] - velocity) / ctx.dt;
                let allowed = coverage.apply(wanted, path, Smoother { position, velocity }, ctx.tuning);
                if allowed != wanted {
                    travel(ctx, axis, velocity + allowed * ctx.dt);
                }
            }
        }
    }

    /// The player has been going up or down for a while with ground underfoot: on a slope or a lift.
    Condition on_slope(ctx) {
        ctx.foresight.slope.speed() != 0.0
    }

    /// Looks along a long slope or a lift's way, in this step. Put it after any `shift` on y.
    Action + Height lead_slope(ctx,
        /// The time by which the camera trails its goal, which this makes up.
        lag: Seconds,
        /// It looks further, if it must, to show this much of the player's future.
        show: Seconds = "0.75",
    ) {
        let (speed, reach) = (ctx.foresight.slope.speed(), (ctx.view[1] / 2.0 - 1.5).max(0.0));
        let framed = ctx.output.shift[1] + ctx.offset[1];
        let unseen = (speed.abs() * show - reach).min(reach) - framed * speed.signum();
        if speed != 0.0 {
            ctx.output.shift[1] += speed * lag + unseen.max(0.0).copysign(speed);
        }
    }
}
