//! The camera node: its settings and its place in the engine. `setup` reads the settings, `frame`
//! plays a frame, and `methods` is what scripts call.

mod bars;
mod clock;
mod cutscenes;
mod editing;
mod frame;
mod methods;
mod motion;
mod overlay;
mod screen;
mod setup;
mod ticker;
mod zone_nodes;
mod zoom;

use godot::classes::notify::CanvasItemNotification;
use godot::classes::{Camera2D, CanvasLayer, ICamera2D, TileMapLayer};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use leadroom::Subject;
use leadroom_bindings::Follower;

use crate::files::ProjectFiles;
use crate::terrain::{PhysicsTerrain, TerrainSource};
use crate::{inspector, is_editor};
use clock::ClockWatch;
pub use editing::Staging;
use frame::TargetGroup;
use motion::MotionWatch;
use setup::Stale;
use ticker::LeadroomTicker;
use zone_nodes::ZoneNodes;
use zoom::GameZoom;

pub const GROUP: &str = "_leadroom_cameras";

/// A `Camera2D` that is driven by a behavior tree, which zones can change.
///
/// Its `zoom` holds wherever no zone or tree sets `Zoom`, its place under its target frames the view,
/// and its limits bound it. In play it sets its own position, rotation, smoothing and drag.
#[derive(GodotClass)]
#[class(tool, init, base = Camera2D)]
pub struct LeadroomCamera2D {
    base: Base<Camera2D>,
    /// What it follows. Empty follows its parent. Once it is freed, one of the targets `group` takes
    /// its place, or else the view comes to rest.
    #[export]
    #[var(get, set)]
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
    /// Draws a cutscene's bars and fade. Turn it off to draw your own.
    #[export]
    #[init(val = true)]
    show_bars: bool,
    /// Leaves it to you to call `advance`.
    #[export]
    manual: bool,

    /// A Tiled map or world to take zones, bounds, triggers, markers, cues, targets and effects from.
    #[export_group(name = "Level")]
    #[export(file = "*.tmx,*.tmj,*.json,*.world")]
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
    #[var(get, set)]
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
    zone_nodes: ZoneNodes,
    game_zoom: GameZoom,
    clock: ClockWatch,
    motion: MotionWatch,
    /// The target in the last frame.
    subject: Option<Subject>,
    /// From the target's centre to where the scene has the middle of the view, in pixels.
    framing: Vector2,
    /// Whether no time has passed yet, and no state has been restored.
    #[init(val = true)]
    is_starting: bool,
    /// Counts the times that settings, files or zones were read.
    reads: u64,
    overlay: Option<Gd<Node2D>>,
    bars: Option<Gd<CanvasLayer>>,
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

    /// The target set off the map's `Trigger` of this name.
    #[signal]
    fn triggered(trigger_name: GString);

    /// A cutscene began.
    #[signal]
    fn cutscene_started(cutscene_name: GString);

    /// A cutscene's `send` leaf sent this event.
    #[signal]
    fn cutscene_event(event: GString);

    /// A cutscene finished, or was skipped or cancelled.
    #[signal]
    fn cutscene_ended();

    /// The map asks the game to open a door. Call `notify_cutscene("door-open")` once it is open.
    #[signal]
    fn open_door(door_name: GString);

    /// The map asks the game to close a door.
    #[signal]
    fn close_door(door_name: GString);

    #[func]
    fn get_target(&self) -> Option<Gd<Node2D>> {
        self.target.as_ref().filter(|node| node.is_instance_valid()).cloned()
    }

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
        self.properties = properties;
        self.trees_changed(false);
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
    fn get_terrain_layer(&self) -> Option<Gd<TileMapLayer>> {
        self.terrain_layer.as_ref().filter(|node| node.is_instance_valid()).cloned()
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
            self.refresh();
            if rows_differ {
                self.base_mut().notify_property_list_changed();
            }
        }
    }

    fn entered_tree(&mut self) {
        self.base_mut().add_to_group(GROUP);
        self.stale = Stale::default();
        if !is_editor() {
            let id = self.base().instance_id();
            let start = move |_: &[&Variant]| {
                // It may have been freed by then.
                if let Ok(mut camera) = Gd::<Self>::try_from_instance_id(id) {
                    camera.bind_mut().start();
                }
            };
            Callable::from_fn("start", start).call_deferred(&[]);
        }
    }

    fn became_ready(&mut self) {
        self.read_framing();
        if is_editor() {
            // Godot's own rectangle is not the view. The editor plugin draws that.
            self.base_mut().set_screen_drawing_enabled(false);
            return self.trees_changed(true);
        }
        let mut node = self.base_mut();
        if !node.get_children_ex().include_internal(true).done().iter_shared().any(is_ticker) {
            LeadroomTicker::add_to(&mut node);
        }
        let place = node.get_global_position();
        node.set_as_top_level(true);
        node.set_global_position(place);
    }
}

fn is_ticker(node: Gd<Node>) -> bool {
    node.try_cast::<LeadroomTicker>().is_ok()
}

// A script on the node would replace `ready` and `enter_tree`, but it cannot replace a notification.
#[godot_api]
impl ICamera2D for LeadroomCamera2D {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::ENTER_TREE => self.entered_tree(),
            CanvasItemNotification::EXIT_TREE => self.remove_bars(),
            CanvasItemNotification::READY => self.became_ready(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let node = self.base();
        let has_own_easing = node.is_position_smoothing_enabled()
            || node.is_drag_horizontal_enabled()
            || node.is_drag_vertical_enabled();
        let easing = "Smoothing and drag have no effect in play: the tree does both.";
        let problems = self.stale.shown_problems.iter().map(ToString::to_string);
        let warnings = has_own_easing.then(|| easing.to_owned()).into_iter().chain(problems);
        warnings.map(|warning| warning.as_str().into()).collect()
    }

    fn on_validate_property(&self, row: &mut PropertyInfo) {
        if row.property_name == "camera_tree" {
            inspector::offer_trees(row, &self.follower.tree_names());
        } else if row.property_name == "editor_draw_screen" {
            row.usage = PropertyUsageFlags::NONE;
        }
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        inspector::rows(&self.properties_of(&GString::new()), &self.properties)
    }

    fn on_get(&self, row: StringName) -> Option<Variant> {
        inspector::value_of(&row, &self.properties)
    }

    fn on_property_get_revert(&self, row: StringName) -> Option<Variant> {
        inspector::property_of(&row).map(|_| Variant::nil())
    }

    fn on_set(&mut self, row: StringName, value: Variant) -> bool {
        // While a zone sets the zoom, the game's is kept for later and must not reach the screen.
        if row == "zoom" && !is_editor() && !self.game_zoom.holds(&self.follower) {
            let zoom = value.try_to::<Vector2>().ok().filter(|zoom| zoom.x * zoom.y != 0.0);
            return zoom.map(|zoom| self.game_zoom.own = zoom).is_some();
        }
        let edited = inspector::edited(&self.properties, &row, &value);
        edited.map(|properties| self.set_properties(properties)).is_some()
    }
}
