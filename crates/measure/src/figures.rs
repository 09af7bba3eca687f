//! The motion figures: how well a camera shows its target, and how calmly.

use std::ops::Index;

use leadroom_camera::Problem;
use serde::Serialize;

use super::frame::evenly_spaced;
use super::{CameraFrame, Figure, Rest};

/// Tiles by which a point must be inside the view to count as seen.
pub(super) const MARGIN: f64 = 1.0;
/// Seconds of the target's future that should be in view.
const HORIZON: f64 = 0.75;
/// A target is running once it has kept this many tiles/s, one way, for `RUN_SECONDS`.
const RUN_SPEED: f64 = 1.0;
const RUN_SECONDS: f64 = 1.0;
/// Tiles that the camera must come back for a reversal to count.
const SWING: f64 = 0.25;
/// Seconds between the frames that acceleration is taken from, whatever the frame rate.
const STRIDE: f64 = 1.0 / 30.0;
/// The share of the view, from its centre, beyond which the target is at the edge.
const RIM: f64 = 0.35;
/// The tiles/s² of acceleration that one reversal a minute is as bad as.
const REVERSAL_WEIGHT: f64 = 0.25;

/// How well a camera showed its target on one run, and how calmly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// The percentage of the time that the target is not at least 1 tile inside the view.
    pub lost: f64,
    /// The percentage of the time that some of the target's next 0.75 s is not.
    pub blind: f64,
    /// The percentage of the view's width that lies ahead of a running target; 50 if it never runs.
    pub room: f64,
    /// The camera's RMS acceleration, in tiles/s².
    pub accel: f64,
    /// Changes of the camera's direction by over ¼ tile, per minute, on both axes.
    pub reversals: f64,
    /// The length of the camera's path over that of the target's.
    pub travel: f64,
    /// The percentage of the time that the target is outside the middle 70 % of the view.
    pub edge: f64,
    /// The percentage of the time that the target's centre is outside the view.
    pub off: f64,
    /// How the camera rests after nine stops in ten. Frames alone do not tell, and neither does a run
    /// that is never on level ground.
    #[serde(flatten)]
    pub rest: Option<Rest>,
}

impl Figures {
    /// Measures frames in order of time, at any spacing. `None` if too few count to show an
    /// acceleration.
    pub fn of(frames: &[CameraFrame]) -> Option<Self> {
        let frames = evenly_spaced(frames);
        let dt = frame_time(&frames)?;
        let mut tally = Tally::default();
        shots(&frames).for_each(|shot| tally.add(shot, dt));
        tally.figures(dt)
    }

    /// The same, with the reason when there are no figures.
    pub fn try_of(frames: &[CameraFrame]) -> Result<Self, Problem> {
        Self::of(frames).ok_or_else(|| {
            let cause = if frames.iter().skip(1).all(|frame| frame.counts) {
                "it is too short to measure"
            } else {
                "the player hardly has control in it"
            };
            Problem::error(cause, "give a longer run")
        })
    }

    /// How restless the camera is, as one number: accel + reversals ÷ 4. Tuning lowers it.
    pub fn cost(&self) -> f64 {
        self.accel + REVERSAL_WEIGHT * self.reversals
    }

    /// The mean over several runs, each with the same weight.
    pub fn mean(runs: &[Self]) -> Self {
        Self::from_fn(|figure| runs.iter().map(|run| run[figure]).sum::<f64>() / runs.len() as f64)
    }

    /// One figure, unless it was not measured. Indexing gives NaN for that.
    pub fn get(&self, figure: Figure) -> Option<f64> {
        Some(self[figure]).filter(|value| !value.is_nan())
    }

    /// The same figures, with these for resting.
    #[must_use]
    pub fn with_rest(self, rest: Option<Rest>) -> Self {
        Self { rest, ..self }
    }

    /// The figures to three decimals, as they are reported.
    #[must_use]
    pub fn rounded(&self) -> Self {
        Self::from_fn(|figure| (self[figure] * 1e3).round() / 1e3)
    }

