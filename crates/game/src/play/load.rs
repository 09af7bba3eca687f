//! Making a game, and making it again from changed files.

use std::collections::HashMap;
use std::sync::Arc;

use glam::DVec2;

use super::attempt::Attempt;
use super::story::Story;
use super::{Game, StepStart};
use crate::level_def::{EntityKind, LevelDef};
use crate::player::Player;
use crate::script::Overruled;
use crate::space::Area;
use crate::world::World;
use crate::{Feed, Input, LoadedPlayer, PlayerConfig, Setup};
use leadroom_camera::{Camera, Director, Error, Problem, Severity, Tree, View, names};
use leadroom_level::{Files, Level, ObjectRunner};

/// A setup, with all that it names looked up.
#[derive(Clone)]
pub(super) struct ResolvedSetup {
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

fn prepare(
    level: Arc<Level>,
    files: &Files,
    setup: &Setup,
) -> Result<(LevelDef, ResolvedSetup), Error> {
    let LoadedPlayer { config, mut warnings } =
        PlayerConfig::load(files, &level.path, setup.player.as_deref())?;
    let def = LevelDef::new(level.clone(), files, config);
    // An object's value may be what another game needs, so it never stops a map from playing.
    let map = Some(level.path.display().to_string());
    let of_objects = def.problems.iter().cloned().map(|mut problem| {
        if problem.file == map {
            problem.severity = Severity::Warning;
        }
        problem
    });
    warnings.extend(level.warnings.iter().cloned().chain(of_objects));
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
    let resolved = ResolvedSetup {
        setup: setup.clone(),
        start: setup.feet(&level, config.size(), |body| def.harms(body))?,
        conversation: level.trees.get("conversation")?,
        combat: level.trees.get("combat")?,
        warnings,
        overruled: Overruled::default(),
        default_tree,
        forced_tree,
    };
    Ok((def, resolved))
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

fn configure_director(
    director: &mut Director,
    def: &LevelDef,
    resolved: &ResolvedSetup,
) -> Result<(), Error> {
    let camera = director.camera_mut();
    camera.set_default_tree(resolved.default_tree.clone());
    camera.set_zones(def.level.zones.clone())?;
    camera.set_bounds(Some(def.level.extent));
    camera.set_default_zoom(def.level.zoom());
    director.set_rails(def.rails.clone())?;
    let mut rigs = director.rigs().clone();
    rigs.fly.start = def.fly_start;
    director.set_rigs(rigs)
}

impl Game {
    /// Reads the map that `setup` names, and starts it.
    pub fn load(files: &Files, setup: &Setup) -> Result<Self, Error> {
        Self::new(Arc::new(setup.level(files)?), files, setup)
    }

    /// Starts a level that has been read already.
    pub fn new(level: Arc<Level>, files: &Files, setup: &Setup) -> Result<Self, Error> {
        let (def, resolved) = prepare(level, files, setup)?;
        let mut director = Director::new(Camera::new(resolved.default_tree.clone()));
        director.camera_mut().force_tree(resolved.forced_tree.clone());
        for (name, value) in &setup.set {
            director
                .camera_mut()
                .set_property(name, value.clone())
                .map_err(|e| e.in_file("--set"))?;
        }
        // Last, since each of the calls above goes through all the zones that there are by then.
        configure_director(&mut director, &def, &resolved)
            .map_err(|e| e.in_file(def.level.path.display()))?;
        let body = Area::standing_at(resolved.start, def.config.size());
        let player = Player::new(&def.ground, body, def.facing, &def.config);
        let def = Arc::new(def);
        let mut game = Self {
            before: StepStart { player: player.pose(), view: View::default(), clock: 0.0 },
            player,
            world: World::new(def.clone(), setup.peaceful),
            objects: ObjectRunner::new(def.camera_objects.clone()),
            chase: None,
            story: Story::Playing,
            attempt: Attempt::default(),
            director,
            aspect: Setup::default().aspect,
            pause_in_fly: false,
            feed: Feed::new(&def),
            events: Vec::new(),
            steps: 0,
            held: Input::default(),
            def,
            resolved: Arc::new(resolved),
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
        let (def, resolved) = prepare(level.clone(), files, setup).or_else(|error| {
            prepare(level, files, &Setup { start: None, ..setup.clone() }).map_err(|_| error)
        })?;
        let mut next = self.clone();
        next.finish_story();
        next.world.call_off_fight();
        configure_director(&mut next.director, &def, &resolved)
            .map_err(|e| e.in_file(def.level.path.display()))?;
        let forced = match (self.forced_tree(), &resolved.forced_tree) {
            (Some(old), Some(new)) if names::same(old.name(), new.name()) => Some(new.clone()),
            (Some(old), _) => match def.level.trees.get(old.name()) {
                Err(_) if !def.level.trees.names().iter().any(|name| name == old.name()) => {
                    Some(old.clone())
                }
                found => Some(found?),
            },
            (None, _) => None,
        };
        if forced.is_some() {
            next.force_tree(forced);
        }
        next.resolved = Arc::new(ResolvedSetup { overruled: self.overruled(), ..resolved });
        next.change_level(def);
        *self = next;
        Ok(())
    }

    pub(crate) fn overruled(&self) -> Overruled {
        self.resolved.overruled
    }

    pub(crate) fn set_overruled(&mut self, overruled: Overruled) {
        Arc::make_mut(&mut self.resolved).overruled = overruled;
    }

    pub(crate) fn warn(&mut self, problem: Problem) {
        Arc::make_mut(&mut self.resolved).warnings.push(problem);
    }

    /// The tree that the setup names, or one of the level's.
    pub(crate) fn tree_named(&self, name: &str) -> Option<Tree> {
        let chosen = self.resolved.forced_tree.clone().filter(|tree| tree.name() == name);
        chosen.or_else(|| self.level().trees.get(name).ok())
    }

    /// Cuts to the resting view, after a setting has changed before the first step.
    pub fn look_again(&mut self) {
        self.feed.cut = true;
        self.update_camera(0.0);
    }

    fn change_level(&mut self, def: LevelDef) {
        // Whatever the old level's names told the camera is taken back.
        Feed::new(&self.def).apply_to(self.director.camera_mut());
        let old = std::mem::replace(&mut self.def, Arc::new(def));
        let def = self.def.clone();
        let by_id: HashMap<u32, usize> = old
            .entities
            .iter()
            .enumerate()
            .map(|(i, entity)| (old.level.objects[entity.object].id, i))
            .collect();
        let was = |index: usize| {
            let object = &def.level.objects[def.entities[index].object];
            let before = *by_id.get(&object.id)?;
            Some((before, object.is_unedited(&old.level.objects[old.entities[before].object])))
        };
        let fresh = World::new(def.clone(), self.resolved.setup.peaceful);
        let old_world = std::mem::replace(&mut self.world, fresh);
        for (index, state) in self.world.states.iter_mut().enumerate() {
            if let Some((before, true)) = was(index) {
                state.clone_from(&old_world.states[before]);
            }
        }
        self.objects.replace(def.camera_objects.clone());
        self.world.bullets = old_world.bullets;
        let all = 0..def.entities.len();
        let is_checkpoint =
            |index: &usize| matches!(def.entities[*index].kind, EntityKind::Checkpoint { .. });
        self.attempt.checkpoint = self.attempt.checkpoint.and_then(|checkpoint| {
            all.clone()
                .filter(is_checkpoint)
                .find(|&index| was(index).is_some_and(|was| was.0 == checkpoint))
        });
        let taken = |index: &usize| {
            self.world.states[*index].gone
                && matches!(def.entities[*index].kind, EntityKind::Collectible(_))
        };
        self.attempt.collected = all.filter(taken).count() as u32;
        self.feed = Feed::new(&def);
        self.keep_player();
        self.gather_feed(0.0);
    }
}
