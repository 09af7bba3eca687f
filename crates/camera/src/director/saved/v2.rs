//! Version 2 of [`DirectorState`](super::DirectorState), which is the one that is written.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::common::*;
use crate::director::cutscene::node::SceneNode;
use crate::director::cutscene::scene::{self, SceneTree};
use crate::director::saved::stored::{Load, Save, stored, stored_enums};
use crate::director::{self, rigs, views};
use crate::{CameraState, ViewKind};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct DirectorState {
    pub camera: CameraState,
    pub state: State,
}

stored! { both:
    struct State for director::State {
        views: Views,
        flight: Flight,
        steering: Steering,
        rig_blends: Vec<RigBlend>,
        lock_on: Option<[f64; 3]>,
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
        leg: Option<(ViewKind, ViewTransition)>,
        passed: u32,
        rail: RailRig,
        orbit: OrbitRig,
        first: FirstRig,
        widening: Spring,
    }
    struct RailRig for rigs::RailRig {
        track: u32,
        goal: f64,
        along: Spring,
        off_rail: Spring3,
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
        lift: Spring,
        turn_rate: Spring,
        idle_for: f64,
        swing_speed: f64,
        glance: Spring3,
    }
    struct RigBlend for rigs::RigBlend { from: RigShape, age: f64, seconds: f64 }
    struct RigShape for rigs::RigShape {
        rings: Vec<Ring>,
        shoulder: [f64; 2],
        eye_height: f64,
        orbit_fov: f64,
        first_fov: f64,
        rail_fov: f64,
    }
    struct Ring for rigs::Ring { height: f64, radius: f64 }
    struct Scene for scene::Scene {
        tree: Node,
        actions: Vec<Action>,
        blackboard: Blackboard,
        lock: bool,
    }
    struct Blackboard for scene::SceneBlackboard {
        camera: SceneCamera,
        runs: BTreeMap<u32, ActionProgress>,
        heard: Vec<String>,
        skipping: bool,
    }
}

stored_enums! {
    enum Node for SceneNode {
        Leaf(action: u32),
        Sequence(children: Vec<Node>),
        Parallel(children: Vec<Node>),
        Race(children: Vec<Node>),
    }
}

impl Load<SceneTree> for Node {
    fn load(&self) -> SceneTree {
        SceneTree::new(self.load())
    }
}

impl Save<SceneTree> for Node {
    fn save(live: &SceneTree) -> Self {
        Self::save(&live.remaining())
    }
}
