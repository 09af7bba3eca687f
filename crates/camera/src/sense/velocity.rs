//! Working out the subject's velocity from its positions, when the game does not give it.
//!
//! For a subject that moves smoothly, that is the last frame's distance over its time. But most
//! games move theirs at a fixed rate or in whole pixels, and that quotient then flickers: 0, 24, 0,
//! 24, 0, 0 for a steady 10. Once it has seen a flicker, the estimator tracks the position instead,
//! with an alpha-beta filter that is slow within the size of a flicker and quick outside it.

use serde::{Deserialize, Serialize};

/// Tiles/s. A lesser change from one frame to the next is rounding.
const LEAST_FLICKER: f64 = 0.3;
/// Seconds within which a change must be undone to be a flicker, unless that takes just one frame.
const LONGEST_FLICKER: f64 = 0.036;
/// Tiles. A longer hop is a teleport.
const LARGEST_GRAIN: f64 = 2.5;
/// Seconds of smooth travel after which the subject counts as smooth again.
const MEMORY: f64 = 3.0;
/// Seconds without a move after which even the slowest subject has stopped.
const LONGEST_HOLD: f64 = 0.3;
/// The filter's frequency in rad/s, for an error within the grain and for the rest.
const SLOW_TRACKING: f64 = 12.0;
const QUICK_TRACKING: f64 = 45.0;

/// The estimator for one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct VelocityEstimator {
    /// The last frame's distance over its time.
    quotient: f64,
    /// The latest change of the quotient that could be the start of a flicker, and its age.
    change: f64,
    change_age: f64,
    /// The last frame's change of the quotient.
    last_change: f64,
    /// Tiles by which positions are off through stepping or rounding.
    grain: f64,
    /// Seconds of travel for which the filter stays in charge.
    filtering_for: f64,
    /// The filter's velocity, and how far the subject is ahead of the filter's position.
    velocity: f64,
    residual: f64,
    /// Seconds within which a subject that is still under way must move again.
    next_move_due: f64,
}

impl VelocityEstimator {
    /// Whether it has lately seen a flicker, so that the last frame's quotient is not to be trusted.
    pub fn is_filtering(&self) -> bool {
        self.filtering_for > 0.0
    }

    /// Takes in a frame of `dt` seconds in which the subject went `distance`, and gives its velocity.
    pub fn read(&mut self, distance: f64, dt: f64) -> f64 {
        self.watch_for_flicker(distance / dt, dt);
        self.track(distance, dt);
        if self.is_filtering() { self.velocity } else { self.quotient }
    }

    fn watch_for_flicker(&mut self, quotient: f64, dt: f64) {
        let change = quotient - std::mem::replace(&mut self.quotient, quotient);
        let is_like = |a: f64, b: f64| (0.4..2.5).contains(&(a / b));
        let is_recent = self.change_age == 0.0 || self.change_age + dt <= LONGEST_FLICKER;
        self.change_age += dt;
        if quotient != 0.0 {
            self.filtering_for = (self.filtering_for - dt).max(0.0);
        }
        if change.abs() > LEAST_FLICKER {
            let size = change.abs().min(self.change.abs()) * self.change_age;
            if is_recent && is_like(-change, self.change) && size < LARGEST_GRAIN {
                let kept = if self.is_filtering() { 0.8 * self.grain } else { 0.0 };
                (self.grain, self.filtering_for) = (size.max(kept), MEMORY);
            }
            // The same change frame after frame is an acceleration.
            self.change = if is_like(change, self.last_change) { 0.0 } else { change };
            self.change_age = 0.0;
        }
        self.last_change = change;
    }

    fn track(&mut self, distance: f64, dt: f64) {
        let error = self.residual + distance - self.velocity * dt;
        let band = if self.is_filtering() { 0.75 * self.grain } else { 0.0 };
        let within = error.clamp(-band, band);
        let before = self.velocity;
        self.residual = 0.0;
        for (error, frequency) in [(within, SLOW_TRACKING), (error - within, QUICK_TRACKING)] {
            let kept = 1.0 / (1.0 + frequency * dt);
            self.velocity += error * (1.0 - kept) * (1.0 - kept) / dt;
            self.residual += error * kept * kept;
        }
        if distance != 0.0 {
            self.next_move_due =
                (1.4 * self.grain / (self.velocity.abs() + 1e-9)).min(LONGEST_HOLD);
            return;
        }
        self.next_move_due = (self.next_move_due - dt).max(0.0);
        let is_overdue = self.is_filtering() && self.next_move_due == 0.0;
        if is_overdue || self.velocity * before <= 0.0 || self.velocity.abs() < 1e-6 {
            (self.velocity, self.residual) = (0.0, 0.0);
        }
    }
}
