//! The tree `calm`: its figures, and the rules of feel that they must not be bought with.

use leadroom::Camera;
use leadroom::lab::{Figures, Trace, course, follow};

use crate::stage::{Stage, tree};

/// Courses that the tree was not tuned on.
const SEEDS: std::ops::Range<u64> = 100..108;

fn figures(trace: &Trace, prepare: impl Fn(&mut Camera)) -> Figures {
    let mut camera = Camera::new(tree("calm"));
    prepare(&mut camera);
    let frames = follow(camera, trace, 60.0);
    assert!(frames.iter().all(|frame| frame.size == frames[0].size), "the zoom changed");
    Figures::of(&frames).unwrap()
}

#[test]
fn it_is_calmer_than_the_best_tuned_peer_and_shows_as_much() {
    let each: Vec<Figures> =
        SEEDS.map(|seed| figures(&course::generate(seed, 90.0), |_| ())).collect();
    let mean = Figures::mean(&each);
    assert!(mean.lost == 0.0 && mean.blind <= 6.0 && mean.room >= 60.0, "{mean:?}");
    assert!(mean.accel <= 17.0 && mean.reversals <= 8.0, "{mean:?}");
}

#[test]
fn it_never_loses_a_slow_or_fast_player_on_any_screen_with_any_data() {
    let usual = course::generate(100, 45.0);
    let runs = [
        figures(&course::paced(101, 45.0, 0.5), |_| ()),
        figures(&course::paced(102, 45.0, 2.0), |_| ()),
        figures(&usual, |camera| camera.set_property("Zoom", 8).unwrap()),
        figures(&usual, |camera| camera.set_aspect(9.0 / 16.0)),
        figures(&usual.positions_only(), |_| ()),
    ];
    assert!(runs.iter().all(|run| run.lost == 0.0), "{runs:?}");
}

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
