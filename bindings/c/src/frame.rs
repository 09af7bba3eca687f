//! One frame: the subject goes in, and a view and events come out.

use std::ffi::c_char;

use leadroom::{RuntimeEvent, Subject, Terrain, Zone};

use crate::boundary::{CallerStruct, Failure, Growable, LeadroomStatus, with_camera};
use crate::camera::LeadroomCamera;

/// The character that the camera follows. Start from `LEADROOM_SUBJECT_INIT`.
///
/// Only `x` and `y` are needed. The camera works out what is left as NaN, and does a little better
/// with each thing that it is told.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LeadroomSubject {
    pub size: u32,
    /// 1 on the ground, 0 off it, -1 if not known. It lets a tree ignore jumps.
    pub grounded: i16,
    /// 1 while it clings to a wall.
    pub on_wall: i16,
    /// The centre of the body.
    pub x: f64,
    pub y: f64,
    /// The body's real velocity in units per second, which is 0 against a wall. Give both or neither.
    pub velocity_x: f64,
    pub velocity_y: f64,
    /// What `y` would be on the floor below. Over a pit, give a y far below.
    pub ground_y: f64,
    /// The same, for the floor about two tiles ahead.
    pub ground_ahead_y: f64,
    /// 1 if it faces right, -1 if left.
    pub facing: f64,
    /// The movement stick along the world's axes, each from -1 to 1.
    pub intent_x: f64,
    pub intent_y: f64,
    /// The way that it aims, at most 1 long. Zero is no aim.
    pub aim_x: f64,
    pub aim_y: f64,
    /// The peek stick along the world's axes, each from -1 to 1.
    pub peek_x: f64,
    pub peek_y: f64,
}

impl Default for LeadroomSubject {
    fn default() -> Self {
        Self {
            size: 0,
            grounded: -1,
            on_wall: 0,
            x: 0.0,
            y: 0.0,
            velocity_x: f64::NAN,
            velocity_y: f64::NAN,
            ground_y: f64::NAN,
            ground_ahead_y: f64::NAN,
            facing: f64::NAN,
            intent_x: f64::NAN,
            intent_y: 0.0,
            aim_x: 0.0,
            aim_y: 0.0,
            peek_x: 0.0,
            peek_y: 0.0,
        }
    }
}

impl Growable for LeadroomSubject {
    const FIRST_SIZE: usize = 112;
    const INIT: &str = "LEADROOM_SUBJECT_INIT";
}

impl From<LeadroomSubject> for Subject {
    #[inline]
    fn from(given: LeadroomSubject) -> Self {
        let known = |number: f64| (!number.is_nan()).then_some(number);
        let mut subject = Self::at([given.x, given.y]);
        subject.velocity =
            known(given.velocity_x).zip(known(given.velocity_y)).map(|(x, y)| [x, y, 0.0]);
        subject.grounded = (given.grounded >= 0).then_some(given.grounded > 0);
        subject.on_wall = given.on_wall > 0;
        subject.ground_y = known(given.ground_y);
        subject.ground_ahead_y = known(given.ground_ahead_y);
        subject.facing =
            known(given.facing).filter(|&side| side != 0.0).map(|side| 90.0 * side.signum());
        subject.intent = known(given.intent_x).map(|x| [x, given.intent_y]);
        subject.aim = [given.aim_x, given.aim_y];
        subject.peek = [given.peek_x, given.peek_y];
        subject
    }
}

/// What to draw, and what happened on the way there. Start from `LEADROOM_VIEW_INIT`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct LeadroomView {
    pub size: u32,
    /// How many events the update had; see `leadroom_event`.
    pub event_count: u16,
    /// Whether the game should wait, because a zone with `Freeze` is being blended to.
    pub freezes_game: bool,
    /// The centre of what is seen.
    pub x: f64,
    pub y: f64,
    /// The size of what is seen.
    pub width: f64,
    pub height: f64,
    /// Degrees by which the picture turns anticlockwise.
    pub roll: f64,
    /// How far in a cutscene's black bars are, from 0 to 1. At 1, draw an eighth of the height each.
    pub letterbox: f64,
    /// The opacity, from 0 to 1, of the black to draw over the picture.
    pub fade: f64,
    /// Whether a cutscene is playing.
    pub in_cutscene: bool,
    /// Whether the game should ignore the player's controls, for a cutscene.
    pub locked: bool,
}

impl Growable for LeadroomView {
    const FIRST_SIZE: usize = 48;
    const INIT: &str = "LEADROOM_VIEW_INIT";
}

