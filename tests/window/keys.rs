//! The real window, driven by real key presses.

use image::RgbImage;

use crate::desk::{Desk, column_of, count};
use crate::yard::{self, GROUND, POST, SKY};

const PANEL: [u8; 3] = [0x2b, 0x23, 0x42];

pub fn has_panel(screen: &RgbImage) -> bool {
    count(screen, PANEL) > 10_000
}

/// One column of `simulate`'s last row for the run that is being recorded.
pub fn replayed(desk: &Desk, column: &str) -> String {
    let output = desk.leadroom("simulate --fps 10 --input run.rec").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let cells = |line: Option<&str>| -> Vec<String> {
        line.unwrap_or("").split(',').map(Into::into).collect()
    };
    let mut row = cells(text.lines().next()).into_iter().zip(cells(text.lines().last()));
    row.find(|(name, _)| name == column).map(|(_, value)| value).unwrap_or_default()
}

pub fn number(desk: &Desk, column: &str) -> f64 {
    replayed(desk, column).parse().unwrap_or(f64::NAN)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn holding_an_arrow_runs_and_the_camera_follows() {
    let desk = yard::desk();
    let _game = desk.play("yard.tmx --record run.rec");
    desk.wait_to_see("the level", |s| count(s, GROUND) > 50_000 && count(s, SKY) > 50_000);
    desk.wait_to_see("the post, 8 tiles right of the middle", |s| column_of(s, POST) == Some(384));
    desk.xdotool("keydown Right");
    desk.wait_to_see("the post leaving on the left", |s| {
        column_of(s, POST).is_none_or(|x| x < 100)
    });
    desk.xdotool("keyup Right");
    desk.wait_for("the run in the recording", || number(&desk, "target_x") > 36.0);
    desk.press_until("BackSpace", "the start again", |s| column_of(s, POST) == Some(384));
    assert_eq!(desk.read("stderr.txt"), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_demo_plays_from_any_folder() {
    let desk = Desk::new();
    let _game = desk.play("--record run.rec");
    desk.xdotool("key Return keydown d");
    desk.wait_for("a first row", || number(&desk, "x").is_finite());
    let start = number(&desk, "target_x");
    desk.wait_for("the camera moving on", || {
        replayed(&desk, "locked") == "0"
            && number(&desk, "target_x").min(number(&desk, "x")) > start + 8.0
    });
    let colors: std::collections::HashSet<_> =
        desk.screen().pixels().map(|pixel| pixel.0).collect();
    assert!(colors.len() > 100, "{} colours", colors.len());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_swap_the_tree_and_show_the_overlay_and_the_help() {
    const GOAL: [u8; 3] = [0xf2, 0x60, 0x4f];
    let desk = yard::desk();
    let _game = desk.play("yard.tmx --record run.rec");
    desk.xdotool("key t");
    desk.wait_for("lerp", || replayed(&desk, "tree") == "lerp");
    desk.xdotool("key g");
    desk.wait_for("the map's own tree", || replayed(&desk, "tree") == "window-focus");
    let before = count(&desk.screen(), GOAL);
    desk.press_until("o", "the overlay", |screen| count(screen, GOAL) > before + 20);
    desk.press_until("h", "the help card", has_panel);
    desk.press_until("Escape", "no card and no menu", |screen| !has_panel(screen));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_turns_the_fly_camera_a_tenth_of_a_degree_a_count_until_esc_frees_it() {
    let desk = yard::desk();
    let _game = desk.play("yard.tmx --record run.rec");
    let settle = || {
        let now = number(&desk, "t");
        desk.wait_for("another two seconds", || number(&desk, "t") > now + 2.0);
        number(&desk, "yaw")
    };
    desk.xdotool("mousemove 200 100 key f");
    desk.wait_for("the fly view", || replayed(&desk, "view") == "fly");
    assert_eq!(settle(), 0.0);
    desk.xdotool("mousemove_relative 100 0");
    assert!((settle() - 10.0).abs() < 0.01, "{}", settle());
    desk.xdotool("key Escape");
    settle();
    desk.xdotool("mousemove 50 50 sleep 0.5 key Escape");
    assert!((settle() - 10.0).abs() < 0.01, "{}", settle());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_key_bound_in_the_menu_works_in_the_next_run() {
    let desk = yard::desk();
    let mut game = desk.play("yard.tmx");
    // Each key changes the screen, and is waited for, as a person would wait.
    let press = |keys: &str| {
        for key in keys.split(' ') {
            let before = desk.screen();
            desk.press_until(key, key, |screen| *screen != before);
        }
    };
    desk.press_until("Escape", "the menu", has_panel);
    press("Down Down Down Down Down Down Return Down Return n Escape Down Down Down");
    desk.xdotool("key Return");
    desk.wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());
    assert!(game.0.wait().unwrap().success());
    assert!(desk.read("config/leadroom/settings.json").contains("\"N\""));

    let _game = desk.play("yard.tmx");
    desk.xdotool("keydown n");
    desk.wait_to_see("a run to the right", |s| {
        count(s, GROUND) > 0 && column_of(s, POST).is_none_or(|x| x < 300)
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_can_take_any_shape_and_come_back() {
    let desk = yard::desk();
    let _game = desk.play("yard.tmx --no-hud");
    for (size, post) in [("512 144", Some(304)), ("1 1", None), ("512 288", Some(384))] {
        desk.xdotool(&format!("search --name leadroom windowsize {size}"));
        desk.wait_to_see(size, |screen| column_of(screen, POST) == post);
    }
}
