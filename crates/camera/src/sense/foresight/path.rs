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
    /// The y of a ledge from which the path drops, if the player can still stop short of it.
    pub ledge: Option<f64>,
    /// The seconds until a drop that is under way ends, and the y of the floor there.
    pub landing: Option<[f64; 2]>,
}

impl Path {
    pub fn points(&self) -> impl Iterator<Item = [f64; 2]> + use<> {
        let [xs, ys] = self.places;
        xs.into_iter().zip(ys).map(<[f64; 2]>::from)
    }

    /// The greatest place along an axis that the camera should show. It does not look down a ledge
    /// that the player may stop at, since it would have to swing back.
    #[inline]
    pub fn furthest_shown(&self, axis: usize) -> f64 {
        self.ledge.filter(|_| axis == 1).unwrap_or(f64::MAX)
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
        self.landing = self.landing.map(|[seconds, y]| [seconds, y + by[1]]);
        self.ledge = self.ledge.map(|y| y + by[1]);
    }
}
