//! One frame of the director, in fixed steps.
//!
//! The steps run up to or just past the frame, and the view is taken between the last two. A step
//! that lies past the frame is told where the subject will be if it keeps going, so nothing lags.

use glam::{DVec2, DVec3};

use super::effects::with_effects;
use super::obstacles::LineOfSight;
use super::playing::bounds_in_tiles;
use super::pose::Pose;
use super::rigs::{BlendedShape, RigInput, advance_blends};
use super::{Controls, Director, DirectorEvent, Obstacles, ViewKind};
use crate::is_sane;
use crate::space::angle::wrapped;
use crate::time::clock::FrameSteps;
use crate::{Event, STEP, Subject, Terrain, View};

/// Seconds of a longer frame that are played.
const LONGEST_FRAME: f64 = 10.0;
/// Tiles. A subject that goes further in one frame has been put somewhere else.
const TELEPORT: f64 = 500.0;
/// The most frames' worth of the subject's motion that is extrapolated for a step past the frame.
const FURTHEST_GUESS: f64 = 8.0;

/// The subject and the side camera at one moment, in tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FrameInput {
    pub position: DVec3,
    pub velocity: DVec3,
    pub facing: Option<f64>,
    pub side: Pose,
}

impl FrameInput {
    pub fn warp(&mut self, by: DVec3) {
        self.position += by;
        self.side.eye += by.with_z(0.0);
    }

    fn toward(&self, next: &Self, share: f64) -> Self {
        let (position, side) = (self.position.lerp(next.position, share), &self.side);
        Self { position, side: side.lerp(&next.side, share), ..*next }
    }
}

impl Director {
    /// Moves on by `dt` seconds, to a moment at which the subject is as given, and returns the view.
    ///
    /// A `dt` of 0 freezes everything, as does one that is negative or NaN. A position that is not
    /// finite counts as standing still. The subject's `facing` tells the first-person and orbit
    /// views which way to start.
    pub fn update(
        &mut self,
        dt: f64,
        subject: &Subject,
        controls: &Controls,
        obstacles: &impl Obstacles,
    ) -> View {
        self.camera.update(dt, subject);
        self.follow_camera(dt, subject, controls, obstacles)
    }

    /// As [`update`](Self::update), with terrain for the side camera that it cannot keep. See
    /// [`Camera::update_with_terrain`](crate::Camera::update_with_terrain).
    pub fn update_with_terrain(
        &mut self,
        dt: f64,
        subject: &Subject,
        controls: &Controls,
        obstacles: &impl Obstacles,
        terrain: &dyn Terrain,
    ) -> View {
        self.camera.update_with_terrain(dt, subject, terrain);
        self.follow_camera(dt, subject, controls, obstacles)
    }

    /// The rest of a frame, once the side camera has been updated.
    fn follow_camera(
        &mut self,
        dt: f64,
        subject: &Subject,
        controls: &Controls,
        obstacles: &impl Obstacles,
    ) -> View {
        let units = self.camera.units();
        let trace = |from: DVec3, to: DVec3| {
            obstacles.first_hit(units.point_out(from.into()), units.point_out(to.into()))
        };
        self.advance(dt, subject, controls, LineOfSight(&trace));
        self.view()
    }

    fn advance(&mut self, dt: f64, subject: &Subject, controls: &Controls, sight: LineOfSight) {
        if self.tracks.1 != self.camera.units() {
            self.lay_tracks();
        }
        self.follow_zone();
        let frame = self.frame(dt, subject);
        let side_cut = self.camera.events().contains(&Event::Cut);
        let near =
            |last: &FrameInput| dt <= 0.0 || last.position.distance(frame.position) <= TELEPORT;
        // When a zone cuts the side camera, the change to its 3D view is a cut too.
        let last = self.state.last.filter(near).filter(|_| !(side_cut && self.in_transition()));
        match last {
            None => self.settle(&frame, sight),
            Some(mut last) => {
                if side_cut {
                    last.side = frame.side;
                    if self.state.live.flat > 0.0 {
                        self.state.pending.push(DirectorEvent::Cut);
                    }
                }
                if dt > 0.0 {
                    self.play_steps(dt.min(LONGEST_FRAME), [last, frame], controls.sane(), sight);
                }
            }
        }
        if last.is_none() || dt > 0.0 {
            self.state.last = Some(frame);
            self.show(sight);
        }
        self.events.clear();
        self.events.append(&mut self.state.pending);
    }

