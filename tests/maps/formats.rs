//! The same map, however it was saved.

use std::path::Path;
use std::process::Command;

use leadroom_level::{Files, Level, Options};

use crate::support::*;

pub const ALL: &str = include_str!("features/all.tmx");
pub const PARTS: [(&str, &str); 2] = [
    ("sheet.tsx", include_str!("features/sheet.tsx")),
    ("crate.tx", include_str!("features/crate.tx")),
];

pub const JSON: &str = r#"{ "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "version": "1.10",
"tilesets": [{ "firstgid": 1, "source": "t.tsj" }],
"layers": [
  { "type": "tilelayer", "name": "Solid", "width": 2, "height": 2, "x": 0, "y": 0, "visible": true, "data": [0, 1, 2, 3] },
  { "type": "objectgroup", "name": "Cameras", "objects": [
    { "id": 1, "name": "z", "type": "lerp", "x": 0, "y": 0, "width": 32, "height": 32, "ellipse": true,
      "properties": [{ "name": "Zoom", "type": "int", "value": 12 }] },
    { "id": 2, "template": "s.tj", "x": 8, "y": 16 }] }] }"#;
pub const JSON_PARTS: [(&str, &str); 2] = [
    (
        "t.tsj",
        r#"{ "type": "tileset", "image": "t.png", "tilewidth": 16, "tileheight": 16,
       "tiles": [{ "id": 1, "properties": [{ "name": "OneWay", "type": "bool", "value": true }] }] }"#,
    ),
    ("s.tj", r#"{ "type": "template", "object": { "class": "Spawn", "point": true } }"#),
];
pub const OLD_JSON: &str = r#"{ "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "version": 1,
"tilesets": [{ "firstgid": 1, "image": "t.png", "tilewidth": 16, "tileheight": 16,
  "tileproperties": { "1": { "OneWay": true } }, "tilepropertytypes": { "1": { "OneWay": "bool" } } }],
"layers": [
  { "type": "tilelayer", "name": "Solid", "width": 2, "height": 2, "encoding": "base64", "compression": "",
    "data": "AAAAAAEAAAACAAAAAwAAAA==" },
  { "type": "objectgroup", "name": "Cameras", "objects": [
    { "id": 1, "name": "z", "type": "lerp", "x": 0, "y": 0, "width": 32, "height": 32, "ellipse": true,
      "properties": { "Zoom": 12 }, "propertytypes": { "Zoom": "int" } },
    { "id": 2, "type": "Spawn", "point": true, "x": 8, "y": 16 }] }] }"#;

