//! Target files, each with the level that `--level` or `--map` gives its camera.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use leadroom_camera::{Camera, Error, Problem, Rect, Tree};
use leadroom_game::{LoadedMap, MappedRun, misplaced};
use leadroom_level::{Files, Ground, Level, Options};
use leadroom_measure::report::Scenery;
use leadroom_measure::{CameraFrame, Recording, Replay, Stop, TargetFile, Trace, TraceReplay};

use super::flags::{TargetFlags, USUAL_ASPECT};
use super::progress::ProgressLine;
use super::runs::LoadedRun;
use super::{Failure, output};

pub struct TargetRun {
    replay: TraceReplay,
    level: Option<Arc<Level>>,
}

impl TargetRun {
    pub fn trace(&self) -> &Trace {
        self.replay.trace()
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.replay.recording()
    }

    /// Lets a search change the properties of these trees that the recorded game had set.
    pub fn free_values_of(&mut self, trees: &[Tree]) {
        let Some(mut recording) = self.recording().cloned() else { return };
        let is_tuned =
            |tree: &Tree, name: &str| tree.property(name).is_some_and(|p| p.range.is_some());
        recording.setup.forget_values(|name| trees.iter().any(|tree| is_tuned(tree, name)));
        self.replay = self.replay.clone().with_recording(recording);
    }

    /// Whether the level changes the tree's path in this run.
    fn is_level_read_by(&self, tree: &Tree) -> bool {
        let camera = self.camera(Some(tree));
        let mut without_level = camera.clone();
        without_level.set_terrain(None);
        self.frames(camera, 1.0).ne(self.frames(without_level, 1.0))
    }
}

/// Tells the user if they gave `--level` to no purpose.
pub fn warn_if_level_is_unread(runs: &[&TargetRun], trees: &[Tree]) {
    let has_levels = runs.iter().any(|run| run.level.is_some());
    if has_levels && !runs.iter().any(|run| trees.iter().any(|tree| run.is_level_read_by(tree))) {
        let names: Vec<String> = trees.iter().map(|tree| format!("`{}`", tree.name())).collect();
        output::message(Problem::warning(
            format!("--level changes nothing for {}", names.join(", ")),
            "give a tree that reads the level, as in --tree foresight",
        ));
    }
}

#[derive(Clone)]
struct SharedLevel {
    level: Arc<Level>,
    ground: Arc<Ground>,
}

impl Replay for TargetRun {
    fn name(&self) -> &str {
        self.replay.name()
    }

    fn camera(&self, tree: Option<&Tree>) -> Camera {
        self.replay.camera(tree)
    }

    fn frames(&self, camera: Camera, fps: f64) -> Box<dyn Iterator<Item = CameraFrame> + '_> {
        self.replay.frames(camera, fps)
    }

    fn seconds(&self) -> f64 {
        self.replay.seconds()
    }

    fn stops(&self) -> Vec<Stop<'_>> {
        self.replay.stops()
    }

    fn scenery(&self, area: Rect) -> Scenery {
        match &self.level {
            Some(level) => Scenery { zones: Vec::new(), ..leadroom_game::scenery(level, area) },
            None => self.replay.scenery(area),
        }
    }
}

/// Reads target files and their levels, and shows their warnings.
pub fn read(
    paths: &[PathBuf],
    flags: &TargetFlags,
    solid: &[String],
    aspect: f64,
) -> Result<Vec<LoadedRun>, Failure> {
    let (flag, maps) =
        if flags.map.is_empty() { ("--level", &flags.level) } else { ("--map", &flags.map) };
    if maps.len() > 1 && maps.len() != paths.len() {
        return Err(Failure::usage(format!(
            "there are {} of {flag} for {} target file(s): give one for all, or one for each in the same order",
            maps.len(),
            paths.len()
        )));
    }
    if maps.is_empty() && !solid.is_empty() {
        return Err(Failure::usage(
            "--solid is for a map: add --map MAP, --level MAP or --input FILE",
        ));
    }
    let mut levels: HashMap<&Path, SharedLevel> = HashMap::new();
    let mut loaded: HashMap<&Path, LoadedMap> = HashMap::new();
    let mut progress = ProgressLine::when_slow();
    let mut runs = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        progress.show(index, paths.len(), "files read");
        leadroom_level::note_input(path);
        let file = TargetFile::read(path, flags.units())?;
        output::warn(&file.warnings);
        let replay = TraceReplay::new(path.display().to_string(), file.trace);
        let replay = match file.recording {
            Some(recording) if aspect == USUAL_ASPECT => replay.with_recording(recording),
            Some(recording) => replay.with_recording(recording).with_aspect(aspect),
            None => replay.with_aspect(aspect),
        };
        let Some(map) = maps.get(index).or(maps.first()) else {
            runs.push(LoadedRun::Target(TargetRun { replay, level: None }));
            continue;
        };
        if !flags.map.is_empty() {
            if !loaded.contains_key(&**map) {
                loaded.insert(map, read_map(map, solid, aspect)?);
            }
            let map = loaded[&**map].clone();
            output::warn(misplaced(&replay, &map.level).as_slice());
            runs.push(LoadedRun::Mapped(MappedRun::new(replay, map)));
            continue;
        }
        if !levels.contains_key(&**map) {
            let level = read_level(map, solid)?;
            levels.insert(
                map,
                SharedLevel { ground: Arc::new(level.ground.clone()), level: Arc::new(level) },
            );
        }
        let SharedLevel { level, ground } = levels[&**map].clone();
        output::warn(misplaced(&replay, &level).as_slice());
        let replay = replay.with_terrain(ground);
        runs.push(LoadedRun::Target(TargetRun { replay, level: Some(level) }));
    }
    Ok(runs)
}

/// Only the ground is used, so a fault in a zone or another object is none of this command's.
fn read_level(path: &Path, solid: &[String]) -> Result<Level, Error> {
    let options = Options { solid: solid.to_vec(), ..Options::default() };
    let leadroom_level::Examined { level, mut problems } =
        leadroom_level::examine(&Files::disk(), path, &options);
    let Some(level) = level else { return Err(Error::from_iter(problems)) };
    let map = path.display().to_string();
    problems.retain(|problem| problem.object.is_none() && !level.zone_problems.contains(problem));
    problems.retain(|problem| problem.is_error() || problem.file.as_ref() == Some(&map));
    output::warn(&Error::unless_warnings(problems)?);
    level.guesses.iter().for_each(output::message);
    Ok(level)
}

/// Reads a map for `--map`, and shows its warnings.
fn read_map(path: &Path, solid: &[String], aspect: f64) -> Result<LoadedMap, Error> {
    let options = Options { solid: solid.to_vec(), cast: leadroom_game::cast_names(), trees: None };
    let files = Files::disk();
    let level = leadroom_level::load(&files, path, &options)?;
    let map = LoadedMap::new(Arc::new(level), &files, aspect)?;
    output::warn(map.warnings());
    map.level.guesses.iter().for_each(output::message);
    Ok(map)
}
