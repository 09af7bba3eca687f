//! The `Camera2D` side of the node: what the game has set on it, and putting a view on the screen.

use godot::builtin::Side;
use godot::classes::camera_2d::AnchorMode;
use godot::classes::{Camera2D, ProjectSettings, Viewport};
use godot::prelude::*;
use leadroom::{Rect, View};

use crate::{is_editor, to_vector};

/// What a `Camera2D` has for a limit that is not set.
const NO_LIMIT: i32 = 10_000_000;

/// The size of the picture that the camera fills, before its zoom.
pub fn size(node: &Camera2D) -> Vector2 {
    let custom = node.get_custom_viewport().and_then(|custom| custom.try_cast::<Viewport>().ok());
    let viewport = custom.or_else(|| node.get_viewport());
    // The editor's own viewport is no part of the game.
    match viewport.filter(|viewport| !is_editor() || viewport.is_part_of_edited_scene()) {
        Some(viewport) => viewport.get_visible_rect().size,
        None => {
            let setting = |name| ProjectSettings::singleton().get_setting(name).to::<i32>() as real;
            let width = setting("display/window/size/viewport_width");
            Vector2::new(width, setting("display/window/size/viewport_height"))
        }
    }
}

/// The part of `map` that the node's limits leave.
pub fn limited(node: &mut Camera2D, map: Option<Rect>) -> Option<Rect> {
    let limits =
        [Side::LEFT, Side::TOP, Side::RIGHT, Side::BOTTOM].map(|side| node.get_limit(side));
    // Godot 4.4 has no `limit_enabled`, and gives nil.
    if limits == [-NO_LIMIT, -NO_LIMIT, NO_LIMIT, NO_LIMIT]
        || node.get("limit_enabled") == false.to_variant()
    {
        return map;
    }
    let [left, top, right, bottom] = limits.map(f64::from);
    let limits = Rect::new([left, top], [right, bottom]);
    let within = |corner: [f64; 2]| [0, 1].map(|i| corner[i].clamp(limits.min[i], limits.max[i]));
    Some(map.map_or(limits, |map| Rect::new(within(map.min), within(map.max))))
}

/// From the node's position to the middle of a view of this size that is not rolled.
pub fn anchor_to_center(node: &Camera2D, size: Vector2) -> Vector2 {
    match node.get_anchor_mode() {
        AnchorMode::FIXED_TOP_LEFT => size / 2.0,
        _ => Vector2::ZERO,
    }
}

/// Shows `view` at `zoom`. With `is_cut`, nothing is interpolated from the last one.
pub fn show(node: &mut Camera2D, view: &View, zoom: Vector2, is_cut: bool) {
    if zoom != node.get_zoom() {
        node.set_zoom(zoom);
    }
    let roll = view.roll.to_radians() as real;
    let to_center = anchor_to_center(node, size(node) / zoom).rotated(roll);
    let origin = to_vector(view.center) - to_center;
    node.set_global_transform(Transform2D::from_angle_origin(roll, origin));
    node.set_ignore_rotation(false);
    node.set_rotation_smoothing_enabled(false);
    node.set_drag_horizontal_enabled(false);
    node.set_drag_vertical_enabled(false);

    // Godot must not clamp the picture to the limits: kicks cross them, and new ones ease in. With
    // both smoothings on it clamps only what it smooths toward, and at speed 0 it never gets there.
    // So the limits stay as the game set them, and the picture stays where `reset_smoothing` puts it.
    node.set_position_smoothing_enabled(true);
    node.set_position_smoothing_speed(0.0);
    node.set_limit_smoothing_enabled(false);
    node.align();
    node.reset_smoothing();
    node.set_limit_smoothing_enabled(true);
    if is_cut {
        node.reset_physics_interpolation();
    }
    node.force_update_scroll();
}
