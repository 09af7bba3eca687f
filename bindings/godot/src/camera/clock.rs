//! Finds the clock on which the target moves. On the other one, it would tremble on screen.

use godot::prelude::*;

/// Frames for which the target must have stood on the camera's clock before the other takes over.
const STILL_FRAMES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Process,
    Physics,
}

#[derive(Default)]
pub struct ClockWatch {
    /// `None` until the target has moved.
    clock: Option<Clock>,
    position: Option<Vector2>,
    still_frames: u8,
    last_frame: Option<Clock>,
    /// For each clock, whether the target moved after the camera's turn in its last frame.
    moved_late: [bool; 2],
}

impl ClockWatch {
    pub fn clock(&self) -> Option<Clock> {
        self.clock
    }

    fn has_moved_to(&mut self, position: Vector2) -> bool {
        self.position.replace(position).is_some_and(|before| before != position)
    }

    /// Takes in where the target is as a frame of either clock begins. A tween moves it after
    /// every node has been processed, so that shows only now.
    pub fn begin_frame(&mut self, position: Vector2) {
        if let (true, Some(clock)) = (self.has_moved_to(position), self.last_frame) {
            self.moved_late[clock as usize] = true;
        }
    }

    /// Takes in where the target is at the end of a frame of the clock `now`.
    pub fn end_frame(&mut self, now: Clock, position: Vector2) {
        let has_moved =
            self.has_moved_to(position) | std::mem::take(&mut self.moved_late[now as usize]);
        self.last_frame = Some(now);
        let is_current = self.clock == Some(now);
        if has_moved && (is_current || self.clock.is_none() || self.still_frames >= STILL_FRAMES) {
            (self.clock, self.still_frames) = (Some(now), 0);
        } else if is_current {
            self.still_frames = self.still_frames.saturating_add(1);
        }
    }
}
