//! Reads the node's settings, the project's files and the scene's zones into the camera.

use std::sync::Arc;

use godot::classes::Os;
use godot::global::Error as Status;
use godot::prelude::*;
use leadroom::{Error, Problem, Value};
use leadroom_bindings::Axes;

use super::motion::body_of;
use super::zone_nodes::{ZoneChange, ZoneNodes};
use super::{LeadroomCamera2D, screen};
use crate::terrain::{PhysicsTerrain, TerrainSource, grid_of};
use crate::zone::LeadroomZone2D;
use crate::{files, inspector, is_editor, to_point};

/// Seconds between two looks for edited files.
const WATCH_INTERVAL: f64 = 0.5;

type ReadPart = fn(&mut LeadroomCamera2D) -> Result<(), Error>;
type PartFlag = fn(&mut Stale) -> &mut bool;

/// What has to be read again before the camera is next used. By default, everything.
pub struct Stale {
    pub tree_files: bool,
    pub default_tree: bool,
    pub map: bool,
    pub terrain: bool,
    zones: bool,
    seconds_unwatched: f64,
    /// What was wrong with each part when it was last read.
    problems: [Vec<Problem>; 4],
    /// Each is shown once, however often the camera reads its parts.
    pub shown_problems: Vec<Problem>,
}

impl Default for Stale {
    fn default() -> Self {
        Self {
            tree_files: true,
            default_tree: true,
            map: true,
            terrain: true,
            zones: true,
            problems: Default::default(),
            seconds_unwatched: 0.0,
            shown_problems: Vec::new(),
        }
    }
}

impl LeadroomCamera2D {
    /// Brings the camera up to date. A part that is refused stays as it was, and the rest goes ahead.
    #[inline]
    pub fn refresh(&mut self) -> Status {
        let stale = &self.stale;
        let is_stale = stale.default_tree || stale.map || stale.terrain || stale.zones;
        // A camera outside the scene has no world to read, but the editor's stand-in needs none.
        if (is_stale || self.zone_nodes.is_outdated())
            && (self.base().is_inside_tree() || is_editor())
        {
            return self.read_stale();
        }
        Status::OK
    }

    fn read_stale(&mut self) -> Status {
        self.stale.zones |= self.zone_nodes.is_outdated();
        let parts: [(PartFlag, ReadPart); 4] = [
            (|stale| &mut stale.default_tree, Self::read_trees),
            (|stale| &mut stale.map, Self::read_map),
            (|stale| &mut stale.zones, Self::read_zones),
            (|stale| &mut stale.terrain, Self::read_terrain),
        ];
        for (index, (is_stale, read)) in parts.into_iter().enumerate() {
            if std::mem::take(is_stale(&mut self.stale)) {
                let error = read(self).err();
                self.stale.problems[index] = error.map(Error::into_problems).unwrap_or_default();
            }
        }
        self.reads += 1;
        self.show_problems()
    }

    fn show_problems(&mut self) -> Status {
        let errors = self.stale.problems.iter().flatten().cloned();
        let mut problems: Vec<Problem> = errors.chain(self.follower.warnings()).collect();
        let shown = std::mem::replace(&mut self.stale.shown_problems, problems.clone());
        if is_editor() {
            self.base_mut().update_configuration_warnings();
            return Status::OK;
        }
        problems.retain(|problem| !shown.contains(problem));
        let result = Error::unless_warnings(problems);
        for warning in result.iter().flatten() {
            godot_warn!("{warning}");
        }
        self.report(result.map(drop))
    }

    /// The node's place in messages.
    fn place(&self) -> String {
        crate::path_of(&self.base())
    }

    fn read_trees(&mut self) -> Result<(), Error> {
        if self.follower.axes().units_per_tile != self.tile_size {
            self.follower.set_axes(Axes { units_per_tile: self.tile_size, y_up: false })?;
            self.stale.map = true;
        }
        let mut added = Ok(());
        if std::mem::take(&mut self.stale.tree_files) {
            self.zone_nodes = ZoneNodes::default();
            added = self.follower.add_trees(&self.files.trees_in(&self.tree_folder));
        }
        let tree = (self.tree_defaults())
            .and_then(|defaults| self.follower.tree_with(&self.camera_tree.to_string(), &defaults));
        let set = tree.map(|tree| self.follower.camera_mut().set_default_tree(tree));
        added.and(set).map_err(|error| error.in_file(self.place()))
    }

