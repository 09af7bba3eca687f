//! Files that ask for too much are refused, with the limit that they pass.

use leadroom_level::{Files, Options, limits};

use crate::support::*;

#[track_caller]
fn assert_over(map: String, what: &str) {
    assert_mentions(&refusal(map), &["m.tmx", "limit", what]);
}

#[test]
fn sizes_that_are_only_claimed() {
    assert_over(map_of(2_000_000_000, 1, ""), "width");
    assert_over(map_of(100_000, 100_000, ""), "cells");
    assert_over(
        map(&r#"<layer width="7000" height="7000"/>"#.repeat(2)),
        "cells in all tile layers",
    );
    assert_over(map("").replace(r#"tilecount="16""#, r#"tilecount="4000000000""#), "tilecount");
    let tiny_tiles = r#"<tileset tilewidth="1" tileheight="1"><image source="x.png" width="9000" height="9000"/></tileset>"#;
    assert_over(map(tiny_tiles), "tiles in all tilesets");
    let far = r#"<layer><data encoding="csv"><chunk x="2147483647" y="0" width="16" height="0"/></data></layer>"#;
    assert_over(map(far), "chunk's `x`");
    assert_over(map(&objects("o", r#"<object x="900000000"/>"#)), "distance");
}

#[test]
fn data_is_unpacked_no_further_than_its_layer() {
    for compression in ["zlib", "gzip", "zstd"] {
        let data = packed(&vec![1; 50_000], compression);
        let layer = format!(
            r#"<layer width="2" height="2"><data encoding="base64" compression="{compression}">{data}</data></layer>"#
        );
        assert_mentions(&refusal(map(&layer)), &["more cells than"]);
    }
}

#[test]
fn nesting_in_either_format() {
    assert_over(map(&"<group>".repeat(100_000)), "nesting");
    assert_over(map(&r#"<properties><property type="class">"#.repeat(10_000)), "nesting");
    assert_over(r#"{"layers":["#.repeat(100_000), "nesting");
    let deep = "<group>".repeat(30) + &layer("Solid", &["1"]) + &"</group>".repeat(30);
    assert!(solid_at(&load(map(&deep)), 0.5, 0.5));
}

#[test]
fn too_many_things() {
    assert_over(map(&"<group/>".repeat(limits::LAYERS + 1)), "layers");
    assert_over(map(&objects("o", &"<object/>".repeat(limits::OBJECTS + 1))), "objects");
    let each = (0..limits::FILES).map(|n| format!(r#"<object template="{n}.tx"/>"#));
    assert_over(map(&objects("o", &each.collect::<String>())), "number of files");
    assert_over(map(&props(&vec!["a=b"; limits::PROPERTIES + 1])), "properties");
    assert_over(format!(r#"{{"layers":[{}0]}}"#, "0,".repeat(limits::ITEMS)), "elements");
}

#[test]
fn a_small_file_cannot_multiply_itself() {
    let heavy = format!(
        "<template><object>{}</object></template>",
        props(&[&format!("a={}", "b".repeat(1 << 20))])
    );
    let uses = map(&objects("o", &r#"<object template="h.tx"/>"#.repeat(1000)));
    assert_mentions(&refusal_with(uses, &[("h.tx", &heavy)]), &["limit", "templates"]);

    let round = r#"<tile id="0"><objectgroup><object width="9" height="9"><ellipse/></object></objectgroup></tile>"#;
    let row = "1".repeat(300);
    assert_over(
        map_of(300, 300, &(tileset(round) + &layer("Solid", &vec![&*row; 300]))),
        "corners",
    );
}

#[test]
fn cycles_among_templates_and_tilesets() {
    let uses = |name: &str| format!(r#"<object template="{name}"/>"#);
    let template = |name: &str| format!("<template>{}</template>", uses(name));
    let map = map(&objects("o", &uses("a.tx")));
    let pair = [("a.tx", &*template("b.tx")), ("b.tx", &*template("./a.tx"))];
    assert_mentions(&refusal_with(&map, &pair), &["cycle", "a.tx → b.tx → a.tx"]);

    let set =
        tileset(&format!(r#"<tile id="0"><objectgroup>{}</objectgroup></tile>"#, uses("a.tx")));
    let with_set =
        r#"<template><tileset firstgid="1" source="s.tsx"/><object gid="1"/></template>"#;
    assert_mentions(
        &refusal_with(&map, &[("a.tx", with_set), ("s.tsx", &set)]),
        &["cycle", "s.tsx"],
    );
}

#[test]
fn numbers_that_are_not_finite() {
    for number in ["NaN", "inf", "-Infinity", "1e999", "1e39"] {
        for layer in [
            objects("o", &format!(r#"<object id="3" x="{number}"/>"#)),
            objects(
                "o",
                &format!(r#"<object id="3"><polygon points="0,0 {number},1 2,2"/></object>"#),
            ),
            objects(
                "o",
                &format!(
                    r#"<object id="3">{}</object>"#,
                    props(&[&format!("Zoom:float={number}")])
                ),
            ),
        ] {
            assert_mentions(&refusal(map(&layer)), &["line 3: object 3", number]);
        }
        assert_mentions(
            &refusal(map(&format!(r#"<group parallaxx="{number}"/>"#))),
            &["parallaxx"],
        );
    }
    assert_mentions(
        &refusal(map("").replacen(r#"tilewidth="16""#, r#"tilewidth="0""#, 1)),
        &["tilewidth"],
    );
}

#[test]
fn an_image_is_judged_by_its_header() {
    let mut huge = png(1, 1);
    huge[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let files = files(map(""), &[]);
    files.insert("t.png", huge);
    let error = leadroom_level::load(&files, "m.tmx", &Options::default()).err().unwrap();
    assert_mentions(&error.to_string(), &["t.png", "65536 × 65536", "limit"]);
}

#[test]
fn a_file_is_judged_by_its_length() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(limits::FILE_BYTES + 1).unwrap();
    assert_mentions(&Files::disk().read(file.path()).unwrap_err().cause, &["limit of 64 MB"]);
}

#[test]
fn the_manual_states_every_limit() {
    let manual =
        std::fs::read_to_string(format!("{ROOT}/docs/limits.md")).unwrap().replace(',', "");
    for (what, limit) in [
        ("Size of any file", format!("{} MB", limits::FILE_BYTES >> 20)),
        ("Elements and attributes", limits::ITEMS.to_string()),
        ("Nesting", limits::NESTING.to_string()),
        ("Files that are named", limits::FILES.to_string()),
        ("Files that lead", limits::FILE_CHAIN.to_string()),
        ("Tiles along a side", limits::SIDE.to_string()),
        ("Cells", limits::CELLS.to_string()),
        ("Maps in a world", limits::MAPS.to_string()),
        ("Layers", limits::LAYERS.to_string()),
        ("Tiles in all tilesets", limits::TILES.to_string()),
        ("Objects", limits::OBJECTS.to_string()),
        ("Custom properties", limits::PROPERTIES.to_string()),
        ("Templates", format!("{} MB", limits::TEMPLATE_BYTES >> 20)),
        ("Corners", limits::POINTS.to_string()),
        ("Pixels along a side", limits::IMAGE_SIDE.to_string()),
        ("Pixels in all images", limits::IMAGE_PIXELS.to_string()),
    ] {
        let row = manual.lines().find(|line| line.starts_with(&format!("| {what}")));
        assert_mentions(row.unwrap_or(what), &[&format!("| {limit} |")]);
    }
}
