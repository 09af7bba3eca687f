//! Files that people give in place of a map, and what to tell them.

use std::path::Path;

use crate::{kind, paths};
use leadroom_camera::Problem;

struct Format {
    what: &'static str,
    extensions: &'static [&'static str],
    /// The top-level keys that its JSON has, all of them; none if it cannot be told by them.
    keys: &'static [&'static str],
    remedy: &'static str,
}

const EXPORT: &str = "export or convert it to a Tiled map (`.tmx` or `.tmj`), and name that";
const LDTK: &str = "turn on the export of Tiled files in LDtk's project settings, save, and name \
                    the `.world` or a `.tmx` file that it writes to `NAME/tiled`";
const NAME_A_MAP: &str = "name one of its maps (`.tmx` or `.tmj`) or a `.world`";

const fn format(
    what: &'static str,
    extensions: &'static [&'static str],
    keys: &'static [&'static str],
    remedy: &'static str,
) -> Format {
    Format { what, extensions, keys, remedy }
}

const FORMATS: &[Format] = &[
    format("a Tiled project", &["tiled-project"], &["folders", "propertyTypes"], NAME_A_MAP),
    format("a Tiled session", &["tiled-session"], &["activeFile", "openFiles"], NAME_A_MAP),
    format("an LDtk project", &["ldtk"], &["jsonVersion", "defs"], LDTK),
    format("an LDtk level", &["ldtkl"], &["layerInstances"], LDTK),
    format("a Sprite Fusion map", &[], &["tileSize", "mapWidth", "layers"], EXPORT),
    format("an Ogmo Editor file", &["ogmo", "oel", "oep"], &["ogmoVersion"], EXPORT),
    format("a Pyxel Edit map", &["pyxel"], &["tileswide", "tileshigh"], EXPORT),
    format("a GameMaker file", &["yy", "yyp"], &["resourceType", "resourceVersion"], EXPORT),
    format("a Godot scene or resource", &["tscn", "scn", "tres"], &[], EXPORT),
    format("a Unity scene or prefab", &["unity", "prefab"], &[], EXPORT),
    format("a Defold tile map", &["tilemap"], &[], EXPORT),
    format("a tIDE map", &["tide", "tbin"], &[], EXPORT),
    format("a Mappy map", &["fmp"], &[], EXPORT),
    format(
        "a script",
        &["lua", "js"],
        &[],
        "if Tiled exported it, name the map that it came from (`.tmx` or `.tmj`)",
    ),
    format(
        "a picture",
        &["png", "jpg", "jpeg", "gif", "bmp", "ase", "aseprite"],
        &[],
        "name a Tiled map (`.tmx` or `.tmj`) that uses it",
    ),
];

/// An error that says what the file is and what to do, if it is known to be none of ours.
pub fn recognise(path: &Path, text: &str) -> Option<Problem> {
    let keys = kind::top_level(text);
    let is_format = |format: &&Format| {
        format.extensions.iter().any(|extension| paths::has_extension(path, extension))
            || (!format.keys.is_empty() && format.keys.iter().all(|key| keys.has(key)))
    };
    let format = FORMATS.iter().find(is_format)?;
    Some(Problem::error(format!("this is {}, not a Tiled map", format.what), format.remedy))
}
