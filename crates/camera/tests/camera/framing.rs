//! Trees that frame places and other targets.

use leadroom_camera::{Rect, Target, Value, Zone};

use crate::stage::{Stage, near, tree};

fn room() -> Zone {
    Zone::new("room", Rect::new([-10.0, -12.0], [14.0, 4.0]))
}

#[test]
fn a_fixed_room_stands_on_its_middle_and_can_zoom_to_fit() {
    let mut stage = Stage::zoned("fixed-room", vec![room()]);
    stage.run(10.0, 1.0).jump(0.0);
    assert!(stage.views.iter().all(|view| view.center == [2.0, -4.0]));
    let mut stage = stage.set("Fit", true);
    assert_eq!(stage.view().size[1], 16.0);
    stage.camera.set_aspect(1.0);
    near(stage.wait(2.0).view().size[0], 24.0, 0.001);
}

#[test]
fn a_region_anchor_holds_the_height_of_its_place() {
    let mut stage = Stage::zoned(
        "region-anchor",
        vec![room().with("Anchor", Value::Points(vec![[0.0, -5.0]]))],
    );
    stage.run(10.0, 2.0).jump(3.0).jump(3.0).fall(6.0).wait(1.0);
    assert!(stage.track(1).iter().all(|&y| y == -5.0) && stage.moved(0) > 15.0);
}

#[test]
fn region_focus_aims_between_the_player_and_its_place() {
    let mut stage =
        Stage::zoned("region-focus", vec![room().with("Anchor", "10,0").with("Pull", 0.5)]);
    near(stage.run(-4.0, 1.0).wait(4.0).view().center[0], 3.0, 0.001);
}

#[test]
fn room_by_room_scrolls_one_screen_at_a_time() {
    let mut stage = Stage::new("room-by-room").bounded([-8.0, -16.0], [200.0, 2.0]);
    assert_eq!(stage.run(10.0, 2.4).moved(0), 0.0);
    near(stage.run(10.0, 0.07).wait(1.5).view().center[0], 40.0, 0.001);
    stage.forget();
    assert!(stage.run(-10.0, 0.1).run(10.0, 0.1).moved(0) < 0.001);
}

#[test]
fn a_cue_pulls_not_at_all_then_partly_then_fully() {
    let pull_from = |distance: f64| {
        let mut stage = Stage::new("cue-attractors").set("Pull", 1);
        stage.camera.set_targets("cue", &[Target::at([distance, 0.0])]);
        stage.wait(3.0).ahead(0) / distance
    };
    assert_eq!(pull_from(12.5), 0.0);
    near(pull_from(8.0), 0.5, 0.01);
    near(pull_from(3.5), 1.0, 0.01);
}

#[test]
fn a_group_is_framed_by_weight_and_zoomed_to_fit_any_screen() {
    for aspect in [16.0 / 9.0, 32.0 / 9.0, 9.0 / 16.0] {
        let mut stage = Stage::new("group").set("MaxZoom", 200);
        let mut heavy = Target::at([40.0, 0.0]);
        heavy.weight = 2.0;
        stage.camera.set_aspect(aspect);
        stage.camera.set_targets("group", &[heavy, Target::at([0.0, -20.0])]);
        let view = stage.wait(6.0).view();
        near(view.center[0], 20.0, 0.01);
        near(view.center[1], -5.0, 0.01);
        near((view.size[0] - 46.0).min(view.size[1] - 36.0), 0.0, 0.01);
    }
}

#[test]
fn zoom_by_speed_widens_in_a_run() {
    let mut stage = Stage::new("zoom-by-speed");
    near(stage.run(10.0, 6.0).view().size[1], 18.0 * 1.4, 0.01);
    near(stage.wait(6.0).view().size[1], 18.0, 0.01);
}

#[test]
fn a_rail_keeps_the_camera_on_its_path() {
    let mut stage = Stage::zoned("rail", vec![room().with("Rail", "-10,-2 20,-2 40,-6")]);
    stage.run(10.0, 1.0).jump(0.0);
    assert!(stage.track(1).iter().all(|&y| (y + 2.0).abs() < 1e-9));
    let end = stage.run(10.0, 3.5).wait(4.0).view().center;
    near(end[0], 40.0, 0.01);
    near(end[1], -6.0, 0.01);
}

#[test]
fn an_interrupting_tree_keeps_the_zoom_and_hands_back_smoothly() {
    let mut stage = Stage::zoned("window-focus", vec![room().with("Zoom", 25)]);
    stage.camera.set_targets("focus", &[Target::at([6.0, 0.0])]);
    stage.wait(0.1).camera.interrupt(Some(tree("conversation")));
    near(stage.wait(4.0).ahead(0), 3.0, 0.01);
    near(stage.view().size[1], 20.0, 0.01);
    stage.camera.interrupt(None);
    near(stage.wait(3.0).view().size[1], 25.0, 0.01);
    assert!(stage.sharpest(0) < 0.5 && stage.sharpest(2) < 1.0);
}
