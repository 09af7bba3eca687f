//! The ground and the player's body, in Rapier.
//!
//! Rapier computes in `f32`, so it only ever sees the patch of ground round the body, measured from
//! that patch's middle. Motion is then as exact, and a step as cheap, anywhere on any map.

mod body;
mod ground;
mod slide;
mod solids;
mod terrain;

use glam::DVec2;
use rapier2d::math::Vector;

pub(super) use body::Body;
pub(super) use ground::{GroundShapes, Patch};
pub(super) use slide::{Footing, StepMotion};
pub(super) use solids::{Block, Hit, SKIN, Solids};
pub(super) use terrain::WorldTerrain;

fn narrow(vector: DVec2) -> Vector {
    Vector::new(vector.x as f32, vector.y as f32)
}

fn widen(vector: Vector) -> DVec2 {
    DVec2::new(vector.x.into(), vector.y.into())
}
