//! Fits the numbers of `foresight` to recorded play.

#[path = "../../../crates/camera/tests/camera/feel_rules.rs"]
mod feel_rules;
mod game;
mod numbers;
mod search;
#[allow(dead_code)]
#[path = "../../../crates/camera/tests/camera/stage.rs"]
mod stage;

use std::error::Error;
use std::time::{Duration, Instant};

use leadroom_camera::Camera;

use self::game::{Game, Part};
use self::numbers::Numbers;
use self::search::{Search, Term};

/// What breaking a rule of feel by one tile costs, beside a miss of a limit by the whole of it.
const RULE_WEIGHT: f64 = 0.5;

const USAGE: &str = "usage: leadroom-refit TREE.json MINUTES GAME...

Each GAME is FOLDER:ZOOM, and then optionally :BLIND:ROOM:ACCEL:REVERSALS:ACCEL_WITHOUT_THE_LEVEL.";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [tree, minutes, _, ..] = &arguments[..] else { return Err(USAGE.into()) };
    let mut numbers = Numbers::shipped(&std::fs::read_to_string(tree)?)?;
    if let Ok(path) = std::env::var("FROM") {
        numbers.load(&std::fs::read_to_string(path)?);
    }
    let start = numbers.camera()?;
    let games: Vec<Game> =
        arguments[2..].iter().map(|game| Game::read(game, &start)).collect::<Result<_, _>>()?;

    let terms = |point: &[f64]| Some(terms(&numbers.at(point).camera().ok()?, &games));
    let time = Duration::from_secs_f64(60.0 * minutes.parse::<f64>()?);
    let mut search = Search::new(numbers.point(), &terms).ok_or("the tree cannot be read")?;
    if let Ok(s) = std::env::var("SIGMA") { search.reach = s.parse()?; }
    let began = Instant::now();
    while began.elapsed() < time {
        search.improve();
        if let Ok(path) = std::env::var("TO") { std::fs::write(path, numbers.at(&search.best).to_string())?; }
        eprintln!("cost {:.4} reach {:.3}", search.cost(), search.reach);
    }
    let best = numbers.at(&search.best);
    for (line, slope) in best.to_string().lines().zip(search.influence().into_iter().chain(std::iter::repeat(0.0))) { println!("{line}   [{slope:.2}]"); }
    report(&best.camera()?, &games);
    Ok(())
}

fn rules(camera: &Camera) -> impl Iterator<Item = (&'static str, f64)> {
    let all = feel_rules::COMMON.into_iter().chain(feel_rules::OF_FORESIGHT);
    all.map(|(name, rule)| (name, rule(camera)))
}

fn terms(camera: &Camera, games: &[Game]) -> Vec<Term> {
    let rule = |(_, excess): (_, f64)| Term { excess: (5.0 * excess).asinh() / 2.5, weight: RULE_WEIGHT, gain: 0.0 };
    rules(camera).map(rule).chain(games.iter().flat_map(|game| game.terms(camera))).collect()
}

fn report(camera: &Camera, games: &[Game]) {
    for game in games {
        for part in [Part::Fitted, Part::HeldOut, Part::All] {
            println!("{:8} {:8} {}", game.name, format!("{part:?}"), game.measure(camera, part));
        }
    }
    rules(camera).filter(|rule| rule.1 > 0.0).for_each(|(name, excess)| println!("broken by {excess:.2}: {name}"));
}
