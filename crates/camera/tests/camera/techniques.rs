//! Following, looking ahead, smoothing and conditions: the behaviour that defines each.

use leadroom_camera::{Camera, Rect, STEP, Zone};

use crate::stage::{Stage, behaving, near};

#[test]
fn position_lock_is_always_on_the_player() {
    let mut stage = Stage::new("position-lock");
    stage.run(10.0, 1.0).jump(2.0);
    for (view, place) in stage.views.iter().zip(&stage.places) {
        (0..2).for_each(|axis| near(view.center[axis], place[axis], 1e-9));
    }
}

#[test]
fn a_camera_window_moves_only_when_pushed() {
    let mut stage = Stage::new("camera-window");
    stage.run(10.0, 0.35).run(-10.0, 0.7).jump(0.0);
    assert_eq!(stage.moved(0) + stage.moved(1), 0.0);
    near(stage.run(10.0, 2.0).wait(2.0).ahead(0), -4.0, 0.001);
}

#[test]
fn a_window_can_be_a_share_of_the_view() {
    for (zoom, aspect) in [(18.0, 2.0), (30.0, 0.5)] {
        let mut stage = Stage::new("camera-window").set("Window", "25%").set("Zoom", zoom);
        stage.camera.set_aspect(aspect);
        near(stage.run(10.0, 2.0).wait(2.0).ahead(0), -0.25 * zoom * aspect, 0.001);
    }
}

#[test]
fn edge_snapping_stops_at_the_zones_edge() {
    let mut stage =
        Stage::zoned("edge-snapping", vec![Zone::new("", Rect::new([-50.0; 2], [30.0; 2]))]);
    near(stage.run(10.0, 2.8).wait(2.0).view().center[0], 14.0, 0.01);
}

#[test]
fn position_snapping_drifts_back_to_the_player() {
    let mut stage = Stage::new("position-snapping");
    assert!(stage.run(10.0, 0.3).ahead(0) < -2.5);
    near(stage.wait(3.0).ahead(0), 0.0, 0.001);
    assert!(stage.top_speed(0) <= 1.5 + 1e-9);
}

#[test]
fn platform_snapping_waits_for_the_landing() {
    let mut stage = Stage::new("platform-snapping");
    assert!(stage.jump(0.0).jump(3.0).moved(1) < 0.15);
    near(stage.wait(2.0).ahead(1), 0.0, 0.001);
}

#[test]
fn speed_up_zones_gather_speed_and_pull_back() {
    let mut stage = Stage::new("speed-up-zones");
    assert_eq!(stage.run(10.0, 0.14).moved(0), 0.0);
    stage.run(10.0, 3.0);
    assert!(stage.sharpest(0) < 0.3);
    near(stage.speeds(0).pop().unwrap(), 10.0, 0.05);
    near(stage.wait(4.0).ahead(0), 0.0, 0.01);
}

#[test]
fn auto_scroll_leaves_the_player_and_says_what_its_edge_does() {
    let mut stage = Stage::new("auto-scroll").bounded([-16.0, -50.0], [46.0, 50.0]);
    near(stage.wait(4.0).speeds(0).pop().unwrap(), 5.0, 0.01);
    assert!(
        stage.camera.signal("push")
            && !stage.camera.signal("kill")
            && !stage.kept_subject_in_view()
    );
    near(stage.wait(6.0).view().center[0], 30.0, 0.01);
    assert!(stage.set("Kills", true).camera.signal("kill"));
}

#[test]
fn a_player_who_was_let_go_is_brought_back_without_a_jump() {
    let mut stage = Stage::new("auto-scroll");
    stage.wait(6.0).camera.force_tree(Some(crate::stage::tree("lerp")));
    near(stage.wait(4.0).ahead(0), 0.0, 0.01);
    assert!(stage.top_speed(0) < 60.0);
}

#[test]
fn one_way_never_goes_back() {
    let mut stage = Stage::new("one-way");
    stage.run(10.0, 2.0).run(-10.0, 1.0).wait(1.0);
    assert!(stage.speeds(0).iter().all(|&speed| speed >= 0.0));
    near(stage.view().center[0], 20.0, 0.01);
}

#[test]
fn static_forward_focus_shows_the_right_whichever_way_they_go() {
    near(Stage::new("static-forward-focus").run(-10.0, 2.0).wait(2.0).ahead(0), 6.4, 0.001);
}

#[test]
fn dual_forward_focus_changes_side_only_past_its_threshold() {
    let mut stage = Stage::new("dual-forward-focus");
    assert!(stage.run(10.0, 2.0).wait(2.0).ahead(0) > 4.0);
    stage.forget();
    assert!(stage.run(-10.0, 0.28).wait(1.0).moved(0) < 0.001);
    assert!(stage.run(-10.0, 2.0).wait(2.0).ahead(0) < -4.0);
}

#[test]
fn filtered_focus_caps_its_lead_and_shrugs_off_a_tap() {
    let tap = |name| Stage::new(name).run(10.0, 0.1).wait(3.0).top_speed(0);
    assert!(tap("filtered-focus") < 0.7 * tap("projected-focus"));
    near(Stage::new("filtered-focus").set("Smoothing", 0).run(40.0, 5.0).ahead(0), 8.0, 0.01);
}

#[test]
fn target_focus_leans_toward_the_aim() {
    let mut stage = Stage::new("target-focus");
    stage.subject.aim = [-1.0, 0.0];
    near(stage.wait(3.0).ahead(0), -0.22 * 32.0, 0.01);
    stage.subject.aim = [0.0, -1.0];
    near(stage.wait(3.0).ahead(1), -0.22 * 18.0, 0.01);
}

