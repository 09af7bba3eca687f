//! Calls to the page's own script, `web/leadroom.js`.

use serde_json::json;

use crate::App;

/// The longest text that the page may hand over.
const MOST_BYTES: usize = 1 << 16;

unsafe extern "C" {
    fn leadroom_tell(topic: *const u8, topic_length: usize, text: *const u8, length: usize);
    /// Writes at most `room` bytes to `answer`, and returns how many.
    fn leadroom_ask(topic: *const u8, topic_length: usize, answer: *mut u8, room: usize) -> usize;
}

fn tell(topic: &str, text: &str) {
    // SAFETY: the page only reads the two strings, and only during the call.
    unsafe { leadroom_tell(topic.as_ptr(), topic.len(), text.as_ptr(), text.len()) }
}

fn ask(topic: &str) -> Option<String> {
    let mut answer = vec![0; MOST_BYTES];
    // SAFETY: the page writes within `answer`, and only during the call.
    let length =
        unsafe { leadroom_ask(topic.as_ptr(), topic.len(), answer.as_mut_ptr(), answer.len()) };
    answer.truncate(length);
    String::from_utf8(answer).ok().filter(|answer| !answer.is_empty())
}

/// The value of `?name=` in the page's address.
pub fn parameter(name: &str) -> Option<String> {
    ask(&format!("parameter {name}"))
}

/// What the browser has kept under this name.
pub fn stored(name: &str) -> Option<String> {
    ask(&format!("stored {name}"))
}

/// Has the browser keep `text` for later visits.
pub fn store(name: &str, text: &str) {
    tell(&format!("store {name}"), text);
}

/// Gives the user a file, as a download.
pub fn download(name: &str, text: &str) {
    tell(&format!("download {name}"), text);
}

/// Writes to the browser's console what would go to the terminal.
pub fn log(text: &str) {
    tell("log", text);
}

/// Shows why the game cannot start, in its place.
pub fn fail(why: &str) {
    tell("fail", why);
}

/// Sets `window.leadroom`, from which the page round the game can tell how it stands.
pub fn publish(app: &App) {
    let (game, director) = (&app.session.game, app.session.game.director());
    let status = json!({
        "steps": game.steps(),
        "map": game.setup().map,
        "player": game.player(1.0).center,
        "camera": director.view().center,
        "size": director.view().size,
        "view": director.view_name(),
        "tree": director.camera().tree().name(),
        "locked": game.locked(),
        "lab": app.session.lab.is_open(),
        "error": app.screen.hud.notices.error,
    });
    tell("status", &status.to_string());
}

/// miniquad's loader checks this against the script's `version`.
#[unsafe(no_mangle)]
extern "C" fn leadroom_crate_version() -> u32 {
    1
}
