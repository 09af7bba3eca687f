//! Seeded properties of the readers. `FUZZ_ROUNDS=1000000 cargo test --test maps fuzz` runs long.

use fastrand::Rng;
use leadroom_level::{Content, Form, Level, Options};

use crate::formats::{ALL, JSON, JSON_PARTS, OLD_JSON, PARTS};
use crate::support::*;

const VALUES: &[&str] = &[
    "",
    "0",
    "-1",
    "1",
    "0.5",
    "1e-40",
    "999999",
    "1000000",
    "16384",
    "2147483647",
    "4294967295",
    "-2147483648",
    "1e9",
    "NaN",
    "true",
    "null",
    "[]",
    "{}",
    "é",
    "Solid",
    "Cameras",
    "class",
    "list",
    "object",
    "m.tmx",
    "crate.tx",
    "sheet.tsx",
    "t.png",
    "base64",
    "zstd",
    "collision",
    "player",
];

fn rounds() -> u64 {
    std::env::var("FUZZ_ROUNDS").map_or(2000, |rounds| rounds.parse().unwrap())
}

/// Mostly changes that keep the syntax whole, since those reach furthest.
fn mutate(text: &str, rng: &mut Rng) -> Vec<u8> {
    let is_value = |c: char| c.is_alphanumeric() || ".-".contains(c);
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    for _ in 0..rng.usize(1..4) {
        let (line, other) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
        match rng.u8(..10) {
            0 => lines[line].clear(),
            1 => lines.insert(line, lines[other].clone()),
            2 => lines.swap(line, other),
            _ => {
                let mut words: Vec<&str> = lines[line].split_inclusive(|c| !is_value(c)).collect();
                let is_name = |word: &str| word.ends_with('=') || word.len() < 2;
                let choices = (2..words.len()).filter(|i| !is_name(words[*i]) || rng.u8(..20) == 0);
                let choices: Vec<_> = choices.collect();
                let Some(word) = rng.choice(choices) else { continue };
                let changed = VALUES[rng.usize(..VALUES.len())].to_owned()
                    + words[word].trim_start_matches(is_value);
                words[word] = &changed;
                lines[line] = words.concat();
            }
        }
    }
    let mut bytes = lines.join("\n").into_bytes();
    let place = rng.usize(..bytes.len().max(1));
    match rng.u8(..20) {
        0 => bytes.truncate(place),
        1 => bytes.insert(place, rng.u8(..)),
        _ => {}
    }
    bytes
}

/// What the game and the renderer rely on.
fn assert_sound(level: &Level) {
    let finite = |points: &[[f64; 2]]| points.as_flattened().iter().all(|n| n.is_finite());
    assert!(finite(&[level.spawn, level.extent.min, level.extent.max, level.parallax_origin]));
    assert!(level.images.iter().all(|image| image.size[0] > 0 && image.size[1] > 0));
    for tile in &level.tiles {
        assert!(tile.image < level.images.len() && finite(&[tile.size, tile.offset]));
        assert!(
            tile.frames.iter().all(|frame| frame.tile < level.tiles.len() && frame.seconds > 0.0)
        );
    }
    for layer in &level.layers {
        assert!(
            finite(&[layer.offset, layer.parallax])
                && layer.tint.iter().all(|c| (0.0..=1.0).contains(c))
        );
        assert!(match &layer.content {
            Content::Tiles { cells, .. } =>
                cells.cells().all(|(_, cell)| cell.tile().unwrap() < level.tiles.len()),
            Content::Objects(members) => members.iter().all(|index| *index < level.objects.len()),
            Content::Image { image, .. } => *image < level.images.len(),
        });
    }
    for object in &level.objects {
        assert!(
            !object.points.is_empty()
                && finite(&object.points)
                && object.layer < level.layers.len()
        );
        assert!(
            !matches!(object.form, Form::Tile { tile, corners } if tile >= level.tiles.len() || !finite(&corners))
        );
    }
    for solid in &level.ground.solids {
        assert!(finite(&solid.points) && solid.points.len() >= 2 + usize::from(solid.closed));
        assert!(solid.edges().all(|[a, b]| a != b));
    }
}

