//! The runs that `score`, `compare` and `tune` work on: target files, or a map and its inputs.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use leadroom_camera::{Camera, Comfort, Error, Problem, Rect, Tree, Trees, Value};
use leadroom_game::{MappedRun, Played, Script, Setup};
use leadroom_level::{Files, Level};
use leadroom_measure::report::Scenery;
use leadroom_measure::{CameraFrame, Recording, Replay, Stop};

use super::flags::{self, FrameFlags, MapFlags, TargetFlags, TreeFlags};
use super::progress::ProgressLine;
use super::targets::{self, TargetRun};
use super::tree_finder::{TreeFinder, check_settings};
use super::{Failure, output};

/// In seconds. Every step of a map's run is kept in memory.
const LONGEST_PLAY: f64 = 3600.0;

#[derive(clap::Args)]
pub struct RunFlags {
    /// Target files or recordings, or one map to go with --input
    #[arg(value_name = "TARGET.csv|MAP", required_unless_present = "input")]
    files: Vec<PathBuf>,
    /// Play this script or recording on the map: by default its own, or the demo (repeatable)
    #[arg(long, value_name = "FILE")]
    pub input: Vec<PathBuf>,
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
    Mapped(MappedRun),
    Played { played: Box<Played>, script: String },
}

impl LoadedRun {
    fn replay(&self) -> &dyn Replay {
        match self {
            Self::Target(run) => run,
            Self::Mapped(run) => run,
            Self::Played { played, .. } => &**played,
        }
    }

    /// The map whose zones it goes through.
    pub fn level(&self) -> Option<&Level> {
        match self {
            Self::Target(_) => None,
            Self::Mapped(run) => Some(&run.map.level),
            Self::Played { played, .. } => Some(played.level()),
        }
    }

    /// The camera that a game recorded with it.
    pub fn recording(&self) -> Option<&Recording> {
        match self {
            Self::Target(run) => run.recording(),
            Self::Mapped(run) => run.target.recording(),
            Self::Played { .. } => None,
        }
    }

    /// Makes only the time in which this zone is in charge count, and tells whether any does.
    pub fn keep_to_zone(&mut self, zone: usize) -> bool {
        match self {
            Self::Target(_) => false,
            Self::Mapped(run) => run.keep_to_zone(zone),
            Self::Played { played, .. } => played.keep_to_zone(zone),
        }
    }
}

impl Replay for LoadedRun {
    fn name(&self) -> &str {
        match self {
            Self::Played { script, .. } => script,
            _ => self.replay().name(),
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

    fn stops(&self) -> Vec<Stop<'_>> {
        self.replay().stops()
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

/// What `--tree` and `--set` ask for.
#[derive(Default)]
pub struct ChosenCamera {
    pub tree: Option<Tree>,
    pub set: Vec<(String, Value)>,
}

impl ChosenCamera {
    pub fn on(&self, run: &LoadedRun) -> Result<Camera, Error> {
        run.camera_with(self.tree.as_ref(), &self.set)
    }
}

impl RunFlags {
    /// `play` is for the game itself, where there is one.
    pub fn load(&self, play: &TreeFlags) -> Result<Runs, Failure> {
        let runs = if !self.input.is_empty() {
            self.plays(play, &self.files, &self.input)?
        } else if self.files.iter().all(|file| is_demo_recording(file)) {
            self.plays(play, &[], &self.files)?
        } else {
            self.target_files()?
        };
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
                    "{map} is no target file: give a map as --map MAP or --level MAP, and a tree as --tree FILE"
                )
            }));
        }
        if self.map.start.is_some() {
            return Err(Failure::usage("--start is for a map, with --input"));
        }
        if self.map.player.is_some() {
            return Err(Failure::usage("--player is for a map, with --input"));
        }
        Runs::of_targets(&self.files, &self.targets, &self.map.solid, self.frames.aspect)
    }

    fn plays(
        &self,
        play: &TreeFlags,
        maps: &[PathBuf],
        inputs: &[PathBuf],
    ) -> Result<Runs, Failure> {
        let TargetFlags { scale, y_up, level, map } = &self.targets;
        if maps.len() > 1 || scale.is_some() || *y_up || level.len() + map.len() > 0 {
            let text = "--input goes with one map, and without --scale, --y-up, --level or --map";
            return Err(Failure::usage(text));
        }
        let setup = self.map.setup(maps.first().cloned(), play, self.frames.aspect);
        play_all(inputs, &setup, self.no_effects)
    }
}

