//! A run over which cameras can be tried: a recorded target, or a play through a map.

use super::played::Played;
use super::report::Scenery;
use super::{Frame, Trace, frames_following};
use leadroom_camera::{Camera, Error, Tree, Value};

/// What the target did, apart from any camera.
pub enum Run {
    /// A target file, and the shape of the screen.
    Target(Trace, f64),
    /// A map, with a script or a recording.
    Played(Box<Played>),
}

impl Run {
    /// A camera for this run: with the map's zones and bounds, if there is a map. `tree` replaces
    /// every zone's, and `set` beats their properties.
    pub fn camera(&self, tree: Option<&Tree>, set: &[(String, Value)]) -> Result<Camera, Error> {
        let mut camera = match self {
            Self::Target(_, aspect) => {
                let mut camera = Camera::new(tree.cloned().unwrap_or_default());
                camera.set_aspect(*aspect);
                camera
            }
            Self::Played(played) => played.camera_with(tree),
        };
        for (name, value) in set {
            camera.set_property(name, value.clone())?;
        }
        Ok(camera)
    }

    /// The frames of a camera from [`camera`](Self::camera), made as they are asked for.
    pub fn frames(&self, camera: Camera, fps: f64) -> Box<dyn Iterator<Item = Frame> + '_> {
        match self {
            Self::Target(trace, _) => Box::new(frames_following(camera, trace, fps)),
            Self::Played(played) => Box::new(played.frames_of(camera, fps)),
        }
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Target(trace, _) => trace.seconds(),
            Self::Played(played) => played.seconds(),
        }
    }

    /// What to draw its paths over.
    pub fn scenery(&self) -> Scenery<'_> {
        match self {
            Self::Target(trace, _) => Scenery::Floors(trace),
            Self::Played(played) => Scenery::Level(played.level()),
        }
    }
}
