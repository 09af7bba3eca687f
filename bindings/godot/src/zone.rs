//! Zones and modifiers as nodes.

use std::sync::atomic::{AtomicU64, Ordering};

use godot::classes::node::ProcessMode;
use godot::classes::notify::CanvasItemNotification;
use godot::classes::{Area2D, CollisionPolygon2D, CollisionShape2D, IArea2D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use leadroom::{Error, Problem, Property, Shape, Tree, Value, Zone};
use leadroom_bindings::Follower;

use crate::{editor, inspector, is_editor, shapes};

pub const GROUP: &str = "_leadroom_zones";

/// Counts the times that a zone came, went or was set, so that a camera knows when to list them again.
static REVISION: AtomicU64 = AtomicU64::new(1);

pub fn revision() -> u64 {
    REVISION.load(Ordering::Relaxed)
}

/// An area that takes over every `LeadroomCamera2D` whose target enters it, until the target enters
/// another. Give it one `CollisionShape2D` (a rectangle, a circle or a convex polygon) or one
/// `CollisionPolygon2D`.
///
/// It does not count while it is hidden, disabled or not monitoring, or while its shape is disabled.
#[derive(GodotClass)]
#[class(tool, init, base = Area2D)]
pub struct LeadroomZone2D {
    base: Base<Area2D>,
    /// The tree that it runs. Empty runs the camera's own.
    #[export]
    #[var(set)]
    camera_tree: GString,
    /// A modifier never takes charge. It lays its properties over those of the zone in charge.
    #[export]
    #[var(set)]
    modifier: bool,
    /// The values that it sets, by name. Lengths are in tiles. The rows under Set edit them too.
    #[export]
    #[var(set)]
    properties: VarDictionary,
}

#[godot_api]
impl LeadroomZone2D {
    #[func]
    fn set_camera_tree(&mut self, name: GString) {
        self.camera_tree = name;
        self.changed(true);
    }

    #[func]
    fn set_modifier(&mut self, modifier: bool) {
        self.modifier = modifier;
        self.changed(true);
    }

    #[func]
    fn set_properties(&mut self, properties: VarDictionary) {
        self.properties = properties;
        self.changed(false);
    }
}

/// A zone node as it stood at one moment.
#[derive(PartialEq)]
pub struct ZoneReading {
    pub is_enabled: bool,
    name: StringName,
    tree: GString,
    is_modifier: bool,
    shape_node: Option<(InstanceId, Transform2D)>,
    shape: Option<Shape>,
    properties: Result<Vec<(String, Value)>, Vec<Problem>>,
}

impl ZoneReading {
    pub fn is_around(&self, point: [f64; 2]) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.contains(point))
    }

    /// Whether its shape's node is no longer where it was.
    pub fn has_moved(&self) -> bool {
        self.shape_node.is_some_and(|(id, was)| {
            let node = Gd::<Node2D>::try_from_instance_id(id);
            !node.is_ok_and(|node| node.is_inside_tree() && node.get_global_transform() == was)
        })
    }

    /// Whether it differs from `before` in nothing but its outline and its linked places.
    pub fn is_moved(&self, before: &Self) -> bool {
        let settings = |reading: &Self| {
            let values = reading.properties.as_ref().ok()?.iter();
            let values = values.filter(|(_, value)| !matches!(value, Value::Points(_)));
            let has_shape = reading.shape.is_some();
            Some((reading.is_enabled, has_shape, values.cloned().collect::<Vec<_>>()))
        };
        settings(self).is_some_and(|now| Some(now) == settings(before))
    }

    pub fn to_zone(
        &self,
        node: &Node,
        tree_named: impl FnOnce(&str) -> Result<Tree, Error>,
    ) -> Result<Zone, Error> {
        let read = || {
            let shape = self.shape.clone().ok_or_else(|| {
                let remedy = "give it one rectangle, circle or polygon as a collision shape";
                Problem::error("the zone has no shape that a camera can use", remedy)
            })?;
            let mut zone = Zone::new(self.name.to_string(), shape);
            zone.is_modifier = self.is_modifier;
            if !self.is_modifier && !self.tree.is_empty() {
                zone.tree = Some(tree_named(&self.tree.to_string())?);
            }
            match &self.properties {
                Ok(values) => zone.properties.clone_from(values),
                Err(problems) => drop(Error::unless_warnings(problems.clone())?),
            }
            Ok(zone)
        };
        read().map_err(|error: Error| error.in_file(crate::path_of(node)))
    }
}

