//! A Tiled map, for another game.

use std::path::Path;
use std::sync::Arc;

use super::runtime::{CameraObjects, Placement};
use super::{Files, Ground, Level, Options, Role, cast, fetch, trees};
use leadroom_camera::{Error, Problem, Rect, Terrain, TerrainHit, Trees, Units, Value, Zone};

/// What a camera needs of a Tiled map: its zones, its edges, its ground, and the objects that a
/// [`Runtime`](crate::Runtime) plays.
///
/// Lengths are in tiles from Tiled's origin, with y down. [`in_pixels`](Self::in_pixels),
/// [`scaled`](Self::scaled), [`y_up`](Self::y_up) and [`moved_by`](Self::moved_by) put the map where
/// your world has it. The zones are the rectangles, ellipses and polygons on the object layer
/// `Cameras`.
///
/// ```no_run
/// # mod leadroom { pub use {leadroom_camera::*, leadroom_level::{Runtime, TiledMap}}; }
/// use leadroom::{Camera, Runtime, TiledMap};
///
/// let mut runtime = Runtime::new(Camera::default());
/// runtime.set_map(Some(TiledMap::load("level.tmx")?))?;
/// # Ok::<(), leadroom::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TiledMap {
    zones: Vec<Zone>,
    bounds: Rect,
    tile_size: [u32; 2],
    spawn: Option<[f64; 2]>,
    warnings: Vec<Problem>,
    terrain: MapTerrain,
    zoom: Option<f64>,
    pub(crate) objects: Arc<CameraObjects>,
}

/// The ground of a [`TiledMap`]: solid tiles, one-way ledges, slopes and any other shape. Clones
/// share it.
#[derive(Clone)]
pub struct MapTerrain {
    ground: Arc<Ground>,
    /// World units in a tile; negative on an axis that is flipped.
    scale: [f64; 2],
    /// Where Tiled's origin is in the world.
    origin: [f64; 2],
}

impl Terrain for MapTerrain {
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let in_tiles =
            |point: [f64; 2]| [0, 1].map(|i| (point[i] - self.origin[i]) / self.scale[i]);
        let hit = self.ground.cast_ray(in_tiles(from), in_tiles(to))?;
        Some(TerrainHit::new(hit.fraction, [0, 1].map(|i| hit.normal[i] / self.scale[i])))
    }
}

impl std::fmt::Debug for MapTerrain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("MapTerrain");
        fields.field("scale", &self.scale).field("origin", &self.origin).finish_non_exhaustive()
    }
}

