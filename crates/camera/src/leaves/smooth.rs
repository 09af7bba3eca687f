//! Leaves that choose how the camera moves to its goal, for this step.

use crate::motion::Ease;

leaves! {
    /// Closes a fixed share of the way on each step: quick to start, soft to stop.
    Action + Ease lerp(step,
        axis: EasedAxes = "both",
        /// Time to close half the way. 0 locks the camera to its goal.
        half_life: Seconds,
    ) {
        step.wish.ease[axis] = Ease::lerp(half_life);
    }

    /// Moves on a critically damped spring: soft to start and to stop, and never past the goal.
    Action + Ease spring(step,
        axis: EasedAxes = "both",
        /// Time to close half the way from rest. More is softer, and trails further.
        half_life: Seconds,
        /// Dry friction: the camera stops rather than creep on slower than this.
        rest: Speed = "0",
    ) {
        step.wish.ease[axis] = Ease { rest, ..Ease::spring(half_life) };
    }

    /// Moves at one speed until it is there.
    Action + Ease constant_speed(step, axis: EasedAxes = "both", speed: Speed) {
        step.wish.ease[axis] = Ease::default().with_top_speed(speed);
    }

    /// Limits the smoothing that has been chosen. The camera brakes in time to stop at its goal.
    Action cap(step,
        axis: EasedAxes = "both",
        /// 0 leaves it as it is.
        speed: Speed = "0",
        /// 0 leaves it as it is.
        acceleration: Acceleration = "0",
        /// The direction of the acceleration that is limited.
        way: Way = "either",
    ) {
        step.wish.ease[axis] =
            step.wish.ease[axis].with_top_speed(speed).with_top_acceleration(acceleration, way);
    }
}
