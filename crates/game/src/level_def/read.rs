//! Makes an entity of an object.

use glam::DVec2;

use super::entity_def::*;
use super::fields::Fields;
use super::route::Route;
use super::scenes::Scenes;
use super::{CUE, Labels};
use crate::Class;
use crate::feed::CameraEffect;
use crate::space::Area;
use leadroom_camera::{Problem, Shake};
use leadroom_level::{Form, Object, Solid};

const DOOR_SECONDS: f64 = 0.3;
const SWITCH_SECONDS: f64 = 0.12;
/// A cue is offered to the camera from at least this far, since a tree may have rings of its own.
const CUE_RANGE: f64 = 48.0;

/// The entity for the object at `index`, if its class has one. Its links are indices of objects
/// until the level has linked them.
pub(super) fn entity(
    fields: &mut Fields,
    index: usize,
    scenes: &mut Scenes,
    labels: &mut Labels,
) -> Option<EntityDef> {
    let (class, object) = (fields.class, fields.object);
    let home = home(object, class);
    let mut route = None;
    let mut facing = 1.0;
    let kind = match class {
        Class::Spawn | Class::Marker | Class::Rail | Class::FlyStart => return None,
        Class::Checkpoint => EntityKind::Checkpoint { reach: fields.number("Reach") },
        Class::Ending => EntityKind::Ending { text: fields.text("Text") },
        Class::MovingPlatform => {
            route = platform_route(fields, home);
            EntityKind::Platform { one_way: fields.flag("OneWay") }
        }
        Class::Hazard => EntityKind::Hazard,
        Class::Ladder => EntityKind::Ladder,
        Class::LeapOfFaith => EntityKind::LeapOfFaith,
        Class::Collectible => EntityKind::Collectible(cue(fields)),
        Class::Cue => EntityKind::Target(cue(fields)),
        Class::Target => {
            route = path(fields, home);
            let group = labels.group(&fields.text("Group"));
            let (weight, range) = (fields.number("Weight"), fields.number("Range"));
            EntityKind::Target(Pull { group, weight, rings: None, range })
        }
        Class::Door => EntityKind::Door(door(fields, home)),
        Class::Switch => EntityKind::Switch(switch(fields, home, scenes)),
        Class::Trigger => EntityKind::Trigger(trigger(fields, scenes, labels)),
        Class::Sign | Class::Talker => EntityKind::Speech(speech(fields)),
        Class::Enemy => {
            route = path(fields, home);
            facing = self::facing(fields);
            EntityKind::Foe(Foe { patrol: fields.number("Patrol"), ..foe(fields) })
        }
        Class::Boss => {
            facing = -1.0;
            let stomp = Some([fields.number("Shake"), fields.number("Radius")]);
            EntityKind::Foe(Foe { stomp, ..foe(fields) })
        }
        Class::Arena => EntityKind::Arena(Arena::default()),
        Class::Effect => EntityKind::Effect(effect(fields, home)),
    };
    let boxy = matches!(object.form, Form::Rectangle | Form::Tile { .. }) && object.rotation == 0.0;
    let outline = (!boxy && object.points.len() > 1 && object.bounds.size() != [0.0; 2])
        .then(|| Solid { points: object.points.clone(), closed: object.is_area(), one_way: false });
    Some(EntityDef { class, object: index, home, outline, route, facing, kind })
}

pub(super) fn home(object: &Object, class: Class) -> Area {
    const THINNEST: f64 = 0.05;
    if object.bounds.size() == [0.0; 2] {
        return Area::standing_at(object.feet().into(), class.info().size.into());
    }
    let area = Area::from(object.bounds);
    Area { half: area.half.max(DVec2::splat(THINNEST)), ..area }
}

pub(super) fn facing(fields: &mut Fields) -> f64 {
    if fields.choice("Facing") == "left" { -1.0 } else { 1.0 }
}

