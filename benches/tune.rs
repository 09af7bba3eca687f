//! Times `tune` on three 90 s courses, and measures its result on courses that it has not seen.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use leadroom::measure::{Candidate, Comparison, Figures, Replay, TraceReplay, Tuner, course};
use leadroom::{Error, Tree};

const SECONDS: f64 = 90.0;

fn main() -> Result<(), Error> {
    let runs = courses(1..=3);
    let tuner = Tuner::new(&replays(&runs));
    println!("tune: three {SECONDS} s courses, on {} threads", rayon::current_num_threads());
    for name in ["window-focus", "calm"] {
        let trees = [Tree::builtin(name)?];
        let (start, mut trials) = (Instant::now(), 0);
        let results = tuner.tune_each(&trees, &AtomicBool::new(false), |now| trials = now.tried)?;
        let seconds = start.elapsed().as_secs_f64();
        let (before, after) = (unseen(&trees[0])?, unseen(&results[0].tree)?);
        println!("{name}: {trials} trials in {seconds:.1} s; on ten unseen courses:");
        println!("  before {:?}\n  after  {:?}", before.rounded(), after.rounded());
        println!("  accel is {:.0} % of the default's", 100.0 * after.accel / before.accel);
    }
    Ok(())
}

fn courses(seeds: impl Iterator<Item = u64>) -> Vec<TraceReplay> {
    seeds.map(|seed| TraceReplay::new("a course", course::generate(seed, SECONDS))).collect()
}

fn replays(runs: &[TraceReplay]) -> Vec<&dyn Replay> {
    runs.iter().map(|run| run as &dyn Replay).collect()
}

fn unseen(tree: &Tree) -> Result<Figures, Error> {
    Comparison::new(&replays(&courses(101..=110))).add(&Candidate::new(tree.clone()))
}
