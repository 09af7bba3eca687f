//! The places that a cutscene's camera visits.

use serde::{Deserialize, Serialize};

use crate::director::rigs::{COORDINATE, FOV, Limits, PITCH};
use crate::{Error, Subject};

/// Something for a cutscene to look at, and how. What is `None` is left to the cutscene, and then
/// to the side view: straight on, at its zoom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// The point in the middle of the picture, in world units.
    pub position: [f64; 3],
    /// The camera's distance from it, in tiles. Less is a closer shot.
    pub zoom: Option<f64>,
    /// Degrees that the camera is turned to the right, so that it stands to the left.
    pub yaw: Option<f64>,
    /// Degrees that the camera is tilted up, from −89 to 89. Below 0 it looks down from above.
    pub pitch: Option<f64>,
    /// The vertical field of view in degrees.
    pub fov: Option<f64>,
}

impl Place {
    /// The place at `[x, y]` or `[x, y, z]`.
    pub fn at<const N: usize>(position: [f64; N]) -> Self {
        Self { position: Subject::at(position).position, ..Self::default() }
    }

    /// The same place, seen from so many tiles away.
    #[must_use]
    pub fn zoomed(self, zoom: f64) -> Self {
        Self { zoom: Some(zoom), ..self }
    }

    /// An error that names the first number that is out of range or not finite.
    pub fn check(&self) -> Result<(), Error> {
        let mut limits = Limits::default();
        for coordinate in self.position {
            limits.hold("position", coordinate, COORDINATE);
        }
        limits.hold_if_set("zoom", self.zoom, 0.1..=1e4);
        limits.hold_if_set("yaw", self.yaw, -1e6..=1e6);
        limits.hold_if_set("pitch", self.pitch, PITCH);
        limits.hold_if_set("fov", self.fov, FOV);
        limits.verdict()
    }

    /// The same place, with its gaps filled from `lens`.
    pub(super) fn or(self, lens: &Self) -> Self {
        Self {
            position: self.position,
            zoom: self.zoom.or(lens.zoom),
            yaw: self.yaw.or(lens.yaw),
            pitch: self.pitch.or(lens.pitch),
            fov: self.fov.or(lens.fov),
        }
    }
}
