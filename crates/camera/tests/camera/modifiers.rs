//! Modifiers, which lay a few values over the zone in charge.

use leadroom_camera::{Camera, Rect, STEP, Subject, Tree, Value, ValueSource, Zone};

use crate::stage::{Stage, near, strip, tree};

fn band(name: &str, from: f64, to: f64) -> Zone {
    Zone::modifier(name, Rect::new([from, -100.0], [to, 100.0]))
}

/// A locked view in a hall whose `OffsetX` is 1 and `Zoom` 20.
fn hall(modifiers: impl IntoIterator<Item = Zone>) -> Stage {
    let hall = strip("hall", -50.0, 200.0).with("OffsetX", 1).with("Zoom", 20);
    Stage::zoned("position-lock", [hall].into_iter().chain(modifiers).collect())
}

#[test]
fn it_changes_its_own_values_over_its_blend_and_never_takes_charge() {
    let dip =
        band("dip", 10.04, 40.04).with("OffsetY", 4).with("Blend", 1).with("Easing", "linear");
    let mut stage = hall([dip]);
    assert_eq!(stage.run(10.0, 1.0).ahead(1), 0.0);
    near(stage.run(10.0, 0.5).ahead(1), 2.0, 1e-6);
    near(stage.run(10.0, 0.5).ahead(1), 4.0, 1e-6);
    near(stage.ahead(0), 1.0, 1e-9);
    assert_eq!((stage.zone(), stage.view().size[1]), ("hall", 20.0));
    near(stage.run(10.0, 2.25).ahead(1), 3.0, 1e-6);
    assert_eq!(stage.run(10.0, 1.0).ahead(1), 0.0);
    assert!(stage.events.is_empty() && stage.camera.modifiers().next().is_none());
}

#[test]
fn a_ramp_rises_across_the_box_toward_its_side() {
    for (side, weight) in [("right", 0.25), ("left", 0.75), ("down", 0.6), ("up", 0.4)] {
        let ramp = Zone::modifier("ramp", Rect::new([10.0, -6.0], [50.0, 4.0]));
        let mut stage = hall([ramp.with("OffsetY", 4).with("Ramp", side)]);
        near(stage.run(10.0, 2.0).ahead(1), 4.0 * weight, 1e-6);
        stage.run(10.0, 4.0);
        assert!(stage.sharpest(1) < 1.5 && stage.ahead(1) == 0.0, "{side}: {}", stage.sharpest(1));
    }
}

#[test]
fn a_feather_rises_over_the_first_tiles_with_no_delay() {
    let mut stage = hall([band("soft", 10.0, 50.0).with("OffsetY", 4).with("Feather", 8)]);
    near(stage.run(10.0, 1.2).ahead(1), 1.0, 1e-6);
    near(stage.run(10.0, 1.8).ahead(1), 4.0, 1e-6);
    near(stage.run(10.0, 1.6).ahead(1), 2.0, 1e-6);
}

#[test]
fn they_stack_by_priority_and_then_in_file_order() {
    let setting = |offset: i32| band("", -5.0, 5.0).with("OffsetY", offset);
    assert_eq!(hall([setting(1), setting(2)]).ahead(1), 2.0);
    assert_eq!(hall([setting(1).with("Priority", 1), setting(2)]).ahead(1), 1.0);
    // Half of the way from the lower one's value to the upper one's.
    assert_eq!(hall([setting(2), setting(6).with("Ramp", "right")]).ahead(1), 4.0);
    let both = hall([setting(2), band("", -5.0, 5.0).with("Zoom", 30)]);
    assert_eq!((both.ahead(1), both.view().size[1]), (2.0, 30.0));
    assert_eq!(both.set("OffsetY", -1).ahead(1), -1.0);
}

#[test]
fn a_flag_turns_one_on_and_off_without_a_jolt() {
    let mut stage = hall([band("alarm", -5.0, 5.0).with("OffsetY", 4).with("When", "Alarm")]);
    assert_eq!(stage.wait(1.0).ahead(1), 0.0);
    for (on, seconds) in [(true, 0.3), (false, 0.1), (true, 0.45), (false, 0.2), (true, 0.5)] {
        stage.camera.set_flag("alarm", on);
        stage.wait(seconds);
    }
    assert_eq!(stage.ahead(1), 4.0);
    assert!(stage.sharpest(1) < 2.0, "{}", stage.sharpest(1));
}

