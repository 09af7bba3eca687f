//! The camera node: its settings and its place in the engine. `setup` reads the settings, `frame`
//! plays a frame, and `methods` is what scripts call.

mod frame;
mod methods;
mod setup;

use godot::builtin::ColorChannelOrder;
use godot::classes::{Camera2D, ICamera2D, TileMapLayer};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use leadroom::{OverlayMark, Property, Rect};
use leadroom_bindings::Follower;

use crate::files::ProjectFiles;
use crate::terrain::{PhysicsTerrain, TerrainSource};
use crate::{inspector, is_editor};
use frame::TargetGroup;
use setup::Stale;

pub const GROUP: &str = "_leadroom_cameras";

/// After the nodes of a game, so that the target has moved by the time that the camera looks.
const PROCESS_PRIORITY: i32 = 1000;

/// A `Camera2D` that is driven by a behavior tree, which zones can change.
///
/// It sets its own position, rotation and zoom. Its limits, if any are set, bound the view.
#[derive(GodotClass)]
#[class(tool, init, base = Camera2D)]
pub struct LeadroomCamera2D {
    base: Base<Camera2D>,
    /// What it follows. Empty follows its parent. A `CharacterBody2D` gives its velocity and its
    /// floor too, and a `RigidBody2D` its velocity.
    #[export]
    #[var(set)]
    target: Option<Gd<Node2D>>,
    /// From the target's origin to the centre of its body.
    #[export]
    target_offset: Vector2,
    /// The height of a tile in pixels. The built-in trees suit a character about two tiles tall.
    #[export(range = (1.0, 256.0, or_greater, suffix = "px"))]
    #[var(set)]
    #[init(val = 16.0)]
    tile_size: f64,
    /// The tree that runs outside all zones, and in zones that name none: a built-in one, or the
    /// name of a file in `tree_folder`.
    #[export]
    #[var(set)]
    #[init(val = "foresight".into())]
    camera_tree: GString,
    /// The folder of your own trees, as NAME.json.
    #[export(dir)]
    #[var(set)]
    #[init(val = "res://cameras".into())]
    tree_folder: GString,
    /// Other defaults for the tree's properties, by name. Lengths are in tiles. A zone's values beat
    /// them. The rows under Set edit them too.
    #[export]
    #[var(set)]
    properties: VarDictionary,
    /// Draws the zones, the window, the goal and the foreseen path over the game.
    #[export]
    show_overlay: bool,
    /// Leaves it to you to call `advance`.
    #[export]
    manual: bool,

    /// A Tiled map to take zones and bounds from.
    #[export_group(name = "Level")]
    #[export(file = "*.tmx,*.tmj,*.json")]
    #[var(set)]
    map: GString,
    /// Where the map's top left corner is in the world.
    #[export]
    #[var(set)]
    map_position: Vector2,
    /// Where a tree that foresees finds the ground.
    #[export]
    #[var(set)]
    terrain: TerrainSource,
    /// The collision layers of the ground, for terrain from physics. With none, the target's own mask.
    #[export(flags_2d_physics)]
    #[var(set)]
    terrain_mask: u32,
    /// The ground, for terrain from a tile map layer. Call `reload` after changing its cells.
    #[export]
    #[var(set)]
    terrain_layer: Option<Gd<TileMapLayer>>,

    /// Turns off kicks, shakes and roll, and runs each tree's gentler stand-in.
    #[export_group(name = "Comfort")]
    #[export]
    reduced_motion: bool,
    /// How strong kicks, shakes and roll are.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = 1.0)]
    effect_scale: f64,
    /// Keeps the view's centre on whole pixels of the world.
    #[export]
    pixel_snap: bool,

    /// The movement stick, for the game to set. Infinity means that it is not known.
    #[var]
    #[init(val = Vector2::INF)]
    intent: Vector2,
    /// The way that the target aims, at most 1 long, for the game to set.
    #[var]
    aim: Vector2,
    /// The peek stick, for the game to set.
    #[var]
    peek: Vector2,
    /// 1 if the target faces right and -1 if left, for the game to set. 0 goes by its motion.
    #[var]
    facing: f64,

    follower: Follower,
    files: ProjectFiles,
    stale: Stale,
    physics: Option<PhysicsTerrain>,
    target_groups: Vec<TargetGroup>,
    /// The `Camera2D` limits that were last made the bounds.
    limits: Option<Rect>,
    overlay: Option<Gd<Node2D>>,
    last_error: GString,
}

#[godot_api]
impl LeadroomCamera2D {
    /// The view jumped.
    #[signal]
    fn view_cut();

