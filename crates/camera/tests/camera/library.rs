//! The camera in another game.

use leadroom_camera::{
    Camera, CameraState, Rect, STEP, Shake, Subject, Target, Tree, Trees, Units, Zone,
};

use crate::stage::{Stage, near, strip, tree};

#[test]
fn cameras_go_to_other_threads_and_do_not_affect_each_other() {
    let mut here = Stage::new("calm");
    let mut there = here.clone();
    let there = std::thread::spawn(move || there.run(10.0, 2.0).view());
    Stage::new("calm").run(-10.0, 1.0);
    assert_eq!(here.run(10.0, 2.0).view(), there.join().unwrap());
}

#[test]
fn world_and_screen_convert_both_ways() {
    let (screen, mut stage) = ([1280.0, 720.0], Stage::new("lerp"));
    assert_eq!(stage.view().world_to_screen([16.0, -9.0, 0.0], screen), Some([1280.0, 0.0]));
    assert_eq!(stage.view().world_to_screen([16.0, 0.0, 18.0], screen), Some([960.0, 360.0]));
    assert_eq!(stage.view().world_to_screen([0.0, 0.0, -20.0], screen), None);
    stage.camera.kick_roll(20.0);
    let view = stage.run(10.0, 0.05).view();
    let [x, y] = view
        .screen_to_world(view.world_to_screen([3.0, 4.0, 0.0], screen).unwrap(), screen)
        .unwrap();
    near(x, 3.0, 1e-9);
    near(y, 4.0, 1e-9);
}

#[test]
fn a_warp_keeps_the_framing_and_the_motion() {
    for name in ["window-focus", "calm", "one-way", "dual-forward-focus"] {
        let mut stayed = Stage::new(name);
        stayed.run(9.7, 1.0);
        let mut warped = stayed.clone();
        warped.camera.warp([-900.0, 40.0]);
        warped.subject.position[0] -= 900.0;
        warped.subject.position[1] += 40.0;
        for stage in [&mut stayed, &mut warped] {
            stage.run(9.7, 0.3).jump(1.0).run(-9.7, 0.5);
        }
        (0..2).for_each(|axis| near(warped.ahead(axis), stayed.ahead(axis), 1e-6));
        assert!(warped.events.is_empty());
    }
}

#[test]
fn a_world_in_pixels_with_y_up_gets_the_same_picture() {
    let play = |units: Units, scale: [f64; 2]| {
        let to_world = |[x, y]: [f64; 2]| [x * scale[0], y * scale[1]];
        let mut camera = Camera::new(tree("calm"));
        let room = Rect::new(to_world([9.0, -30.0]), to_world([70.0, 9.0]));
        camera
            .set_zones(vec![
                Zone::new("", room).running(tree("cue-attractors")).with("Confine", true),
            ])
            .unwrap();
        camera.set_bounds(Some(Rect::new(to_world([-5.0, -99.0]), to_world([99.0, 12.0]))));
        camera.set_units(units);
        camera.set_targets("cue", &[Target::at(to_world([30.0, -3.0]))]);
        let frames = (0..400).map(|frame| {
            let t = f64::from(frame) / 70.0;
            if frame % 90 == 9 {
                camera.kick(to_world([0.0, 1.0]));
                camera.kick_roll(5.0);
            }
            let view = camera.update(1.0 / 70.0, &Subject::at(to_world([8.0 * t, 5.0 * t.sin()])));
            let [x, y] = to_world([20.0, -4.0]);
            view.world_to_screen([x, y, 0.0], [1280.0, 720.0]).unwrap()
        });
        frames.collect::<Vec<_>>()
    };
    let pixels = play(Units::per_tile(16.0).y_up(), [16.0, -16.0]);
    for (pixels, tiles) in pixels.into_iter().zip(play(Units::TILES, [1.0, 1.0])) {
        (0..2).for_each(|axis| near(pixels[axis], tiles[axis], 1e-6));
    }
}