    /// The values that the node gives its own tree: its `properties`, and else its framing.
    pub(super) fn tree_defaults(&self) -> Result<Vec<(String, Value)>, Error> {
        let mut defaults = inspector::to_values(&self.properties, &self.to_gd().upcast())?;
        let tree = self.follower.tree(&self.camera_tree.to_string())?;
        for (name, pixels) in ["OffsetX", "OffsetY"].into_iter().zip(to_point(self.framing)) {
            let is_set = defaults.iter().any(|(known, _)| known.eq_ignore_ascii_case(name));
            if let Some(Value::Number(tiles)) = tree.property(name).map(|offset| &offset.default)
                && !is_set
                && pixels != 0.0
            {
                defaults.push((name.to_owned(), Value::Number(tiles + pixels / self.tile_size)));
            }
        }
        Ok(defaults)
    }

    /// A camera that the scene has moved off its target shows that much to the side, as a
    /// `Camera2D` would.
    pub(super) fn read_framing(&mut self) {
        let node = self.base().clone();
        if node.is_set_as_top_level() && !is_editor() {
            return;
        }
        let above = self.followed().filter(|target| target.is_ancestor_of(&node));
        let moved = above.map(|target| node.get_global_position() - target.get_global_position());
        let framing =
            moved.filter(|moved| !moved.is_zero_approx()).map_or(Vector2::ZERO, |moved| {
                let size = screen::size(&node) / node.get_zoom();
                moved + screen::anchor_to_center(&node, size) - self.target_offset
            });
        self.stale.default_tree |= std::mem::replace(&mut self.framing, framing) != framing;
    }

    fn read_map(&mut self) -> Result<(), Error> {
        self.stale.terrain = true;
        if self.map.is_empty() {
            return if self.follower.map().is_some() {
                self.follower.set_map(None)
            } else {
                Ok(())
            };
        }
        let (path, corner) = (files::resolve(&self.map), to_point(self.map_position));
        self.files.lend(|files| self.follower.load_map(&path, corner, Some(files)))
    }

    fn read_zones(&mut self) -> Result<(), Error> {
        let world = (!is_editor()).then(|| self.base().get_world_2d());
        let counts = |zone: &Gd<LeadroomZone2D>| {
            world.as_ref().is_none_or(|own| zone.get_world_2d() == *own)
        };
        self.zone_nodes.list(&self.follower, counts);
        self.follower.set_own_zones(self.zone_nodes.zones())?;
        Error::unless_warnings(self.zone_nodes.problems()).map(drop)
    }

    /// Takes in what has changed of the zone nodes, for a target at this place.
    pub(super) fn poll_zones(&mut self, target: [f64; 2], turns: usize) {
        match self.zone_nodes.poll(&self.follower, target, turns) {
            ZoneChange::None => {}
            ZoneChange::Moved
                if !is_editor() && self.follower.set_own_zones(self.zone_nodes.zones()).is_ok() => {
            }
            _ => {
                self.stale.zones = true;
                self.refresh();
            }
        }
    }

    /// The collision layers of the ground: those `chosen`, or else those that stop the target.
    pub(super) fn ground_mask(chosen: u32, target: Option<&Gd<Node2D>>) -> u32 {
        let own = || target.and_then(body_of).map_or(u32::MAX, |body| body.get_collision_mask());
        if chosen == 0 { own() } else { chosen }
    }

    fn read_terrain(&mut self) -> Result<(), Error> {
        self.physics = None;
        self.follower.camera_mut().set_terrain(None);
        let missing = |setting: &str| {
            let cause = format!("`terrain` is to come from `{setting}`, which is empty");
            Problem::error(cause, "set it, or choose other terrain").in_file(self.place())
        };
        match self.terrain {
            TerrainSource::Physics if !is_editor() => {
                self.physics = self.base().get_world_2d().map(PhysicsTerrain::new);
            }
            TerrainSource::TileMapLayer => {
                let layer = self.get_terrain_layer().ok_or_else(|| missing("terrain_layer"))?;
                let mask = Self::ground_mask(self.terrain_mask, self.followed().as_ref());
                self.follower.camera_mut().set_terrain(Some(Arc::new(grid_of(&layer, mask)?)));
            }
            TerrainSource::TiledMap => {
                let terrain = self.follower.map().ok_or_else(|| missing("map"))?.terrain();
                self.follower.camera_mut().set_terrain(Some(Arc::new(terrain)));
            }
            TerrainSource::Physics | TerrainSource::Nothing => {}
        }
        Ok(())
    }

    /// In the editor and in a game that is run from it, reloads trees and maps when they are saved.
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
