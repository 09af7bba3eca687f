//! A camera together with what an engine cannot hold for it: Rust values such as trees and maps.

use std::collections::{BTreeMap, BTreeSet};

use leadroom::{
    Camera, CameraState, Controls, Cutscene, Error, OpenSpace, Problem, Runtime, RuntimeState,
    Subject, Terrain, TiledMap, Tree, Trees, Units, Value, View, Zone,
};
use serde::Deserialize;

use crate::files::{GameFiles, stem};

/// A tree of the user's own. It is named after its file.
pub struct TreeFile {
    pub path: String,
    pub json: String,
}

/// How the game measures its world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    pub units_per_tile: f64,
    pub y_up: bool,
}

impl Axes {
    fn units(self) -> Units {
        let units = Units::per_tile(self.units_per_tile);
        if self.y_up { units.y_up() } else { units }
    }
}

/// A runtime whose trees and cutscenes are known by name.
pub struct Follower {
    /// For all that needs no name or file.
    pub runtime: Runtime,
    axes: Axes,
    trees: Trees,
    own_trees: BTreeMap<String, Tree>,
    /// Those that were added, by their names in lower case.
    pub(crate) cutscenes: BTreeMap<String, Cutscene>,
    pub(crate) map_path: String,
}

impl Default for Follower {
    fn default() -> Self {
        Self {
            runtime: Runtime::default(),
            axes: Axes { units_per_tile: 1.0, y_up: false },
            trees: Trees::new(),
            own_trees: BTreeMap::new(),
            cutscenes: BTreeMap::new(),
            map_path: String::new(),
        }
    }
}

impl Follower {
    pub fn new(axes: Axes) -> Result<Self, Error> {
        let mut follower = Self::default();
        follower.set_axes(axes).map(|()| follower)
    }

    /// A change is a cut, and starts a recording afresh. Load the map again after it.
    pub fn set_axes(&mut self, axes: Axes) -> Result<(), Error> {
        if !(1e-6..=1e9).contains(&axes.units_per_tile) {
            let cause = format!("a tile cannot be {} units high", axes.units_per_tile);
            return Err(Problem::error(cause, "give a positive size, such as 16 for pixels").into());
        }
        self.camera_mut().set_units(axes.units());
        self.axes = axes;
        if self.runtime.stop_recording().is_some() {
            self.runtime.start_recording();
        }
        Ok(())
    }

    pub fn camera(&self) -> &Camera {
        self.runtime.camera()
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        self.runtime.camera_mut()
    }

    pub fn axes(&self) -> Axes {
        self.axes
    }

    /// A built-in tree, or one that was [added](Self::add_trees).
    pub fn tree(&self, name: &str) -> Result<Tree, Error> {
        self.trees.get(name)
    }

    pub fn tree_names(&self) -> Vec<String> {
        self.trees.names()
    }

    /// The tree `name` with other defaults, which a zone's values still beat.
    pub fn tree_with(&self, name: &str, defaults: &[(String, Value)]) -> Result<Tree, Error> {
        let tree = self.tree(name)?;
        if defaults.is_empty() {
            return Ok(tree);
        }
        let trial = Camera::new(tree.clone());
        for (name, value) in defaults {
            trial.check_property(name)?;
            let property = tree.property(name).ok_or_else(|| {
                Problem::error(format!("`{name}` is a setting of zones"), "set it on a zone")
            })?;
            property.accept(value)?;
        }
        let mut trees = self.trees.clone();
        trees.add(name, &tree.to_json_with(defaults));
        trees.get(name)
    }

    /// Adds trees, which may include each other. Each replaces any tree of its name, wherever that
    /// runs or is included. On an error nothing changes.
    pub fn add_trees(&mut self, files: &[TreeFile]) -> Result<(), Error> {
        let mut trees = self.trees.clone();
        let mut names: BTreeSet<String> = self.own_trees.keys().cloned().collect();
        for TreeFile { path, json } in files {
            let name = stem(path);
            trees.add_file(name, path, json);
            names.insert(name.to_owned());
        }
        let read = names.into_iter().map(|name| Ok((name.clone(), trees.get(&name)?)));
        self.own_trees = read.collect::<Result<_, Error>>()?;
        self.own_trees.values().for_each(|tree| self.runtime.camera_mut().reload_tree(tree));
        self.trees = trees;
        Ok(())
    }

