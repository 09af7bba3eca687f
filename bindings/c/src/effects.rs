//! Cuts, kicks and shakes.

use std::ffi::c_char;

use leadroom::Shake;

use crate::boundary::{LeadroomStatus, text, with_camera};
use crate::camera::LeadroomCamera;

/// Makes the next update jump to the resting view. Use it at a respawn. It skips a cutscene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_cut(camera: *mut LeadroomCamera) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.cut();
            Ok(())
        })
    }
}

/// Starts the level again: a cut, after which the map's triggers act as they first did.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_restart(camera: *mut LeadroomCamera) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.runtime.restart();
            Ok(())
        })
    }
}

/// Says that the subject of the next update is another character. The view glides to them in this
/// many seconds; 0 cuts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_hand_over(
    camera: *mut LeadroomCamera,
    seconds: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.runtime.hand_over(seconds);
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
            it.follower.camera_mut().kick([x, y]);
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
            it.follower.camera_mut().kick_roll(degrees);
            Ok(())
        })
    }
}

/// Knocks the camera closer by a share of its distance, and lets it back. 0.05 is a firm hit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_punch(camera: *mut LeadroomCamera, share: f64) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.camera_mut().punch(share);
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
            it.follower.camera_mut().shake(Shake::new(strength, seconds));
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
            it.follower.camera_mut().shake(Shake::new(strength, seconds).at([x, y], radius));
            Ok(())
        })
    }
}

/// As `leadroom_shake_at`, on a channel such as "footsteps", which a zone's `Mute` or a tree can
/// silence. Other shakes are on "shake". With a `radius` of 0 it is felt everywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_shake_on(
    camera: *mut LeadroomCamera,
    channel: *const c_char,
    strength: f64,
    seconds: f64,
    x: f64,
    y: f64,
    radius: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let shake = Shake::new(strength, seconds).on_channel(text(channel, "channel")?);
            it.follower.camera_mut().shake(if radius == 0.0 {
                shake
            } else {
                shake.at([x, y], radius)
            });
            Ok(())
        })
    }
}
