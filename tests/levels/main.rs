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

use leadroom::{Camera, Event, STEP, Value};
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

/// Tells when the view may leave the player out, as the manual says: in the doorway of a confining
/// room, and for the length of the change to it.
#[derive(Default)]
struct RoomChange {
    seconds_left: f64,
}

impl RoomChange {
    /// To be called after every step.
    fn excuses(&mut self, camera: &Camera, player: [f64; 2]) -> bool {
        self.seconds_left -= STEP;
        if camera.events().iter().any(|event| matches!(event, Event::ZoneEntered(_))) {
            let Some(Value::Number(blend)) = camera.value("Blend") else { panic!("no Blend") };
            self.seconds_left = blend;
        }
        let is_on = |setting| camera.value(setting) == Some(true.into());
        let room = camera.zone().filter(|_| is_on("Confine") || is_on("ConfineToShape"));
        room.map(|room| room.shape.bounds()).is_some_and(|room| {
            let to_door = (player[0] - room.min[0]).abs().min((player[0] - room.max[0]).abs());
            to_door <= 1.0 || self.seconds_left > 0.0
        })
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
