//! The game on a web page.

mod dropped;
#[cfg(target_arch = "wasm32")]
pub mod page;

pub use dropped::Dropped;

/// Plays the demo on the page's canvas. It returns at once, and the page calls for each frame.
#[cfg(target_arch = "wasm32")]
pub fn main() {
    use super::settings::Store;
    use super::{App, Session, Window};
    use leadroom_game::{Setup, Start};
    use leadroom_level::Files;

    let asked = Setup {
        tree: page::parameter("tree"),
        start: page::parameter("start").map(Start::Zone),
        ..Setup::default()
    };
    let session = match Session::start(Files::memory(), &asked, None) {
        Ok(session) => session,
        Err(error) => return page::fail(&error.to_string()),
    };
    let (app, mut dropped) = (App::new(session, Store::usual()), Dropped::default());
    let before_frame = move |app: &mut App| {
        let files = macroquad::prelude::get_dropped_files().into_iter();
        let files: Vec<_> = files.filter_map(|file| file.path.zip(file.bytes)).collect();
        if !files.is_empty() {
            dropped.open(files, app);
        }
        page::publish(app);
    };
    let window = Window { size: [1280, 720], fullscreen: false, exact: false };
    if let Err(problem) = window.open(|gpu| app.run(gpu, before_frame)) {
        page::fail(&problem.to_string());
    }
}
