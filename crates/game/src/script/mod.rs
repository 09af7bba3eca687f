//! Input scripts and recordings.

mod buttons;
mod conditions;
#[cfg(not(target_arch = "wasm32"))]
mod recorder;
mod text;

use std::path::Path;

use super::{Game, Input, Setup};
use conditions::Conditions;
pub(super) use conditions::Overruled;
use leadroom_camera::{Error, Problem};
use leadroom_level::Files;
#[cfg(not(target_arch = "wasm32"))]
pub use recorder::Recorder;

const STEPS_PER_SECOND: f64 = 120.0;

/// The input for every step of a run, from a script or a recording.
#[derive(Clone, Default)]
pub struct Script {
    name: String,
    /// Each input, and the step before which it ends.
    stretches: Vec<(u64, Input)>,
    seconds: f64,
    /// How a recording's game was made.
    setup: Option<Setup>,
    /// A recording's conditions, each from a step on.
    changes: Vec<(u64, Conditions)>,
}

impl Script {
    /// The most lines in a script or a recording.
    pub const MOST_LINES: usize = 1_000_000;
    /// The longest that one may last, in seconds.
    pub const LONGEST: f64 = 24.0 * 3600.0;

    /// Reads a script or a recording.
    pub fn read(files: &Files, path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::parse(&path.as_ref().display().to_string(), &files.read_text(&path)?)
    }

    /// The same, from text. Problems are given the file `name`.
    pub fn parse(name: &str, text: &str) -> Result<Self, Error> {
        let script = text::parse(text).map_err(|error| error.in_file(name))?;
        Ok(Self { name: name.to_owned(), ..script })
    }

    /// How many steps it gives input for.
    pub fn steps(&self) -> u64 {
        self.stretches.last().map_or(0, |stretch| stretch.0)
    }

    /// How long it lasts as written, which need not be a whole number of steps.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The input of a step, counted from 0. After the end, nothing is held.
    pub fn input(&self, step: u64) -> Input {
        let stretch = self.stretches.partition_point(|stretch| stretch.0 <= step);
        self.stretches.get(stretch).map(|stretch| stretch.1).unwrap_or_default()
    }

    /// The input of each step.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + '_ {
        (0..self.steps()).map(|step| self.input(step))
    }

    /// The game to play it in. A recording fills in what `setup` leaves open, and adds a warning
    /// if its map or the player's numbers have changed.
    pub fn start(&self, files: &Files, setup: &Setup) -> Result<Game, Error> {
        let Some(recorded) = &self.setup else { return Game::load(files, setup) };
        let mut game = Game::load(files, &conditions::merge(files, &self.name, recorded, setup))?;
        game.set_overruled(conditions::Overruled::by(setup));
        let changed = self.changes.iter().find_map(|(_, recorded)| recorded.difference(&game));
        if let Some(what) = changed {
            let cause = format!("{what} changed since this was recorded, so the run may go astray");
            game.warn(
                Problem::warning(cause, "record it again, or undo the change").in_file(&self.name),
            );
        }
        self.change_conditions(&mut game);
        game.look_again();
        Ok(game)
    }

    /// Plays the game's next step, unless the script is over. Gives whether it did.
    pub fn drive(&self, game: &mut Game) -> bool {
        let going = game.steps() < self.steps();
        if going {
            self.change_conditions(game);
            game.step(&self.input(game.steps()));
        }
        going
    }

    /// Gives the game the settings that were recorded for its next step.
    pub fn change_conditions(&self, game: &mut Game) {
        let step = game.steps();
        let [first, end] =
            [step, step + 1].map(|step| self.changes.partition_point(|change| change.0 < step));
        for index in first..end {
            let before = index.checked_sub(1).map(|before| &self.changes[before].1);
            self.changes[index].1.impose(game, before);
        }
    }
}
