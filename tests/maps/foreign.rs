//! Maps that have classes, values and types of another game, and files of other editors.

use crate::support::*;

const PROJECT: &str = r#"{"propertyTypes": [
    {"name": "Ease", "type": "enum", "storageType": "int", "values": ["in", "out", "linear"]},
    {"name": "Cam", "type": "enum", "storageType": "int", "values": ["lerp", "calm"]},
    {"name": "Rank", "type": "enum", "storageType": "int", "values": ["Low", "High"]},
    {"name": "Edges", "type": "enum", "values": ["left", "right", "top"], "valuesAsFlags": true},
    {"name": "calm", "members": [{"name": "Zoom", "type": "float", "value": 30},
        {"name": "Easing", "type": "int", "propertyType": "Ease", "value": 0}]},
    {"name": "Loop", "members": [{"name": "Next", "type": "class", "propertyType": "Loop", "value": {}}]},
    {"name": "Well", "members": [
        {"name": "Camera", "type": "class", "propertyType": "calm", "value": {"Zoom": 11, "Easing": 1}}]}]}"#;

fn typed_zone(class: &str, properties: &str) -> String {
    with_zones(&format!(
        r#"<object type="{class}" width="640" height="320"><properties>{properties}</properties></object>"#
    ))
}

fn choice(name: &str, kind: &str, number: u32) -> String {
    format!(r#"<property name="{name}" type="int" propertytype="{kind}" value="{number}"/>"#)
}

#[test]
fn an_enum_that_is_stored_as_a_number_means_what_tiled_shows() {
    let choices = [
        ("Camera", "Cam", 1),
        ("Easing", "Ease", 2),
        ("Priority", "Rank", 1),
        ("Sides", "Edges", 5),
    ];
    let map = typed_zone("", &choices.map(|(name, kind, n)| choice(name, kind, n)).concat());
    let level = load_with(&map, &[("p.tiled-project", PROJECT)]);
    assert_eq!(tree_names(&level), [Some("calm")]);
    let values = ["Easing", "Priority", "Sides"].map(|name| value(&level.zones[0], name).unwrap());
    assert_eq!(values, ["linear", "1", "left,top"]);
    assert_mentions(&refusal(&map), &["`Ease`", "`Cam`", "as a string"]);
}

#[test]
fn a_nested_class_has_the_members_that_tiled_shows() {
    let changed = format!(
        r#"<property name="Camera" type="class" propertytype="calm">{}</property>"#,
        props(&["OffsetY:float=-1"])
    );
    let json = r#"{"width":9,"height":9,"tilewidth":16,"tileheight":16,"layers":[{"name":"Cameras",
        "objects":[{"type":"Well","width":9,"height":9,"properties":[
        {"name":"Camera","type":"class","propertytype":"calm","value":{"Easing":2}}]}]}]}"#;
    let maps = [
        (typed_zone("Well", ""), "out"),
        (typed_zone("Well", &changed), "out"),
        (json.into(), "linear"),
    ];
    for (map, easing) in maps {
        let level = load_with(map, &[("p.tiled-project", PROJECT)]);
        assert_eq!(tree_names(&level), [Some("calm")]);
        assert_eq!(
            ["Zoom", "Easing"].map(|name| value(&level.zones[0], name).unwrap()),
            ["11", easing]
        );
    }
}

#[test]
fn another_games_camera_objects_are_warnings() {
    let theirs = zone(r#"id="3" type="CameraBounds""#, &["zoom:float=0"])
        + &zone(r#"type="lock_area""#, &[])
        + &zone("", &["Camera=follow player", "Blend=fast"])
        + &zone("", &["camera:bool=true"]);
    let foreign =
        |zones: &str| map(&(layer("Ground", &[".", ".", "1"]) + &objects("Cameras", zones)));
    let level = load(foreign(&(theirs + &zone(r#"type="calm""#, &[]))));
    assert_eq!(tree_names(&level), [None, None, Some("calm")]);
    assert_mentions(&warnings(&level), &["object 3", "`CameraBounds`", "`lock_area`", "`Blend`"]);
    assert_eq!(level.zones[0].properties, []);

    assert_eq!(load(with_zones(&zone(r#"type="CameraBounds""#, &[]))).warnings.len(), 1);
    assert_mentions(&refusal(foreign(&zone(r#"type="WindowFocsu""#, &[]))), &["`window-focus`"]);
    assert_mentions(&refusal(foreign(&zone(r#"type="calm""#, &["Zoom=0"]))), &["`Zoom`"]);
    assert_mentions(&refusal(with_zones(&zone(r#"type="my-boss""#, &[]))), &["no tree `my-boss`"]);
}

#[test]
fn a_plain_floor_holds_under_any_number_of_marked_platforms() {
    let rows = ["........", ".2222222", "........", "2222222.", "........", "11111111"];
    let marks = [
        r#"<tile id="1" type="Platform"/>"#.to_owned(),
        r#"<tile id="1" type="Wall"/>"#.to_owned(),
        format!(r#"<tile id="1">{}</tile>"#, props(&["oneway:bool=true"])),
        format!(r#"<tile id="1">{}</tile>"#, props(&["collides:bool=true"])),
    ];
    for (mark, name) in marks.iter().flat_map(|mark| [(mark, "Ground"), (mark, "Tile Layer 1")]) {
        let level = load(map_of(8, 6, &(tileset(mark) + &layer(name, &rows))));
        assert!(solid_at(&level, 0.5, 5.5), "{mark} on {name}");
        assert_eq!(floor(&level, 2.5), Some(1.0), "{mark} on {name}");
    }
    let crates = r#"<object gid="2" y="32"/><object gid="2" x="16" y="32"/><object y="80" width="128" height="16"/>"#;
    let level = load(map_of(8, 6, &(tileset(&marks[0]) + &objects("Ground", crates))));
    assert_eq!(floor(&level, 5.5), Some(5.0));
}

#[test]
fn the_parallax_origin_has_the_sign_of_the_tiled_that_saved_it() {
    for (version, sign) in [("1.8.2", 1.0), ("1.10.2", 1.0), ("1.11.0", -1.0), ("1.12.2", -1.0)] {
        let saved =
            format!(r#"<map tiledversion="{version}" parallaxoriginx="32" parallaxoriginy="16""#);
        assert_eq!(load(map("").replace("<map", &saved)).parallax_origin, [2.0 * sign, sign]);
    }
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let files = [
        ("a.tiled-project", r#"{"folders": ["."]}"#, "a Tiled project"),
        ("a.ldtk", r#"{"jsonVersion": "1.5.3", "defs": {}}"#, "an LDtk project"),
        ("b.json", r#"{"jsonVersion": "1.5.3", "defs": {}}"#, "an LDtk project"),
        ("c.json", r#"{"tileSize": 8, "mapWidth": 3, "layers": []}"#, "a Sprite Fusion map"),
        ("d.json", r#"{"ogmoVersion": "3.4.0", "layers": []}"#, "an Ogmo Editor file"),
        ("a.tscn", "[gd_scene format=3]", "a Godot scene"),
    ];
    let folder = folder(&files.map(|(name, text, _)| (name, text)));
    for (name, _, what) in files {
        let (status, report, _) = leadroom(&folder, &["check", name]);
        assert_eq!(status, 1);
        assert_mentions(&report, &[name, what, ".tmx"]);
        let loaded = leadroom::TiledMap::load(folder.path().join(name));
        assert_mentions(&loaded.unwrap_err().to_string(), &[what]);
    }
}
