//! The leaf that keeps several players on one screen.

use glam::DVec2;

use crate::Rect;
use crate::motion::{Rates, Smoother, Smoothing};
use crate::sense::facts::Name;
use crate::want::blackboard::LeafContext;

/// Tiles inside the view that no player gets past, and a hair so that rounding does no harm.
const HARD_MARGIN: f64 = 1.01;
/// Tiles/s at which the view's edge gives way, at the most. No player is faster, but one who joins
/// far away must not make the view jump.
const FASTEST_EDGE: f64 = 120.0;
/// How much slower it zooms in than out.
const ZOOM_IN_DELAY: f64 = 4.0;

/// One step of a spring, or the whole way at a cut.
fn sprung(ctx: &LeafContext, mut state: Smoother, goal: f64, half_life: f64) -> Smoother {
    if ctx.settling {
        return Smoother::at(goal);
    }
    state.advance(goal, &Smoothing::spring(half_life), &mut Rates::default(), ctx.dt);
    state
}

/// The box round the player and the targets. One that is fading counts as nearer to the player, and
/// the more so for a higher `power`: the firm box must grow after the soft one has drawn the view.
fn around_all(ctx: &LeafContext, name: Name, power: i32) -> Rect {
    let player = DVec2::from(ctx.subject.position);
    let places =
        ctx.facts.targets(name).faded(true).map(|faded| {
            player.lerp(faded.target.position.into(), faded.presence.powi(power)).into()
        });
    Rect::around(places.chain([player.into()])).unwrap_or(Rect::new(player.into(), player.into()))
}

leaves! {
    /// Moves and zooms so that the player and some targets are all in view on every step, as far as
    /// `max_zoom` and the bounds allow. A target fades in as it comes, and out as it goes. It
    /// does its own smoothing, so follow it with a `lerp` of 0 on x, y and zoom.
    Action + Slot keep_targets_in_view(ctx,
        name: Name,
        /// Room to leave round each, when there is time to.
        margin: Length = "4",
        /// How far their middle may be from the view's before it follows.
        slack: Length = "2",
        max_zoom: Zoom = "36",
        /// More is softer, and lets them further into the margin.
        half_life: Seconds = "0.25",
    ) {
        let (soft, hard) = (around_all(ctx, name, 1), around_all(ctx, name, 3));
        let (aspect, least) = (ctx.view[0] / ctx.view[1], ctx.output.zoom);
        let max_zoom = ctx.zoom_within_bounds(max_zoom * ctx.zoom_scale);
        let zoom_for = |all: Rect, margins: [f64; 2]| {
            let [width, height] = [0, 1].map(|axis| all.size()[axis] + 2.0 * margins[axis]);
            height.max(width / aspect).min(max_zoom)
        };
        let margins = [0, 1].map(|axis| ctx.tiles(margin, axis));
        let widest = [aspect, 1.0].map(|side| side * max_zoom.max(least) - 2.0 * HARD_MARGIN);
        // A partner begins to fade out a little before the view would be held by them.
        ctx.output.partner_reach = [0, 1].map(|axis| widest[axis] - margins[axis] / 2.0);
        let reach = if ctx.settling { f64::INFINITY } else { FASTEST_EDGE * ctx.dt };

        let [position, velocity] = ctx.own_memory().unwrap_or([least, 0.0]);
        let wanted = zoom_for(soft, margins).max(least);
        let delay = if wanted < position { ZOOM_IN_DELAY } else { 1.0 };
        let mut zoom = sprung(ctx, Smoother { position, velocity }, wanted, half_life * delay);
        zoom.position += (zoom_for(hard, [HARD_MARGIN; 2]) - zoom.position).clamp(0.0, 2.0 * reach);
        zoom.position = zoom.position.min(max_zoom.max(wanted).max(position));
        *ctx.own_memory() = Some([zoom.position, zoom.velocity]);
        ctx.output.zoom = zoom.position;

        for (axis, half) in [aspect, 1.0].map(|side| side * zoom.position / 2.0).into_iter().enumerate() {
            let (middle, spare) = (soft.center()[axis], half - soft.size()[axis] / 2.0);
            let slack = if ctx.settling { 0.0 } else { ctx.tiles(slack, axis) };
            let slack = slack.min(spare - margins[axis]).max(0.0);
            let from = Smoother { position: ctx.start[axis], velocity: ctx.memory.speed[axis] };
            let goal = from.position.clamp(middle - slack, middle + slack);
            let moved = sprung(ctx, from, goal, half_life);
            let center = hard.center()[axis] - ctx.offset[axis];
            let play = (half - hard.size()[axis] / 2.0 - HARD_MARGIN).max(0.0);
            let held = moved.position.clamp(center - play, center + play);
            ctx.aim_at(axis, moved.position + (held - moved.position).clamp(-reach, reach));
            ctx.memory.speed[axis] = moved.velocity;
        }
    }
}
