//! Input scripts and recordings.

mod buttons;
mod conditions;
#[cfg(not(target_arch = "wasm32"))]
mod recorder;
mod text;
mod v1;
mod v2;

use std::path::Path;

use crate::player_config::SHIPPED_PLAYER;
use crate::{Game, Input, Setup, Shipped};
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
    /// A recording's format, or `None` for a script.
    version: Option<u32>,
    stretches: Vec<Stretch>,
    seconds: f64,
    /// How a recording's game was made.
    setup: Option<Setup>,
    changes: Vec<Change>,
    warnings: Vec<Problem>,
}

/// An input that is held for some steps.
#[derive(Clone)]
struct Stretch {
    /// The first step after it.
    end: u64,
    input: Input,
}

/// The conditions of a recording from one step on.
#[derive(Clone)]
struct Change {
    step: u64,
    conditions: Conditions,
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
        self.stretches.last().map_or(0, |stretch| stretch.end)
    }

    /// How long it lasts as written, which need not be a whole number of steps.
    pub fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The input of a step, counted from 0. After the end, nothing is held.
    pub fn input(&self, step: u64) -> Input {
        let stretch = self.stretches.partition_point(|stretch| stretch.end <= step);
        self.stretches.get(stretch).map(|stretch| stretch.input).unwrap_or_default()
    }

    /// The input of each step.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + '_ {
        (0..self.steps()).map(|step| self.input(step))
    }

    /// The game to play it in. A recording fills in what `setup` leaves open, and adds a warning
    /// if its map or the player's numbers have changed.
    pub fn start(&self, files: &Files, setup: &Setup) -> Result<Game, Error> {
        let mut game = match &self.setup {
            Some(recorded) => self.start_replay(files, recorded, setup)?,
            None => Game::load(files, setup)?,
        };
        self.warnings.iter().for_each(|warning| game.warn(warning.clone().in_file(&self.name)));
        if game.config().dash_speed == 0.0
            && self.version.is_none()
            && self.stretches.iter().any(|stretch| stretch.input.dash)
        {
            let remedy = "set `dash_speed` in a player.json beside the map";
            let problem = Problem::warning("`dash` does nothing: the player has no dash", remedy);
            game.warn(problem.in_file(&self.name));
        }
        Ok(game)
    }

    fn start_replay(&self, files: &Files, recorded: &Setup, setup: &Setup) -> Result<Game, Error> {
        let mut merged = conditions::merge(files, &self.name, recorded, setup);
        // When version 1 was written, a player.json beside the map had no effect.
        if self.version == Some(1) {
            merged.player.get_or_insert_with(|| files.shipped(SHIPPED_PLAYER));
        }
        let mut game = Game::load(files, &merged)?;
        game.set_overruled(conditions::Overruled::by(setup));
        let changed = self.changes.iter().find_map(|change| change.conditions.difference(&game));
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
            [step, step + 1].map(|step| self.changes.partition_point(|change| change.step < step));
        for index in first..end {
            let before = index.checked_sub(1).map(|before| &self.changes[before].conditions);
            self.changes[index].conditions.impose(game, before);
        }
    }
}
