//! The director: the side camera, the 3D views, the transitions between them, and cutscenes.
//!
//! The picture is made in layers, each over the one before: the side camera, the view manager
//! (`views`), the fly camera (`flight`), a cutscene, and last the effects. The lower layers run on
//! under the upper ones, so that there is always a live view to go back to.

mod controls;
mod curve;
mod cutscene;
mod effects;
mod flight;
mod handover;
mod kind;
mod obstacles;
mod playing;
mod pose;
mod recording;
mod rigs;
mod saved;
mod spring;
mod steering;
mod stepping;
mod view_transition;
mod viewing;
mod views;

use std::sync::Arc;

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

pub use controls::Controls;
pub use cutscene::{Cutscene, Place};
pub use kind::ViewKind;
pub use obstacles::{Obstacles, OpenSpace};
pub use recording::{Playback, RecordedSetup, RecordedSubject, TraceRecorder};
pub use rigs::{FirstPerson, Fly, FlyStart, Orbit, Rail, RailRide, Rigs, Ring};
pub use saved::DirectorState;

use crate::is_sane;
use crate::{Camera, View};
use pose::Pose;

/// A [`Camera`] with first-person, orbit, rail and fly views, and cutscenes.
///
/// Call its [`update`](Self::update) in place of the camera's. Until it is asked for another view
/// or a cutscene, it gives exactly the camera's own views.
///
/// ```
/// # use leadroom_camera as leadroom;
/// use leadroom::{Camera, Controls, Director, OpenSpace, Subject, ViewKind};
///
/// let mut director = Director::new(Camera::default());
/// director.set_view(ViewKind::Orbit);
/// let subject = Subject::at([3.0, 0.0, 8.0]);
/// let view = director.update(1.0 / 60.0, &subject, &Controls::looking([12.0, 0.0]), &OpenSpace);
/// assert!(view.world_to_screen(subject.position, [1280.0, 720.0]).is_some());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Director {
    camera: Camera,
    rigs: Arc<Rigs>,
    shape: Arc<rigs::RigShape>,
    rails: Arc<[Rail]>,
    /// The rails in tiles, and the units that they were converted from.
    tracks: (Arc<[rigs::Track]>, crate::Units),
    /// Whether the game draws in 2D. See [`Director::set_flat`].
    flat: bool,
    state: State,
    events: Vec<DirectorEvent>,
}

/// Something that happened during the last [`Director::update`], or just before it. The side
/// camera's own are in [`Camera::events`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DirectorEvent {
    /// The view jumped. Do not blend or blur this frame with the one before.
    Cut,
    /// A transition came to its end in this view.
    ViewReached(ViewKind),
    /// A cutscene's `send` leaf sent this event, spelt as in its file.
    Sent(String),
    /// A cutscene finished, or was skipped or cancelled.
    SceneEnded,
}

/// All that changes in play, in tiles with y down.
#[derive(Clone, Debug, Default)]
struct State {
    views: views::Views,
    flight: flight::Flight,
    steering: steering::Steering,
    rig_blends: Vec<rigs::RigBlend>,
    lock_on: Option<DVec3>,
    /// The view that the zone asks for, and the one to go back to when none does.
    zone_view: Option<(ViewKind, ViewKind)>,
    /// The last view that it arrived in, until it sets off again.
    reached: Option<ViewKind>,

    scene: Option<cutscene::Scene>,
    places: cutscene::Places,
    screen: cutscene::Screen,
    handover: Option<handover::Handover>,
    /// Whether to put the 3D views at rest behind the subject in the next step.
    resting: bool,

    /// What the last frame was told. `None` before the first, and after a cut.
    last: Option<stepping::FrameInput>,
    /// Seconds by which the last step is ahead of the last frame.
    ahead: f64,
    /// Mouse counts that no step has used yet.
    look: DVec2,
    /// The pose after the last step but one and after the last, with no effects.
    poses: [Pose; 2],
    /// The pose after the last step, as it would be with no cutscene.
    live: Pose,
    /// The pose of the last frame, with effects, unless that was the side camera's own.
    shown: Option<Pose>,
    /// Events for the next update to report.
    pending: Vec<DirectorEvent>,
}

impl Director {
    /// A director in the side view of `camera`, whose units it shares.
    pub fn new(camera: Camera) -> Self {
        Self { camera, ..Self::default() }
    }

    /// The side camera.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The side camera, for its zones, bounds, aspect, comfort, kicks and shakes. The last four
    /// hold in every view.
    pub fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    /// The view that the last [`update`](Self::update) returned.
    pub fn view(&self) -> View {
        let side = self.camera.view();
        self.state.shown.map_or(side, |pose| self.camera.units().view_out(pose.view(side.aspect)))
    }

    /// What happened in the last [`update`](Self::update), in order.
    pub fn events(&self) -> &[DirectorEvent] {
        &self.events
    }

    /// Makes the next view the resting one for wherever the subject then is, as on a respawn. It
    /// cancels a cutscene, and ends a transition or a flight.
    pub fn cut(&mut self) {
        self.cancel();
        self.camera.cut();
        let state = &mut self.state;
        (state.last, state.handover) = (None, None);
        state.rig_blends.clear();
        (state.flight, state.screen) = Default::default();
        // Drop the view that the old zone asked for. The new zone will ask for its own.
        if let Some((asked, before)) = state.zone_view.take()
            && state.views.goal == asked
        {
            state.views.goal = before;
        }
    }

    /// Tells the director that the subject has been moved by this much, in world units, as through
    /// a portal. The view moves with it and keeps its framing.
    pub fn warp(&mut self, by: [f64; 3]) {
        if !by.into_iter().all(is_sane) {
            return;
        }
        self.camera.warp([by[0], by[1]]);
        let by = DVec3::from(self.camera.units().point_in(by));
        let state = &mut self.state;
        state.views.warp(by);
        state.scene.iter_mut().for_each(|scene| scene.warp(by));
        state.last.iter_mut().for_each(|frame| frame.warp(by));
        if !state.flight.is_away() && state.scene.is_none() {
            state.handover.iter_mut().for_each(|handover| handover.warp(by));
            let poses = state.poses.iter_mut().chain(&mut state.shown).chain([&mut state.live]);
            poses.for_each(|pose| pose.eye += by);
        }
    }
}
