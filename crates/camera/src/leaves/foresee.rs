//! Leaves that steer by the foreseen path.

use crate::foresight::steering;

leaves! {
    /// Moves the goal, in this step, only by as much as it lies outside a box round the camera.
    /// Unlike `window`, it comes after the lead, as in other engines' cameras.
    Action dead_zone(ctx,
        axis: Axes,
        /// Half the box's width.
        range: Length,
    ) {
        let (goal, camera, range) = (ctx.goal(axis), ctx.camera[axis], ctx.tiles(range, axis));
        if !ctx.settling {
            ctx.output.shift[axis] -= (goal - camera).clamp(-range, range);
        }
        ctx.output.window[axis] = Some([camera - range, camera + range]);
    }

    /// Speeds the goal up or slows it down, no more than it must to keep the foreseen path in view.
    Action + Lead + Path keep_path_in_view(ctx,
        axis: Axes,
        /// How far inside the view the path is kept.
        margin: Length = "15%",
        /// More is softer, and lets the path further into the margin.
        softening: Seconds = "0.2",
    ) {
        if let Some(path) = ctx.foresight.path.as_ref().filter(|_| !ctx.settling) {
            let (start, speed) = (ctx.start[axis], ctx.memory.speed[axis]);
            let reach = (ctx.view[axis] / 2.0 - ctx.tiles(margin, axis)).max(0.0);
            let age = ctx.time - ctx.foresight.foreseen_at;
            let [least, most] =
                steering::allowed(&path.places[axis], age, [start, speed], reach, softening);
            ctx.memory.speed[axis] += (least.max(0.0) + most.min(0.0)) * ctx.dt;
            let goal = start + ctx.memory.speed[axis] * ctx.dt;
            ctx.memory.lead[axis] = goal - ctx.memory.anchor[axis];
        }
    }
}
