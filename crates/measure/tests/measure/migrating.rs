//! Values copied by the manual's tables for other engines frame a player as those engines do.

use leadroom_camera::{Camera, Tree, Value};
use leadroom_measure::{CameraFrame, Sample, Trace, follow};

/// The last frame after 12 s at a steady velocity, in a view of 32 × 18 tiles.
fn settled(velocity: [f64; 2], values: &[(&str, Value)]) -> CameraFrame {
    let mut camera = Camera::new(Tree::builtin("composer").unwrap());
    for name in ["DeadZoneX", "DeadZoneY", "LookaheadX", "LookaheadY"] {
        camera.set_property(name, 0).unwrap();
    }
    for (name, value) in values {
        camera.set_property(name, value.clone()).unwrap();
    }
    let path = [0.0, 12.0].map(|t| Sample::new(t, velocity.map(|speed| speed * t)));
    *follow(camera, &Trace::new(path.to_vec()).unwrap(), 60.0).last().unwrap()
}

#[track_caller]
fn assert_target_is_at(frame: CameraFrame, expected: [f64; 2]) {
    let place = [0, 1].map(|axis| frame.target[axis] - frame.center[axis]);
    assert!((0..2).all(|i| (place[i] - expected[i]).abs() < 0.1), "{place:?}, not {expected:?}");
}

#[test]
fn a_screen_position_puts_the_target_right_of_and_below_the_middle() {
    let offsets = [("OffsetX", "-10%".into()), ("OffsetY", "-20%".into())];
    assert_target_is_at(settled([0.0; 2], &offsets), [0.1 * 32.0, 0.2 * 18.0]);
}

#[test]
fn cinemachines_dead_zone_damping_and_lookahead_carry_over() {
    let (velocity, screen, dead_zone, damping, time) =
        ([8.0, 3.0], [-0.1, 0.05], [0.2, 0.3], 2.0, 0.5);
    let values = [
        ("OffsetX", "10%".into()),
        ("OffsetY", "-5%".into()),
        ("DeadZoneX", "10%".into()),
        ("DeadZoneY", "15%".into()),
        ("DampingX", (0.15 * damping).into()),
        ("DampingY", (0.15 * damping).into()),
        ("LookaheadX", time.into()),
        ("LookaheadY", time.into()),
    ];
    // It closes 99 % of a gap in the damping time.
    let lag = damping / 100_f64.ln();
    let expected = [0, 1]
        .map(|i| (screen[i] + dead_zone[i] / 2.0) * [32.0, 18.0][i] + velocity[i] * (lag - time));
    assert_target_is_at(settled(velocity, &values), expected);
}

#[test]
fn phantom_cameras_damping_and_capped_lookahead_carry_over() {
    let (speed, damping, time, top_speed) = (10.0, 0.4, 0.5, 6.0);
    let values = [
        ("DampingX", (0.69 * damping).into()),
        ("LookaheadX", time.into()),
        ("MaxLookaheadX", (top_speed * time).into()),
    ];
    // Its spring trails by the damping time.
    assert_target_is_at(settled([speed, 0.0], &values), [speed * damping - top_speed * time, 0.0]);
}

#[test]
fn only_the_trees_that_the_manual_names_have_smoothing() {
    let has = |name| Tree::builtin(name).unwrap().property("Smoothing").is_some();
    assert!(["lerp", "window-focus"].into_iter().all(has));
    assert!(!["composer", "spring", "calm", "foresight"].into_iter().any(has));
}