    fn from_fn(value: impl Fn(Figure) -> f64) -> Self {
        let [lost, blind, room, accel, reversals, travel, edge, off] = Figure::ALL.map(&value);
        let [slide, rest_x, rest_y] = Figure::RESTING.map(value);
        let rest = (!slide.is_nan()).then_some(Rest { slide, rest_x, rest_y });
        Self { lost, blind, room, accel, reversals, travel, edge, off, rest }
    }
}

impl Index<Figure> for Figures {
    type Output = f64;

    fn index(&self, figure: Figure) -> &f64 {
        let Self { lost, blind, room, accel, reversals, travel, edge, off, rest } = self;
        let [slide, x, y] =
            rest.as_ref().map_or([&f64::NAN; 3], |r| [&r.slide, &r.rest_x, &r.rest_y]);
        [lost, blind, room, accel, reversals, travel, edge, off, slide, x, y][figure as usize]
    }
}

/// Sums over the shots of a run.
#[derive(Default)]
struct Tally {
    frames: usize,
    intervals: usize,
    lost: usize,
    blind: usize,
    edge: usize,
    off: usize,
    room: Mean,
    squared_accel: Mean,
    reversals: usize,
    camera_path: f64,
    target_path: f64,
}

impl Tally {
    fn add(&mut self, shot: &[CameraFrame], dt: f64) {
        self.frames += shot.len();
        self.intervals += shot.len() - 1;
        self.lost += shot.iter().filter(|frame| is_lost(frame)).count();
        self.blind += blindness(shot, dt).filter(|&blind| blind).count();
        self.edge += shot.iter().filter(|frame| is_beyond(frame, RIM)).count();
        self.off += shot.iter().filter(|frame| is_beyond(frame, 0.5)).count();
        self.room.add(room_while_running(shot, dt));
        self.squared_accel
            .add(accelerations(shot, dt).map(|Acceleration { vector: [x, y], .. }| x * x + y * y));
        self.reversals += reversals(shot, 0) + reversals(shot, 1);
        for pair in shot.windows(2) {
            self.camera_path += distance(pair[0].center, pair[1].center);
            self.target_path += distance(pair[0].target, pair[1].target);
        }
    }

    fn figures(&self, dt: f64) -> Option<Figures> {
        Some(Figures {
            accel: self.squared_accel.value()?.sqrt(),
            lost: 100.0 * self.lost as f64 / self.frames as f64,
            blind: 100.0 * self.blind as f64 / self.frames as f64,
            edge: 100.0 * self.edge as f64 / self.frames as f64,
            off: 100.0 * self.off as f64 / self.frames as f64,
            rest: None,
            room: self.room.value().unwrap_or(50.0),
            reversals: 60.0 * self.reversals as f64 / (self.intervals as f64 * dt),
            travel: self.camera_path / if self.target_path > 0.0 { self.target_path } else { 1.0 },
        })
    }
}

#[derive(Default)]
struct Mean {
    sum: f64,
    count: usize,
}

impl Mean {
    fn add(&mut self, values: impl Iterator<Item = f64>) {
        for value in values {
            self.sum += value;
            self.count += 1;
        }
    }

