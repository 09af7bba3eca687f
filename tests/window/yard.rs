//! A plain level, in colours that are easy to find on the screen.

use std::io::Cursor;

use image::{Rgba, RgbaImage};
use leadroom_app::Session;
use leadroom_game::{Script, Setup};
use leadroom_level::Files;

use crate::desk::Desk;

pub const SKY: [u8; 3] = [40, 80, 200];
pub const GROUND: [u8; 3] = [30, 160, 60];
pub const POST: [u8; 3] = [250, 0, 0];
/// Lies beside the ground's tile in the tileset, and is never used.
pub const NEIGHBOUR: [u8; 3] = [255, 0, 255];

pub fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn tileset(post: [u8; 3]) -> Vec<u8> {
    png(&RgbaImage::from_fn(64, 16, |x, _| {
        let [r, g, b] = [NEIGHBOUR, GROUND, NEIGHBOUR, post][x as usize / 16];
        Rgba([r, g, b, 255])
    }))
}

/// 40 tiles high, with ground from y = 20 down, the player at x = 30 and a post at x = 38.
pub fn map(width: usize, more: &str) -> String {
    let layer = |name: &str, tile: &dyn Fn(usize, usize) -> &'static str| {
        let cells: Vec<&str> = (0..width * 40).map(|i| tile(i % width, i / width)).collect();
        let data = format!(r#"<data encoding="csv">{}</data>"#, cells.join(","));
        format!(r#"<layer name="{name}" width="{width}" height="40">{data}</layer>"#)
    };
    format!(
        r##"<map orientation="orthogonal" width="{width}" height="40" tilewidth="16" tileheight="16" backgroundcolor="#2850c8">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="4"><image source="tiles.png" width="64" height="16"/></tileset>
{}{}<objectgroup name="Things"><object id="1" type="Spawn" x="480" y="320"><point/></object></objectgroup>{more}</map>"##,
        layer("Post", &|x, y| if x == 38 && (16..20).contains(&y) { "4" } else { "0" }),
        layer("Solid", &|_, y| if y >= 20 { "2" } else { "0" }),
    )
}

/// A desk with `yard.tmx` on it.
pub fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("yard.tmx", map(200, ""));
    desk.write("tiles.png", tileset(POST));
    desk
}

pub fn session(map: &str, script: &str) -> Session {
    let files = Files::memory();
    files.insert("yard.tmx", map);
    files.insert("tiles.png", tileset(POST));
    let setup = Setup { map: Some("yard.tmx".into()), ..Setup::default() };
    let script = (!script.is_empty()).then(|| Script::parse("script", script).unwrap());
    Session::start(files, &setup, script).unwrap()
}
