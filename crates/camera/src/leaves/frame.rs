//! Leaves that frame places and other targets, and that zoom.

use glam::DVec2;

use crate::board::Step;
use crate::shape::nearest_on_segment;
use crate::{Easing, Rect};

/// The zone's box; where there is no zone, the bounds.
fn room(step: &Step) -> Option<Rect> {
    step.region.or(step.bounds)
}

/// The zoom at which a box of `size` just fits the view.
fn zoom_to_fit(step: &Step, size: [f64; 2]) -> f64 {
    size[1].max(size[0] * step.view[1] / step.view[0])
}

leaves! {
    /// Aims between the player and a fixed place. It fails when there is no place and no zone.
    Attempt + Region frame_place(step,
        axis: Axes = "both",
        /// The place. Left empty, it is the middle of the zone.
        at: Points = "",
        /// 1 is on the place, 0 on the player.
        pull: Factor = "1",
    ) {
        let place = Rect::around(at.iter().copied()).or(room(step)).map(|all| all.center()[axis]);
        let player = step.subject.position[axis];
        place.map(|place| step.aim_at(axis, player + (place - player) * pull)).is_some()
    }

    /// Zooms so that the whole zone is seen. It fails when there is no zone.
    Attempt + Region fit_zone(step, max_zoom: Zoom = "60") {
        let fit = step.region.map(|room| zoom_to_fit(step, room.size()));
        fit.map(|zoom| step.wish.zoom = zoom.min(max_zoom)).is_some()
    }

    /// Divides the zone into a grid of rooms and aims at the middle of the player's.
    Action + Region + Slot + Place rooms(step,
        axis: Axes = "both",
        /// The size of a room.
        size: Length = "100%",
        /// How far the player must be into the next room, so that pacing on the edge is calm.
        overlap: Length = "0.5",
    ) {
        let size = step.tiles(size, axis).max(1.0);
        let (player, start) = (step.subject.position[axis], room(step).map_or(0.0, |r| r.min[axis]));
        let reach = size / 2.0 + step.tiles(overlap, axis);
        let last = step.own_memory().map(|[middle, _]| middle);
        let seen_from = last.filter(|middle| (player - middle).abs() <= reach).unwrap_or(player);
        let middle = start + (((seen_from - start) / size).floor() + 0.5) * size;
        *step.own_memory() = Some([middle, 0.0]);
        step.aim_at(axis, middle);
    }

    /// Moves the goal so far to the nearest point of a path. It fails when there is no path.
    Attempt rail(step, path: Points) {
        let goal = DVec2::new(step.goal(0), step.goal(1));
        let nearest = (path.iter().zip(path.iter().skip(1).chain(path.last())))
            .map(|(&from, &to)| nearest_on_segment(from.into(), to.into(), goal))
            .min_by(|a, b| a.distance_squared(goal).total_cmp(&b.distance_squared(goal)));
        let shift = DVec2::from(step.wish.shift);
        nearest.map(|point| step.wish.shift = (shift + point - goal).into()).is_some()
    }

    /// Draws the goal toward targets as the player nears them: not at all outside the outer ring,
    /// fully inside the inner one.
    Action attract(step,
        name: Name = "cue",
        /// For targets that have no rings of their own.
        inner: Length = "3",
        outer: Length = "10",
        /// The share of the way to a target of weight 1.
        pull: Factor = "1",
    ) {
        let (player, goal) = (DVec2::from(step.subject.position), [0, 1].map(|i| step.goal(i)));
        let (mut shift, mut total) = (DVec2::ZERO, 0.0);
        for target in step.facts.targets(name) {
            let [inner, outer] = target.rings.unwrap_or([inner, outer].map(|r| step.tiles(r, 0)));
            let inside = outer - player.distance(target.position.into());
            let share = Easing::Smooth.at(inside / (outer - inner).max(1e-9)) * target.weight * pull;
            shift += share * (DVec2::from(target.position) - DVec2::from(goal));
            total += share;
        }
        step.wish.shift = (DVec2::from(step.wish.shift) + shift / total.max(1.0)).into();
    }

    /// Aims at the weighted average of the player and some targets. It fails when there are none.
    Attempt frame_targets(step,
        name: Name,
        /// The player's weight. 0 looks at the targets alone.
        player: Factor = "1",
        axis: Axes = "both",
    ) {
        let targets = step.facts.targets(name);
        let from = step.subject.position[axis];
        let total = player + targets.iter().map(|target| target.weight).sum::<f64>();
        let pull: f64 = targets.iter().map(|t| (t.position[axis] - from) * t.weight).sum();
        if !targets.is_empty() {
            step.aim_at(axis, from + pull / total);
        }
        !targets.is_empty()
    }

    /// Zooms out, if need be, until the player and some targets are all seen from the goal so far.
    Action fit_targets(step,
        name: Name,
        /// Room to leave round each.
        margin: Length = "3",
        max_zoom: Zoom = "36",
    ) {
        let places = step.facts.targets(name).iter().map(|target| target.position);
        let size = [0, 1].map(|axis| {
            let distances = places.clone().chain([step.subject.position]);
            let furthest = distances.map(|p| (p[axis] - step.goal(axis)).abs()).fold(0.0, f64::max);
            2.0 * (furthest + step.tiles(margin, axis))
        });
        step.wish.zoom = step.wish.zoom.max(zoom_to_fit(step, size).min(max_zoom));
    }

    /// Multiplies the zoom, in this step.
    Action zoom_by(step,
        /// Under 1 moves in, over 1 moves out.
        factor: Factor,
    ) {
        step.wish.zoom *= factor;
    }

    /// Zooms out as the player speeds up. Reduced motion turns it off.
    Action zoom_by_speed(step,
        /// What the zoom is multiplied by at full speed.
        factor: Factor,
        full_speed: Speed = "10",
        axis: Axis = "x",
    ) {
        let share = (step.subject.velocity[axis].abs() / full_speed.max(1e-9)).min(1.0);
        if !step.reduced_motion {
            step.wish.zoom *= 1.0 + (factor - 1.0) * share;
        }
    }
}
