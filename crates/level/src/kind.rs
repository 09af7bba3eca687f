//! Telling one kind of file from another by what it holds, since JSON may be any of them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Files, other_formats};
use leadroom_camera::{Problem, names};

/// What a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A map, or a world of maps.
    Map,
    /// A `tileset` or a `template`.
    Part(&'static str),
    /// A camera tree.
    Tree,
    /// A cutscene.
    Cutscene,
    /// The player's settings.
    Player,
}

/// What a file is meant to be, even if it is damaged. It is an error if it is another program's.
pub fn kind_of(files: &Files, path: &Path) -> Result<Kind, Problem> {
    let text = files.read_text(path)?;
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let kind = match extension.to_str() {
        Some("tmx" | "tmj" | "world") => return Ok(Kind::Map),
        Some("tsx" | "tsj") => return Ok(Kind::Part("tileset")),
        Some("tx" | "tj") => return Ok(Kind::Part("template")),
        _ if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("player.json")) => {
            kind_of_json(&text).filter(|_| top_level(&text).has("behavior")).unwrap_or(Kind::Player)
        }
        _ if extension == "json" || text.trim_start().starts_with('{') => {
            kind_of_json(&text).unwrap_or(Kind::Tree)
        }
        _ => Kind::Map,
    };
    other_formats::recognise(path, &text)
        .map_or(Ok(kind), |other| Err(other.in_file(path.display())))
}

/// What JSON is, by the keys that come before any damage; `None` if it is whole and none of ours.
pub(super) fn kind_of_json(json: &str) -> Option<Kind> {
    let top = top_level(json);
    let has = |keys: &[&str]| keys.iter().any(|key| top.has(key));
    // A package's manifest has a description too, but its version is a string.
    let is_versioned = top.value("version").parse::<u32>().is_ok();
    let is_like_a_tree = top.keys.keys().any(|key| strsim::osa_distance(key, "behavior") <= 2)
        || (is_versioned && has(&["description", "properties"]));
    Some(if names::same(top.value("kind"), "\"cutscene\"") {
        Kind::Cutscene
    } else if has(&["behavior"]) {
        Kind::Tree
    } else if has(&["layers", "orientation", "infinite", "tilesets"]) || top.is_world() {
        Kind::Map
    } else if has(&["tiles", "tilecount", "tilewidth", "columns"]) {
        Kind::Part("tileset")
    } else if has(&["run_speed", "jump_speed", "gravity", "air_jumps", "dash_speed", "climb_speed"])
    {
        Kind::Player
    } else if has(&["object"]) {
        Kind::Part("template")
    } else if is_like_a_tree || !(top.is_whole || json.trim_start().starts_with('[')) {
        Kind::Tree
    } else {
        return None;
    })
}

/// The keys of a JSON object, as far as it could be read.
#[derive(Default)]
pub(super) struct TopLevel<'a> {
    /// Folded keys. Those that name the file's kind or version have their values as written.
    keys: BTreeMap<String, &'a str>,
    is_whole: bool,
}

pub(super) fn top_level(json: &str) -> TopLevel<'_> {
    let mut top = TopLevel::default();
    top.is_whole = serde_json::Deserializer::from_str(json).deserialize_map(&mut top).is_ok();
    top
}

impl TopLevel<'_> {
    pub fn has(&self, key: &str) -> bool {
        self.keys.contains_key(&names::fold(key))
    }

    pub fn is_world(&self) -> bool {
        self.value("type") == "\"world\""
    }

    fn value(&self, key: &str) -> &str {
        self.keys.get(key).copied().unwrap_or_default()
    }
}

impl<'a> Visitor<'a> for &mut TopLevel<'a> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<(), A::Error> {
        const LONGEST_KEY: usize = 32;
        const MOST_KEYS: usize = 1000;
        while self.keys.len() < MOST_KEYS
            && let Some(key) = access.next_key::<String>()?
        {
            let key: String = names::fold(&key).chars().take(LONGEST_KEY).collect();
            let is_kept = matches!(key.as_str(), "kind" | "type" | "version");
            let value = self.keys.entry(key).or_default();
            if is_kept {
                *value = access.next_value::<&RawValue>()?.get();
            } else {
                access.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}
