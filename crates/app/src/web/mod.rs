//! The game on a web page. A [`Visit`] owns all that is running: the page sends it requests, and
//! shows the status that it publishes on every frame.

mod address;
mod comparing;
mod drafting;
mod file_kind;
mod opening;
pub mod page;
mod pair;
mod protocol;
mod saving;
mod shelf;
mod status;
mod switching;
mod visit;
mod wording;

use crate::settings::Store;
use crate::{App, Window};
pub use saving::MapDownloads;
use visit::Visit;

/// Plays the demo on the page's canvas. It returns at once, and the page calls for each frame.
pub fn main() {
    std::panic::set_hook(Box::new(|panic| page::log(&panic.to_string())));
    let (session, refused) =
        match address::first_session(page::parameter("tree"), page::parameter("start")) {
            Ok(started) => started,
            Err(error) => return page::fail(&error.to_string()),
        };
    if !refused.is_empty() {
        let reasons: Vec<String> = refused.iter().map(ToString::to_string).collect();
        let reasons = reasons.join("\n");
        page::notice(&format!("This is the demo, without what the address asks for.\n{reasons}"));
    }
    let (mut app, mut visit) = (App::new(session, Store::usual()), Visit::default());
    // A page always opens in its tab, however the last visit ended.
    app.settings.fullscreen = false;
    let mut publisher = status::Publisher::default();
    let before_frame = move |app: &mut App| {
        while let Some(request) = page::request() {
            page::reply(&visit.answer(request, page::file, app));
        }
        visit.reload_saved_maps(app);
        visit.follow(app);
        app.is_covered = page::covers_game();
        page::publish(&publisher.status(app, &visit));
    };
    let window = Window { size: [1280, 720], fullscreen: false, exact: false };
    if let Err(problem) = window.open(|gpu| app.run(gpu, before_frame)) {
        page::fail(&problem.to_string());
    }
}
