//! Version 1 of [`DirectorState`](super::DirectorState). It is released: change no name, type or
//! order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::common::*;
use crate::director::cutscene::node::SceneNode;
use crate::director::cutscene::scene::{self, SceneTree};
use crate::director::saved::stored::{Load, stored};
use crate::director::{self, rigs, views};
use crate::saved::versioned::FirstVersion;
use crate::{CameraState, ViewKind};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct DirectorState {
    pub version: u32,
    pub camera: CameraState,
    pub state: State,
}

impl FirstVersion for DirectorState {
    const NAME: &str = "DirectorState";
    const FIELDS: &[&str] = &["version", "camera", "state", "data"];
}

stored! { old:
    struct State for director::State {
        views: Views,
        flight: Flight,
        steering: Steering,
        zone_view: Option<(ViewKind, ViewKind)>,
        reached: Option<ViewKind>,
        scene: Option<Scene>,
        places: BTreeMap<String, Vec<Place>>,
        screen: Screen,
        handover: Option<Handover>,
        resting: bool,
        last: Option<FrameInput>,
        ahead: f64,
        look: [f64; 2],
        poses: [Pose; 2],
        live: Pose,
        shown: Option<Pose>,
        pending: Vec<Event>,
    }
    struct Views for views::Views {
        goal: ViewKind,
        at: ViewKind,
        passage = leg: Option<(ViewKind, ViewTransition)>,
        passed: u64,
        rail: RailRig,
        orbit: OrbitRig,
        first: FirstRig,
        widening: Spring,
    }
    struct RailRig for rigs::RailRig {
        track: u64,
        goal: f64,
        along: Spring,
        adrift = off_rail: Spring3,
        aim: Spring3,
        pose: Pose,
        velocity: [f64; 3],
        derailed: bool,
    }
    struct OrbitRig for rigs::OrbitRig {
        yaw: f64,
        level: f64,
        pivot: Spring3,
        extension: Spring,
        swing = turn_rate: Spring,
    }
    struct Scene for scene::Scene {
        tree: BonsaiTree,
        steps = actions: Vec<Action>,
        board = blackboard: Blackboard,
        lock: bool,
    }
    struct Blackboard for scene::SceneBlackboard {
        shot = camera: SceneCamera,
        runs: BTreeMap<u64, ActionProgress>,
        heard: Vec<String>,
        skipping: bool,
    }
}

/// A tree in play, as bonsai-bt 0.14 wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BonsaiTree {
    state: BonsaiState,
    initial_behavior: BonsaiBehavior,
    bb: (),
    finished: bool,
    tick_count: u64,
}

/// Marks a variant that no cutscene used. It keeps its place, since binary formats number variants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Unused {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum BonsaiBehavior {
    Wait(Unused),
    WaitForever(Unused),
    Action(u64),
    Invert(Unused),
    AlwaysSucceed(Unused),
    Timeout(Unused),
    Select(Unused),
    If(Unused),
    Sequence(Vec<Self>),
    MemorylessSequence(Unused),
    MemorylessSelector(Unused),
    While(Unused),
    WhileAll(Unused),
    WhenAll(Vec<Self>),
    WhenAny(Unused),
    After(Unused),
    Race(Vec<Self>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum BonsaiState {
    Action(u64),
    Invert(Unused),
    AlwaysSucceed(Unused),
    Timeout(Unused),
    Wait(Unused),
    WaitForever(Unused),
    If(Unused),
    Select(Unused),
    Sequence { behaviors: Vec<BonsaiBehavior>, current_index: u64, current_state: Box<Self> },
    MemorylessSequence(Unused),
    MemorylessSelector(Unused),
    While(Unused),
    WhileAll(Unused),
    WhenAll(Vec<Option<Self>>),
    WhenAny(Unused),
    Race(Vec<Option<Self>>),
}

impl Load<SceneTree> for BonsaiTree {
    fn load(&self) -> SceneTree {
        SceneTree::new(self.state.remaining())
    }
}

impl Load<SceneNode> for BonsaiBehavior {
    fn load(&self) -> SceneNode {
        match self {
            Self::Action(leaf) => SceneNode::Leaf(leaf.load()),
            Self::Sequence(children) => SceneNode::Sequence(children.load()),
            Self::WhenAll(children) => SceneNode::Parallel(children.load()),
            Self::Race(children) => SceneNode::Race(children.load()),
            _ => SceneNode::EMPTY,
        }
    }
}

impl BonsaiState {
    fn remaining(&self) -> SceneNode {
        let running = |all: &[Option<Self>]| all.iter().flatten().map(Self::remaining).collect();
        match self {
            Self::Action(leaf) => SceneNode::Leaf(leaf.load()),
            Self::Sequence { behaviors, current_index, current_state } => {
                let later = behaviors.iter().skip(current_index.load()).skip(1).map(Load::load);
                SceneNode::Sequence([current_state.remaining()].into_iter().chain(later).collect())
            }
            Self::WhenAll(children) => SceneNode::Parallel(running(children)),
            Self::Race(children) => SceneNode::Race(running(children)),
            _ => SceneNode::EMPTY,
        }
    }
}
