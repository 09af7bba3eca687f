//! Rooms: changes that take their time exactly, doorways, and bounds apart from the trigger.

use leadroom_camera::{Camera, Easing, Event, Rect, STEP, Tree, Value, Zone};

use crate::stage::{Stage, near, strip, tree};

const TREES: [&str; 6] = ["lerp", "window-focus", "calm", "position-lock", "spring", "foresight"];

/// A room the size of the view, with its top left corner here.
fn room(name: &str, [x, y]: [f64; 2]) -> Zone {
    Zone::new(name, Rect::new([x, y], [x + 32.0, y + 18.0])).with("Confine", true)
}

/// The subject starts 6 tiles before the door between two rooms, whose views rest at −10 and 22.
fn two_rooms(tree: &str, set: impl Fn(Zone) -> Zone) -> Stage {
    Stage::zoned(tree, vec![set(room("west", [-25.96, -15.0])), set(room("east", [6.04, -15.0]))])
}

const WEST: f64 = -9.96;
const EAST: f64 = 22.04;

#[test]
fn the_view_slides_from_room_to_room_in_exactly_its_time_and_easing() {
    let easings = [("smooth", Easing::Smooth), ("linear", Easing::Linear), ("out", Easing::Out)];
    for name in TREES {
        for (seconds, (word, easing)) in [0.1, 0.5, 1.0].into_iter().zip(easings) {
            let mut stage = two_rooms(name, |room| {
                room.with("Blend", seconds).with("Easing", word).with("Freeze", true)
            });
            near(stage.run(10.0, 0.6).moved(0), 0.0, 1e-9);
            stage.forget();
            stage.run(10.0, STEP).wait(seconds + 0.5);
            let start = stage.track(0).iter().rposition(|&x| (x - WEST).abs() < 1e-9).unwrap();
            for (step, x) in stage.track(0)[start..].iter().enumerate() {
                near(*x, WEST + 32.0 * easing.at(step as f64 * STEP / seconds), 1e-5);
            }
            assert_eq!(stage.events, [Event::ZoneEntered(1), Event::BlendFinished], "{name}");
        }
    }
}

#[test]
fn a_player_who_would_outrun_a_slide_takes_it_along_and_it_still_ends_on_time() {
    for (name, easing) in
        TREES.into_iter().flat_map(|name| ["smooth", "in", "sigmoid"].map(|e| (name, e)))
    {
        for seconds in [0.3, 1.0, 2.5] {
            let mut stage =
                two_rooms(name, |room| room.with("Blend", seconds).with("Easing", easing));
            near(stage.run(10.0, 0.6).moved(0), 0.0, 1e-9);
            near(stage.run(10.0, seconds).view().center[0], EAST, 1e-6);
            assert!(stage.showed_subject(), "{name}, {easing}, {seconds}");
            near(stage.moved(0), 32.0, 1e-6);
        }
    }
}

#[test]
fn a_fall_through_rooms_is_one_smooth_move_that_keeps_the_player_clear_of_the_edge() {
    for name in TREES {
        let rooms =
            (0..6).map(|row| room("", [-16.0, 18.0 * f64::from(row) - 12.0]).with("Blend", 1));
        let mut stage = Stage::zoned(name, rooms.collect());
        assert!(stage.fall(93.0).wait(1.0).kept_subject_in_view(), "{name}");
        near(stage.moved(1), 90.0, 1e-6);
        assert!(stage.sharpest(1) < 2.0, "{name}: {}", stage.sharpest(1));
    }
}

#[test]
fn a_cut_between_rooms_is_one_jump_with_no_drag_before_or_creep_after() {
    for name in TREES {
        let mut stage = two_rooms(name, |room| room.with("Blend", 0));
        stage.run(10.0, 1.0).wait(1.0).run(-10.0, 0.8).wait(1.0);
        let moves: Vec<f64> =
            stage.speeds(0).iter().map(|v| v * STEP).filter(|by| by.abs() > 1e-9).collect();
        assert_eq!(moves.len(), 2, "{name}: {moves:?}");
        near(moves[0], 32.0, 1e-9);
    }
}

#[test]
fn a_room_of_another_zoom_is_filled_when_the_time_is_up() {
    let (min, max) = ([6.04, -7.0], [22.04, 2.0]);
    let closet = Zone::new("closet", Rect::new(min, max)).with("Confine", true).with("Zoom", 9);
    let mut stage =
        Stage::zoned("calm", vec![room("west", [-25.96, -15.0]), closet.with("Blend", 0.3)]);
    stage.run(10.0, 0.9).forget();
    assert!(stage.run(10.0, 0.5).stayed_inside(min, max));
}

