//! The tree `adventure`.

use leadroom_camera::{Rect, Target, Zone};

use crate::stage::{Stage, near};

const RING: f64 = 0.14 * 32.0;

fn pushing(stick: f64) -> Stage {
    let mut stage = Stage::new("adventure");
    stage.subject.intent = Some([stick, 0.0]);
    stage
}

#[test]
fn it_leads_by_the_stick_as_far_as_the_ring() {
    let lead = |stick: f64, speed| {
        let mut stage = pushing(stick);
        stage.run(speed, 6.0).subject.intent = Some([0.0; 2]);
        stage.wait(1.0).ahead(0)
    };
    near(lead(1.0, 10.0), RING, 0.01);
    near(lead(1.0, 4.0), RING, 0.01);
    near(lead(-0.8, -8.0), -0.8 * RING, 0.01);
}

#[test]
fn it_homes_at_a_speed_scaled_by_the_stick_and_the_player() {
    near(pushing(1.0).run(5.0, 0.8).top_speed(0), 1.7 * 5.0, 0.01);
    near(pushing(0.8).run(5.0, 0.8).top_speed(0), 1.7 * 4.0, 0.01);
    assert_eq!(pushing(1.0).wait(2.0).moved(0), 0.0);
}

#[test]
fn its_height_follows_the_ground_and_ignores_jumps() {
    let mut stage = pushing(0.0);
    let height = stage.ahead(1);
    assert_eq!(stage.jump(0.0).jump(0.0).moved(1), 0.0);
    near(stage.jump(3.0).wait(3.0).ahead(1), height, 0.05);
    assert!(stage.sharpest(1) < 1.0);
    assert_eq!(stage.set("TrackGround", false).jump(3.0).wait(1.0).moved(1), 0.0);
}

#[test]
fn entering_a_room_scrolls_to_it_with_the_stick_let_go() {
    let room = |from: f64| Zone::new("", Rect::new([from, -15.0], [from + 32.0, 3.0]));
    let mut stage = Stage::zoned("adventure", vec![room(-16.0), room(16.0)]);
    stage.subject.intent = Some([0.0; 2]);
    assert_eq!(stage.run(10.0, 1.4).moved(0), 0.0);
    near(stage.run(10.0, 0.4).wait(2.0).view().center[0], 32.0, 0.001);
}

#[test]
fn a_conversation_eases_to_the_midpoint_or_the_object_and_resumes_from_there() {
    for (midpoint, place) in [(true, 2.0), (false, 4.0)] {
        let mut stage = pushing(0.0).set("Midpoint", midpoint);
        stage.camera.set_targets("focus", &[Target::at([4.0, 0.0])]);
        stage.subject.peek = [-1.0, 0.0];
        near(stage.wait(3.0).view().center[0], place, 0.01);
        stage.subject.peek = [0.0; 2];
        stage.camera.set_targets("focus", &[]);
        stage.forget();
        assert!(stage.wait(2.0).moved(0) < 0.01);
    }
}

#[test]
fn a_fight_frames_both_nearer_to_the_enemy() {
    let mut stage = pushing(0.0);
    stage.camera.set_targets("enemy", &[Target::at([30.0, 0.0])]);
    let view = stage.wait(6.0).view();
    assert!(view.center[0] > 16.0 && view.center[0] + view.size[0] / 2.0 > 32.0);
    assert!(stage.kept_subject_in_view());
}
