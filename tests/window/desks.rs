//! The real window on other people's desks: their keyboards, screens and habits.

use crate::desk::{column_of, count};
use crate::keys::{has_panel, number};
use crate::yard::{self, POST, SKY};

const LAB: [u8; 3] = [25, 28, 37];

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_keys_in_the_places_of_a_and_d_run_on_any_layout() {
    for layout in ["fr", "ru"] {
        let desk = yard::desk();
        desk.run("setxkbmap", layout);
        let _game = desk.play("yard.tmx --record run.rec");
        desk.xdotool("keydown 38");
        desk.wait_for("a run to the left", || number(&desk, "target_x") < 28.0);
        desk.xdotool("keyup 38 keydown 40");
        desk.wait_for("a run to the right", || number(&desk, "target_x") > 32.0);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_minimised_window_holds_the_game_and_comes_back() {
    let desk = yard::desk();
    let _game = desk.play("yard.tmx --record run.rec");
    desk.wait_for("a first row", || number(&desk, "t") > 0.0);
    desk.xdotool("search --name leadroom windowunmap --sync");
    desk.wait_for("a second in which the game stands still", || {
        let before = number(&desk, "t");
        desk.xdotool("sleep 1.5");
        number(&desk, "t") == before
    });
    let held_at = number(&desk, "t");
    desk.xdotool("search --name leadroom windowmap --sync");
    desk.wait_for("the game going on", || number(&desk, "t") > held_at);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_lab_fits_a_dense_screen_and_lies_under_the_menu() {
    let desk = yard::desk();
    desk.run("xprop", "-root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:144");
    let _game = desk.play("yard.tmx --show lab --no-hud");
    desk.wait_to_see("the whole view, with the post 8 tiles right of its middle", |screen| {
        let sky = screen.enumerate_pixels().filter(|(.., pixel)| pixel.0 == SKY);
        let (left, right) = sky.fold((u32::MAX, 0), |(l, r), (x, ..)| (l.min(x), r.max(x)));
        let post = column_of(screen, POST).filter(|_| count(screen, LAB) > 20_000 && right > left);
        post.is_some_and(|x| x.abs_diff(left + (right - left) * 3 / 4) <= 2)
    });
    desk.press_until("Escape", "the menu, over the panels", |s| has_panel(s) && count(s, LAB) == 0);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn overridden_values_are_marked_until_they_are_reset() {
    const GOLD: [u8; 3] = [0xff, 0xc8, 0x57];
    let desk = yard::desk();
    let _game = desk.play("yard.tmx --set Zoom=12");
    desk.wait_to_see("the sign", |screen| count(screen, GOLD) > 150);
    desk.press_until("r", "the usual zoom, and no sign", |screen| {
        column_of(screen, POST) == Some(384) && count(screen, GOLD) < 100
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_recording_is_not_written_over_while_it_is_played() {
    let desk = yard::desk();
    desk.screenshot("yard.tmx --size 64x36 --record run.rec --at 1");
    let recording = desk.read("run.rec");
    let again = desk
        .leadroom("play --input run.rec --record ./run.rec --screenshot s.png")
        .output()
        .unwrap();
    assert!(
        !again.status.success()
            && String::from_utf8_lossy(&again.stderr).contains("one of the inputs")
    );
    assert_eq!(desk.read("run.rec"), recording);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_fullscreen_setting_follows_the_window_manager() {
    let desk = yard::desk();
    let _game = desk.play("yard.tmx");
    let window = desk.run("xdotool", "search --name leadroom");
    for (state, saved) in [("FULLSCREEN", "true"), ("FOCUSED", "false")] {
        desk.run(
            "xprop",
            &format!("-id {window} -f _NET_WM_STATE 32a -set _NET_WM_STATE _NET_WM_STATE_{state}"),
        );
        let saved = format!("\"fullscreen\": {saved}");
        desk.wait_for(&saved, || desk.read("config/leadroom/settings.json").contains(&saved));
    }
}
