//! Zone features, values and added leaves, under a tree that steers and under those that ease.

use leadroom_camera::{Camera, Leaf, Rect, STEP, Target, Tree, Trees, Value, Zone};

use crate::stage::{Stage, near, strip, tree};

const TREES: [&str; 3] = ["foresight", "calm", "window-focus"];

fn band(from: f64, to: f64) -> Zone {
    Zone::modifier("", Rect::new([from, -100.0], [to, 100.0]))
}

fn including(name: &str, leaf: &str) -> Stage {
    let behavior = format!(r#"{{ "each": [{{ "include": "{name}" }}, {leaf}] }}"#);
    let file = format!(r#"{{ "version": 1, "behavior": {behavior} }}"#);
    Stage::with(Camera::new(Tree::parse("more", &file).unwrap()))
}

#[test]
fn a_modifier_holds_x() {
    for name in TREES {
        let hold = band(-20.0, 20.0).with("Toward", Value::Points(vec![[0.0, 0.0]]));
        let mut stage = Stage::zoned(name, vec![hold.with("PullY", 0)]);
        stage.run(10.0, 0.8).run(-10.0, 1.6).run(10.0, 1.6).wait(1.0);
        assert!(stage.moved(0) < 1e-9, "{name}: {}", stage.moved(0));
    }
}

#[test]
fn an_added_shift_eases_there_and_back() {
    for (name, axis) in ["foresight", "calm"].into_iter().flat_map(|name| [(name, 0), (name, 1)]) {
        let shift = format!(r#"{{ "shift": {{ "axis": "{}", "by": 4 }} }}"#, ["x", "y"][axis]);
        let mut stage =
            including(name, &format!(r#"{{ "sequence": [{{ "flag": "look" }}, {shift}] }}"#));
        let rest = stage.ahead(axis);
        for (is_on, wanted) in [(true, 4.0), (false, 0.0)] {
            stage.camera.set_flag("look", is_on);
            near(stage.wait(3.0).ahead(axis) - rest, wanted, 0.2);
        }
        // On x, `calm` steers its goal and has next to no smoothing of its own.
        assert!(
            stage.sharpest(axis) < 0.6 || (name, axis) == ("calm", 0),
            "{name}: {}",
            stage.sharpest(axis)
        );
    }
}

#[test]
fn an_added_leaf_that_aims_takes_the_place_of_the_steering() {
    let mut stage = including("foresight", r#"{ "frame_place": { "axis": "x", "at": "3,0" } }"#);
    assert_eq!(stage.run(10.0, 1.0).run(-10.0, 1.5).moved(0), 0.0);
}

#[test]
fn a_new_value_acts_at_once_on_a_standing_player() {
    for (property, axis, value, moved) in [("Height", 1, "0%", 2.916), ("OffsetX", 0, "-3", -3.0)] {
        let mut stage = Stage::new("foresight");
        let before = stage.run(10.0, 2.0).wait(3.0).ahead(axis);
        stage.camera.set_property(property, value).unwrap();
        assert!((stage.wait(0.3).ahead(axis) - before).abs() > 0.25, "{property}");
        near(stage.wait(2.0).ahead(axis) - before, moved, 0.1);
    }
}

#[test]
fn after_a_fight_a_standing_player_is_brought_back_from_the_edge() {
    let mut stage = Stage::new("foresight");
    let height = stage.ahead(1);
    stage.camera.set_targets("enemy", &[Target::at([38.0, -12.0])]);
    stage.camera.interrupt(Some(tree("combat")));
    assert!(stage.wait(4.0).ahead(0) > 16.0);
    stage.camera.interrupt(None);
    assert!(stage.wait(4.0).ahead(0) < 0.32 * 32.0, "{}", stage.ahead(0));
    near(stage.ahead(1), height, 0.55);
}

#[test]
fn modifiers_that_touch_and_agree_do_not_dip() {
    let kinds: [fn(Zone) -> Zone; 4] = [
        |plain| plain,
        |quick| quick.with("Blend", 0.1),
        |slow| slow.with("Blend", 1.5).with("Easing", "in"),
        |soft| soft.with("Feather", 4),
    ];
    for (first, second) in kinds.into_iter().flat_map(|a| kinds.map(|b| (a, b))) {
        let wide = |from, to| {
            band(from, to)
                .with("Zoom", 30)
                .with("Toward", Value::Points(vec![[0.0, -5.0]]))
                .with("PullX", 0)
        };
        let mut stage =
            Stage::zoned("position-lock", vec![first(wide(-20.0, 10.0)), second(wide(10.0, 60.0))]);
        stage.run(10.0, 3.0).run(-10.0, 3.5);
        assert!(
            stage.moved(1) + stage.moved(2) < 1e-6,
            "{} and {}",
            stage.moved(1),
            stage.moved(2)
        );
    }
}

#[test]
fn from_one_modifier_to_the_next_a_value_goes_straight() {
    let zones = vec![band(-20.0, 10.0).with("Zoom", 30), band(10.0, 60.0).with("Zoom", 28)];
    let mut stage = Stage::zoned("position-lock", zones);
    near(stage.run(10.0, 3.0).moved(2), 2.0, 0.01);
}

#[test]
fn a_room_change_ends_on_the_view_with_that_places_modifiers() {
    for seconds in [0.0, 0.3] {
        let room = |from: f64| {
            Zone::new("", Rect::new([from, -20.0], [from + 60.0, 10.0])).with("Confine", true)
        };
        let east = room(5.0).with("Freeze", true).with("Blend", seconds);
        let mut stage =
            Stage::zoned("foresight", vec![room(-55.0), east, band(4.0, 20.0).with("Zoom", 26)]);
        stage.run(10.0, 0.5 + STEP).wait(seconds);
        near(stage.view().size[1], 26.0, 1e-6);
        stage.forget();
        assert!(stage.wait(2.0).moved(0) + stage.moved(2) < 1e-6);
    }
}

#[test]
fn a_partner_is_eased_in_kept_while_the_zoom_allows_and_never_shows_past_the_bounds() {
    let walk = |stage: &mut Stage, furthest: f64| {
        for step in 0..2400 {
            let x = furthest * (1.0 - (f64::from(step) / 1200.0 - 1.0).abs());
            let mut partner = Target::at([x, 0.0]).within(24.0);
            partner.is_partner = true;
            stage.camera.set_targets("group", &[partner]);
            stage.wait(STEP);
        }
    };
    let mut stage = Stage::new("co-op");
    walk(&mut stage, 55.0);
    assert!(stage.track(0)[1200] > 24.0 && stage.sharpest(0) < 0.2, "{}", stage.sharpest(0));
    walk(&mut stage, 90.0);
    assert!(stage.sharpest(0) < 3.2, "{}", stage.sharpest(0));

    let (min, max) = ([-50.0, -15.0], [90.0, 5.0]);
    for name in ["co-op", "group"] {
        let mut stage = Stage::new(name).bounded(min, max);
        walk(&mut stage, 42.0);
        assert!(stage.stayed_inside([min[0], min[1] - 0.01], [max[0], max[1] + 0.01]), "{name}");
    }
}

#[test]
fn a_leaf_of_ones_own_steers_and_has_its_place_warped() {
    let mut trees = Trees::new();
    let homing = |leaf: &mut Leaf| {
        let start = leaf.position();
        let home = *leaf.remembered_place().get_or_insert([start[0] + 4.0, start[1]]);
        leaf.steer([
            9.0 * (home[0] - leaf.camera()[0]) - 6.0 * leaf.camera_velocity()[0],
            f64::NAN,
        ]);
        true
    };
    trees.define_leaf("homing", &[], homing).unwrap();
    trees
        .add("mine", r#"{ "version": 1, "properties": { "Smoothing": 0 }, "behavior": "homing" }"#);
    let mut stage = Stage::with(Camera::new(trees.get("mine").unwrap()));
    near(stage.wait(STEP).speeds(0)[0], 36.0 * STEP, 1e-6);
    near(stage.wait(5.0).ahead(0), 4.0, 1e-3);
    stage.camera.warp([300.0, 0.0]);
    stage.subject.position[0] += 300.0;
    near(stage.wait(5.0).ahead(0), 4.0, 1e-3);
}

#[test]
fn a_lock_lets_go_once_the_player_has_left_it() {
    let hall = Value::Points(vec![[8.0, -20.0], [52.0, 3.0]]);
    let zones = vec![strip("all", -50.0, 200.0), strip("trigger", 5.0, 6.0).with("Bounds", hall)];
    for name in TREES {
        let mut stage = Stage::zoned(name, zones.clone());
        assert_eq!(stage.run(10.0, 5.1).zone(), "trigger");
        assert_eq!(stage.run(10.0, 0.2).zone(), "all");
        assert!(name != "foresight" || stage.clone().run(10.0, 0.4).ahead(0) > -12.0);
        assert!(stage.run(10.0, 3.0).ahead(0) > -4.0, "{name}");
        // With no zone to take over, the bounds ease off.
        let mut alone = Stage::zoned(name, zones[1..].to_vec());
        assert!(alone.run(10.0, 9.0).ahead(0) > -4.0, "{name}");
    }
}

#[test]
fn a_fast_camera_brakes_early_for_a_player_who_turns_and_comes_at_it() {
    for (seconds, speed) in [(0.8, 10.0), (0.8, 25.0), (1.5, 40.0)] {
        let mut stage = Stage::new("calm").set("Zoom", 10);
        stage.run(30.0, seconds).forget();
        let speeds = stage.run(-speed, 1.5).speeds(0);
        let in_a_frame = speeds.windows(3).map(|steps| (steps[2] - steps[0]).abs());
        let sharpest = in_a_frame.fold(0.0, f64::max);
        assert!(sharpest < speed - 1.0 && stage.showed_subject(), "{speed}: {sharpest}");
    }
}
