//! Reads the node's settings, the project's files and the scene's zones into the camera.

use std::sync::Arc;

use godot::classes::{CollisionObject2D, Os};
use godot::global::Error as Status;
use godot::prelude::*;
use leadroom::{Error, Problem};
use leadroom_bindings::Axes;

use super::LeadroomCamera2D;
use crate::terrain::{PhysicsTerrain, TerrainSource, grid_of};
use crate::zone::{self, LeadroomZone2D};
use crate::{files, inspector, to_point};

/// Seconds between two looks for edited files.
const WATCH_INTERVAL: f64 = 0.5;

/// What has to be read again before the camera is next used. By default, everything.
pub struct Stale {
    pub tree_files: bool,
    pub default_tree: bool,
    pub map: bool,
    pub terrain: bool,
    /// The [`zone::revision`] that was last read.
    pub zones_read: Option<u64>,
    pub is_before_first_frame: bool,
    seconds_unwatched: f64,
    /// Each is shown once, however often a moving zone makes the camera read its zones.
    shown_problems: Vec<Problem>,
}

impl Default for Stale {
    fn default() -> Self {
        Self {
            tree_files: true,
            default_tree: true,
            map: true,
            terrain: true,
            zones_read: None,
            is_before_first_frame: true,
            seconds_unwatched: 0.0,
            shown_problems: Vec::new(),
        }
    }
}

impl LeadroomCamera2D {
    /// Brings the camera up to date. A part that is refused stays as it was, and the rest goes ahead.
    #[inline]
    pub(super) fn refresh(&mut self) -> Status {
        let stale = &self.stale;
        let is_stale = stale.default_tree
            || stale.map
            || stale.terrain
            || stale.zones_read != Some(zone::revision());
        if is_stale && self.base().is_inside_tree() { self.read_stale() } else { Status::OK }
    }

    fn read_stale(&mut self) -> Status {
        let results = [self.read_trees(), self.read_map(), self.read_zones(), self.read_terrain()];
        let errors = results.into_iter().filter_map(Result::err).flat_map(Error::into_problems);
        let mut problems: Vec<Problem> = errors.chain(self.follower.warnings()).collect();
        let shown = std::mem::replace(&mut self.stale.shown_problems, problems.clone());
        problems.retain(|problem| !shown.contains(problem));
        let result = Error::unless_warnings(problems);
        for warning in result.iter().flatten() {
            godot_warn!("{warning}");
        }
        self.report(result.map(drop))
    }

    pub(super) fn read_trees(&mut self) -> Result<(), Error> {
        if !std::mem::take(&mut self.stale.default_tree) {
            return Ok(());
        }
        if self.follower.axes().units_per_tile != self.tile_size {
            self.follower.set_axes(Axes { units_per_tile: self.tile_size, y_up: false })?;
            self.stale.map = true;
        }
        let mut added = Ok(());
        if std::mem::take(&mut self.stale.tree_files) {
            added = self.follower.add_trees(&self.files.trees_in(&self.tree_folder));
        }
        let tree = inspector::to_values(&self.properties, &self.to_gd().upcast())
            .and_then(|defaults| self.follower.tree_with(&self.camera_tree.to_string(), &defaults));
        let set = tree.map(|tree| self.follower.camera.set_default_tree(tree));
        added.and(set).map_err(|error| error.in_file(self.base().get_path()))
    }

    fn read_map(&mut self) -> Result<(), Error> {
        if !std::mem::take(&mut self.stale.map) {
            return Ok(());
        }
        (self.stale.terrain, self.limits) = (true, None);
        if self.map.is_empty() {
            return if self.follower.map().is_some() {
                self.follower.set_map(None)
            } else {
                Ok(())
            };
        }
        let read = |path: &str| self.files.read(path);
        self.follower.load_map(&files::resolve(&self.map), to_point(self.map_position), Some(&read))
    }

    fn read_zones(&mut self) -> Result<(), Error> {
        if self.stale.zones_read.replace(zone::revision()) == Some(zone::revision()) {
            return Ok(());
        }
        let (world, nodes) =
            (self.base().get_world_2d(), self.base().get_tree().get_nodes_in_group(zone::GROUP));
        let nodes = nodes.iter_shared().filter_map(|node| node.try_cast::<LeadroomZone2D>().ok());
        let (mut zones, mut problems) = (Vec::new(), Vec::new());
        for node in nodes.filter(|node| node.get_world_2d() == world) {
            match node.bind().to_zone(&self.follower) {
                Ok(zone) => zones.push(zone),
                Err(error) => problems.extend(error.into_problems()),
            }
        }
        self.follower.set_own_zones(zones)?;
        Error::unless_warnings(problems).map(drop)
    }

    fn read_terrain(&mut self) -> Result<(), Error> {
        if !std::mem::take(&mut self.stale.terrain) {
            return Ok(());
        }
        self.physics = None;
        self.follower.camera.set_terrain(None);
        let missing = |setting: &str| {
            let cause = format!("`terrain` is to come from `{setting}`, which is empty");
            Problem::error(cause, "set it, or choose other terrain").in_file(self.base().get_path())
        };
        match self.terrain {
            TerrainSource::Physics => {
                let body =
                    self.followed().and_then(|node| node.try_cast::<CollisionObject2D>().ok());
                let own_mask = body.map_or(u32::MAX, |body| body.get_collision_mask());
                let mask = if self.terrain_mask == 0 { own_mask } else { self.terrain_mask };
                self.physics =
                    self.base().get_world_2d().map(|world| PhysicsTerrain::new(world, mask));
            }
            TerrainSource::TileMapLayer => {
                let layer = self.terrain_layer.as_ref().filter(|layer| layer.is_instance_valid());
                let grid = grid_of(layer.ok_or_else(|| missing("terrain_layer"))?)?;
                self.follower.camera.set_terrain(Some(Arc::new(grid)));
            }
            TerrainSource::TiledMap => {
                let terrain = self.follower.map().ok_or_else(|| missing("map"))?.terrain();
                self.follower.camera.set_terrain(Some(Arc::new(terrain)));
            }
            TerrainSource::Nothing => {}
        }
        Ok(())
    }

    /// In a game that is run from its project, reloads trees and maps when they are saved.
    pub(super) fn watch_files(&mut self, delta: f64) {
        self.stale.seconds_unwatched += delta;
        if self.stale.seconds_unwatched >= WATCH_INTERVAL {
            self.stale.seconds_unwatched = 0.0;
            if Os::singleton().has_feature("editor") && self.files.take_change() {
                self.stale = Stale::default();
            }
        }
    }

    /// Shows an error in the debugger, and keeps it for `get_last_error`.
    pub(super) fn report(&mut self, result: Result<(), Error>) -> Status {
        let Err(error) = result else { return Status::OK };
        godot_error!("{error}");
        self.last_error = error.to_string().as_str().into();
        Status::ERR_INVALID_DATA
    }
}
