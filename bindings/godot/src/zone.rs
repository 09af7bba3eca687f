//! Zones and modifiers as nodes.

use std::sync::atomic::{AtomicU64, Ordering};

use godot::classes::notify::CanvasItemNotification;
use godot::classes::{Area2D, CollisionPolygon2D, CollisionShape2D, IArea2D, ThemeDb};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use leadroom::{Error, OverlayMark, Problem, Property, Zone};
use leadroom_bindings::Follower;

use crate::camera::{self, LeadroomCamera2D};
use crate::{inspector, is_editor, shapes, to_vector};

pub const GROUP: &str = "_leadroom_zones";

/// Counts changes to zone nodes, so that a camera knows when to read them again.
static REVISION: AtomicU64 = AtomicU64::new(1);

pub fn revision() -> u64 {
    REVISION.load(Ordering::Relaxed)
}

/// An area that takes over every `LeadroomCamera2D` whose target enters it, until the target enters
/// another. Give it one `CollisionShape2D` (a rectangle, a circle or a convex polygon) or one
/// `CollisionPolygon2D`.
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
        let rows_differ = properties.len() != self.properties.len();
        self.properties = properties;
        self.changed(rows_differ);
    }
}

impl LeadroomZone2D {
    fn changed(&mut self, rows_differ: bool) {
        REVISION.fetch_add(1, Ordering::Relaxed);
        if is_editor() {
            self.base_mut().queue_redraw();
            self.base_mut().update_configuration_warnings();
            if rows_differ {
                self.base_mut().notify_property_list_changed();
            }
        }
    }

    fn shape(&self) -> Option<leadroom::Shape> {
        let children = self.base().get_children();
        let is_shape = |child: &Gd<Node>| {
            child.clone().try_cast::<CollisionShape2D>().is_ok()
                || child.clone().try_cast::<CollisionPolygon2D>().is_ok()
        };
        match &children.iter_shared().filter(is_shape).collect::<Vec<_>>()[..] {
            [only] => shapes::shape_of(&only.clone().cast()),
            _ => None,
        }
    }

    pub fn to_zone(&self, follower: &Follower) -> Result<Zone, Error> {
        let read = || {
            let shape = self.shape().ok_or_else(|| {
                let remedy = "give it one rectangle, circle or polygon as a collision shape";
                Problem::error("the zone has no shape that a camera can use", remedy)
            })?;
            let name = self.base().get_name().to_string();
            let mut zone =
                if self.modifier { Zone::modifier(name, shape) } else { Zone::new(name, shape) };
            if !self.modifier && !self.camera_tree.is_empty() {
                zone.tree = Some(follower.tree(&self.camera_tree.to_string())?);
            }
            zone.properties = inspector::to_values(&self.properties, &self.to_gd().upcast())?;
            Ok(zone)
        };
        read().map_err(|error: Error| error.in_file(self.base().get_path()))
    }

    /// Asks the scene's camera, which knows the user's own trees, or else a stand-in for one.
    fn with_follower<T>(&self, ask: impl FnOnce(&Follower) -> T) -> T {
        let tree = self.base().get_tree_or_null();
        let camera = tree.and_then(|tree| tree.get_first_node_in_group(camera::GROUP));
        match camera.and_then(|node| node.try_cast::<LeadroomCamera2D>().ok()) {
            Some(camera) => ask(camera.bind().follower()),
            None => ask(&Follower::default()),
        }
    }

    fn offered(&self) -> Vec<Property> {
        let tree = self.with_follower(|follower| {
            follower
                .tree(&self.camera_tree.to_string())
                .unwrap_or_else(|_| follower.camera.tree().clone())
        });
        let settings = if self.modifier { Zone::modifier_settings() } else { Zone::settings() };
        let settings = settings.iter().filter(|setting| tree.property(&setting.name).is_none());
        tree.properties().iter().chain(settings).cloned().collect()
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
            | CanvasItemNotification::TRANSFORM_CHANGED
            | CanvasItemNotification::CHILD_ORDER_CHANGED => {}
            _ => return,
        }
        self.changed(false);
    }

    fn draw(&mut self) {
        let (Some(shape), true) = (self.shape(), is_editor()) else { return };
        let to_local = self.base().get_global_transform().affine_inverse();
        let mut outline = shape.outline();
        outline.extend(outline.first().copied());
        let outline: PackedVector2Array =
            outline.into_iter().map(|point| to_local * to_vector(point)).collect();
        let color = camera::color(if self.modifier {
            OverlayMark::Modifier
        } else {
            OverlayMark::ActiveZone
        });
        let label = format!("{} {}", self.base().get_name(), self.camera_tree);
        let corner = to_local * to_vector(shape.bounds().min) + Vector2::new(4.0, 16.0);
        if outline.len() > 2 {
            self.base_mut().draw_polyline(&outline, color);
        }
        if let Some(font) = ThemeDb::singleton().get_fallback_font() {
            self.base_mut().draw_string_ex(&font, corner, &label).modulate(color).done();
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let problems = self.with_follower(|follower| {
            let mut trial = follower.camera.clone();
            match self.to_zone(follower).and_then(|zone| trial.set_zones(vec![zone])) {
                Ok(()) => trial.warnings(),
                Err(error) => error.into_problems(),
            }
        });
        problems.iter().map(|problem| problem.to_string().as_str().into()).collect()
    }

    fn on_validate_property(&self, row: &mut PropertyInfo) {
        if row.property_name == "camera_tree" && is_editor() {
            inspector::offer_trees(row, &self.with_follower(Follower::tree_names));
        }
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        inspector::rows(&self.offered(), &self.properties)
    }

    fn on_get(&self, row: StringName) -> Option<Variant> {
        let name = inspector::property_of(&row)?;
        self.properties.get(name.as_str()).or_else(|| inspector::default_in(&self.offered(), &name))
    }

    fn on_property_get_revert(&self, row: StringName) -> Option<Variant> {
        inspector::property_of(&row).and_then(|name| inspector::default_in(&self.offered(), &name))
    }

    fn on_set(&mut self, row: StringName, value: Variant) -> bool {
        let Some(name) = inspector::property_of(&row) else { return false };
        let default = inspector::default_in(&self.offered(), &name);
        self.set_properties(inspector::edited(&self.properties, &name, &value, default));
        true
    }
}
