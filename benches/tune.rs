//! Times `tune` on three 90 s courses, and measures its result on courses that it has not seen.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use leadroom::{Camera, Error, Tree, Trees, Value};
use leadroom_measure::tune::{Goal, Knob, Tuning};
use leadroom_measure::{Figures, Replay, Requirement, TraceReplay, course, follow};

const SECONDS: f64 = 90.0;
const FPS: f64 = 60.0;

fn main() -> Result<(), Error> {
    let runs = [1, 2, 3]
        .map(|seed| TraceReplay { trace: course::generate(seed, SECONDS), aspect: 16.0 / 9.0 });
    let runs = runs.each_ref().map(|run| run as &dyn Replay);
    println!("tune: three {SECONDS} s courses, on {} threads", rayon::current_num_threads());
    for name in ["window-focus", "calm"] {
        let tree = Tree::builtin(name)?;
        let knobs = Knob::of(&tree, &[], &[]);
        let tuning = Tuning {
            runs: &runs,
            goal: Goal::Tree(tree.clone(), Trees::new()),
            trials: Tuning::usual_trials(knobs.len()),
            knobs,
            fixed: Vec::new(),
            requirements: Requirement::USUAL.to_vec(),
            fps: FPS,
            seed: 1,
        };
        let start = Instant::now();
        let outcome = tuning.run(&AtomicBool::new(false), |_| {})?;
        let seconds = start.elapsed().as_secs_f64();
        let (before, after) = (unseen(&tree, &[])?, unseen(&tree, &outcome.best().values)?);
        println!("{name}: {} trials in {seconds:.1} s; on ten unseen courses:", tuning.trials);
        println!("  before {:?}\n  after  {:?}", before.rounded(), after.rounded());
        println!("  accel is {:.0} % of the default's", 100.0 * after.accel / before.accel);
    }
    Ok(())
}

fn unseen(tree: &Tree, values: &[(String, Value)]) -> Result<Figures, Error> {
    let mut camera = Camera::new(tree.clone());
    for (name, value) in values {
        camera.set_property(name, value.clone())?;
    }
    let measure =
        |seed| Figures::of(&follow(camera.clone(), &course::generate(seed, SECONDS), FPS));
    Ok(Figures::mean(&(101..=110).filter_map(measure).collect::<Vec<_>>()))
}
