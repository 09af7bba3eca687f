//! Our picture of a map against that of Tiled's own `tmxrasterizer`, one feature at a time.

use std::process::Command;

use image::{Rgba, RgbaImage, imageops};

use crate::desk::Desk;
use crate::yard::png;

/// The player stands in the corner left of and above this pixel, which is not compared.
const PLAYER: u32 = 48;

const TILESETS: &str = r#"
<tileset firstgid="1" name="plain" tilewidth="16" tileheight="16" tilecount="16" columns="4"><image source="art.png" width="64" height="64"/>
 <tile id="15"><animation><frame tileid="3" duration="100"/><frame tileid="6" duration="900"/></animation></tile></tileset>
<tileset firstgid="21" name="spaced" tilewidth="16" tileheight="16" margin="3" spacing="5" tilecount="9" columns="3"><image source="art.png" width="64" height="64"/></tileset>
<tileset firstgid="31" name="large" tilewidth="32" tileheight="21" tilecount="6" columns="2"><tileoffset x="-5" y="3"/><image source="art.png" width="64" height="64"/></tileset>
<tileset firstgid="41" name="keyed" tilewidth="16" tileheight="16" tilecount="16" columns="4"><image source="art.png" trans="ffffff" width="64" height="64"/></tileset>
<tileset firstgid="61" name="loose" tilewidth="64" tileheight="64" tilecount="2" columns="0" objectalignment="center">
 <tile id="0"><image source="art.png" width="64" height="64"/></tile><tile id="1"><image source="small.png" width="20" height="12"/></tile></tileset>"#;

/// No two parts of it are alike, however they are flipped. It has white, clear and half-clear spots.
fn art(width: u32, height: u32) -> Vec<u8> {
    png(&RgbaImage::from_fn(width, height, |x, y| match (x / 4 * 3 + y / 4 * 7) % 11 {
        0 => Rgba([255; 4]),
        1 => Rgba([0; 4]),
        spot => Rgba([
            (x / 4 * 53) as u8,
            (y / 4 * 71) as u8,
            spot as u8 * 23,
            if spot == 2 { 128 } else { 255 },
        ]),
    }))
}

/// A layer strewn with `gids`, flipped every way if `flips`.
fn layer(attributes: &str, gids: std::ops::Range<u32>, flips: bool) -> String {
    let mut random = fastrand::Rng::with_seed(u64::from(gids.start) + attributes.len() as u64);
    let cells = (0..32 * 18).map(|i| {
        let inner = (2..29).contains(&(i % 32)) && (3..16).contains(&(i / 32));
        let flags = if flips { random.u32(0..8) << 29 } else { 0 };
        if inner && random.bool() { random.u32(gids.clone()) | flags } else { 0 }.to_string()
    });
    let cells = cells.collect::<Vec<_>>().join(",");
    format!(
        r#"<layer name="Art" width="32" height="18" {attributes}><data encoding="csv">{cells}</data></layer>"#
    )
}

fn map(attributes: &str, layers: &str) -> String {
    format!(
        r##"<map version="1.8" orientation="orthogonal" width="32" height="18" tilewidth="16" tileheight="16" backgroundcolor="#203040" {attributes}>{TILESETS}{layers}
        <objectgroup name="Stand" visible="0"><object id="90" type="Spawn" x="16" y="32"><point/></object>
        <object id="91" type="Solid" gid="1" x="8" y="48"/></objectgroup></map>"##
    )
}

