//! Making a game, and making it again from changed files.

use std::collections::HashMap;
use std::sync::Arc;

use glam::DVec2;

use super::Game;
use super::state::{Run, State};
use super::story::Story;
use crate::player::Player;
use crate::script::Overruled;
use crate::space::Area;
use crate::stage::{Part, Stage};
use crate::{Feed, Input, Setup, Tuning};
use leadroom_camera::{Camera, Director, Error, Problem, Tree, View, names};
use leadroom_level::{Files, Level, Object};

/// A setup, with all that it names looked up.
#[derive(Clone)]
pub(super) struct Choices {
    pub setup: Setup,
    /// The player's feet.
    pub start: DVec2,
    pub conversation: Tree,
    pub combat: Tree,
    pub warnings: Vec<Problem>,
    overruled: Overruled,
    default_tree: Tree,
    forced_tree: Option<Tree>,
}

fn prepare(level: Arc<Level>, files: &Files, setup: &Setup) -> Result<(Stage, Choices), Error> {
    let (tuning, mut warnings) = Tuning::load(files)?;
    let stage = Stage::new(level.clone(), files, tuning);
    warnings.extend(level.warnings.iter().chain(&stage.problems).cloned());
    let mut warnings = Error::unless_warnings(warnings)?;
    let forced_tree =
        setup.tree.as_ref().map(|tree| leadroom_level::find_tree(files, &level.trees, tree));
    let forced_tree = forced_tree.transpose()?;
    let default_tree = level.trees.get(Tree::default().name())?;
    warnings.extend(forced_tree.iter().flat_map(Tree::warnings).cloned());
    let zones = level.zones.iter().filter_map(|zone| zone.tree.as_ref());
    let trees: Vec<&Tree> = match &forced_tree {
        Some(tree) => vec![tree],
        None => std::iter::once(&default_tree).chain(zones).collect(),
    };
    warnings.extend(Error::unless_warnings(check_settings(setup, trees))?);
    let choices = Choices {
        setup: setup.clone(),
        start: setup.feet(&level, tuning.size(), |body| stage.harms(body))?,
        conversation: level.trees.get("conversation")?,
        combat: level.trees.get("combat")?,
        warnings,
        overruled: Overruled::default(),
        default_tree,
        forced_tree,
    };
    Ok((stage, choices))
}

