//! The speed and memory of the game without a window: `cargo bench --bench game`.

use std::fmt::Write;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use leadroom_game::{Game, Script, Setup};
use leadroom_level::Files;

/// The least of five timings, in seconds.
fn best(mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    };
    (0..5).map(time).fold(f64::MAX, f64::min)
}

/// Running, jumping and shooting, mostly rightward.
fn busy_script(seconds: usize) -> Script {
    let mut random = fastrand::Rng::with_seed(1);
    let mut pick = |words: &[&'static str]| words[random.usize(..words.len())];
    let line = |_| {
        let way = pick(&["right", "right", "right", "left"]);
        format!("0.25 {way} {} {}\n", pick(&["jump", ""]), pick(&["fire", "use", "", ""]))
    };
    Script::parse("busy", &(0..seconds * 4).map(line).collect::<String>()).unwrap()
}

/// Floors every 8 tiles, with a zone and three objects for each 800 tiles.
fn tall_map(width: usize, height: usize) -> String {
    let cell = |i: usize| {
        if (i / width) % 8 == 7 || (i % (width * 8)).is_multiple_of(23) { "1" } else { "0" }
    };
    let cells: Vec<&str> = (0..width * height).map(cell).collect();
    let (mut zones, mut things) = (String::new(), String::new());
    for place in 0..(width / 100) * (height / 8) {
        let (x, y) = (place % (width / 100) * 100, place / (width / 100) * 8);
        write!(zones, r#"<object type="calm" x="{x}" y="{y}" width="100" height="8"/>"#).unwrap();
        for (class, dx) in [("Enemy", 30), ("Collectible", 50), ("Checkpoint", 70)] {
            write!(things, r#"<object type="{class}" x="{}" y="{}"/>"#, x + dx, y + 7).unwrap();
        }
    }
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="1" tileheight="1">
<tileset firstgid="1" name="t" tilewidth="1" tileheight="1" tilecount="1" columns="1"><image source="t.png" width="1" height="1"/></tileset>
<layer name="Solid" width="{width}" height="{height}"><data encoding="csv">{}</data></layer>
<objectgroup name="Cameras">{zones}</objectgroup>
<objectgroup name="Things">{things}<object type="Spawn" x="110.5" y="79"/></objectgroup></map>"#,
        cells.join(",")
    )
}

fn demo(files: &Files) {
    let game = Game::load(files, &Setup::default()).unwrap();
    let whole = Script::read(&Files::disk(), "tests/levels/demo.txt").ok();
    let scripts = whole.map(|script| ("played to its ending", script)).into_iter();
    for (name, script) in scripts.chain([("random play", busy_script(120))]) {
        let seconds = best(|| {
            let mut game = game.clone();
            while script.drive(&mut game) {}
        });
        println!(
            "the demo with no window, {name}: {:.0} times real time",
            script.seconds() / seconds
        );
    }
    let clone = best(|| (0..1000).for_each(|_| drop(black_box(game.clone()))));
    println!("a clone of the demo's game: {:.1} µs", clone * 1e3);
}

fn an_hour(files: &Files) {
    let (mut game, script) = (Game::load(files, &Setup::default()).unwrap(), busy_script(3600));
    let level = game.level().clone();
    let mut zones = level.zones.iter().cycle();
    print!("growth of the heap in an hour in all the demo's zones, KB in each 10 minutes:");
    for _ in 0..6 {
        let heap = allocation_counter::measure(|| {
            for _ in 0..600 * 120 {
                script.drive(&mut game);
                if game.steps() % (20 * 120) == 0 {
                    game.place(zones.next().unwrap().shape.bounds().center());
                }
            }
        });
        print!(" {:.0}", heap.bytes_current as f64 / 1e3);
    }
    println!();
}

fn map_sizes(files: &Files) {
    let script = busy_script(60);
    for (width, height) in [(400, 160), (4000, 400)] {
        files.insert("tall.tmx", tall_map(width, height));
        let setup = Setup { map: Some("tall.tmx".into()), ..Setup::default() };
        let level = Arc::new(setup.level(files).unwrap());
        let new = || Game::new(level.clone(), files, &setup).unwrap();
        let (start, game) = (best(|| drop(new())), new());
        let play = best(|| {
            let mut game = game.clone();
            while script.drive(&mut game) {}
        });
        println!(
            "{width} × {height} tiles, {} objects: {:.1} ms to set up once read, {:.1} µs a step",
            level.objects.len(),
            start * 1e3,
            play * 1e6 / script.steps() as f64
        );
    }
}

fn main() {
    let files = Files::memory();
    demo(&files);
    an_hour(&files);
    map_sizes(&files);
}
