//! A view that changes size or squeezes through a passage, inside bounds and outlines.

use leadroom_camera::{Shape, Zone};

use crate::stage::{Stage, near, strip};

/// Two caves, and between them a passage of this length that is lower than the view.
fn caves(passage: f64) -> Zone {
    let far = 30.0 + passage;
    let corners = [
        [-10.0, -30.0],
        [30.0, -30.0],
        [30.0, -10.0],
        [far, -10.0],
        [far, -30.0],
        [far + 40.0, -30.0],
        [far + 40.0, 3.0],
        [-10.0, 3.0],
    ];
    Zone::new("caves", Shape::Polygon(corners.into())).with("ConfineToShape", true)
}

#[test]
fn the_camera_passes_from_cave_to_cave_with_no_jump_in_speed() {
    for name in ["lerp", "window-focus", "calm", "spring", "foresight"] {
        for passage in [4.0, 20.0, 60.0] {
            let mut stage = Stage::zoned(name, vec![caves(passage)]);
            stage.run(10.0, 1.2).forget();
            stage.run(10.0, 4.0 + passage / 10.0);
            let sharpest = stage.sharpest(0).max(stage.sharpest(1));
            assert!(
                sharpest < 2.0 && stage.kept_subject_in_view(),
                "{name}, {passage}: {sharpest}"
            );
            stage.wait(2.0).forget();
            let cave = ([29.999 + passage, -30.001], [70.001 + passage, 3.001]);
            assert!(stage.wait(0.5).stayed_inside(cave.0, cave.1), "{name}, {passage}");
        }
    }
}

#[test]
fn a_start_in_a_passage_is_already_at_rest() {
    let mut stage = Stage::zoned("lerp", vec![caves(60.0)]);
    stage.subject.position[0] = 50.0;
    stage.cut();
    assert_eq!(stage.wait(1.0).moved(0), 0.0);
    assert_eq!(stage.ahead(0), 0.0);
}

#[test]
fn an_outline_confines_a_view_whose_zoom_keeps_changing() {
    let diamond = Shape::Polygon(vec![[-60.0, 0.0], [0.0, -50.0], [60.0, 0.0], [0.0, 50.0]]);
    let mut stage =
        Stage::zoned("zoom-by-speed", vec![Zone::new("", diamond).with("ConfineToShape", true)]);
    stage.run(10.0, 3.0).run(3.0, 2.0).run(-8.0, 1.0).run(6.0, 2.0);
    let reach = |view: &leadroom_camera::View| {
        (view.center[0].abs() + view.size[0] / 2.0) / 60.0
            + (view.center[1].abs() + view.size[1] / 2.0) / 50.0
    };
    near(stage.views.iter().map(reach).fold(0.0, f64::max), 1.0, 0.015);
    assert!(stage.moved(2) > 5.0);
}

#[test]
fn a_view_grows_out_of_a_corner_and_keeps_the_player() {
    let (min, max) = ([-12.0, -56.0], [108.0, 2.0]);
    for name in ["lerp", "calm", "spring", "foresight"] {
        for seconds in [0.1, 0.5] {
            let vista = strip("vista", -12.0, -4.0).with("Zoom", 40).with("Blend", seconds);
            let zones = vec![strip("near", -4.0, 99.0).with("Zoom", 10), vista];
            let mut stage = Stage::zoned(name, zones).bounded(min, max);
            stage.run(-10.0, 1.0).wait(3.0);
            assert!(stage.kept_subject_in_view() && stage.stayed_inside(min, max), "{name}");
            let thrown =
                |view: &leadroom_camera::View| view.center[0] - view.size[0] / 2.0 - min[0];
            let furthest = stage.views[100..].iter().map(thrown).fold(0.0, f64::max);
            assert!(furthest < 2.0, "{name}, {seconds}: {furthest}");
        }
    }
}
