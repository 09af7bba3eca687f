//! A `.world` file: maps side by side, listed one by one or found by a pattern of names.

use std::path::{Path, PathBuf};

use super::Placed;
use super::parse::Reader;
use super::parse::json::{self, Json};
use crate::{Files, kind, limits, paths};
use leadroom_camera::Problem;

/// Bytes in the compiled form of a pattern, which bounds the time that matching takes.
const PATTERN_BYTES: usize = 1 << 16;

pub fn is_world(path: &Path, bytes: &[u8]) -> bool {
    // A world is small, and a large map should not be read twice to learn that it is none.
    const LARGEST_UNDER_ANOTHER_NAME: usize = 1 << 20;
    paths::has_extension(path, "world")
        || (bytes.len() <= LARGEST_UNDER_ANOTHER_NAME
            && kind::top_level(&crate::decode(bytes)).is_world())
}

struct Entry {
    path: PathBuf,
    /// In pixels.
    position: [f64; 2],
    line: usize,
}

/// The world's maps, of which there is at least one. Those that cannot be read are reported.
pub fn read(
    files: &Files,
    path: &Path,
    text: &str,
    reader: &mut Reader,
) -> Result<Vec<Placed>, Problem> {
    let mut maps: Vec<Placed> = Vec::new();
    for entry in entries(files, path, text, &mut reader.problems)? {
        match read_entry(files, &entry, reader) {
            Ok(map) => maps.push(map),
            Err(problem) if problem.file.is_some() => reader.problems.push(problem),
            Err(problem) => reader.problems.push(problem.at_line(entry.line)),
        }
    }
    if maps.is_empty() {
        let remedy = "add a map to it in Tiled, with the World Tool";
        return Err(Problem::error("the world has no map that can be played", remedy));
    }
    Ok(maps)
}

fn read_entry(files: &Files, entry: &Entry, reader: &mut Reader) -> Result<Placed, Problem> {
    files.need(&entry.path);
    let dropped = || files.dropped(&entry.path);
    let Some(path) = files.is_file(&entry.path).then(|| entry.path.clone()).or_else(dropped) else {
        let cause = format!("the map `{}` is missing", entry.path.display());
        return Err(Problem::error(cause, files.remedy_for_missing(&entry.path)));
    };
    let parsed = reader.read_map(&path, &files.read(&path)?)?;
    let tile_size = [parsed.map.tile_width, parsed.map.tile_height].map(f64::from);
    if (0..2).any(|i| entry.position[i].abs() / tile_size[i] > limits::SIDE.into()) {
        return Err(limits::exceeded("the map's distance in tiles from the origin", limits::SIDE));
    }
    Ok(Placed { parsed, position: entry.position })
}

fn entries(
    files: &Files,
    path: &Path,
    text: &str,
    problems: &mut Vec<Problem>,
) -> Result<Vec<Entry>, Problem> {
    let mut world = json::parse(text, &mut 0)?;
    let [maps, patterns] = ["maps", "patterns"].map(|key| world.take(key).into_items());
    let too_many = || limits::exceeded("the number of maps in the world", limits::MAPS);
    if maps.len() + patterns.len() > limits::MAPS {
        return Err(too_many());
    }
    let mut entries = Vec::new();
    for mut map in maps {
        let line = map.line();
        match listed(path, &mut map) {
            Ok(entry) => entries.push(entry),
            Err(problem) => problems.push(problem.at_line(line)),
        }
    }
    for mut pattern in patterns {
        let line = pattern.line();
        match matching(files, path, &mut pattern) {
            Ok(found) => entries.extend(found),
            Err(problem) => problems.push(problem.at_line(line)),
        }
        if entries.len() > limits::MAPS {
            return Err(too_many());
        }
    }
    Ok(entries)
}

fn listed(world: &Path, map: &mut Json<'_>) -> Result<Entry, Problem> {
    let path = paths::resolve(world, &text(map, "fileName")?);
    let position = [number(map, "x", 0.0)?, number(map, "y", 0.0)?];
    Ok(Entry { path, position, line: map.line() })
}

/// The maps in the world's folder whose names hold their places.
fn matching(files: &Files, world: &Path, pattern: &mut Json<'_>) -> Result<Vec<Entry>, Problem> {
    let written = text(pattern, "regexp")?;
    let remedy = r"write one with two groups, for x and y, such as `room-(\d+)-(\d+)\.tmx`";
    let unusable = |why: &str| Problem::error(format!("the pattern `{written}` {why}"), remedy);
    let regex = regex_lite::RegexBuilder::new(&written).size_limit(PATTERN_BYTES).build();
    let regex = regex.map_err(|error| unusable(&format!("cannot be read: {error}")))?;
    if regex.captures_len() != 3 {
        return Err(unusable("does not have two groups"));
    }
    let scale = [number(pattern, "multiplierX", 1.0)?, number(pattern, "multiplierY", 1.0)?];
    let offset = [number(pattern, "offsetX", 0.0)?, number(pattern, "offsetY", 0.0)?];
    let entry = |path: PathBuf| {
        let groups = regex.captures(path.file_name()?.to_str()?)?;
        let index = |i: usize| groups.get(i + 1).and_then(|n| n.as_str().parse::<i32>().ok());
        let position = [0, 1].map(|i| f64::from(index(i).unwrap_or(0)) * scale[i] + offset[i]);
        Some(Entry { position, line: pattern.line(), path })
    };
    let maps = ["tmx", "tmj", "json", "xml"].map(|ending| files.list(paths::folder(world), ending));
    let found: Vec<Entry> = maps.into_iter().flatten().filter_map(entry).collect();
    if found.is_empty() {
        let cause = format!("no map beside the world matches the pattern `{written}`");
        return Err(Problem::warning(cause, "correct it, or remove it"));
    }
    Ok(found)
}

fn text(json: &mut Json<'_>, key: &str) -> Result<String, Problem> {
    match json.take(key) {
        Json::Text(text) if !text.is_empty() => Ok(text.into_owned()),
        _ => Err(Problem::error(format!("this entry has no `{key}`"), "give it one, or remove it")),
    }
}

fn number(json: &mut Json<'_>, key: &str, default: f64) -> Result<f64, Problem> {
    if !json.has(key) {
        return Ok(default);
    }
    let number = json.take(key).into_text().and_then(|text| text.parse().ok());
    (number.filter(|number: &f64| number.is_finite()))
        .ok_or_else(|| Problem::error(format!("`{key}` is not a number"), "give it in pixels"))
}
