//! Makes an entity of an object.

use glam::DVec2;

use super::entity_def::*;
use crate::space::Area;
use crate::{Class, Shipped};
use leadroom_camera::{Place, Problem, Value};
use leadroom_level::cast::{Fields, Pull, Route, Scene, Scenes, home, outline, place};
use leadroom_level::{Files, Form};

const DOOR_SECONDS: f64 = 0.3;
const SWITCH_SECONDS: f64 = 0.12;

/// The entity for the object at `index`, if its class has one. Its links are indices of objects
/// until the level has linked them.
pub(super) fn entity(
    fields: &mut Fields,
    index: usize,
    scenes: &mut Scenes,
    files: &Files,
) -> Option<EntityDef> {
    let (class, object) = (fields.class, fields.object);
    let home = home(object, class);
    let mut route = None;
    let mut facing = 1.0;
    let kind = match class {
        Class::Spawn | Class::Rail | Class::FlyStart => return None,
        Class::Marker | Class::Cue | Class::Effect => return None,
        Class::Checkpoint => EntityKind::Checkpoint { reach: fields.number("Reach") },
        Class::Ending => EntityKind::Ending { text: fields.text("Text") },
        Class::MovingPlatform => {
            route = platform_route(fields, home);
            EntityKind::Platform { one_way: fields.flag("OneWay") }
        }
        Class::Hazard => EntityKind::Hazard,
        Class::Ladder => EntityKind::Ladder,
        Class::LeapOfFaith => EntityKind::LeapOfFaith,
        Class::Collectible => EntityKind::Collectible(Pull::of_cue(fields)),
        Class::Target => {
            route = Route::read(fields, home);
            EntityKind::Target
        }
        Class::Door => EntityKind::Door(door(fields, home)),
        Class::Switch => EntityKind::Switch(switch(fields, home, scenes, files)),
        Class::Trigger => trigger(fields),
        Class::Sign | Class::Talker => EntityKind::Speech(speech(fields)),
        Class::Enemy => {
            route = Route::read(fields, home);
            facing = self::facing(fields);
            EntityKind::Foe(Foe { patrol: fields.number("Patrol"), ..foe(fields) })
        }
        Class::Boss => {
            facing = -1.0;
            let stomp = Some([fields.number("Shake"), fields.number("Radius")]);
            EntityKind::Foe(Foe { stomp, ..foe(fields) })
        }
        Class::Arena => EntityKind::Arena(Arena::default()),
    };
    Some(EntityDef { class, object: index, home, outline: outline(object), route, facing, kind })
}

pub(super) fn facing(fields: &mut Fields) -> f64 {
    if fields.choice("Facing") == "left" { -1.0 } else { 1.0 }
}

fn platform_route(fields: &mut Fields, home: Area) -> Option<Route> {
    let by = DVec2::new(fields.number("MoveX"), fields.number("MoveY"));
    let (wait, phase) = (fields.number("Wait"), fields.number("Phase"));
    let route = Route::read(fields, home)
        .or_else(|| Route::new(&[DVec2::ZERO, by], false, fields.number("Speed")));
    if route.is_none() {
        let remedy = "give it a `Path`, `MoveX` or `MoveY`, and a `Speed` above 0";
        fields.note(Problem::warning("this MovingPlatform does not move", remedy));
    }
    route.map(|mut route| {
        (route.wait, route.phase) = (wait, phase);
        route
    })
}

/// The length of the animation of the object's tile.
fn animation(fields: &Fields) -> Option<f64> {
    let Form::Tile { tile, .. } = fields.object.form else { return None };
    Some(fields.directory.level.tiles[tile].duration()).filter(|seconds| *seconds > 0.0)
}

