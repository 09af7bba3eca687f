//! What a game can read of the camera, and reload in play.

use leadroom_camera::{Camera, Rect, Subject, Tree, Units, Value, ValueSource, Zone};

use crate::stage::{Stage, behaving, near, strip, tree};

#[test]
fn the_live_tree_shows_each_nodes_last_result() {
    let behavior = r#"{ "select": [{ "flag": "stop" }, { "follow": "x" }] }"#;
    let mut stage = Stage::with(Camera::new(behaving(behavior)));
    let results = |stage: &mut Stage| -> Vec<_> {
        stage.wait(0.1).camera.live_tree().into_iter().map(|n| (n.depth, n.result)).collect()
    };
    assert_eq!(results(&mut stage), [(0, Some(true)), (1, Some(false)), (1, Some(true))]);
    stage.camera.set_flag("stop", true);
    assert_eq!(results(&mut stage), [(0, Some(true)), (1, Some(true)), (1, None)]);
    assert_eq!(stage.camera.live_tree()[1].label, "flag stop");
}

#[test]
fn the_overlay_is_in_the_games_units() {
    let mut camera = Camera::new(behaving(r#"{ "window": { "axis": "both", "range": 2 } }"#));
    let map = Rect::new([-900.0, -800.0], [700.0, 600.0]);
    camera.set_units(Units::per_tile(10.0).y_up());
    camera.set_bounds(Some(map));
    camera.update(0.0, &Subject::at([100.0, 50.0]));
    let overlay = camera.overlay();
    assert_eq!((overlay.goal, overlay.bounds), ([100.0, 50.0], Some(map)));
    assert_eq!(overlay.window, [Some([80.0, 120.0]), Some([30.0, 70.0])]);
}

#[test]
fn each_value_says_where_it_comes_from() {
    let hall = strip("hall", -9.0, 9.0).with("Zoom", 12).with("Window", 1).with("Blend", 2);
    let camera = Stage::zoned("window-focus", vec![hall]).set("Window", 3).camera;
    let standing = |name: &str| {
        let mut all = camera.properties().into_iter().chain(camera.zone_settings());
        all.find(|p| p.property.name == name).map(|p| (p.value, p.source)).unwrap()
    };
    assert_eq!(standing("Smoothing"), (Value::Number(0.25), ValueSource::Tree));
    assert_eq!(standing("Zoom"), (Value::Number(12.0), ValueSource::Zone));
    assert_eq!(standing("Blend"), (Value::Number(2.0), ValueSource::Zone));
    assert_eq!(standing("Window"), (Value::Number(3.0), ValueSource::Game));
}

#[test]
fn a_misspelt_property_can_be_found_out() {
    let mut camera = Camera::new(tree("lerp"));
    camera.set_zones(vec![strip("hall", 0.0, 9.0).with("Ofset-X", 1)]).unwrap();
    camera.set_property("Zom", 10).unwrap();
    assert!(camera.check_property("zoom").is_ok() && camera.check_property("Confine").is_ok());
    assert!(camera.check_property("Zom").unwrap_err().to_string().contains("did you mean `Zoom`?"));
    let warnings: Vec<String> = camera.warnings().iter().map(ToString::to_string).collect();
    assert!(warnings[0].contains("`Zom`") && warnings[1].contains("`OffsetX`"), "{warnings:?}");
    camera.clear_property("zom");
    assert_eq!(camera.warnings().len(), 1);
}

#[test]
fn a_reloaded_tree_takes_over_wherever_its_name_ran() {
    let mine = |offset: f64| {
        let properties = format!(r#"{{ "OffsetX": {offset} }}"#);
        let json =
            format!(r#"{{ "version": 1, "properties": {properties}, "behavior": "follow" }}"#);
        Tree::parse("mine", &json).unwrap()
    };
    let zones: Vec<Zone> = vec![strip("hall", -9.0, 9.0).running(mine(0.0))];
    let mut stage = Stage::zoned("lerp", zones);
    stage.camera.reload_tree(&mine(3.0));
    near(stage.wait(5.0).ahead(0), 3.0, 0.001);
    assert!(stage.sharpest(0) < 0.5 && stage.zone() == "hall");
}
