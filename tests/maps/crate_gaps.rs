//! Valid files that the `tiled` crate refuses or misreads on its own. Each test shows the gap, so
//! that a repair can go when a release closes it, and then that the map loads here.

use std::io::Cursor;
use std::path::Path;

use leadroom_level::{Content, Custom, Form};

use crate::support::*;

fn crate_alone(map: &str, others: &[(&str, &str)]) -> tiled::Result<tiled::Map> {
    let files = files(map, others);
    let reader =
        |path: &Path| files.read(path).map(Cursor::new).map_err(|p| std::io::Error::other(p.cause));
    tiled::Loader::with_reader(reader).load_tmx_map("m.tmx")
}

fn with_data(data: &str) -> String {
    map_of(
        2,
        2,
        &format!(r#"{}<layer name="Solid" width="2" height="2">{data}</layer>"#, tileset("")),
    )
}

const CSV: &str = r#"<data encoding="csv">0,1,2,3</data>"#;

#[test]
fn tile_data_as_other_tools_write_it() {
    let plain = packed(&[0, 1, 2, 3], "");
    for data in [
        r#"<data><tile/><tile gid="1"/><tile gid="2"></tile><tile gid="3"/></data>"#.to_owned(),
        format!(r#"<data encoding="base64" compression="">{plain}</data>"#),
        format!("<data encoding=\"base64\">{}\n {}</data>", &plain[..8], &plain[8..]),
        format!(r#"<data encoding="base64">{}</data>"#, plain.trim_end_matches('=')),
        format!(
            r#"<data encoding="base64" compression="zstd">{}</data>"#,
            packed(&[0, 1, 2, 3], "zstd")
        ),
        r#"<data encoding="csv">0,1,2,3,</data>"#.into(),
        "<data encoding=\"csv\">0,1\n2,3</data>".into(),
        r#"<data encoding="csv">-1,1,2,-2147483645</data>"#.into(),
        r#"<data encoding="csv">0,1,<!-- a row -->2,3</data>"#.into(),
    ] {
        assert!(crate_alone(&with_data(&data), &[]).is_err(), "{data}");
        assert_eq!(
            cells(&load(with_data(&data))),
            [([1, 0], 1), ([0, 1], 2), ([1, 1], 3)],
            "{data}"
        );
    }
}

#[test]
fn what_is_optional_or_spelled_otherwise() {
    let whole = with_data(CSV);
    let in_tileset = |more: &str| whole.replace("</tileset>", &format!("{more}</tileset>"));
    for map in [
        whole.replace(r#" tilecount="16" columns="4""#, ""),
        whole.replace(r#" width="64" height="64""#, ""),
        whole.replace(r#" version="1.10" orientation="orthogonal""#, ""),
        whole.replace(r#""Solid" width="2" height="2""#, r#""Solid""#),
        whole.replace(r#""Solid""#, r#""Solid" visible="true" tintcolor="""#),
        whole.replace(r#"tilewidth="16""#, r#"tilewidth="16.0""#),
        in_tileset(r#"<tileoffset y="0"/>"#),
        in_tileset(
            r#"<wangsets><wangset name="w" tile="-1"><wangtile tileid="0" wangid="0x10101010"/></wangset></wangsets>"#,
        ),
    ] {
        assert!(crate_alone(&map, &[]).is_err(), "{map}");
        assert_eq!(content(&load(&map)), content(&load(&whole)), "{map}");
    }
}

#[test]
fn one_odd_property_does_not_fail_the_map() {
    for (written, meant) in [
        ("p:color=", None),
        ("p:float=", None),
        ("p:bool=1", Some(Custom::Bool(true))),
        ("p:bool=False", Some(Custom::Bool(false))),
        ("p:int=1.0", Some(Custom::Number(1.0))),
        ("p:int=4294967296", Some(Custom::Number(4_294_967_296.0))),
        ("p:int=many", Some(Custom::Text("many".into()))),
        ("p:vector=1;2", Some(Custom::Text("1;2".into()))),
        ("p:color=#f80", Some(Custom::Color([255, 136, 0, 255]))),
    ] {
        let map = map(&props(&[written]));
        assert!(crate_alone(&map, &[]).is_err(), "{written}");
        assert_eq!(load(map).properties.get("P"), meant.as_ref(), "{written}");
    }
    assert_eq!(load(map(&props(&["p:float=0.1"]))).properties.number("p"), Some(0.1));
}

#[test]
fn points_with_stray_spaces() {
    let map = map(&objects("Solid", r#"<object><polygon points=" 0,0  16,0 16,16 "/></object>"#));
    assert!(crate_alone(&map, &[]).is_err());
    assert_eq!(load(map).objects[0].points, [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]]);
}

#[test]
fn a_collection_without_columns_and_an_embedded_image() {
    let image = format!(
        r#"<image format="png"><data encoding="base64">{}</data></image>"#,
        base64(&png(8, 24))
    );
    let set = format!(
        r#"<tileset firstgid="1" tilewidth="8" tileheight="24" tilecount="1"><tile id="0">{image}</tile></tileset>"#
    );
    let map = map_of(1, 1, &(set + &layer("Solid", &["1"])));
    assert!(crate_alone(&map, &[]).is_err());
    let level = load(map);
    assert_eq!((level.tiles[0].size, level.images[0].bytes.is_some()), ([0.5, 1.5], true));
}

#[test]
fn a_tileset_reference_with_a_closing_tag_keeps_the_layers() {
    let map = map_of(
        1,
        1,
        &format!(r#"<tileset firstgid="1" source="t.tsx"></tileset>{}"#, layer("Solid", &["2"])),
    );
    let others = [("t.tsx", &*tileset(""))];
    assert_eq!(crate_alone(&map, &others).unwrap().layers().len(), 0);
    assert_eq!(cells(&load_with(map, &others)), [([0, 0], 2)]);
}

#[test]
fn tilesets_in_any_order_and_the_hexagonal_flag() {
    let second = tileset("").replace(r#"firstgid="1""#, r#"firstgid="17""#);
    let data = r#"<layer width="2" height="1"><data encoding="csv">268435458,18</data></layer>"#;
    let map = map_of(2, 1, &format!("{data}{second}{}", tileset("")));
    let read = crate_alone(&map, &[]).unwrap();
    assert!(read.get_layer(0).unwrap().as_tile_layer().unwrap().get_tile(0, 0).is_none());
    assert_eq!(cells(&load(map)), [([0, 0], 2), ([1, 0], 18)]);
}

#[test]
fn a_template_instance_keeps_its_own_class_and_the_right_tile() {
    let template = r#"<template><tileset firstgid="5" source="t.tsx"/><object gid="7" name="crate"/></template>"#;
    let map = map(&objects("o", r#"<object id="1" template="c.tx" class="Heavy" x="16" y="32"/>"#));
    let others = [("c.tx", template), ("t.tsx", &*tileset(""))];
    let read = crate_alone(&map, &others).unwrap();
    let object = read.get_layer(0).unwrap().as_object_layer().unwrap().get_object(0).unwrap();
    assert_eq!((&*object.user_type, object.get_tile().unwrap().id()), ("", 6));

    let level = load_with(map, &others);
    let object = &level.objects[0];
    let Form::Tile { tile, .. } = object.form else { panic!("not a tile") };
    assert_eq!(
        (&*object.name, &*object.class, level.tiles[tile].source),
        ("crate", "Heavy", [32, 0, 16, 16])
    );
    assert_eq!((object.bounds.min, object.bounds.max), ([1.0, 1.0], [2.0, 2.0]));
}

#[test]
fn an_old_image_layer_has_a_position() {
    let layer = |place: &str| {
        map(&format!(
            r#"<imagelayer {place}><image source="t.png" width="64" height="64"/></imagelayer>"#
        ))
    };
    assert_eq!(
        crate_alone(&layer(r#"x="32" y="16""#), &[]).unwrap().get_layer(0).unwrap().offset_x,
        0.0
    );
    assert_eq!(load(layer(r#"x="32" y="16""#)).layers[0].offset, [2.0, 1.0]);
    assert_eq!(load(layer(r#"y="16" offsetx="0" offsety="16""#)).layers[0].offset, [0.0, 1.0]);
    let repeating = load(layer(r#"repeatx="true""#));
    assert_eq!(
        repeating.layers[0].content,
        Content::Image { image: 0, size: [4.0; 2], repeat: [true, false] }
    );
}

#[test]
fn short_tile_data_is_an_error_and_not_a_panic_later() {
    let map = with_data(r#"<data encoding="csv">0,1,2</data>"#);
    assert!(crate_alone(&map, &[]).is_ok());
    assert_mentions(&refusal(map), &["m.tmx, line 2", "1 short of its 2 × 2"]);
}

#[test]
fn animations_without_length_or_tiles_stand_still() {
    let frames = r#"<tile id="0"><animation><frame tileid="1" duration="0"/><frame tileid="99" duration="5"/></animation></tile>"#;
    let map = map_of(1, 1, &tileset(frames));
    let read = crate_alone(&map, &[]).unwrap();
    assert_eq!(read.tilesets()[0].get_tile(0).unwrap().animation.as_ref().unwrap().len(), 2);
    assert_eq!(load(map).tiles[0].frame_at(1.0), None);
}
