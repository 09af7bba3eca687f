//! What JavaScript needs beyond the C interface: memory to write into, and callbacks, since it
//! cannot make a function pointer.

use std::alloc::{Layout, alloc, dealloc};
use std::ffi::{c_char, c_void};

use crate::files::LeadroomReadFile;
use crate::terrain::{LeadroomCastRay, LeadroomHit};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn read_file(user: *mut c_void, path: *const c_char, length: *mut usize) -> *const u8;
    fn cast_ray(
        user: *mut c_void,
        from_x: f64,
        from_y: f64,
        to_x: f64,
        to_y: f64,
        hit: *mut LeadroomHit,
    ) -> bool;
}

#[unsafe(no_mangle)]
pub extern "C" fn host_file_reader() -> LeadroomReadFile {
    Some(read_file)
}

#[unsafe(no_mangle)]
pub extern "C" fn host_ray_caster() -> LeadroomCastRay {
    Some(cast_ray)
}

fn layout(bytes: usize) -> Option<Layout> {
    Layout::from_size_align(bytes.max(1), align_of::<f64>()).ok()
}

/// Null if there is no room.
#[unsafe(no_mangle)]
pub extern "C" fn allocate(bytes: usize) -> *mut u8 {
    // SAFETY: the layout is never empty.
    layout(bytes).map_or(std::ptr::null_mut(), |layout| unsafe { alloc(layout) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn release(pointer: *mut u8, bytes: usize) {
    if let Some(layout) = layout(bytes) {
        unsafe { dealloc(pointer, layout) };
    }
}
