//! A map's `Trigger`, `Cue`, `Target` and `Effect` objects and its named places, as they were
//! authored, in the map's tiles.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use crate::cast::{self, Area, Class, Directory, Fields, Pull, Route, Scene, Scenes};
use crate::{Files, Level, Object, Role, Solid};
use leadroom_camera::{Place, Problem, Rect, names};

/// What the demo does for the camera with each class that the runtime leaves to the game, and so
/// what another game must do itself.
const LEFT_TO_THE_GAME: [(Class, &str); 10] = [
    (Class::Door, "open and close them on the door events of triggers and cutscenes"),
    (Class::Switch, "play the cutscene `switch` when one is pressed"),
    (Class::Enemy, "give those in a fight as the targets `enemy`"),
    (Class::Boss, "give it as the target `enemy`, and shake the camera when it lands"),
    (Class::Arena, "interrupt with the tree `combat` during its fight"),
    (Class::Sign, "interrupt with the tree `conversation` and the target `focus`"),
    (Class::Talker, "interrupt with the tree `conversation` and the target `focus`"),
    (Class::Collectible, "give those that are left as the targets `cue`"),
    (Class::Rail, "give a 3D director its rails"),
    (Class::FlyStart, "give a 3D director the start of its fly camera"),
];

/// The objects of one map that speak to the camera.
#[derive(Debug, Default)]
pub struct CameraObjects {
    /// The names of the groups of targets.
    pub groups: Vec<String>,
    /// The names of the flags.
    pub flags: Vec<String>,
    pub(super) path: PathBuf,
    pub(super) all: Vec<CameraObject>,
    /// Every named object as a path, by its folded name.
    pub(super) places: BTreeMap<String, Vec<Place>>,
    /// `all`, each by the box in which it can act.
    pub(super) index: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
}

#[derive(Debug)]
pub(super) struct CameraObject {
    pub authored: Object,
    pub home: Area,
    outline: Option<Solid>,
    pub kind: Kind,
}

#[derive(Debug)]
pub(super) enum Kind {
    Trigger(Trigger),
    /// A `Cue` or a `Target`. `group` is an index into [`CameraObjects::groups`].
    Target {
        group: usize,
        pull: Pull,
        route: Option<Route>,
    },
    Effect(Effect),
}

/// An area that acts when the subject enters it.
#[derive(Debug)]
pub struct Trigger {
    /// Its index among the level's objects.
    pub object: usize,
    /// The cutscene that it plays.
    pub scene: Option<Scene>,
    /// The door that it opens.
    pub door: Option<Door>,
    pub(super) name: String,
    pub(super) once: bool,
    /// An index into [`CameraObjects::flags`].
    pub(super) flag: Option<usize>,
}

#[derive(Debug)]
pub struct Door {
    /// Its index among the level's objects.
    pub object: usize,
    pub name: String,
}

#[derive(Debug)]
pub(super) struct Effect {
    pub every: f64,
    pub radius: f64,
    pub shake: f64,
    pub seconds: f64,
    pub channel: String,
    pub kick: [f64; 2],
    pub punch: f64,
    pub roll: f64,
}

impl CameraObjects {
    /// A wrong value is put in `problems`, and its default is taken.
    pub fn read(level: &Level, files: &Files, problems: &mut Vec<Problem>) -> Self {
        let mut read = Self { path: level.path.clone(), ..Self::default() };
        let (directory, mut scenes) = (Directory::new(level), Scenes::new(files, level));
        for (index, object) in level.objects.iter().enumerate() {
            if !object.name.is_empty() && directory.named(&object.name) == Some(index) {
                // Its faults matter only if a cutscene goes there, and are reported then.
                let problems = &mut Vec::new();
                let mut fields =
                    Fields { directory: &directory, object, class: Class::Marker, problems };
                read.places.insert(names::fold(&object.name), cast::path_of(&mut fields, index));
            }
            let Some(class) = class_of(object) else { continue };
            let fields = &mut Fields { directory: &directory, object, class, problems };
            let home = cast::home(object, class);
            let kind = match class {
                Class::Trigger => Kind::Trigger(read.read_trigger(fields, index, &mut scenes)),
                Class::Cue => {
                    let group = index_of(&mut read.groups, "cue");
                    Kind::Target { group, pull: Pull::of_cue(fields), route: None }
                }
                Class::Target => {
                    let group = index_of(&mut read.groups, &fields.text("Group"));
                    let route = Route::read(fields, home);
                    Kind::Target { group, pull: Pull::of_target(fields), route }
                }
                Class::Effect => Kind::Effect(Effect::read(fields)),
                _ => continue,
            };
            let outline = cast::outline(object);
            read.all.push(CameraObject { authored: object.clone(), home, outline, kind });
        }
        let boxes = read.all.iter().map(CameraObject::reach).enumerate();
        let boxes = boxes.map(|(i, b)| GeomWithData::new(Rectangle::from_corners(b.min, b.max), i));
        read.index = RTree::bulk_load(boxes.collect());
        let mut seen = HashSet::new();
        problems.retain(|problem| seen.insert(problem.to_string()));
        read
    }

