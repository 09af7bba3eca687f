//! The game's terrain as the camera sees it: in tiles, with y down.

use super::{Terrain, TerrainHit};
use crate::{Units, is_sane};

/// Casts rays into the game's terrain, converting units on the way in and out.
#[derive(Clone, Copy)]
pub(crate) struct TerrainProbe<'a> {
    pub terrain: &'a dyn Terrain,
    pub units: Units,
}

impl TerrainProbe<'_> {
    /// The hit's normal is 1 long. Numbers from the game that make no sense count as a miss.
    #[inline]
    pub fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let hit = self.terrain.cast_ray(self.units.point_out(from), self.units.point_out(to))?;
        let [x, y] = self.units.point_in(hit.normal);
        let length = (x * x + y * y).sqrt();
        let is_usable = (0.0..=1.0).contains(&hit.fraction) && length > 0.0 && length.is_finite();
        let velocity = self.units.point_in(hit.velocity).map(|v| if is_sane(v) { v } else { 0.0 });
        is_usable.then(|| TerrainHit::new(hit.fraction, [x / length, y / length]).moving(velocity))
    }
}
