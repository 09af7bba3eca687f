//! Saving files while the real window is open.

use crate::desk::{column_of, count};
use crate::yard::{self, GROUND, POST};

const ERROR_FRAME: [u8; 3] = [0xf2, 0x60, 0x4f];

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_save_shows_at_once_and_a_broken_one_leaves_the_game_running() {
    const REPAINTED: [u8; 3] = [255, 255, 0];
    let desk = yard::desk();
    let _game = desk.play("yard.tmx --no-hud --start 34,20");
    desk.wait_to_see("the post", |screen| column_of(screen, POST) == Some(320));

    desk.write("tiles.png", yard::tileset(REPAINTED));
    desk.wait_to_see("the new paint, in place", |screen| column_of(screen, REPAINTED) == Some(320));

    desk.write("yard.tmx", &yard::map(200, "")[..900]);
    desk.wait_to_see("the error, over the old level", |screen| {
        count(screen, ERROR_FRAME) > 900 && count(screen, GROUND) > 30_000
    });
    assert!(desk.read("stderr.txt").contains("yard.tmx"));

    let zone = r#"<objectgroup name="Cameras"><object id="2" x="0" y="0" width="3200" height="640">
        <properties><property name="Zoom" value="9"/></properties></object></objectgroup>"#;
    desk.write("draft", yard::map(200, zone));
    std::fs::rename(desk.path("draft"), desk.path("yard.tmx")).unwrap();
    desk.wait_to_see("the zone's zoom, and no error", |screen| {
        column_of(screen, REPAINTED) == Some(384) && count(screen, ERROR_FRAME) < 100
    });
}
