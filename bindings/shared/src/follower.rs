//! A camera together with what an engine cannot hold for it: Rust values such as trees and maps.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use leadroom::{
    Camera, CameraState, Error, Problem, Subject, Terrain, TiledMap, TraceRecorder, Tree, Trees,
    Units, Value, View, Zone,
};

/// Gives the content of a file, or `None` if there is no such file.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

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

/// A side-view camera whose trees are known by name.
pub struct Follower {
    /// For all that needs no name, map or recording.
    pub camera: Camera,
    axes: Axes,
    trees: Trees,
    own_tree_names: BTreeSet<String>,
    /// Placed in the game's world.
    map: Option<TiledMap>,
    recorder: TraceRecorder,
    is_recording: bool,
}

impl Default for Follower {
    fn default() -> Self {
        Self {
            camera: Camera::default(),
            axes: Axes { units_per_tile: 1.0, y_up: false },
            trees: Trees::new(),
            own_tree_names: BTreeSet::new(),
            map: None,
            recorder: TraceRecorder::default(),
            is_recording: false,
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
        self.camera.set_units(axes.units());
        (self.axes, self.recorder) = (axes, TraceRecorder::new(axes.units()));
        Ok(())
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
        let (mut trees, mut names) = (self.trees.clone(), self.own_tree_names.clone());
        for TreeFile { path, json } in files {
            let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
            let name = file.strip_suffix(".json").unwrap_or(file);
            trees.add_file(name, path, json);
            names.insert(name.to_owned());
        }
        for tree in names.iter().map(|name| trees.get(name)).collect::<Result<Vec<_>, _>>()? {
            self.camera.reload_tree(&tree);
        }
        (self.trees, self.own_tree_names) = (trees, names);
        Ok(())
    }

    /// Takes the zones, the bounds and the terrain of a Tiled map whose top left corner is at
    /// `top_left`. Without `read`, files come from the disk. On an error nothing changes.
    pub fn load_map(
        &mut self,
        path: &str,
        top_left: [f64; 2],
        read: Option<ReadFile>,
    ) -> Result<(), Error> {
        if !top_left.iter().all(|number| number.is_finite()) {
            let cause = format!("the map's corner {top_left:?} is not finite");
            return Err(Problem::error(cause, "give 0, 0 for the origin").in_file(path).into());
        }
        let from_disk = |path: &str| Path::new(path).is_file().then(|| std::fs::read(path).ok())?;
        let map = TiledMap::from_source(path, &self.trees, read.unwrap_or(&from_disk))?;
        let ([width, height], size) = (map.tile_size().map(f64::from), self.axes.units_per_tile);
        let down = if self.axes.y_up { -size } else { size };
        self.set_map(Some(map.scaled([size * width / height, down]).moved_by(top_left)))
    }

    /// Takes the zones, the bounds and the terrain of a map in world units, or gives them up.
    pub fn set_map(&mut self, map: Option<TiledMap>) -> Result<(), Error> {
        let zones = map.as_ref().map_or(&[][..], TiledMap::zones);
        self.camera.set_zones([zones, self.own_zones()].concat())?;
        self.camera.set_bounds(map.as_ref().map(TiledMap::bounds));
        self.camera.set_terrain(map.as_ref().map(|map| Arc::new(map.terrain()) as _));
        self.map = map;
        Ok(())
    }

    /// The camera's copies are used, since they have any trees that were reloaded.
    fn own_zones(&self) -> &[Zone] {
        &self.camera.zones()[self.map_zone_count()..]
    }

    fn map_zone_count(&self) -> usize {
        self.map.as_ref().map_or(0, |map| map.zones().len())
    }

    pub fn map(&self) -> Option<&TiledMap> {
        self.map.as_ref()
    }

    /// Replaces the zones that the game made itself. They come after the map's.
    pub fn set_own_zones(&mut self, zones: Vec<Zone>) -> Result<(), Error> {
        self.camera.set_zones([&self.camera.zones()[..self.map_zone_count()], &zones].concat())
    }

    /// Sets a property, and refuses a name that no tree in use has.
    pub fn set_property(&mut self, name: &str, value: Value) -> Result<(), Error> {
        self.camera.check_property(name)?;
        self.camera.set_property(name, value)
    }

    /// Plays a frame. `terrain` stands in for the camera's own, for this frame.
    #[inline]
    pub fn update(&mut self, dt: f64, subject: &Subject, terrain: Option<&dyn Terrain>) -> View {
        if self.is_recording {
            self.recorder.record(dt, subject);
        }
        match terrain {
            Some(terrain) => self.camera.update_with_terrain(dt, subject, terrain),
            None => self.camera.update(dt, subject),
        }
    }

    pub fn cut(&mut self) {
        self.camera.cut();
        self.recorder.cut();
    }

    pub fn warp(&mut self, by: [f64; 2]) {
        self.camera.warp(by);
        self.recorder.cut();
    }

    /// Starts a new recording.
    pub fn start_recording(&mut self) {
        (self.recorder, self.is_recording) = (TraceRecorder::new(self.axes.units()), true);
    }

    /// Ends the recording, and gives it as a target file.
    pub fn stop_recording(&mut self) -> Result<String, Error> {
        if !std::mem::take(&mut self.is_recording) {
            return Err(Problem::error("nothing is being recorded", "start recording first").into());
        }
        Ok(std::mem::take(&mut self.recorder).to_csv())
    }

    pub fn save(&self) -> String {
        serde_json::to_string(&self.camera.save()).expect("a camera's state is plain data")
    }

    pub fn restore(&mut self, json: &str) -> Result<(), Error> {
        let state: CameraState = serde_json::from_str(json).map_err(|error| {
            let cause = format!("this is not a camera's saved state: {error}");
            Problem::error(cause, "give the text that saving gave, unchanged")
        })?;
        self.camera.restore(&state)?;
        self.recorder.cut();
        Ok(())
    }

    /// What is doubtful in the map, the zones and the trees.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut warnings: Vec<Problem> =
            self.map.iter().flat_map(TiledMap::warnings).cloned().collect();
        let own_trees = self.own_tree_names.iter().filter_map(|name| self.trees.get(name).ok());
        let of_trees = own_trees.flat_map(|tree| tree.warnings().to_vec());
        for warning in of_trees.chain(self.camera.warnings()) {
            // The camera repeats, without its place, what the map's reader has said of a zone.
            if !warnings.iter().any(|known| warning.cause.ends_with(&known.cause)) {
                warnings.push(warning);
            }
        }
        warnings
    }
}
