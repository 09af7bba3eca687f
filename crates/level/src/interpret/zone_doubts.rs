//! Warnings about what was drawn for the camera, but has no effect.

use std::collections::HashSet;

use super::guess::Words;
use super::{BOUNDS_CLASS, MODIFIER_CLASS};
use crate::{Custom, Form, Level, Object, Role};
use leadroom_camera::{Problem, names};

/// Finds bounds that no zone uses, and zones that are on the wrong layer or have no inside.
pub fn idle_objects(
    level: &Level,
    linked_bounds: &HashSet<u32>,
    made_for_leadroom: bool,
) -> Vec<Problem> {
    let trees: HashSet<String> = level.trees.names().iter().map(|name| names::fold(name)).collect();
    let doubt = |object: &Object| {
        let layer = &level.layers[object.layer];
        let is_tree = |name: &str| trees.contains(&names::fold(name)) || name.ends_with(".json");
        // Another game may have a `Camera` property of its own.
        let by_property = object.properties.get("Camera").is_some_and(|camera| {
            made_for_leadroom
                || layer.is("Cameras")
                || matches!(camera, Custom::File(_))
                || camera.text().is_some_and(is_tree)
        });
        let names_a_tree = by_property || is_tree(&object.class);
        let is_not = match object.role {
            Role::Bounds if !linked_bounds.contains(&object.id) => {
                let remedy = format!("choose it as the `{BOUNDS_CLASS}` of a zone, or delete it");
                return Some(Problem::warning("no zone links to these bounds", remedy));
            }
            Role::Scenery if names_a_tree => "this names a tree but is not a zone",
            Role::Ground if names_a_tree && !Words::of(&object.class).is_ground() => {
                "this names a tree but is ground"
            }
            Role::Scenery if object.is(MODIFIER_CLASS) => "this modifier has no effect",
            _ => return None,
        };
        if layer.is("Cameras") {
            let remedy = "draw it as a rectangle, an ellipse or a polygon";
            let cause = format!("{is_not}, since it is not an area");
            return (!object.is("Rail")).then(|| Problem::warning(cause, remedy));
        }
        (object.is_area() && !matches!(object.form, Form::Tile { .. })).then(|| {
            let cause = format!("{is_not}, since it is on `{}`", layer.name);
            Problem::warning(cause, "move it to an object layer named `Cameras`")
        })
    };
    level.objects.iter().filter_map(|object| Some(object.locate(doubt(object)?))).collect()
}

/// A note on the areas that another game keeps for its own camera, if the map has no zones.
pub fn unused_camera_areas(level: &Level) -> Option<String> {
    if level.objects.iter().any(|object| object.role == Role::Zone) {
        return None;
    }
    let is_for_camera = |label: &str| {
        names::fold(label).contains("camera") || Words::of(label).any(&["cam", "viewport"])
    };
    let holds_rooms = |label: &str| Words::of(label).any(&["room", "screen"]);
    let of_layers: Vec<bool> = (level.layers.iter())
        .map(|layer| layer.labels.iter().any(|label| is_for_camera(label) || holds_rooms(label)))
        .collect();
    let mut areas = level.objects.iter().filter(|object| {
        let is_shape =
            object.is_area() && !matches!(object.form, Form::Tile { .. } | Form::Text(_));
        object.role == Role::Scenery
            && is_shape
            && !object.bounds.size().contains(&0.0)
            && !level.layers[object.layer].is("Cameras")
            && (of_layers[object.layer]
                || is_for_camera(&object.class)
                || is_for_camera(&object.name))
    });
    let layer = &level.layers[areas.next()?.layer].name;
    Some(format!(
        "the layer `{layer}` has areas that seem meant for a camera, and are not used (put them on \
         a layer named `Cameras` to make them zones, with `Confine` = true for rooms)"
    ))
}
