//! One frame of a camera's path, as the figures and plots need it.

use leadroom_camera::{STEP, View};

use super::trace::between;

/// Where the camera and its target were at one moment, in seconds and tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraFrame {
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

impl CameraFrame {
    /// A frame that counts.
    pub fn new(t: f64, view: &View, target: [f64; 2]) -> Self {
        Self::from_parts(as_written(t), view.center, view.size, target)
    }

    /// A frame that counts, of any camera: the middle and the size of its view.
    pub fn from_parts(t: f64, center: [f64; 2], size: [f64; 2], target: [f64; 2]) -> Self {
        Self { t, center, size, target, counts: true }
    }

    /// The same moment through another camera's view.
    #[must_use]
    pub fn seen_through(self, view: &View) -> Self {
        Self { center: view.center, size: view.size, ..self }
    }

    /// The same frame, left out of the figures unless `counts`.
    #[must_use]
    pub fn counted_if(self, counts: bool) -> Self {
        Self { counts: self.counts && counts, ..self }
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

/// The frame of one of a game's fixed steps.
#[derive(Clone, Copy, Debug)]
pub struct StepFrame {
    /// What the camera showed.
    pub frame: CameraFrame,
    /// Whether it cut there, so that nothing is interpolated from the step before.
    pub cut: bool,
}

/// Frames at `fps`, interpolated from one for each step.
pub fn frames_at_rate(
    mut steps: impl Iterator<Item = StepFrame>,
    seconds: f64,
    fps: f64,
) -> impl Iterator<Item = CameraFrame> {
    let mut pair: Option<(CameraFrame, CameraFrame)> = None;
    let mut taken = 0.0;
    (0..frame_count(seconds, fps)).map_while(move |index| {
        let t = index as f64 / fps;
        let mut counts = true;
        while taken - 1.0 < t / STEP - 1e-6 {
            let StepFrame { frame: step, cut } = steps.next()?;
            pair = Some((pair.filter(|_| !cut).map_or(step, |(_, last)| last), step));
            // The start is a cut with nothing before it, so nothing is measured across it.
            counts &= step.counts || taken == 0.0;
            taken += 1.0;
        }
        let (from, to) = pair?;
        let share = t / STEP - (taken - 2.0);
        Some(CameraFrame {
            t: as_written(t),
            center: between(from.center, to.center, share),
            size: between(from.size, to.size, share),
            target: between(from.target, to.target, share),
            counts: counts && (to.counts || index == 0),
        })
    })
}
