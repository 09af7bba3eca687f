//! Which zone is in charge, and how the camera changes between them.

use leadroom_camera::{Event, Rect, STEP, Shape, Trees, Zone};

use crate::stage::{Stage, near, strip, tree};

#[test]
fn a_zone_takes_over_on_entry_and_stays_after_leaving() {
    let mut stage = Stage::zoned("lerp", vec![strip("a", 10.0, 20.0), strip("b", 40.0, 50.0)]);
    assert_eq!(stage.run(10.0, 0.99).zone(), "");
    assert_eq!(stage.run(10.0, 0.02).zone(), "a");
    assert_eq!(stage.run(10.0, 2.5).zone(), "a");
    assert_eq!(stage.run(10.0, 1.0).zone(), "b");
    assert_eq!(stage.events, [Event::ZoneEntered(0), Event::ZoneEntered(1)]);
}

#[test]
fn the_zone_entered_last_wins_and_then_the_later_in_the_file() {
    let zones =
        vec![strip("inner", 20.0, 30.0), strip("outer", 10.0, 60.0), strip("twin", 10.0, 15.0)];
    let mut stage = Stage::zoned("lerp", zones);
    assert_eq!(stage.run(10.0, 1.2).zone(), "twin");
    assert_eq!(stage.run(10.0, 1.0).zone(), "inner");
    assert_eq!(stage.run(10.0, 2.0).zone(), "inner");
}

#[test]
fn ellipses_polygons_and_thin_lines_are_entered_where_they_are() {
    let ellipse = Zone::new("ellipse", Shape::Ellipse(Rect::new([10.0, -8.0], [20.0, 2.0])));
    let triangle =
        Zone::new("triangle", Shape::Polygon(vec![[30.0, 5.0], [40.0, 5.0], [40.0, -5.0]]));
    let mut stage = Stage::zoned("lerp", vec![ellipse, triangle, strip("line", 50.11, 50.16)]);
    assert_eq!(stage.run(10.0, 1.09).zone(), "");
    assert_eq!(stage.run(10.0, 2.39).zone(), "ellipse");
    assert_eq!(stage.run(10.0, 0.05).zone(), "triangle");
    assert_eq!(stage.run(30.0, 1.0).zone(), "line");
}

#[test]
fn a_property_that_the_new_zone_does_not_set_goes_back_to_its_default() {
    let zones =
        vec![strip("a", -5.0, 5.0).with("Zoom", "30").with("Nonsense", 1), strip("b", 5.0, 99.0)];
    let mut stage = Stage::zoned("lerp", zones);
    assert_eq!(stage.view().size[1], 30.0);
    near(stage.run(10.0, 3.0).view().size[1], 18.0, 0.001);
}

#[test]
fn a_forced_tree_keeps_the_zones_values_and_a_set_value_beats_them() {
    let zone = strip("a", -5.0, 5.0).running(tree("calm")).with("Zoom", 30).with("OffsetX", 1);
    let mut stage = Stage::zoned("lerp", vec![zone]).set("offsetx", 3);
    stage.camera.force_tree(Some(tree("position-lock")));
    stage.wait(3.0);
    assert_eq!((stage.view().center, stage.view().size[1]), ([3.0, 0.0], 30.0));
    stage.camera.force_tree(None);
    assert_eq!(stage.camera.tree().name(), "calm");
}

#[test]
fn crossing_into_an_identical_zone_changes_nothing() {
    for name in ["window-focus", "calm", "dual-forward-focus"] {
        let zone = |from, to| strip("z", from, to).with("Zoom", 20).with("Blend", 0);
        let [one, two] = [vec![zone(-5.0, 99.0)], vec![zone(-5.0, 12.0), zone(12.0, 99.0)]]
            .map(|zones| Stage::zoned(name, zones).run(10.0, 3.0).wait(1.0).views.clone());
        assert_eq!(one, two, "{name}");
    }
}

