//! `leadroom new`, `leadroom trees` and the Tiled project that ships.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::*;

const SHIPPED: &str = "maps/leadroom.tiled-project";

fn json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|entry| entry["name"] == name).expect(name)
}

#[test]
fn a_new_project_passes_check_and_never_overwrites() {
    let folder = folder(&[("my game/tiles.tsx", "mine")]);
    let (status, _, messages) = leadroom(&folder, &["new", "my game"]);
    assert_eq!((status, messages.contains("kept")), (0, true));
    assert_eq!(fs::read_to_string(folder.path().join("my game/tiles.tsx")).unwrap(), "mine");
    assert_eq!(leadroom(&folder, &["new", "my game"]).0, 1);

    assert_eq!(leadroom(&folder, &["new", "a/b"]).0, 0);
    let (_, report, _) =
        leadroom(&folder, &["check", "a/b/level.tmx", "a/b/cameras/my-camera.json"]);
    assert_eq!(report, "2 files checked: all is well\n");
    let project = json(folder.path().join("a/b/leadroom.tiled-project"));
    assert_eq!(named(&project["commands"], "Play")["arguments"], "play %mapfile");
    assert_eq!(
        named(&named(&project["propertyTypes"], "my-camera")["members"], "LeadX")["value"],
        0.6
    );
}

#[test]
fn a_new_project_has_the_extension_and_the_tile_size_of_the_maps_beside_it() {
    let wide =
        r#"<map orientation="orthogonal" width="9" height="9" tilewidth="48" tileheight="24"/>"#;
    let folder = folder(&[("own/levels/first.tmx", wide)]);
    let [usual, fitted] = ["usual", "own"].map(|name| {
        leadroom(&folder, &["new", name]);
        let map = folder.path().join(name).join("level.tmx");
        leadroom_level::load(&leadroom_level::Files::disk(), map, &Default::default()).unwrap()
    });
    assert_eq!([usual.tile_size, fitted.tile_size], [[16, 16], [48, 24]]);
    assert_eq!((usual.fingerprint, warnings(&fitted)), (fitted.fingerprint, String::new()));
    assert_eq!(image::image_dimensions(folder.path().join("own/tiles.png")).unwrap(), (384, 24));
    for shipped in fs::read_dir(format!("{ROOT}/maps/extensions/leadroom")).unwrap().flatten() {
        let written = folder.path().join("own/extensions/leadroom").join(shipped.file_name());
        assert!(fs::read(written).unwrap() == fs::read(shipped.path()).unwrap());
    }
}

#[test]
fn the_shipped_project_is_current() {
    if std::env::var_os("LEADROOM_UPDATE").is_some() {
        let mut project = json(format!("{ROOT}/{SHIPPED}"));
        project["propertyTypes"] = Value::Array(Vec::new());
        fs::write(format!("{ROOT}/{SHIPPED}"), project.to_string()).unwrap();
        leadroom(ROOT, &["trees", "--project", SHIPPED]);
    }
    let without_ids = |mut types: Value| {
        let types = types.as_array_mut().unwrap();
        types.iter_mut().for_each(|entry| entry["id"] = 0.into());
        types.sort_by_key(|entry| entry["name"].to_string());
        types.clone()
    };
    let generated =
        serde_json::from_str(&leadroom(ROOT, &["trees", "--tiled-types", "maps"]).1).unwrap();
    let project = json(format!("{ROOT}/{SHIPPED}"));
    let shipped = project["propertyTypes"].clone();
    let remedy = "the shipped project is out of date: run `LEADROOM_UPDATE=1 cargo test`";
    assert!(without_ids(shipped) == without_ids(generated), "{remedy}");

    // A default that differs from this record would be taken for the user's own, and never updated.
    let record = named(&project["properties"], "leadroom defaults")["value"].as_str().unwrap();
    let record: Value = serde_json::from_str(record).unwrap();
    for class in project["propertyTypes"].as_array().unwrap() {
        for member in class["members"].as_array().into_iter().flatten() {
            let [class, name] = [class, member].map(|named| named["name"].as_str().unwrap());
            assert_eq!(record[class][name], member["value"], "{class}.{name}: {remedy}");
        }
    }
}

