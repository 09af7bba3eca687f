//! Leaves that look ahead of the anchor.

use super::param::Pointer;
use crate::want::blackboard::LeafContext;

/// The share of the view that `travel` may put between the player and the goal.
const FURTHEST: f64 = 0.42;

/// Moves the goal on at `speed` from where the last step left it, wherever the anchor has gone.
pub(super) fn travel(ctx: &mut LeafContext, axis: usize, speed: f64) {
    let (player, reach) = (ctx.subject.position[axis], FURTHEST * ctx.view[axis]);
    let free = ctx.start[axis] + speed * ctx.dt;
    let goal = free.clamp(player - reach, player + reach);
    ctx.memory.speed[axis] = if goal == free { speed } else { ctx.subject.velocity[axis] };
    ctx.memory.lead[axis] = goal - ctx.memory.anchor[axis];
}

leaves! {
    /// Adds a fixed distance to the goal, in this step.
    Action shift(ctx, axis: Axes, by: Offset) {
        ctx.output.shift[axis] += ctx.tiles(by, axis);
    }

    /// Moves the lead toward the player's velocity times a time. The lead is held while no leaf
    /// moves it.
    Action + Lead lead(ctx,
        axis: Axes,
        /// How far ahead in time. 0 withdraws the lead.
        time: Seconds,
        /// The longest lead.
        max: Length = "35%",
        /// How fast the lead may change. 0 is no limit.
        speed: Speed = "0",
        /// Filters the lead. More is steadier, and later.
        half_life: Seconds = "0",
    ) {
        let max = ctx.tiles(max, axis);
        let wanted = (ctx.subject.velocity[axis] * time).clamp(-max, max);
        ctx.memory.lead[axis] = ctx.approach(ctx.memory.lead[axis], wanted, half_life, speed);
    }

    /// Moves the lead toward a fixed distance in some direction.
    Action + Lead lead_toward(ctx,
        axis: Axes,
        /// `push` is the way that a `window` is being dragged; `forward` is right or down.
        toward: Toward,
        distance: Offset,
        /// How fast the lead may change. 0 is no limit.
        speed: Speed = "0",
        /// Filters the lead. More is steadier, and later.
        half_life: Seconds = "0",
    ) {
        let direction = match toward {
            Pointer::Facing => [ctx.subject.facing, 0.0],
            Pointer::Intent => ctx.subject.intent,
            Pointer::Aim => ctx.subject.aim,
            Pointer::Push => ctx.pushing,
            Pointer::Forward => [1.0; 2],
        };
        let wanted = direction[axis] * ctx.tiles(distance, axis);
        ctx.memory.lead[axis] = ctx.approach(ctx.memory.lead[axis], wanted, half_life, speed);
    }

    /// Steers the goal's speed toward the player's, and a little more or less so as to get ahead
    /// of them. It never backs up. Smoothing speed, and not place, takes far less acceleration.
    Action + Lead chase(ctx,
        axis: Axes,
        /// The lead to settle at.
        ahead: Length,
        /// Time to make up half of a wrong speed. More is softer, and falls behind further.
        half_life: Seconds,
        /// Extra speed for each tile of lead that is missing, per second.
        gain: Factor = "1.75",
        /// The greatest speed, as a multiple of the player's.
        top: Factor = "2.5",
        /// For a fast player, the lead is their speed times this, if that is longer.
        time: Seconds = "0",
    ) {
        let (way, pace) = (ctx.subject.velocity[axis].signum(), ctx.subject.velocity[axis].abs());
        let ahead = ctx.tiles(ahead, axis).max((pace * time).min(FURTHEST * ctx.view[axis]));
        let missing = ahead - way * (ctx.start[axis] - ctx.subject.position[axis]);
        let wanted = way * (pace + gain * missing).clamp(0.0, top * pace);
        travel(ctx, axis, ctx.approach(ctx.memory.speed[axis], wanted, half_life, 0.0));
    }

    /// Lets the goal roll to a stop after `chase`, and keeps it there.
    Action + Lead coast(ctx,
        axis: Axes,
        /// Time to lose half the speed. More is softer, and rolls further.
        half_life: Seconds,
        /// Braking on top of that, which brings it to a real stop.
        friction: Acceleration = "12",
    ) {
        let speed = ctx.approach(ctx.memory.speed[axis], 0.0, half_life, 0.0);
        travel(ctx, axis, (speed.abs() - friction * ctx.dt).max(0.0).copysign(speed));
    }

    /// Looks down a fall, in this step, but no further than the floor where it will end.
    Action + Height lead_fall(ctx,
        /// How far ahead in time.
        time: Seconds,
        /// The longest lead.
        max: Length = "100%",
    ) {
        let ahead = (ctx.subject.velocity[1] * time).min(ctx.tiles(max, 1));
        let to_floor = ctx.subject.ground.map_or(ahead, |y| y - ctx.memory.anchor[1]);
        ctx.output.shift[1] += ahead.min(to_floor).max(0.0);
    }
}