    fn value(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

pub(super) fn frame_time(frames: &[CameraFrame]) -> Option<f64> {
    let seconds = frames.last()?.t - frames[0].t;
    (seconds > 0.0).then(|| seconds / (frames.len() - 1) as f64)
}

/// The unbroken stretches of frames that count.
pub(super) fn shots(frames: &[CameraFrame]) -> impl Iterator<Item = &[CameraFrame]> {
    frames.split(|frame| !frame.counts).filter(|shot| !shot.is_empty())
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn sees(frame: &CameraFrame, point: [f64; 2]) -> bool {
    (point[0] - frame.center[0]).abs() <= frame.size[0] / 2.0 - MARGIN
        && (point[1] - frame.center[1]).abs() <= frame.size[1] / 2.0 - MARGIN
}

pub(super) fn is_lost(frame: &CameraFrame) -> bool {
    !sees(frame, frame.target)
}

/// Whether the target is farther from the centre than this share of the view, on either axis.
fn is_beyond(frame: &CameraFrame, share: f64) -> bool {
    (0..2).any(|axis| (frame.target[axis] - frame.center[axis]).abs() > share * frame.size[axis])
}

/// For each frame, whether some of the target's near future is out of sight.
pub(super) fn blindness(shot: &[CameraFrame], dt: f64) -> impl Iterator<Item = bool> {
    let corners = shot.iter().zip(near_futures(shot, dt));
    corners.map(|(frame, (low, high))| !(sees(frame, low) && sees(frame, high)))
}

/// For each frame, the least and the greatest corner of the box round the target's near future.
pub(super) fn near_futures(shot: &[CameraFrame], dt: f64) -> Vec<([f64; 2], [f64; 2])> {
    // The view is a box, so it holds a stretch of path if it holds the corners of the box round
    // it. Each pass joins two boxes, which doubles the stretch that they cover.
    let wanted = ((HORIZON / dt).round_ties_even() as usize).min(shot.len()) + 1;
    let mut boxes: Vec<_> = shot.iter().map(|frame| (frame.target, frame.target)).collect();
    let mut covered = 1;
    while covered < wanted {
        let reach = covered.min(wanted - covered);
        for i in reach..boxes.len() {
            let (later_low, later_high) = boxes[i];
            let (low, high) = &mut boxes[i - reach];
            *low = [low[0].min(later_low[0]), low[1].min(later_low[1])];
            *high = [high[0].max(later_high[0]), high[1].max(later_high[1])];
        }
        covered += reach;
    }
    boxes
}

/// Whether the target ever runs for long enough that there is room ahead of it to measure.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn has_room_to_measure(frames: &[CameraFrame]) -> bool {
    let runs_in = |dt| shots(frames).any(|shot| room_while_running(shot, dt).next().is_some());
    frame_time(frames).is_some_and(runs_in)
}

/// The percentage of the view that lies ahead, for each frame in which the target is running.
fn room_while_running(shot: &[CameraFrame], dt: f64) -> impl Iterator<Item = f64> {
    let (mut heading, mut frames_kept) = (0.0, 0.0);
    shot.windows(2).filter_map(move |pair| {
        let frame = &pair[1];
        let speed = (frame.target[0] - pair[0].target[0]) / dt;
        let now = if speed.abs() > RUN_SPEED { speed.signum() } else { 0.0 };
        frames_kept = if now == heading { frames_kept + 1.0 } else { 0.0 };
        heading = now;
        let ahead = heading * (frame.center[0] - frame.target[0]) / frame.size[0];
        (heading != 0.0 && frames_kept * dt >= RUN_SECONDS).then_some(50.0 + 100.0 * ahead)
    })
}

/// The camera's acceleration at a frame, in tiles/s².
pub(super) struct Acceleration<'a> {
    pub frame: &'a CameraFrame,
    pub vector: [f64; 2],
}

impl Acceleration<'_> {
    pub fn size(&self) -> f64 {
        self.vector[0].hypot(self.vector[1])
    }
}

/// The camera's acceleration at each frame that is a stride from both ends.
pub(super) fn accelerations(
    shot: &[CameraFrame],
    dt: f64,
) -> impl Iterator<Item = Acceleration<'_>> {
    let stride = ((STRIDE / dt).round_ties_even() as usize).clamp(1, shot.len());
    let seconds_squared = (stride as f64 * dt).powi(2);
    shot.windows(2 * stride + 1).map(move |span| {
        let [before, now, after] = [0, stride, 2 * stride].map(|i| span[i].center);
        let along = |axis: usize| (before[axis] - 2.0 * now[axis] + after[axis]) / seconds_squared;
        Acceleration { frame: &span[stride], vector: [along(0), along(1)] }
    })
}

fn reversals(shot: &[CameraFrame], axis: usize) -> usize {
    let mut farthest = shot[0].center[axis];
    let mut heading = 0.0;
    let mut legs: usize = 0;
    for frame in shot {
        let moved = frame.center[axis] - farthest;
        let going_on = moved * heading > 0.0;
        if going_on || moved.abs() > SWING {
            legs += usize::from(!going_on);
            (farthest, heading) = (frame.center[axis], moved.signum());
        }
    }
    legs.saturating_sub(1)
}
