//! Maps from other games and editors: they play as they do there, or say why not.

use leadroom_level::{Files, Level, Options};

use crate::support::*;

const GRID: &[&str] = &["........", "........", "........", "........", "........", "11111111"];
const GRASS: &[&str] = &["........", "........", "........", "........", "..2.....", "22222222"];
const FULL: &[&str] = &["33333333"; 6];
const FLOOR: &str = r#"y="416" width="640" height="64""#;
const LEDGE: &str = r#"x="64" y="192" width="128" height="8""#;

fn small(layers: &[String]) -> String {
    map_of(8, 6, &(tileset("") + &layers.concat()))
}

fn notes(level: &Level) -> String {
    level.guesses.join("\n")
}

/// A tile layer of 40 × 30 with a floor at y = 26.
fn floored(name: &str) -> String {
    let rows = [vec![".".repeat(40); 26], vec!["1".repeat(40); 4]].concat();
    layer(name, &rows.iter().map(String::as_str).collect::<Vec<_>>())
}

fn is_one_way_at(level: &Level, x: f64, y: f64) -> bool {
    floor(level, x) == Some(y) && !solid_at(level, x, y + 0.25)
}

#[test]
fn of_an_ldtk_export_only_the_grid_of_values_is_ground() {
    for grid in ["Collisions", "Walls", "Solid", "IntGrid_layer"] {
        for art in [&[""][..], &["_1", "_2"]] {
            let mut layers =
                vec![layer("Default_floor", FULL), layer(&format!("{grid}_values"), GRID)];
            layers.extend(
                art.iter()
                    .zip([GRASS, FULL])
                    .map(|(end, rows)| layer(&format!("{grid}{end}"), rows)),
            );
            layers.push(layer("Wall_tops", GRASS));
            let level = load(small(&layers));
            assert_eq!([1.5, 2.5].map(|x| floor(&level, x)), [Some(5.0); 2], "{grid} {art:?}");
        }
    }
}

#[test]
fn an_ldtk_project_names_the_values_and_its_unplaced_levels_go_in_a_row() {
    let rows = ["........", "........", "........", "..2..3..", "..2.....", "11111144"];
    let map = small(&[layer("Grid", &rows)]).replace("t.png", "Grid.intgrid.png");
    let world = r#"{"maps": [{"fileName": "a.tmx", "x": -1, "y": -1}, {"fileName": "b.tmx", "x": -1, "y": -1}]}"#;
    let folder =
        folder(&[("g/tiled/a.tmx", &map), ("g/tiled/b.tmx", &map), ("g/tiled/g.world", world)]);
    let at = |name: &str| folder.path().join(name);
    std::fs::write(at("g/tiled/Grid.intgrid.png"), png(64, 16)).unwrap();
    let read = || {
        leadroom_level::load(&Files::disk(), at("g/tiled/g.world"), &Options::default()).unwrap()
    };
    assert_mentions(&notes(&read()), &["all its values", "in a row"]);

    let values = (1..).zip(["walls", "ladder", "one_way", "dirt"]);
    let values: Vec<_> =
        values.map(|(n, name)| serde_json::json!({"value": n, "identifier": name})).collect();
    let project =
        serde_json::json!({"defs": {"layers": [{"identifier": "Grid", "intGridValues": values}]}});
    std::fs::write(at("g.ldtk"), project.to_string()).unwrap();
    let level = read();
    assert_eq!([2.5, 7.5, 10.5, 15.5].map(|x| floor(&level, x)), [Some(5.0); 4]);
    assert!(is_one_way_at(&level, 5.5, 3.0));
    assert_mentions(&notes(&level), &["but for `ladder`"]);
}

