//! What the camera is doing, for the game's own rules and for its debugging.

use std::ffi::c_char;

use leadroom::Problem;

use crate::boundary::{LeadroomStatus, output, text, with_camera};
use crate::camera::LeadroomCamera;

/// A line of the overlay, in world units. This struct will not grow.
#[repr(C)]
pub struct LeadroomLine {
    pub from_x: f64,
    pub from_y: f64,
    pub to_x: f64,
    pub to_y: f64,
    /// As 0xRRGGBB.
    pub color: u32,
}

/// Lends the lines that explain the camera when drawn over the game, until the next call of this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_overlay(
    camera: *mut LeadroomCamera,
    lines: *mut *const LeadroomLine,
    count: *mut usize,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let (lines, count) = (output(lines, "lines")?, output(count, "count")?);
            let overlay = it.follower.camera().overlay_lines().into_iter();
            it.lines = overlay
                .map(|line| LeadroomLine {
                    from_x: line.from[0],
                    from_y: line.from[1],
                    to_x: line.to[0],
                    to_y: line.to[1],
                    color: line.mark.color(),
                })
                .collect();
            (*lines, *count) = (it.lines.as_ptr(), it.lines.len());
            Ok(())
        })
    }
}

/// Lends the name of the zone in charge, or gives null if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_zone(
    camera: *mut LeadroomCamera,
    name: *mut *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let zone = it.follower.camera().zone().map(|zone| zone.name.clone());
            *output(name, "name")? = zone.map_or(std::ptr::null(), |zone| it.lend(&zone));
            Ok(())
        })
    }
}

/// Lends the name of the tree that is running, or being blended to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_tree(
    camera: *mut LeadroomCamera,
    name: *mut *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let tree = it.follower.camera().tree().clone();
            *output(name, "name")? = it.lend(tree.name());
            Ok(())
        })
    }
}

/// Lends the value in force for a property of the running tree, as `leadroom_set_property` takes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_property(
    camera: *mut LeadroomCamera,
    name: *const c_char,
    value: *mut *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let (name, camera) = (text(name, "name")?, it.follower.camera());
            camera.check_property(name)?;
            let found = camera.value(name).ok_or_else(|| {
                let cause =
                    format!("the running tree `{}` has no property `{name}`", camera.tree().name());
                Problem::error(cause, "ask while a tree that has it runs")
            })?;
            *output(value, "value")? = it.lend(&found.to_string());
            Ok(())
        })
    }
}

/// Says whether the tree's `signal` leaf raised this signal during the last update.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_signal(
    camera: *mut LeadroomCamera,
    name: *const c_char,
    raised: *mut bool,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            *output(raised, "raised")? = it.follower.camera().signal(text(name, "name")?);
            Ok(())
        })
    }
}

/// Lends what is doubtful in the map, the zones and the trees, one warning to a line. It is "" if
/// all is well.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_warnings(
    camera: *mut LeadroomCamera,
    warnings: *mut *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let lines: Vec<String> =
                it.follower.warnings().iter().map(Problem::to_string).collect();
            *output(warnings, "warnings")? = it.lend(&lines.join("\n"));
            Ok(())
        })
    }
}
