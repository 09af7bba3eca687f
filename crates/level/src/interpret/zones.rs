//! Camera zones and modifiers: one for each room of a world, and the areas on the layer `Cameras`.

use std::collections::HashSet;

use super::Context;
use super::roles::{self, BOUNDS_CLASS, MODIFIER_CLASS};
use super::zone_trees::{TreeName, ZoneTrees, is_meant_as_tree};
use super::zone_values::Links;
use crate::{Custom, Form, Level, Object, Properties, Role, Room, Source};
use leadroom_camera::{DEFAULT_ZOOM, Problem, Property, Shape, Tree, Value, Zone, names};

/// The shape of the view against which zones are checked.
const ASPECT: f64 = 16.0 / 9.0;

pub fn add(
    level: &mut Level,
    context: &Context<'_>,
    made_for_leadroom: bool,
    problems: &mut Vec<Problem>,
) {
    let mut maker = ZoneMaker {
        level,
        context,
        made_for_leadroom,
        trees: ZoneTrees::new(context.files, level),
        links: Links::new(level),
        linked_bounds: HashSet::new(),
        problems: Vec::new(),
    };
    let (mut zones, mut sources) = (Vec::new(), Vec::new());
    let mut keep = |maker: &mut ZoneMaker<'_>, zone: Zone, source: &Source| {
        let locate = |p: Problem| if p.file.is_some() { p } else { source.locate(p) };
        problems.extend(maker.problems.drain(..).map(locate));
        zones.push(zone);
        sources.push(source.clone());
    };
    for room in &level.rooms {
        let zone = maker.room(room);
        keep(&mut maker, zone, &room.source);
    }
    for object in level.objects.iter().filter(|object| object.role == Role::Zone) {
        let zone = if roles::is_of_reserved(MODIFIER_CLASS, object, level, context) {
            maker.modifier(object)
        } else {
            maker.zone(object)
        };
        keep(&mut maker, zone, &object.source);
    }
    problems.extend(super::zone_doubts::idle_objects(
        level,
        &maker.linked_bounds,
        made_for_leadroom,
    ));
    problems.extend(modifier_problems(&zones, &sources));
    problems.extend(unusable_zoom(level));
    problems.extend(super::offset_doubts::of_zones(&zones, &sources, level.zoom(), ASPECT));
    (level.zones, level.zone_sources) = (zones, sources);
}

/// A map made for another game may mean something else by `Zoom`, so this is only a warning.
fn unusable_zoom(level: &Level) -> Option<Problem> {
    let given = level.properties.get("Zoom").filter(|_| level.rooms.is_empty())?;
    let not_a_number = || Some(Problem::error("`Zoom` is not a number", "give it in tiles"));
    let mut problem = given.number().map_or_else(not_a_number, refuse_zoom)?;
    problem.cause = format!("the map's {}, so it is passed over", problem.cause);
    Some(problem.into_warning().in_file(level.path.display()))
}

fn refuse_zoom(zoom: f64) -> Option<Problem> {
    Tree::default().setting("Zoom")?.accept(&zoom.into()).err()
}

struct ZoneMaker<'a> {
    level: &'a Level,
    context: &'a Context<'a>,
    made_for_leadroom: bool,
    trees: ZoneTrees<'a>,
    links: Links<'a>,
    /// The ids of the objects that some zone has as its `Bounds`.
    linked_bounds: HashSet<u32>,
    /// Those of the zone in hand.
    problems: Vec<Problem>,
}

