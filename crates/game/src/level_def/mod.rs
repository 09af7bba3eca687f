//! All that is fixed while a level is played. Clones of a game share it.

mod entity_def;
mod ladders;
mod links;
mod read;
mod tiles;
mod views;

use std::path::Path;
use std::sync::Arc;

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::physics::GroundShapes;
use super::room::is_free;
use super::space::Area;
use super::{Class, LoadedPlayer, PlayerConfig};
pub(super) use entity_def::{Closing, Door, EntityDef, EntityKind, Foe, Speech};
use ladders::Ladders;
use leadroom_camera::{FlyStart, Problem, Rail, Severity};
use leadroom_level::cast::{self, Directory, Fields, Scenes, is_made_for_the_demo};
pub(super) use leadroom_level::cast::{Scene, SceneCommand};
use leadroom_level::{CameraObjects, Files, Level, Role, index_of};
use tiles::ClassTiles;

/// The groups of targets and the flag that built-in trees read, as indices into [`Labels`].
pub(super) const CUE: usize = 0;
pub(super) const FOCUS: usize = 1;
pub(super) const ENEMY: usize = 2;
pub(super) const GESTURE: usize = 0;

/// The names under which the camera is told of targets and flags.
#[derive(Debug)]
pub(super) struct Labels {
    pub groups: Vec<String>,
    pub flags: Vec<String>,
    /// Where each of the map's own groups and flags is among those.
    pub map_groups: Vec<usize>,
    pub map_flags: Vec<usize>,
}

impl Labels {
    fn new(objects: &CameraObjects) -> Self {
        let mut groups = ["cue", "focus", "enemy"].map(String::from).into();
        let mut flags = vec!["gesture".to_owned()];
        let map_groups = objects.groups.iter().map(|name| index_of(&mut groups, name)).collect();
        let map_flags = objects.flags.iter().map(|name| index_of(&mut flags, name)).collect();
        Self { groups, flags, map_groups, map_flags }
    }
}

pub(super) struct LevelDef {
    pub level: Arc<Level>,
    pub ground: GroundShapes,
    pub config: PlayerConfig,
    pub entities: Vec<EntityDef>,
    /// The objects that the library runs.
    pub camera_objects: Arc<CameraObjects>,
    pub labels: Arc<Labels>,
    pub hazard_tiles: ClassTiles,
    /// Empty if the player cannot climb.
    pub ladders: Ladders,
    pub rails: Vec<Rail>,
    pub fly_start: FlyStart,
    /// The way that the player faces at the start.
    pub facing: f64,
    pub collectibles: u32,
    /// Errors and warnings. The level works in spite of them, with defaults for what is wrong.
    pub problems: Vec<Problem>,
    index: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
}