#[test]
fn from_open_ground_the_view_is_inside_on_time_and_the_player_stays_in_view() {
    let (min, max) = ([30.04, -30.0], [90.0, 3.0]);
    for name in TREES {
        let hall = Zone::new("hall", Rect::new(min, max)).with("Confine", true).with("Blend", 1);
        let mut stage = Stage::zoned(name, vec![hall]);
        let mut stopping = stage.run(10.0, 3.02).clone();
        assert!(stage.run(10.0, 0.98).kept_subject_in_view(), "{name}");
        stage.forget();
        assert!(stage.run(10.0, 2.0).stayed_inside(min, max), "{name}");
        stopping.wait(2.0);
        assert!(stopping.kept_subject_in_view() && stopping.top_speed(0) < 45.0, "{name}");
    }
}

#[test]
fn turning_back_in_the_middle_of_a_slide_never_jolts_or_overshoots() {
    for seconds in [0.25, 0.5, 0.8] {
        let mut stage = two_rooms("lerp", |room| room.with("Blend", 1).with("Hysteresis", false));
        stage.run(10.0, 0.62).wait(seconds).run(-10.0, 0.5).wait(1.0);
        // The view takes up the player's speed at the door.
        assert!(stage.sharpest(0) < 12.0 && stage.showed_subject(), "{}", stage.sharpest(0));
        assert!(stage.track(0).iter().all(|x| (WEST - 1e-6..=EAST).contains(x)));
        near(stage.view().center[0], WEST, 1e-9);
    }
}

#[test]
fn freeze_asks_the_game_to_wait_for_just_the_change() {
    let mut stage = two_rooms("lerp", |room| room.with("Blend", 0.5).with("Freeze", true));
    assert!(!stage.run(10.0, 0.6).camera.freezes_game());
    assert!(stage.run(10.0, STEP).camera.freezes_game());
    assert!(stage.wait(0.5 - 2.0 * STEP).camera.freezes_game());
    assert!(!stage.wait(STEP).camera.freezes_game());
    near(stage.view().center[0], EAST, 1e-9);
    near(stage.wait(1.0).view().center[0], EAST, 1e-9);
}

#[test]
fn a_player_who_has_plainly_gone_back_gets_their_room_at_once() {
    let mut stage = two_rooms("lerp", |room| room);
    stage.run(10.0, 0.75).wait(1.5);
    assert_eq!(stage.run(-10.0, 0.24).zone(), "east");
    assert_eq!(stage.run(-10.0, 0.02).zone(), "west");

    let mut stage = two_rooms("lerp", |room| room.with("Hysteresis", false));
    assert_eq!(stage.run(10.0, 0.62).zone(), "east");
    assert_eq!(stage.run(-10.0, 0.03).zone(), "west");
}

/// Each way to make a room whose top is 2 tiles above the subject.
fn under_a_ceiling() -> Vec<Stage> {
    let rooms = || [room("below", [-16.0, -2.0]), room("above", [-16.0, -20.0])];
    let pinned = rooms().map(|room| Zone::new(room.name, room.shape).running(tree("fixed-room")));
    let grid = Zone::new("grid", Rect::new([-16.0, -38.0], [16.0, 16.0]));
    vec![
        Stage::zoned("lerp", rooms().into()),
        Stage::zoned("lerp", pinned.into()),
        Stage::zoned("room-by-room", vec![grid]),
    ]
}

#[test]
fn for_a_jump_through_the_top_the_view_gives_by_the_least_and_comes_back() {
    for tells in [true, false] {
        for (index, mut stage) in under_a_ceiling().into_iter().enumerate() {
            stage.tells = tells;
            stage.jump(0.0).wait(0.3).jump(0.0).wait(3.0);
            // The jump's top is 1.6 tiles above the room. `room-by-room` has `leave_player`.
            let gave = 7.0 - stage.track(1).into_iter().fold(f64::MAX, f64::min);
            assert!(index == 2 || stage.showed_subject(), "{index}");
            assert!(gave < if index == 2 { 1e-6 } else { 2.65 }, "{index}: {gave}");
            near(stage.view().center[1], 7.0, 0.01);
        }
    }
}

#[test]
fn zones_that_are_set_again_during_a_jump_keep_the_room_above() {
    let mut stage = under_a_ceiling().remove(0);
    stage.subject.grounded = Some(false);
    stage.travel([0.0, -20.0], 0.15);
    stage.camera.set_zones(stage.camera.zones().to_vec()).unwrap();
    stage.subject.grounded = Some(true);
    assert_eq!(stage.wait(0.1).zone(), "above");
}

