//! The objects that the game runs, as they were authored.

use glam::DVec2;

use crate::Class;
use crate::space::Area;
use leadroom_level::Solid;
use leadroom_level::cast::{Pull, Route, Scene};

/// One object. Entities refer to each other by their indices in the level.
pub(crate) struct EntityDef {
    pub class: Class,
    /// Its index among the level's objects.
    pub object: usize,
    pub home: Area,
    /// Its shape, where that is not its box.
    pub outline: Option<Solid>,
    pub route: Option<Route>,
    pub facing: f64,
    pub kind: EntityKind,
}

/// What an entity does. The library runs triggers and targets: here they are only named and drawn.
pub(crate) enum EntityKind {
    Checkpoint { reach: f64 },
    Ending { text: String },
    Platform { one_way: bool },
    Hazard,
    Ladder,
    LeapOfFaith,
    Collectible(Pull),
    Target,
    Door(Door),
    Switch(Switch),
    Trigger,
    Speech(Speech),
    Foe(Foe),
    Arena(Arena),
}

pub(crate) struct Door {
    pub closing: Closing,
    pub starts_open: bool,
    /// Where it is when open, from where it is when shut.
    pub slide: DVec2,
    pub seconds: f64,
    pub switches: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Closing {
    Never,
    After(f64),
    WhenPassed,
}

pub(crate) struct Switch {
    pub door: Option<usize>,
    pub range: f64,
    pub seconds: f64,
    pub scene: Option<Scene>,
    /// Where the player's feet go during the scene.
    pub stand: Option<DVec2>,
}

pub(crate) struct Speech {
    pub speaker: String,
    pub pages: Vec<String>,
    pub range: f64,
    pub caption: bool,
    pub focus_on_object: bool,
}

pub(crate) struct Foe {
    pub health: f64,
    pub speed: f64,
    pub patrol: f64,
    /// A boss's shake, and the radius within which it is felt.
    pub stomp: Option<[f64; 2]>,
    pub arena: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Arena {
    pub foes: Vec<usize>,
    pub doors: Vec<usize>,
}

impl EntityDef {
    /// Where its route has it at a time.
    pub fn area_at(&self, time: f64) -> Area {
        let offset = self.route.as_ref().map_or(DVec2::ZERO, |route| route.offset(time));
        self.home.at(self.home.center + offset)
    }

    /// Whether `body` touches it where it was authored.
    pub fn touches(&self, body: Area) -> bool {
        self.home.overlaps(&body) && self.outline.as_ref().is_none_or(|o| o.overlaps(body.rect()))
    }
}
