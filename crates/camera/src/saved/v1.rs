//! Version 1 of [`CameraState`](super::CameraState). It is released: change no name, type or order.

use serde::{Deserialize, Serialize};

use super::frozen;
use super::versioned::FirstVersion;
use crate::{Easing, Rect, Value};

impl FirstVersion for CameraState {
    const NAME: &str = "CameraState";
    const FIELDS: &[&str] = &[
        "version",
        "motion",
        "layers",
        "picker",
        "facts",
        "effects",
        "forced",
        "interrupting",
        "overrides",
        "data",
    ];
}

frozen! {
    CameraState {
        version: u32, motion: Motion, layers: Vec<(TreeId, Recipe, LayerState)>, picker: Picker,
        facts: Facts, effects: Effects, forced: Option<TreeId>, interrupting: Option<TreeId>,
        overrides: Vec<(String, Value)>,
    }
    Recipe { values: Vec<(String, Value)>, outline: Vec<[f64; 2]> }
    Wish {
        shift: [f64; 2], zoom: f64, ease: [Ease; 3], peek: f64, leave: [bool; 2], sway: [f64; 2],
        roll: f64, signals: [Name; 4], view: u8, window: [Option<[f64; 2]>; 2],
    }
    Target { position: [f64; 2], weight: f64, rings: Option<[f64; 2]> }
    TreeId { name: String, fingerprint: u64 }
    Motion {
        body: Body, senses: Senses, time: f64, carry: f64, last: ([f64; 2], Option<[f64; 3]>),
        shown: Shown, snaps: Option<(f64, [Snap; 2])>, bounds: Option<Rect>,
        restart: Option<Restart>, change: Option<Change>,
    }
    Body { axes: [Smoother; 3], strayed: [f64; 2], peek: [Smoother; 2], peeked: [f64; 2] }
    Smoother { position: f64, velocity: f64 }
    Senses {
        position: [f64; 2], velocity: [f64; 2], grounded: bool, on_wall: bool, facing: f64,
        intent: [f64; 2], aim: [f64; 2], peek: [f64; 2], floor: f64, ground: Option<f64>,
        ground_ahead: Option<f64>, level_for: f64,
    }
    Shown { center: [f64; 2], zoom: f64, sway: [f64; 3] }
    Snap { pixel: f64, center: f64, subject: f64 }
    LayerState {
        memory: Memory, wish: Wish, goal: [f64; 2], fence: Fence, blend: Blend, age: f64,
        weight: f64,
    }
    Memory {
        anchor: [f64; 2], lead: [f64; 2], following: [bool; 2], speed: [f64; 2],
        slots: [Option<[f64; 2]>; 16],
    }
    Ease { lag: f64, inertia: f64, per_speed: f64, per_acceleration: [f64; 2], rest: f64 }
    Fence { map: Option<Rect>, zone: Option<Rect> }
    Blend { seconds: f64, easing: Easing }
    Picker {
        active: Option<u64>, rightful: Option<u64>, keeper: Option<u64>, visits: Vec<Visit>,
        crossing: Option<Crossing>,
    }
    Visit { zone: u64, waiting: bool }
    Crossing { from: Option<u64>, place: [f64; 2], back_for: f64 }
    Facts { flags: Vec<(Name, bool)>, groups: Vec<(Name, Vec<Target>)> }
    Effects { running: Vec<Effect>, shakes: u64 }
    Effect { size: [f64; 4], noise: Option<u64>, seconds: f64, age: f64 }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Name(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Restart {
    Cut,
    Rest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    Zone(Option<u64>),
    Property,
    Other,
}
