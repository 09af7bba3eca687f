//! Camera zones, from the shapes on the layer `Cameras`.

use std::collections::HashMap;

use super::Builder;
use crate::{Custom, Form, Object, Role};
use leadroom_camera::{Error, Problem, Shape, Tree, Value, Zone, names};

/// The shape of the view against which zones are checked.
const ASPECT: f64 = 16.0 / 9.0;

type ById<'a> = HashMap<u32, &'a Object>;

impl Builder<'_> {
    pub fn is_zone(&self, object: &Object) -> bool {
        let is_area =
            matches!(object.form, Form::Rectangle | Form::Ellipse | Form::Capsule | Form::Polygon);
        let is_other = |class: &str| {
            object.is("Solid") || (self.is_cast(class) && self.level.trees.get(class).is_err())
        };
        is_area && self.level.layers[object.layer].is("Cameras") && !is_other(&object.class)
    }

    pub fn add_zones(&mut self) {
        let level = &self.level;
        let by_id: ById<'_> =
            level.objects.iter().rev().map(|object| (object.id, object)).collect();
        let mut trees: HashMap<String, Result<Tree, Error>> = HashMap::new();
        let mut zones = Vec::new();
        for object in level.objects.iter().filter(|object| object.role == Role::Zone) {
            let mut problems = Vec::new();
            let (tree, properties) = self.settings(object, &by_id, &mut problems);
            let mut zone = Zone::new(object.name.clone(), shape(object));
            zone.properties = properties;
            let is_named = tree.is_some();
            let name = tree.unwrap_or_else(|| Tree::default().name().to_owned());
            let first_use = !trees.contains_key(&name);
            if first_use {
                crate::trees::need_tree(self.files, &level.path, &name);
            }
            match trees.entry(name.clone()).or_insert_with(|| level.trees.get(&name)) {
                Ok(tree) => {
                    zone.tree = is_named.then(|| tree.clone());
                    problems.extend(zone.check(tree, ASPECT));
                    problems.extend(tree.warnings().iter().filter(|_| first_use).cloned());
                }
                Err(error) => {
                    // A broken tree file is reported once, a misspelt name at each zone.
                    let fresh = error.problems().iter().filter(|p| first_use || p.file.is_none());
                    problems.extend(fresh.cloned());
                }
            }
            let locate = |p: Problem| if p.file.is_some() { p } else { object.locate(p) };
            self.problems.extend(problems.into_iter().map(locate));
            zones.push(zone);
        }
        self.level.zones = zones;
        self.warn_of_stray_zones();
    }

    /// The name of a zone's tree, and its other properties.
    fn settings(
        &self,
        object: &Object,
        by_id: &ById<'_>,
        problems: &mut Vec<Problem>,
    ) -> (Option<String>, Vec<(String, Value)>) {
        // A class of the project's own is a preset of properties, not a tree.
        let is_preset = self.classes.contains_key(&names::fold(&object.class));
        let mut tree = Some(object.class.clone()).filter(|c| !c.trim().is_empty() && !is_preset);
        let mut given = object.properties.clone();
        match object.properties.get("Camera") {
            Some(Custom::Text(name)) if name.trim().is_empty() => {}
            Some(Custom::Text(name)) => tree = Some(name.trim().to_owned()),
            Some(Custom::File(path)) => tree = path.file_stem().map(|s| s.display().to_string()),
            Some(Custom::Class(name, members)) => {
                tree = Some(name.clone());
                given = given.over(members);
            }
            Some(_) => problems.push(Problem::error(
                "the property `Camera` is not the name of a tree",
                "make it a string such as `window-focus`",
            )),
            None => {}
        }
        let given = given.iter().filter(|(name, _)| !names::same(name, "Camera"));
        let properties = given.filter_map(|(name, custom)| {
            let value = value(custom, by_id).map_err(|id| {
                let cause = format!("the property `{name}` refers to object {id}, which is gone");
                problems.push(Problem::warning(cause, "choose another object for it"));
            });
            Some((name.to_owned(), value.ok()?))
        });
        (tree, properties.collect())
    }

    /// Finds what was meant to be a zone, but is on the wrong layer or has no inside.
    fn warn_of_stray_zones(&mut self) {
        let level = &self.level;
        let trees: Vec<String> = level.trees.names().iter().map(|name| names::fold(name)).collect();
        for object in level.objects.iter().filter(|object| object.role == Role::Scenery) {
            let layer = &level.layers[object.layer];
            let names_a_tree = object.properties.get("Camera").is_some()
                || (!object.class.is_empty() && trees.contains(&names::fold(&object.class)));
            let nearly_cameras = names::fold(&layer.name).starts_with("cam");
            let problem = if layer.is("Cameras") && names_a_tree && !object.is("Rail") {
                Problem::warning(
                    "this names a tree but is not a zone, since it is not an area",
                    "draw it as a rectangle, an ellipse or a polygon",
                )
            } else if !layer.is("Cameras")
                && object.is_area()
                && names_a_tree
                && (nearly_cameras || level.guesses.is_empty())
            {
                Problem::warning(
                    format!("this names a tree but is not a zone, since it is on `{}`", layer.name),
                    "move it to an object layer named `Cameras`",
                )
            } else {
                continue;
            };
            self.problems.push(object.locate(problem));
        }
    }
}

fn shape(object: &Object) -> Shape {
    match (&object.form, object.rotation % 90.0 == 0.0) {
        (Form::Rectangle, true) => Shape::Rect(object.bounds),
        (Form::Ellipse, true) => Shape::Ellipse(object.bounds),
        _ => Shape::Polygon(object.points.clone()),
    }
}

/// A custom property as a tree takes it, or else the id of an object that is not there.
fn value(custom: &Custom, by_id: &ById<'_>) -> Result<Value, u32> {
    let points = |id: &u32| {
        let object = by_id.get(id).ok_or(*id)?;
        Ok(if object.is_area() { vec![object.bounds.center()] } else { object.points.clone() })
    };
    Ok(match custom {
        Custom::Bool(on) => Value::Bool(*on),
        Custom::Number(number) => Value::Number(*number),
        Custom::Text(text) | Custom::Class(text, _) => Value::Text(text.clone()),
        Custom::Color([r, g, b, a]) => Value::Text(format!("#{a:02x}{r:02x}{g:02x}{b:02x}")),
        Custom::File(path) => Value::Text(path.display().to_string()),
        Custom::Object(id) => Value::Points(points(id)?),
        Custom::List(items) => {
            let ids = items.iter().filter_map(Custom::object);
            Value::Points(ids.map(|id| points(&id)).collect::<Result<Vec<_>, u32>>()?.concat())
        }
    })
}
