//! Saved states and recorded traces.

use std::ffi::c_char;

use crate::boundary::{LeadroomStatus, output, text, with_camera};
use crate::camera::LeadroomCamera;

/// Lends all that changes in play, as JSON, for a save game or a rollback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_save(
    camera: *mut LeadroomCamera,
    json: *mut *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            *output(json, "json")? = it.lend(&it.follower.save());
            Ok(())
        })
    }
}

/// Goes back to a saved state. Give the camera the same trees and zones first, and it goes on
/// exactly as the saved one would have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_restore(
    camera: *mut LeadroomCamera,
    json: *const c_char,
) -> LeadroomStatus {
    unsafe { with_camera(camera, |it| Ok(it.follower.restore(text(json, "json")?)?)) }
}

/// Starts a new recording of the subject that each update is given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_start_recording(camera: *mut LeadroomCamera) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.start_recording();
            Ok(())
        })
    }
}

/// Ends the recording and lends it as CSV, which `leadroom score` and `tune` read with no flags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_stop_recording(
    camera: *mut LeadroomCamera,
    csv: *mut *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let csv = output(csv, "csv")?;
            let trace = it.follower.stop_recording()?;
            *csv = it.lend(&trace);
            Ok(())
        })
    }
}
