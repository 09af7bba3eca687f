//! Leaves that ask a question.

use glam::DVec2;

use crate::want::blackboard::LeafContext;

/// `amount` measured along `way`, or its size if either way will do.
fn along(amount: f64, way: f64) -> f64 {
    if way == 0.0 { amount.abs() } else { amount * way }
}

/// Whether the running leaf has called this on every step for so many seconds.
fn has_lasted(ctx: &mut LeafContext, seconds: f64) -> bool {
    let (now, dt) = (ctx.time, ctx.dt);
    let unbroken = ctx.own_memory().filter(|[_, last]| now - last < dt + 1e-6);
    let since = unbroken.map_or(now, |[since, _]| since);
    *ctx.own_memory() = Some([since, now]);
    now - since >= seconds
}

leaves! {
    /// The player is within `range` of the goal.
    Condition in_range(ctx,
        axis: Axis,
        /// Half the window's width.
        range: Length,
    ) {
        let (goal, range) = (ctx.goal(axis), ctx.tiles(range, axis));
        ctx.output.window[axis].get_or_insert([goal - range, goal + range]);
        (ctx.subject.position[axis] - goal).abs() <= range
    }

    /// The player has run past the goal and is getting further from it.
    Condition outrun(ctx, axis: Axis, by: Length) {
        let past = ctx.subject.position[axis] - ctx.goal(axis);
        past.abs() > ctx.tiles(by, axis) && past * ctx.subject.velocity[axis] > 0.0
    }

    /// The axis has been marked by `set_following`.
    Condition following(ctx, axis: Axis) {
        ctx.memory.following[axis]
    }

    /// The player has dragged a `window` earlier in this step.
    Condition pushing(ctx, axis: Axis, way: Way = "either") {
        along(ctx.pushing[axis], way) > 0.0
    }

    /// The player is moving.
    Condition moving(ctx, axis: Axis, faster_than: Speed = "0.1", way: Way = "either") {
        along(ctx.subject.velocity[axis], way) > faster_than
    }

    /// The player stands on something.
    Condition grounded(ctx) {
        ctx.subject.footing.grounded
    }

    /// The player is in the air and on the way down.
    Condition falling(ctx, faster_than: Speed = "0") {
        !ctx.subject.footing.grounded && ctx.subject.velocity[1] > faster_than
    }

    /// The player clings to a wall.
    Condition on_wall(ctx) {
        ctx.subject.footing.on_wall
    }

    /// The player faces this way.
    Condition facing(ctx, way: Side) {
        ctx.subject.facing == way
    }

    /// The player is below the floor that they last stood on.
    Condition fallen(ctx, more_than: Offset = "1") {
        ctx.subject.position[1] - ctx.subject.footing.floor > ctx.tiles(more_than, 1)
    }

    /// The floor below is this far under the player, or under the floor that they last stood on.
    /// Where the game does not report floors, it is always so.
    Condition over_drop(ctx, deeper_than: Length = "1") {
        let top = ctx.subject.footing.floor.min(ctx.subject.position[1]);
        ctx.subject.ground.is_none_or(|y| y - top > ctx.tiles(deeper_than, 1))
    }

    /// The game reports the floor below the player.
    Condition floor_known(ctx) {
        ctx.subject.ground.is_some()
    }

    /// The floor a little ahead of the player is this far under the one that they last stood on.
    /// After `grounded`, it finds a ledge.
    Condition drop_ahead(ctx, deeper_than: Length = "3") {
        ctx.subject.ground_ahead.is_some_and(|y| y - ctx.subject.footing.floor > ctx.tiles(deeper_than, 1))
    }

    /// This leaf has been reached on every step for so long. Put it after other conditions in a
    /// `sequence` to ask for time spent in a state.
    Condition + Slot elapsed(ctx, seconds: Seconds) {
        has_lasted(ctx, seconds)
    }

    /// The player has held the movement stick or the peek control this way for so long.
    Condition + Slot holding(ctx,
        way: Direction,
        seconds: Seconds = "0",
        /// How far it must be pushed, from 0 to 1.
        at_least: Factor = "0.5",
    ) {
        let push = |stick: [f64; 2]| DVec2::from(stick).dot(way.into());
        let push = push(ctx.subject.intent).max(push(ctx.subject.peek));
        push > 0.0 && push >= at_least && has_lasted(ctx, seconds)
    }

    /// The player has held the button of this name for so long. The demo game has `jump`, `fire`,
    /// `use` and `dash`.
    Condition + Slot button(ctx, name: Name, seconds: Seconds = "0") {
        ctx.facts.button(name) && has_lasted(ctx, seconds)
    }

    /// One number is greater than another. Either may be an expression, such as `"danger"`.
    Condition above(_ctx, value: Number, than: Number = "0") {
        value > than
    }

    /// One number is less than another.
    Condition below(_ctx, value: Number, than: Number = "0") {
        value < than
    }

    /// The game has set this flag.
    Condition flag(ctx, name: Name) {
        ctx.facts.flag(name)
    }

    /// The game has set a target of this name.
    Condition has_target(ctx,
        name: Name,
        /// How near the player it must be. 0 is anywhere.
        within: Length = "0",
    ) {
        let (player, within) = (DVec2::from(ctx.subject.position), ctx.tiles(within, 0));
        let near = |place: [f64; 2]| within == 0.0 || player.distance(place.into()) <= within;
        ctx.facts.targets(name).counting().any(|target| near(target.position))
    }

    /// A property is true. It lets a zone turn a branch on or off.
    Condition enabled(_ctx, property: Switch) {
        property
    }
}
