//! Targets that come and go, and rails that double back.

use leadroom_camera::{STEP, Target, Value};

use crate::stage::{Stage, near};

fn with_group(targets: &[Target]) -> Stage {
    let mut stage = Stage::new("group");
    stage.camera.set_targets("group", targets);
    stage.cut();
    stage
}

#[test]
fn a_target_that_comes_or_goes_moves_the_view_with_no_jolt() {
    let (near_by, far) = (Target::at([-6.0, 0.0]), Target::at([22.0, 0.0]));
    let cases: [(&[Target], &[Target]); 4] = [
        (&[], &[far]),
        (&[far], &[]),
        (&[near_by], &[far, near_by]),
        (&[far, near_by], &[near_by]),
    ];
    for (before, after) in cases {
        let mut stage = with_group(before);
        stage.wait(0.1);
        stage.camera.set_targets("group", after);
        stage.wait(6.0);
        assert!(stage.sharpest(0) < 0.3 && stage.sharpest(2) < 0.3, "{}", stage.sharpest(0));
        near(stage.ahead(0), with_group(after).ahead(0), 0.01);
        near(stage.view().size[1], with_group(after).view().size[1], 0.01);
    }
}

#[test]
fn pacing_at_the_edge_of_a_range_does_not_swing_the_view() {
    let mut stage = with_group(&[Target::at([23.0, 0.0]).within(24.0)]);
    for step in 0..1200 {
        let x = 24.0 - (f64::from(step) * STEP * 1.5).cos();
        stage.camera.set_targets("group", &[Target::at([x, 0.0]).within(24.0)]);
        stage.wait(STEP);
    }
    assert!(stage.top_speed(0) < 0.8, "{}", stage.top_speed(0));
    near(stage.run(-5.0, 2.0).wait(6.0).ahead(0), 0.0, 0.01);
    near(with_group(&[Target::at([25.0, 0.0]).within(24.0)]).wait(2.0).ahead(0), 0.0, 1e-9);
}

#[test]
fn a_fast_target_keeps_its_pull() {
    let mut stage = with_group(&[Target::at([8.0, 0.0])]);
    for frame in 0..120 {
        stage.camera.set_targets("group", &[Target::at([8.0, f64::from(frame % 2) * 6.0])]);
        stage.wait(4.0 * STEP);
    }
    near(stage.ahead(0), 4.0, 1e-6);
}

#[test]
fn a_fade_is_saved_and_a_cut_ends_it() {
    let mut stage = with_group(&[Target::at([20.0, 0.0])]);
    stage.camera.set_targets("group", &[]);
    stage.wait(0.4);
    let mut twin = Stage::new("group");
    twin.camera.restore(&stage.camera.save()).unwrap();
    assert_eq!(twin.wait(0.4).view(), stage.wait(0.4).view());
    stage.cut();
    assert_eq!(stage.ahead(0), 0.0);
}

fn on_a_hairpin() -> Stage {
    let path = vec![[-30.0, 0.0], [30.0, 0.0], [30.0, -5.0], [-30.0, -5.0]];
    Stage::new("rail").set("Rail", Value::Points(path))
}

#[test]
fn jumping_does_not_take_a_rail_off_its_leg() {
    let mut stage = on_a_hairpin();
    stage.jump(0.0).jump(0.0).wait(0.5);
    assert_eq!(stage.moved(1), 0.0);
}

#[test]
fn a_rail_goes_over_to_the_leg_that_the_player_lands_on_flies_to_or_walks_round_to() {
    near(on_a_hairpin().jump(3.2).wait(3.0).view().center[1], -5.0, 0.01);
    let mut flying = on_a_hairpin();
    flying.subject.grounded = Some(false);
    near(flying.travel([0.0, -5.0], 1.0).wait(4.0).view().center[1], -5.0, 0.01);
    let mut walking = on_a_hairpin();
    walking.run(10.0, 3.0).travel([0.0, -5.0], 1.0).run(-10.0, 2.0).wait(3.0);
    near(walking.view().center[1], -5.0, 0.01);
}
