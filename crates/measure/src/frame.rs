//! One frame of a camera's path, as the figures and plots need it.

use leadroom_camera::View;

/// Where the camera and its target were at one moment, in seconds and tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Seconds since the start.
    pub t: f64,
    /// The middle of the view.
    pub center: [f64; 2],
    /// The view's width and height.
    pub size: [f64; 2],
    /// The centre of the target.
    pub target: [f64; 2],
    /// False where the camera is not to be judged: at a cut, or in a cutscene. No figure is
    /// measured across such a frame.
    pub counts: bool,
}

impl Frame {
    /// A frame that counts.
    pub fn new(t: f64, view: &View, target: [f64; 2]) -> Self {
        Self { t: as_written(t), center: view.center, size: view.size, target, counts: true }
    }
}

/// A time as CSV output has it, so that a path scores the same before and after it is written.
pub(super) fn as_written(t: f64) -> f64 {
    (t * 1e6).round() / 1e6
}

/// The number of frames from t = 0 to the end of a run, both included.
pub(super) fn frame_count(seconds: f64, fps: f64) -> usize {
    // Files round their times to a microsecond, which must not cost the last frame.
    ((seconds + 1e-6) * fps) as usize + 1
}