#[test]
fn landing_climbing_or_riding_into_the_room_above_scrolls_there() {
    for stage in under_a_ceiling() {
        near(stage.clone().jump(3.2).wait(4.0).view().center[1], -11.0, 0.01);
        for grounded in [true, false] {
            let mut stage = stage.clone();
            stage.subject.grounded = Some(grounded);
            assert!(stage.travel([0.0, -4.0], 1.0).view().center[1] < 5.0);
        }
    }
}

#[test]
fn a_zone_that_pins_the_view_gives_way_to_the_one_around_it() {
    for (name, after) in [
        ("fixed-room", "hall"),
        ("region-focus", "hall"),
        ("region-anchor", "shrine"),
        ("calm", "shrine"),
    ] {
        let shrine = strip("shrine", 10.0, 30.0).running(tree(name));
        let mut stage = Stage::zoned("lerp", vec![strip("hall", -9.0, 99.0), shrine.clone()]);
        assert_eq!(stage.run(10.0, 2.9).zone(), "shrine");
        assert_eq!(stage.run(10.0, 0.2).zone(), after, "{name}");
        // With no zone around it, there is none to give way to.
        assert_eq!(Stage::zoned("lerp", vec![shrine]).run(10.0, 4.0).zone(), "shrine");
    }
}

#[test]
fn linked_bounds_confine_while_the_player_is_in_them() {
    let (min, max) = ([-10.0, -20.0], [60.0, 3.0]);
    let trigger = strip("trigger", 5.0, 6.0).with("Bounds", Value::Points(vec![min, max]));
    let mut stage = Stage::zoned("lerp", vec![trigger]);
    stage.run(10.0, 1.02).forget();
    assert!(stage.run(10.0, 4.5).wait(2.0).stayed_inside(min, max));
    near(stage.view().center[0], 44.0, 0.01);
    assert!(stage.run(10.0, 2.0).kept_subject_in_view());
}

#[test]
fn only_the_listed_sides_confine() {
    let rest = |sides: &str| {
        let nook = Zone::new("nook", Rect::new([-2.0, -3.0], [4.0, 2.0])).with("Confine", true);
        Stage::zoned("lerp", vec![nook.with("Sides", sides)]).view().center
    };
    assert_eq!(rest("left"), [14.0, 0.0]);
    assert_eq!(rest("Right, bottom"), [-12.0, -7.0]);
    assert_eq!(rest("top"), [0.0, 6.0]);
    assert_eq!((rest(""), rest("all")), ([0.0, 0.0], [1.0, -0.5]));
}

#[test]
fn a_trees_own_property_wins_over_a_setting_of_its_name() {
    let file = r#"{ "version": 1, "properties": { "Smoothing": 0, "Sides": 2, "Freeze": false },
        "behavior": { "each": [{ "follow": "both" }, { "shift": { "axis": "x", "by": "Sides" } },
            { "sequence": [{ "enabled": "Freeze" }, { "shift": { "axis": "y", "by": 1 } }] }] } }"#;
    let mut camera = Camera::new(Tree::parse("older", file).unwrap());
    camera.set_zones(vec![strip("a", 1.0, 99.0).with("Sides", 5).with("Freeze", true)]).unwrap();
    assert_eq!(camera.warnings(), []);
    let mut stage = Stage::with(camera);
    assert!(!stage.run(10.0, 0.2).camera.freezes_game());
    near(stage.wait(1.0).ahead(0), 5.0, 1e-9);
    assert_eq!(stage.ahead(1), 1.0);

    // A map's own value under such a name does not stop it from playing.
    let stage = Stage::zoned("lerp", vec![strip("a", -1.0, 9.0).with("Sides", 6)]);
    assert_eq!(stage.camera.warnings().len(), 1);
}

#[test]
fn a_state_saved_in_a_slide_goes_on_exactly() {
    let mut stage = two_rooms("calm", |room| room.with("Freeze", true));
    stage.run(10.0, 0.8).forget();
    let mut other = Stage {
        camera: two_rooms("calm", |room| room.with("Freeze", true)).camera,
        ..stage.clone()
    };
    other.camera.restore(&stage.camera.save()).unwrap();
    assert!(other.camera.freezes_game());
    assert_eq!(other.run(10.0, 2.0).views, stage.run(10.0, 2.0).views);
}

#[test]
fn a_slide_keeps_the_player_in_view_on_an_axis_that_no_room_confines() {
    let floored = |name, from, to, floor| {
        let zone = Zone::new(name, Rect::new([from, -2.0], [to, floor]));
        zone.with("Confine", true).with("Sides", "bottom").with("Blend", 3)
    };
    let zones = vec![floored("west", -10.0, 6.0, 6.0), floored("east", 6.0, 120.0, 3.0)];
    let mut stage = Stage::zoned("fixed-room", zones);
    assert!(stage.run(20.0, 4.0).kept_subject_in_view());
}
