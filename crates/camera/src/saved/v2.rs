//! Version 2 of [`CameraState`](super::CameraState), which is the one that is written.

use serde::{Deserialize, Serialize};

use super::stored::{Hex, Load, Save, stored};
use crate::choose as zone;
use crate::choose::bound_tree;
use crate::dress::effects;
use crate::dress::snap;
use crate::motion::pose;
use crate::sense::facts;
use crate::sense::subject_state;
use crate::want::blackboard;
use crate::want::running_tree;
use crate::{Easing, Gravity, Rect, Value};
use crate::{camera, motion};

stored! { both:
    struct CameraState for camera::Snapshot {
        motion: Motion,
        axes: GravityAxes,
        running: Vec<RunningTree>,
        picker: Picker,
        modifiers: Modifiers,
        facts: Facts,
        foresight: super::v2_foresight::Foresight,
        estimators: [super::v2_foresight::VelocityEstimator; 2],
        effects: Effects,
        signals: Vec<Hex>,
        forced: Option<TreeId>,
        interrupting: Option<TreeId>,
        overrides: Vec<(String, Value)>,
    }
    struct TreeId for camera::TreeId { name: String, fingerprint: Hex, files: Vec<(String, String)> }
    struct Motion for camera::Motion {
        pose: Pose,
        subject: Subject,
        time: f64,
        carry: f64,
        last: ([f64; 2], Option<[f64; 3]>),
        shown: Shown,
        snaps: Option<(f64, [Snap; 2])>,
        bounds: Option<Rect>,
        restart: Option<Restart>,
        change: Option<Change>,
        slide: Option<Slide>,
        frozen_for: f64,
        jump: JumpWatch,
        in_passage: bool,
        hand_over: Option<f64>,
        roll: Option<NumberFade>,
    }
    struct GravityAxes for crate::space::gravity::GravityAxes { gravity: Gravity, turns_view: bool }
    struct Slide for camera::Slide { fade: ViewFade, into_room: bool, keeps_subject: [bool; 2] }
    struct ViewFade for motion::Fade<6> { gap: [f64; 6], speed: [f64; 6], coast: f64, blend: Blend, age: f64 }
    struct NumberFade for motion::Fade<1> { gap: [f64; 1], speed: [f64; 1], coast: f64, blend: Blend, age: f64 }
    struct JumpWatch for zone::JumpWatch { speed: f64, steady_for: f64, is_jumping: bool }
    struct Modifiers for zone::Modifiers { active: Vec<Modifier> }
    struct Modifier for zone::ActiveModifier { zone: u32, is_on: bool, fade: Option<NumberFade>, weight: f64 }
    struct Pose for pose::SmoothedPose {
        axes: [Smoother; 3],
        strayed: [f64; 2],
        peek: [Smoother; 2],
        peeked: [f64; 2],
        doorway: [bool; 2],
    }
    struct Smoother for motion::Smoother { position: f64, velocity: f64 }
    struct Subject for subject_state::SubjectState {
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
        tells_grounded: bool,
        held: [bool; 2],
    }
    struct Shown for camera::Shown { center: [f64; 2], zoom: f64, sway: [f64; 3] }
    struct Snap for snap::Snap { pixel: f64, center: f64, subject: f64 }
    struct RunningTree for camera::SavedTree {
        tree: TreeId,
        values: Vec<(String, Value)>,
        overrides: Vec<(String, Value)>,
        outline: Vec<[f64; 2]>,
        state: RunningState,
    }
    struct RunningState for running_tree::RunningState {
        memory: Memory,
        output: Output,
        goal: [f64; 2],
        bounds: Bounds,
        blend: Blend,
        age: f64,
        weight: f64,
        glide: Option<Glide>,
        paused: bool,
        offset: Rounding,
        pull: Rounding,
    }
    struct Rounding for motion::Rounding { axes: Option<[Smoother; 2]> }
    struct Memory for blackboard::Memory {
        anchor: [f64; 2],
        lead: [f64; 2],
        following: [bool; 2],
        speed: [f64; 2],
        slots: [Option<[f64; 2]>; 16],
    }
    struct Output for blackboard::TreeOutput {
        shift: [f64; 2],
        zoom: f64,
        smoothing: [Smoothing; 3],
        peek: f64,
        leave: [bool; 2],
        pinned: [bool; 2],
        sway: [f64; 2],
        roll: f64,
        view: u8,
        window: [Option<[f64; 2]>; 2],
    }
    struct Smoothing for motion::Smoothing {
        lag: f64,
        inertia: f64,
        per_speed: f64,
        per_acceleration: [f64; 2],
        rest: f64,
    }
    struct Bounds for motion::Bounds { map: Option<Rect>, zone: Option<Rect>, loose: bool }
    struct Glide for motion::Glide {
        bounds: Bounds,
        region: Option<Rect>,
        before: Bounds,
        remaining: f64,
        moved_at: f64,
    }
    struct Blend for bound_tree::Blend { seconds: f64, easing: Easing }
    struct Picker for zone::Picker {
        active: Option<u32>,
        rightful: Option<u32>,
        keeper: Option<u32>,
        visits: Vec<Visit>,
        crossing: Option<Crossing>,
    }
    struct Visit for zone::Visit { zone: u32, waiting: bool }
    struct Crossing for zone::Crossing { from: Option<u32>, place: [f64; 2], back_for: f64, is_hop: bool }
    struct Facts for facts::Facts {
        flags: Vec<(Hex, bool)>,
        buttons: Vec<(Hex, bool)>,
        numbers: Vec<(Hex, f64)>,
        groups: Vec<(Hex, TargetGroup)>,
    }
    struct TargetGroup for crate::sense::targets::TargetGroup { members: Vec<Member> }
    struct Member for crate::sense::targets::Member {
        target: Target,
        listed: bool,
        counts: bool,
        presence: f64,
        distance: Option<f64>,
    }
    struct Target for crate::Target {
        position: [f64; 2],
        weight: f64,
        rings: Option<[f64; 2]>,
        range: Option<f64>,
    }
    struct Effects for effects::Effects { running: Vec<Effect>, shakes: Hex }
    struct Effect for effects::Effect {
        size: [f64; 4],
        noise: Option<Hex>,
        seconds: f64,
        age: f64,
        channel: Option<Hex>,
        muted: f64,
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

impl Save<camera::Restart> for Restart {
    fn save(live: &camera::Restart) -> Self {
        match live {
            camera::Restart::Cut => Self::Cut,
            camera::Restart::Rest => Self::Rest,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    Zone(Option<u32>),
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

impl Save<camera::Change> for Change {
    fn save(live: &camera::Change) -> Self {
        match live {
            camera::Change::Zone(from) => Self::Zone(Save::save(from)),
            camera::Change::Property => Self::Property,
            camera::Change::Other => Self::Other,
        }
    }
}
