//! The path that the subject is expected to take.

use serde::{Deserialize, Serialize};

/// How many places make up a path, the present one included.
pub(crate) const PLACES: usize = 13;
/// Seconds from one place to the next.
pub(crate) const SPACING: f64 = 0.125;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Path {
    /// The x of every place, then the y of every place.
    pub places: [[f64; PLACES]; 2],
    /// The y of the floor that the subject is on or is making for.
    pub floor: f64,
    /// Tiles down to the floor beyond a ledge that the subject is heading for, or else 0.
    #[serde(default)]
    pub ledge: f64,
}

impl Path {
    pub fn points(&self) -> impl Iterator<Item = [f64; 2]> + use<> {
        let [xs, ys] = self.places;
        xs.into_iter().zip(ys).map(<[f64; 2]>::from)
    }

    /// Along an axis, over the next second.
    #[inline]
    pub fn mean_speed(&self, axis: usize) -> f64 {
        self.places[axis][(1.0 / SPACING) as usize] - self.places[axis][0]
    }

    pub fn shift(&mut self, by: [f64; 2]) {
        for (places, by) in self.places.iter_mut().zip(by) {
            places.iter_mut().for_each(|place| *place += by);
        }
        self.floor += by[1];
    }
}
