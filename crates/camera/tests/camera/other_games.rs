//! The trees for games seen from above, and for several players.

use leadroom_camera::{Camera, Subject, Target};

use crate::stage::{Stage, near, tree};

#[test]
fn top_down_treats_every_direction_alike() {
    let walked = |way: [f64; 2]| {
        let mut stage = Stage { tells: false, ..Stage::new("top-down") };
        stage.travel(way.map(|n| 6.0 * n), 4.0);
        let lead = stage.ahead(0) * way[0] + stage.ahead(1) * way[1];
        stage.wait(2.0).forget();
        assert!(stage.wait(0.5).moved(0) + stage.moved(1) < 0.01);
        lead
    };
    let leads = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].map(walked);
    assert!(leads[0] > 2.0);
    leads.into_iter().for_each(|lead| near(lead, leads[0], 1e-6));
}

#[test]
fn top_down_ignores_a_dodge() {
    let mut stage = Stage::new("top-down");
    stage.travel([8.0, -8.0], 0.2).travel([-8.0, 8.0], 0.4).wait(1.0);
    assert_eq!(stage.moved(0) + stage.moved(1), 0.0);
}

#[test]
fn co_op_loses_no_player_while_the_zoom_allows() {
    let mut random = fastrand::Rng::with_seed(5);
    for fps in [30.0, 60.0, 144.0] {
        let mut camera = Camera::new(tree("co-op"));
        let (mut places, mut speeds) = ([[0.0_f64; 2]; 4], [[0.0; 2]; 4]);
        let mut widest = 0.0_f64;
        for frame in 0..4000 {
            for (place, speed) in places.iter_mut().zip(&mut speeds) {
                if random.u8(..40) == 0 {
                    *speed = [0; 2].map(|_| 60.0 * random.f64() - 30.0);
                }
                // The most that a view of 64 × 36 holds, a tile inside.
                *place = [(0, 30.9), (1, 16.9)]
                    .map(|(i, most)| (place[i] + speed[i] / fps).clamp(-most, most));
            }
            let [first, others @ ..] = places;
            camera.set_targets("group", &others.map(Target::at));
            let view = camera.update(1.0 / fps, &Subject::at(first));
            for (place, axis) in places.iter().flat_map(|place| [(place, 0), (place, 1)]) {
                let inside = view.size[axis] / 2.0 - (place[axis] - view.center[axis]).abs();
                assert!(inside >= 1.0 - 1e-9, "{inside} on frame {frame} at {fps} fps");
            }
            widest = widest.max(view.size[1]);
        }
        near(widest, 36.0, 0.1);
    }
}

#[test]
fn co_op_keeps_the_first_player_when_the_zoom_runs_out_and_closes_in_again() {
    let mut stage = Stage::new("co-op");
    stage.camera.set_targets("group", &[Target::at([0.0, 0.0])]);
    stage.run(20.0, 6.0);
    assert!(stage.kept_subject_in_view());
    near(stage.view().size[1], 36.0, 0.1);
    stage.run(-20.0, 6.0).wait(8.0);
    near(stage.view().size[1], 18.0, 0.1);
}

#[test]
fn composer_holds_still_inside_its_dead_zone_and_caps_its_look_ahead() {
    let mut stage = Stage::new("composer").set("DeadZoneX", 3).set("MaxLookaheadX", 1);
    assert_eq!(stage.run(10.0, 0.19).wait(1.0).moved(0), 0.0);
    let mut stage = stage.set("DampingX", 0).set("MaxLookaheadX", 5);
    near(stage.run(10.0, 4.0).ahead(0), 5.0 - 3.0, 0.01);
}

#[test]
fn top_down_shows_what_is_ahead_after_a_turn_on_the_short_axis() {
    for speed in [5.0, 8.0] {
        let mut stage = Stage::new("top-down");
        stage.travel([0.0, speed], 3.0).forget();
        stage.travel([0.0, -speed], 3.0);
        let ahead =
            stage.views.iter().zip(&stage.places).map(|(view, at)| at[1] - view.center[1] + 9.0);
        assert!(ahead.fold(f64::MAX, f64::min) > 3.7, "{speed}");
    }
}