fn door(fields: &mut Fields, home: Area) -> Door {
    let closing = match (fields.flag("CloseWhenPassed"), fields.number("CloseAfter")) {
        (true, _) => Closing::WhenPassed,
        (false, seconds) if seconds > 0.0 => Closing::After(seconds),
        _ => Closing::Never,
    };
    let way = match fields.choice("Slide") {
        "down" => DVec2::Y,
        "left" => DVec2::NEG_X,
        "right" => DVec2::X,
        _ => DVec2::NEG_Y,
    };
    Door {
        closing,
        starts_open: fields.flag("Open"),
        slide: animation(fields).map_or(way * home.half * 2.0, |_| DVec2::ZERO),
        seconds: animation(fields).unwrap_or(DOOR_SECONDS),
        switches: Vec::new(),
    }
}

fn switch(fields: &mut Fields, home: Area, scenes: &mut Scenes, files: &Files) -> Switch {
    let objects = &fields.directory.level.objects;
    let door = fields.link("Door");
    if fields.given("Door").is_none_or(|value| value.number() == Some(0.0)) {
        let remedy = "add an object property `Door` that refers to one";
        fields.note(Problem::warning("this Switch opens no door", remedy));
    }
    let doorway = door.map_or(home, |door| self::home(&objects[door], Class::Door));
    let scene = switch_scene(fields, scenes, files, [home.center, doorway.center]);
    Switch {
        door,
        range: fields.number("Range"),
        seconds: animation(fields).unwrap_or(SWITCH_SECONDS),
        scene: scene.filter(|_| fields.flag("Cutscene")),
        stand: fields.link("PlayerMarker").map(|marker| objects[marker].feet().into()),
    }
}

fn switch_scene(
    fields: &mut Fields,
    scenes: &mut Scenes,
    files: &Files,
    [switch, door]: [DVec2; 2],
) -> Option<Scene> {
    let mut marked = |field: &str, otherwise: DVec2| {
        let marker = fields.link(field);
        vec![marker.map_or(Place::at(otherwise.into()), |marker| place(fields, marker))]
    };
    let places = [("switch", marked("SwitchMarker", switch)), ("door", marked("DoorMarker", door))];
    let settings = [
        ("Return", "Return", fields.choice("Return").into()),
        ("Easing", "Easing", fields.text("Easing").as_str().into()),
        ("Cut", "CutIn", Value::from(fields.flag("Cut"))),
    ];
    let file = files.shipped("assets/cutscenes/switch.json");
    let mut cutscene = scenes.cutscene(fields, "switch", Some(file))?;
    for (field, name, value) in settings {
        if fields.given(field).is_none() {
            continue;
        }
        match cutscene.with_property(name, value) {
            Ok(set) => cutscene = set,
            Err(error) => fields.note_here(error),
        }
    }
    Some(Scene { cutscene, places: places.map(|(name, path)| (name.to_owned(), path)).into() })
}

/// Another game can act on a bare trigger's event. The demo cannot.
fn trigger(fields: &mut Fields) -> EntityKind {
    if ["Cutscene", "Door", "Flag"].iter().all(|name| fields.given(name).is_none()) {
        let remedy = "give it a `Cutscene`, a `Door` or a `Flag`";
        fields.note(Problem::warning("this Trigger does nothing", remedy));
    }
    EntityKind::Trigger
}

fn speech(fields: &mut Fields) -> Speech {
    let text = fields.text("Text");
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let pages = lines.split(|line| line.is_empty()).filter(|page| !page.is_empty());
    let pages: Vec<String> = pages.map(|page| page.join("\n")).collect();
    if pages.is_empty() {
        let cause = format!("this {} has nothing to say", fields.class.info().name);
        fields.note(Problem::warning(cause, "give it a `Text`"));
    }
    let is_sign = fields.class == Class::Sign;
    Speech {
        speaker: if is_sign { String::new() } else { fields.object.name.clone() },
        pages,
        range: fields.number("Range"),
        caption: is_sign && fields.flag("Caption"),
        focus_on_object: fields.choice("Focus") == "object",
    }
}

fn foe(fields: &mut Fields) -> Foe {
    let (health, speed) = (fields.number("Health"), fields.number("Speed"));
    Foe { health, speed, patrol: 0.0, stomp: None, arena: None }
}