#[test]
fn a_one_way_class_name_or_property_means_the_same_however_the_ground_is_found() {
    let by_property = props(&["jump_through:bool=true"]);
    for (label, inside) in [
        (r#"type="oneway""#, ""),
        (r#"class="One-Way""#, ""),
        (r#"type="JumpThroughPlatform""#, ""),
        (r#"type="semisolid""#, ""),
        ("", &by_property),
    ] {
        let ledge = format!("<object {label} {LEDGE}>{inside}</object>");
        let with_floor = |class: &str| format!(r#"<object type="{class}" {FLOOR}/>{ledge}"#);
        for layers in [
            objects("things", &with_floor("solid")),
            objects("walls", &with_floor("wall")),
            objects("Solid", &with_floor("")),
            floored("Solid") + &objects("things", &ledge),
            floored("level") + &objects("things", &ledge),
        ] {
            let level = load(map(&layers));
            assert!(is_one_way_at(&level, 6.0, 12.0) && solid_at(&level, 6.0, 27.0), "{layers}");
            assert_eq!(warnings(&level), "", "{layers}");
        }
    }
    let tile = r#"<tile id="1" type="oneway"/>"#;
    for layers in [
        layer("Solid", &["..", ".2"]),
        layer("Ground", &["..", "12"]),
        layer("Solid", &["1"]) + &layer("OneWay", &["..", ".1"]),
    ] {
        assert!(
            is_one_way_at(&load(map_of(2, 2, &(tileset(tile) + &layers))), 1.5, 1.0),
            "{layers}"
        );
    }
    let door = objects("things", &format!(r#"<object type="one way door" {LEDGE}/>"#));
    assert_eq!(floor(&load(map(&(floored("Solid") + &door))), 6.0), Some(26.0));
}

#[test]
fn beside_objects_of_class_solid_other_classes_of_ground_count() {
    let shapes = format!(
        r#"<object type="solid" {FLOOR}/><object type="platform" {LEDGE}/>
        <object type="slope" x="320" y="416"><polygon points="0,0 64,-64 64,0"/></object>
        <object type="wall lamp" x="480" y="64" width="16" height="16"/>"#
    );
    let level = load(map(&objects("things", &shapes)));
    assert!(is_one_way_at(&level, 6.0, 12.0));
    assert_eq!([22.0, 30.5].map(|x| floor(&level, x)), [Some(24.0), Some(26.0)]);
}

#[test]
fn a_marked_box_that_covers_the_floors_is_not_ground_and_a_boulder_is() {
    let marked =
        |place: &str| format!("<object {place}>{}</object>", props(&["collide:bool=true"]));
    let whole = marked(r#"name="rain" y="64" width="640" height="416""#);
    let halves = [0, 320].map(|x| marked(&format!(r#"x="{x}" y="64" width="320" height="352""#)));
    let boulder = marked(r#"x="160" y="336" width="80" height="80""#);
    for ground in
        [floored("level"), floored("Ground"), objects("Walls", &format!("<object {FLOOR}/>"))]
    {
        for (name, boxes) in
            [("fx", &whole), ("fx", &halves.concat()), ("fx", &halves[0]), ("physics", &whole)]
        {
            let level =
                load(map(&(ground.clone() + &objects(name, boxes) + &objects("o", &boulder))));
            assert_eq!([5.0, 12.0].map(|x| floor(&level, x)), [Some(26.0), Some(21.0)], "{boxes}");
            assert_mentions(&notes(&level), &[name, "covers the level's floors"]);
        }
    }
}

#[test]
fn a_games_own_camera_areas_get_a_note() {
    let area = |label: &str| format!(r#"<object {label} width="320" height="240"/>"#);
    for (name, label) in
        [("camera_zones", ""), ("CamBounds", ""), ("Rooms", ""), ("o", r#"type="CameraLock""#)]
    {
        let level = load(map(&(floored("Solid") + &objects(name, &area(label)))));
        assert_mentions(&notes(&level), &[&format!("`{name}`"), "`Cameras`"]);
    }
    let level = load(map(&(floored("Solid") + &objects("campfires", &area("")))));
    assert!(!notes(&level).contains("`Cameras`"));
}

#[test]
fn a_zone_on_the_wrong_layer_is_a_warning_however_the_ground_is_found() {
    for ground in ["Solid", "Ground"] {
        for (class, properties) in
            [("foresight", &[][..]), ("Modifier", &[]), ("", &["Camera=calm"])]
        {
            let stray = objects("Things", &zone(&format!(r#"type="{class}""#), properties));
            let level = load(map(&(floored(ground) + &stray)));
            assert_mentions(&warnings(&level), &["it is on `Things`", "`Cameras`"]);
        }
        let on_ground =
            objects(ground, &(zone(r#"type="calm""#, &[]) + &format!("<object {FLOOR}/>")));
        assert_mentions(&warnings(&load(map(&on_ground))), &["names a tree", "`Cameras`"]);
    }
    let own = objects("Things", &zone("", &["Camera=security"]));
    assert_eq!(warnings(&load(map(&(floored("Ground") + &own)))), "");
}

#[test]
fn a_null_property_is_a_warning() {
    for properties in [
        r#"[{"name": "Zoom", "type": "float", "value": null}]"#,
        r#"[{"name": "Zoom", "type": "string", "value": null}]"#,
        r#"{"Zoom": null}"#,
    ] {
        let level = load(format!(
            r#"{{"width": 40, "height": 30, "tilewidth": 16, "tileheight": 16, "layers": [
            {{"name": "Cameras", "objects": [{{"id": 7, "width": 640, "height": 480, "properties": {properties}}}]}}]}}"#
        ));
        assert_mentions(&warnings(&level), &["line 2: object 7", "`Zoom` is `null`"]);
    }
    let nowhere = r#"{"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16,
        "layers": [{"objects": [{"x": null, "gid": null}]}]}"#;
    assert_mentions(&refusal(nowhere), &["`x` is `null`"]);
    let empty = load(with_zones(&zone("", &["Zoom:float="])));
    assert_mentions(&warnings(&empty), &["`Zoom` is empty"]);
}
