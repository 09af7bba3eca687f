//! Tiled maps and bounds.

use std::ffi::{c_char, c_void};

use leadroom::{Problem, Rect};
use leadroom_bindings::ReadFile;

use crate::boundary::{LeadroomStatus, array, c_string, text, with_camera};
use crate::camera::LeadroomCamera;

/// Returns the content of the file at `path` and sets `*length`, or returns null if there is no such
/// file. The content must last until the next call, or until `leadroom_load_map` returns.
pub type LeadroomReadFile = Option<
    unsafe extern "C" fn(user: *mut c_void, path: *const c_char, length: *mut usize) -> *const u8,
>;

pub struct FileReader {
    read: unsafe extern "C" fn(*mut c_void, *const c_char, *mut usize) -> *const u8,
    user: *mut c_void,
}

impl FileReader {
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let path = c_string(path);
        let mut length = 0;
        // SAFETY: the caller of `leadroom_set_file_reader` vouched for the function.
        unsafe {
            let bytes = (self.read)(self.user, path.as_ptr(), &raw mut length);
            (!bytes.is_null()).then(|| array(bytes, length, "").ok())?.map(<[u8]>::to_vec)
        }
    }
}

/// Has `leadroom_load_map` get its files from `read`, as for a game whose files are in an archive.
/// Null goes back to the disk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_file_reader(
    camera: *mut LeadroomCamera,
    read: LeadroomReadFile,
    user: *mut c_void,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.file_reader = read.map(|read| FileReader { read, user });
            Ok(())
        })
    }
}

/// Takes the zones, the bounds and the terrain of a Tiled map, TMX or JSON, whose top left corner is
/// at `left` and `top` in the world. Its zones may name built-in trees, added ones, and those beside
/// the map as NAME.json or cameras/NAME.json.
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
            let read = it.file_reader.as_ref().map(|reader| |path: &str| reader.read(path));
            let read = read.as_ref().map(|read| read as ReadFile);
            it.follower.load_map(text(path, "path")?, [left, top], read)?;
            Ok(())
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
            it.follower.camera.set_bounds(Some(Rect::new([x1, y1], [x2, y2])));
            Ok(())
        })
    }
}

/// Takes the bounds away, for an endless world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_clear_bounds(camera: *mut LeadroomCamera) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera.set_bounds(None);
            Ok(())
        })
    }
}