#[test]
fn no_change_of_tree_jumps_in_place_speed_or_zoom() {
    let names = Trees::new().names();
    let mut random = fastrand::Rng::with_seed(6);
    for from in &names {
        for to in [&names[random.usize(..names.len())], &names[random.usize(..5)]] {
            let zone = |name: &str, from, to, zoom| {
                strip(name, from, to).running(tree(name)).with("Zoom", zoom)
            };
            // So wide that the margin, which may change the speed at once, is never met.
            let zones = vec![zone(from, -12.0, 12.0, 60), zone(to, 12.0, 36.0, 70)];
            let mut stage = Stage::zoned("lerp", zones);
            stage.camera.set_property("Confine", false).unwrap();
            // Leaving a window, and arriving at a constant speed, are sudden by a tree's own choice.
            stage.camera.set_property("Window", 0).unwrap();
            stage.camera.set_property("Speed", 0).unwrap();
            stage.cut();
            stage.run(4.0, 2.9).forget();
            stage.run(4.0, 1.5);
            for axis in 0..3 {
                let (sharpest, top) = (stage.sharpest(axis), stage.top_speed(axis));
                assert!(
                    sharpest < 0.5 + top / 4.0,
                    "{from} to {to}, axis {axis}: {sharpest} at {top}"
                );
            }
        }
    }
}

#[test]
fn a_blend_takes_its_time_and_easing_and_says_when_it_is_done() {
    let zone = strip("a", 0.05, 99.0).with("OffsetY", 4).with("Blend", 2).with("Easing", "linear");
    let mut stage = Stage::zoned("position-lock", vec![zone]);
    near(stage.run(10.0, 0.5).ahead(1), 1.0, 1e-6);
    assert_eq!(stage.run(10.0, 1.49).events, [Event::ZoneEntered(0)]);
    assert_eq!(stage.run(10.0, 0.02).events, [Event::ZoneEntered(0), Event::BlendFinished]);
}

#[test]
fn a_blend_of_0_cuts_and_can_be_kept_for_one_pair_of_zones() {
    let middle = strip("middle", 10.0, 20.0).with("Zoom", 30).with("Blend from Left Wing", 0);
    let mut stage = Stage::zoned(
        "lerp",
        vec![strip("left-wing", -9.0, 10.0), middle, strip("right", 20.0, 99.0)],
    );
    assert_eq!(stage.run(10.0, 1.02).view().size[1], 30.0);
    assert_eq!(stage.events, [Event::ZoneEntered(1), Event::Cut]);
    stage.run(10.0, 3.0).forget();
    assert_eq!(stage.run(-10.0, 2.5).zone(), "middle");
    assert!(stage.sharpest(2) < 2.0 && !stage.events.contains(&Event::Cut));
}

#[test]
fn blends_that_interrupt_each_other_never_jump() {
    let zone = |i: i32| {
        let from = f64::from(i) + 1.0;
        strip("", from, from + 1.0)
            .with("OffsetY", i % 3 * 3)
            .with("Zoom", 18 + i % 5)
            .with("Blend", 3)
    };
    let mut stage = Stage::zoned("position-lock", (0..40).map(zone).collect());
    stage.run(10.0, 12.0);
    assert!(stage.sharpest(1) < 0.3 && stage.sharpest(2) < 0.3);
    near(stage.view().size[1], 22.0, 0.01);
}

#[test]
fn pacing_on_a_border_changes_zone_once() {
    let mut stage =
        Stage::zoned("lerp", vec![strip("a", -50.0, 1.0), strip("b", 1.0, 50.0).with("Zoom", 30)]);
    for _ in 0..6 {
        stage.run(10.0, 0.2).wait(0.3).run(-10.0, 0.2).wait(0.3);
    }
    assert_eq!(stage.events, [Event::ZoneEntered(1), Event::BlendFinished]);
    assert_eq!(stage.clone().wait(1.5).zone(), "a");
    assert_eq!(stage.clone().run(-10.0, 0.2).zone(), "a");
    // One who has gone well in gets the other zone back at its very edge.
    assert_eq!(stage.run(10.0, 0.5).run(-10.0, 0.42).zone(), "a");
}

