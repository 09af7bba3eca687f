//! Tiled maps and bounds.

use std::ffi::c_char;

use leadroom::{Problem, Rect};

use crate::boundary::{LeadroomStatus, text, with_camera};
use crate::camera::LeadroomCamera;

/// Takes all that a Tiled map or world says to the camera: its zones, bounds and ground, its `Zoom`,
/// and its triggers, cutscenes, cues, targets and effects. Its top left corner is at `left` and `top`
/// in the world. Its zones may name built-in trees, added ones, and those beside the map as NAME.json
/// or cameras/NAME.json. See `leadroom_warnings` afterwards.
///
/// The camera keeps its place and blends to any change, so call it again to reload in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_load_map(
    camera: *mut LeadroomCamera,
    path: *const c_char,
    left: f64,
    top: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let path = text(path, "path")?;
            Ok(it.files.lend(|files| it.follower.load_map(path, [left, top], files))?)
        })
    }
}

/// Sets the box that the view keeps inside, by two opposite corners. New bounds ease in. An infinite
/// side is as good as none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_bounds(
    camera: *mut LeadroomCamera,
    x1: f64,
    y1: f64,
    x2: f64,
    y2: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            if [x1, y1, x2, y2].into_iter().any(f64::is_nan) {
                return Err(Problem::error(
                    "a side of the bounds is NaN",
                    "give a number or infinity",
                )
                .into());
            }
            it.follower.camera_mut().set_bounds(Some(Rect::new([x1, y1], [x2, y2])));
            Ok(())
        })
    }
}

/// Takes the bounds away, for an endless world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_clear_bounds(camera: *mut LeadroomCamera) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera_mut().set_bounds(None);
            Ok(())
        })
    }
}
