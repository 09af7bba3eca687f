//! The figures of the subject that any expression may use.

use crate::want::blackboard::LeafContext;

pub(crate) struct Reading {
    pub name: &'static str,
    pub about: &'static str,
    pub read: fn(&LeafContext) -> f64,
}

macro_rules! readings {
    ($($name:ident($ctx:ident) = $read:expr, $about:literal;)+) => {
        pub(crate) const READINGS: &[Reading] =
            &[$(Reading { name: stringify!($name), about: $about, read: |$ctx| $read }),+];
    };
}

readings! {
    speed(ctx) = ctx.subject.velocity[0].hypot(ctx.subject.velocity[1]), "The player's speed in tiles/s, whichever way.";
    speed_x(ctx) = ctx.subject.velocity[0].abs(), "The same, sideways.";
    speed_y(ctx) = ctx.subject.velocity[1].abs(), "The same, up or down.";
    velocity_x(ctx) = ctx.subject.velocity[0], "Tiles/s to the right.";
    velocity_y(ctx) = ctx.subject.velocity[1], "Tiles/s downward.";
    player_x(ctx) = ctx.subject.position[0], "The player's place in tiles.";
    player_y(ctx) = ctx.subject.position[1], "The same, with y down.";
    facing(ctx) = ctx.subject.facing, "−1 if the player faces left, and 1 if right.";
    intent_x(ctx) = ctx.subject.intent[0], "The movement stick, from −1 (left) to 1.";
    intent_y(ctx) = ctx.subject.intent[1], "The same, from −1 (up) to 1.";
    fallen(ctx) = ctx.subject.position[1] - ctx.subject.footing.floor, "Tiles below the floor last stood on. Negative in a jump.";
    lead_x(ctx) = ctx.memory.lead[0], "The tree's lead so far, in tiles.";
    lead_y(ctx) = ctx.memory.lead[1], "The same, on y.";
}
