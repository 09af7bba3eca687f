//! The map's edges and confining zones.

use leadroom_camera::{Rect, Shape, Zone};

use crate::stage::{Stage, near, strip, tree};

const TREES: [&str; 5] = ["lerp", "window-focus", "calm", "position-lock", "spring"];
/// Tiles/s in one step: 72 tiles/s².
const GENTLE: f64 = 0.6;

#[test]
fn it_brakes_before_the_edge_and_reaches_it() {
    for name in TREES {
        let (min, max) = ([-100.0, -50.0], [60.0, 50.0]);
        let mut stage = Stage::new(name).bounded(min, max);
        stage.run(10.0, 3.0).forget();
        stage.run(10.0, 2.95).wait(3.0);
        assert!(stage.stayed_inside(min, max), "{name}");
        assert!(stage.sharpest(0) < GENTLE, "{name}: {}", stage.sharpest(0));
        near(stage.view().center[0], 44.0, 0.01);
    }
}

#[test]
fn small_bounds_centre_one_axis_and_leave_the_other_free() {
    let mut stage = Stage::new("projected-focus").bounded([-4.0, -200.0], [16.0, 200.0]);
    stage.travel([3.0, 10.0], 3.0);
    assert!(stage.track(0).iter().all(|&x| x == 6.0));
    assert!(stage.view().center[1] > 30.0);
}

#[test]
fn bounds_do_not_stick() {
    for name in TREES.into_iter().chain(["adventure"]) {
        let [brief, long] = [4.0, 40.0].map(|seconds| {
            let mut stage = Stage::new(name).bounded([-100.0, -50.0], [20.0, 50.0]);
            stage.run(10.0, 1.9);
            for _ in 0..(seconds * 120.0) as usize {
                // A game that reports the speed that it wants, and not the speed that it gets.
                stage.subject = stage.subject.moving([10.0, 0.0]);
                stage.update(leadroom_camera::STEP);
            }
            stage.run(-10.0, 2.5).view().center[0]
        });
        near(long, brief, 0.01);
        assert!(long < 3.0, "{name} stayed at {long}");
    }
}

#[test]
fn new_bounds_ease_in() {
    for name in TREES {
        let (min, max) = ([-3.0, -50.0], [100.0, 2.0]);
        let mut stage = Stage::new(name);
        stage.wait(0.1).camera.set_bounds(Some(Rect::new(min, max)));
        stage.wait(2.0);
        assert!(
            stage.sharpest(0) < 3.0 && stage.sharpest(1) < 3.0,
            "{name}: {}",
            stage.sharpest(0)
        );
        stage.forget();
        assert!(stage.wait(0.5).stayed_inside(min, max), "{name}");
    }
}

#[test]
fn zooming_out_in_a_corner_keeps_to_the_map_without_a_jolt() {
    let (min, max) = ([-3.0, -24.0], [200.0, 2.0]);
    // The second is taller than the map, which centres the view.
    for (zoom, resting_y) in [(25.0, -10.5), (30.0, -11.0)] {
        let vista = strip("vista", 1.0, 99.0).with("Zoom", zoom);
        let mut stage = Stage::zoned("lerp", vec![vista]).bounded(min, max);
        near(stage.run(2.0, 3.0).view().center[1], resting_y, 0.001);
        assert!(zoom > 26.0 || stage.stayed_inside(min, max));
        for axis in 0..3 {
            assert!(stage.sharpest(axis) < stage.top_speed(axis) / 4.0, "{zoom}: {axis}");
        }
    }
}

#[test]
fn a_confining_zone_eases_in_holds_and_eases_off() {
    for name in TREES {
        let (min, max) = ([30.0, -30.0], [90.0, 3.0]);
        let mut stage =
            Stage::zoned(name, vec![Zone::new("room", Rect::new(min, max)).with("Confine", true)]);
        stage.run(10.0, 2.5).forget();
        stage.run(10.0, 2.0);
        assert!(
            stage.sharpest(0) < 3.0 && stage.sharpest(1) < 3.0,
            "{name}: {}",
            stage.sharpest(0)
        );
        stage.run(10.0, 0.5).forget();
        assert!(stage.run(10.0, 3.8).stayed_inside(min, max), "{name}");
        stage.run(10.0, 3.0);
        assert!(stage.kept_subject_in_view() && stage.top_speed(0) < 80.0, "{name}");
        assert!(stage.ahead(0) > -4.0 && stage.zone() == "room", "{name}");
    }
}

#[test]
fn a_concave_outline_confines_at_every_zoom_and_shape_of_screen() {
    // A corridor to the right, then a shaft up from its end.
    let corners = [[-40, 20], [120, 20], [120, -150], [50, -150], [50, -20], [-40, -20]];
    let shape = Shape::Polygon(corners.map(|corner| corner.map(f64::from)).into());
    for (zoom, aspect) in [(18.0, 16.0 / 9.0), (10.0, 32.0 / 9.0), (36.0, 9.0 / 16.0), (39.0, 1.5)]
    {
        let zone = Zone::new("bend", shape.clone()).with("ConfineToShape", true).with("Zoom", zoom);
        let mut stage = Stage::zoned("projected-focus", vec![zone]);
        stage.camera.set_aspect(aspect);
        stage.travel([0.0, -5.0], 3.0).run(10.0, 8.0).travel([0.0, -10.0], 13.3).wait(2.0);
        for view in &stage.views {
            let [left, top] = [0, 1].map(|i| view.center[i] - view.size[i] / 2.0 + 1e-4);
            assert!(left >= 50.0 || top >= -20.0, "the view cuts the corner at {:?}", view.center);
        }
        assert!(
            stage.stayed_inside([-40.001, -150.001], [120.001, 20.001])
                && stage.kept_subject_in_view()
        );
        assert!(stage.top_speed(0) < 60.0 && stage.top_speed(1) < 60.0);
        near(stage.view().center[1] - zoom / 2.0, -150.0, 0.001);
    }
}

#[test]
fn an_outline_too_small_for_the_view_holds_it_in_the_roomiest_part() {
    let triangle = Shape::Polygon(vec![[-10.0, 4.0], [10.0, 4.0], [0.0, -6.0]]);
    let zone = Zone::new("tent", triangle).running(tree("lerp")).with("ConfineToShape", true);
    let mut stage = Stage::zoned("lerp", vec![zone]);
    stage.run(3.0, 1.0).run(-3.0, 2.0);
    assert!(stage.moved(0) < 0.1 && stage.view().center[0].abs() < 0.1);
}

#[test]
fn peek_ramps_in_and_out_but_never_past_a_bound() {
    let (min, max) = ([-18.0, -50.0], [100.0, 50.0]);
    for name in ["window-focus", "calm", "adventure"] {
        let mut stage = Stage::new(name).bounded(min, max);
        let rest = stage.view().center;
        stage.subject.peek = [-1.0, 1.0];
        stage.wait(2.0);
        near(stage.view().center[0], -2.0, 0.01);
        near(stage.view().center[1] - rest[1], 5.0, 0.01);
        stage.subject.peek = [0.0, 0.0];
        assert_eq!(stage.wait(2.0).view().center, rest);
        assert!(stage.stayed_inside(min, max) && stage.top_speed(1) < 30.0, "{name}");
    }
}
