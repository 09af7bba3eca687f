//! The figures of the trees `calm` and `foresight` on made-up courses.

use leadroom_camera::{Camera, Tree};
use leadroom_measure::{Figures, Trace, course, follow};

/// Courses that no search has fitted a tree to.
const SEEDS: std::ops::Range<u64> = 100..108;

fn figures(tree: &str, trace: &Trace, prepare: impl Fn(&mut Camera)) -> Figures {
    let mut camera = Camera::new(Tree::builtin(tree).unwrap());
    prepare(&mut camera);
    let frames = follow(camera, trace, 60.0);
    assert!(frames.iter().all(|frame| frame.size == frames[0].size), "the zoom changed");
    Figures::of(&frames).unwrap()
}

fn on_unseen_courses(tree: &str) -> Figures {
    let each: Vec<Figures> =
        SEEDS.map(|seed| figures(tree, &course::generate(seed, 90.0), |_| ())).collect();
    Figures::mean(&each)
}

#[test]
fn calm_shows_what_is_coming_with_little_motion() {
    let mean = on_unseen_courses("calm");
    assert!(mean.lost == 0.0 && mean.blind <= 6.0 && mean.room >= 60.0, "{mean:?}");
    assert!(mean.accel <= 17.0 && mean.reversals <= 8.0, "{mean:?}");
}

#[test]
fn so_does_foresight_with_no_level_to_read() {
    let mean = on_unseen_courses("foresight");
    assert!(mean.lost == 0.0 && mean.blind <= 6.7 && mean.room >= 62.0, "{mean:?}");
    assert!(mean.accel <= 13.5 && mean.reversals <= 8.0 && mean.edge <= 0.5, "{mean:?}");
}

#[test]
fn neither_loses_a_slow_or_fast_player_on_any_screen_with_any_data() {
    let usual = course::generate(100, 45.0);
    for tree in ["calm", "foresight"] {
        let runs = [
            figures(tree, &course::paced(101, 45.0, 0.5), |_| ()),
            figures(tree, &course::paced(102, 45.0, 2.0), |_| ()),
            figures(tree, &usual, |camera| camera.set_property("Zoom", 8).unwrap()),
            figures(tree, &usual, |camera| camera.set_aspect(9.0 / 16.0)),
            figures(tree, &usual.positions_only(), |_| ()),
        ];
        assert!(runs.iter().all(|run| run.lost == 0.0), "{tree}: {runs:?}");
    }
}