    fn read_trigger(&mut self, fields: &mut Fields, object: usize, scenes: &mut Scenes) -> Trigger {
        let (flag, objects) = (fields.text("Flag"), &fields.directory.level.objects);
        Trigger {
            object,
            scene: scenes.for_trigger(fields),
            door: fields.link("Door").map(|object| Door { object, name: label(&objects[object]) }),
            name: label(fields.object),
            once: fields.flag("Once"),
            flag: (!flag.is_empty()).then(|| index_of(&mut self.flags, &flag)),
        }
    }

    /// The object with this index, if it is a trigger.
    pub fn trigger(&self, index: usize) -> Option<&Trigger> {
        match &self.all.get(index)?.kind {
            Kind::Trigger(trigger) => Some(trigger),
            _ => None,
        }
    }

    /// All the triggers, in the file's order.
    pub fn triggers(&self) -> impl Iterator<Item = &Trigger> {
        (0..self.all.len()).filter_map(|index| self.trigger(index))
    }

    /// A warning for each class in the map that moves the demo's camera and not another game's.
    /// A map that has nothing of leadroom's in it has its own meanings for those names.
    pub(crate) fn left_to_the_game(&self, level: &Level) -> Vec<Problem> {
        if self.all.is_empty() && !cast::is_made_for_the_demo(level) {
            return Vec::new();
        }
        let warning = |&(class, remedy): &(Class, &str)| {
            let first = level.objects.iter().find(|object| class_of(object) == Some(class))?;
            let cause =
                format!("objects of the class `{}` are the game's to run", class.info().name);
            Some(first.locate(Problem::warning(cause, remedy)))
        };
        LEFT_TO_THE_GAME.iter().filter_map(warning).collect()
    }
}

impl CameraObject {
    pub fn touches(&self, body: Area) -> bool {
        self.home.overlaps(&body) && self.outline.as_ref().is_none_or(|o| o.overlaps(body.rect()))
    }

    fn reach(&self) -> Rect {
        match &self.kind {
            Kind::Trigger(_) => self.home.rect(),
            Kind::Effect(effect) => self.home.grown(effect.radius).rect(),
            Kind::Target { pull, route, .. } => {
                // A target that counts goes on counting to a fifth beyond its range.
                let area = self.home.grown(pull.range * 1.2);
                let places = route.iter().flat_map(Route::offsets);
                places.map(|by| area.at(area.center + by).rect()).fold(area.rect(), Rect::union)
            }
        }
    }
}

impl Effect {
    fn read(fields: &mut Fields) -> Self {
        let effect = Self {
            every: fields.number("Every"),
            radius: fields.number("Radius"),
            shake: fields.number("Shake"),
            seconds: fields.number("Seconds"),
            channel: fields.text("Channel"),
            kick: [fields.number("KickX"), fields.number("KickY")],
            punch: fields.number("Punch"),
            roll: fields.number("Roll"),
        };
        if [effect.shake, effect.kick[0], effect.kick[1], effect.punch, effect.roll] == [0.0; 5] {
            let remedy = "give it a `Shake`, `KickX`, `KickY`, `Punch` or `Roll`";
            fields.note(Problem::warning("this Effect does nothing", remedy));
        }
        effect
    }
}

fn class_of(object: &Object) -> Option<Class> {
    Class::named(&object.class).filter(|_| object.role == Role::Cast)
}

/// What events call an object: its name, or else the id that Tiled shows.
fn label(object: &Object) -> String {
    if object.name.is_empty() { object.source.id.to_string() } else { object.name.clone() }
}

/// Where `name` is in `known`, to which it is added if it is new.
pub fn index_of(known: &mut Vec<String>, name: &str) -> usize {
    known.iter().position(|known| names::same(known, name)).unwrap_or_else(|| {
        known.push(name.to_owned());
        known.len() - 1
    })
}