fn path(fields: &mut Fields, home: Area) -> Option<Route> {
    let speed = fields.number("Speed");
    let path = &fields.directory.level.objects[fields.link("Path")?];
    match path.form {
        Form::Polyline | Form::Polygon | Form::Ellipse => {
            let points: Vec<DVec2> = path.points.iter().map(|&point| point.into()).collect();
            Route::new(&points, path.is_area(), speed)
        }
        _ => Route::new(&[home.center, path.bounds.center().into()], false, speed),
    }
}

fn platform_route(fields: &mut Fields, home: Area) -> Option<Route> {
    let by = DVec2::new(fields.number("MoveX"), fields.number("MoveY"));
    let (wait, phase) = (fields.number("Wait"), fields.number("Phase"));
    let route = path(fields, home)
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

fn cue(fields: &mut Fields) -> Pull {
    let (inner, outer) = (fields.number("Inner"), fields.number("Outer"));
    if inner > outer {
        let cause = format!("`Inner` ({inner}) is beyond `Outer` ({outer})");
        fields.note(Problem::warning(cause, "make `Outer` the greater"));
    }
    let rings = (outer > 0.0).then_some([inner.min(outer), outer]);
    Pull { group: CUE, weight: fields.number("Weight"), rings, range: CUE_RANGE.max(outer + 1.0) }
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

fn switch(fields: &mut Fields, home: Area, scenes: &mut Scenes) -> Switch {
    let objects = &fields.directory.level.objects;
    let door = fields.link("Door");
    if fields.given("Door").is_none_or(|value| value.number() == Some(0.0)) {
        let remedy = "add an object property `Door` that refers to one";
        fields.note(Problem::warning("this Switch opens no door", remedy));
    }
    let doorway = door.map_or(home, |door| self::home(&objects[door], Class::Door));
    let scene = scenes.for_switch(fields, home.center, doorway.center);
    Switch {
        door,
        range: fields.number("Range"),
        seconds: animation(fields).unwrap_or(SWITCH_SECONDS),
        scene: scene.filter(|_| fields.flag("Cutscene")),
        stand: fields.link("PlayerMarker").map(|marker| objects[marker].feet().into()),
    }
}

fn trigger(fields: &mut Fields, scenes: &mut Scenes, labels: &mut Labels) -> Trigger {
    if ["Cutscene", "Door", "Flag"].iter().all(|name| fields.given(name).is_none()) {
        let remedy = "give it a `Cutscene`, a `Door` or a `Flag`";
        fields.note(Problem::warning("this Trigger does nothing", remedy));
    }
    let flag = fields.text("Flag");
    Trigger {
        scene: scenes.for_trigger(fields),
        once: fields.flag("Once"),
        door: fields.link("Door"),
        flag: (!flag.is_empty()).then(|| labels.flag(&flag)),
    }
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

fn effect(fields: &mut Fields, home: Area) -> Effect {
    let (strength, radius) = (fields.number("Shake"), fields.number("Radius"));
    let shake = Shake::new(strength, fields.number("Seconds")).on_channel(&fields.text("Channel"));
    let shake = if radius > 0.0 { shake.at(home.center.into(), radius) } else { shake };
    let kick = [fields.number("KickX"), fields.number("KickY")];
    let (punch, roll) = (fields.number("Punch"), fields.number("Roll"));
    let effects = [
        (strength > 0.0).then_some(CameraEffect::Shake(shake)),
        (kick != [0.0; 2]).then_some(CameraEffect::Kick(kick)),
        (punch != 0.0).then_some(CameraEffect::Punch(punch)),
        (roll != 0.0).then_some(CameraEffect::Roll(roll)),
    ];
    let effects: Vec<CameraEffect> = effects.into_iter().flatten().collect();
    if effects.is_empty() {
        let remedy = "give it a `Shake`, `KickX`, `KickY`, `Punch` or `Roll`";
        fields.note(Problem::warning("this Effect does nothing", remedy));
    }
    Effect { every: fields.number("Every"), radius, effects }
}
