//! Warnings about what was drawn for the camera, but has no effect.

use std::collections::HashSet;

use super::{BOUNDS_CLASS, MODIFIER_CLASS};
use crate::{Level, Object, Role};
use leadroom_camera::{Problem, names};

/// Finds bounds that no zone uses, and zones that are on the wrong layer or have no inside.
pub fn idle_objects(level: &Level, linked_bounds: &HashSet<u32>) -> Vec<Problem> {
    let trees: HashSet<String> = level.trees.names().iter().map(|name| names::fold(name)).collect();
    let doubt = |object: &Object| {
        let layer = &level.layers[object.layer];
        let names_a_tree = object.properties.get("Camera").is_some()
            || trees.contains(&names::fold(&object.class));
        let is_not = match object.role {
            Role::Bounds if !linked_bounds.contains(&object.id) => {
                let remedy = format!("choose it as the `{BOUNDS_CLASS}` of a zone, or delete it");
                return Some(Problem::warning("no zone links to these bounds", remedy));
            }
            Role::Scenery if names_a_tree => "this names a tree but is not a zone",
            Role::Scenery if object.is(MODIFIER_CLASS) => "this modifier has no effect",
            _ => return None,
        };
        if layer.is("Cameras") {
            let remedy = "draw it as a rectangle, an ellipse or a polygon";
            let cause = format!("{is_not}, since it is not an area");
            return (!object.is("Rail")).then(|| Problem::warning(cause, remedy));
        }
        // Another game's objects may have such names by chance.
        let is_meant = names::fold(&layer.name).starts_with("cam") || level.guesses.is_empty();
        (object.is_area() && is_meant).then(|| {
            let cause = format!("{is_not}, since it is on `{}`", layer.name);
            Problem::warning(cause, "move it to an object layer named `Cameras`")
        })
    };
    level.objects.iter().filter_map(|object| Some(object.locate(doubt(object)?))).collect()
}
