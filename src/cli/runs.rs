//! The runs that `score`, `compare` and `tune` work on: target files, or a map and its inputs.

use std::path::{Path, PathBuf};
use std::time::Duration;

use leadroom_camera::{Camera, Comfort, Problem, Rect, Tree, Trees};
use leadroom_game::{Played, Script};
use leadroom_level::Files;
use leadroom_measure::report::Scenery;
use leadroom_measure::{CameraFrame, Replay};

use super::flags::{self, FrameFlags, MapFlags, TargetFlags, TreeFlags};
use super::progress::ProgressLine;
use super::targets::{self, TargetRun};
use super::tree_finder::TreeFinder;
use super::{Failure, output};

/// In seconds. Every step of a map's run is kept in memory.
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
    /// Stop after this many seconds of work, and report what was found by then
    #[arg(long, value_name = "SECONDS", value_parser = flags::time_limit)]
    pub time_limit: Option<Duration>,
    #[command(flatten)]
    pub frames: FrameFlags,
    #[command(flatten)]
    pub targets: TargetFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub enum LoadedRun {
    Target(TargetRun),
    Played { played: Box<Played>, script: String },
}

impl LoadedRun {
    fn replay(&self) -> &dyn Replay {
        match self {
            Self::Target(run) => run,
            Self::Played { played, .. } => &**played,
        }
    }
}

impl Replay for LoadedRun {
    fn name(&self) -> &str {
        match self {
            Self::Target(run) => run.name(),
            Self::Played { script, .. } => script,
        }
    }

    fn camera(&self, tree: Option<&Tree>) -> Camera {
        self.replay().camera(tree)
    }

    fn frames(&self, camera: Camera, fps: f64) -> Box<dyn Iterator<Item = CameraFrame> + '_> {
        self.replay().frames(camera, fps)
    }

    fn seconds(&self) -> f64 {
        self.replay().seconds()
    }

    fn scenery(&self, area: Rect) -> Scenery {
        self.replay().scenery(area)
    }
}

/// The runs, and where their trees are found.
pub struct Runs {
    pub all: Vec<LoadedRun>,
    pub trees: TreeFinder,
}

impl RunFlags {
    /// `play` is for the game itself, where there is one.
    pub fn load(&self, play: &TreeFlags) -> Result<Runs, Failure> {
        let runs = if self.input.is_empty() { self.target_files()? } else { self.plays(play)? };
        runs.all.iter().try_for_each(|run| run.check_frame_rate(self.frames.fps))?;
        Ok(runs)
    }

    fn target_files(&self) -> Result<Runs, Failure> {
        if let Some(map) = self.files.iter().find(|file| is_map(file)) {
            let map = map.display();
            return Err(Failure::usage(if self.files.iter().all(|file| is_map(file)) {
                format!("{map} needs a script or a recording: add --input FILE")
            } else {
                format!(
                    "{map} is no target file: give a map as --level MAP, and a tree as --tree FILE"
                )
            }));
        }
        if self.map.start.is_some() {
            return Err(Failure::usage("--start is for a map, with --input"));
        }
        if self.map.player.is_some() {
            return Err(Failure::usage("--player is for a map, with --input"));
        }
        let runs = targets::read(&self.files, &self.targets, &self.map.solid, self.frames.aspect)?;
        let all = runs.into_iter().map(LoadedRun::Target).collect();
        Ok(Runs { all, trees: TreeFinder::beside(&self.files[0]) })
    }

    fn plays(&self, play: &TreeFlags) -> Result<Runs, Failure> {
        let TargetFlags { scale, y_up, level } = &self.targets;
        if self.files.len() > 1 || scale.is_some() || *y_up || !level.is_empty() {
            let text = "--input goes with one map, and without --scale, --y-up or --level";
            return Err(Failure::usage(text));
        }
        let files = Files::disk();
        let setup = self.map.setup(self.files.first().cloned(), play, self.frames.aspect);
        let mut all = Vec::new();
        let mut trees = Trees::new();
        let mut progress = ProgressLine::when_slow();
        for path in &self.input {
            progress.show(all.len(), self.input.len(), "inputs played");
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
            let played = Box::new(Played::new(game, &script));
            all.push(LoadedRun::Played { played, script: path.display().to_string() });
        }
        Ok(Runs { all, trees: TreeFinder { files, trees } })
    }
}

impl Runs {
    /// The first play, if these are plays through a map.
    pub fn played(&self) -> Option<&Played> {
        match &self.all[0] {
            LoadedRun::Played { played, .. } => Some(played),
            LoadedRun::Target(_) => None,
        }
    }

    pub fn warn_if_level_is_unread(&self, trees: &[Tree]) {
        let targets = self.all.iter().filter_map(|run| match run {
            LoadedRun::Target(target) => Some(target),
            LoadedRun::Played { .. } => None,
        });
        targets::warn_if_level_is_unread(&targets.collect::<Vec<_>>(), trees);
    }

    pub fn replays(&self) -> Vec<&dyn Replay> {
        self.all.iter().map(|run| run as &dyn Replay).collect()
    }
}

fn is_map(path: &Path) -> bool {
    let is = |kind: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
    ["tmx", "tmj", "json", "world"].into_iter().any(is)
}
