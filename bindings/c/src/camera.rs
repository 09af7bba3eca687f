//! Making and freeing a camera, and the settings that describe the game and its player.

use std::ffi::{CString, c_char};

use leadroom::{Comfort, Problem};
use leadroom_bindings::{Axes, Follower};

use crate::boundary::{LeadroomStatus, c_string, guard, output, with_camera};
use crate::files::HostFiles;
use crate::inspection::LeadroomLine;
use crate::terrain::RayCaster;

/// A side-view camera, with its trees, zones and terrain.
pub struct LeadroomCamera {
    pub follower: Follower,
    pub files: HostFiles,
    pub ray_caster: Option<RayCaster>,
    /// What the caller has been lent.
    pub lines: Vec<LeadroomLine>,
    text: CString,
}

impl LeadroomCamera {
    /// A height in the game's units as tiles. 0 stands for none.
    pub fn tiles(&self, height: f64) -> Option<f64> {
        (height != 0.0).then(|| height / self.follower.axes().units_per_tile)
    }

    /// Keeps `text` until the next is lent.
    pub fn lend(&mut self, text: &str) -> *const c_char {
        self.text = c_string(text);
        self.text.as_ptr()
    }
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn leadroom_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Makes a camera that runs the tree `window-focus` on a 16:9 screen. Its first view is a cut.
///
/// `units_per_tile` is the height of a tile in the game's units, such as 16 for pixels or 1 for
/// metres. The built-in trees suit a character about two tiles tall. On a failure `*camera` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_new(
    units_per_tile: f64,
    y_up: bool,
    camera: *mut *mut LeadroomCamera,
) -> LeadroomStatus {
    guard(|| {
        let camera = unsafe { output(camera, "camera") }?;
        *camera = std::ptr::null_mut();
        *camera = Box::into_raw(Box::new(LeadroomCamera {
            follower: Follower::new(Axes { units_per_tile, y_up })?,
            files: HostFiles::default(),
            ray_caster: None,
            lines: Vec::new(),
            text: CString::default(),
        }));
        Ok(())
    })
}

/// Frees a camera and all that it has lent. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_free(camera: *mut LeadroomCamera) {
    if !camera.is_null() {
        guard(|| {
            drop(unsafe { Box::from_raw(camera) });
            Ok(())
        });
    }
}

/// Sets the screen's width over its height. What a minimised window gives (0, infinity or NaN) is
/// ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_aspect(
    camera: *mut LeadroomCamera,
    aspect: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera_mut().set_aspect(aspect);
            Ok(())
        })
    }
}

/// Keeps the view's centre on whole pixels, given the pixels in one world unit. 0 leaves it to the
/// zones' `PixelSnap`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_pixel_snap(
    camera: *mut LeadroomCamera,
    pixels_per_unit: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera_mut().set_pixel_snap(Some(pixels_per_unit));
            Ok(())
        })
    }
}

/// Applies the player's comfort settings. `effect_scale`, from 0 to 1, is how strong kicks and shakes
/// are. `reduced_motion` turns them off, and runs each tree's gentler stand-in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_comfort(
    camera: *mut LeadroomCamera,
    reduced_motion: bool,
    effect_scale: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera_mut().set_comfort(Comfort::new(reduced_motion, effect_scale));
            Ok(())
        })
    }
}

/// Sets the height of the view, in the game's units, wherever no zone, tree or map sets `Zoom`. Give
/// what the game shows today, and its picture keeps its size. 0 goes back to 18 tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_view_height(
    camera: *mut LeadroomCamera,
    height: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            if !(height.is_finite() && height >= 0.0) {
                let cause = format!("the view cannot be {height} units high");
                return Err(
                    Problem::error(cause, "give a positive height, or 0 for the default").into()
                );
            }
            let tiles = it.tiles(height);
            it.follower.runtime.set_default_zoom(tiles);
            Ok(())
        })
    }
}

/// Sets the size of the subject's body, by which it touches the map's triggers and effects. At first
/// it is 0.75 by 1.7 tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_body_size(
    camera: *mut LeadroomCamera,
    width: f64,
    height: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            if ![width, height].iter().all(|side| side.is_finite() && *side >= 0.0) {
                let cause = format!("a body cannot be {width} by {height}");
                return Err(Problem::error(cause, "give its width and its height").into());
            }
            it.follower.runtime.set_body_size(Some([width, height]));
            Ok(())
        })
    }
}

/// Says which way the subject falls: the nearest of the four ways to the vector `x`, `y`. Trees then
/// take that way for down. With `turns_view` the view rolls, so that it points down the screen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_gravity(
    camera: *mut LeadroomCamera,
    x: f64,
    y: f64,
    turns_view: bool,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let gravity = leadroom_bindings::gravity([x, y], it.follower.axes())?;
            it.follower.camera_mut().turn_with_gravity(turns_view);
            it.follower.camera_mut().set_gravity(gravity);
            Ok(())
        })
    }
}
