//! One family of smoothing that holds lerp, spring and constant speed, so that any two can blend.
//!
//! The camera wants the speed that would close the gap to its goal in `lag` seconds, and takes
//! `inertia` seconds to reach that speed. With no inertia that is a lerp; with a quarter of the lag
//! it is a critically damped spring; with neither, and a top speed, it is constant speed.

use serde::{Deserialize, Serialize};

use std::f64::consts::LN_2;

/// A critically damped spring of frequency ω is halfway after this ÷ ω seconds.
const SPRING_HALFWAY: f64 = 1.678_346_99;
/// Tiles/s under which a camera that wants to stand does so.
const STANDSTILL: f64 = 1e-3;

/// Limits are kept as their inverses, so that "none" is 0 and can be blended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Smoothing {
    pub lag: f64,
    pub inertia: f64,
    pub per_speed: f64,
    /// For acceleration toward lower and toward higher coordinates.
    pub per_acceleration: [f64; 2],
    /// The camera stops rather than want to go slower than this.
    pub rest: f64,
}

impl Smoothing {
    pub fn lerp(half_life: f64) -> Self {
        Self { lag: half_life / LN_2, ..Self::default() }
    }

    pub fn spring(half_life: f64) -> Self {
        let lag = half_life * (2.0 / SPRING_HALFWAY);
        Self { lag, inertia: lag / 4.0, ..Self::default() }
    }

    pub fn with_top_speed(self, speed: f64) -> Self {
        if speed > 1e-9 { Self { per_speed: 1.0 / speed, ..self } } else { self }
    }

    /// `way` is the sign of the acceleration to limit, or 0 for both.
    pub fn with_top_acceleration(mut self, acceleration: f64, way: f64) -> Self {
        for (limit, sign) in self.per_acceleration.iter_mut().zip([-1.0, 1.0]) {
            if acceleration > 1e-9 && sign * way >= 0.0 {
                *limit = 1.0 / acceleration;
            }
        }
        self
    }

    /// The goal that makes `from` accelerate so for `dt` seconds, unless a limit holds it back.
    #[inline]
    pub fn goal_for(&self, from: Smoother, acceleration: f64, dt: f64) -> f64 {
        // A step closes the share 1 − exp(−dt / t) of a gap, which is very nearly dt / (t + dt / 2).
        let [lag, inertia] = [self.lag, self.inertia].map(|t| t + dt / 2.0 + dt * dt / (12.0 * t));
        from.position + (from.velocity + acceleration * inertia) * lag
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        let mix = |a: f64, b: f64| a + (b - a) * share;
        Self {
            lag: mix(self.lag, other.lag),
            inertia: mix(self.inertia, other.inertia),
            per_speed: mix(self.per_speed, other.per_speed),
            per_acceleration: [0, 1]
                .map(|i| mix(self.per_acceleration[i], other.per_acceleration[i])),
            rest: mix(self.rest, other.rest),
        }
    }
}

/// The exponentials of the last ease and time step, which seldom change.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rates {
    of: [f64; 3],
    /// Speed wanted for each tile of gap.
    closing: f64,
    /// The share of the way to the wanted speed that one step covers.
    response: f64,
}

impl Rates {
    #[inline]
    fn update(&mut self, smoothing: &Smoothing, dt: f64) {
        if self.of != [smoothing.lag, smoothing.inertia, dt] {
            *self = Self::new(smoothing.lag, smoothing.inertia, dt);
        }
    }

    #[cold]
    fn new(lag: f64, inertia: f64, dt: f64) -> Self {
        let share = |time: f64| if time > 0.0 { -(-dt / time).exp_m1() } else { 1.0 };
        Self { of: [lag, inertia, dt], closing: share(lag) / dt, response: share(inertia) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Smoother {
    pub position: f64,
    pub velocity: f64,
}

impl Smoother {
    pub fn at(position: f64) -> Self {
        Self { position, velocity: 0.0 }
    }

    /// A pair for x and y, in other axes.
    pub fn turned([x, y]: [Self; 2], turn: impl Fn([f64; 2]) -> [f64; 2]) -> [Self; 2] {
        let (place, speed) = (turn([x.position, y.position]), turn([x.velocity, y.velocity]));
        [0, 1].map(|axis| Self { position: place[axis], velocity: speed[axis] })
    }

    #[inline(always)]
    pub fn advance(&mut self, goal: f64, smoothing: &Smoothing, rates: &mut Rates, dt: f64) {
        let gap = goal - self.position;
        if gap == 0.0 && self.velocity == 0.0 {
            return;
        }
        rates.update(smoothing, dt);
        let [down, up] = smoothing.per_acceleration;
        if smoothing.inertia + smoothing.per_speed + down + up + smoothing.rest == 0.0 {
            self.velocity = gap * rates.closing;
        } else {
            self.accelerate(gap, smoothing, rates, dt);
        }
        self.position += self.velocity * dt;
    }

    fn accelerate(&mut self, gap: f64, smoothing: &Smoothing, rates: &Rates, dt: f64) {
        let mut speed = gap.abs() * rates.closing;
        if speed * smoothing.per_speed > 1.0 {
            speed = 1.0 / smoothing.per_speed;
        }
        let per_braking = smoothing.per_acceleration[usize::from(gap < 0.0)];
        if per_braking > 0.0 {
            // No faster than it can still stop from, given that it reacts late.
            let late = (smoothing.inertia + dt / 2.0) / per_braking;
            speed = speed.min((late * late + 2.0 * gap.abs() / per_braking).sqrt() - late);
        }
        let wanted = if speed < smoothing.rest { 0.0 } else { speed.copysign(gap) };

        let mut change = (wanted - self.velocity) * rates.response;
        let per_acceleration = smoothing.per_acceleration[usize::from(change > 0.0)];
        if change.abs() * per_acceleration > dt {
            change = (dt / per_acceleration).copysign(change);
        }
        self.velocity += change;
        if wanted == 0.0 && self.velocity.abs() < STANDSTILL {
            self.velocity = 0.0;
        }
    }
}
