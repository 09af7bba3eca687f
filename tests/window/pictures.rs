//! `play --screenshot` and `--frames`, and what they show.

use std::process::Command;

use image::imageops::crop_imm;

use crate::desk::{Desk, column_of, count};
use crate::yard::{self, GROUND, POST, SKY};

fn refusal(args: &str, display: Option<&str>) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_leadroom"));
    command.args(args.split(' ')).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command.envs(display.map(|display| ("DISPLAY", display))).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_play_points_to_simulate() {
    for display in [None, Some("")] {
        let (status, said) = refusal("play", display);
        assert_eq!(status, Some(1));
        assert!(
            said.contains("display") && said.contains("simulate") && !said.contains("panic"),
            "{said}"
        );
    }
}

#[test]
fn bad_arguments_are_refused_before_a_window_is_needed() {
    for (args, status, word) in [
        ("play --at 2", 2, "--screenshot"),
        ("play --screenshot a.png --at -1", 2, "seconds"),
        ("play --screenshot map.tmx", 2, ".png"),
        ("play --frames out", 2, "--until"),
        ("play --size 0x9", 2, "1280x720"),
        ("play missing.tmx", 1, "missing.tmx"),
        ("play --tree clam", 1, "calm"),
    ] {
        let (code, said) = refusal(args, None);
        assert!(code == Some(status) && said.contains(word), "{args}: {code:?} {said}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn no_seam_or_void_shows_at_any_zoom_or_size() {
    let desk = yard::desk();
    // The last views are larger than the map, and show its edge tiles drawn on outward.
    for (size, zoom) in [
        ("333x217", 7.3),
        ("641x359", 18.0),
        ("211x397", 31.7),
        ("900x253", 77.7),
        ("300x200", 400.0),
    ] {
        let shot = desk.screenshot(&format!(
            "yard.tmx --no-hud --start 30.37,20 --size {size} --set Zoom={zoom}"
        ));
        let below =
            crop_imm(&shot, 0, shot.height() * 2 / 3, shot.width(), shot.height()).to_image();
        assert_eq!(count(&below, GROUND), below.pixels().len(), "{size} at {zoom}");
        assert!(count(&shot, SKY) > 0);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn frames_are_the_screenshots_of_their_moments() {
    let desk = yard::desk();
    desk.write("run.txt", "1.5 right");
    let run = "yard.tmx --input run.txt --size 320x180";
    assert!(
        desk.leadroom(&format!("play {run} --frames out --at 0.5 --fps 7"))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(std::fs::read_dir(desk.path("out")).unwrap().count(), 7);
    let frame = |n: u32| image::open(desk.path(&format!("out/{n:05}.png"))).unwrap().into_rgb8();
    assert!(frame(3) == desk.screenshot(&format!("{run} --at {}", 0.5 + 3.0 / 7.0)));
    assert!(column_of(&frame(3), POST) < column_of(&frame(0), POST));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_picture_that_cannot_be_saved_is_an_error() {
    let output = yard::desk()
        .leadroom("play yard.tmx --size 64x64 --screenshot yard.tmx/a.png")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("a.png"));
}

#[test]
#[ignore = "needs Xvfb"]
fn ground_has_a_top_to_stand_on_in_first_person() {
    let desk = yard::desk();
    desk.write("views.txt", "0.1 view\n0.1\n0.1 view\n3");
    let shot = desk.screenshot("yard.tmx --input views.txt --at 3.3 --size 320x180 --no-hud");
    assert_eq!([shot.get_pixel(160, 170).0, shot.get_pixel(160, 20).0], [GROUND, SKY]);
    assert_eq!(shot.get_pixel(5, 110).0, SKY, "the slab is only 3 tiles thick");
}

#[test]
#[ignore = "needs Xvfb"]
fn ground_shows_when_its_image_is_missing_or_broken_or_it_is_only_a_shape() {
    let desk = Desk::new();
    let shows_ground = |map: &str| {
        let shot = desk.screenshot(&format!("{map} --size 320x180 --no-hud"));
        assert_eq!(shot.get_pixel(20, 20).0, SKY);
        assert_ne!(shot.get_pixel(20, 130).0, SKY, "{map}");
    };
    desk.write("yard.tmx", yard::map(60, ""));
    shows_ground("yard.tmx");
    desk.write("tiles.png", &yard::tileset(POST)[..60]);
    shows_ground("yard.tmx");
    desk.write(
        "shapes.tmx",
        r##"<map orientation="orthogonal" width="60" height="40" tilewidth="16" tileheight="16" backgroundcolor="#2850c8">
        <objectgroup name="Things"><object id="1" type="Spawn" x="480" y="320"><point/></object>
        <object id="2" type="Solid" x="0" y="320"><polygon points="0,0 960,0 960,200 480,100 0,200"/></object>
        </objectgroup></map>"##,
    );
    shows_ground("shapes.tmx");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_collision_shape_over_art_is_not_drawn() {
    let desk = yard::desk();
    let large_tiles = r##"<map orientation="orthogonal" width="8" height="8" tilewidth="4" tileheight="4">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png" width="64" height="16"/></tileset>
        <layer name="Art" width="8" height="8"><data encoding="csv">CELLS2,0,0,0,2,0,0,0</data></layer>
        <objectgroup name="Solid"><object id="1" x="0" y="16" width="32" height="16"/></objectgroup></map>"##;
    desk.write("large.tmx", large_tiles.replace("CELLS", &"0,".repeat(56)));
    let shot = desk.screenshot("large.tmx --size 320x180 --no-hud");
    assert_eq!(count(&crop_imm(&shot, 125, 95, 70, 30).to_image(), GROUND), 70 * 30);
}
