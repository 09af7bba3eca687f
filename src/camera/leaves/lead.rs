//! Leaves that look ahead of the anchor.

use super::param::Pointer;

leaves! {
    /// Adds a fixed distance to the goal, in this step.
    Action shift(step, axis: Axes, by: Offset) {
        step.wish.shift[axis] += step.tiles(by, axis);
    }

    /// Moves the lead toward the player's velocity times a time. The lead is held while no leaf
    /// moves it.
    Action + Lead lead(step,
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
        let max = step.tiles(max, axis);
        let wanted = (step.subject.velocity[axis] * time).clamp(-max, max);
        step.memory.lead[axis] = step.approach(step.memory.lead[axis], wanted, half_life, speed);
    }

    /// Moves the lead toward a fixed distance in some direction.
    Action + Lead lead_toward(step,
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
            Pointer::Facing => [step.subject.facing, 0.0],
            Pointer::Intent => step.subject.intent,
            Pointer::Aim => step.subject.aim,
            Pointer::Push => step.pushing,
            Pointer::Forward => [1.0; 2],
        };
        let wanted = direction[axis] * step.tiles(distance, axis);
        step.memory.lead[axis] = step.approach(step.memory.lead[axis], wanted, half_life, speed);
    }

    /// Looks down a fall, in this step, but no further than the floor where it will end.
    Action + Height lead_fall(step,
        /// How far ahead in time.
        time: Seconds,
        /// The longest lead.
        max: Length = "100%",
    ) {
        let ahead = (step.subject.velocity[1] * time).min(step.tiles(max, 1));
        let to_floor = step.subject.ground.map_or(ahead, |y| y - step.memory.anchor[1]);
        step.wish.shift[1] += ahead.min(to_floor).max(0.0);
    }
}
