//! Calls to the page's own script, `web/game.js`.

use std::path::Path;

use serde::Deserialize;

use super::protocol::{Reply, Request};
use crate::input::{InputSample, Pads, Touch};

unsafe extern "C" {
    fn leadroom_tell(topic: *const u8, topic_length: usize, text: *const u8, length: usize);
    /// Returns the length of the answer, which the page keeps until the next question.
    fn leadroom_ask(topic: *const u8, topic_length: usize) -> usize;
    fn leadroom_take_answer(into: *mut u8);
}

fn tell(topic: &str, text: &(impl AsRef<[u8]> + ?Sized)) {
    let text = text.as_ref();
    // SAFETY: the page only reads the two strings, and only during the call.
    unsafe { leadroom_tell(topic.as_ptr(), topic.len(), text.as_ptr(), text.len()) }
}

fn ask_for_bytes(topic: &str) -> Vec<u8> {
    // SAFETY: the page only reads the topic, and then writes as many bytes as it said.
    unsafe {
        let mut answer = vec![0; leadroom_ask(topic.as_ptr(), topic.len())];
        leadroom_take_answer(answer.as_mut_ptr());
        answer
    }
}

fn ask(topic: &str) -> Option<String> {
    String::from_utf8(ask_for_bytes(topic)).ok().filter(|answer| !answer.is_empty())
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
pub fn download(name: &str, content: impl AsRef<[u8]>) {
    tell(&format!("download {name}"), &content);
}

/// Writes to the browser's console what would go to the terminal.
pub fn log(text: &str) {
    tell("log", text);
}

/// Shows a warning over the game, until it is dismissed.
pub fn notice(text: &str) {
    tell("notice", text);
}

/// Shows why the game cannot start, in its place.
pub fn fail(why: &str) {
    tell("fail", why);
}

/// Sets `window.leadroom`, from which the page round the game can tell how it stands.
pub fn publish(status: &serde_json::Value) {
    tell("status", &status.to_string());
}

/// Whether the landing page or a report lies over the game.
pub fn covers_game() -> bool {
    ask("covered").is_some()
}

/// The oldest request that has had no reply.
pub(super) fn request() -> Option<Request> {
    loop {
        match serde_json::from_str(&ask("request")?) {
            Ok(request) => return Some(request),
            Err(error) => {
                let cause = format!("the game does not understand the page: {error}");
                let problems = vec![leadroom_camera::Problem::error(cause, "reload the page")];
                reply(&Reply { problems, ..Reply::default() });
            }
        }
    }
}

/// A file that came with that request.
pub(super) fn file(path: &Path) -> Vec<u8> {
    ask_for_bytes(&format!("file {}", path.display()))
}

pub(super) fn reply(reply: &Reply) {
    tell("reply", &serde_json::json!(reply).to_string());
}

/// Adds the gamepads and the touch controls to a frame's input.
pub fn add_input(sample: &mut InputSample) {
    #[derive(Deserialize)]
    struct PageInput {
        pads: Pads,
        touch: Touch,
    }
    match serde_json::from_slice(&ask_for_bytes("input")) {
        Ok(PageInput { pads, touch }) => (sample.pads, sample.touch) = (pads, touch),
        Err(error) => log(&format!("The page's input cannot be read: {error}")),
    }
}
