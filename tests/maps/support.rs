//! Small maps written in place, with tiles of 16 pixels.

use std::io::{Cursor, Write};
use std::path::Path;
use std::process::Command;

use base64::Engine;
use leadroom::Rect;
use leadroom_level::{Content, Files, Level, Options};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const SPAWN: &str = r#"<object id="900" type="Spawn" x="8" y="0"><point/></object>"#;

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let picture =
        image::RgbaImage::from_fn(width, height, |x, y| [x as u8, y as u8, 9, 255].into());
    picture.write_to(&mut bytes, image::ImageOutputFormat::Png).unwrap();
    bytes.into_inner()
}

/// A tileset of 4 × 4 tiles, with more inside it.
pub fn tileset(inside: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="16" columns="4"><image source="t.png" width="64" height="64"/>{inside}</tileset>"#
    )
}

pub fn map_of(width: usize, height: usize, inside: &str) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">
{inside}
</map>"#
    )
}

/// A map of 40 × 30 with the plain tileset.
pub fn map(layers: &str) -> String {
    map_of(40, 30, &(tileset("") + layers))
}

/// A tile layer from rows of digits, with `.` for nothing.
pub fn layer(name: &str, rows: &[&str]) -> String {
    layer_with(name, "", rows)
}

pub fn layer_with(name: &str, inside: &str, rows: &[&str]) -> String {
    let cells: Vec<_> = rows.concat().replace('.', "0").chars().map(String::from).collect();
    let (width, height, cells) = (rows[0].len(), rows.len(), cells.join(","));
    format!(
        r#"<layer name="{name}" width="{width}" height="{height}">{inside}<data encoding="csv">{cells}</data></layer>"#
    )
}

pub fn objects(name: &str, inside: &str) -> String {
    format!("<objectgroup name=\"{name}\">\n{inside}</objectgroup>")
}

/// Properties from `name:type=value` or `name=value`.
pub fn props(list: &[&str]) -> String {
    let one = |entry: &&str| {
        let (name, value) = entry.split_once('=').unwrap();
        let (name, kind) = name.split_once(':').unwrap_or((name, "string"));
        format!(r#"<property name="{name}" type="{kind}" value="{value}"/>"#)
    };
    format!("<properties>{}</properties>", list.iter().map(one).collect::<String>())
}

pub fn base64(bytes: &[u8]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

pub fn packed(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let (mut out, level) = (Vec::new(), flate2::Compression::fast());
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut out, level).write_all(&bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut out, level).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(
            &bytes[..],
            &mut out,
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => out = bytes,
    }
    base64(&out)
}

pub fn files(map: impl AsRef<[u8]>, others: &[(&str, &str)]) -> Files {
    let files = Files::memory();
    files.insert("m.tmx", map);
    files.insert("t.png", png(64, 64));
    others.iter().for_each(|(path, text)| files.insert(path, text));
    files
}

pub fn load_with(map: impl AsRef<[u8]>, others: &[(&str, &str)]) -> Level {
    leadroom_level::load(&files(map, others), "m.tmx", &Options::default()).unwrap()
}

pub fn load(map: impl AsRef<[u8]>) -> Level {
    load_with(map, &[])
}

pub fn refusal_with(map: impl AsRef<[u8]>, others: &[(&str, &str)]) -> String {
    let loaded = leadroom_level::load(&files(map, others), "m.tmx", &Options::default());
    loaded.err().expect("the map should be refused").to_string()
}

pub fn refusal(map: impl AsRef<[u8]>) -> String {
    refusal_with(map, &[])
}

pub fn warnings(level: &Level) -> String {
    level.warnings.iter().map(|warning| format!("{warning}\n")).collect()
}

/// The place and the tile, counted from 1, of each cell of the first layer.
pub fn cells(level: &Level) -> Vec<([i32; 2], usize)> {
    let Content::Tiles { cells, .. } = &level.layers[0].content else { panic!("not tiles") };
    cells.cells().map(|(at, cell)| (at, cell.tile().unwrap() + 1)).collect()
}

pub fn solid_at(level: &Level, x: f64, y: f64) -> bool {
    level.ground.blocks(Rect::new([x - 0.01, y - 0.01], [x + 0.01, y + 0.01]))
}

pub fn floor(level: &Level, x: f64) -> Option<f64> {
    level.ground.floor_below([x, -100.0], 100.0)
}

/// All that is drawn or played, whatever the files were called and however they were laid out.
pub fn content(level: &Level) -> String {
    let objects: Vec<_> = level
        .objects
        .iter()
        .map(|o| leadroom_level::Object { source: Default::default(), ..o.clone() })
        .collect();
    let images: Vec<_> =
        level.images.iter().map(|i| (i.size, i.transparent, i.bytes.is_some())).collect();
    let Level { extent, background, parallax_origin, render_order, tiles, layers, zones, .. } =
        level;
    let ground = (&level.ground.cells, &level.ground.solids, level.spawn, level.fingerprint);
    let look = (extent, background, parallax_origin, render_order, images);
    format!("{look:?}\n{tiles:?}\n{layers:?}\n{objects:?}\n{zones:?}\n{ground:?}")
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}

/// Runs the program in a folder: its status, output and messages.
pub fn leadroom(folder: &(impl AsRef<Path> + ?Sized), arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leadroom"));
    let run = command.current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (run.status.code().unwrap(), text(run.stdout), text(run.stderr))
}

/// A folder on disk with the plain tileset's image and these files.
pub fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("t.png"), png(64, 64)).unwrap();
    for (name, text) in files {
        leadroom_level::replace_file(folder.path().join(name), text).unwrap();
    }
    folder
}

pub fn tree(description: &str) -> String {
    format!(r#"{{"version":1,"description":"{description}","behavior":{{"include":"lerp"}}}}"#)
}

pub fn zone(attributes: &str, properties: &[&str]) -> String {
    format!("<object {attributes} width=\"640\" height=\"320\">{}</object>\n", props(properties))
}

pub fn with_zones(zones: &str) -> String {
    map(&(layer("Solid", &["1"]) + &objects("cameras", zones) + &objects("o", SPAWN)))
}

pub fn tree_names(level: &Level) -> Vec<Option<&str>> {
    level.zones.iter().map(|zone| zone.tree.as_ref().map(|tree| tree.name())).collect()
}

/// What a zone sets a property to, as text.
pub fn value(zone: &leadroom::Zone, name: &str) -> Option<String> {
    zone.properties.iter().find(|(known, _)| known == name).map(|(_, value)| value.to_string())
}
