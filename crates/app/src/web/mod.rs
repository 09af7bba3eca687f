//! The game on a web page.

mod comparing;
mod file_kind;
mod opening;
pub mod page;
mod protocol;
mod shelf;
mod visit;

use serde_json::json;

use crate::settings::Store;
use crate::{App, Window};
use visit::Visit;

/// Plays the demo on the page's canvas. It returns at once, and the page calls for each frame.
pub fn main() {
    std::panic::set_hook(Box::new(|panic| page::log(&panic.to_string())));
    let (session, refused) =
        match visit::first_session(page::parameter("tree"), page::parameter("start")) {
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
    let before_frame = move |app: &mut App| {
        while let Some(request) = page::request() {
            page::reply(&visit.answer(request, page::file, app));
        }
        page::publish(&status(app, &visit));
    };
    let window = Window { size: [1280, 720], fullscreen: false, exact: false };
    if let Err(problem) = window.open(|gpu| app.run(gpu, before_frame)) {
        page::fail(&problem.to_string());
    }
}

/// `Status` in `web/types.d.ts`.
fn status(app: &App, visit: &Visit) -> serde_json::Value {
    let (game, director) = (&app.session.game, app.session.game.director());
    json!({
        "steps": game.steps(),
        "map": game.setup().map,
        "player": game.player(1.0).center,
        "camera": director.view().center,
        "size": director.view().size,
        "view": director.view_name(),
        "tree": director.camera().tree().name(),
        "locked": game.locked(),
        "lab": app.session.lab.is_open(),
        "error": app.screen.hud.notices.error.as_ref().or(visit.last_error.as_ref()),
        "paused": app.is_paused(),
        "fullscreen": app.settings.fullscreen,
        "overrides": director.camera().overrides().len(),
        "side_by_side": app.session.is_side_by_side(),
        "scripted": app.session.is_scripted(),
        "can_dash": false,
        "changed": visit.has_changed(app),
        "forced": game.forced_tree().map(|tree| tree.name()),
        "beaten": game.forced_tree().and_then(|_| crate::beaten_by_zone(director.camera())),
    })
}
