//! Leaves that add effects to the output, or send the game a signal.

use std::f64::consts::TAU;

leaves! {
    /// Rocks the view steadily, as on a ship. It is added to the output only.
    Action sway(ctx,
        distance: Length = "0.3",
        roll: Degrees = "0",
        /// Time for one swing to and fro.
        period: Seconds = "5",
    ) {
        let phase = TAU * ctx.time / period.max(0.01);
        // An unrelated period on y keeps the path from looking like a loop.
        let swing = [phase.sin(), 0.6 * (phase * 1.37).sin()];
        for axis in [0, 1] {
            ctx.output.sway[axis] += swing[axis] * ctx.tiles(distance, axis);
        }
        ctx.output.roll += roll * swing[0];
    }

    /// Leans the view to one side. It is added to the output only.
    Action roll(ctx, angle: Degrees) {
        ctx.output.roll += angle;
    }

    /// Ignores the peek control, in this step.
    Action no_peek(ctx) {
        ctx.output.peek = 0.0;
    }

    /// Tells the game something, for this step. The demo game knows `push` and `kill`, for a
    /// player whom the edge of the view catches.
    Action signal(ctx, name: Name) {
        crate::want::signals::raise(ctx.signals, name);
    }

    /// Silences some kinds of shake and kickback, in this step, as a zone's `Mute` does.
    Action mute(ctx,
        /// Their channels, with commas between them. Those with none are on `shake` and `kick`.
        channels: Names = "shake, kick",
    ) {
        for &channel in channels {
            crate::want::signals::raise(ctx.signals, crate::dress::effects::muting(channel));
        }
    }

    /// Asks for a 3D view, as a zone's `View` does.
    Action view(ctx, name: View) {
        ctx.output.view = name;
    }
}
