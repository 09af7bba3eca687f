//! The game's own file system.

use std::ffi::{c_char, c_void};

use leadroom_bindings::{GameFiles, decode};

use crate::boundary::{LeadroomStatus, array, c_string, with_camera};
use crate::camera::LeadroomCamera;

/// Returns the content of the file at `path` and sets `*length`, or returns null if there is no such
/// file. The content must last until the next call, or until the function that asked returns.
pub type LeadroomReadFile = Option<
    unsafe extern "C" fn(user: *mut c_void, path: *const c_char, length: *mut usize) -> *const u8,
>;

struct Reader {
    read: unsafe extern "C" fn(*mut c_void, *const c_char, *mut usize) -> *const u8,
    user: *mut c_void,
}

impl Reader {
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let path = c_string(path);
        let mut length = 0;
        // SAFETY: the caller who set the function vouched for it.
        unsafe {
            let bytes = (self.read)(self.user, path.as_ptr(), &raw mut length);
            (!bytes.is_null()).then(|| array(bytes, length, "").ok())?.map(<[u8]>::to_vec)
        }
    }
}

#[derive(Default)]
pub struct HostFiles {
    files: Option<Reader>,
    folders: Option<Reader>,
}

impl HostFiles {
    /// Runs `work` with the game's files, or with `None` for the disk.
    pub fn lend<T>(&self, work: impl FnOnce(Option<GameFiles>) -> T) -> T {
        let Some(files) = &self.files else { return work(None) };
        let list = |folder: &str| {
            let names = self.folders.as_ref().and_then(|folders| folders.read(folder));
            decode(&names.unwrap_or_default()).lines().map(str::to_owned).collect()
        };
        work(Some(GameFiles { read: &|path| files.read(path), list: &list }))
    }
}

/// Has maps and cutscenes get their files from `read`, as for a game whose files are in an archive.
/// Null goes back to the disk.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_file_reader(
    camera: *mut LeadroomCamera,
    read: LeadroomReadFile,
    user: *mut c_void,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.files.files = read.map(|read| Reader { read, user });
            Ok(())
        })
    }
}

/// Goes with `leadroom_set_file_reader`. `list` is given a folder, "" for the current one, and returns
/// the names of its files, one to a line. Without it, a map's Tiled project with its presets is not
/// found, nor are the maps that a world names by a pattern.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_folder_reader(
    camera: *mut LeadroomCamera,
    list: LeadroomReadFile,
    user: *mut c_void,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.files.folders = list.map(|read| Reader { read, user });
            Ok(())
        })
    }
}
