//! The maps as files that people open.

use std::process::Command;

use crate::in_repository;

const MAPS: [&str; 3] = ["maps/classics.tmx", "maps/demo.tmx", "maps/gallery.tmx"];

#[test]
fn check_has_nothing_to_say_of_any_map() {
    let mut check = Command::new(env!("CARGO_BIN_EXE_leadroom"));
    let output = check.arg("check").args(MAPS.map(in_repository)).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success() && said.contains("all is well"), "{said}");
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_draws_every_map() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("map.png");
    for map in MAPS {
        let status = Command::new("tmxrasterizer")
            .env("QT_QPA_PLATFORM", "offscreen")
            .args(["--tilesize", "4", "--show-layer", "Solid"])
            .args([&in_repository(map), &picture])
            .status()
            .unwrap();
        assert!(status.success(), "{map}");
        let drawn = image::open(&picture).unwrap().into_rgba8();
        let grass =
            drawn.pixels().filter(|pixel| pixel[3] > 0 && pixel[1] > pixel[0].max(pixel[2]));
        assert!(grass.count() > 1000, "{map} has no grass");
    }
}
