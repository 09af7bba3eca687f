//! Leaves that choose how the camera moves to its goal, for this step.

use crate::motion::Smoothing;

leaves! {
    /// Closes a fixed share of the way on each step: quick to start, soft to stop.
    Action + Smoothing lerp(ctx,
        axis: EasedAxes = "both",
        /// Time to close half the way. 0 locks the camera to its goal.
        half_life: Seconds,
    ) {
        ctx.output.smoothing[axis] = Smoothing::lerp(half_life);
    }

    /// Moves on a critically damped spring: soft to start and to stop, and never past the goal.
    Action + Smoothing spring(ctx,
        axis: EasedAxes = "both",
        /// Time to close half the way from rest. More is softer, and trails further.
        half_life: Seconds,
        /// Dry friction: the camera stops rather than creep on slower than this.
        rest: Speed = "0",
    ) {
        ctx.output.smoothing[axis] = Smoothing { rest, ..Smoothing::spring(half_life) };
    }

    /// Moves at one speed until it is there.
    Action + Smoothing constant_speed(ctx, axis: EasedAxes = "both", speed: Speed) {
        ctx.output.smoothing[axis] = Smoothing::default().with_top_speed(speed);
    }

    /// Limits the smoothing that has been chosen. The camera brakes in time to stop at its goal.
    Action cap(ctx,
        axis: EasedAxes = "both",
        /// 0 leaves it as it is.
        speed: Speed = "0",
        /// 0 leaves it as it is.
        acceleration: Acceleration = "0",
        /// The direction of the acceleration that is limited.
        way: Way = "either",
    ) {
        ctx.output.smoothing[axis] =
            ctx.output.smoothing[axis].with_top_speed(speed).with_top_acceleration(acceleration, way);
    }
}
