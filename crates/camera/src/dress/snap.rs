//! Puts the view on whole pixels without making the subject tremble.
//!
//! Rounding camera and subject apart makes the distance between them flicker by a pixel. So while
//! the camera travels with the subject, it steps when the subject's pixel does.

use serde::{Deserialize, Serialize};

/// One axis, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snap {
    pub pixel: f64,
    pub center: f64,
    pub subject: f64,
}

impl Snap {
    pub fn at(center: f64, subject: f64) -> Self {
        Self { pixel: center.round(), center, subject }
    }

    pub fn next(self, center: f64, subject: f64) -> Self {
        let (moved, subject_moved) = (center - self.center, subject - self.subject);
        let travelling = (moved - subject_moved).abs() < 0.5 * subject_moved.abs();
        let (kept, slack, fresh) = if travelling {
            let riding = self.pixel + subject.round() - self.subject.round();
            (riding, 1.25, subject.round() + (center - subject).round())
        } else {
            (self.pixel, 0.75, center.round())
        };
        let pixel = if (kept - center).abs() <= slack { kept } else { fresh };
        let backward = (pixel - self.pixel) * moved < 0.0 && (self.pixel - center).abs() <= 1.25;
        Self { pixel: if backward { self.pixel } else { pixel }, center, subject }
    }
}

/// Pixels from a whole one to the centre of a view that is this many across. A view of an odd size
/// has its edges on whole pixels when its centre is in the middle of one.
pub(crate) fn center_offset(size: f64) -> f64 {
    if (size.rem_euclid(2.0) - 1.0).abs() < 0.01 { 0.5 } else { 0.0 }
}