    fn frame(&self, dt: f64, subject: &Subject) -> FrameInput {
        let subject = self.camera.units().subject_in(subject);
        let sane = |vector: [f64; 3]| vector.into_iter().all(is_sane).then(|| DVec3::from(vector));
        let before = self.state.last.map(|last| last.position);
        let position = sane(subject.position).or(before).unwrap_or_default();
        let derived = || sane(((position - before?) / dt).into());
        FrameInput {
            position,
            velocity: subject.velocity.and_then(sane).or_else(derived).unwrap_or_default(),
            facing: subject.facing.filter(|&yaw| is_sane(yaw)).map(wrapped),
            side: Pose::of_side(&self.camera.steady_view_in_tiles()),
        }
    }

    /// Takes the view that a zone or tree has begun to ask for, or gives back the one before.
    fn follow_zone(&mut self) {
        let wanted = self.camera.requested_view();
        let (asked, before) = self.state.zone_view.unzip();
        if wanted != asked {
            let before = before.unwrap_or(self.state.views.goal);
            self.state.zone_view = wanted.map(|wanted| (wanted, before));
            let kind = wanted.unwrap_or(before);
            // A zone does not end a flight that the player began.
            let flying = self.state.flight.wanted && asked != Some(ViewKind::Fly);
            self.set_view(kind);
            self.state.flight.wanted |= flying;
        }
    }

    /// Takes the resting view at once.
    fn settle(&mut self, frame: &FrameInput, sight: LineOfSight) {
        let still = FrameInput { velocity: DVec3::ZERO, ..*frame };
        (self.state.ahead, self.state.look, self.state.handover) = (0.0, DVec2::ZERO, None);
        self.step_live(&still, Controls::default(), sight, true);
        self.state.poses = [self.state.live; 2];
        self.state.pending.push(DirectorEvent::Cut);
        self.state.reached = Some(self.view_kind());
    }

    fn play_steps(
        &mut self,
        dt: f64,
        frames: [FrameInput; 2],
        mut controls: Controls,
        sight: LineOfSight,
    ) {
        self.state.look += DVec2::from(controls.look);
        let mut steps = FrameSteps::covering(-self.state.ahead, dt);
        let count = steps.clone().count();
        if count > 0 {
            controls.look = (std::mem::take(&mut self.state.look) / count as f64).into();
        }
        for share in &mut steps {
            self.step(&frames[0].toward(&frames[1], share.min(FURTHEST_GUESS)), controls, sight);
        }
        self.state.ahead = (-steps.carry).max(0.0);
    }

    fn step(&mut self, frame: &FrameInput, controls: Controls, sight: LineOfSight) {
        let travelling = self.in_transition();
        let controls = if self.locked() { Controls::default() } else { controls };
        self.step_live(frame, controls, sight, false);
        let reached = (!self.in_transition()).then(|| self.view_kind());
        if reached != std::mem::replace(&mut self.state.reached, reached) {
            self.state.pending.extend(reached.map(DirectorEvent::ViewReached));
        }
        let cuts_between_views =
            self.camera.comfort().reduced_motion || self.rigs.transition == 0.0;
        if travelling && cuts_between_views {
            self.state.pending.push(DirectorEvent::Cut);
        }
        let pose = self.step_scene(frame);
        self.state.poses = [self.state.poses[1], pose];
    }

    fn step_live(&mut self, frame: &FrameInput, controls: Controls, sight: LineOfSight, cut: bool) {
        let start = self.in_tiles(self.rigs.fly.start);
        let (in_transition, state) = (self.in_transition(), &mut self.state);
        advance_blends(&mut state.rig_blends);
        let now = RigInput {
            position: frame.position,
            velocity: frame.velocity,
            facing: frame.facing,
            side: frame.side,
            controls,
            sight,
            rigs: &self.rigs,
            shape: BlendedShape { newest: &self.shape, blends: &state.rig_blends },
            lock_on: state.lock_on,
            tracks: &self.tracks.0,
            in_transition,
            reduced_motion: cut || self.camera.comfort().reduced_motion,
        };
        if std::mem::take(&mut state.resting) {
            state.views.rest_behind(&now);
        }
        if cut {
            state.views.cut(&now);
        }
        let home =
            state.views.step(&if state.flight.wanted { now.without_controls() } else { now });
        state.live = state.flight.step(home, &start, &now);
    }

    fn show(&mut self, sight: LineOfSight) {
        let side_only = self.view_kind() == ViewKind::Side && !self.in_transition();
        let (camera, state) = (&self.camera, &mut self.state);
        if state.pending.contains(&DirectorEvent::Cut) {
            state.poses[0] = state.poses[1];
        }
        let taken = state.poses[1] != state.live || state.handover.is_some();
        state.shown = (taken || !side_only).then(|| {
            let mut pose = state.poses[1].lerp(&state.poses[0], state.ahead / STEP);
            if self.flat && pose.flat < 1.0 {
                pose = pose.straightened().within(bounds_in_tiles(camera), camera.view().aspect);
            }
            with_effects(pose, &camera.jolt_in_tiles(), sight)
        });
    }
}
