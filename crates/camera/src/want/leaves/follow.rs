//! Leaves that move the anchor: the point that the camera follows.

use crate::motion::centers;

/// Tiles. A player who rests exactly on a window's edge is not pushing it.
const ROUNDING: f64 = 1e-6;

leaves! {
    /// Puts the anchor on the player, or on where they will be.
    Action follow(ctx,
        axis: Axes = "both",
        /// How far ahead in time. More shows more, and swings wider on a turn.
        lead: Seconds = "0",
    ) {
        ctx.memory.anchor[axis] = ctx.subject.position[axis] + ctx.subject.velocity[axis] * lead;
    }

    /// Marks an axis as following or not, for `following` to ask about.
    Action set_following(ctx, axis: Axes, on: Switch = "true") {
        ctx.memory.following[axis] = on;
    }

    /// Drags the anchor along once the player is `range` from it.
    Action window(ctx,
        axis: Axes,
        /// Half the window's width. More is calmer, and starts later.
        range: Length,
        /// The side of the window to use, for one that is lopsided.
        way: Way = "either",
    ) {
        let range = ctx.tiles(range, axis);
        let away = ctx.subject.position[axis] - ctx.memory.anchor[axis];
        if away.abs() > range + ROUNDING && away * way >= 0.0 {
            ctx.memory.anchor[axis] = ctx.subject.position[axis] - range.copysign(away);
            ctx.pushing[axis] = away.signum();
        } else if ctx.subject.is_between_moves(axis) {
            // A player who is moved at a fixed rate, or in whole pixels, pushes on between moves.
            let heading = ctx.subject.velocity[axis].signum();
            if away * heading >= range - ROUNDING && heading * way >= 0.0 {
                ctx.pushing[axis] = heading;
            }
        }
        let anchor = ctx.memory.anchor[axis];
        let [low, high] = ctx.output.window[axis].unwrap_or([anchor; 2]);
        ctx.output.window[axis] = Some([
            if way <= 0.0 { anchor - range } else { low },
            if way >= 0.0 { anchor + range } else { high },
        ]);
    }

    /// Moves the goal, in this step, only by as much as it lies outside a box round the camera.
    /// Unlike `window`, it comes after the lead, as in other engines' cameras.
    Action dead_zone(ctx,
        axis: Axes,
        /// Half the box's width.
        range: Length,
    ) {
        let (goal, camera, range) = (ctx.goal(axis), ctx.camera(axis), ctx.tiles(range, axis));
        if !ctx.settling {
            ctx.output.shift[axis] -= (goal - camera).clamp(-range, range);
        }
        ctx.output.window[axis] = Some([camera - range, camera + range]);
    }

    /// Moves the anchor toward the player little by little.
    Action drift(ctx,
        axis: Axes,
        /// 0 is no limit.
        speed: Speed = "0",
        half_life: Seconds = "0",
    ) {
        let (anchor, player) = (ctx.memory.anchor[axis], ctx.subject.position[axis]);
        ctx.memory.anchor[axis] = ctx.approach(anchor, player, half_life, speed);
    }

    /// Gives the anchor a growing share of the player's speed as they move away from it, so that
    /// the camera is already under way when they reach the window's edge.
    Action speed_up(ctx,
        axis: Axes,
        /// Where the share is 0.
        inner: Length,
        /// Where the share is 1.
        outer: Length,
    ) {
        let (inner, outer) = (ctx.tiles(inner, axis), ctx.tiles(outer, axis));
        let away = ctx.subject.position[axis] - ctx.memory.anchor[axis];
        let speed = ctx.subject.velocity[axis];
        if away * speed > 0.0 {
            let share = ((away.abs() - inner) / (outer - inner).max(1e-9)).clamp(0.0, 1.0);
            ctx.memory.anchor[axis] += share * speed * ctx.dt;
        }
    }

    /// Moves the anchor toward the point that the stick shows on a ring round the player, at a
    /// speed that is scaled by the stick and by the player's real speed.
    Action home(ctx,
        axis: Axes,
        /// The ring's radius.
        ring: Length,
        /// Times the player's speed. It must be over 1 to get ahead.
        pace: Factor = "1.6",
    ) {
        let stick = glam::DVec2::from(ctx.subject.intent).clamp_length_max(1.0);
        let point = ctx.subject.position[axis] + stick[axis] * ctx.tiles(ring, axis);
        let reach = pace * (stick[axis] * ctx.subject.velocity[axis]).abs() * ctx.dt;
        ctx.memory.anchor[axis] += (point - ctx.memory.anchor[axis]).clamp(-reach, reach);
    }

    /// Puts the anchor at the height of the floor below the player, so that jumps do not move it.
    /// Where the game does not report floors, it takes the one last stood on.
    Action + Height follow_ground(ctx,
        /// It fails when the floor is further below the player than this.
        within: Length = "6",
    ) {
        let ground = ctx.subject.ground.unwrap_or(ctx.subject.footing.floor);
        let near = (-0.5..=ctx.tiles(within, 1)).contains(&(ground - ctx.subject.position[1]));
        if near {
            ctx.memory.anchor[1] = ground;
        }
        near
    }

    /// Moves the anchor at a steady speed until the view meets its bounds.
    Action scroll(ctx, axis: Axes, speed: Velocity) {
        let [least, most] = centers(ctx.bounds.innermost(), ctx.view, axis);
        let moved = if ctx.settling { 0.0 } else { speed * ctx.dt };
        ctx.memory.anchor[axis] = (ctx.memory.anchor[axis] + moved).clamp(least, most);
    }

    /// Stops the goal, as the leaves before have left it, from ever going back.
    Action + Slot one_way(ctx,
        axis: Axes,
        /// The way that it may go.
        way: Way = "right",
    ) {
        let goal = ctx.goal(axis);
        let furthest = ctx.own_place().map_or(goal, |place| place[axis]);
        let kept = if (goal - furthest) * way < 0.0 { furthest } else { goal };
        *ctx.own_place() = Some([kept; 2]);
        ctx.output.shift[axis] += kept - goal;
    }

    /// Puts the anchor where the camera is, so that it comes to rest there.
    Action hold(ctx, axis: Axes = "both") {
        if !ctx.settling {
            ctx.aim_at(axis, ctx.camera(axis));
        }
    }

    /// Lets the player out of view. Without it they are kept a tile inside.
    Action + Leave leave_player(ctx, axis: Axes = "both") {
        ctx.output.leave[axis] = true;
    }
}
