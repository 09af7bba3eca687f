//! Version 1 of [`CameraState`](super::CameraState). It is released: change no name, type or order.

use serde::{Deserialize, Serialize};

use super::stored::{Load, stored};
use super::versioned::FirstVersion;
use crate::camera::{self, SavedTree, Snapshot};
use crate::choose as zone;
use crate::choose::bound_tree;
use crate::dress::effects;
use crate::dress::snap;
use crate::motion;
use crate::motion::pose;
use crate::sense::facts;
use crate::sense::subject_state;
use crate::sense::targets::{Member, TargetGroup};
use crate::want::blackboard;
use crate::want::running_tree;
use crate::{Easing, Rect, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CameraState {
    pub version: u32,
    motion: Motion,
    layers: Vec<(TreeId, Recipe, LayerState)>,
    picker: Picker,
    facts: Facts,
    effects: Effects,
    forced: Option<TreeId>,
    interrupting: Option<TreeId>,
    overrides: Vec<(String, Value)>,
}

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

impl Load<Snapshot> for CameraState {
    fn load(&self) -> Snapshot {
        let running = self.layers.iter().map(|(id, recipe, state)| SavedTree {
            tree: id.load(),
            values: recipe.values.clone(),
            overrides: Vec::new(),
            outline: recipe.outline.clone(),
            state: state.load(),
        });
        let signals = self.layers.last().into_iter().flat_map(|(.., state)| &state.wish.signals);
        Snapshot {
            motion: self.motion.load(),
            running: running.collect(),
            picker: self.picker.load(),
            facts: self.facts.load(),
            foresight: Default::default(),
            estimators: Default::default(),
            effects: self.effects.load(),
            signals: signals.filter(|name| name.0 != 0).map(Load::load).collect(),
            forced: self.forced.load(),
            interrupting: self.interrupting.load(),
            overrides: self.overrides.clone(),
            ..Snapshot::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Recipe {
    values: Vec<(String, Value)>,
    outline: Vec<[f64; 2]>,
}

stored! { old:
    struct TreeId for camera::TreeId { name: String, fingerprint: u64 }
    struct Motion for camera::Motion {
        body = pose: Body,
        senses = subject: Senses,
        time: f64,
        carry: f64,
        last: ([f64; 2], Option<[f64; 3]>),
        shown: Shown,
        snaps: Option<(f64, [Snap; 2])>,
        bounds: Option<Rect>,
        restart: Option<Restart>,
        change: Option<Change>,
    }
    struct Body for pose::SmoothedPose {
        axes: [Smoother; 3],
        strayed: [f64; 2],
        peek: [Smoother; 2],
        peeked: [f64; 2],
    }
    struct Smoother for motion::Smoother { position: f64, velocity: f64 }
    struct Senses for subject_state::SubjectState {
        position: [f64; 2],
        velocity: [f64; 2],
        grounded: bool,
        on_wall: bool,
        facing: f64,
        intent: [f64; 2],
        aim: [f64; 2],
        peek: [f64; 2],
        floor: f64,
        ground: Option<f64>,
        ground_ahead: Option<f64>,
        level_for: f64,
    }
    struct Shown for camera::Shown { center: [f64; 2], zoom: f64, sway: [f64; 3] }
    struct Snap for snap::Snap { pixel: f64, center: f64, subject: f64 }
    struct LayerState for running_tree::RunningState {
        memory: Memory,
        wish = output: Wish,
        goal: [f64; 2],
        fence = bounds: Fence,
        blend: Blend,
        age: f64,
        weight: f64,
    }
    struct Memory for blackboard::Memory {
        anchor: [f64; 2],
        lead: [f64; 2],
        following: [bool; 2],
        speed: [f64; 2],
        slots: [Option<[f64; 2]>; 16],
    }
    struct Ease for motion::Smoothing {
        lag: f64,
        inertia: f64,
        per_speed: f64,
        per_acceleration: [f64; 2],
        rest: f64,
    }
    struct Fence for motion::Bounds { map: Option<Rect>, zone: Option<Rect> }
    struct Blend for bound_tree::Blend { seconds: f64, easing: Easing }
    struct Picker for zone::Picker {
        active: Option<u64>,
        rightful: Option<u64>,
        keeper: Option<u64>,
        visits: Vec<Visit>,
        crossing: Option<Crossing>,
    }
    struct Visit for zone::Visit { zone: u64, waiting: bool }
    struct Crossing for zone::Crossing { from: Option<u64>, place: [f64; 2], back_for: f64 }
    struct Facts for facts::Facts { flags: Vec<(Name, bool)>, groups: Vec<(Name, Vec<Target>)> }
    struct Effects for effects::Effects { running: Vec<Effect>, shakes: u64 }
    struct Effect for effects::Effect { size: [f64; 4], noise: Option<u64>, seconds: f64, age: f64 }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wish {
    shift: [f64; 2],
    zoom: f64,
    ease: [Ease; 3],
    peek: f64,
    leave: [bool; 2],
    sway: [f64; 2],
    roll: f64,
    signals: [Name; 4],
    view: u8,
    window: [Option<[f64; 2]>; 2],
}

impl Load<blackboard::TreeOutput> for Wish {
    fn load(&self) -> blackboard::TreeOutput {
        let Self { shift, zoom, peek, leave, sway, roll, view, window, .. } = *self;
        let smoothing = self.ease.load();
        blackboard::TreeOutput {
            shift,
            zoom,
            smoothing,
            peek,
            leave,
            sway,
            roll,
            view,
            window,
            ..Default::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Name(u64);

impl Load<facts::Name> for Name {
    fn load(&self) -> facts::Name {
        facts::Name(self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Target {
    position: [f64; 2],
    weight: f64,
    rings: Option<[f64; 2]>,
}

impl Load<TargetGroup> for Vec<Target> {
    fn load(&self) -> TargetGroup {
        TargetGroup { members: self.iter().map(|target| Member::new(target.load(), 1.0)).collect() }
    }
}

impl Load<crate::Target> for Target {
    fn load(&self) -> crate::Target {
        crate::Target {
            rings: self.rings,
            ..crate::Target::at(self.position).weighing(self.weight)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Restart {
    Cut,
    Rest,
}

impl Load<camera::Restart> for Restart {
    fn load(&self) -> camera::Restart {
        match self {
            Self::Cut => camera::Restart::Cut,
            Self::Rest => camera::Restart::Rest,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    Zone(Option<u64>),
    Property,
    Other,
}

impl Load<camera::Change> for Change {
    fn load(&self) -> camera::Change {
        match self {
            Self::Zone(from) => camera::Change::Zone(from.load()),
            Self::Property => camera::Change::Property,
            Self::Other => camera::Change::Other,
        }
    }
}