#[test]
fn json_old_and_new_is_the_same_level_as_tmx() {
    let set = tileset(&format!(r#"<tile id="1">{}</tile>"#, props(&["OneWay:bool=true"])));
    let things = format!(
        r#"<object id="1" name="z" type="lerp" width="32" height="32">{}<ellipse/></object>
           <object id="2" type="Spawn" x="8" y="16"><point/></object>"#,
        props(&["Zoom:int=12"])
    );
    let tmx =
        load(map_of(2, 2, &(set + &layer("Solid", &[".1", "23"]) + &objects("Cameras", &things))));
    assert_eq!((tmx.zones.len(), tmx.ground.solids.len()), (1, 1));
    assert_eq!(content(&load_with(JSON, &JSON_PARTS)), content(&tmx));
    let quoted = JSON.replace("[0, 1, 2, 3]", r#"["0", "1", "2", "3"]"#);
    assert_eq!(content(&load_with(quoted, &JSON_PARTS)), content(&tmx));
    assert_eq!(content(&load(OLD_JSON)), content(&tmx));
}

#[test]
fn json_objects_know_their_lines() {
    let level = load_with(JSON, &JSON_PARTS);
    assert_eq!([level.objects[0].source.line, level.objects[1].source.line], [6, 8]);
}

#[test]
fn every_compression_gives_the_same_cells() {
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&[0, 1, 2, 3], compression);
        let layer = format!(
            r#"<layer width="2" height="2"><data encoding="base64" compression="{compression}">{data}</data></layer>"#
        );
        assert_eq!(cells(&load(map(&layer))), [([1, 0], 1), ([0, 1], 2), ([1, 1], 3)]);
    }
}

#[test]
fn text_as_editors_save_it() {
    let plain = load_with(ALL, &PARTS);
    assert_eq!(plain.properties.text("data"), Some("Grüße & <more>"));
    let utf16: Vec<u8> =
        format!("\u{feff}{ALL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = ALL.replace("UTF-8", "ISO-8859-1").chars().map(|c| c as u8).collect();
    let with_doctype = ALL.replace("<map ", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ");
    let windows = format!("\u{feff}{}", ALL.replace('\n', "\r\n"));
    for bytes in [utf16, latin, with_doctype.into_bytes(), windows.into_bytes()] {
        let level = load_with(bytes, &PARTS);
        assert_eq!(content(&level), content(&plain));
        assert_eq!(level.properties, plain.properties);
    }
    assert_eq!(load_with(format!("\u{feff}{JSON}"), &JSON_PARTS).zones.len(), 1);
    let misdeclared = load_with(ALL.chars().map(|c| c as u8).collect::<Vec<_>>(), &PARTS);
    assert_eq!(misdeclared.ground.solids, plain.ground.solids);
    assert_mentions(&warnings(&misdeclared), &["m.tmx, line", "as UTF-8"]);
}

#[test]
fn paths_with_spaces_accents_and_backslashes_from_another_folder() {
    let set = tileset("").replace("t.png", r"..\t.png");
    let map = map_of(
        1,
        2,
        &format!(
            r#"<tileset firstgid="1" source="..\mes décors\t.tsx"/>{}"#,
            layer("Solid", &[".", "1"])
        ),
    );
    let folder =
        folder(&[("levels/é 1.tmx", &map), ("mes décors/t.tsx", &set), ("other/empty", "")]);
    let (status, report, _) =
        leadroom(&folder.path().join("other"), &["check", "../levels/é 1.tmx"]);
    assert_eq!(status, 0);
    assert_mentions(&report, &["all is well"]);
}

#[test]
fn a_file_from_another_machine_is_found_beside_the_map() {
    for written in [r"C:\Users\me\art\t.png", "T.PNG"] {
        let level = load(map("").replace("t.png", written));
        assert!(level.images[0].bytes.is_some());
        assert_mentions(&warnings(&level), &["so `t.png` is used"]);
    }
}

#[test]
fn a_missing_image_is_a_warning_and_a_missing_tileset_an_error() {
    let level = load(map(&layer("Solid", &["9"])).replace("t.png", "gone.png"));
    assert_eq!((&level.images[0].bytes, level.tiles[8].source), (&None, [0, 32, 16, 16]));
    assert_mentions(&warnings(&level), &["m.tmx, line 2", "gone.png", "placeholder"]);
    let map = map_of(1, 1, r#"<tileset firstgid="1" source="sheat.tsx"/>"#);
    assert_mentions(
        &refusal_with(map, &PARTS),
        &["m.tmx, line 2", "sheat.tsx", "did you mean `sheet.tsx`"],
    );
}

#[test]
fn what_is_not_an_orthogonal_map_is_refused_by_name() {
    for orientation in ["isometric", "staggered", "hexagonal", "oblique"] {
        assert_mentions(
            &refusal(map("").replace("orthogonal", orientation)),
            &[orientation, "only orthogonal"],
        );
    }
    assert_mentions(&refusal(tileset("")), &["this is a tileset, not a map"]);
    assert_mentions(&refusal(map("").replace("\"40\"", "\"40.5\"")), &["`width` is `40.5`"]);
    assert_mentions(&refusal(""), &["empty"]);
    assert_mentions(&refusal(png(2, 2)), &["not a Tiled map"]);
    assert_mentions(
        &refusal(&ALL[..ALL.find("<group").unwrap()]),
        &["line 17", "ends inside <map>"],
    );
    assert_mentions(&refusal(&JSON[..200]), &["line 4", "not valid JSON"]);
}

fn tiled(folder: &Path, arguments: &[&str]) {
    let mut command = Command::new("tiled");
    command.current_dir(folder).env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder);
    let run = command.args(arguments).output().expect("Tiled is installed");
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
}

#[test]
#[ignore = "needs Tiled"]
fn the_forms_that_tiled_itself_writes_are_all_one_level() {
    let folder = folder(&PARTS);
    let at = |name: &str| folder.path().join(name);
    let read = |name: &str| -> Level {
        leadroom_level::load(&Files::disk(), at(name), &Options::default()).unwrap()
    };
    tiled(folder.path(), &["--export-tileset", "json", "sheet.tsx", "sheet.tsj"]);
    let (before, rest) = ALL.split_once(r#"<data encoding="csv">"#).unwrap();
    let (csv, after) = rest.split_once("</data>").unwrap();
    let gids: Vec<u32> = csv.split(',').map(|gid| gid.trim().parse().unwrap()).collect();
    let mut sources = vec![ALL.to_owned(), ALL.replace(r#"infinite="0""#, r#"infinite="1""#)];
    // Tiled saves tile data in the form in which it found it, with its own compressors.
    for compression in ["zlib", "gzip", "zstd"] {
        let data = packed(&gids, compression);
        sources.push(format!(
            r#"{before}<data encoding="base64" compression="{compression}">{data}</data>{after}"#
        ));
    }
    for source in sources {
        std::fs::write(at("m.tmx"), &source).unwrap();
        let expected = content(&read("m.tmx"));
        for (format, name) in [("json", "out.tmj"), ("tmx", "out.tmx")] {
            tiled(folder.path(), &["--export-map", format, "m.tmx", name]);
            assert_eq!(content(&read(name)), expected, "{name} from {source}");
        }
    }
    std::fs::write(at("m.tmx"), ALL).unwrap();
    let expected = content(&read("m.tmx"));
    std::fs::write(at("m.tmx"), ALL.replace("sheet.tsx", "sheet.tsj")).unwrap();
    std::fs::write(at("crate.tx"), PARTS[1].1.replace("sheet.tsx", "sheet.tsj")).unwrap();
    assert_eq!(content(&read("m.tmx")), expected);
}
