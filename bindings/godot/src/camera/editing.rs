//! What the editor asks of a camera.

use godot::prelude::*;
use leadroom::{Camera, Property, Subject, Value};

use super::{LeadroomCamera2D, screen};
use crate::to_point;

/// All that the resting views of a camera depend on, to tell when they must be found again.
#[derive(PartialEq)]
pub struct Staging {
    camera: InstanceId,
    reads: u64,
    screen: [Vector2; 2],
    bounds: Option<leadroom::Rect>,
    /// The node's own `offset`, which Godot adds to the picture.
    pub offset: Vector2,
    /// The target as it stands in the scene.
    pub subject: Option<Subject>,
}

impl LeadroomCamera2D {
    /// Brings the camera up to date with the edited scene, `seconds` after the last call.
    pub fn stage(&mut self, seconds: f64) -> (Staging, &Camera) {
        self.watch_files(seconds);
        self.read_framing();
        self.refresh();
        self.poll_zones([f64::NAN; 2], usize::MAX);
        self.read_screen();
        let place = self.followed().map(|target| target.get_global_position() + self.target_offset);
        let bounds = screen::limited(&mut self.base_mut(), None);
        let node = self.base();
        let staging = Staging {
            camera: node.instance_id(),
            reads: self.reads,
            screen: [screen::size(&node), node.get_zoom()],
            bounds,
            offset: node.get_offset(),
            subject: place.map(|place| Subject::at(to_point(place)).on_ground(true)),
        };
        (staging, self.follower.camera())
    }

    /// The properties of the tree `name`, or of the camera's own if it is empty, each with the value
    /// that it has until it is set.
    pub fn properties_of(&self, name: &GString) -> Vec<Property> {
        let own_name = if name.is_empty() { &self.camera_tree } else { name };
        let Ok(tree) = self.follower.tree(&own_name.to_string()) else { return Vec::new() };
        let mut properties = tree.properties().to_vec();
        let unset = Value::Number(leadroom::DEFAULT_ZOOM);
        if let Some(zoom) = properties.iter_mut().find(|p| p.name == "Zoom" && p.default == unset) {
            let pixels = screen::size(&self.base()).y / self.base().get_zoom().y.abs();
            let of_map = self.follower.map().and_then(|map| map.zoom());
            let tiles = of_map.unwrap_or(f64::from(pixels) / self.tile_size);
            zoom.default = Value::Number((100.0 * tiles).round() / 100.0);
        }
        properties
    }

    /// As [`properties_of`](Self::properties_of), for a zone. One that names no tree gets the
    /// values that the camera sets.
    pub fn properties_in_zone(&self, tree_name: &GString) -> Vec<Property> {
        let mut properties = self.properties_of(tree_name);
        for (name, value) in self.tree_defaults().into_iter().flatten() {
            let property = properties.iter_mut().find(|p| p.name.eq_ignore_ascii_case(&name));
            if let Some(property) = property.filter(|_| tree_name.is_empty()) {
                property.default = value;
            }
        }
        properties
    }
}
