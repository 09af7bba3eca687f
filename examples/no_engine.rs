//! The camera with no engine at all: `cargo run --example no_engine --no-default-features`.

use leadroom::{Camera, Error, Subject, Tree};

fn main() -> Result<(), Error> {
    let mut camera = Camera::new(Tree::builtin("foresight")?);
    for frame in 0..240 {
        // Run right for two and a half seconds, then stand.
        let x = 10.0 * (f64::from(frame) / 60.0).min(2.5);
        let view = camera.update(1.0 / 60.0, &Subject::at([x, 0.0]));
        if frame % 10 == 0 {
            let column = view.world_to_screen([x, 0.0, 0.0], [64.0, 1.0]).map_or(0.0, |[x, _]| x);
            println!(
                "|{:<64}| camera at {:5.1}",
                " ".repeat(column as usize) + "@",
                view.center[0]
            );
        }
    }
    Ok(())
}
