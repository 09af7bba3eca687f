//! Cuts, kicks and shakes.

use leadroom::Shake;

use crate::boundary::{LeadroomStatus, with_camera};
use crate::camera::LeadroomCamera;

/// Makes the next update jump to the resting view. Use it at a restart and a respawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_cut(camera: *mut LeadroomCamera) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.cut();
            Ok(())
        })
    }
}

/// Moves the camera and all that it remembers. Call it when the subject goes through a portal, and
/// they keep their place on the screen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_warp(
    camera: *mut LeadroomCamera,
    x: f64,
    y: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.warp([x, y]);
            Ok(())
        })
    }
}

/// Knocks the view this far, and lets it back within half a second. A third of a tile suits a gun.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_kick(
    camera: *mut LeadroomCamera,
    x: f64,
    y: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera.kick([x, y]);
            Ok(())
        })
    }
}

/// Knocks the view round, and lets it back. 2 degrees are felt; 10 are violent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_kick_roll(
    camera: *mut LeadroomCamera,
    degrees: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera.kick_roll(degrees);
            Ok(())
        })
    }
}

/// Knocks the camera closer by a share of its distance, and lets it back. 0.05 is a firm hit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_punch(camera: *mut LeadroomCamera, share: f64) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera.punch(share);
            Ok(())
        })
    }
}

/// Starts a shake that moves the view by `strength` at most, and fades out over `seconds`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_shake(
    camera: *mut LeadroomCamera,
    strength: f64,
    seconds: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera.shake(Shake::new(strength, seconds));
            Ok(())
        })
    }
}

/// Starts a shake at a place. It weakens with the subject's distance, to nothing at `radius`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_shake_at(
    camera: *mut LeadroomCamera,
    strength: f64,
    seconds: f64,
    x: f64,
    y: f64,
    radius: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera.shake(Shake::new(strength, seconds).at([x, y], radius));
            Ok(())
        })
    }
}
