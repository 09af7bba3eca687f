//! Measures a game's own camera, then finds a calmer one for the same play. It needs no window:
//! `cargo run --release --no-default-features --features measure --example measure`.

use leadroom::measure::{
    CameraFrame, Candidate, Comparison, Figures, Trace, TraceReplay, Tuner, course,
};
use leadroom::{Error, Subject, TraceRecorder, Tree, Units};

const PIXELS_PER_TILE: f64 = 16.0;
const SCREEN: [f64; 2] = [512.0, 288.0];

fn main() -> Result<(), Error> {
    let units = Units::per_tile(PIXELS_PER_TILE);
    let mut recorder = TraceRecorder::new(units);
    let mut frames = Vec::new();

    // A made-up run stands in for the game loop, and a plain lerp for the game's camera.
    let (mut center, mut last_time) = ([0.0; 2], 0.0);
    for sample in course::generate(1, 60.0).samples() {
        let player = sample.position.map(|tiles| tiles * PIXELS_PER_TILE);
        let dt = sample.t - std::mem::replace(&mut last_time, sample.t);
        center = [0, 1].map(|axis| center[axis] + (player[axis] - center[axis]) * 6.0 * dt);

        recorder.record(dt, &Subject::at(player).on_ground(sample.grounded == Some(true)));
        frames.push(CameraFrame::from_parts(sample.t, center, SCREEN, player).in_tiles(units));
    }
    show("the game's own", Figures::try_of(&frames)?);

    let play = TraceReplay::new("a minute of play", Trace::recorded(&recorder)?);
    let mut comparison = Comparison::new(&[&play]);
    for name in ["window-focus", "calm"] {
        show(name, comparison.add(&Candidate::new(Tree::builtin(name)?))?);
    }

    let mut tuner = Tuner::new(&[&play]);
    tuner.trials = Some(96);
    let tuned = tuner.tune(&Tree::builtin("window-focus")?)?;
    show("window-focus, tuned", tuned.figures);
    for property in &tuned.properties {
        println!("  {} = {}", property.name, property.value);
    }
    Ok(())
}

fn show(name: &str, Figures { blind, room, accel, reversals, .. }: Figures) {
    println!(
        "{name:20} blind {blind:4.1}  room {room:4.1}  accel {accel:4.1}  reversals {reversals:4.1}"
    );
}
