//! The tree `calm`'s figures.

use leadroom_camera::{Camera, Tree};
use leadroom_measure::{Figures, Trace, course, follow};

/// Courses that the tree was not tuned on.
const SEEDS: std::ops::Range<u64> = 100..108;

fn figures(trace: &Trace, prepare: impl Fn(&mut Camera)) -> Figures {
    let mut camera = Camera::new(Tree::builtin("calm").unwrap());
    prepare(&mut camera);
    let frames = follow(camera, trace, 60.0);
    assert!(frames.iter().all(|frame| frame.size == frames[0].size), "the zoom changed");
    Figures::of(&frames).unwrap()
}

#[test]
fn it_is_calm_and_shows_what_is_coming_on_courses_that_it_was_not_tuned_on() {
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
