//! Tells a jump, which comes down again, from a climb or a ride.

use crate::sense::subject_state::SubjectState;

/// Tiles above a room's top beyond which even a jump has left the room.
pub(crate) const HIGHEST_JUMP: f64 = 7.0;
/// Tiles/s² under which no gravity is at work.
const STEADY: f64 = 2.0;
/// Seconds of steady rising that make a climb. Many games hold a jump's speed for a little less.
const CLIMB_TIME: f64 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct JumpWatch {
    /// The subject's speed on y in the last step.
    pub speed: f64,
    /// Seconds for which they have been off the ground, rising or hanging at one speed.
    pub steady_for: f64,
    pub is_jumping: bool,
}

impl JumpWatch {
    #[inline]
    pub fn step(&mut self, subject: &SubjectState, dt: f64) {
        let speed = subject.velocity[1];
        let is_steady =
            !subject.grounded && speed <= 0.0 && (speed - self.speed).abs() < STEADY * dt;
        self.steady_for = if is_steady { self.steady_for + dt } else { 0.0 };
        self.speed = speed;
        self.is_jumping = !subject.grounded && !subject.on_wall && self.steady_for < CLIMB_TIME;
    }
}
