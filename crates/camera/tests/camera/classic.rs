//! `lerp`, `projected-focus` and `window-focus`, against their definitions.

use leadroom_camera::{Camera, STEP, Subject, Trees};

use crate::stage::{Stage, near, tree};

/// Runs `name` beside a camera that eases toward the goal that `think` keeps.
fn agrees_with(name: &str, mut think: impl FnMut(&mut [f64; 2], [f64; 2], [f64; 2])) {
    // So wide that the player is never near the edge.
    let mut stage = Stage::new(name).set("Zoom", 200);
    let (mut goal, mut camera) = ([0.0; 2], [0.0; 2]);
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..100 {
        let velocity = [f64::from(random.i8(-1..=1)) * 10.0, f64::from(random.i8(-2..=2)) * 7.0];
        for _ in 0..random.u8(5..90) {
            stage.step(velocity);
            think(&mut goal, stage.places[stage.places.len() - 1], velocity);
            for axis in 0..2 {
                camera[axis] += (goal[axis] - camera[axis]) * (1.0 - (-STEP / 0.25).exp2());
                near(stage.view().center[axis], camera[axis], 1e-9);
            }
        }
    }
}

#[test]
fn lerp_eases_toward_the_player() {
    agrees_with("lerp", |goal, place, _| *goal = place);
}

#[test]
fn projected_focus_aims_half_a_second_ahead() {
    agrees_with("projected-focus", |goal, place, v| *goal = [0, 1].map(|i| place[i] + v[i] * 0.5));
}

#[test]
fn window_focus_follows_from_leaving_the_window_until_stopping() {
    let mut following = false;
    agrees_with("window-focus", |goal, [x, y], [vx, vy]| {
        following |= (x - goal[0]).abs() > 4.0;
        if following {
            goal[0] = x + vx * 0.75;
        }
        goal[1] = y + vy * 0.5;
        following &= vx.abs() > 0.1;
    });
}

#[test]
fn the_default_is_window_focus_on_32_by_18_tiles() {
    let mut camera = Camera::default();
    let view = camera.update(0.0, &Subject::at([5.0, 7.0]).moving([10.0, 0.0]));
    assert_eq!(camera.tree().name(), "window-focus");
    assert_eq!((view.center, view.size, view.eye), ([5.0, 7.0], [32.0, 18.0], [5.0, 7.0, -18.0]));
    near(view.fov, 53.13, 0.001);
}

#[test]
fn every_tree_takes_zoom_and_offsets() {
    for name in Trees::new().names() {
        let plain = Stage::new(&name).set("Zoom", 30);
        let moved = plain.clone().set("OffsetX", 2).set("offset_y", "-10%");
        assert_eq!(moved.view().size[1], 30.0, "{name}");
        near(moved.ahead(0) - plain.ahead(0), 2.0, 1e-9);
        near(moved.ahead(1) - plain.ahead(1), -3.0, 1e-9);
    }
}

#[test]
fn the_path_is_the_same_at_every_frame_rate() {
    let subject = |t: f64| {
        Subject::at([20.0 * (t * 0.5).sin(), 3.0 * t.sin()])
            .moving([10.0 * (t * 0.5).cos(), 3.0 * t.cos()])
    };
    for name in ["lerp", "projected-focus", "spring", "filtered-focus"] {
        let path = |fps: u32| {
            let mut camera = Camera::new(tree(name));
            let frames = (0..=10 * fps).map(|frame| f64::from(frame) / f64::from(fps));
            let views = frames.map(|t| camera.update(1.0 / f64::from(fps), &subject(t)).center);
            views.step_by(fps as usize / 6).collect::<Vec<_>>()
        };
        for fps in [30, 60, 144, 240] {
            for (got, expected) in path(fps).into_iter().zip(path(120)) {
                (0..2).for_each(|axis| near(got[axis], expected[axis], 0.01));
            }
        }
    }
}

#[test]
fn a_steady_runner_does_not_tremble_at_uneven_frame_times() {
    let mut random = fastrand::Rng::with_seed(3);
    for name in ["window-focus", "calm", "position-lock"] {
        let (mut camera, mut t, mut leads) = (Camera::new(tree(name)), 0.0, Vec::new());
        while t < 12.0 {
            let dt = 0.002 + 0.02 * random.f64();
            t += dt;
            let view = camera.update(dt, &Subject::at([10.0 * t, 0.0]));
            leads.extend((t > 8.0).then_some(view.center[0] - 10.0 * t));
        }
        leads.iter().for_each(|&lead| near(lead, leads[0], 0.002));
    }
}
