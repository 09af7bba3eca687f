//! Writing values and modifiers into a map, and leaving every other byte as it is.

mod json;
mod modifiers;
mod xml;

use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub use modifiers::add_modifiers;

use super::parse::xml::declared_encoding;
use crate::{Files, Level, Source, SourceFile, edit_file, relative_path};
use leadroom_camera::{Problem, Value};

const BY_HAND: &str = "enter the values in Tiled";

/// The index of a zone, and the properties to set in it.
type ZoneChange = (usize, Vec<(String, Value)>);

/// Sets properties of `level.zones[zone]` in the map file that it came from, and gives that file's
/// path. A template's instance gets them as its own, and a room of a world as its map's.
///
/// It refuses a file that has changed since the level was read.
pub fn save_zone(
    level: &Level,
    zone: usize,
    values: &[(String, Value)],
) -> Result<PathBuf, Problem> {
    save_zones(level, &[(zone, values.to_vec())])?;
    Ok(level.zone_sources[zone].file.path.clone())
}

/// The same for several zones, each given by its index. Each file is written once.
pub fn save_zones(level: &Level, changes: &[ZoneChange]) -> Result<(), Problem> {
    change_zones(level, changes, |file, change| edit_map(file, change))
}

/// What [`save_zones`] would write to each map, where there is no disk to write to.
pub fn maps_with_zones(
    level: &Level,
    files: &Files,
    changes: &[ZoneChange],
) -> Result<Vec<(PathBuf, Vec<u8>)>, Problem> {
    let mut maps = Vec::new();
    change_zones(level, changes, |file, change| {
        let bytes = edited(file, &files.read(&file.path)?, change);
        maps.push((file.path.clone(), bytes.map_err(|p| p.in_file(file.path.display()))?));
        Ok(())
    })?;
    Ok(maps)
}

/// Calls `edit` once for each file, with the change to make to its text.
fn change_zones(
    level: &Level,
    changes: &[ZoneChange],
    mut edit: impl FnMut(
        &SourceFile,
        &dyn Fn(&mut String) -> Result<(), Problem>,
    ) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let no_zone = || Problem::error("there is no such zone in the map", "choose another");
    let sources =
        changes.iter().map(|(zone, values)| Some((level.zone_sources.get(*zone)?, values)));
    let mut sources: Vec<_> = sources.collect::<Option<_>>().ok_or_else(no_zone)?;
    sources.sort_by_key(|(source, _)| &source.file.path);
    for of_file in sources.chunk_by(|(a, _), (b, _)| a.file.path == b.file.path) {
        edit(&of_file[0].0.file, &|text| {
            of_file.iter().try_for_each(|(source, values)| set_properties(text, source, values))
        })?;
    }
    Ok(())
}

fn set_properties(
    text: &mut String,
    source: &Source,
    values: &[(String, Value)],
) -> Result<(), Problem> {
    let is_json = text.trim_start().starts_with('{');
    let set_property = if is_json { json::set_property } else { xml::set_property };
    for (name, value) in values {
        let property = NewProperty::new(name, value).map_err(|problem| source.locate(problem))?;
        let edits = set_property(text, source.position, &property)
            .ok_or_else(|| Problem::error("the zone cannot be found in the file", BY_HAND))?;
        apply(text, edits);
    }
    Ok(())
}

/// Lets `change` edit the text of a map, and writes it back in its own encoding. It refuses a file
/// that has changed since it was read, by another writer at the same moment too.
fn edit_map(
    file: &SourceFile,
    change: impl FnOnce(&mut String) -> Result<(), Problem>,
) -> Result<(), Problem> {
    if !file.path.is_file() {
        let remedy = "play a copy of it, and save to that";
        let problem = Problem::error("the map is not a file on disk", remedy);
        return Err(problem.in_file(file.path.display()));
    }
    edit_file(&file.path, |bytes| edited(file, bytes, change))
}

fn edited(
    file: &SourceFile,
    bytes: &[u8],
    change: impl FnOnce(&mut String) -> Result<(), Problem>,
) -> Result<Vec<u8>, Problem> {
    if SourceFile::new(file.path.clone(), bytes) != *file {
        let cause = "the map has changed since it was read, so nothing was written";
        return Err(Problem::error(cause, "try again on the map as it is now"));
    }
    let (text, encoding, _) = declared_encoding(bytes).decode(bytes);
    let order_mark = &bytes[..Encoding::for_bom(bytes).map_or(0, |(_, length)| length)];
    let file_of = |text: &str| [order_mark, &encode(text, encoding)].concat();
    if file_of(&text) != bytes {
        let cause = "the map has text that cannot be written back as it is";
        return Err(Problem::error(cause, "save it as UTF-8 first"));
    }
    let mut text = text.into_owned();
    change(&mut text)?;
    Ok(file_of(&text))
}

fn apply(text: &mut String, mut edits: Vec<Edit>) {
    edits.sort_by_key(|edit| std::cmp::Reverse(edit.range.start));
    edits.into_iter().for_each(|edit| text.replace_range(edit.range, &edit.text));
}

/// The property that makes a zone run the tree of this `name`, unless it does so already. `file` is
/// where the tree was read from, if the map might not find it by its name.
pub fn tree_property(
    level: &Level,
    zone: usize,
    name: &str,
    file: Option<&Path>,
) -> Option<(String, Value)> {
    let runs = level.zones.get(zone)?.tree.clone().unwrap_or_default();
    let from_map = |file: &Path| relative_path(&level.zone_sources.get(zone)?.file.path, file);
    let text = file.and_then(from_map).or((runs.name() != name).then(|| name.to_owned()))?;
    Some(("Camera".to_owned(), Value::Text(text)))
}

/// `encoding_rs` reads UTF-16 but does not write it.
fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    match encoding {
        _ if encoding == UTF_8 => text.into(),
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

/// A replacement for some bytes of a text.
struct Edit {
    range: Range<usize>,
    text: String,
}

impl Edit {
    fn insert(at: usize, text: String) -> Self {
        Self { range: at..at, text }
    }
}

struct NewProperty<'a> {
    name: &'a str,
    /// Its type in Tiled.
    kind: &'static str,
    text: String,
}

impl<'a> NewProperty<'a> {
    fn new(name: &'a str, value: &Value) -> Result<Self, Problem> {
        let kind = match value {
            Value::Number(number) if number.is_finite() => "float",
            Value::Share(share) if share.is_finite() => "string",
            Value::Bool(_) => "bool",
            Value::Text(_) => "string",
            _ => {
                let cause = format!("`{name}` = `{value}` cannot be written into a map");
                return Err(Problem::error(cause, "set it in Tiled"));
            }
        };
        Ok(Self { name, kind, text: value.to_string() })
    }

    /// The type for it in place of one of the type `old`, which stays if it can hold the value.
    fn kind_replacing(&self, old: &str) -> &'static str {
        match old {
            "string" => "string",
            "int" if self.kind == "float" && self.text.parse::<i32>().is_ok() => "int",
            _ => self.kind,
        }
    }
}

/// The line break and the indentation before `offset`; empty if other text comes before it there.
fn line_start(text: &str, offset: usize) -> &str {
    let unindented = text[..offset].trim_end_matches([' ', '\t']);
    let before = ["\r\n", "\n", "\r"].iter().find_map(|ending| unindented.strip_suffix(ending));
    before.map_or("", |before| &text[before.len()..offset])
}

/// `line_start` with more indentation, unless it is empty.
fn indented(line_start: &str, more: &str) -> String {
    if line_start.is_empty() { String::new() } else { format!("{line_start}{more}") }
}
