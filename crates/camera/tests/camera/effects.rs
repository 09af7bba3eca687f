//! Kickback, shake, sway, punch, roll, comfort and pixel snapping.

use leadroom_camera::{Comfort, Shake};

use crate::stage::{Stage, near};

fn furthest(stage: &Stage, axis: usize) -> f64 {
    stage.track(axis).iter().fold(0.0, |far, x| (x - stage.track(axis)[0]).abs().max(far))
}

#[test]
fn a_kick_goes_its_way_and_is_gone_within_half_a_second() {
    let mut stage = Stage::new("calm");
    let rest = stage.view();
    stage.camera.kick([-0.5, 0.0]);
    assert_eq!(stage.wait(0.5).view(), rest);
    assert!(stage.track(0).iter().all(|&x| x <= 0.0) && stage.moved(1) == 0.0);
    near(furthest(&stage, 0), 0.5, 0.01);
}

#[test]
fn effects_are_never_fed_back() {
    let (mut plain, mut shaken) = (Stage::new("calm"), Stage::new("calm"));
    shaken.camera.kick([3.0, 3.0]);
    shaken.camera.punch(0.3);
    shaken.camera.shake(Shake::new(3.0, 0.8));
    assert_eq!(shaken.run(10.0, 1.0).view(), plain.run(10.0, 1.0).view());
}

#[test]
fn a_kick_is_felt_in_a_corner() {
    let (min, max) = ([-2.0, -50.0], [50.0, 2.0]);
    let mut stage = Stage::new("lerp").bounded(min, max);
    stage.camera.kick([-0.5, 0.5]);
    assert!(!stage.wait(0.5).stayed_inside(min, max));
}

#[test]
fn shakes_add_up_and_fall_off_with_distance() {
    let travel = |shakes: &[Shake]| {
        let mut stage = Stage::new("lerp");
        shakes.iter().for_each(|&shake| stage.camera.shake(shake));
        stage.wait(4.0).moved(0)
    };
    let one = Shake::new(0.5, 4.0);
    assert!(travel(&[one; 4]) > 1.5 * travel(&[one]));
    near(travel(&[one.at([10.0, 0.0], 20.0)]), travel(&[one]) / 2.0, 1e-6);
    assert_eq!(travel(&[one.at([21.0, 0.0], 20.0)]), 0.0);
}

#[test]
fn a_punch_moves_in_and_a_roll_turns_for_a_moment() {
    let mut stage = Stage::new("lerp");
    stage.camera.punch(0.1);
    stage.camera.kick_roll(3.0);
    near(stage.wait(0.05).view().size[1], 16.2, 0.01);
    near(stage.view().roll, 3.0, 0.01);
    assert_eq!(stage.wait(0.45).view(), stage.views[0]);
}

#[test]
fn sway_keeps_on_and_a_tilt_stays() {
    let mut stage = Stage::new("sway").set("Roll", 0).set("Tilt", 4);
    stage.wait(20.0).forget();
    near(furthest(stage.wait(5.0), 0), 0.35, 0.01);
    assert_eq!(stage.view().roll, 4.0);
}

#[test]
fn comfort_scales_effects_and_reduced_motion_calms_the_tree() {
    let kicked = |comfort| {
        let mut stage = Stage::new("window-focus");
        stage.camera.set_comfort(comfort);
        stage.cut();
        stage.camera.kick([1.0, 0.0]);
        stage.wait(0.5).jump(0.0);
        stage
    };
    near(furthest(&kicked(Comfort::new(false, 0.3)), 0), 0.3, 0.01);
    let reduced = kicked(Comfort::new(true, 1.0));
    assert_eq!(
        (reduced.camera.tree().name(), reduced.moved(0), reduced.moved(1)),
        ("calm", 0.0, 0.0)
    );
}

#[test]
fn pixel_snapping_keeps_a_runner_on_one_pixel_of_the_screen() {
    for speed in [10.0, 3.3, -7.1] {
        let mut stage = Stage::new("lerp");
        stage.camera.set_pixel_snap(Some(16.0));
        stage.run(speed, 4.0).forget();
        stage.run(speed, 2.0);
        let on_screen =
            |i: usize| (stage.places[i][0] * 16.0).round() - stage.views[i].center[0] * 16.0;
        assert!(
            (0..stage.views.len())
                .all(|i| on_screen(i) == on_screen(0) && on_screen(i).fract() == 0.0)
        );
        assert!(stage.wait(3.0).speeds(0).iter().all(|step| step * speed >= 0.0));
    }
}

#[test]
fn pixel_snapping_leaves_a_still_camera_still() {
    let mut stage = Stage::new("camera-window").set("PixelSnap", 16).set("OffsetX", 0.26);
    assert_eq!(stage.run(3.3, 1.0).run(-3.3, 2.0).moved(0), 0.0);
    assert_eq!(stage.view().center[0], 0.25);
}

#[test]
fn a_snapped_view_has_its_edges_on_whole_pixels_at_any_size_and_between_frames() {
    for (width, height) in [(240.0, 135.0), (321.0, 180.0), (320.0, 180.0)] {
        let mut stage = Stage::new("lerp").set("PixelSnap", 16).set("Zoom", height / 16.0);
        stage.camera.set_aspect(width / height);
        stage.cut();
        stage.travel([7.3, -2.1], 1.0);
        for pair in stage.views.windows(2) {
            for view in [pair[1], pair[0].lerp(&pair[1], 0.37)] {
                for axis in 0..2 {
                    let edge = (view.center[axis] - view.size[axis] / 2.0) * 16.0;
                    near(edge, edge.round(), 1e-6);
                }
            }
        }
    }
}

#[test]
fn a_zone_or_a_tree_can_mute_some_channels() {
    let felt = |mut stage: Stage| {
        [Some("footsteps"), Some("Big Quake"), Some("shake"), None].map(|channel| {
            match channel {
                Some("shake") => stage.camera.shake(Shake::new(0.5, 0.4)),
                Some(channel) => stage.camera.shake(Shake::new(0.5, 0.4).on_channel(channel)),
                None => stage.camera.kick([0.5, 0.0]),
            }
            stage.forget();
            stage.wait(0.5).moved(0) > 0.0
        })
    };
    let zone = crate::stage::strip("library", -5.0, 5.0).with("Mute", "big-quake, kick");
    assert_eq!(felt(Stage::zoned("lerp", vec![zone])), [true, false, true, false]);
    let tree = crate::stage::behaving(
        r#"{ "each": [{ "follow": "both" }, { "mute": "footsteps, shake" }] }"#,
    );
    assert_eq!(felt(Stage::with(leadroom_camera::Camera::new(tree))), [false, true, false, true]);
}
