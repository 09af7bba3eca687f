//! Lines of sight, which only the game can trace.

use glam::DVec3;

use super::pose::Pose;

/// The game's walls and floors, as far as they block a camera.
///
/// Any closure `|from: [f64; 3], to: [f64; 3]| -> Option<f64>` serves. Leave out the subject's own
/// body. The side view traces nothing, and the orbit about ten lines in each step.
pub trait Obstacles {
    /// Where the line between two points, in world units, first meets something solid: a share of
    /// its length from 0 to 1, or `None` if it is clear.
    fn first_hit(&self, from: [f64; 3], to: [f64; 3]) -> Option<f64>;
}

impl<F: Fn([f64; 3], [f64; 3]) -> Option<f64>> Obstacles for F {
    fn first_hit(&self, from: [f64; 3], to: [f64; 3]) -> Option<f64> {
        self(from, to)
    }
}

/// A world in which nothing blocks the camera.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpenSpace;

impl Obstacles for OpenSpace {
    fn first_hit(&self, _: [f64; 3], _: [f64; 3]) -> Option<f64> {
        None
    }
}

/// Tiles kept between the eye and a wall, so that the near plane does not cut it.
const MARGIN: f64 = 0.2;

/// The obstacles as the rigs see them, in tiles with y down.
#[derive(Clone, Copy)]
pub(super) struct LineOfSight<'a>(pub &'a dyn Fn(DVec3, DVec3) -> Option<f64>);

impl LineOfSight<'_> {
    /// How much of `path` can be travelled from `from`, stopping short of any wall: 0 to 1.
    pub fn free_share(&self, from: DVec3, path: DVec3) -> f64 {
        let length = path.length();
        if length < 1e-9 {
            return 1.0;
        }
        let traced = length + MARGIN;
        match (self.0)(from, from + path * (traced / length)).filter(|hit| hit.is_finite()) {
            Some(hit) => ((hit * traced - MARGIN) / length).clamp(0.0, 1.0),
            None => 1.0,
        }
    }

    /// The same for an eye at the end of `path`, which also needs room to its sides.
    pub fn free_share_with_margin(&self, from: DVec3, path: DVec3) -> f64 {
        let middle = self.free_share(from, path);
        let [right, up] = Pose::looking(from, path, 0.0).across();
        let edge = |side: DVec3| self.free_share(from, path * middle + side * MARGIN);
        middle * [right, -right, up, -up].map(edge).into_iter().fold(1.0, f64::min)
    }
}