    /// Takes all that a Tiled map says to the camera. Its top left corner is at `top_left`.
    /// Without `files`, files come from the disk. On an error nothing changes.
    pub fn load_map(
        &mut self,
        path: &str,
        top_left: [f64; 2],
        files: Option<GameFiles>,
    ) -> Result<(), Error> {
        if !top_left.iter().all(|number| number.is_finite()) {
            let cause = format!("the map's corner {top_left:?} is not finite");
            return Err(Problem::error(cause, "give 0, 0 for the origin").in_file(path).into());
        }
        let GameFiles { read, list } = files.unwrap_or(GameFiles::DISK);
        let map = TiledMap::from_folders(path, &self.trees, read, list)?;
        self.set_map(Some(map.placed(self.axes.units(), top_left)))?;
        path.clone_into(&mut self.map_path);
        Ok(())
    }

    /// Takes a map in world units, or gives it up.
    pub fn set_map(&mut self, map: Option<TiledMap>) -> Result<(), Error> {
        self.runtime.set_map(map)
    }

    pub fn map(&self) -> Option<&TiledMap> {
        self.runtime.map()
    }

    /// Replaces the zones that the game made itself. They come after the map's.
    pub fn set_own_zones(&mut self, zones: Vec<Zone>) -> Result<(), Error> {
        self.runtime.set_own_zones(zones)
    }

    /// Sets a property, and refuses a name that no tree in use has.
    pub fn set_property(&mut self, name: &str, value: Value) -> Result<(), Error> {
        self.camera().check_property(name)?;
        self.camera_mut().set_property(name, value)
    }

    /// Sets a game number where a tree declares one of this name, and otherwise a property.
    pub fn set_number(&mut self, name: &str, number: f64) -> Result<(), Error> {
        // A tree that is not in use yet, such as one for a fight, may be the one that reads it.
        let is_read = |tree: &Tree| tree.has_number(name);
        if !self.camera().has_number(name) && !self.own_trees.values().any(is_read) {
            return self.set_property(name, Value::Number(number));
        }
        self.camera_mut().set_number(name, number);
        Ok(())
    }

    /// Plays a frame. `terrain` stands in for the camera's own, for this frame.
    #[inline]
    pub fn update(&mut self, dt: f64, subject: &Subject, terrain: Option<&dyn Terrain>) -> View {
        self.runtime.update_with(dt, subject, &Controls::default(), &OpenSpace, terrain)
    }

    pub fn cut(&mut self) {
        self.runtime.cut();
    }

    pub fn warp(&mut self, by: [f64; 2]) {
        self.runtime.warp(by);
    }

    /// Starts a new recording.
    pub fn start_recording(&mut self) {
        self.runtime.start_recording();
    }

    /// Ends the recording, and gives it as a target file.
    pub fn stop_recording(&mut self) -> Result<String, Error> {
        let none = || Problem::error("nothing is being recorded", "start recording first");
        Ok(self.runtime.stop_recording().ok_or_else(none)?.to_csv())
    }

    pub fn save(&self) -> String {
        serde_json::to_string(&self.runtime.save()).expect("a runtime's state is plain data")
    }

    /// Takes what [`save`](Self::save) gives, or a camera's state alone, as it first gave.
    pub fn restore(&mut self, json: &str) -> Result<(), Error> {
        let no_state = |error: serde_json::Error| {
            let cause = format!("this is not a camera's saved state: {error}");
            Problem::error(cause, "give the text that saving gave, unchanged")
        };
        // The camera reads its part from a `Value` too, so each type's reader is compiled once.
        let json: serde_json::Value = serde_json::from_str(json).map_err(no_state)?;
        if json.get("version").is_none() {
            return self.runtime.restore(&RuntimeState::deserialize(&json).map_err(no_state)?);
        }
        let state = CameraState::deserialize(&json).map_err(no_state)?;
        self.camera().clone().restore(&state)?;
        self.runtime.cut();
        self.camera_mut().restore(&state)
    }

    /// What is doubtful in the map, the zones and the trees.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut warnings: Vec<Problem> =
            self.map().into_iter().flat_map(TiledMap::warnings).cloned().collect();
        let of_trees = self.own_trees.values().flat_map(Tree::warnings).cloned();
        let of_scenes = self.cutscenes.values().flat_map(Cutscene::warnings).cloned();
        for warning in of_trees.chain(of_scenes).chain(self.camera().warnings()) {
            // The camera repeats, without its place, what the map's reader has said of a zone.
            if !warnings.iter().any(|known| warning.cause.ends_with(&known.cause)) {
                warnings.push(warning);
            }
        }
        warnings
    }
}
