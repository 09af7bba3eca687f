//! Version 2 of [`CameraState`](super::CameraState). It is released: change no name, type or order.

use serde::{Deserialize, Serialize};

use super::frozen;
use crate::{Easing, Gravity, Rect, Value};

frozen! {
    CameraState {
        motion: Motion, axes: GravityAxes, running: Vec<RunningTree>, picker: Picker,
        modifiers: Modifiers, facts: Facts, foresight: Foresight,
        estimators: [VelocityEstimator; 2], effects: Effects, signals: Vec<String>,
        forced: Option<TreeId>, interrupting: Option<TreeId>, overrides: Vec<(String, Value)>,
    }
    TreeId { name: String, fingerprint: String, files: Vec<(String, String)> }
    Motion {
        pose: Pose, subject: Subject, time: f64, carry: f64, last: ([f64; 2], Option<[f64; 3]>),
        shown: Shown, snaps: Option<(f64, [Snap; 2])>, bounds: Option<Rect>,
        restart: Option<Restart>, change: Option<Change>, slide: Option<Slide>, frozen_for: f64,
        jump: JumpWatch, in_passage: bool, hand_over: Option<f64>, roll: Option<NumberFade>,
    }
    GravityAxes { gravity: Gravity, turns_view: bool }
    Slide { fade: ViewFade, into_room: bool, keeps_subject: [bool; 2] }
    ViewFade { gap: [f64; 6], speed: [f64; 6], coast: f64, blend: Blend, age: f64 }
    NumberFade { gap: [f64; 1], speed: [f64; 1], coast: f64, blend: Blend, age: f64 }
    JumpWatch { speed: f64, steady_for: f64, is_jumping: bool }
    Modifiers { active: Vec<Modifier> }
    Modifier { zone: u32, is_on: bool, fade: Option<NumberFade>, weight: f64 }
    Pose {
        axes: [Smoother; 3], strayed: [f64; 2], peek: [Smoother; 2], peeked: [f64; 2],
        doorway: [bool; 2],
    }
    Smoother { position: f64, velocity: f64 }
    Subject {
        position: [f64; 2], velocity: [f64; 2], grounded: bool, on_wall: bool, facing: f64,
        intent: [f64; 2], aim: [f64; 2], peek: [f64; 2], floor: f64, ground: Option<f64>,
        ground_ahead: Option<f64>, level_for: f64, tells_grounded: bool, held: [bool; 2],
    }
    Shown { center: [f64; 2], zoom: f64, sway: [f64; 3] }
    Snap { pixel: f64, center: f64, subject: f64 }
    RunningTree {
        tree: TreeId, values: Vec<(String, Value)>, overrides: Vec<(String, Value)>,
        outline: Vec<[f64; 2]>, state: RunningState,
    }
    RunningState {
        memory: Memory, output: Output, goal: [f64; 2], bounds: Bounds, blend: Blend, age: f64,
        weight: f64, glide: Option<Glide>, paused: bool, offset: Rounding, pull: Rounding,
    }
    Rounding { axes: Option<[Smoother; 2]> }
    Memory {
        anchor: [f64; 2], lead: [f64; 2], following: [bool; 2], speed: [f64; 2],
        slots: [Option<[f64; 2]>; 16],
    }
    Output {
        shift: [f64; 2], zoom: f64, smoothing: [Smoothing; 3], peek: f64, leave: [bool; 2],
        pinned: [bool; 2], sway: [f64; 2], roll: f64, view: u8, window: [Option<[f64; 2]>; 2],
    }
    Smoothing { lag: f64, inertia: f64, per_speed: f64, per_acceleration: [f64; 2], rest: f64 }
    Bounds { map: Option<Rect>, zone: Option<Rect>, loose: bool }
    Glide { bounds: Bounds, region: Option<Rect>, before: Bounds, remaining: f64, moved_at: f64 }
    Blend { seconds: f64, easing: Easing }
    Picker {
        active: Option<u32>, rightful: Option<u32>, keeper: Option<u32>, visits: Vec<Visit>,
        crossing: Option<Crossing>,
    }
    Visit { zone: u32, waiting: bool }
    Crossing { from: Option<u32>, place: [f64; 2], back_for: f64, is_hop: bool }
    Facts {
        flags: Vec<(String, bool)>, buttons: Vec<(String, bool)>, numbers: Vec<(String, f64)>,
        groups: Vec<(String, TargetGroup)>,
    }
    TargetGroup { members: Vec<Member> }
    Member { target: Target, listed: bool, counts: bool, presence: f64, distance: Option<f64> }
    Target { position: [f64; 2], weight: f64, rings: Option<[f64; 2]>, range: Option<f64> }
    Effects { running: Vec<Effect>, shakes: String }
    Effect {
        size: [f64; 4], noise: Option<String>, seconds: f64, age: f64, channel: Option<String>,
        muted: f64,
    }
    Foresight {
        given: Character, learner: Learner, trend: Trend, path: Option<Path>, foreseen_at: f64,
        steps: u8,
    }
    Character {
        run_speed: Option<f64>, jump_height: Option<f64>, gravity: Option<f64>,
        fall_speed: Option<f64>, foot_height: Option<f64>,
    }
    Learner {
        run_speed: Estimate, jump_height: Estimate, flight_height: Estimate, gravity: Estimate,
        fall_speed: Estimate, foot_height: Estimate, takeoff: Option<f64>, risen: f64, lowest: f64,
        fastest_fall: f64,
    }
    Estimate { value: Option<f64>, samples: f64 }
    Trend {
        pace: [f64; 2], heading: [f64; 2], runs: [Run; 2], vertical_speeds: [f64; 4],
        steady_for: f64, still_for: f64, supported: bool, base: f64, floor_pace: f64, dropped: f64,
        airborne_for: f64, supported_for: f64,
    }
    VelocityEstimator {
        quotient: f64, change: f64, change_age: f64, last_change: f64, grain: f64,
        filtering_for: f64, velocity: f64, residual: f64, next_move_due: f64,
    }
    Run { way: f64, seconds: f64, tiles: f64 }
    Path { places: [[f64; 13]; 2], floor: f64 }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Restart {
    Cut,
    Rest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    Zone(Option<u32>),
    Property,
    Other,
}
