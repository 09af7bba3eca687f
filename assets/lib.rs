//! The files in this folder, embedded: a packaged crate cannot reach outside its own folder for
//! them. This crate is no part of the library's API.

macro_rules! json_files {
    ($folder:literal: $($name:literal)+) => {
        &[$(($name, include_str!(concat!($folder, "/", $name, ".json")))),+]
    };
}

/// The name and the text of each built-in tree, in the order in which they are listed to users.
pub const TREES: &[(&str, &str)] = json_files! { "cameras":
    "lerp" "projected-focus" "window-focus" "foresight" "calm" "composer" "top-down" "co-op"
    "adventure"
    "position-lock" "camera-window" "edge-snapping" "position-snapping" "platform-snapping"
    "speed-up-zones" "static-forward-focus" "dual-forward-focus" "filtered-focus" "target-focus"
    "gesture-focus" "look-down" "spring" "constant-speed" "region-anchor" "region-focus"
    "cue-attractors" "group" "zoom-by-speed" "rail" "sway" "combat" "conversation"
    "fixed-room" "room-by-room" "one-way" "auto-scroll"
};

/// The name and the text of each built-in cutscene.
pub const CUTSCENES: &[(&str, &str)] = json_files! { "cutscenes": "switch" };

/// The demo player's numbers.
pub const PLAYER: &str = include_str!("player.json");

/// The font's glyphs, as a PNG.
pub const FONT_IMAGE: &[u8] = include_bytes!("fonts/font.png");

/// Where each glyph is in [`FONT_IMAGE`], as JSON.
pub const FONT_GLYPHS: &str = include_str!("fonts/font.json");

/// Every file in this folder.
#[cfg(feature = "folder")]
pub static FOLDER: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR");