impl ZoneMaker<'_> {
    /// A map of a world confines the view. Its properties serve as a zone's, where they are such.
    fn room(&mut self, room: &Room) -> Zone {
        let mut zone = Zone::new(room.name.clone(), room.area);
        let class = Some(room.class.as_str()).filter(|class| self.level.trees.contains(class));
        zone.tree = self.tree(class, &room.properties, &room.source, true);
        let tree = zone.tree.clone().unwrap_or_default();
        for (name, custom) in given(&room.properties).iter() {
            if let Some(setting) = tree.setting(name) {
                let value = self.value(name, custom, Some(setting), &tree, None, true);
                zone.properties.extend(value.map(|value| (name.to_owned(), value)));
            }
        }
        if !says_where_to_confine(&zone) {
            zone = zone.with("Confine", true);
        }
        self.problems.extend(zone.check(&tree, ASPECT));
        zone
    }

    fn zone(&mut self, object: &Object) -> Zone {
        let mut zone = Zone::new(object.name.clone(), shape(object));
        let is_preset = self.context.presets.contains(&names::fold(&object.class));
        let class = Some(object.class.trim()).filter(|class| !class.is_empty() && !is_preset);
        if object.is(MODIFIER_CLASS) && !self.level.trees.contains(MODIFIER_CLASS) {
            self.problems.push(not_a_modifier(roles::has_camera(object)));
        }
        let is_ours = self.made_for_leadroom || class.is_some_and(|c| self.level.trees.contains(c));
        zone.tree = self.tree(class, &object.properties, &object.source, !is_ours);
        let is_broken = self.problems.iter().any(Problem::is_error);
        // In a map made for another game, an area that names no tree may be that game's own.
        let is_foreign = !is_ours && zone.tree.is_none();
        let tree = zone.tree.clone().unwrap_or_default();
        for (name, custom) in
            given(&object.properties).iter().filter(|(n, _)| !names::same(n, "Camera"))
        {
            let value =
                self.value(name, custom, tree.setting(name), &tree, Some(object), is_foreign);
            zone.properties.extend(value.map(|value| (name.to_owned(), value)));
        }
        if !is_broken {
            self.problems.extend(zone.check(&tree, ASPECT));
        }
        if zone.tree.is_none() && !is_broken {
            let default = TreeName::Name(tree.name().to_owned());
            self.trees.get(&default, &object.source, &mut self.problems);
        }
        // A zone within a room keeps the view in that room.
        let room = self
            .level
            .rooms
            .iter()
            .find(|room| std::sync::Arc::ptr_eq(&room.source.file, &object.source.file));
        let sets_zoom = zone.properties.iter().any(|(name, _)| names::same(name, "Zoom"))
            || tree.value("Zoom", []) != Some(DEFAULT_ZOOM.into());
        let room_zoom = room.and_then(|room| room.properties.number("Zoom"));
        if let Some(zoom) = room_zoom.filter(|&zoom| !sets_zoom && refuse_zoom(zoom).is_none()) {
            zone = zone.with("Zoom", zoom);
        }
        match room.filter(|_| !says_where_to_confine(&zone) && tree.property("Bounds").is_none()) {
            Some(room) if !confines_by_default(&tree) => {
                zone.with("Bounds", Value::Points(Shape::Rect(room.area).outline()))
            }
            _ => zone,
        }
    }

    fn modifier(&mut self, object: &Object) -> Zone {
        let mut modifier = Zone::modifier(object.name.clone(), shape(object));
        let tree = Tree::default();
        for (name, custom) in object.properties.iter().filter(|(n, _)| !names::same(n, "Camera")) {
            let own = Zone::modifier_settings().iter().find(|own| names::same(&own.name, name));
            let value =
                self.value(name, custom, own.or(tree.setting(name)), &tree, Some(object), false);
            modifier.properties.extend(value.map(|value| (name.to_owned(), value)));
        }
        modifier
    }

    /// The tree that a `Camera` property names, or else the class. If `lenient`, a value that is
    /// nothing like a tree is only a warning.
    fn tree(
        &mut self,
        class: Option<&str>,
        properties: &Properties,
        source: &Source,
        lenient: bool,
    ) -> Option<Tree> {
        let named = properties.get("Camera").map(|value| TreeName::of_property(value, source));
        let name = match named.unwrap_or(Ok(None)) {
            Ok(name) => name.or(class.map(|class| TreeName::written(class, source)))?,
            Err(problem) => {
                self.problems.push(if lenient { problem.into_warning() } else { problem });
                return None;
            }
        };
        let reported = self.problems.len();
        let tree = self.trees.get(&name, source, &mut self.problems);
        if let TreeName::Name(name) = &name
            && lenient
            && tree.is_none()
            && !is_meant_as_tree(name, &self.level.trees.names())
        {
            let of_name = self.problems[reported..].iter_mut().filter(|p| p.file.is_none());
            of_name.for_each(|problem| *problem = problem.clone().into_warning());
        }
        tree
    }

    /// The value of one property; `None`, and a report, if it is passed over.
    fn value(
        &mut self,
        name: &str,
        custom: &Custom,
        setting: Option<&Property>,
        tree: &Tree,
        owner: Option<&Object>,
        lenient: bool,
    ) -> Option<Value> {
        // A tree's own property of that name gets a link's centre, as any other does.
        let is_bounds = names::same(name, BOUNDS_CLASS) && tree.property(name).is_none();
        let link = if let Custom::Object(id) = custom { Some(*id) } else { None };
        let value = match link.filter(|_| is_bounds) {
            Some(id) => self.bounds(name, id, owner),
            None => self.links.value(name, custom, setting, owner),
        };
        let value = if lenient {
            let usable =
                |value| setting.map_or(Ok(()), |s| s.accept(&value).map(drop)).map(|()| value);
            value.and_then(usable).map_err(|mut problem| {
                problem.cause += if problem.is_error() { ", so it is passed over" } else { "" };
                problem.into_warning()
            })
        } else {
            value
        };
        value.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// The outline of the object that a `Bounds` property links to.
    fn bounds(&mut self, name: &str, id: u32, owner: Option<&Object>) -> Result<Value, Problem> {
        let object = self.links.follow(name, id, owner)?;
        self.linked_bounds.insert(id);
        if !object.is_area() || object.bounds.size().contains(&0.0) {
            let cause = format!("`{name}` links to object {}, which has no area", object.source.id);
            return Err(Problem::warning(cause, "link it to a rectangle of class `Bounds`"));
        }
        Ok(Value::Points(object.points.clone()))
    }
}