#[test]
fn a_higher_priority_holds_until_the_player_leaves_it() {
    let zones = vec![strip("high", 10.0, 30.0).with("Priority", 1), strip("low", 20.0, 60.0)];
    let mut stage = Stage::zoned("lerp", zones);
    assert_eq!(stage.run(10.0, 2.9).zone(), "high");
    assert_eq!(stage.run(10.0, 0.2).zone(), "low");
}

#[test]
fn a_zone_can_hand_back_to_the_one_around_it_or_before_it() {
    for reach in [5.0, 99.0] {
        let zones =
            vec![strip("before", -5.0, reach), strip("shop", 10.0, 20.0).with("HandBack", true)];
        let mut stage = Stage::zoned("lerp", zones);
        assert_eq!(stage.run(10.0, 1.9).zone(), "shop");
        assert_eq!(stage.run(10.0, 0.2).zone(), "before");
    }
}

#[test]
fn editing_the_zones_keeps_the_place_and_follows_the_edit() {
    let mut stage =
        Stage::zoned("window-focus", vec![strip("left behind", -5.0, 5.0).with("Zoom", 20)]);
    stage.run(10.0, 3.0).forget();
    let mut untouched = stage.clone();
    stage
        .camera
        .set_zones(vec![
            strip("new", 200.0, 300.0),
            strip("left behind", -5.0, 6.0).with("Zoom", 20),
        ])
        .unwrap();
    assert_eq!(stage.run(10.0, 1.0).views, untouched.run(10.0, 1.0).views);

    stage.camera.set_zones(vec![strip("dragged here", 30.0, 90.0).with("Zoom", 26)]).unwrap();
    assert_eq!(stage.run(10.0, STEP).zone(), "dragged here");
    stage.camera.set_zones(vec![strip("dragged here", 130.0, 190.0).with("Zoom", 26)]).unwrap();
    assert_eq!(stage.run(10.0, 1.0).zone(), "");
    assert!(stage.sharpest(0) < 0.5 && stage.sharpest(2) < 1.5);
}

#[test]
fn a_bad_zone_is_refused_by_name_and_changes_nothing() {
    let mut stage = Stage::zoned("lerp", vec![strip("good", -5.0, 5.0)]);
    let zones = vec![strip("flat", 0.0, 9.0).with("Zoom", 0), strip("vague", 0.0, f64::INFINITY)];
    let error = stage.camera.set_zones(zones).unwrap_err().to_string();
    assert!(error.contains("zone `flat`: `Zoom` = `0` is out of range"), "{error}");
    assert!(error.contains("zone `vague`"), "{error}");
    assert!(stage.camera.set_property("Smoothing", "soft").is_err());
    assert_eq!(stage.wait(0.1).zone(), "good");
}

#[test]
fn the_games_own_zoom_holds_unless_a_zone_or_a_trees_file_sets_one() {
    let wide = r#"{ "version": 1, "properties": { "Zoom": 18 }, "behavior": "follow" }"#;
    let wide = leadroom_camera::Tree::parse("wide", wide).unwrap();
    let zones = vec![strip("a", 10.0, 20.0).with("Zoom", 30), strip("b", 20.0, 30.0).running(wide)];
    let mut stage = Stage::zoned("foresight", zones);
    stage.camera.set_default_zoom(Some(11.0));
    let zoom_at =
        |x: f64| stage.camera.resting_at(&leadroom_camera::Subject::at([x, 0.0])).view().size[1];
    assert_eq!([0.0, 15.0, 25.0].map(zoom_at), [11.0, 30.0, 18.0]);
    stage.camera.interrupt(Some(tree("combat")));
    near(stage.wait(8.0).view().size[1], 11.0, 0.01);
    assert_eq!(stage.camera.value("Zoom"), Some(11.into()));
}
