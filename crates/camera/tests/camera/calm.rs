//! The tree `calm`: the rules of feel that its figures must not be bought with.

use crate::stage::Stage;

/// With all that a game can tell the camera, and with positions alone.
fn informed_and_not() -> [Stage; 2] {
    let mut uninformed = Stage::new("calm");
    uninformed.tells = false;
    [Stage::new("calm"), uninformed]
}

#[test]
fn it_is_still_within_two_seconds_of_the_player() {
    let mut random = fastrand::Rng::with_seed(8);
    for mut stage in informed_and_not() {
        for _ in 0..60 {
            for _ in 0..random.u8(1..4) {
                match random.u8(..4) {
                    0 => stage.jump(random.u8(..4).into()),
                    1 => stage.fall(random.u8(1..60).into()),
                    _ => stage.run(if random.bool() { 10.0 } else { -10.0 }, 2.5 * random.f64()),
                };
            }
            stage.wait(1.99).forget();
            stage.wait(0.3);
            let speed = stage.top_speed(0).hypot(stage.top_speed(1));
            assert!(speed < 0.05, "{} and {}", stage.top_speed(0), stage.top_speed(1));
        }
    }
}

#[test]
fn hopping_and_pacing_do_not_move_it() {
    for mut stage in informed_and_not() {
        for _ in 0..4 {
            stage
                .jump(0.0)
                .jump(0.0)
                .run(10.0, 0.1)
                .wait(0.4)
                .run(-10.0, 0.2)
                .wait(0.4)
                .run(10.0, 0.1);
        }
        assert_eq!(stage.moved(0) + stage.moved(1), 0.0);
    }
}

#[test]
fn wall_jumps_do_not_move_it_sideways_even_from_one_wall() {
    let mut stage = Stage::new("calm");
    stage.subject.grounded = Some(false);
    for way in [1.0, -1.0].repeat(5) {
        stage.travel([way * 9.6, -9.0], 1.0 / 3.0).travel([0.0, 3.0], 0.1);
    }
    assert!(stage.moved(0) == 0.0 && stage.moved(1) > 20.0);
}

#[test]
fn half_the_view_lies_ahead_soon_after_a_turn() {
    for (run, pause) in [(0.5, 0.0), (1.5, 0.0), (5.0, 0.0), (5.0, 0.3), (5.0, 3.0), (1.2, 3.0)] {
        let mut stage = Stage::new("calm");
        stage.run(10.0, run).wait(pause);
        // The turn itself counts toward the time.
        (0..180).for_each(|step| {
            stage.step([
                (-0.75 * f64::from(step) + if pause == 0.0 { 10.0 } else { 0.0 }).max(-10.0),
                0.0,
            ])
        });
        assert!(stage.ahead(0) <= 0.0, "{} after {run} and {pause}", stage.ahead(0));
    }
}

#[test]
fn most_of_the_view_lies_below_in_a_long_fall() {
    for depth in [43.0, 60.0, 500.0] {
        for mut stage in informed_and_not() {
            stage.fall(depth);
            let below = stage.views[180].center[1] - stage.places[180][1];
            assert!(below >= 0.1 * 18.0, "{below} in a fall of {depth}");
        }
    }
}