/// The share of pixels that differ visibly, and the share that Tiled drew on at all.
fn compare(desk: &Desk, map: &str, seconds: f64) -> (f64, f64) {
    desk.write("map.tmx", map);
    let mut rasterizer = Command::new("tmxrasterizer");
    rasterizer.args(["--no-smoothing", "--advance-animations", &(seconds * 1000.0).to_string()]);
    rasterizer
        .arg(desk.path("map.tmx"))
        .arg(desk.path("tiled.png"))
        .env("QT_QPA_PLATFORM", "offscreen");
    assert!(rasterizer.output().expect("Tiled is installed").status.success());
    let drawn = image::open(desk.path("tiled.png")).unwrap().into_rgba8();
    let ours = desk.screenshot(&format!("map.tmx --no-hud --size 512x288 --at {seconds}"));
    let background = Rgba([0x20, 0x30, 0x40, 255]);
    let mut tileds = RgbaImage::from_pixel(512, 288, background);
    // Tiled widens its picture for layers that are moved; these tests move them right and down.
    imageops::overlay(&mut tileds, &drawn, 0, 0);
    let differs = |(x, y, pixel): &(u32, u32, &image::Rgb<u8>)| {
        (*x > PLAYER || *y > PLAYER)
            && (0..3).any(|i| pixel[i].abs_diff(tileds.get_pixel(*x, *y)[i]) > 6)
    };
    let share = |count: usize| count as f64 / (512.0 * 288.0);
    let inked = tileds.pixels().filter(|pixel| **pixel != background).count();
    (share(ours.enumerate_pixels().filter(differs).count()), share(inked))
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn every_feature_is_drawn_as_tiled_draws_it() {
    let desk = Desk::new();
    desk.write("art.png", art(64, 64));
    desk.write("small.png", art(20, 12));
    let image = |attributes: &str| {
        format!(r#"<imagelayer name="Image" {attributes}><image source="art.png"/></imagelayer>"#)
    };
    let objects = |objects: &str| format!(r#"<objectgroup name="Props">{objects}</objectgroup>"#);
    let plain = layer("", 1..16, false);
    let group = format!(
        r##"<group offsetx="7" offsety="2" opacity="0.8" tintcolor="#ffc080">{}{}</group>"##,
        layer(r#"offsetx="3" offsety="4" opacity="0.6""#, 1..16, false),
        layer(r#"visible="0""#, 21..30, false),
    );
    let depths = ["0.25", "0", "1", "1.5"]
        .map(|p| layer(&format!(r#"parallaxx="{p}" parallaxy="0.5""#), 1..16, false));
    let props = objects(
        r#"<object id="1" gid="61" x="120" y="100" width="64" height="64"/><object id="2" gid="2147483679" x="130" y="140" width="32" height="21"/>
        <object id="3" gid="1073741826" x="200" y="90" width="16" height="16"/><object id="4" gid="61" x="400" y="200" width="64" height="64" rotation="90"/>
        <object id="5" gid="61" x="300" y="100" width="64" height="64" visible="0"/>"#,
    );
    let turned = objects(
        r#"<object id="1" gid="5" x="100" y="200" width="128" height="96" rotation="20"/><object id="2" gid="62" x="380" y="140" width="160" height="96" rotation="-35"/>"#,
    );
    let exact = 0.0005;
    let cases = [
        ("flips", map("", &layer("", 1..16, true)), exact),
        ("margin and spacing", map("", &layer("", 21..30, true)), exact),
        ("large tiles with an offset", map("", &layer("", 31..37, true)), exact),
        ("render order", map(r#"renderorder="left-up""#, &layer("", 31..37, false)), exact),
        ("a transparent colour", map("", &layer("", 41..57, false)), exact),
        ("an image collection", map("", &layer("", 62..63, true)), exact),
        ("animation", map("", &layer("", 16..17, true)), exact),
        ("groups, offsets, opacity and tint", map("", &(plain.clone() + &group)), 0.03),
        (
            "an image layer",
            map("", &(plain + &image(r#"offsetx="100" offsety="60" opacity="0.5""#))),
            exact,
        ),
        // Tiled 1.8 ignores the offset of a repeated image when it rasterises.
        ("a repeated image", map("", &image(r#"repeatx="1""#)), exact),
        ("an image repeated both ways", map("", &image(r#"repeatx="1" repeaty="1""#)), exact),
        (
            "parallax at its origin",
            map(r#"parallaxoriginx="256" parallaxoriginy="144""#, &depths.concat()),
            exact,
        ),
        ("tile objects", map("", &props), exact),
        // Where two texels meet within a pixel we blend them, and Tiled picks one.
        ("scaled and turned objects", map("", &turned), 0.015),
    ];
    let results =
        cases.map(|(feature, map, allowed)| (feature, compare(&desk, &map, 0.15), allowed));
    let failed: Vec<_> = results
        .iter()
        .filter(|(_, (wrong, inked), allowed)| wrong > allowed || *inked < 0.04)
        .collect();
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn text_keeps_to_its_box_in_its_colour_and_alignment() {
    let desk = Desk::new();
    desk.write("art.png", art(64, 64));
    desk.write("small.png", art(20, 12));
    let text = r##"<objectgroup name="Words"><object id="1" x="200" y="100" width="120" height="100">
        <text wrap="1" color="#ff0000" halign="right" valign="bottom" pixelsize="22">Mind the gap, it is wide</text></object></objectgroup>"##;
    desk.write("map.tmx", map("", text));
    let shot = desk.screenshot("map.tmx --no-hud --size 512x288");
    let red: Vec<(u32, u32)> =
        shot.enumerate_pixels().filter(|p| p.2.0 == [255, 0, 0]).map(|p| (p.0, p.1)).collect();
    assert!(
        red.len() > 300
            && red.iter().all(|(x, y)| (200..320).contains(x) && (115..200).contains(y))
    );
    assert!(red.iter().any(|(x, y)| *x > 312 && *y > 185));
}
