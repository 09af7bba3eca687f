//! The shipped maps, played through the real physics.
#![cfg(feature = "app")]

mod bot;
mod classics;
mod demo;
mod files;
mod framing;
mod gallery;
mod route;

use std::path::{Path, PathBuf};

use leadroom_game::{Game, Script, Setup, Start};
use leadroom_level::Files;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn setup(map: &str) -> Setup {
    Setup { map: Some(in_repository("maps").join(map)), ..Setup::default() }
}

fn load(setup: &Setup) -> Game {
    Game::load(&Files::disk(), setup).unwrap_or_else(|error| panic!("{error}"))
}

fn starting_at(map: &str, x: f64, y: f64) -> Game {
    load(&Setup { start: Some(Start::At([x, y])), ..setup(map) })
}

fn play(game: &mut Game, script: &str, mut watch: impl FnMut(&Game)) {
    for input in Script::parse("script", script).unwrap().inputs() {
        game.step(&input);
        watch(game);
    }
}

fn zone_name(game: &Game) -> &str {
    game.director().camera().zone().map_or("", |zone| &zone.name)
}

/// How many tiles inside a view a point is. Outside, it is negative.
fn inset(center: [f64; 2], size: [f64; 2], point: [f64; 2]) -> f64 {
    let [x, y] = [0, 1].map(|axis| size[axis] / 2.0 - (point[axis] - center[axis]).abs());
    x.min(y)
}
