//! The Rust library's part in `parity/run.sh`, which says what goes in and comes out.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use leadroom::{Camera, Runtime, STEP, Subject, TiledMap, Tree, Units};

const ROUNDS: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string("trace.txt")?;
    let numbers: Vec<f64> = text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let trace: Vec<Subject> = numbers.chunks(2).map(|xy| Subject::at([xy[0], xy[1]])).collect();

    let map = TiledMap::load("stage/level.tmx")?.scaled([16.0, 16.0]);
    let mut camera = Camera::new(Tree::builtin("foresight")?);
    camera.set_units(Units::per_tile(16.0));
    let mut runtime = Runtime::new(camera);
    runtime.set_map(Some(map))?;
    for (step, subject) in trace.iter().enumerate() {
        if step == trace.len() / 2 {
            runtime.camera_mut().force_tree(Some(Tree::builtin("foresight")?));
        }
        let view = runtime.update(STEP, subject);
        println!("{} {} {}", view.center[0], view.center[1], view.size[1]);
    }

    let round = |_| {
        runtime.cut();
        let start = Instant::now();
        trace.iter().for_each(|subject| _ = black_box(runtime.update(STEP, subject)));
        start.elapsed().as_nanos() / trace.len() as u128
    };
    println!("ns {}", (0..ROUNDS).map(round).min().unwrap_or(0));
    Ok(())
}
