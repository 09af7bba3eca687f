//! Leaves that colour the output or speak to the game.

use std::f64::consts::TAU;

leaves! {
    /// Rocks the view steadily, as on a ship. It is added to the output only.
    Action sway(step,
        distance: Length = "0.3",
        roll: Degrees = "0",
        /// Time for one swing to and fro.
        period: Seconds = "5",
    ) {
        let phase = TAU * step.time / period.max(0.01);
        // An unrelated period on y keeps the path from looking like a loop.
        let swing = [phase.sin(), 0.6 * (phase * 1.37).sin()];
        for axis in [0, 1] {
            step.wish.sway[axis] += swing[axis] * step.tiles(distance, axis);
        }
        step.wish.roll += roll * swing[0];
    }

    /// Leans the view to one side. It is added to the output only.
    Action roll(step, angle: Degrees) {
        step.wish.roll += angle;
    }

    /// Ignores the peek control, in this step.
    Action no_peek(step) {
        step.wish.peek = 0.0;
    }

    /// Tells the game something, for this step. The demo game knows `push` and `kill`, for a
    /// player whom the edge of the view catches.
    Action signal(step, name: Name) {
        let mut places = step.wish.signals.iter_mut();
        if let Some(place) = places.find(|place| [name, Default::default()].contains(place)) {
            *place = name;
        }
    }

    /// Asks for a 3D view, as a zone's `View` does.
    Action view(step, name: View) {
        step.wish.view = name;
    }
}
