//! Time and memory to load large maps, and to refuse hostile ones.

use std::fmt::Write as _;
use std::io::Write as _;
use std::time::Instant;

use base64::Engine;
use leadroom_game::{Game, Setup};
use leadroom_level::{Files, limits};

const HEIGHT: usize = 400;
const TILESET: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/starter/tiles.tsx");

/// Floors every ten rows, with slopes and planks on them, over a solid lower half.
fn ground(x: usize, y: usize) -> u32 {
    match (y % 10, x % 50) {
        _ if y >= HEIGHT / 2 => 2,
        (9, 0..45) => 1,
        (8, 20) => 3,
        (5, 30..36) => 5,
        _ => 0,
    }
}

fn zlib(bytes: &[u8]) -> String {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish()).expect("it is in memory");
    base64::engine::general_purpose::STANDARD.encode(packed)
}

fn tmx(width: usize, inside: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{HEIGHT}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="{TILESET}"/>{inside}</map>"#
    )
}

/// A full layer of scenery and a layer of ground, with a zone for every two columns.
fn level(width: usize, format: &str) -> String {
    let layers: [(&str, Vec<u32>); 2] = [
        ("Scenery", vec![6; width * HEIGHT]),
        ("Solid", (0..width * HEIGHT).map(|i| ground(i % width, i / width)).collect()),
    ];
    let zones = (0..width / 2).map(|i| (i / 10 * 320, i % 10 * 640, 12 + i % 9));
    if format == "JSON" {
        let zones = zones.map(|(x, y, zoom)| {
            serde_json::json!({ "type": "calm", "x": x, "y": y, "width": 320, "height": 640,
                "properties": [{ "name": "Zoom", "type": "int", "value": zoom }] })
        });
        let zones = serde_json::json!({ "name": "Cameras", "objects": zones.collect::<Vec<_>>() });
        let [scenery, solid] =
            layers.map(|(name, data)| format!(r#"{{"name":"{name}","data":{data:?}}}"#));
        let tileset = serde_json::json!({ "firstgid": 1, "source": TILESET });
        return format!(
            r#"{{"width":{width},"height":{HEIGHT},"tilewidth":16,"tileheight":16,
            "tilesets":[{tileset}],"layers":[{scenery},{solid},{zones}]}}"#
        );
    }
    let mut inside = String::new();
    for (name, gids) in layers {
        let data = if format == "CSV" {
            format!(r#""csv">{}"#, format!("{gids:?}").replace(['[', ' ', ']'], ""))
        } else {
            let bytes: Vec<u8> = gids.into_iter().flat_map(u32::to_le_bytes).collect();
            format!(r#""base64" compression="zlib">{}"#, zlib(&bytes))
        };
        _ = write!(inside, r#"<layer name="{name}"><data encoding={data}</data></layer>"#);
    }
    inside += r#"<objectgroup name="Cameras"><object type="Spawn" x="40" y="144"/>"#;
    for (x, y, zoom) in zones {
        _ = write!(
            inside,
            r#"<object type="calm" x="{x}" y="{y}" width="320" height="640"><properties>
            <property name="Zoom" type="int" value="{zoom}"/></properties></object>"#
        );
    }
    tmx(width, &(inside + "</objectgroup>"))
}

/// Prints and gives the best of three times from a file on disk to a game ready to step.
fn measure(name: &str, text: String, loads: bool) -> f64 {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("map.tmx");
    std::fs::write(&path, text).expect("it can be written in");
    let setup = Setup { map: Some(path), ..Setup::default() };
    let once = |_| {
        let start = Instant::now();
        let game = Game::load(&Files::disk(), &setup);
        let seconds = start.elapsed().as_secs_f64();
        assert_eq!(game.is_ok(), loads, "{name}: {:?}", game.err());
        seconds
    };
    let mut best = 0.0;
    let heap =
        allocation_counter::measure(|| best = (0..3).map(once).fold(f64::INFINITY, f64::min));
    let megabytes = heap.bytes_max as f64 / 1e6;
    println!("{name:<44} {:>7.0} ms {megabytes:>7.0} MB", best * 1e3);
    best
}

fn main() {
    println!("Loading, best of 3, with the peak of the heap");
    for format in ["CSV", "zlib", "JSON"] {
        let [small, medium] = [400, 4000].map(|width| {
            let name = format!("{width} × {HEIGHT}, {} zones, {format}", width / 2);
            measure(&name, level(width, format), true)
        });
        println!("{:<44} {:>7.1} ×", "  ten times the tiles", medium / small);
        if format == "zlib" {
            let large = measure("40000 × 400, 20000 zones, zlib", level(40_000, format), true);
            println!("{:<44} {:>7.1} ×", "  ten times again", large / medium);
        }
    }
    println!("\nRefusing");
    let bomb =
        format!(r#"<data encoding="base64" compression="zlib">{}</data>"#, zlib(&vec![1; 1 << 29]));
    let objects =
        |object: &str, count| format!("<objectgroup>{}</objectgroup>", object.repeat(count));
    let refuse = |name: &str, text: String| measure(name, text, false);
    refuse("512 MB packed in a small layer", tmx(10, &format!("<layer>{bomb}</layer>")));
    refuse("a layer of 10¹² cells", tmx(10, r#"<layer width="1000000" height="1000000"/>"#));
    refuse("a million nested groups", tmx(10, &"<group>".repeat(1_000_000)));
    refuse("60 MB of elements", tmx(10, &"<a/>".repeat(15_000_000)));
    refuse("60 MB of objects", tmx(10, &objects(r#"<object x="1" y="1"/>"#, 2_800_000)));
    refuse("60 MB of JSON values", format!(r#"{{"layers":[{}{{}}]}}"#, "{},".repeat(20_000_000)));
    let polygon = format!(r#"<object><polygon points="{}"/></object>"#, "1,2 ".repeat(1_000_000));
    refuse("60 MB of corners", tmx(10, &objects(&polygon, 15)));
    refuse("a file that is too large", tmx(10, &" ".repeat(limits::FILE_BYTES as usize)));
}