impl LeadroomZone2D {
    fn changed(&mut self, rows_differ: bool) {
        REVISION.fetch_add(1, Ordering::Relaxed);
        if is_editor() {
            self.base_mut().update_configuration_warnings();
            if rows_differ {
                self.base_mut().notify_property_list_changed();
            }
        }
    }

    /// Its one shape, and whether that is disabled.
    fn shape_node(&self) -> Option<(Gd<Node2D>, bool)> {
        let children = self.base().get_children();
        let mut shapes = children.iter_shared().filter_map(|child| {
            match_class! { child,
                shape @ CollisionShape2D => Some((shape.clone().upcast(), shape.is_disabled())),
                shape @ CollisionPolygon2D => Some((shape.clone().upcast(), shape.is_disabled())),
                _ => None,
            }
        });
        shapes.next().filter(|_| shapes.next().is_none())
    }

    pub fn read(&self) -> ZoneReading {
        let node = self.to_gd().upcast::<Area2D>();
        let (shape_node, is_shape_disabled) = self.shape_node().unzip();
        let ancestors =
            std::iter::successors(Some(node.clone().upcast::<Node>()), |n| n.get_parent());
        let mode = ancestors.map(|n| n.get_process_mode()).find(|&m| m != ProcessMode::INHERIT);
        ZoneReading {
            is_enabled: node.is_visible_in_tree()
                && node.is_monitoring()
                && mode != Some(ProcessMode::DISABLED)
                && is_shape_disabled != Some(true),
            name: node.get_name(),
            tree: self.camera_tree.clone(),
            is_modifier: self.modifier,
            shape: shape_node.as_ref().and_then(shapes::shape_of),
            shape_node: shape_node.map(|node| (node.instance_id(), node.get_global_transform())),
            properties: inspector::to_values(&self.properties, &node.upcast())
                .map_err(Error::into_problems),
        }
    }

    /// What it can set, each with the value that it has until it is set.
    pub fn offered(&self) -> Vec<Property> {
        let tree = if self.modifier { GString::new() } else { self.camera_tree.clone() };
        let mut offered = match editor::camera_for(&self.base()) {
            Some(camera) => camera.bind().properties_in_zone(&tree),
            None => Follower::default().camera().tree().properties().to_vec(),
        };
        for setting in if self.modifier { Zone::modifier_settings() } else { Zone::settings() } {
            if offered.iter().all(|known| !known.name.eq_ignore_ascii_case(&setting.name)) {
                offered.push(setting.clone());
            }
        }
        offered
    }
}

#[godot_api]
impl IArea2D for LeadroomZone2D {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::ENTER_TREE => self.base_mut().add_to_group(GROUP),
            CanvasItemNotification::READY if !is_editor() => {
                // It is an Area2D for the editor's shape handles, and no part of the game's physics.
                self.base_mut().set_collision_layer(0);
            }
            CanvasItemNotification::EXIT_TREE
            | CanvasItemNotification::VISIBILITY_CHANGED
            | CanvasItemNotification::ENABLED
            | CanvasItemNotification::DISABLED
            | CanvasItemNotification::CHILD_ORDER_CHANGED => {}
            _ => return,
        }
        self.changed(false);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let Some(camera) = editor::camera_for(&self.base()) else {
            return PackedStringArray::new();
        };
        let camera = camera.bind();
        let mut trial = camera.follower().camera().clone();
        let zone = self.read().to_zone(&self.base(), |name| camera.follower().tree(name));
        let problems = match zone.and_then(|zone| trial.set_zones(vec![zone])) {
            Ok(()) => trial.warnings(),
            Err(error) => error.into_problems(),
        };
        problems.iter().map(|problem| problem.to_string().as_str().into()).collect()
    }

    fn on_validate_property(&self, row: &mut PropertyInfo) {
        if row.property_name == "camera_tree"
            && let Some(camera) = editor::camera_for(&self.base())
        {
            inspector::offer_trees(row, &camera.bind().follower().tree_names());
        }
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        inspector::rows(&self.offered(), &self.properties)
    }

    fn on_get(&self, row: StringName) -> Option<Variant> {
        inspector::value_of(&row, &self.properties)
    }

    fn on_property_get_revert(&self, row: StringName) -> Option<Variant> {
        inspector::property_of(&row).map(|_| Variant::nil())
    }

    fn on_set(&mut self, row: StringName, value: Variant) -> bool {
        let edited = inspector::edited(&self.properties, &row, &value);
        edited.map(|properties| self.set_properties(properties)).is_some()
    }
}