/// What an event is. Skip kinds that you do not know, since more may be added.
#[repr(C)]
#[derive(Clone, Copy, Default)]
#[expect(clippy::enum_variant_names, reason = "C has no namespaces")]
pub enum LeadroomEventKind {
    /// A kind that this interface has no name for yet.
    #[default]
    LeadroomEventOther = 0,
    /// The view jumped. Do not blend or blur this frame with the one before.
    LeadroomEventCut = 1,
    /// A zone took over.
    LeadroomEventZoneEntered = 2,
    /// A blend to another zone, tree or bounds came to its end.
    LeadroomEventBlendFinished = 3,
    /// The map's `Trigger` of this `name` acted.
    LeadroomEventTriggered = 4,
    /// The cutscene of this `name` began.
    LeadroomEventCutsceneStarted = 5,
    /// A cutscene's `send` leaf sent the event `name`.
    LeadroomEventSent = 6,
    /// A cutscene finished, or was skipped.
    LeadroomEventCutsceneEnded = 7,
    /// The game should open the door of this `name`, and then call `leadroom_notify` with "door-open".
    LeadroomEventOpenDoor = 8,
    /// The game should close the door of this `name`.
    LeadroomEventCloseDoor = 9,
}

/// Something that happened during the last update. Start from `LEADROOM_EVENT_INIT`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct LeadroomEvent {
    pub size: u32,
    pub kind: LeadroomEventKind,
    /// The name of the zone that took over, lent; or else null.
    pub zone: *const c_char,
    /// The name of the zone, trigger, cutscene, event or door, lent; or else null.
    pub name: *const c_char,
}

impl Growable for LeadroomEvent {
    const FIRST_SIZE: usize = 8 + size_of::<usize>();
    const INIT: &str = "LEADROOM_EVENT_INIT";
}

/// Moves on by `dt` seconds, to a moment at which the subject is as given, and fills `view`. A
/// `dt` of 0 freezes everything.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_update(
    camera: *mut LeadroomCamera,
    dt: f64,
    subject: *const LeadroomSubject,
    view: *mut LeadroomView,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let subject = CallerStruct::new(subject, "subject")?.read().into();
            let output = CallerStruct::new(view, "view")?;
            let terrain = it.ray_caster.as_ref().map(|caster| caster as &dyn Terrain);
            let view = it.follower.update(dt, &subject, terrain);
            let (runtime, director) = (&it.follower.runtime, it.follower.runtime.director());
            output.write(LeadroomView {
                size: 0,
                event_count: u16::try_from(runtime.events().len()).unwrap_or(u16::MAX),
                freezes_game: it.follower.camera().freezes_game(),
                x: view.center[0],
                y: view.center[1],
                width: view.size[0],
                height: view.size[1],
                roll: view.roll,
                letterbox: director.letterbox(),
                fade: director.fade(),
                in_cutscene: director.playing(),
                locked: director.locked(),
            });
            Ok(())
        })
    }
}

/// Fills `event` with one of the last update's, in order. `index` is below the view's `event_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_event(
    camera: *mut LeadroomCamera,
    index: usize,
    event: *mut LeadroomEvent,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let output = CallerStruct::new(event, "event")?;
            let runtime = &it.follower.runtime;
            let event = runtime.events().get(index).ok_or_else(|| {
                let cause = format!("the last update had no event {index}");
                Failure::bad_call(cause, "keep below the view's `event_count`")
            })?;
            let (kind, name) = describe(event, runtime.camera().zones());
            let is_zone = matches!(event, RuntimeEvent::ZoneEntered(_));
            let name = name.cloned().map_or(std::ptr::null(), |name| it.lend(&name));
            let zone = if is_zone { name } else { std::ptr::null() };
            output.write(LeadroomEvent { size: 0, kind, zone, name });
            Ok(())
        })
    }
}

fn describe<'a>(
    event: &'a RuntimeEvent,
    zones: &'a [Zone],
) -> (LeadroomEventKind, Option<&'a String>) {
    use LeadroomEventKind::*;
    match event {
        RuntimeEvent::Cut => (LeadroomEventCut, None),
        RuntimeEvent::ZoneEntered(zone) => {
            (LeadroomEventZoneEntered, zones.get(*zone).map(|zone| &zone.name))
        }
        RuntimeEvent::BlendFinished => (LeadroomEventBlendFinished, None),
        RuntimeEvent::Triggered(name) => (LeadroomEventTriggered, Some(name)),
        RuntimeEvent::CutsceneStarted(name) => (LeadroomEventCutsceneStarted, Some(name)),
        RuntimeEvent::Sent(name) => (LeadroomEventSent, Some(name)),
        RuntimeEvent::CutsceneEnded => (LeadroomEventCutsceneEnded, None),
        RuntimeEvent::OpenDoor(name) => (LeadroomEventOpenDoor, Some(name)),
        RuntimeEvent::CloseDoor(name) => (LeadroomEventCloseDoor, Some(name)),
        _ => (LeadroomEventOther, None),
    }
}
