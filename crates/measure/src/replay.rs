//! Play that has already happened, over which any camera can be tried.

use std::sync::Arc;

use leadroom_camera::{Camera, Error, Event, Problem, Rect, Terrain, Tree, Value};

use crate::follow::{follow_with, frames_following};
use crate::report::Scenery;
use crate::{CameraFrame, Recording, Stop, Trace};

/// A run's frames are kept in memory to be measured.
const MAX_FRAMES: f64 = 3e6;

/// What the target did, apart from any camera. [`TraceReplay`] is one; a game that has zones or
/// effects to replay can write its own.
pub trait Replay: Sync {
    /// What messages and reports call it, such as its file's name.
    fn name(&self) -> &str {
        "the run"
    }

    /// A fresh camera, with the map's zones and bounds if there are any. `tree` replaces every
    /// zone's.
    fn camera(&self, tree: Option<&Tree>) -> Camera;

    /// The frames of a camera from [`camera`](Self::camera), made as they are asked for.
    fn frames(&self, camera: Camera, fps: f64) -> Box<dyn Iterator<Item = CameraFrame> + '_>;

    /// How long it lasts.
    fn seconds(&self) -> f64;

    /// The moments at which to ask how a camera would [rest](crate::Rest). Without any, that is not
    /// measured.
    fn stops(&self) -> Vec<Stop<'_>> {
        Vec::new()
    }

    /// What a report draws the paths over, in this part of the world.
    fn scenery(&self, _area: Rect) -> Scenery {
        Scenery::default()
    }

    /// A fresh camera in which `set` beats the properties of every zone.
    fn camera_with(&self, tree: Option<&Tree>, set: &[(String, Value)]) -> Result<Camera, Error> {
        let mut camera = self.camera(tree);
        for (name, value) in set {
            camera.set_property(name, value.clone())?;
        }
        Ok(camera)
    }

    /// Refuses a frame rate at which the run could not be measured.
    fn check_frame_rate(&self, fps: f64) -> Result<(), Problem> {
        if fps.is_nan() || fps <= 0.0 {
            return Err(Problem::error(format!("the frame rate is {fps}"), "give one above 0"));
        }
        if self.seconds() * fps > MAX_FRAMES {
            let cause = "it has over 3 million frames at this frame rate";
            return Err(Problem::error(cause, "lower --fps").in_file(self.name()));
        }
        Ok(())
    }
}

pub(crate) fn check_runs(runs: &[&dyn Replay], fps: f64) -> Result<(), Problem> {
    if runs.is_empty() {
        return Err(Problem::error("there is no play to measure", "give at least one run"));
    }
    runs.iter().try_for_each(|run| run.check_frame_rate(fps))
}

/// A [`Trace`] that cameras can follow, with no zones and no bounds unless it has a [`Recording`].
#[derive(Clone)]
pub struct TraceReplay {
    name: String,
    trace: Trace,
    aspect: Option<f64>,
    /// With its camera at the start.
    recording: Option<Arc<(Recording, Camera)>>,
    terrain: Option<Arc<dyn Terrain + Send + Sync>>,
}

impl TraceReplay {
    /// The trace on a 16:9 screen, with no level. Messages and reports call it `name`.
    pub fn new(name: impl Into<String>, trace: Trace) -> Self {
        Self { name: name.into(), trace, aspect: None, recording: None, terrain: None }
    }

    /// The same, on a screen of this width over height.
    #[must_use]
    pub fn with_aspect(self, aspect: f64) -> Self {
        Self { aspect: Some(aspect), ..self }
    }

    /// The same, with a level for the camera to read: in tiles with y down, as the trace is.
    #[must_use]
    pub fn with_terrain(self, terrain: Arc<dyn Terrain + Send + Sync>) -> Self {
        Self { terrain: Some(terrain), ..self }
    }

    /// The same, for cameras that are set up as the recorded one was, with all its changes. A tree,
    /// a value or a screen that is given here beats the recording's.
    #[must_use]
    pub fn with_recording(self, recording: Recording) -> Self {
        let camera = recording.setup.camera();
        Self { recording: Some(Arc::new((recording, camera))), ..self }
    }

    /// What [`with_recording`](Self::with_recording) was given.
    pub fn recording(&self) -> Option<&Recording> {
        self.recording.as_deref().map(|(recording, _)| recording)
    }

    /// What the target did.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }
}

impl Replay for TraceReplay {
    fn name(&self) -> &str {
        &self.name
    }

    fn camera(&self, tree: Option<&Tree>) -> Camera {
        let mut camera = match self.recording.as_deref() {
            Some((_, first)) => first.clone(),
            None => Camera::new(tree.cloned().unwrap_or_default()),
        };
        if self.recording.is_some() && tree.is_some() {
            camera.force_tree(tree.cloned());
        }
        self.aspect.into_iter().for_each(|aspect| camera.set_aspect(aspect));
        if self.terrain.is_some() {
            camera.set_terrain(self.terrain.clone());
        }
        camera
    }

    fn frames(&self, mut camera: Camera, fps: f64) -> Box<dyn Iterator<Item = CameraFrame> + '_> {
        let Some((recording, first)) = self.recording.as_deref() else {
            return Box::new(frames_following(camera, &self.trace, fps));
        };
        let (mut playback, mut time) = (recording.setup.play_on(&camera, first), 0.0);
        Box::new(follow_with(&self.trace, fps, move |dt, subject, cut| {
            time += dt;
            playback.advance(&mut camera, time);
            if cut {
                camera.cut();
            }
            let view = match &self.terrain {
                Some(terrain) => camera.update_with_terrain(dt, subject, &**terrain),
                None => camera.update(dt, subject),
            };
            (view, !camera.events().contains(&Event::Cut))
        }))
    }

    fn seconds(&self) -> f64 {
        self.trace.seconds()
    }

    fn stops(&self) -> Vec<Stop<'_>> {
        self.trace.stops()
    }

    fn scenery(&self, _: Rect) -> Scenery {
        Scenery::floors_of(&self.trace)
    }
}
