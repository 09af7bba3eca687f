//! How far a captured pointer has moved.
//!
//! A mouse reports its movement. A tablet, a virtual machine or a remote desktop reports its
//! position instead, and miniquad passes that on as if it were movement.

use glam::DVec2;

/// Tells the two kinds of report apart.
#[derive(Default)]
pub struct MouseLook {
    /// Where the system's cursor was after the last report.
    cursor: Option<DVec2>,
}

impl MouseLook {
    /// The movement during a frame. `reported` is the sum of the frame's reports, and `cursor` the
    /// cursor's place on the desktop in pixels, where the system tells it.
    pub fn movement(&mut self, reported: DVec2, cursor: Option<DVec2>) -> DVec2 {
        // A position is at least this share of the cursor's, whichever unit the device counts in.
        // A movement can be so large only near the desktop's corner, where the two agree anyway.
        const LEAST_SHARE: f64 = 0.25;
        if reported == DVec2::ZERO && self.cursor.is_some() {
            return reported;
        }
        match (std::mem::replace(&mut self.cursor, cursor), cursor) {
            (Some(before), Some(now))
                if reported.cmpge(before.abs().min(now.abs()) * LEAST_SHARE).all() =>
            {
                now - before
            }
            _ => reported,
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::dvec2;

    use super::*;

    fn movements(frames: &[([f64; 2], [f64; 2])]) -> Vec<DVec2> {
        let mut look = MouseLook::default();
        look.movement(DVec2::ZERO, Some(dvec2(600.0, 300.0)));
        frames.iter().map(|(told, at)| look.movement((*told).into(), Some((*at).into()))).collect()
    }

    #[test]
    fn a_tablet_turns_the_view_by_how_far_it_moves() {
        let frames =
            [([20_480.0, 18_200.0], [604.0, 300.0]), ([20_300.0, 18_260.0], [599.0, 301.0])];
        assert_eq!(movements(&frames), [dvec2(4.0, 0.0), dvec2(-5.0, 1.0)]);
    }

    #[test]
    fn a_mouse_goes_on_turning_it_at_the_windows_edge() {
        let frames = [([90.0, 5.0], [640.0, 305.0]), ([90.0, 5.0], [640.0, 310.0])];
        assert_eq!(movements(&frames), [dvec2(90.0, 5.0); 2]);
    }
}