    /// A zone took over.
    #[signal]
    fn zone_entered(zone_name: GString);

    /// A blend to another zone, tree or bounds came to its end.
    #[signal]
    fn blend_finished();

    #[func]
    fn set_target(&mut self, target: Option<Gd<Node2D>>) {
        (self.target, self.stale.terrain) = (target, true);
    }

    #[func]
    fn set_tile_size(&mut self, pixels: f64) {
        self.tile_size = pixels;
        self.trees_changed(false);
    }

    #[func]
    fn set_camera_tree(&mut self, name: GString) {
        self.camera_tree = name;
        self.trees_changed(true);
    }

    #[func]
    fn set_tree_folder(&mut self, folder: GString) {
        (self.tree_folder, self.stale) = (folder, Stale::default());
        self.trees_changed(true);
    }

    #[func]
    fn set_properties(&mut self, properties: VarDictionary) {
        let rows_differ = properties.len() != self.properties.len();
        self.properties = properties;
        self.trees_changed(rows_differ);
    }

    #[func]
    fn set_map(&mut self, path: GString) {
        (self.map, self.stale.map) = (path, true);
    }

    #[func]
    fn set_map_position(&mut self, position: Vector2) {
        (self.map_position, self.stale.map) = (position, true);
    }

    #[func]
    fn set_terrain(&mut self, source: TerrainSource) {
        (self.terrain, self.stale.terrain) = (source, true);
    }

    #[func]
    fn set_terrain_mask(&mut self, mask: u32) {
        (self.terrain_mask, self.stale.terrain) = (mask, true);
    }

    #[func]
    fn set_terrain_layer(&mut self, layer: Option<Gd<TileMapLayer>>) {
        (self.terrain_layer, self.stale.terrain) = (layer, true);
    }
}

impl LeadroomCamera2D {
    pub fn follower(&self) -> &Follower {
        &self.follower
    }

    fn trees_changed(&mut self, rows_differ: bool) {
        self.stale.default_tree = true;
        if is_editor() && self.base().is_inside_tree() {
            self.last_error = self
                .read_trees()
                .err()
                .map(|error| error.to_string())
                .unwrap_or_default()
                .as_str()
                .into();
            self.base_mut().update_configuration_warnings();
            if rows_differ {
                self.base_mut().notify_property_list_changed();
            }
        }
    }

    fn offered(&self) -> Vec<Property> {
        let tree = self.follower.tree(&self.camera_tree.to_string());
        tree.map(|tree| tree.properties().to_vec()).unwrap_or_default()
    }
}

#[godot_api]
impl ICamera2D for LeadroomCamera2D {
    fn enter_tree(&mut self) {
        self.base_mut().add_to_group(GROUP);
        self.stale = Stale::default();
    }

    fn ready(&mut self) {
        if is_editor() {
            return self.trees_changed(true);
        }
        let mut node = self.base_mut();
        node.set_as_top_level(true);
        node.set_ignore_rotation(false);
        node.set_position_smoothing_enabled(false);
        node.set_drag_horizontal_enabled(false);
        node.set_drag_vertical_enabled(false);
        if node.get_process_priority() == 0 && node.get_physics_process_priority() == 0 {
            node.set_process_priority(PROCESS_PRIORITY);
            node.set_physics_process_priority(PROCESS_PRIORITY);
        }
    }

    fn process(&mut self, delta: f64) {
        if is_editor() {
            return;
        }
        self.watch_files(delta);
        if !self.manual && !self.moves_with_physics() {
            self.play_frame(delta);
        } else if !self.manual && self.stale.is_before_first_frame {
            // A scene can be drawn before its first physics tick.
            self.play_frame(0.0);
        }
    }

    fn physics_process(&mut self, delta: f64) {
        if !is_editor() && !self.manual && self.moves_with_physics() {
            self.play_frame(delta);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let node = self.base();
        let has_own_easing = node.is_position_smoothing_enabled()
            || node.is_drag_horizontal_enabled()
            || node.is_drag_vertical_enabled();
        let easing = has_own_easing
            .then(|| "Smoothing and drag are turned off in play: the tree does both.".into());
        easing
            .into_iter()
            .chain(Some(self.last_error.clone()).filter(|error| !error.is_empty()))
            .collect()
    }

    fn on_validate_property(&self, row: &mut PropertyInfo) {
        if row.property_name == "camera_tree" {
            inspector::offer_trees(row, &self.follower.tree_names());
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

pub fn color(mark: OverlayMark) -> Color {
    Color::from_u32_rgba(mark.color() << 8 | 0xff, ColorChannelOrder::RGBA)
}
