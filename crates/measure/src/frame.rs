//! One frame of a camera's path, as the figures and plots need it.

use std::borrow::Cow;

use leadroom_camera::{STEP, Units, View};

use super::figures::frame_time;
use super::trace::between;

/// Frames this near to even spacing, in seconds, are even ones with rounded times.
const ROUNDING: f64 = 1e-3;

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

    /// The same frame in tiles with y down, from a world in other units.
    #[must_use]
    pub fn in_tiles(self, units: Units) -> Self {
        let [center, size, target] =
            [self.center, self.size, self.target].map(|p| units.to_tiles(p));
        Self { center, size: size.map(f64::abs), target, ..self }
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

/// As many frames over the same time, interpolated to even spacing unless they have it.
pub(super) fn evenly_spaced(frames: &[CameraFrame]) -> Cow<'_, [CameraFrame]> {
    let Some(dt) = frame_time(frames) else { return frames.into() };
    let times = || (0..frames.len()).map(|i| frames[0].t + i as f64 * dt);
    if times().zip(frames).all(|(t, frame)| (t - frame.t).abs() <= ROUNDING) {
        return frames.into();
    }
    let mut next = 1;
    let at = |t: f64| {
        let mut counts = true;
        while next + 1 < frames.len() && frames[next].t <= t {
            counts &= frames[next].counts;
            next += 1;
        }
        let (from, to) = (&frames[next - 1], &frames[next]);
        let share = if to.t > from.t { (t - from.t) / (to.t - from.t) } else { 1.0 };
        CameraFrame {
            t,
            center: between(from.center, to.center, share),
            size: between(from.size, to.size, share),
            target: between(from.target, to.target, share),
            counts: counts && from.counts && to.counts,
        }
    };
    times().map(at).collect()
}

/// Leaves each fall out of the level out of the figures, from the moment that it starts. A camera
/// is right not to follow the target past `bottom`, the y of the level's lower edge.
pub fn leave_out_falls<'a>(
    frames: impl DoubleEndedIterator<Item = &'a mut CameraFrame>,
    bottom: f64,
) {
    // Going back in time, the target's y at the frame after this one, while that is part of a fall.
    let mut falling_to: Option<f64> = None;
    for frame in frames.rev() {
        let y = frame.target[1];
        let falls = y > bottom || falling_to.is_some_and(|later| y < later);
        falling_to = falls.then_some(y);
        frame.counts &= !falls;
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
