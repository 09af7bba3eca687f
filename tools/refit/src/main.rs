//! Fits the numbers of `foresight` to recorded play: those of `Tuning`, and some in the tree's file.
//!
//! It lowers acceleration, reversals and blindness under each game's limits, the limits on resting,
//! and the rules of feel that the tests hold. It prints the numbers, to be copied into
//! `crates/camera/src/sense/foresight/tuning.rs` and the tree, and then the figures.
//!
//! A game is a folder of target files, each with its level beside it as `NAME.tmx` if it has one.
//! Every third piece is held out, and so is all after the first five and a half minutes of the rest.
//!
//! The shipped values came from some rounds of this, on the play that `docs/comparison.md` lists:
//!
//! ```sh
//! cargo run --release -p leadroom-refit --example refit -- assets/cameras/foresight.json 20 \
//!     mario:18:2:55:13.5:14:17 aaaaxy:22.5:7:55:23:23:28 ddnet:25:6:55:23:24:29 npp:18:3:50:10.5:14:12.5
//! ```

#[path = "../../../crates/camera/tests/camera/feel_rules.rs"]
mod feel_rules;
mod game;
mod numbers;
mod search;
#[allow(dead_code)]
#[path = "../../../crates/camera/tests/camera/stage.rs"]
mod stage;

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use leadroom_camera::Camera;

use self::game::{Game, Part};
use self::numbers::Numbers;
use self::search::{Search, Term};

/// What breaking a rule of feel by about a tile costs, beside missing a limit by the whole of it.
const RULE_WEIGHT: f64 = 0.5;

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

    let terms = |point: &[f64]| Some(terms(&numbers.at(point).camera().ok()?, &games));
    let time = Duration::try_from_secs_f64(60.0 * minutes.parse::<f64>().map_err(|_| USAGE)?)?;
    let mut search = Search::new(numbers.point(), &terms).ok_or("the tree cannot be read")?;
    let began = Instant::now();
    while began.elapsed() < time {
        search.improve();
        eprintln!("after {:.0?}, the cost is {:.3}", began.elapsed(), search.cost());
    }
    let best = numbers.at(&search.best);
    println!("{best}");
    report(&best.camera()?, &games);
    Ok(())
}

fn rules(camera: &Camera) -> impl Iterator<Item = (&'static str, f64)> {
    let all = feel_rules::COMMON.into_iter().chain(feel_rules::OF_FORESIGHT);
    all.map(|(name, rule)| (name, rule(camera)))
}

fn terms(camera: &Camera, games: &[Game]) -> Vec<Term> {
    let rule = |(_, excess): (_, f64)| Term {
        excess: (5.0 * excess).asinh() / 2.5,
        weight: RULE_WEIGHT,
        gain: 0.0,
    };
    rules(camera).map(rule).chain(games.iter().flat_map(|game| game.terms(camera))).collect()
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