#[test]
fn a_leaf_of_ones_own_has_parameters_and_a_memory() {
    let mut trees = Trees::new();
    trees
        .define_leaf(
            "sink",
            &[leadroom_camera::Property::new("rate", leadroom_camera::ValueKind::Number, 1.0, "")],
            |leaf| {
                leaf.memory()[0] += leaf.number("rate") * leaf.dt();
                let sunk = leaf.memory()[0];
                leaf.shift([f64::NAN, sunk]);
                true
            },
        )
        .unwrap();
    trees.add(
        "mine",
        r#"{ "version": 1, "properties": { "Rate": 2, "Smoothing": 0 },
        "behavior": { "each": ["follow", { "sink": { "rate": "Rate" } }] } }"#,
    );
    let mut stage = Stage::with(Camera::new(trees.get("Mine").unwrap())).set("Rate", 3);
    (0..144).for_each(|_| stage.update(1.0 / 144.0));
    near(stage.ahead(1), 3.0 + 3.0 * STEP, 1e-9);
    assert_eq!(stage.ahead(0), 0.0);
}

#[test]
fn includes_combine_one_trees_x_with_anothers_y() {
    let mixed = Tree::parse(
        "mixed",
        r#"{ "version": 1, "properties": { "Slack": 2 }, "behavior": { "each": [
        { "include": { "tree": "window-focus", "axis": "x", "with": { "Window": "Slack" } } },
        { "include": { "tree": "calm", "axis": "y" } } ] } }"#,
    )
    .unwrap();
    assert!(mixed.property("Jump").is_some() && mixed.property("LeadX").is_some());
    assert!(mixed.property("LeadY").is_none() && mixed.property("Window").is_none());
    let mut stages = [
        Stage::with(Camera::new(mixed)),
        Stage::new("window-focus").set("Window", 2),
        Stage::new("calm"),
    ];
    for stage in &mut stages {
        stage.run(10.0, 1.0).jump(2.0).run(-10.0, 0.3).fall(20.0).wait(1.0);
    }
    assert_eq!(stages[0].track(0), stages[1].track(0));
    assert_eq!(stages[0].track(1), stages[2].track(1));
}

fn zoned() -> Stage {
    let cave = strip("cave", 5.0, 60.0).running(tree("calm")).with("Zoom", 12).with("Blend", 3);
    Stage::zoned("window-focus", vec![cave.with("Confine", true)])
}

/// In the middle of two blends, a shake, a peek and a step.
fn busy() -> Stage {
    let mut stage = zoned().bounded([-30.0, -40.0], [90.0, 9.0]).set("OffsetX", 1);
    stage.subject.peek = [0.0, -1.0];
    stage.run(10.0, 1.0).camera.interrupt(Some(tree("combat")));
    stage.camera.set_targets("enemy", &[Target::at([20.0, -3.0])]);
    stage.camera.shake(Shake::new(0.5, 3.0));
    stage.run(10.0, 0.2).update(0.003);
    stage
}

fn play_on(mut stage: Stage) -> Vec<leadroom_camera::View> {
    stage.forget();
    stage.run(10.0, 1.0).camera.interrupt(None);
    stage.jump(1.0).run(-10.0, 3.0).views.split_off(1)
}

#[test]
fn a_saved_state_goes_on_exactly_in_a_new_camera() {
    let original = busy();
    let file = serde_json::to_string(&original.camera.save()).unwrap();
    let mut restored = Stage { subject: original.subject, ..zoned() };
    restored.camera.restore(&serde_json::from_str::<CameraState>(&file).unwrap()).unwrap();
    assert_eq!(restored.camera.view(), original.view());
    assert_eq!(play_on(restored), play_on(original));
}

#[test]
fn a_state_saved_in_version_1_still_opens() {
    let state: CameraState =
        serde_json::from_str(include_str!("version-1/interrupted.json")).unwrap();
    let mut stage = Stage { subject: busy().subject, ..zoned() };
    stage.camera.restore(&state).unwrap();
    assert_eq!((stage.zone(), stage.camera.tree().name()), ("cave", "combat"));
    near(stage.camera.view().center[0], 16.529, 0.001);
    assert!(stage.run(10.0, 1.0).places.last().unwrap()[0] > 21.0 && stage.ahead(0).abs() < 10.0);
}

#[test]
fn a_state_from_other_zones_is_refused() {
    let error = Camera::default().restore(&busy().camera.save()).unwrap_err();
    assert!(error.to_string().contains("set_zones"), "{error}");
}