#[test]
fn gesture_focus_moves_in_while_the_flag_is_set() {
    let mut stage = Stage::new("gesture-focus");
    stage.camera.set_flag("Gesture", true);
    near(stage.wait(3.0).view().size[1], 13.5, 0.01);
    assert!(stage.ahead(0) > 3.0);
    stage.camera.set_flag("gesture", false);
    near(stage.wait(3.0).view().size[1], 18.0, 0.01);
}

#[test]
fn look_down_looks_from_a_ledge_after_a_wait_and_in_a_fall() {
    let mut stage = Stage::new("look-down");
    stage.subject.ground_ahead_y = Some(10.0);
    assert_eq!(stage.wait(0.35).moved(1), 0.0);
    assert!(stage.wait(2.0).ahead(1) > 5.0);
    let mut falling = Stage::new("look-down");
    falling.fall(80.0);
    assert!(falling.views[200].center[1] > falling.places[200][1] + 5.0);
    assert!(falling.wait(2.0).track(1).iter().all(|&y| y <= 80.0));
}

/// The camera's answer to a player who is suddenly 6 tiles away.
fn after_a_hop_of_six(mut stage: Stage) -> Stage {
    stage.wait(STEP).subject.position[0] = 6.0;
    stage.wait(4.0);
    near(stage.ahead(0), 0.0, 0.001);
    assert!(stage.track(0).iter().all(|&x| x <= 6.001));
    stage
}

#[test]
fn lerp_and_spring_are_halfway_after_their_half_life() {
    near(after_a_hop_of_six(Stage::new("lerp")).track(0)[31], 3.0, 1e-9);
    let spring = after_a_hop_of_six(Stage::new("spring"));
    near(spring.track(0)[31], 3.0, 0.1);
    assert!(spring.sharpest(0) < 2.5);
}

#[test]
fn constant_speed_keeps_one_speed() {
    let stage = after_a_hop_of_six(Stage::new("constant-speed"));
    stage.speeds(0)[1..90].iter().for_each(|&speed| near(speed, 8.0, 1e-9));
}

#[test]
fn caps_limit_speed_and_acceleration_without_overshoot() {
    let stage =
        after_a_hop_of_six(Stage::new("spring").set("TopSpeed", 5).set("TopAcceleration", 12));
    near(stage.top_speed(0), 5.0, 0.01);
    assert!(stage.sharpest(0) <= 12.0 * STEP + 1e-9);
}

#[test]
fn each_axis_has_its_own_smoothing() {
    let tree =
        behaving(r#"{ "each": ["follow", { "constant_speed": { "axis": "y", "speed": 1 } }] }"#);
    let mut stage = Stage::with(Camera::new(tree));
    stage.travel([3.0, 3.0], 1.0);
    near(stage.view().center[0], 3.0, 1e-9);
    near(stage.view().center[1], 1.0, 1e-9);
}

/// Whether `condition` holds after `act`.
fn holds(condition: &str, act: impl Fn(&mut Stage)) -> bool {
    let behavior = format!(r#"{{ "sequence": ["follow", {condition}, {{ "signal": "yes" }}] }}"#);
    let mut stage = Stage::with(Camera::new(behaving(&behavior)));
    act(&mut stage);
    stage.camera.signal("yes")
}

#[test]
fn conditions_tell_the_players_states_apart() {
    type Act = fn(&mut Stage);
    let standing: Act = |stage| _ = stage.wait(0.1);
    let falling: Act = |stage| {
        stage.subject.grounded = Some(false);
        stage.travel([0.0, 9.0], 0.5);
    };
    let cases: [(&str, Act, Act); 8] = [
        (r#""grounded""#, standing, falling),
        (r#""falling""#, falling, standing),
        (r#"{ "fallen": 4 }"#, falling, standing),
        (r#""on_wall""#, |stage| (stage.subject.on_wall, _) = (true, stage.wait(0.0)), standing),
        (
            r#"{ "moving": { "axis": "x", "way": "left" } }"#,
            |s| _ = s.run(-1.0, 0.1),
            |s| _ = s.run(1.0, 0.1),
        ),
        (r#"{ "facing": "left" }"#, |stage| _ = stage.run(-1.0, 0.1).wait(1.0), standing),
        (r#"{ "flag": "alarm" }"#, |stage| stage.camera.set_flag("Alarm", true), standing),
        (
            r#"{ "has_target": "boss" }"#,
            |s| s.camera.set_targets("boss", &[leadroom_camera::Target::at([9.0; 2])]),
            standing,
        ),
    ];
    for (condition, yes, no) in cases {
        let then_a_step = |act: Act| {
            move |stage: &mut Stage| {
                act(stage);
                stage.update(STEP);
            }
        };
        assert!(
            holds(condition, then_a_step(yes)) && !holds(condition, then_a_step(no)),
            "{condition}"
        );
    }
}

#[test]
fn time_in_a_state_starts_again_when_the_state_is_broken() {
    let a_second_on_the_ground = r#""grounded", { "elapsed": 1 }"#;
    assert!(holds(a_second_on_the_ground, |stage| _ = stage.jump(0.0).wait(1.05)));
    assert!(!holds(a_second_on_the_ground, |stage| _ = stage.wait(5.0).jump(0.0).wait(0.95)));
}
