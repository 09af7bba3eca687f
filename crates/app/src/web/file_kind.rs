//! What a file that was given to the page is.

use std::path::Path;

use leadroom_game::Script;
use leadroom_level::{Files, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Map,
    Tree,
    Trace,
    Script,
    Image,
    /// Something that only a map can use, and what to call it: "a tileset".
    MapPart(&'static str),
    /// Something that leadroom has no use for, and what to call it.
    Foreign(&'static str),
}

impl FileKind {
    pub fn of(path: &Path, bytes: &[u8]) -> Self {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let files = Files::memory();
        match extension.to_str().unwrap_or_default() {
            "tmx" | "tmj" | "world" => Self::Map,
            "tsx" | "tsj" => Self::MapPart("a tileset"),
            "tx" | "tj" => Self::MapPart("a template"),
            "png" | "jpg" | "jpeg" | "gif" | "bmp" | "tga" => Self::Image,
            "csv" | "tsv" => Self::Trace,
            "json" if path.ends_with("player.json") => Self::MapPart("a player's settings"),
            "json" => {
                files.insert(path, bytes);
                match leadroom_level::kind_of(&files, path) {
                    Ok(Kind::Map) => Self::Map,
                    Ok(Kind::Part("tileset")) => Self::MapPart("a tileset"),
                    Ok(Kind::Part(_)) => Self::MapPart("a template"),
                    Ok(Kind::Cutscene) => Self::MapPart("a cutscene"),
                    Ok(Kind::Player) => Self::MapPart("a player's settings"),
                    Ok(Kind::Tree) | Err(_) => Self::Tree,
                }
            }
            kind @ ("txt" | "log" | "rec") => {
                files.insert(path, bytes);
                if Script::read(&files, path).is_ok_and(|script| script.steps() > 0) {
                    Self::Script
                } else if leadroom_measure::TargetFile::parse("", bytes, Default::default()).is_ok()
                {
                    Self::Trace
                } else if kind == "rec" {
                    // A broken one, whose error is shown when it is played.
                    Self::Script
                } else {
                    Self::Foreign("text that is neither a script nor a trace")
                }
            }
            "wav" | "ogg" | "mp3" | "flac" | "m4a" | "opus" => Self::Foreign("a sound"),
            "zip" | "gz" | "7z" | "rar" | "tar" => Self::Foreign("a packed archive"),
            "webp" | "svg" | "psd" | "ase" | "aseprite" => {
                Self::Foreign("an image in a format other than PNG, JPEG, GIF, BMP or TGA")
            }
            "tiled-project" | "tiled-session" => Self::Foreign("Tiled's record of a project"),
            "ldtk" | "tscn" | "unity" => Self::Foreign("a level from an editor other than Tiled"),
            _ => Self::Foreign("of an unknown kind"),
        }
    }
}
