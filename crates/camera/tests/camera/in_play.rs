//! What a game does to the camera while it runs: signals, interrupts, warps and moving rooms.

use leadroom_camera::{Camera, Comfort, Rect, Subject, Tree, Zone};

use crate::stage::{Stage, behaving, near, tree};

#[test]
fn a_signal_of_one_step_is_heard_at_any_frame_rate() {
    let once = r#"{ "sequence": [{ "elapsed": 0.1 }, { "not": { "following": "x" } },
        { "set_following": "x" }, { "signal": "go" }] }"#;
    for fps in [7.0, 30.0, 60.0, 75.0, 120.0] {
        let mut camera = Camera::new(behaving(once));
        let heard = (0..60).filter(|_| {
            camera.update(1.0 / fps, &Subject::at([0.0, 0.0]));
            camera.signal("go")
        });
        assert_eq!(heard.count(), 1, "{fps}");
    }
}

#[test]
fn a_tree_may_raise_any_number_of_signals() {
    let leaves: Vec<String> = (0..40).map(|n| format!(r#"{{ "signal": "s{n}" }}"#)).collect();
    let mut stage =
        Stage::with(Camera::new(behaving(&format!(r#"{{ "each": [{}] }}"#, leaves.join(",")))));
    stage.wait(0.1);
    assert!((0..40).all(|n| stage.camera.signal(&format!("s{n}"))) && !stage.camera.signal("s40"));
}

#[test]
fn an_interrupt_heeds_reduced_motion() {
    let lively = r#"{ "version": 1, "reduced_motion": "spring", "behavior": "follow" }"#;
    let mut stage = Stage::new("lerp");
    stage.camera.interrupt(Some(Tree::parse("lively", lively).unwrap()));
    assert_eq!(stage.wait(1.0).camera.tree().name(), "lively");
    stage.camera.set_comfort(Comfort::new(true, 1.0));
    assert_eq!(stage.wait(1.0).camera.tree().name(), "spring");
}

fn room(name: &str, left: f64) -> Zone {
    Zone::new(name, Rect::new([left, -20.0], [left + 60.0, 9.0])).with("Confine", true)
}

#[test]
fn a_warp_to_the_same_spot_of_another_room_keeps_the_framing() {
    for name in ["lerp", "calm", "fixed-room"] {
        let mut stage = Stage::zoned(name, vec![room("here", -20.0), room("there", 280.0)]);
        let before = [stage.ahead(0), stage.ahead(1)];
        stage.camera.warp([300.0, 0.0]);
        stage.subject.position[0] += 300.0;
        for _ in 0..240 {
            stage.step([0.0, 0.0]);
            (0..2).for_each(|axis| near(stage.ahead(axis), before[axis], 0.01));
        }
        assert_eq!(stage.zone(), "there");
    }
}

#[test]
fn bounds_that_move_on_every_frame_carry_the_view_steadily() {
    for (fps, is_zone) in [(60.0, true), (144.0, true), (50.0, true), (60.0, false), (144.0, false)]
    {
        let mut camera = Camera::new(tree("lerp"));
        let xs: Vec<f64> = (0..(4.0 * fps) as u32)
            .map(|frame| {
                let left = 5.0 * f64::from(frame) / fps;
                if is_zone {
                    camera.set_zones(vec![room("train", left)]).unwrap();
                } else {
                    camera.set_bounds(Some(room("", left).shape.bounds()));
                }
                camera.update(1.0 / fps, &Subject::at([left + 5.0, 0.0])).center[0]
            })
            .collect();
        let settled = &xs[(2.0 * fps) as usize..];
        settled.windows(2).for_each(|pair| near((pair[1] - pair[0]) * fps, 5.0, 0.01));
        near(xs[xs.len() - 1], 20.0 - 5.0 / fps + 16.0, 0.01);
    }
}
