//! Play that has already happened, over which any camera can be tried.

use leadroom_camera::{Camera, Error, Rect, Tree, Value};

use super::report::Scenery;
use super::{CameraFrame, Trace, frames_following};

/// What the target did, apart from any camera: a recorded target, or a play through a map.
pub trait Replay: Sync {
    /// A fresh camera, with the map's zones and bounds if there are any. `tree` replaces every
    /// zone's.
    fn camera(&self, tree: Option<&Tree>) -> Camera;

    /// The frames of a camera from [`camera`](Self::camera), made as they are asked for.
    fn frames(&self, camera: Camera, fps: f64) -> Box<dyn Iterator<Item = CameraFrame> + '_>;

    /// How long it lasts.
    fn seconds(&self) -> f64;

    /// What to draw paths over, in this part of the world.
    fn scenery(&self, area: Rect) -> Scenery;

    /// A fresh camera in which `set` beats the properties of every zone.
    fn camera_with(&self, tree: Option<&Tree>, set: &[(String, Value)]) -> Result<Camera, Error> {
        let mut camera = self.camera(tree);
        for (name, value) in set {
            camera.set_property(name, value.clone())?;
        }
        Ok(camera)
    }
}

/// A trace, on a screen of some shape.
pub struct TraceReplay {
    /// What the target did.
    pub trace: Trace,
    /// The screen's width over its height.
    pub aspect: f64,
}

impl Replay for TraceReplay {
    fn camera(&self, tree: Option<&Tree>) -> Camera {
        let mut camera = Camera::new(tree.cloned().unwrap_or_default());
        camera.set_aspect(self.aspect);
        camera
    }

    fn frames(&self, camera: Camera, fps: f64) -> Box<dyn Iterator<Item = CameraFrame> + '_> {
        Box::new(frames_following(camera, &self.trace, fps))
    }

    fn seconds(&self) -> f64 {
        self.trace.seconds()
    }

    fn scenery(&self, _: Rect) -> Scenery {
        Scenery::floors_of(&self.trace)
    }
}
