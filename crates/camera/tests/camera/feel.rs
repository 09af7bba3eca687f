//! The rules of feel that the figures of `calm` and `foresight` must not be bought with.

use crate::stage::{Stage, near};

const TREES: [&str; 2] = ["calm", "foresight"];

/// Each tree with all that a game can tell the camera, and with positions alone.
fn informed_and_not() -> impl Iterator<Item = Stage> {
    TREES.into_iter().flat_map(Stage::informed_and_not)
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
    for mut stage in TREES.map(Stage::new) {
        stage.subject.grounded = Some(false);
        for way in [1.0, -1.0].repeat(5) {
            stage.travel([way * 9.6, -9.0], 1.0 / 3.0).travel([0.0, 3.0], 0.1);
        }
        assert!(stage.moved(0) == 0.0 && stage.moved(1) > 20.0);
    }
}

#[test]
fn half_the_view_lies_ahead_soon_after_a_turn() {
    for (run, pause) in [(0.5, 0.0), (1.5, 0.0), (5.0, 0.0), (5.0, 0.3), (5.0, 3.0), (1.2, 3.0)] {
        for mut stage in TREES.map(Stage::new) {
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

#[test]
fn at_a_steady_speed_it_shows_the_next_three_quarters_of_a_second() {
    let flats = [[4.0, 0.0], [20.0, 0.0], [30.0, 0.0], [-30.0, 0.0]];
    let slopes = [[20.0, -2.0], [20.0, -10.0], [20.0, 5.0], [-20.0, 10.0], [30.0, -15.0]];
    let lifts = [[0.0, -4.0], [0.0, -12.0], [0.0, 4.0], [0.0, 12.0]];
    for velocity in flats.into_iter().chain(slopes).chain(lifts) {
        for mut stage in informed_and_not() {
            stage.travel(velocity, 3.5);
            for _ in 0..20 {
                stage.travel(velocity, 0.1);
                for (axis, reach) in [15.0, 8.0].into_iter().enumerate() {
                    let coming = 0.75 * velocity[axis] - stage.ahead(axis);
                    assert!(coming.abs() <= reach, "{coming} at {velocity:?}: {:?}", stage.camera);
                }
            }
        }
    }
}

#[test]
fn calm_frames_the_player_on_a_long_slope_as_on_the_flat() {
    for rise in [2.0, 10.0, -5.0] {
        for mut stage in Stage::informed_and_not("calm") {
            let on_the_flat = stage.ahead(1);
            near(stage.travel([20.0, -rise], 6.0).ahead(1), on_the_flat, 0.2);
        }
    }
}
