//! Following a goal with no jump in position or speed.

use std::ops::{Add, Mul, Sub};

use crate::STEP;

/// A critically damped spring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Spring<T> {
    pub value: T,
    pub speed: T,
}

/// The natural frequency of a spring that halves its distance from rest in `half_life` seconds.
pub(super) fn stiffness(half_life: f64) -> f64 {
    1.678_347 / half_life.max(1e-6)
}

impl<T> Spring<T>
where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>,
{
    pub fn at(value: T) -> Self {
        Self { value, speed: T::default() }
    }

    pub fn step(&mut self, goal: T, half_life: f64) -> T {
        let omega = stiffness(half_life);
        let decay = (-omega * STEP).exp();
        let gap = self.value - goal;
        let push = (self.speed + gap * omega) * STEP;
        self.value = goal + (gap + push) * decay;
        self.speed = (self.speed - push * omega) * decay;
        self.value
    }
}
