//! Moments of play that the second release saved into `version-2`, with the views that it gave next.
//! The files cannot be written again, so these scenes must stay as they are.

use leadroom_camera::{
    Camera, Controls, Cutscene, Director, OpenSpace, Place, Rect, Subject, Target, Tree, Value,
    View, Zone,
};

pub const SCENES: [&str; 5] = ["jump", "slide", "modifier", "cutscene", "foresight"];
const SAVED_AT: u32 = 200;
const FRAME: f64 = 1.0 / 70.0;

fn room(name: &str, [x, y]: [f64; 2]) -> Zone {
    Zone::new(name, Rect::new([x, y], [x + 32.0, y + 18.0])).with("Confine", true)
}

/// The director with its zones, before any play.
pub fn director(scene: &str) -> Director {
    let band = Rect::new([23.0, -50.0], [36.0, 50.0]);
    let (tree, zones) = match scene {
        "jump" => ("calm", vec![Zone::new("hall", Rect::new([-40.0, -30.0], [90.0, 4.0]))]),
        "slide" => {
            let east = room("east", [23.0, -12.0]).with("Freeze", true).with("Blend", 1);
            ("window-focus", vec![room("west", [-9.0, -14.0]), east])
        }
        "modifier" => {
            let toward = Value::Points(vec![[30.0, -4.0]]);
            let wide = Zone::modifier("wide", band).with("Zoom", 26).with("Blend", 1);
            ("spring", vec![wide.with("Toward", toward).with("PullX", 0.3)])
        }
        "cutscene" => ("cue-attractors", Vec::new()),
        _ => ("foresight", Vec::new()),
    };
    let mut camera = Camera::new(Tree::builtin(tree).unwrap());
    camera.set_zones(zones).unwrap();
    Director::new(camera)
}

/// A run to the right with a jump every 1.3 s. In `slide` it waits at the door while the game is frozen.
pub fn subject(scene: &str, frame: u32) -> Subject {
    let t = f64::from(frame) * FRAME;
    if scene == "slide" {
        return Subject::at([9.0 * (t.min(2.56) + (t - 3.7).max(0.0)), 0.0]).on_ground(true);
    }
    let aloft = t % 1.3;
    let y = (30.0 * aloft * (aloft - 0.7)).min(0.0);
    Subject::at([9.0 * t, y]).on_ground(y == 0.0)
}

fn play(scene: &str, director: &mut Director, frame: u32) -> View {
    director.update(FRAME, &subject(scene, frame), &Controls::default(), &OpenSpace)
}

/// Plays up to the moment of the save.
pub fn play_until_saved(scene: &str) -> Director {
    let mut director = director(scene);
    for frame in 0..SAVED_AT {
        if (scene, frame) == ("cutscene", 170) {
            let look = r#"{ "version": 1, "behavior": { "sequence": [
                { "move_to": "tower" }, { "wait": 0.3 }] } }"#;
            director.camera_mut().set_targets("cue", &[Target::at([30.0, -3.0])]);
            director.set_place("tower", Place::at([50.0, -10.0]).zoomed(12.0)).unwrap();
            director.play(&Cutscene::parse("look", look).unwrap()).unwrap();
        }
        play(scene, &mut director, frame);
    }
    director
}

/// The views of the three seconds after the save.
pub fn play_on(scene: &str, director: &mut Director) -> Vec<View> {
    (SAVED_AT..SAVED_AT + 210).map(|frame| play(scene, director, frame)).collect()
}
