//! Leaves that ask a question.

use glam::DVec2;

/// `amount` measured along `way`, or its size if either way will do.
fn along(amount: f64, way: f64) -> f64 {
    if way == 0.0 { amount.abs() } else { amount * way }
}

leaves! {
    /// The player is within `range` of the goal.
    Condition in_range(step,
        axis: Axis,
        /// Half the window's width.
        range: Length,
    ) {
        let (goal, range) = (step.goal(axis), step.tiles(range, axis));
        step.wish.window[axis].get_or_insert([goal - range, goal + range]);
        (step.subject.position[axis] - goal).abs() <= range
    }

    /// The player has run past the goal and is getting further from it.
    Condition outrun(step, axis: Axis, by: Length) {
        let past = step.subject.position[axis] - step.goal(axis);
        past.abs() > step.tiles(by, axis) && past * step.subject.velocity[axis] > 0.0
    }

    /// The axis has been marked by `set_following`.
    Condition following(step, axis: Axis) {
        step.memory.following[axis]
    }

    /// The player has dragged a `window` earlier in this step.
    Condition pushing(step, axis: Axis, way: Way = "either") {
        along(step.pushing[axis], way) > 0.0
    }

    /// The player is moving.
    Condition moving(step, axis: Axis, faster_than: Speed = "0.1", way: Way = "either") {
        along(step.subject.velocity[axis], way) > faster_than
    }

    /// The player stands on something.
    Condition grounded(step) {
        step.subject.grounded
    }

    /// The player is in the air and on the way down.
    Condition falling(step, faster_than: Speed = "0") {
        !step.subject.grounded && step.subject.velocity[1] > faster_than
    }

    /// The player clings to a wall.
    Condition on_wall(step) {
        step.subject.on_wall
    }

    /// The player faces this way.
    Condition facing(step, way: Side) {
        step.subject.facing == way
    }

    /// The player is below the floor that they last stood on.
    Condition fallen(step, more_than: Offset = "1") {
        step.subject.position[1] - step.subject.floor > step.tiles(more_than, 1)
    }

    /// The floor below is this far under the player, or under the floor that they last stood on.
    /// Where the game does not report floors, it is always so.
    Condition over_drop(step, deeper_than: Length = "1") {
        let top = step.subject.floor.min(step.subject.position[1]);
        step.subject.ground.is_none_or(|y| y - top > step.tiles(deeper_than, 1))
    }

    /// The game reports the floor below the player.
    Condition floor_known(step) {
        step.subject.ground.is_some()
    }

    /// The floor a little ahead of the player is this far under the one that they last stood on.
    /// After `grounded`, it finds a ledge.
    Condition drop_ahead(step, deeper_than: Length = "3") {
        step.subject.ground_ahead.is_some_and(|y| y - step.subject.floor > step.tiles(deeper_than, 1))
    }

    /// This leaf has been reached on every step for so long. Put it after other conditions in a
    /// `sequence` to ask for time spent in a state.
    Condition + Slot elapsed(step, seconds: Seconds) {
        let (now, dt) = (step.time, step.dt);
        let unbroken = step.own_memory().filter(|[_, last]| now - last < dt + 1e-6);
        let since = unbroken.map_or(now, |[since, _]| since);
        *step.own_memory() = Some([since, now]);
        now - since >= seconds
    }

    /// The game has set this flag.
    Condition flag(step, name: Name) {
        step.facts.flag(name)
    }

    /// The game has set a target of this name.
    Condition has_target(step,
        name: Name,
        /// How near the player it must be. 0 is anywhere.
        within: Length = "0",
    ) {
        let (player, within) = (DVec2::from(step.subject.position), step.tiles(within, 0));
        let near = |place: [f64; 2]| within == 0.0 || player.distance(place.into()) <= within;
        step.facts.targets(name).iter().any(|target| near(target.position))
    }

    /// A property is true. It lets a zone turn a branch on or off.
    Condition enabled(_step, property: Switch) {
        property
    }
}
