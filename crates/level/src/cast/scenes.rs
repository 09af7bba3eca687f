//! Finds the cutscenes that a map names, and the places in the map that they need.

use std::collections::HashMap;
use std::path::PathBuf;

use super::{Class, Fields};
use crate::{Custom, Files, Form, Level, paths};
use leadroom_camera::{Cutscene, Director, Error, Place, Problem, names};

const ASSETS: &str = "assets/cutscenes";
const MOST_NODES: usize = 1000;

/// A cutscene with its places.
#[derive(Clone, Debug)]
pub struct Scene {
    pub cutscene: Cutscene,
    pub places: Vec<(String, Vec<Place>)>,
}

impl Scene {
    pub fn play(&self, director: &mut Director) -> Result<(), Error> {
        for (name, path) in &self.places {
            director.set_path(name, path)?;
        }
        director.play(&self.cutscene)
    }
}

/// What an event that a cutscene sends asks of the game.
pub enum SceneCommand<'a> {
    PressSwitch,
    /// Open, or close, the door of this name, or else that of the switch or trigger.
    Door {
        open: bool,
        name: Option<&'a str>,
    },
}

impl<'a> SceneCommand<'a> {
    pub fn of(event: &'a str) -> Option<Self> {
        if names::same(event, "press-switch") {
            return Some(Self::PressSwitch);
        }
        let own_door = ["open-door", "close-door"].iter().any(|name| names::same(name, event));
        let (verb, name) = event.trim().split_once(' ').unwrap_or((event, ""));
        let open = names::fold(verb).starts_with("open");
        let known = own_door || names::same(verb, "open") || names::same(verb, "close");
        known.then(|| Self::Door {
            open,
            name: Some(name.trim()).filter(|n| !own_door && !n.is_empty()),
        })
    }
}

/// The cutscenes read so far, each only once.
pub struct Scenes<'a> {
    files: &'a Files,
    /// The first two are `cutscenes` beside the map, and the map's own.
    folders: Vec<PathBuf>,
    read: HashMap<String, Option<Cutscene>>,
}

impl<'a> Scenes<'a> {
    pub fn new(files: &'a Files, level: &Level) -> Self {
        let beside = paths::folder(&level.path);
        let mut folders = vec![beside.join("cutscenes"), beside.to_owned()];
        folders.extend(files.home().map(|home| home.join(ASSETS)));
        Self { files, folders, read: HashMap::new() }
    }

    pub fn for_trigger(&mut self, fields: &mut Fields) -> Option<Scene> {
        let (name, file) = match fields.given("Cutscene")? {
            Custom::File(path) => (path.display().to_string(), Some(path.clone())),
            _ => (fields.text("Cutscene"), None),
        };
        let cutscene = self.cutscene(fields, Some(&name).filter(|name| !name.is_empty())?, file)?;
        let directory = fields.directory;
        let mut places = Vec::new();
        let noted = fields.problems.len();
        for wanted in cutscene.places() {
            let wanted = wanted.to_string();
            match directory.named(&wanted) {
                Some(index) => places.push((wanted, path_of(fields, index))),
                None => {
                    let cause = format!("the cutscene `{name}` needs an object named `{wanted}`");
                    fields.note(Problem::error(cause, directory.suggest(&wanted)));
                }
            }
        }
        let complete = fields.problems.len() == noted;
        for event in cutscene.sends() {
            if let Some(SceneCommand::Door { name: Some(door), .. }) = SceneCommand::of(event)
                && !directory
                    .named(door)
                    .is_some_and(|index| directory.level.objects[index].is("Door"))
            {
                let cause =
                    format!("the cutscene `{name}` sends `{event}`, but no Door has that name");
                fields.note(Problem::warning(cause, directory.suggest(door)));
            }
        }
        complete.then_some(Scene { cutscene, places })
    }

    /// The cutscene in `file`, or else the one of this name.
    pub fn cutscene(
        &mut self,
        fields: &mut Fields,
        name: &str,
        file: Option<PathBuf>,
    ) -> Option<Cutscene> {
        if let Some(known) = self.read.get(name) {
            return known.clone();
        }
        let cutscene = match file.map_or_else(|| self.find(name), Ok) {
            Ok(path) => {
                self.files.need(&path);
                let text = self.files.read_text(&path).map_err(Error::from);
                let parsed = text.and_then(|text| Cutscene::parse(name, &text));
                let problems =
                    parsed.as_ref().map_or_else(Error::problems, |scene| scene.warnings());
                fields.problems.extend(problems.iter().cloned().map(|mut problem| {
                    problem.file = Some(path.display().to_string());
                    problem
                }));
                parsed.ok()
            }
            Err(problem) => Cutscene::builtin(name).map_err(|_| fields.note(problem)).ok(),
        };
        self.read.insert(name.to_owned(), cutscene.clone());
        cutscene
    }

    fn find(&self, name: &str) -> Result<PathBuf, Problem> {
        let by_path = self.folders[1].join(name.replace('\\', "/"));
        if by_path.extension().is_some() {
            self.files.need(&by_path);
            if self.files.exists(&by_path) {
                return Ok(by_path);
            }
        }
        let name = name.strip_suffix(".json").unwrap_or(name);
        for folder in &self.folders {
            for stem in [name, &names::kebab(name)] {
                self.files.need(&folder.join(format!("{stem}.json")));
            }
        }
        let listed = self.folders.iter().flat_map(|folder| self.files.list(folder, "json"));
        let stem = |path: &PathBuf| path.file_stem().unwrap_or_default().display().to_string();
        let known: Vec<(String, PathBuf)> = listed.map(|path| (stem(&path), path)).collect();
        let found = known.iter().find(|(stem, _)| names::same(stem, name));
        found.map(|(_, path)| path.clone()).ok_or_else(|| {
            let remedy = names::nearest(name, known.iter().map(|(stem, _)| stem.as_str()))
                .map_or_else(
                    || format!("put `{name}.json` in a folder `cutscenes` beside the map"),
                    |near| format!("did you mean `{near}`?"),
                );
            Problem::error(format!("there is no cutscene `{name}`"), remedy)
        })
    }
}

/// The object at `index`, as a place to look at.
pub fn place(fields: &mut Fields, index: usize) -> Place {
    let mut marker = fields.of(index, Class::Marker);
    let mut place = Place::at(marker.object.bounds.center());
    place.zoom = Some(marker.number("Zoom")).filter(|zoom| *zoom > 0.0);
    (place.yaw, place.pitch) = (marker.optional("Yaw"), marker.optional("Pitch"));
    if let Err(error) = place.check() {
        marker.note_here(error);
    }
    place
}

/// The object at `index`, as a path: a polyline's points, or else its one place.
pub fn path_of(fields: &mut Fields, index: usize) -> Vec<Place> {
    let (object, place) = (&fields.directory.level.objects[index], place(fields, index));
    if object.form != Form::Polyline {
        return vec![place];
    }
    if object.points.len() > MOST_NODES {
        let cause = format!("this path has {} points", object.points.len());
        let problem = Problem::error(cause, format!("keep it to {MOST_NODES}"));
        fields.of(index, Class::Marker).note(problem);
    }
    let along = |point: &[f64; 2]| {
        let mut node = Place::at(*point);
        (node.zoom, node.yaw, node.pitch) = (place.zoom, place.yaw, place.pitch);
        node
    };
    object.points.iter().map(along).collect()
}