#[test]
fn a_value_that_is_no_number_switches_halfway() {
    let file = r#"{ "version": 1, "properties": { "Smoothing": 0, "Low": false }, "behavior": { "each": [
        { "follow": "both" }, { "sequence": [{ "enabled": "Low" }, { "shift": { "axis": "y", "by": 3 } }] }
    ] } }"#;
    let mut camera = Camera::new(Tree::parse("switch", file).unwrap());
    camera.set_zones(vec![band("", 0.0, 20.0).with("Low", true).with("Ramp", "right")]).unwrap();
    let mut stage = Stage::with(camera);
    assert_eq!(stage.run(10.0, 0.99).ahead(1), 0.0);
    assert_eq!(stage.run(10.0, 0.02).ahead(1), 3.0);
}

#[test]
fn one_can_confine_the_view_and_let_it_go_gently() {
    let floor = Value::Points(vec![[-99.0, -99.0], [300.0, 2.0]]);
    let mut stage = hall([band("", 10.0, 40.0).with("Bounds", floor)]);
    near(stage.run(10.0, 3.0).ahead(1), -8.0, 1e-3);
    assert_eq!(stage.run(10.0, 3.0).ahead(1), 0.0);
    assert!(stage.sharpest(1) < 3.0, "{}", stage.sharpest(1));
}

#[test]
fn one_pulls_the_view_toward_a_point_on_each_axis() {
    let statue = Value::Points(vec![[9.0, -6.0]]);
    let pull = band("", -5.0, 5.0).with("Toward", statue).with("PullX", 0.5);
    assert_eq!(hall([pull.clone()]).view().center, [5.0, -6.0]);
    assert_eq!(hall([pull.with("PullY", 0)]).view().center, [5.0, 0.0]);
}

#[test]
fn a_ramp_is_smooth_at_any_frame_rate() {
    let mut stage = hall([band("", 0.0, 40.0).with("OffsetY", 4).with("Ramp", "right")]);
    for frame in 1..300 {
        let x = f64::from(frame) * 10.0 / 144.0;
        let view = stage.camera.update(1.0 / 144.0, &Subject::at([x, 0.0]).moving([10.0, 0.0]));
        near(view.center[1], x / 10.0, 1e-6);
    }
}

#[test]
fn a_game_can_see_which_count_and_where_each_value_comes_from() {
    let mut stage = hall([band("wide", 0.0, 40.0).with("Zoom", 40).with("Ramp", "right")]);
    let counting: Vec<_> = stage.run(10.0, 1.0).camera.modifiers().collect();
    assert_eq!(counting.len(), 1);
    near(counting[0].weight, 0.25, 1e-9);
    let all = stage.camera.properties();
    let of = |name: &str| all.iter().find(|p| p.property.name == name).unwrap();
    assert_eq!(
        (of("Zoom").source, of("OffsetX").source),
        (ValueSource::Modifier(1), ValueSource::Zone)
    );
    near(of("Zoom").value.to_string().parse().unwrap(), 25.0, 1e-6);
}

#[test]
fn a_state_saved_while_one_fades_goes_on_exactly() {
    let modifiers =
        || [band("", 5.0, 40.0).with("Zoom", 30).with("Toward", Value::Points(vec![[9.0, 3.0]]))];
    let mut stage = hall(modifiers());
    stage.run(10.0, 0.7).forget();
    let saved = serde_json::to_string(&stage.camera.save()).unwrap();
    let mut other = Stage { camera: hall(modifiers()).camera, ..stage.clone() };
    other.camera.restore(&serde_json::from_str(&saved).unwrap()).unwrap();
    assert_eq!(other.wait(STEP).run(10.0, 4.0).views, stage.wait(STEP).run(10.0, 4.0).views);
}

#[test]
fn what_has_no_effect_on_one_is_warned_of() {
    let zones = [strip("far", 90.0, 99.0).running(tree("window-focus"))];
    let told = |modifier: Zone| {
        let problems = modifier.check_among(&zones, &tree("lerp"), 16.0 / 9.0);
        problems.iter().map(ToString::to_string).collect::<String>()
    };
    let plain = || band("", 0.0, 9.0).with("Window", 2);
    assert_eq!(told(plain()), "");
    for (modifier, words) in [
        (plain().with("Zom", 2), "did you mean `Zoom`"),
        (plain().with("Freeze", true), "no effect on a modifier"),
        (plain().with("PullX", 0.5), "nothing to pull toward"),
        (plain().with("Ramp", "sideways"), "one of left, right, up, down"),
        (plain().running(tree("calm")), "never takes charge"),
        (band("", 0.0, 9.0).with("Feather", 2), "changes nothing"),
    ] {
        let told = told(modifier);
        assert!(told.contains(words), "{told}");
    }
}
