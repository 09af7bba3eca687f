//! A game being played: its clock, its script and recording, and its files as they change.

use super::hud::PANE_ASPECT;
use super::lab::Lab;
use leadroom_camera::{Error, Problem, STEP, Tree, names};
use leadroom_game::{Game, Input, Script, Setup};
use leadroom_level::Files;

/// After a longer frame than this the game falls behind, rather than leap ahead unseen.
const LONGEST_FRAME: f64 = 0.25;

/// A game and all that drives it. It needs no window.
pub struct Session {
    /// The game.
    pub game: Game,
    /// Where its files come from.
    pub files: Files,
    /// The camera lab, which remembers the last steps even while it is closed.
    pub lab: Lab,
    script: Option<Script>,
    /// Whether the script plays over and over until the player moves.
    repeats: bool,
    #[cfg(not(target_arch = "wasm32"))]
    recorder: Option<leadroom_game::Recorder>,
    /// Time that has passed and is not yet played, in steps. Below 1 between frames.
    owed: f64,
}

impl Session {
    /// Loads a game. The player takes over when `script` ends.
    pub fn start(files: Files, setup: &Setup, script: Option<Script>) -> Result<Self, Error> {
        let mut game = match &script {
            Some(script) => script.start(&files, setup)?,
            None => Game::load(&files, setup)?,
        };
        if game.aspect() == setup.aspect && game.level().cell_aspect() != 1.0 {
            game.set_aspect(setup.aspect / game.level().cell_aspect());
            game.look_again();
        }
        Ok(Self {
            game,
            files,
            lab: Lab::new(),
            script,
            repeats: false,
            #[cfg(not(target_arch = "wasm32"))]
            recorder: None,
            owed: 0.0,
        })
    }

