//! A camera for a scene that has zones and no camera, such as one room of a game. It is set up as
//! the first camera in the project's other scenes is, so it knows the game's trees and zoom.

use std::cell::Cell;

use godot::classes::FileAccess;
use godot::prelude::*;

use crate::camera::LeadroomCamera2D;
use crate::files;

/// The settings that hold in every room.
const COPIED: [&str; 6] =
    ["tile_size", "zoom", "offset", "tree_folder", "camera_tree", "properties"];

thread_local! {
    static STAND_IN: Cell<Option<InstanceId>> = const { Cell::new(None) };
}

pub fn get() -> Option<Gd<LeadroomCamera2D>> {
    Gd::try_from_instance_id(STAND_IN.get()?).ok()
}

pub fn exists() -> bool {
    get().is_some()
}

pub fn free() {
    get().into_iter().for_each(Gd::free);
}

pub fn make() {
    free();
    let mut camera = LeadroomCamera2D::new_alloc();
    let scenes = files::all_under(&"res://".into()).into_iter().filter(|p| p.ends_with(".tscn"));
    let with_camera = scenes
        .filter(|path| FileAccess::get_file_as_string(path).contains("type=\"LeadroomCamera2D\""));
    let mut states =
        with_camera.filter_map(|path| try_load::<PackedScene>(&path).ok()?.get_state());
    let found = states.find_map(|state| {
        let node =
            (0..state.get_node_count()).find(|&i| state.get_node_type(i) == "LeadroomCamera2D")?;
        Some((state, node))
    });
    if let Some((state, node)) = found {
        for index in 0..state.get_node_property_count(node) {
            let name = state.get_node_property_name(node, index);
            if COPIED.iter().any(|&copied| name == copied) {
                camera.set(&name, &state.get_node_property_value(node, index));
            }
        }
    }
    camera.bind_mut().refresh();
    STAND_IN.set(Some(camera.instance_id()));
}