/// Plays each script or recording in the game.
pub fn play_all(inputs: &[PathBuf], setup: &Setup, no_effects: bool) -> Result<Runs, Failure> {
    let files = Files::disk();
    let mut all = Vec::new();
    let mut trees = Trees::new();
    let mut progress = ProgressLine::when_slow();
    for path in inputs {
        progress.show(all.len(), inputs.len(), "inputs played");
        let script = Script::read(&files, path)?;
        if script.steps() as f64 * leadroom_camera::STEP > LONGEST_PLAY {
            let problem = Problem::error("it lasts over an hour", "measure a shorter run");
            return Err(problem.in_file(path.display()).into());
        }
        let mut game = script.start(&files, setup)?;
        if no_effects {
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

impl Runs {
    /// Reads target files. Trees are looked for beside the first, beside its map, and in recordings.
    pub fn of_targets(
        paths: &[PathBuf],
        flags: &TargetFlags,
        solid: &[String],
        aspect: f64,
    ) -> Result<Self, Failure> {
        let all = targets::read(paths, flags, solid, aspect)?;
        let mut trees = TreeFinder::beside(&paths[0]);
        let recorded = all.iter().filter_map(LoadedRun::recording).flat_map(|it| it.setup.files());
        for (name, text) in recorded {
            if !trees.trees.contains(name) {
                trees.trees.add(name, text);
            }
        }
        if let Some(map) = flags.map.first() {
            trees.trees = leadroom_level::with_trees_beside(trees.trees, &trees.files, map);
        }
        Ok(Self { all, trees })
    }

    /// The tree and the values that the flags ask for. There is no tree where a map's zones choose,
    /// or a recording does.
    pub fn chosen_camera(&self, flags: &TreeFlags, aspect: f64) -> Result<ChosenCamera, Error> {
        let zones_choose = flags.tree.is_none() && self.has_own_camera();
        let tree = (!zones_choose).then(|| self.trees.find(flags.tree.as_deref())).transpose()?;
        let trees = tree.clone().map_or_else(|| self.zone_trees(), |tree| vec![tree]);
        let set = check_settings(&flags.set, &trees, aspect)?;
        self.warn_if_level_is_unread(&trees);
        Ok(ChosenCamera { tree, set })
    }

    /// The default tree, and those that the maps' zones and the recordings run.
    pub fn zone_trees(&self) -> Vec<Tree> {
        let zones = self.all.iter().filter_map(LoadedRun::level).flat_map(|level| &level.zones);
        let mut trees = vec![Tree::default()];
        let recorded =
            self.all.iter().filter_map(LoadedRun::recording).flat_map(|it| it.setup.trees());
        for tree in zones.filter_map(|zone| zone.tree.as_ref()).chain(recorded) {
            if trees.iter().all(|known| known.name() != tree.name()) {
                trees.push(tree.clone());
            }
        }
        trees
    }

    /// Whether any run says which camera follows it, by a map's zones or as a recording.
    pub fn has_own_camera(&self) -> bool {
        self.level().is_some() || self.all.iter().any(|run| run.recording().is_some())
    }

    /// The first run's map, if the runs go through zones.
    pub fn level(&self) -> Option<&Level> {
        self.all[0].level()
    }

    /// The first play, if these are plays through a map.
    pub fn played(&self) -> Option<&Played> {
        match &self.all[0] {
            LoadedRun::Played { played, .. } => Some(played),
            _ => None,
        }
    }

    pub fn warn_if_level_is_unread(&self, trees: &[Tree]) {
        let targets = self.all.iter().filter_map(|run| match run {
            LoadedRun::Target(target) => Some(target),
            _ => None,
        });
        targets::warn_if_level_is_unread(&targets.collect::<Vec<_>>(), trees);
    }

    pub fn replays(&self) -> Vec<&dyn Replay> {
        self.all.iter().map(|run| run as &dyn Replay).collect()
    }
}

/// Whether it is a file that `play --record` wrote. A pipe is not opened, since it can be read only once.
pub fn is_demo_recording(path: &Path) -> bool {
    const START: &[u8] = b"leadroom recording ";
    let mut start = [0; START.len()];
    let read = |start| File::open(path).and_then(|mut file| file.read_exact(start));
    path.is_file() && read(&mut start).is_ok() && start == START
}

fn is_map(path: &Path) -> bool {
    let is = |kind: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(kind));
    ["tmx", "tmj", "json", "world"].into_iter().any(is)
}