#[test]
fn updating_a_project_adds_the_users_trees_and_keeps_their_types() {
    let project = r##"{"folders": ["x"], "propertyTypes": [{"id": 7, "name": "Chest", "type": "class"},
        {"id": 2, "name": "lerp", "type": "class", "color": "#ff010203", "members": []}]}"##;
    let folder = folder(&[
        ("p/game.tiled-project", project),
        ("p/cameras/mine.json", &tree("mine")),
        ("other.json", "{}"),
    ]);
    assert_eq!(leadroom(&folder, &["trees", "--project", "p/game.tiled-project"]).0, 0);
    let project = json(folder.path().join("p/game.tiled-project"));
    let types = &project["propertyTypes"];
    assert_eq!((&project["folders"][0], &named(types, "Chest")["id"]), (&"x".into(), &7.into()));
    assert_eq!(named(types, "lerp")["color"], "#ff010203");
    assert_eq!(named(&named(types, "lerp")["members"], "Smoothing")["value"], 0.25);
    assert!(named(types, "mine")["id"].as_u64() > Some(7));
    assert_eq!(named(&named(types, "Switch")["members"], "Door")["type"], "object");
    assert_eq!(leadroom(&folder, &["trees", "--project", "other.json"]).0, 1);
}

#[test]
fn the_users_own_types_stay_whole_though_leadroom_has_their_names() {
    let own = serde_json::json!([
        {"id": 1, "name": "Enemy", "type": "class", "useAs": ["tile"],
         "members": [{"name": "hp", "type": "int", "value": 3}, {"name": "speed", "type": "int", "value": 90}]},
        {"id": 2, "name": "Door", "type": "enum", "storageType": "int", "values": ["oak", "iron"]},
    ]);
    let project = format!(r#"{{"folders": [], "propertyTypes": {own}}}"#);
    let folder = folder(&[("game.tiled-project", &project)]);
    for _ in 0..2 {
        let (status, _, messages) =
            leadroom(&folder, &["trees", "--project", "game.tiled-project"]);
        assert_mentions(&messages, &["`Enemy` of its own", "`Door` of its own"]);
        let types = json(folder.path().join("game.tiled-project"))["propertyTypes"].take();
        assert_eq!((status, &types[0], &types[1]), (0, &own[0], &own[1]));
    }
}

#[test]
fn a_default_follows_its_tree_unless_the_user_has_changed_it() {
    let folder = folder(&[]);
    leadroom(&folder, &["new", "."]);
    let path = folder.path().join("leadroom.tiled-project");
    let update = |properties: &str| {
        let tree = format!(
            r#"{{"version": 1, "properties": {{{properties}}}, "behavior": {{"include": "calm"}}}}"#
        );
        fs::write(folder.path().join("cameras/mine.json"), tree).unwrap();
        leadroom(&folder, &["trees", "--project", "leadroom.tiled-project"]).2
    };
    assert!(!update(r#""Zoom": 20, "Peek": 2, "Gone": 1"#).contains("keeps"));
    let mut project = json(&path);
    let mut classes = project["propertyTypes"].as_array_mut().unwrap().iter_mut();
    let members =
        classes.find(|class| class["name"] == "mine").unwrap()["members"].as_array_mut().unwrap();
    members.iter_mut().find(|member| member["name"] == "Peek").unwrap()["value"] = 7.into();
    members.push(serde_json::json!({"name": "music", "type": "string", "value": "cave"}));
    fs::write(&path, project.to_string().replace(r#""value":20.0"#, r#""value":20"#)).unwrap();

    assert_mentions(&update(r#""Zoom": 24, "Peek": 3"#), &["`mine` keeps `Peek` = 7"]);
    let project = json(&path);
    let members = &named(&project["propertyTypes"], "mine")["members"];
    let defaults = ["Zoom", "Peek", "music"].map(|name| named(members, name)["value"].to_string());
    assert_eq!(defaults, ["24.0", "7", r#""cave""#]);
    assert!(!members.to_string().contains("Gone"));
}

#[test]
fn trees_lists_properties_and_survives_a_broken_file() {
    let folder =
        folder(&[("assets/cameras/mine.json", &tree("My own.")), ("cameras/bad.json", "{")]);
    let (status, listing, messages) = leadroom(&folder, &["trees"]);
    assert_mentions(
        &listing,
        &["window-focus (the default)", "Window", "4 tiles", "mine: My own.", "Confine"],
    );
    assert_eq!((status, messages.contains("bad.json")), (0, true));
    fs::write(folder.path().join("loose.json"), tree("Beside a map.")).unwrap();
    fs::write(folder.path().join("m.tmx"), map("")).unwrap();
    assert_mentions(&leadroom(&folder, &["trees"]).1, &["loose: Beside a map."]);
    let schema: Value = serde_json::from_str(&leadroom(&folder, &["trees", "--schema"]).1).unwrap();
    assert!(schema["properties"]["behavior"].is_object());
}
