//! Leaves that frame places and other targets, and that zoom.

use glam::DVec2;

use crate::sense::targets::FadedTarget;
use crate::want::blackboard::LeafContext;
use crate::{Easing, Rect};

/// The zone's box; where there is no zone, the bounds.
fn room(ctx: &LeafContext) -> Option<Rect> {
    ctx.region.or(ctx.bounds.innermost())
}

/// The zoom at which a box of `size` just fits the view.
fn zoom_to_fit(ctx: &LeafContext, size: [f64; 2]) -> f64 {
    size[1].max(size[0] * ctx.view[1] / ctx.view[0])
}

leaves! {
    /// Aims between the player and a fixed place. It fails when there is no place and no zone.
    Action + Region frame_place(ctx,
        axis: Axes = "both",
        /// The place. Left empty, it is the middle of the zone.
        at: Points = "",
        /// 1 is on the place, 0 on the player.
        pull: Factor = "1",
    ) {
        let place = Rect::around(at.iter().copied()).or(room(ctx)).map(|all| all.center()[axis]);
        let player = ctx.subject.position[axis];
        ctx.output.pinned[axis] = place.is_some() && pull > 0.0;
        place.map(|place| ctx.aim_at(axis, player + (place - player) * pull)).is_some()
    }

    /// Zooms so that the whole zone is seen. It fails when there is no zone.
    Action + Region fit_zone(ctx, max_zoom: Zoom = "60") {
        let fit = ctx.region.map(|room| zoom_to_fit(ctx, room.size()));
        fit.map(|zoom| ctx.output.zoom = zoom.min(max_zoom * ctx.zoom_scale)).is_some()
    }

    /// Divides the zone into a grid of rooms and aims at the middle of the player's. A jump through
    /// the top of a room counts only once they land or climb.
    Action + Region + Slot rooms(ctx,
        axis: Axes = "both",
        /// The size of a room.
        size: Length = "100%",
        /// How far the player must be into the next room, so that pacing on the edge is calm.
        overlap: Length = "0.5",
    ) {
        let size = ctx.tiles(size, axis).max(1.0);
        let (player, start) = (ctx.subject.position[axis], room(ctx).map_or(0.0, |r| r.min[axis]));
        let reach = size / 2.0 + ctx.tiles(overlap, axis);
        let last = ctx.own_place().map(|middle| middle[axis]);
        let headroom = if axis == 1 && ctx.subject.footing.jumping { crate::choose::HIGHEST_JUMP } else { 0.0 };
        let is_near = |middle: &f64| (-reach - headroom..=reach).contains(&(player - middle));
        let seen_from = last.filter(is_near).unwrap_or(player);
        let middle = start + (((seen_from - start) / size).floor() + 0.5) * size;
        *ctx.own_place() = Some([middle; 2]);
        ctx.aim_at(axis, middle);
    }

    /// Moves the goal so far to the nearest point of a path. Where the path doubles back, it keeps
    /// to its leg until the player stands nearer to another, stays nearer to it for a second, or
    /// would be out of view. It fails when there is no path.
    Action + Slot rail(ctx, path: Points) {
        let goal = DVec2::new(ctx.goal(0), ctx.goal(1));
        let shift = DVec2::from(ctx.output.shift);
        let point = super::rail::ride(ctx, path, goal);
        point.map(|point| ctx.output.shift = (shift + point - goal).into()).is_some()
    }

    /// Draws the goal toward targets as the player nears them: not at all outside the outer ring,
    /// fully inside the inner one.
    Action attract(ctx,
        name: Name = "cue",
        /// For targets that have no rings of their own.
        inner: Length = "3",
        outer: Length = "10",
        /// The share of the way to a target of weight 1.
        pull: Factor = "1",
        /// Whether targets fade in and out as they come and go.
        fade: Switch = "true",
    ) {
        let (player, goal) = (DVec2::from(ctx.subject.position), [0, 1].map(|i| ctx.goal(i)));
        let (mut shift, mut total) = (DVec2::ZERO, 0.0);
        for FadedTarget { target, presence } in ctx.facts.targets(name).faded(fade) {
            let [inner, outer] = target.rings.unwrap_or([inner, outer].map(|r| ctx.tiles(r, 0)));
            let inside = outer - player.distance(target.position.into());
            let share = Easing::Smooth.at(inside / (outer - inner).max(1e-9)) * target.weight * pull;
            let share = share * presence;
            shift += share * (DVec2::from(target.position) - DVec2::from(goal));
            total += share;
        }
        ctx.output.shift = (DVec2::from(ctx.output.shift) + shift / total.max(1.0)).into();
    }

    /// Aims at the weighted average of the player and some targets. It fails when there are none.
    Action frame_targets(ctx,
        name: Name,
        /// The player's weight. 0 looks at the targets alone.
        player: Factor = "1",
        axis: Axes = "both",
        /// Whether targets fade in and out as they come and go.
        fade: Switch = "true",
    ) {
        let targets = ctx.facts.targets(name).faded(fade);
        let from = ctx.subject.position[axis];
        // The first to come fades the whole framing in, so that even a very heavy one is gradual.
        let presence = targets.clone().map(|faded| faded.presence).fold(0.0, f64::max);
        if presence > 0.0 {
            let weight = |faded: &FadedTarget| faded.target.weight * faded.presence / presence;
            let total = player + targets.clone().map(|faded| weight(&faded)).sum::<f64>();
            let pull: f64 = targets.map(|t| (t.target.position[axis] - from) * weight(&t)).sum();
            ctx.aim_at(axis, from + presence * pull / total);
        }
        presence > 0.0
    }

    /// Zooms out, if need be, until the player and some targets are all seen from the goal so far,
    /// but no further than the view's bounds allow.
    Action fit_targets(ctx,
        name: Name,
        /// Room to leave round each.
        margin: Length = "3",
        max_zoom: Zoom = "36",
        /// Whether targets fade in and out as they come and go.
        fade: Switch = "true",
    ) {
        let max_zoom = ctx.zoom_within_bounds(max_zoom * ctx.zoom_scale);
        let fitting = |place: [f64; 2]| {
            let reach = |axis: usize| (place[axis] - ctx.goal(axis)).abs() + ctx.tiles(margin, axis);
            zoom_to_fit(ctx, [0, 1].map(|axis| 2.0 * reach(axis))).min(max_zoom)
        };
        let least = ctx.output.zoom.max(fitting(ctx.subject.position));
        let wanted = |t: FadedTarget| {
            least * (1.0 - t.presence) + fitting(t.target.position) * t.presence
        };
        ctx.output.zoom = ctx.facts.targets(name).faded(fade).map(wanted).fold(least, f64::max);
    }

    /// Sets the zoom, in this step. Reduced motion does not turn it off.
    Action zoom(ctx, to: Zoom) {
        ctx.output.zoom = to * ctx.zoom_scale;
    }

    /// Multiplies the zoom, in this step.
    Action zoom_by(ctx,
        /// Under 1 moves in, over 1 moves out.
        factor: Factor,
    ) {
        ctx.output.zoom *= factor;
    }

    /// Zooms out as the player speeds up. Reduced motion turns it off.
    Action zoom_by_speed(ctx,
        /// What the zoom is multiplied by at full speed.
        factor: Factor,
        full_speed: Speed = "10",
        axis: Axis = "x",
    ) {
        let share = (ctx.subject.velocity[axis].abs() / full_speed.max(1e-9)).min(1.0);
        if !ctx.reduced_motion {
            ctx.output.zoom *= 1.0 + (factor - 1.0) * share;
        }
    }
}