/// A modifier may set a property of any tree that a zone runs.
fn modifier_problems(zones: &[Zone], sources: &[Source]) -> Vec<Problem> {
    let mut one_for_each_tree: Vec<Zone> = Vec::new();
    for zone in zones.iter().filter(|zone| zone.tree.is_some()) {
        if one_for_each_tree.iter().all(|known| known.tree != zone.tree) {
            one_for_each_tree.push(zone.clone());
        }
    }
    let modifiers = zones.iter().zip(sources).filter(|(zone, _)| zone.is_modifier);
    let problems = modifiers.flat_map(|(modifier, source)| {
        let found = modifier.check_among(&one_for_each_tree, &Tree::default(), ASPECT);
        found.into_iter().map(|problem| source.locate(problem))
    });
    problems.collect()
}

/// A zone's properties, over the members of its `Camera` if that is a class.
fn given(properties: &Properties) -> Properties {
    match properties.get("Camera") {
        Some(Custom::Class(_, members)) => properties.clone().over(members),
        _ => properties.clone(),
    }
}

fn says_where_to_confine(zone: &Zone) -> bool {
    let is_set = |setting: &str| zone.properties.iter().any(|(name, _)| names::same(name, setting));
    ["Bounds", "Confine", "ConfineToShape"].into_iter().any(is_set)
}

fn confines_by_default(tree: &Tree) -> bool {
    ["Confine", "ConfineToShape"].iter().any(|name| tree.value(name, []) == Some(true.into()))
}

fn not_a_modifier(has_camera: bool) -> Problem {
    if has_camera {
        let cause = "this `Modifier` names a tree, so it is a zone and takes charge";
        return Problem::warning(cause, "remove its `Camera`, or give it another class");
    }
    Problem::warning(
        "the project has a class `Modifier` of its own, so this is a zone and takes charge",
        "rename that class, or give it a member `Feather` to make its objects modifiers",
    )
}

fn shape(object: &Object) -> Shape {
    match (&object.form, object.rotation % 90.0 == 0.0) {
        (Form::Rectangle, true) => Shape::Rect(object.bounds),
        (Form::Ellipse, true) => Shape::Ellipse(object.bounds),
        _ => Shape::Polygon(object.points.clone()),
    }
}
