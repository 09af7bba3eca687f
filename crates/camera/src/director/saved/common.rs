//! The stored types that versions 1 and 2 share. They are released: change no name, type or order.
//! When a live type gains a field, move its stored type to `v1` as `old:`, and write a new one.

use crate::director::cutscene::{action, moves, scene};
use crate::director::saved::stored::{stored, stored_enums};
use crate::director::{flight, handover, pose, rigs, spring, steering, stepping, view_transition};
use crate::{Easing, ViewKind};

stored! { both:
    struct Pose for pose::Pose {
        eye: [f64; 3],
        yaw: f64,
        pitch: f64,
        roll: f64,
        fov: f64,
        reach: f64,
        flat: f64,
        near: f64,
        far: f64,
    }
    struct Spring for spring::Spring<f64> { value: f64, speed: f64 }
    struct Spring3 for spring::Spring<glam::DVec3> { value: [f64; 3], speed: [f64; 3] }
    struct FrameInput for stepping::FrameInput {
        position: [f64; 3],
        velocity: [f64; 3],
        facing: Option<f64>,
        side: Pose,
    }
    struct ViewTransition for view_transition::ViewTransition {
        ends: [End; 2],
        share: f64,
        heading: f64,
        seconds: f64,
        room: Option<Spring>,
    }
    struct End for view_transition::End {
        pose: Pose,
        bearing: f64,
        elevation: f64,
        distance: f64,
        inside: bool,
        averted: bool,
    }
    struct FirstRig for rigs::FirstRig { yaw: f64, pitch: f64 }
    struct FlyRig for rigs::FlyRig { pose: Pose, velocity: [f64; 3], owed = pending_turn: [f64; 2] }
    struct Flight for flight::Flight {
        wanted: bool,
        rig: Option<FlyRig>,
        swing = transition: Option<ViewTransition>,
    }
    struct Steering for steering::Steering { held: Option<Held> }
    struct Held for steering::Held { way: [f64; 2], basis: Basis, kept: bool }
    struct Basis for steering::Basis { yaw: f64, side: bool }
    struct Handover for handover::Handover { left: Pose, live: Pose, age: f64 }
    struct Screen for scene::Screen { letterbox: f64, fade: f64, dip: f64 }
    struct Place for crate::Place {
        position: [f64; 3],
        zoom: Option<f64>,
        yaw: Option<f64>,
        pitch: Option<f64>,
        fov: Option<f64>,
    }
    struct Move for action::Move { goal: Goal, seconds: Option<f64>, easing: Easing, cut: bool }
    struct SceneCamera for moves::SceneCamera {
        held: Option<Pose>,
        zoomed: Option<f64>,
        usual_zoom: Option<f64>,
        previous: Option<Pose>,
        begun: bool,
        away: bool,
    }
    struct ActionProgress for scene::ActionProgress {
        elapsed: f64,
        from: Option<f64>,
        journey: Option<MoveProgress>,
    }
    struct MoveProgress for moves::MoveProgress {
        seconds: f64,
        from: Option<Pose>,
        to_live: bool,
        knots: Vec<[f64; 2]>,
        jumped: bool,
    }
}

stored_enums! {
    enum Event for crate::DirectorEvent {
        Cut,
        ViewReached(view: ViewKind),
        Sent(event: String),
        SceneEnded,
    }
    enum Action for action::Action {
        Move(moving: Move),
        Zoom { to: f64, seconds: f64, easing: Easing },
        Wait { seconds: f64 },
        Shake { strength: f64, seconds: f64 },
        Letterbox { to: f64, seconds: f64 },
        Fade { to: f64, seconds: f64 },
        Send { event: String },
        WaitFor { event: String, timeout: Option<f64> },
        View { to: ViewKind },
    }
    enum Goal for action::Goal { Route { stops: Vec<Stop>, lens: Place }, Previous, Player }
    enum Stop for action::Stop { Named(name: String), At(point: [f64; 3]) }
}