#[test]
fn a_damaged_file_gives_a_sound_level_or_a_clear_error() {
    let foreign = ALL
        .replace("Solid", "walls")
        .replace("Spawn", "")
        .replace(r#"infinite="0""#, r#"infinite="1""#);
    let project = r#"{"propertyTypes": [
        {"name": "Lamp", "type": "class", "members": [
        {"name": "Solid", "type": "bool", "value": true}, {"name": "Of", "type": "class", "value": {"a": [1]}}]}]}"#;
    let (mut loaded, image) = (0, png(64, 64));
    for seed in 0..rounds() {
        let mut rng = Rng::with_seed(seed);
        let (map, parts) =
            [(ALL, PARTS), (&foreign, PARTS), (JSON, JSON_PARTS), (OLD_JSON, JSON_PARTS)]
                [rng.usize(..4)];
        let all = [("m.tmx", map), parts[0], parts[1], ("p.tiled-project", project)];
        let files = leadroom_level::Files::memory();
        files.insert("t.png", &image);
        all.iter().for_each(|(path, text)| files.insert(path, text));
        let (path, text) = all[rng.usize(..8).saturating_sub(4)];
        let damaged = mutate(text, &mut rng);
        files.insert(path, &damaged);
        let outcome = std::panic::catch_unwind(|| {
            match leadroom_level::load(&files, "m.tmx", &Options::default()) {
                Ok(level) => {
                    assert_sound(&level);
                    true
                }
                Err(error) => {
                    assert!(error.problems().iter().any(|problem| problem.is_error()));
                    assert!(
                        error.problems().iter().all(|p| p.file.is_some() && !p.remedy.is_empty())
                    );
                    // That would be the crate's own complaint, which has no place in it.
                    assert!(!error.to_string().contains("the map cannot be read"), "{error}");
                    false
                }
            }
        });
        let fail = |_| panic!("seed {seed}, {path}:\n{}", String::from_utf8_lossy(&damaged));
        loaded += u64::from(outcome.unwrap_or_else(fail));
    }
    assert!(loaded > rounds() / 4, "only {loaded} reached a level");
}

#[test]
fn any_tiles_come_back_from_any_encoding_in_chunks_of_any_size() {
    for seed in 0..rounds() / 20 {
        let mut rng = Rng::with_seed(seed);
        let ([x, y], [width, height]) =
            ([0; 2].map(|_| rng.i32(-40..40)), [0; 2].map(|_| rng.i32(1..25)));
        let gids: Vec<u32> =
            (0..width * height).map(|_| rng.u32(..17) | rng.u32(..8) << 29).collect();
        let compression = ["", "zlib", "gzip", "zstd"][rng.usize(..4)];
        let data = packed(&gids, compression);
        let text = if rng.bool() {
            let chunk = format!(
                r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{data}</chunk>"#
            );
            map(&format!(
                r#"<layer><data encoding="base64" compression="{compression}">{chunk}</data></layer>"#
            ))
        } else {
            let data = if rng.bool() { serde_json::json!(gids) } else { data.into() };
            let chunk =
                serde_json::json!({"x": x, "y": y, "width": width, "height": height, "data": data});
            let layer = serde_json::json!({"compression": compression, "chunks": [chunk]});
            let set = serde_json::json!({"firstgid": 1, "image": "t.png", "tilewidth": 16, "tileheight": 16});
            let map = serde_json::json!({"infinite": true, "tilewidth": 16, "tileheight": 16, "tilesets": [set], "layers": [layer]});
            map.to_string().replace('/', "\\/")
        };
        let placed =
            (0..).zip(&gids).map(|(i, gid)| ([x + i % width, y + i / width], (gid & 31) as usize));
        let (mut expected, mut found): (Vec<_>, _) =
            (placed.filter(|(_, tile)| *tile > 0).collect(), cells(&load(text)));
        expected.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, expected, "seed {seed}");
    }
}
