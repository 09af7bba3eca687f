//! What each object is for, by its class, its name and its layer.

use std::collections::HashSet;

use super::{Context, Map, ground, zone_trees};
use crate::{Custom, Form, Level, Object, Role};
use leadroom_camera::{Problem, Zone, names};

/// The class of an object that lays values over the zone in charge.
pub const MODIFIER_CLASS: &str = "Modifier";

/// The class of an area that zones can confine the view to.
pub const BOUNDS_CLASS: &str = "Bounds";

/// Whether a project's class with these members is leadroom's `Modifier` or `Bounds`. A class of
/// either name that only holds values for a zone is the designer's own preset.
pub fn is_reserved_class<'a>(name: &str, members: impl IntoIterator<Item = &'a str>) -> bool {
    let mut members = members.into_iter().peekable();
    let is_empty = members.peek().is_none();
    let is_in = |settings: &[leadroom_camera::Property], member: &str| {
        settings.iter().any(|setting| names::same(&setting.name, member))
    };
    let only_for_modifiers =
        |member| is_in(Zone::modifier_settings(), member) && !is_in(Zone::settings(), member);
    (names::same(name, BOUNDS_CLASS) && is_empty)
        || (names::same(name, MODIFIER_CLASS) && (is_empty || members.any(only_for_modifiers)))
}

/// Whether the maps name both their ground and their spawn in leadroom's words.
pub fn made_for_leadroom(maps: &[Map]) -> bool {
    let objects = || maps.iter().flat_map(|map| &map.level.objects);
    let has_solid = maps.iter().flat_map(|map| &map.level.layers).any(ground::is_solid)
        || objects().any(|object| object.is("Solid"));
    has_solid && objects().any(|object| object.is("Spawn") || names::same(&object.name, "Spawn"))
}

/// Whether a `Camera` property is there and is not blank.
pub fn has_camera(object: &Object) -> bool {
    let is_blank = |value: &Custom| value.text().is_some_and(|text| text.trim().is_empty());
    object.properties.get("Camera").is_some_and(|value| !is_blank(value))
}

/// Whether the object's class is `reserved`, and is not also the name of a tree or of a preset.
pub fn is_of_reserved(
    reserved: &str,
    object: &Object,
    level: &Level,
    context: &Context<'_>,
) -> bool {
    object.is(reserved)
        && !level.trees.contains(reserved)
        && !context.presets.contains(&names::fold(reserved))
        && !has_camera(object)
}

pub fn assign(
    level: &mut Level,
    context: &Context<'_>,
    made_for_leadroom: bool,
    problems: &mut Vec<Problem>,
) {
    let tree_names = level.trees.names();
    let mut reported = HashSet::new();
    for index in 0..level.objects.len() {
        let object = &level.objects[index];
        let class = object.class.trim();
        let is_area =
            matches!(object.form, Form::Rectangle | Form::Ellipse | Form::Capsule | Form::Polygon);
        let is_cast = context.options.is_cast(class);
        let is_camera_area = is_area
            && level.layers[object.layer].is("Cameras")
            && !object.is("Solid")
            && (!is_cast || level.trees.contains(class));
        let is_zone = || {
            class.is_empty()
                || object.is(MODIFIER_CLASS)
                || level.trees.contains(class)
                || context.presets.contains(&names::fold(class))
                || has_camera(object)
                || zone_trees::is_meant_as_tree(class, &tree_names)
                // Trees are named in lower case, and a game's classes seldom are.
                || (made_for_leadroom && !class.contains(char::is_uppercase))
        };
        level.objects[index].role = if object.is("Spawn") {
            Role::Spawn
        } else if is_camera_area && is_of_reserved(BOUNDS_CLASS, object, level, context) {
            Role::Bounds
        } else if is_camera_area && is_zone() {
            Role::Zone
        } else if is_camera_area {
            crate::trees::need_tree(context.files, &level.path, class);
            if reported.insert(names::fold(class)) {
                problems.push(object.locate(unknown_class(class)));
            }
            Role::Scenery
        } else if is_cast {
            Role::Cast
        } else if names::same(&object.name, "Spawn") && !object.is("Solid") {
            Role::Spawn
        } else {
            Role::Scenery
        };
    }
}

fn unknown_class(class: &str) -> Problem {
    Problem::warning(
        format!("there is no tree `{class}`, so objects of that class are not camera zones"),
        format!(
            "to make one a zone, give it a `Camera` property such as `calm`, or save a tree as \
             `cameras/{class}.json` beside the map"
        ),
    )
}
