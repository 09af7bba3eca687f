//! Rounding off the corners in what modifiers add to a goal.
//!
//! A `Ramp` or a `Feather` starts and stops at once. Most trees smooth that away with all else, but
//! the camera follows a tree that steers with no smoothing.

use super::{Rates, Smoother, Smoothing};

const HALF_LIFE: f64 = 0.1;

/// Trails a pair of values by a little. It starts on the first that it is given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rounding {
    pub axes: Option<[Smoother; 2]>,
}

impl Rounding {
    pub fn is_running(&self) -> bool {
        self.axes.is_some()
    }

    #[inline(never)]
    pub fn advance(&mut self, values: [f64; 2], dt: f64) -> [f64; 2] {
        let (axes, mut rates) =
            (self.axes.get_or_insert(values.map(Smoother::at)), Rates::default());
        for (smoother, value) in axes.iter_mut().zip(values) {
            smoother.advance(value, &Smoothing::spring(HALF_LIFE), &mut rates, dt);
        }
        axes.map(|smoother| smoother.position)
    }
}