/// Checks each `--set` against the trees that have that property, or else against the first.
fn check_settings(setup: &Setup, trees: Vec<&Tree>) -> Vec<Problem> {
    let mut problems: Vec<Problem> = Vec::new();
    for setting in &setup.set {
        let mut takers: Vec<&Tree> = Vec::new();
        for tree in trees.iter().filter(|tree| tree.property(&setting.0).is_some()) {
            if takers.iter().all(|taker| taker.name() != tree.name()) {
                takers.push(tree);
            }
        }
        takers.extend(takers.is_empty().then(|| trees[0]));
        let found =
            takers.iter().flat_map(|tree| tree.check_properties(std::slice::from_ref(setting)));
        for problem in found.map(|problem| problem.in_file("--set")) {
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
    }
    problems
}

fn set_stage(director: &mut Director, stage: &Stage, choices: &Choices) -> Result<(), Error> {
    let camera = director.camera_mut();
    camera.set_default_tree(choices.default_tree.clone());
    camera.set_zones(stage.level.zones.clone())?;
    camera.set_bounds(Some(stage.level.extent));
    director.set_rails(stage.rails.clone())?;
    let mut rigs = director.rigs().clone();
    rigs.fly.start = stage.fly_start;
    director.set_rigs(rigs)
}

impl Game {
    /// Reads the map that `setup` names, and starts it.
    pub fn load(files: &Files, setup: &Setup) -> Result<Self, Error> {
        Self::new(Arc::new(setup.level(files)?), files, setup)
    }

    /// Starts a level that has been read already.
    pub fn new(level: Arc<Level>, files: &Files, setup: &Setup) -> Result<Self, Error> {
        let (stage, choices) = prepare(level, files, setup)?;
        let mut director = Director::new(Camera::new(choices.default_tree.clone()));
        director.camera_mut().force_tree(choices.forced_tree.clone());
        for (name, value) in &setup.set {
            director
                .camera_mut()
                .set_property(name, value.clone())
                .map_err(|e| e.in_file("--set"))?;
        }
        // Last, since each of the calls above goes through all the zones that there are by then.
        set_stage(&mut director, &stage, &choices)
            .map_err(|e| e.in_file(stage.level.path.display()))?;
        let body = Area::standing_at(choices.start, stage.tuning.size());
        let player = Player::new(&stage.terrain, body, stage.facing, &stage.tuning);
        let mut game = Self {
            before: (player.pose(), View::default(), 0.0),
            player,
            states: Vec::new(),
            near: (Arc::default(), body.center),
            busy_doors: Vec::new(),
            blocks: Vec::new(),
            bullets: Vec::new(),
            fight: None,
            chase: None,
            story: Story::Playing,
            run: Run::default(),
            director,
            forced_tree: choices.forced_tree.clone(),
            aspect: Setup::default().aspect,
            pause_in_fly: false,
            feed: Feed::new(stage.labels.clone()),
            events: Vec::new(),
            steps: 0,
            held: Input::default(),
            stage: Arc::new(stage),
            choices: Arc::new(choices),
        };
        game.set_aspect(setup.aspect);
        game.restart();
        game.events.clear();
        game.gather_feed(0.0);
        game.update_camera(0.0);
        Ok(game)
    }

    /// Reads every file again, and goes on from where the player and the camera are. An object
    /// that was not edited keeps its state. After an error, nothing has changed.
    pub fn reload(&mut self, files: &Files) -> Result<(), Error> {
        let setup = self.setup();
        let level = Arc::new(setup.level(files)?);
        // The zone that was started in may have been renamed since: that is no reason to refuse.
        let (stage, choices) = prepare(level.clone(), files, setup).or_else(|error| {
            prepare(level, files, &Setup { start: None, ..setup.clone() }).map_err(|_| error)
        })?;
        let mut next = self.clone();
        next.finish_story();
        next.call_off_fight();
        set_stage(&mut next.director, &stage, &choices)
            .map_err(|e| e.in_file(stage.level.path.display()))?;
        let forced = match (&self.forced_tree, &choices.forced_tree) {
            (Some(old), Some(new)) if names::same(old.name(), new.name()) => Some(new.clone()),
            (Some(old), _) => match stage.level.trees.get(old.name()) {
                Err(_) if !stage.level.trees.names().iter().any(|name| name == old.name()) => {
                    Some(old.clone())
                }
                found => Some(found?),
            },
            (None, _) => None,
        };
        if forced.is_some() {
            next.force_tree(forced);
        }
        next.choices = Arc::new(Choices { overruled: self.overruled(), ..choices });
        next.change_stage(stage);
        *self = next;
        Ok(())
    }

    pub(crate) fn overruled(&self) -> Overruled {
        self.choices.overruled
    }

    pub(crate) fn set_overruled(&mut self, overruled: Overruled) {
        Arc::make_mut(&mut self.choices).overruled = overruled;
    }

    pub(crate) fn warn(&mut self, problem: Problem) {
        Arc::make_mut(&mut self.choices).warnings.push(problem);
    }

    /// The tree that the setup names, or one of the level's.
    pub(crate) fn tree_named(&self, name: &str) -> Option<Tree> {
        let chosen = self.choices.forced_tree.clone().filter(|tree| tree.name() == name);
        chosen.or_else(|| self.level().trees.get(name).ok())
    }

    /// Cuts to the resting view, after a setting has changed before the first step.
    pub fn look_again(&mut self) {
        self.feed.cut = true;
        self.update_camera(0.0);
    }

    fn change_stage(&mut self, stage: Stage) {
        // Whatever the old stage's names told the camera is taken back.
        Feed::new(self.stage.labels.clone()).tell(self.director.camera_mut());
        let old = std::mem::replace(&mut self.stage, Arc::new(stage));
        let stage = self.stage.clone();
        let by_id: HashMap<u32, usize> = old
            .things
            .iter()
            .enumerate()
            .map(|(i, thing)| (old.level.objects[thing.object].id, i))
            .collect();
        let was = |index: usize| {
            let object = &stage.level.objects[stage.things[index].object];
            let before = *by_id.get(&object.id)?;
            Some((before, unedited(&old.level.objects[old.things[before].object], object)))
        };
        let state = |index: usize| match was(index) {
            Some((before, true)) => self.states[before].clone(),
            _ => State::new(&stage.things[index], self.choices.setup.peaceful),
        };
        let all = 0..stage.things.len();
        let is_checkpoint =
            |index: &usize| matches!(stage.things[*index].part, Part::Checkpoint { .. });
        self.states = all.clone().map(state).collect();
        self.run.checkpoint = self.run.checkpoint.and_then(|checkpoint| {
            all.clone()
                .filter(is_checkpoint)
                .find(|&index| was(index).is_some_and(|was| was.0 == checkpoint))
        });
        let taken = |index: &usize| {
            self.states[*index].gone && matches!(stage.things[*index].part, Part::Collectible(_))
        };
        self.run.collected = all.filter(taken).count() as u32;
        self.wake_doors();
        self.feed = Feed::new(stage.labels.clone());
        self.keep_player();
        self.gather_feed(0.0);
    }
}

fn unedited(old: &Object, new: &Object) -> bool {
    (&old.class, &old.points, &old.properties) == (&new.class, &new.points, &new.properties)
}
