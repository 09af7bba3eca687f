//! Writes a run to a file as it is played.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::conditions::Conditions;
use super::text::{RECORDING, VERSION};
use super::{STEPS_PER_SECOND, Script, buttons, v2};
use crate::{Game, Input, Setup};
use leadroom_camera::Problem;
use leadroom_level::{OutputKind, check_output, limits, relative_path};

/// Steps between writes, which is the most that a crash can lose.
const UNSAVED_STEPS: u64 = 60;

/// A recording in progress. Dropping it saves the rest.
pub struct Recorder {
    file: File,
    path: PathBuf,
    /// Whole lines that are not yet in the file.
    unsaved: String,
    /// The input that is being held, and for how many steps.
    held: (u64, Input),
    conditions: Option<Conditions>,
    next_step: u64,
    /// Lines and bytes in the file.
    size: (usize, u64),
}

impl Recorder {
    /// Starts a recording of a game that has not yet taken a step. It replaces an older recording,
    /// but no other kind of file, and not one that is being played.
    pub fn create(path: impl AsRef<Path>, game: &Game) -> Result<Self, Problem> {
        let path = path.as_ref();
        check_output(path, OutputKind::Recording)?;
        // Relative paths, so that it can be moved and shared along with its map.
        let relative = |file: &Path| relative_path(path, file);
        let Setup { map, player, tree, .. } = game.setup().clone();
        let setup = Setup {
            map: map.map(|map| relative(&map).map_or(map, PathBuf::from)),
            player: player.map(|player| relative(&player).map_or(player, PathBuf::from)),
            tree: tree.map(|tree| relative(tree.as_ref()).unwrap_or(tree)),
            ..game.setup().clone()
        };
        let setup = serde_json::to_string(&v2::SetupLine::from(&setup))
            .map_err(|error| cannot_write(path, &error.into()))?;
        let mut recorder = Self {
            file: File::create(path).map_err(|error| cannot_write(path, &error))?,
            path: path.to_owned(),
            unsaved: format!("{RECORDING} {VERSION}\nsetup {setup}\n"),
            held: Default::default(),
            conditions: None,
            next_step: 0,
            size: (0, 0),
        };
        recorder.save()?;
        Ok(recorder)
    }

    /// Notes the input of the step that `game` is about to take. If the game was rewound, what
    /// came after that moment is dropped from the run.
    pub fn record(&mut self, game: &Game, input: &Input) -> Result<(), Problem> {
        if game.steps() < self.next_step {
            self.add_line(&format!("rewind {}", game.steps()));
            self.conditions = None;
        }
        let conditions = Conditions::of(game);
        if self.conditions.as_ref() != Some(&conditions) {
            let json = serde_json::to_string(&v2::ConditionsLine::from(&conditions))
                .map_err(|e| cannot_write(&self.path, &e.into()))?;
            self.add_line(&format!("conditions {json}"));
            self.conditions = Some(conditions);
        }
        let input = input.sane();
        if self.held.1 != input {
            self.end_stretch();
        }
        self.held = (self.held.0 + 1, input);
        self.next_step = game.steps() + 1;
        if self.next_step.is_multiple_of(UNSAVED_STEPS) { self.save() } else { Ok(()) }
    }

    /// Writes all that has been recorded. Call it when play pauses.
    pub fn save(&mut self) -> Result<(), Problem> {
        self.end_stretch();
        let text = std::mem::take(&mut self.unsaved);
        self.size = (self.size.0 + text.lines().count(), self.size.1 + text.len() as u64);
        let seconds = self.next_step as f64 / STEPS_PER_SECOND;
        if self.size.0 > Script::MOST_LINES
            || self.size.1 > limits::FILE_BYTES
            || seconds > Script::LONGEST
        {
            let problem = Problem::error("the recording is as long as one can be", "start another");
            return Err(problem.in_file(self.path.display()));
        }
        self.file.write_all(text.as_bytes()).map_err(|error| cannot_write(&self.path, &error))
    }

    fn add_line(&mut self, line: &str) {
        self.end_stretch();
        self.unsaved.extend([line, "\n"]);
    }

    fn end_stretch(&mut self) {
        let steps = std::mem::take(&mut self.held.0);
        if steps > 0 {
            self.unsaved += &format!("{steps}{}\n", buttons::write(self.held.1));
        }
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        // There is nobody left to tell of a failure.
        _ = self.save();
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    let remedy = "name a file in a folder that you may write to";
    Problem::error(format!("cannot write the recording: {error}"), remedy).in_file(path.display())
}
