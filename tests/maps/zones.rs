//! Zones, and where their trees come from.

use leadroom::{Rect, Shape, Trees, Value};
use leadroom_level::{Files, TiledMap};

use crate::support::*;

#[test]
fn a_class_names_the_tree_and_a_camera_property_wins() {
    let level = load(with_zones(
        &[
            zone(r#"type="WindowFocus""#, &[]),
            zone(r#"class="Projected Focus""#, &[]),
            zone(r#"type="room""#, &["camera=LERP"]),
            zone(r#"type="calm""#, &["Camera="]),
            zone("", &["zoom=12"]),
        ]
        .concat(),
    ));
    assert_eq!(
        tree_names(&level),
        [Some("window-focus"), Some("projected-focus"), Some("lerp"), Some("calm"), None]
    );
    assert_eq!(warnings(&level), "");
}

#[test]
fn zones_are_the_areas_on_the_layer_even_if_it_is_hidden() {
    let shapes = r#"<object width="32" height="16"/><object width="32" height="16"><ellipse/></object>
        <object width="32" height="16" rotation="45"/><object><polygon points="0,0 16,0 0,16"/></object>
        <object><point/></object><object><polyline points="0,0 9,9"/></object>"#;
    let level = load(
        with_zones(shapes)
            .replace(r#"name="cameras""#, r#"name="cameras" visible="0" offsetx="16""#),
    );
    let area = Rect::new([1.0, 0.0], [3.0, 1.0]);
    assert_eq!(level.zones.len(), 4);
    assert_eq!(
        [&level.zones[0].shape, &level.zones[1].shape],
        [&Shape::Rect(area), &Shape::Ellipse(area)]
    );
    assert!(
        level.zones[2].shape.contains([1.5, 1.2]) && !level.zones[2].shape.contains([2.5, 0.2])
    );
}

#[test]
fn an_object_property_gives_its_place_or_its_path() {
    let marks = r#"<object id="1" x="16" y="16" width="32" height="32"/><object id="2"><polyline points="0,0 32,16"/></object>"#;
    let zones = zone(r#"type="rail""#, &["Rail:object=2"])
        + &zone(r#"type="region-anchor""#, &["Anchor:object=1"]);
    let level = load(map(&(objects("marks", marks) + &objects("Cameras", &zones))));
    assert_eq!(level.zones[0].properties[0].1, Value::Points(vec![[0.0, 0.0], [2.0, 1.0]]));
    assert_eq!(level.zones[1].properties[0].1, Value::Points(vec![[2.0, 2.0]]));
}

#[test]
fn a_tree_beside_the_map_is_found_first() {
    let (beside, within, own) = (tree("beside"), tree("within"), tree("own"));
    let others = [
        ("calm.json", &*beside),
        ("cameras/My_Own.json", &*own),
        ("cameras/calm.json", &*within),
        ("lerp.json", r#"{"name": "not a tree", "description": "a manifest", "version": "1.0"}"#),
    ];
    let zones = ["calm", "my own", "lerp"].map(|name| zone(&format!(r#"type="{name}""#), &[]));
    let level = load_with(with_zones(&zones.concat()), &others);
    let about = |index: usize| level.zones[index].tree.as_ref().unwrap().description();
    assert_eq!([about(0), about(1)], ["beside", "own"]);
}

#[test]
fn a_broken_tree_beside_the_map_is_an_error_in_that_file_only_if_it_is_used() {
    let others = [("calm.json", "{\n\"version\": 1,,")];
    let refusal = refusal_with(with_zones(&zone(r#"type="calm""#, &[]).repeat(3)), &others);
    assert_eq!(
        (refusal.lines().count(), refusal.contains("calm.json, line 2")),
        (1, true),
        "{refusal}"
    );
    assert_eq!(load_with(with_zones(&zone(r#"type="lerp""#, &[])), &others).zones.len(), 1);
}

#[test]
fn a_fault_in_an_included_tree_is_reported_once() {
    let broken = r#"{"version":1,"description":"d","behavior":"folow"}"#;
    let others = [("lerp.json", broken), ("a.json", &*tree("a")), ("b.json", &*tree("b"))];
    let zones = zone(r#"type="a""#, &[]) + &zone(r#"type="b""#, &[]);
    assert_eq!(refusal_with(with_zones(&zones), &others).matches("folow").count(), 1);
}

#[test]
fn a_tree_is_found_by_name_or_by_file_with_its_includes() {
    let files = Files::memory();
    files.insert(
        "mine/top.json",
        r#"{"version":1,"description":"top","behavior":{"include":"part"}}"#,
    );
    files.insert("mine/part.json", tree("part"));
    files.insert("assets/cameras/dropped.json", tree("dropped"));
    let find =
        |name| leadroom_level::find_tree(&files, &leadroom_level::load_trees(&files, None), name);
    assert_eq!(find("mine/top.json").unwrap().description(), "top");
    assert_eq!(find("Dropped").unwrap().description(), "dropped");
    assert_mentions(
        &find("windw-focus").unwrap_err().to_string(),
        &["did you mean `window-focus`"],
    );
    assert_mentions(
        &find("mine/tops.json").unwrap_err().to_string(),
        &["no such file", "top.json"],
    );
}

#[test]
fn members_left_out_by_tiled_come_from_the_project_or_the_tree() {
    let project = r#"{"propertyTypes": [
        {"name": "Cave", "type": "class", "members": [
            {"name": "Camera", "type": "string", "value": "lerp"}, {"name": "Zoom", "type": "float", "value": 9},
            {"name": "OffsetY", "type": "float", "value": 1}]},
        {"name": "calm", "type": "class", "members": [{"name": "Zoom", "type": "float", "value": 30}]}]}"#;
    let as_value = r#"<object width="9" height="9"><properties><property name="Camera" type="class" propertytype="lerp">
        <properties><property name="Zoom" type="int" value="7"/></properties></property></properties></object>"#;
    let zones =
        zone(r#"type="Cave""#, &["OffsetY:float=2"]) + &zone(r#"type="calm""#, &[]) + as_value;
    let level = load_with(with_zones(&zones), &[("game.tiled-project", project)]);
    assert_eq!(tree_names(&level), [Some("lerp"), Some("calm"), Some("lerp")]);
    assert_eq!(
        level.zones[0].properties,
        [("OffsetY".into(), 2.into()), ("Zoom".into(), 9.into())]
    );
    assert_eq!(level.zones[1].properties, [], "a tree's own default beats a stale project");
    assert_eq!(level.zones[2].properties, [("Zoom".into(), 7.into())]);
}

#[test]
fn a_zone_on_the_wrong_layer_is_pointed_out() {
    let level = load(with_zones(&zone(r#"id="4" type="lerp""#, &[])).replace("cameras", "Camera"));
    assert_mentions(&warnings(&level), &["object 4", "named `Cameras`"]);
}

#[test]
fn another_game_gets_zones_bounds_and_tile_size() {
    let text = with_zones(&zone(r#"name="cave" type="lerp" x="32""#, &["Zom=9"]))
        .replace("t.png", "absent.png");
    let folder = folder(&[("m.tmx", &text)]);
    let map = TiledMap::load(folder.path().join("m.tmx")).unwrap();
    assert_eq!(
        (map.tile_size(), map.bounds().max, map.spawn()),
        ([16, 16], [40.0, 30.0], Some([0.5, 0.0]))
    );
    assert_eq!(map.warnings().len(), 1, "{:?}", map.warnings());
    assert_eq!(map.zones()[0].shape.bounds().min, [2.0, 0.0]);

    let embedded = TiledMap::from_files("m.tmx", &[("m.tmx", text.as_bytes())], &Trees::new());
    let pixels = embedded.unwrap().in_pixels();
    assert_eq!(
        (pixels.zones()[0].shape.bounds().min, pixels.bounds().max),
        ([32.0, 0.0], [640.0, 480.0])
    );
}
