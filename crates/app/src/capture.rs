//! Saves pictures of a run, at exact moments of the game's own time.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use macroquad::window::next_frame;

use super::draw::{Gpu, read_screen};
use super::{App, window};
use leadroom_camera::{Problem, STEP};
use leadroom_game::Input;
use leadroom_level::{OutputKind, write_output};

/// Plays up to each moment, in seconds, and saves what is seen then as a PNG.
pub async fn capture(
    mut app: App,
    mut gpu: Gpu,
    shots: impl Iterator<Item = (f64, PathBuf)>,
) -> Result<(), Problem> {
    let App { session, screen, settings, .. } = &mut app;
    for (seconds, path) in shots {
        let steps = seconds / STEP;
        let last = (steps - 1e-6).ceil().max(0.0);
        while (session.game.steps() as f64) < last {
            session.step(Input::default())?;
            screen.observe(&session.game);
        }
        // The lab's panels take a few frames to find their sizes.
        for _ in 0..if session.lab.is_open() { 3 } else { 0 } {
            session.lab.interact(&mut session.game, false);
            session.lab.draw();
            next_frame().await;
        }
        session.lab.interact(&mut session.game, false);
        window::draw(&mut gpu, screen, session, (1.0 + steps - last).min(1.0), settings);
        save_screen(&path)?;
        next_frame().await;
    }
    session.save_recording()
}

fn save_screen(path: &Path) -> Result<(), Problem> {
    let mut png = Cursor::new(Vec::new());
    read_screen().write_to(&mut png, image::ImageFormat::Png).map_err(|error| {
        Problem::error(format!("cannot make the picture: {error}"), "try another `--size`")
            .in_file(path.display())
    })?;
    write_output(path, OutputKind::Png, png.into_inner())
}
