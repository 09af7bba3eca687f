//! The zones of a Tiled map, for another game.

use std::path::Path;

use super::{Files, Options, Role};
use leadroom_camera::{Error, Problem, Rect, Trees, Zone};

/// What a camera needs of a Tiled map: its zones and its edges.
///
/// Lengths are in tiles from Tiled's origin, with y down; [`in_pixels`](Self::in_pixels) converts.
/// The zones are the rectangles, ellipses and polygons on the object layer `Cameras`.
///
/// ```no_run
/// # mod leadroom { pub use {leadroom_camera::*, leadroom_level::TiledMap}; }
/// use leadroom::{Camera, TiledMap, Tree};
///
/// let map = TiledMap::load("level.tmx")?;
/// let mut camera = Camera::new(Tree::default());
/// camera.set_zones(map.zones().to_vec())?;
/// camera.set_bounds(Some(map.bounds()));
/// # Ok::<(), leadroom::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TiledMap {
    zones: Vec<Zone>,
    bounds: Rect,
    tile_size: [u32; 2],
    spawn: Option<[f64; 2]>,
    warnings: Vec<Problem>,
}

impl TiledMap {
    /// Reads a TMX or JSON map. Its zones may name built-in trees and those beside the map, as
    /// `NAME.json` or `cameras/NAME.json`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read(&Files::disk(), path.as_ref(), None)
    }

    /// Reads a map whose zones name `trees`, which may have leaves of your own.
    pub fn load_with(path: impl AsRef<Path>, trees: &Trees) -> Result<Self, Error> {
        Self::read(&Files::disk(), path.as_ref(), Some(trees.clone()))
    }

    /// Reads a map that is not on disk. `files` holds the path and the content of the map and of
    /// its tilesets and templates; images are not needed.
    pub fn from_files(
        path: impl AsRef<Path>,
        files: &[(&str, &[u8])],
        trees: &Trees,
    ) -> Result<Self, Error> {
        let memory = Files::memory();
        files.iter().for_each(|(path, bytes)| memory.insert(path, bytes));
        Self::read(&memory, path.as_ref(), Some(trees.clone()))
    }

    fn read(files: &Files, path: &Path, trees: Option<Trees>) -> Result<Self, Error> {
        let level = super::load(files, path, &Options { trees, ..Options::default() })?;
        let zones: Vec<_> = level.objects.iter().filter(|o| o.role == Role::Zone).collect();
        let file = Some(path.display().to_string());
        let about_zones = |problem: &Problem| {
            let is_tree =
                problem.file != file && problem.file.as_ref().is_some_and(|f| f.ends_with(".json"));
            is_tree
                || (problem.file == file
                    && zones.iter().any(|zone| Some(zone.line) == problem.line))
        };
        Ok(Self {
            spawn: level.objects.iter().any(|o| o.role == Role::Spawn).then_some(level.spawn),
            warnings: level
                .warnings
                .iter()
                .filter(|problem| about_zones(problem))
                .cloned()
                .collect(),
            zones: level.zones,
            bounds: level.extent,
            tile_size: level.tile_size,
        })
    }

    /// The same map measured in pixels, for a camera whose units are pixels. Numbers among the
    /// zones' properties, such as `Zoom`, stay in tiles.
    #[must_use]
    pub fn in_pixels(mut self) -> Self {
        let size = self.tile_size.map(f64::from);
        let scale = |point: &mut [f64; 2]| *point = [point[0] * size[0], point[1] * size[1]];
        for zone in &mut self.zones {
            zone.shape = zone.shape.mapped(|[x, y]| [x * size[0], y * size[1]]);
            for (_, value) in &mut zone.properties {
                if let leadroom_camera::Value::Points(points) = value {
                    points.iter_mut().for_each(scale);
                }
            }
        }
        [&mut self.bounds.min, &mut self.bounds.max]
            .into_iter()
            .chain(&mut self.spawn)
            .for_each(scale);
        self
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

    /// The bottom centre of the object `Spawn`, or of one whose name says that the player starts there.
    pub fn spawn(&self) -> Option<[f64; 2]> {
        self.spawn
    }

    /// What is doubtful about the zones and their trees, such as a property that no tree knows.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }
}