impl TiledMap {
    /// Reads a TMX or JSON map, or a `.world` of them. Its zones may name built-in trees and those beside the map, as
    /// `NAME.json` or `cameras/NAME.json`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read(&Files::plain_disk(), path.as_ref(), None)
    }

    /// Reads a map whose zones name `trees`, which may have leaves of your own.
    pub fn load_with(path: impl AsRef<Path>, trees: &Trees) -> Result<Self, Error> {
        Self::read(&Files::plain_disk(), path.as_ref(), Some(trees.clone()))
    }

    /// Reads a map that is not on disk. `files` holds the path and the content of the map and of
    /// its tilesets and templates, and may hold its project and trees. Images are not needed.
    pub fn from_files(
        path: impl AsRef<Path>,
        files: &[(&str, &[u8])],
        trees: &Trees,
    ) -> Result<Self, Error> {
        let memory = Files::default();
        files.iter().for_each(|(path, bytes)| memory.insert(path, bytes));
        Self::read_beside(&memory, path.as_ref(), trees)
    }

    /// Reads a map through your own file system, such as an engine's archive. `read` is asked once
    /// for each file that the map leads to, and gives `None` if there is none. Paths have `/` between
    /// their parts.
    ///
    /// It is asked for tilesets and templates, and for the files beside the map that may hold each
    /// tree and cutscene that is named. It is not asked for images, nor for a Tiled project, whose
    /// name no map tells: for that, see [`from_folders`](Self::from_folders).
    pub fn from_source(
        path: impl AsRef<Path>,
        trees: &Trees,
        read: impl FnMut(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Error> {
        Self::from_folders(path, trees, read, |_| Vec::new())
    }

    /// As [`from_source`](Self::from_source), for a file system that can `list` the names of the
    /// files in a folder. That finds the Tiled project with its presets, and the maps that a world
    /// names by a pattern.
    pub fn from_folders(
        path: impl AsRef<Path>,
        trees: &Trees,
        read: impl FnMut(&str) -> Option<Vec<u8>>,
        list: impl FnMut(&str) -> Vec<String>,
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        fetch::with_files(path, read, list, |files| Self::read_beside(files, path, trees))
    }

    fn read_beside(files: &Files, path: &Path, trees: &Trees) -> Result<Self, Error> {
        Self::read(files, path, Some(trees::with_trees_beside(trees.clone(), files, path)))
    }

    fn read(files: &Files, path: &Path, trees: Option<Trees>) -> Result<Self, Error> {
        let options = Options { trees, cast: cast::cast_names(), ..Options::default() };
        Ok(Self::of(&super::load(files, path, &options)?, files))
    }

    /// The map of a level that was read with [`cast::cast_names`].
    #[doc(hidden)]
    pub fn of(level: &Level, files: &Files) -> Self {
        let mut problems = Vec::new();
        let objects = CameraObjects::read(level, files, &mut problems);
        problems.extend(objects.left_to_the_game(level));
        // A faulty object is left out or takes a default, so the map still serves.
        let of_objects = problems.into_iter().map(Problem::into_warning);
        let ground = Arc::new(level.ground.clone());
        Self {
            spawn: level.objects.iter().any(|o| o.role == Role::Spawn).then_some(level.spawn),
            warnings: level.zone_problems.iter().cloned().chain(of_objects).collect(),
            zones: level.zones.clone(),
            bounds: level.extent,
            tile_size: level.tile_size,
            terrain: MapTerrain { ground, scale: [1.0; 2], origin: [0.0; 2] },
            zoom: level.zoom(),
            objects: Arc::new(objects),
        }
    }

    /// A map that is still in tiles, put in a world of these units with Tiled's origin at
    /// `top_left`. Tiles keep their shape, and are as high as `units` says.
    #[must_use]
    pub fn placed(self, units: Units, top_left: [f64; 2]) -> Self {
        let [across, down] = units.to_tiles([1.0; 2]).map(f64::recip);
        let [width, height] = self.tile_size.map(f64::from);
        self.transformed([across * width / height, down], top_left)
    }

    pub(crate) fn placement(&self) -> Placement {
        Placement { scale: self.terrain.scale.into(), origin: self.terrain.origin.into() }
    }

    /// The same map measured in pixels, for a camera whose units are pixels. Numbers among the
    /// zones' properties, such as `Zoom`, stay in tiles.
    #[must_use]
    pub fn in_pixels(self) -> Self {
        let size = self.tile_size.map(f64::from);
        self.scaled(size)
    }

    /// The same map with every x and y multiplied, for a world in other units.
    #[must_use]
    pub fn scaled(self, by: [f64; 2]) -> Self {
        self.transformed(by, [0.0; 2])
    }

    /// The same map for a camera whose [`Units`](leadroom_camera::Units) are `y_up`. Tiled's origin
    /// stays at (0, 0), so the map hangs below it. If your world has the map's bottom left corner
    /// there, follow this with [`moved_by`](Self::moved_by) and the map's height.
    #[must_use]
    pub fn y_up(self) -> Self {
        if self.terrain.scale[1] < 0.0 { self } else { self.scaled([1.0, -1.0]) }
    }

    /// The same map somewhere else in the world.
    #[must_use]
    pub fn moved_by(self, by: [f64; 2]) -> Self {
        self.transformed([1.0; 2], by)
    }

    fn transformed(mut self, scale: [f64; 2], shift: [f64; 2]) -> Self {
        let place = |point: [f64; 2]| [0, 1].map(|i| point[i] * scale[i] + shift[i]);
        for zone in &mut self.zones {
            zone.shape = zone.shape.mapped(place);
            for (_, value) in &mut zone.properties {
                if let Value::Points(points) = value {
                    points.iter_mut().for_each(|point| *point = place(*point));
                }
            }
        }
        self.bounds = Rect::new(place(self.bounds.min), place(self.bounds.max));
        self.spawn = self.spawn.map(place);
        self.terrain.origin = place(self.terrain.origin);
        self.terrain.scale = [0, 1].map(|i| self.terrain.scale[i] * scale[i]);
        self
    }

    /// The ground, for a camera that foresees.
    pub fn terrain(&self) -> MapTerrain {
        self.terrain.clone()
    }

    /// The zones, in the file's order.
    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    /// The map's edges. Those of an infinite map are the box round its tiles and solid objects.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The width and the height of a tile, in pixels.
    pub fn tile_size(&self) -> [u32; 2] {
        self.tile_size
    }

    /// The map's own `Zoom`: the height of the view in tiles, wherever no zone or tree sets one.
    pub fn zoom(&self) -> Option<f64> {
        self.zoom
    }

    /// The bottom centre of the object `Spawn`, or of one whose name says that the player starts there.
    pub fn spawn(&self) -> Option<[f64; 2]> {
        self.spawn
    }

    /// What is doubtful about the zones, their trees and the objects, such as a property that no tree
    /// knows, and which classes of object are left for the game to run.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }
}
