//! Cutscenes. What a scene asks of the game comes in the view and the events of each update.

use std::ffi::c_char;

use leadroom::Place;

use crate::boundary::{LeadroomStatus, text, with_camera};
use crate::camera::LeadroomCamera;

fn place(camera: &LeadroomCamera, position: [f64; 2], height: f64) -> Place {
    let mut place = Place::at(position);
    place.zoom = camera.tiles(height);
    place
}

/// Adds a cutscene from the text of its file. It is named after `path`, which is not read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_add_cutscene(
    camera: *mut LeadroomCamera,
    path: *const c_char,
    json: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            Ok(it.follower.add_cutscene(text(path, "path")?, text(json, "json")?)?)
        })
    }
}

/// Names a place for cutscenes, in place of any object of the map that has this name. `height` is
/// that of the view there, in the game's units; 0 leaves it to the cutscene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_place(
    camera: *mut LeadroomCamera,
    name: *const c_char,
    x: f64,
    y: f64,
    height: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let place = place(it, [x, y], height);
            Ok(it.follower.runtime.set_place(text(name, "name")?, place)?)
        })
    }
}

/// Plays a cutscene: one that was added, a file, cutscenes/NAME.json or NAME.json beside the map, or
/// the built-in "switch". One that is playing is skipped first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_play_cutscene(
    camera: *mut LeadroomCamera,
    name: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let name = text(name, "name")?;
            Ok(it.files.lend(|files| it.follower.play_cutscene(name, &[], files))?)
        })
    }
}

/// Moves the view to a place, holds it there for `seconds`, and brings it back. It is a cutscene.
/// `height` is that of the view there, in the game's units; 0 keeps it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_look_at(
    camera: *mut LeadroomCamera,
    x: f64,
    y: f64,
    seconds: f64,
    height: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let place = place(it, [x, y], height);
            Ok(it.follower.runtime.look_at(place, seconds)?)
        })
    }
}

/// Ends the cutscene as if it had played: the next update has every event that it had yet to send.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_skip_cutscene(camera: *mut LeadroomCamera) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.runtime.director_mut().skip();
            Ok(())
        })
    }
}

/// Tells the cutscene of an event, such as "door-open", for its `wait_for` leaf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_notify(
    camera: *mut LeadroomCamera,
    event: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.follower.runtime.director_mut().notify(text(event, "event")?);
            Ok(())
        })
    }
}
