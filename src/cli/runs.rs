//! The runs that `score`, `compare` and `tune` work on: target files, or a map and its inputs.

use std::path::{Path, PathBuf};

use super::flags::{FrameFlags, MapFlags, TreeFlags, UnitFlags};
use super::{Failure, output};
use leadroom_camera::{Comfort, Error, Problem, Tree, Trees, Value};
use leadroom_game::{Played, Script, Setup};
use leadroom_level::Files;
use leadroom_measure::{CameraFrame, Figures, Replay, TraceReplay};

/// Frames are kept in memory to be measured.
const MOST_FRAMES: f64 = 3e6;
/// The steps of a map's run are kept too.
const LONGEST_PLAY: f64 = 3600.0;

#[derive(clap::Args)]
pub struct RunFlags {
    /// Target files, or one map to go with --input
    #[arg(value_name = "TARGET.csv|MAP", required_unless_present = "input")]
    files: Vec<PathBuf>,
    /// Play this script or recording on the map: by default its own, or the demo (repeatable)
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// On a map, leave out kickback and shake, which can hide the difference between trees
    #[arg(long, requires = "input")]
    pub no_effects: bool,
    #[command(flatten)]
    pub frames: FrameFlags,
    #[command(flatten)]
    pub units: UnitFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub enum Run {
    Target(TraceReplay),
    Played(Box<Played>),
}

impl std::ops::Deref for Run {
    type Target = dyn Replay;

    fn deref(&self) -> &(dyn Replay + 'static) {
        match self {
            Self::Target(replay) => replay,
            Self::Played(played) => &**played,
        }
    }
}

/// The runs, and where their trees are found.
pub struct Runs {
    pub all: Vec<Run>,
    /// The file of each.
    pub paths: Vec<PathBuf>,
    pub trees: TreeFinder,
}

impl RunFlags {
    /// `play` is for the game itself, where there is one.
    pub fn load(&self, play: &TreeFlags) -> Result<Runs, Failure> {
        let runs = if self.input.is_empty() { self.targets()? } else { self.plays(play)? };
        for (run, path) in runs.all.iter().zip(&runs.paths) {
            if run.seconds() * self.frames.fps > MOST_FRAMES {
                let cause = "it has over 3 million frames at this frame rate";
                return Err(Problem::error(cause, "lower --fps").in_file(path.display()).into());
            }
        }
        Ok(runs)
    }

    fn targets(&self) -> Result<Runs, Failure> {
        if let Some(map) = self.files.iter().find(|file| is_map(file)) {
            let map = map.display();
            return Err(Failure::usage(format!(
                "{map} needs a script or a recording: add --input FILE"
            )));
        }
        if self.map.start.is_some() || !self.map.solid.is_empty() {
            return Err(Failure::usage("--start and --solid are for a map, with --input"));
        }
        let mut all = Vec::new();
        for path in &self.files {
            leadroom_level::note_input(path);
            let (trace, warnings) = leadroom_measure::read_target(path, self.units.into())?;
            output::warn(&warnings);
            all.push(Run::Target(TraceReplay { trace, aspect: self.frames.aspect }));
        }
        Ok(Runs { all, paths: self.files.clone(), trees: TreeFinder::beside(&self.files[0]) })
    }

    fn plays(&self, play: &TreeFlags) -> Result<Runs, Failure> {
        if self.files.len() > 1 || self.units.scale.is_some() || self.units.y_up {
            return Err(Failure::usage("--input goes with one map, and without --scale or --y-up"));
        }
        let files = Files::disk();
        let setup = Setup {
            map: self.files.first().cloned(),
            tree: play.tree.clone(),
            set: play.set.clone(),
            start: self.map.start.clone(),
            solid: self.map.solid.clone(),
            aspect: self.frames.aspect,
            peaceful: false,
        };
        let mut all = Vec::new();
        let mut trees = Trees::new();
        for path in &self.input {
            let script = Script::read(&files, path)?;
            if script.steps() as f64 * leadroom_camera::STEP > LONGEST_PLAY {
                let problem = Problem::error("it lasts over an hour", "measure a shorter run");
                return Err(problem.in_file(path.display()).into());
            }
            let mut game = script.start(&files, &setup)?;
            if self.no_effects {
                game.director_mut().camera_mut().set_comfort(Comfort::new(false, 0.0));
            }
            output::warn(game.warnings());
            game.level().guesses.iter().for_each(output::message);
            trees = game.level().trees.clone();
            all.push(Run::Played(Box::new(Played::new(game, &script))));
        }
        Ok(Runs { all, paths: self.input.clone(), trees: TreeFinder { files, trees } })
    }
}

impl Runs {
    pub fn on_map(&self) -> bool {
        matches!(self.all[0], Run::Played(_))
    }

    /// The mean figures of one path for each run.
    pub fn figures(&self, paths: &[Vec<CameraFrame>]) -> Result<Figures, Problem> {
        let measure = |(frames, path): (&Vec<CameraFrame>, &PathBuf)| measure(frames, path);
        let each: Result<Vec<_>, _> = paths.iter().zip(&self.paths).map(measure).collect();
        Ok(Figures::mean(&each?))
    }
}

pub fn measure(frames: &[CameraFrame], file: &Path) -> Result<Figures, Problem> {
    Figures::of(frames).ok_or_else(|| {
        let cause = if frames.iter().skip(1).all(|frame| frame.counts) {
            "it is too short to measure"
        } else {
            "the player hardly has control in it"
        };
        Problem::error(cause, "give a longer run").in_file(file.display())
    })
}

fn is_map(path: &Path) -> bool {
    let is = |kind: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
    is("tmx") || is("tmj") || is("json")
}

/// Finds the tree that `--tree` names.
pub struct TreeFinder {
    files: Files,
    pub trees: Trees,
}

impl TreeFinder {
    /// Looks beside `file` first.
    pub fn beside(file: &Path) -> Self {
        let files = Files::disk();
        Self { trees: leadroom_level::load_trees(&files, Some(file)), files }
    }

    /// The trees that this one's includes are looked up in.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn includes_of(&self, name_or_file: Option<&str>) -> Trees {
        let file = name_or_file.map(Path::new).filter(|file| file.is_file());
        let mut trees = self.trees.clone();
        for (path, json) in
            file.into_iter().flat_map(|f| leadroom_level::tree_files(&self.files, Some(f)))
        {
            trees.add(&path.file_stem().unwrap_or_default().to_string_lossy(), &json);
        }
        trees
    }

    /// The tree, or the default one, with its warnings shown.
    pub fn find(&self, name_or_file: Option<&str>) -> Result<Tree, Error> {
        let default = Tree::default();
        let tree = leadroom_level::find_tree(
            &self.files,
            &self.trees,
            name_or_file.unwrap_or(default.name()),
        )?;
        output::warn(tree.warnings());
        Ok(tree)
    }
}

/// The values that `tree` understands, with a warning shown for each of the others.
pub fn understood(
    tree: &Tree,
    set: &[(String, Value)],
    aspect: f64,
) -> Result<Vec<(String, Value)>, Error> {
    output::warn(&Error::unless_warnings(tree.check_properties_at(set, aspect))?);
    Ok(set.iter().filter(|(name, _)| tree.setting(name).is_some()).cloned().collect())
}
