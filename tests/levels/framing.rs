//! The run through the demo, seen by other cameras.

use std::sync::LazyLock;

use leadroom::{Camera, Comfort, STEP, Tree, Trees};
use leadroom_game::Feed;
use leadroom_measure::{CameraFrame, Figures};

use crate::route::SCRIPT;
use crate::{inset, load, setup};

/// The trees that are meant to let the player leave the view.
const LEAVERS: [&str; 3] = ["auto-scroll", "one-way", "room-by-room"];

/// The camera as the demo starts.
static FIRST: LazyLock<Camera> =
    LazyLock::new(|| load(&setup("demo.tmx")).director().camera().clone());

/// What the game told its camera at each step, and whether the player had control.
static RUN: LazyLock<Vec<(Feed, bool)>> = LazyLock::new(|| {
    let mut game = load(&setup("demo.tmx"));
    let mut run = Vec::new();
    while SCRIPT.drive(&mut game) {
        run.push((game.feed().clone(), !game.locked() && game.director().view_name() == "side"));
    }
    run
});

fn camera(tree: &str) -> Camera {
    let mut camera = FIRST.clone();
    // Shake is meant to cross the limit that keeps the player in view.
    camera.set_comfort(Comfort::new(false, 0.0));
    camera.force_tree(Some(Tree::builtin(tree).unwrap()));
    camera
}

/// The run at 60 frames a second. The player must be in view while in control.
fn frames(mut camera: Camera) -> Vec<CameraFrame> {
    camera.cut();
    let mut frames = Vec::new();
    for (step, (feed, in_control)) in RUN.iter().enumerate() {
        let view = feed.update(&mut camera, STEP);
        let player = [feed.subject.position[0], feed.subject.position[1]];
        let tree = camera.tree().name();
        assert!(
            camera.freezes_game() || !in_control || inset(view.center, view.size, player) > 0.0,
            "{tree} loses the player at {player:?}"
        );
        if step % 2 == 0 {
            frames
                .push(CameraFrame::new(step as f64 * STEP, &view, player).counted_if(*in_control));
        }
    }
    frames
}

fn figures(camera: Camera) -> Figures {
    Figures::of(&frames(camera)).unwrap()
}

#[test]
fn the_player_is_never_off_screen_under_any_following_tree() {
    let names = Trees::new().names();
    assert!(names.len() > 20);
    for name in names.iter().filter(|name| !LEAVERS.contains(&name.as_str())) {
        frames(camera(name));
    }
}

#[test]
fn calm_shows_the_way_with_far_less_motion_than_window_focus() {
    let [calm, lively] = ["calm", "window-focus"].map(|tree| figures(camera(tree)));
    println!("calm {calm:?}\nwindow-focus {lively:?}");
    assert_eq!(calm.lost, 0.0);
    assert!(calm.accel < lively.accel / 2.0 && calm.reversals < lively.reversals / 2.0);
    assert!(calm.room >= 60.0);
}

#[test]
fn calm_keeps_the_player_a_tile_inside_the_view_at_zoom_8_and_on_a_portrait_screen() {
    let (mut close, mut portrait) = (camera("calm"), camera("calm"));
    close.set_property("Zoom", 8.0).unwrap();
    portrait.set_aspect(9.0 / 16.0);
    for frame in [close, portrait].into_iter().flat_map(frames).filter(|frame| frame.counts) {
        assert!(inset(frame.center, frame.size, frame.target) >= 1.0, "{frame:?}");
    }
}

#[test]
fn the_demos_own_zones_are_comfortable() {
    let mut camera = FIRST.clone();
    camera.set_comfort(Comfort::new(false, 0.0));
    let figures = figures(camera);
    assert!(figures.lost == 0.0 && figures.accel <= 30.0 && figures.blind <= 5.5, "{figures:?}");
}
