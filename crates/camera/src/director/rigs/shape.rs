//! The settings that decide where a rig stands and what it sees, and blends between them.

use std::ops::{Add, Mul};

use super::{Rigs, Ring};
use crate::{Easing, STEP};

/// The part of [`Rigs`] that would jump if it changed at once.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::director) struct RigShape {
    pub rings: Vec<Ring>,
    pub shoulder: [f64; 2],
    pub eye_height: f64,
    pub orbit_fov: f64,
    pub first_fov: f64,
    pub rail_fov: f64,
}

impl From<&Rigs> for RigShape {
    fn from(rigs: &Rigs) -> Self {
        Self {
            rings: rigs.orbit.rings.clone(),
            shoulder: rigs.orbit.shoulder,
            eye_height: rigs.first.eye_height,
            orbit_fov: rigs.orbit.fov,
            first_fov: rigs.first.fov,
            rail_fov: rigs.rail.fov,
        }
    }
}

impl Default for RigShape {
    fn default() -> Self {
        Self::from(&Rigs::default())
    }
}

/// An earlier shape that is giving way to the next.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::director) struct RigBlend {
    pub from: RigShape,
    pub age: f64,
    pub seconds: f64,
}

/// The shape in force, and the blends that lead to it, the oldest first.
#[derive(Clone, Copy)]
pub(in crate::director) struct BlendedShape<'a> {
    pub newest: &'a RigShape,
    pub blends: &'a [RigBlend],
}

impl BlendedShape<'_> {
    /// Something that follows from a shape, mixed over all those that still count.
    pub fn mixed<T>(&self, of: impl Fn(&RigShape) -> T) -> T
    where
        T: Add<Output = T> + Mul<f64, Output = T>,
    {
        let oldest = of(self.blends.first().map_or(self.newest, |blend| &blend.from));
        let later = self.blends.iter().skip(1).map(|blend| &blend.from).chain([self.newest]);
        self.blends.iter().zip(later).fold(oldest, |before, (blend, next)| {
            let share = Easing::Smooth.at(blend.age / blend.seconds);
            before * (1.0 - share) + of(next) * share
        })
    }
}

/// Ages the blends by a step. One that is over ends all before it too.
pub(in crate::director) fn advance_blends(blends: &mut Vec<RigBlend>) {
    blends.iter_mut().for_each(|blend| blend.age += STEP);
    if let Some(over) = blends.iter().rposition(|blend| blend.age >= blend.seconds) {
        blends.drain(..=over);
    }
}
