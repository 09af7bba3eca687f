//! Moments of play that the first release saved into `version-1`, with the views that it gave next.
//! The files cannot be written again, so these scenes must stay as they are.

use leadroom_camera::{Camera, Rect, Shake, Subject, Target, Tree, Trees, Units, View, Zone};

pub const SCENES: [&str; 3] = ["blending", "pixels", "own-leaf"];
pub const SAVED_AT: u32 = 100;
const FRAME: f64 = 1.0 / 70.0;

fn tree(name: &str) -> Tree {
    Tree::builtin(name).unwrap()
}

/// The camera with its zones, before any play.
pub fn camera(scene: &str) -> Camera {
    let mut trees = Trees::new();
    trees
        .define_leaf(
            "sink",
            &[leadroom_camera::Property::new("rate", leadroom_camera::ValueKind::Number, 1.0, "")],
            |leaf| {
                leaf.memory()[0] += leaf.number("rate") * leaf.dt();
                let sunk = leaf.memory()[0];
                leaf.shift([0.0, sunk]);
                true
            },
        )
        .unwrap();
    let own = r#"{ "version": 1, "behavior": { "each": ["follow", "sink", { "signal": "deep" },
        { "sequence": [{ "flag": "dark" }, { "elapsed": 1.6 }, { "zoom_by": 0.5 }] }] } }"#;
    trees.add("own", own);
    let mut camera =
        Camera::new(trees.get(if scene == "own-leaf" { "own" } else { "window-focus" }).unwrap());
    if scene == "blending" {
        let cave =
            Zone::new("cave", Rect::new([8.0, -60.0], [200.0, 60.0])).running(tree("one-way"));
        camera
            .set_zones(vec![cave.with("Zoom", 12).with("Blend", 3).with("Easing", "sigmoid")])
            .unwrap();
    } else if scene == "pixels" {
        camera.set_units(Units::per_tile(16.0).y_up());
        camera.set_pixel_snap(Some(1.0));
    }
    camera
}

fn subject(scene: &str, frame: u32) -> Subject {
    let (t, scale) = (f64::from(frame) * FRAME, if scene == "pixels" { 16.0 } else { 1.0 });
    let mut subject = Subject::at([9.0 * t * scale, (t - 1.0).abs() * scale]);
    subject.peek = [0.0, -1.0];
    subject
}

/// Plays up to the moment of the save.
pub fn play_until_saved(scene: &str) -> Camera {
    let mut camera = camera(scene);
    camera.set_bounds(Some(Rect::new([-400.0, -300.0], [4000.0, 300.0])));
    camera.set_flag("dark", true);
    for frame in 0..SAVED_AT {
        match (scene, frame) {
            (_, 90) => camera.shake(Shake::new(0.5, 2.0)),
            (_, 95) => camera.kick([0.4, 0.1]),
            (_, 97) => camera.set_property("OffsetX", "10%").unwrap(),
            ("pixels", 80) => camera.force_tree(Some(tree("dual-forward-focus"))),
            ("blending", 85) => camera.set_targets("cue", &[Target::at([20.0, -3.0])]),
            _ => {}
        }
        camera.update(FRAME, &subject(scene, frame));
    }
    camera
}

/// Every tenth view of the two seconds after the save.
pub fn play_on(scene: &str, camera: &mut Camera) -> Vec<View> {
    let views =
        (SAVED_AT..SAVED_AT + 140).map(|frame| camera.update(FRAME, &subject(scene, frame)));
    views.collect::<Vec<_>>().into_iter().step_by(10).collect()
}
