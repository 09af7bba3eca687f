//! Choosing trees, and what the game tells them: properties, numbers, flags, buttons and targets.

use std::ffi::c_char;

use leadroom::Target;
use leadroom_bindings::TreeFile;

use crate::boundary::{LeadroomStatus, array, optional_text, text, with_camera};
use crate::camera::LeadroomCamera;

/// Something other than the subject that a tree may frame. This struct will not grow.
#[repr(C)]
pub struct LeadroomTarget {
    pub x: f64,
    pub y: f64,
    /// How hard it pulls the view. The subject pulls with 1.
    pub weight: f64,
    /// For an attractor, the distance from the subject within which it pulls fully.
    pub inner_radius: f64,
    /// The distance beyond which it does not pull. 0 leaves both radii to the tree.
    pub outer_radius: f64,
}

impl From<&LeadroomTarget> for Target {
    fn from(given: &LeadroomTarget) -> Self {
        let mut target = Self::at([given.x, given.y]).weighing(given.weight);
        target.rings =
            (given.outer_radius > 0.0).then_some([given.inner_radius, given.outer_radius]);
        target
    }
}

/// Adds a tree of your own from the text of its file. It is named after `path`, which is not read:
/// "cameras/mine.json" gives `mine`. Add the trees that it includes first.
///
/// It replaces any tree of that name, wherever that runs, so call it again to reload in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_add_tree(
    camera: *mut LeadroomCamera,
    path: *const c_char,
    json: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let (path, json) = (text(path, "path")?.to_owned(), text(json, "json")?.to_owned());
            it.follower.add_trees(&[TreeFile { path, json }])?;
            Ok(())
        })
    }
}

/// Sets the tree that runs outside all zones, and in zones that name none. Start with "foresight".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_tree(
    camera: *mut LeadroomCamera,
    name: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let tree = it.follower.tree(text(name, "name")?)?;
            it.follower.camera_mut().set_default_tree(tree);
            Ok(())
        })
    }
}

/// Runs one tree in every zone, with each zone's properties. Null gives the zones theirs back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_force_tree(
    camera: *mut LeadroomCamera,
    name: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let tree =
                optional_text(name, "name")?.map(|name| it.follower.tree(name)).transpose()?;
            it.follower.camera_mut().force_tree(tree);
            Ok(())
        })
    }
}

/// Blends to a tree for a while, such as "conversation" or "combat", keeping the zone's zoom and
/// bounds. Null blends back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_interrupt(
    camera: *mut LeadroomCamera,
    name: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let tree =
                optional_text(name, "name")?.map(|name| it.follower.tree(name)).transpose()?;
            it.follower.camera_mut().interrupt(tree);
            Ok(())
        })
    }
}

/// Sets a property over any zone's value, from text such as "true", "25%" or "smooth". A tree in
/// use must have it. Null for `value` undoes that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_property(
    camera: *mut LeadroomCamera,
    name: *const c_char,
    value: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let name = text(name, "name")?;
            match optional_text(value, "value")? {
                Some(value) => it.follower.set_property(name, value.into())?,
                None => it.follower.camera_mut().clear_property(name),
            }
            Ok(())
        })
    }
}

/// Sets a game number, such as the player's health, if a tree declares one of this name under
/// `numbers`. Otherwise it sets a property. Lengths are in tiles, whatever the game's units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_number(
    camera: *mut LeadroomCamera,
    name: *const c_char,
    value: f64,
) -> LeadroomStatus {
    unsafe { with_camera(camera, |it| Ok(it.follower.set_number(text(name, "name")?, value)?)) }
}

/// Sets a flag, for the `flag` leaf and a modifier's `When` to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_flag(
    camera: *mut LeadroomCamera,
    name: *const c_char,
    on: bool,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera_mut().set_flag(text(name, "name")?, on);
            Ok(())
        })
    }
}

/// Says whether the player holds a button, for the `button` leaf to read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_button(
    camera: *mut LeadroomCamera,
    name: *const c_char,
    held: bool,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera_mut().set_button(text(name, "name")?, held);
            Ok(())
        })
    }
}

/// Says where the targets of this name are now. A `count` of 0 means that they are gone. The
/// built-in trees read "focus", "enemy", "cue" and "group". The map's own of that name stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_targets(
    camera: *mut LeadroomCamera,
    name: *const c_char,
    targets: *const LeadroomTarget,
    count: usize,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let targets: Vec<Target> =
                array(targets, count, "targets")?.iter().map(Target::from).collect();
            it.follower.runtime.set_targets(text(name, "name")?, &targets);
            Ok(())
        })
    }
}
