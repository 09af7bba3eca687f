//! Telling one kind of file from another by what it holds, since JSON may be any of them.

use std::collections::BTreeSet;
use std::path::Path;

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};

use super::Files;
use leadroom_camera::{Problem, names};

/// What a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Map,
    /// A `tileset` or a `template`.
    Part(&'static str),
    Tree,
    Cutscene,
    /// The player's settings.
    Player,
}

/// What a file is meant to be, even if it is damaged.
pub fn kind_of(files: &Files, path: &Path) -> Result<Kind, Problem> {
    let text = files.read_text(path)?;
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    Ok(match extension.to_str() {
        Some("tmx" | "tmj") => Kind::Map,
        Some("tsx" | "tsj") => Kind::Part("tileset"),
        Some("tx" | "tj") => Kind::Part("template"),
        _ if extension == "json" || text.trim_start().starts_with('{') => {
            kind_of_json(&text).unwrap_or(Kind::Tree)
        }
        _ => Kind::Map,
    })
}

/// What JSON is, by the keys that come before any damage; `None` if it is whole and none of ours.
pub(super) fn kind_of_json(json: &str) -> Option<Kind> {
    let mut keys = BTreeSet::new();
    let whole = serde_json::Deserializer::from_str(json).deserialize_map(Keys(&mut keys)).is_ok();
    let has = |names: &[&str]| names.iter().any(|name| keys.contains(name));
    Some(if has(&["cutscene"]) {
        Kind::Cutscene
    } else if has(&["behavior"]) {
        Kind::Tree
    } else if has(&["layers", "orientation", "infinite", "tilesets"]) {
        Kind::Map
    } else if has(&["tiles", "tilecount", "tilewidth", "columns"]) {
        Kind::Part("tileset")
    } else if has(&["run_speed", "jump_speed", "gravity"]) {
        Kind::Player
    } else if has(&["object"]) {
        Kind::Part("template")
    } else if has(&["description", "behaviour"]) || !(whole || json.trim_start().starts_with('[')) {
        Kind::Tree
    } else {
        return None;
    })
}

/// Gathers the telling keys of an object. `"kind": "cutscene"` counts as a key `cutscene`.
struct Keys<'k>(&'k mut BTreeSet<&'static str>);

impl<'a> Visitor<'a> for Keys<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<(), A::Error> {
        const TELLING: &str = "behavior behaviour layers orientation infinite tilesets tiles \
                               tilecount tilewidth columns object run_speed jump_speed gravity";
        let (mut described, mut numbered) = (false, false);
        while let Some(key) = access.next_key::<String>()? {
            self.0.extend(TELLING.split(' ').find(|telling| names::same(telling, &key)));
            let value = match names::fold(&key).as_str() {
                "kind" | "version" => access.next_value::<&serde_json::value::RawValue>()?.get(),
                _ => access.next_value::<IgnoredAny>().map(|_| "")?,
            };
            self.0.extend(names::same(value, "\"cutscene\"").then_some("cutscene"));
            // A package's manifest has a description too, but its version is a string.
            described |= names::same(&key, "description");
            numbered |= value.parse::<u32>().is_ok();
            self.0.extend((described && numbered).then_some("description"));
        }
        Ok(())
    }
}