    /// Saves the run to a file as it is played.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn record(&mut self, path: &std::path::Path) -> Result<(), Problem> {
        self.recorder = Some(leadroom_game::Recorder::create(path, &self.game)?);
        Ok(())
    }

    /// Whether the script has steps left.
    pub fn is_scripted(&self) -> bool {
        self.script
            .as_ref()
            .is_some_and(|script| self.repeats || self.game.steps() < script.steps())
    }

    /// Plays the script over and over, until the player runs or jumps. It must end in a restart.
    pub fn repeat_script(&mut self) {
        self.repeats = true;
    }

    /// Hands the controls to the player.
    pub fn stop_script(&mut self) {
        self.script = None;
    }

    /// Fits the camera to a window of this width over height. A script keeps the shape that it
    /// began with, because where the view ends can change how a run goes.
    pub fn fit(&mut self, aspect: f64) {
        let aspect = if self.is_side_by_side() { PANE_ASPECT } else { aspect };
        let aspect = aspect / self.game.level().cell_aspect();
        if !self.is_scripted() && aspect != self.game.aspect() {
            self.game.set_aspect(aspect);
            if self.game.steps() == 0 {
                self.game.look_again();
            }
            self.lab.refresh_second_camera(&self.game);
        }
    }

    /// Shows a second camera on the same run, with the tree of this name or file, or stops.
    /// The name `""` leaves it to the zones.
    pub fn show_beside(&mut self, tree: Option<&str>) -> Result<(), Error> {
        let tree = tree.map(|name| self.tree_or_zones(name)).transpose()?;
        self.lab.set_second_camera(&self.game, tree);
        Ok(())
    }

    /// Whether a second camera is shown.
    pub fn is_side_by_side(&self) -> bool {
        self.lab.history().rival().is_some()
    }

    /// The tree of this name, or in this file.
    pub fn tree(&self, name: &str) -> Result<Tree, Error> {
        let trees = &self.game.level().trees;
        if name.to_ascii_lowercase().ends_with(".json") {
            leadroom_level::read_tree(&self.files, trees, name.as_ref())
        } else {
            trees.get(name)
        }
    }

    /// As [`tree`](Self::tree), with `None` for the name `""`.
    pub fn tree_or_zones(&self, name: &str) -> Result<Option<Tree>, Error> {
        (!name.is_empty()).then(|| self.tree(name)).transpose()
    }

    /// A tree that is worth comparing with the running one.
    pub fn usual_second_tree(&self) -> &'static str {
        let running = self.game.director().camera().tree().name();
        if running == "foresight" { "window-focus" } else { "foresight" }
    }

    /// How many steps to take, now that `seconds` have passed.
    pub fn steps_due(&mut self, seconds: f64) -> u32 {
        self.owed += seconds.clamp(0.0, LONGEST_FRAME) * self.lab.time_scale() / STEP;
        let due = self.owed.floor();
        self.owed -= due;
        due as u32 + u32::from(self.lab.wants_single_step())
    }

    /// How far through the last step to draw the game.
    pub fn share(&self) -> f64 {
        if self.lab.time_scale() == 0.0 { 1.0 } else { self.owed }
    }

    /// Takes one step, with the script's input or else `live`. If the recording fails, it ends
    /// and the game goes on.
    pub fn step(&mut self, live: Input) -> Result<(), Problem> {
        if self.repeats && (live.jump || live.stick != [0.0; 2]) {
            self.stop_script();
        }
        let input = match self.script.as_ref().filter(|_| self.is_scripted()) {
            Some(script) => {
                script.change_conditions(&mut self.game);
                script.input(self.game.steps() % script.steps())
            }
            None => self.lab.input(&self.game, live),
        };
        let recorded = self.write_down(&input);
        self.lab.step(&mut self.game, &input);
        recorded
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn write_down(&mut self, input: &Input) -> Result<(), Problem> {
        let recorder = self.recorder.as_mut().filter(|_| !self.lab.replays(&self.game, input));
        let recorded = recorder.map_or(Ok(()), |recorder| recorder.record(&self.game, input));
        recorded.inspect_err(|_| self.recorder = None)
    }

    #[cfg(target_arch = "wasm32")]
    fn write_down(&mut self, _: &Input) -> Result<(), Problem> {
        Ok(())
    }

    /// Writes out what the recording still holds, as no steps are coming to do so.
    pub fn save_recording(&mut self) -> Result<(), Problem> {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(Err(problem)) = self.recorder.as_mut().map(|recorder| recorder.save()) {
            self.recorder = None;
            return Err(problem);
        }
        Ok(())
    }

    /// Reads every file again. After an error, nothing has changed.
    pub fn reload(&mut self) -> Result<(), Error> {
        self.game.reload(&self.files)?;
        self.lab.forget(&self.game);
        Ok(())
    }

    /// Runs the next tree in every zone, or the one before; after the last, each zone's own.
    /// Gives the errors of broken trees that it passed over.
    pub fn cycle_tree(&mut self, backward: bool) -> Vec<Error> {
        let trees = &self.game.level().trees;
        let mut order: Vec<Option<String>> =
            cycle_order(trees.names()).map(Some).chain([None]).collect();
        if backward {
            order.reverse();
        }
        let current = self.game.forced_tree().map(|tree| names::fold(tree.name()));
        let place = |name: &Option<String>| {
            order.iter().position(|n| n.as_deref().map(names::fold) == *name)
        };
        let start = place(&current).or(place(&None)).unwrap_or(0) + 1;
        let mut broken = Vec::new();
        let mut candidates = order.iter().cycle().skip(start).take(order.len());
        let next = candidates.find_map(|name| {
            name.as_ref()
                .map(|name| trees.get(name))
                .transpose()
                .map_err(|error| broken.push(error))
                .ok()
        });
        self.game.force_tree(next.flatten());
        broken
    }
}

/// The ones that the manual starts with, then the user's own, then the rest by name.
fn cycle_order(mut names: Vec<String>) -> impl Iterator<Item = String> {
    const FIRST: [&str; 5] = ["lerp", "projected-focus", "window-focus", "calm", "foresight"];
    let built_in = leadroom_camera::Trees::new().names();
    names.sort_by_cached_key(|name| {
        let rank = FIRST.iter().position(|first| first == name).unwrap_or(FIRST.len());
        (rank, built_in.contains(name), name.clone())
    });
    names.into_iter()
}