impl LevelDef {
    pub fn new(level: Arc<Level>, files: &Files, config: PlayerConfig) -> Self {
        let directory = Directory::new(&level);
        let mut scenes = Scenes::new(files, &level);
        let (mut entities, mut rails, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        let camera_objects = CameraObjects::read(&level, files, &mut problems);
        let (mut fly_start, mut facing) = (None, 1.0);
        for (index, object) in level.objects.iter().enumerate() {
            let Some(class) = class_of(object) else { continue };
            let fields =
                &mut Fields { directory: &directory, object, class, problems: &mut problems };
            match class {
                Class::Spawn => facing = read::facing(fields),
                Class::Rail => rails.extend(views::rail(fields)),
                Class::FlyStart => fly_start = fly_start.or(Some(views::fly_start(fields))),
                _ => entities.extend(read::entity(fields, index, &mut scenes, files)),
            }
        }
        let index = links::index(&entities);
        let ladders = if config.climb_speed > 0.0 {
            let objects = entities.iter().filter(|entity| entity.class == Class::Ladder);
            let tiles = ClassTiles::new(&level, Class::Ladder);
            Ladders::new(objects.map(|entity| entity.home).chain(tiles.all(&level)))
        } else {
            Ladders::default()
        };
        let mut def = Self {
            ground: GroundShapes::new(level.clone()),
            hazard_tiles: ClassTiles::new(&level, Class::Hazard),
            ladders,
            collectibles: entities.iter().filter(|t| t.class == Class::Collectible).count() as u32,
            labels: Arc::new(Labels::new(&camera_objects)),
            camera_objects: Arc::new(camera_objects),
            fly_start: fly_start.unwrap_or_default(),
            level,
            config,
            entities,
            rails,
            facing,
            problems,
            index,
        };
        def.link();
        def.settle_problems();
        def
    }

    /// The entities that may ever be in `area`, or act on a player there, in the file's order.
    pub fn entities_near(&self, area: Area) -> Vec<usize> {
        let envelope = AABB::from_corners(area.min().into(), area.max().into());
        let found = self.index.locate_in_envelope_intersecting(envelope);
        let mut found: Vec<usize> = found.map(|entry| entry.data).collect();
        found.sort_unstable();
        found
    }

    /// The entity of the object with this index in the level.
    pub fn entity_of(&self, object: usize) -> Option<usize> {
        self.entities.binary_search_by_key(&object, |entity| entity.object).ok()
    }

    /// Whether a body there touches a hazard.
    pub fn harms(&self, body: Area) -> bool {
        let harms = |entity: &EntityDef| entity.class == Class::Hazard && entity.touches(body);
        self.hazard_tiles.touch(&self.level, body, 0.0)
            || self.entities_near(body).into_iter().any(|index| harms(&self.entities[index]))
    }

    fn warn(&mut self, entity: usize, cause: &str, remedy: &str) {
        let problem = self.level.objects[self.entities[entity].object]
            .locate(Problem::warning(cause, remedy));
        self.problems.push(problem.in_file(self.level.path.display()));
    }

    fn settle_problems(&mut self) {
        if !is_made_for_the_demo(&self.level) {
            self.problems.iter_mut().for_each(|problem| problem.severity = Severity::Warning);
        }
        let mut seen = std::collections::HashSet::new();
        self.problems.retain(|problem| seen.insert(problem.to_string()));
    }
}

fn class_of(object: &leadroom_level::Object) -> Option<Class> {
    match object.role {
        Role::Spawn => Some(Class::Spawn),
        Role::Cast => Class::named(&object.class),
        _ => None,
    }
}

/// Everything that is wrong with a level's objects, their cutscenes and the player's settings,
/// including what play passes over in silence.
pub fn check(level: &Level, files: &Files) -> Vec<Problem> {
    check_with_player(level, files, None)
}

/// The same, for the character in the file `player`.
pub fn check_with_player(level: &Level, files: &Files, player: Option<&Path>) -> Vec<Problem> {
    let LoadedPlayer { config, warnings: mut problems } =
        match PlayerConfig::load(files, &level.path, player) {
            Ok(read) => read,
            Err(error) => return error.into_problems(),
        };
    let def = LevelDef::new(Arc::new(level.clone()), files, config);
    let directory = Directory::new(level);
    let mut more = Vec::new();
    for object in &level.objects {
        let class = class_of(object).filter(|_| object.role == Role::Cast || object.is("Spawn"));
        let mut fields = Fields {
            directory: &directory,
            object,
            class: class.unwrap_or(Class::Marker),
            problems: &mut more,
        };
        if let Some(meant) =
            cast::meant_class(&object.class).filter(|_| object.role == Role::Scenery)
        {
            let cause = format!("the class `{}` means nothing to the game", object.class);
            fields.note(Problem::warning(cause, format!("did you mean `{meant}`?")));
        }
        if class == Some(Class::Marker) {
            for name in ["Zoom", "Yaw", "Pitch"] {
                fields.number(name);
            }
        }
        if class == Some(Class::Checkpoint)
            && !is_free(
                level,
                &[],
                Area::standing_at(object.feet().into(), config.size()).grown(-0.2),
            )
        {
            fields.note(Problem::warning(
                "this Checkpoint's foot is in a wall",
                "stand it on the ground",
            ));
        }
        if class.is_some() {
            fields.note_unknown();
        }
    }
    more.retain(|problem| !problem.is_error() || !def.problems.contains(problem));
    if !is_made_for_the_demo(level) {
        more.iter_mut().for_each(|problem| problem.severity = Severity::Warning);
    }
    problems.extend(def.problems.iter().cloned().chain(more).chain(def.unopened_doors()));
    problems
}
