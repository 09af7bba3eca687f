//! Fits the numbers of `foresight` to recorded play: those of `Tuning`, and some in the tree's file.
//!
//! It lowers acceleration, reversals and blindness under each game's limits, the limits on resting,
//! and the rules of feel that the tests hold. It prints the numbers, to be copied into
//! `crates/camera/src/sense/foresight/tuning.rs` and the tree, and then the figures.
//!
//! A game is a folder of target files, each with its level beside it as `NAME.tmx` if it has one.
//! Every fourth piece is held out, and so is all after the first five and a half minutes of the rest.
//!
//! The shipped values came from some rounds of this, each starting from the last. The games are those
//! that `docs/comparison.md` lists, and `courses` holds `leadroom course` with seeds 1 to 4. `Window`
//! was then widened from 11.1 % to 13.5 %, since the camera swayed with a player who paces 4 tiles.
//!
//! ```sh
//! cargo run --release -p leadroom-refit --example refit -- assets/cameras/foresight.json 20 \
//!     mario:18:2:55:13.5:14:17 aaaaxy:22.5:7:55:23:23:28 ddnet:25:6:55:23:24:29 \
//!     npp:18:3:50:10.5:14:12.5 courses:18:7.8:62:16.8:9.2:16.8
//! ```

#[path = "../../../crates/camera/tests/camera/feel_rules.rs"]
mod feel_rules;
mod game;
mod numbers;
#[allow(dead_code)]
#[path = "../../../crates/camera/tests/camera/stage.rs"]
mod stage;

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use cmaes::{CMAESOptions, DVector};
use leadroom_camera::Camera;

use self::game::{Game, Part};
use self::numbers::Numbers;

/// What breaking a rule of feel by about a tile costs, beside missing a limit by the whole of it.
const RULE_WEIGHT: f64 = 0.5;
/// Of each number's range: how far the search looks at first.
const SPREAD: f64 = 0.03;

const USAGE: &str = "usage: refit TREE.json MINUTES GAME...

Each GAME is FOLDER:ZOOM, and then optionally :BLIND:ROOM:ACCEL:REVERSALS:ACCEL_WITHOUT_THE_LEVEL.";

fn main() -> ExitCode {
    let Err(error) = refit() else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}

fn refit() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [tree, minutes, _, ..] = &arguments[..] else { return Err(USAGE.into()) };
    let numbers = Numbers::shipped(
        &std::fs::read_to_string(tree).map_err(|error| format!("{tree}: {error}"))?,
    )?;
    let start = numbers.camera()?;
    let games: Vec<Game> =
        arguments[2..].iter().map(|game| Game::read(game, &start)).collect::<Result<_, _>>()?;

    let time = Duration::try_from_secs_f64(60.0 * minutes.parse::<f64>().map_err(|_| USAGE)?)?;
    let cost_at = |point: &DVector<f64>| {
        numbers.at(point.as_slice()).camera().map_or(f64::MAX, |camera| cost(&camera, &games))
    };
    let options = CMAESOptions::new(numbers.point(), SPREAD).seed(1);
    let mut search = options.build(&cost_at).map_err(|error| format!("{error:?}"))?;
    let (began, mut best) = (Instant::now(), (cost(&start, &games), numbers.clone()));
    while began.elapsed() < time && search.next_parallel().is_none() {
        // The mean of a generation is less at the mercy of noise than its members.
        let mean = cost_at(search.mean());
        if mean < best.0 {
            best = (mean, numbers.at(search.mean().as_slice()));
            eprintln!("after {:.0?}, the cost is {mean:.3}", began.elapsed());
        }
    }
    let best = best.1;
    println!("{best}");
    report(&best.camera()?, &games);
    Ok(())
}

fn rules(camera: &Camera) -> impl Iterator<Item = (&'static str, f64)> {
    let all = feel_rules::COMMON.into_iter().chain(feel_rules::OF_FORESIGHT);
    all.map(|(name, rule)| (name, rule(camera)))
}

fn cost(camera: &Camera, games: &[Game]) -> f64 {
    // A rule that is barely broken must count, and one that is badly broken must not drown all else.
    let broken = |excess: f64| RULE_WEIGHT * (0.05 + (5.0 * excess).asinh() / 2.5);
    let rules = rules(camera).map(|rule| rule.1).filter(|&excess| excess > 0.0).map(broken);
    rules.chain(games.iter().map(|game| game.cost(camera))).sum()
}

fn report(camera: &Camera, games: &[Game]) {
    for game in games {
        for part in [Part::Fitted, Part::HeldOut, Part::All] {
            println!("{:8} {:8} {}", game.name, format!("{part:?}"), game.measure(camera, part));
        }
    }
    rules(camera)
        .filter(|rule| rule.1 > 0.0)
        .for_each(|(name, excess)| println!("broken by {excess:.2}: {name}"));
}
