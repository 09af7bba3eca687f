//! The worst moments of a camera's path.

use std::fmt;

use super::CameraFrame;
use super::figures::{MARGIN, accelerations, blindness, frame_time, is_lost, near_futures, shots};
use super::frame::evenly_spaced;

const MOST_OF_A_KIND: usize = 3;
/// Jolts nearer together than this, in seconds, are one jolt.
const JOLT_SPACING: f64 = 2.0;
/// In tiles/s². A camera that stays under this has no jolt worth a look.
const GENTLE: f64 = 1.0;

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fault {
    /// The target was out of sight for this many seconds.
    Lost(f64),
    /// The target's near future was out of sight for this many seconds.
    Blind(f64),
    /// The camera's acceleration peaked at this many tiles/s².
    Jolt(f64),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lost(seconds) => write!(f, "loses the target for {seconds:.2} s"),
            Self::Blind(seconds) => write!(f, "hides what is coming for {seconds:.2} s"),
            Self::Jolt(accel) => write!(f, "jolts at {accel:.0} tiles/s²"),
        }
    }
}

/// A fault, and the frame at which it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BadMoment {
    /// What went wrong.
    pub fault: Fault,
    /// When and where.
    pub frame: CameraFrame,
}

/// The worst few moments of each kind, the gravest kind first.
pub fn worst_moments(frames: &[CameraFrame]) -> Vec<BadMoment> {
    let frames = &*evenly_spaced(frames);
    let Some(dt) = frame_time(frames) else { return Vec::new() };
    let (mut lost, mut blind, mut jolts) = (Vec::new(), Vec::new(), Vec::new());
    for shot in shots(frames) {
        lost.extend(stretches(shot, shot.iter().map(is_lost), dt));
        blind.extend(stretches(shot, blindness(shot, dt), dt));
        jolts.extend(accelerations(shot, dt).map(|accel| (accel.size(), accel.frame)));
    }
    jolts.retain(|(accel, _)| *accel > GENTLE);
    let mut moments = worst(lost, 0.0, Fault::Lost);
    moments.extend(worst(blind, 0.0, Fault::Blind));
    moments.extend(worst(jolts, JOLT_SPACING, Fault::Jolt));
    moments
}

/// A stretch of time in which the target's near future was out of sight, on one side of the view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BlindSpell {
    /// The times of its first and its last frame.
    pub span: [f64; 2],
    /// That side: −1 or 1 on one axis, and 0 on the other.
    pub toward: [f64; 2],
}

/// Every blind spell of some evenly spaced frames.
pub fn blind_spells(frames: &[CameraFrame]) -> Vec<BlindSpell> {
    let Some(dt) = frame_time(frames) else { return Vec::new() };
    let mut spells = Vec::new();
    for shot in shots(frames) {
        let futures = near_futures(shot, dt);
        for (axis, sign) in [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)] {
            let hidden = shot.iter().zip(&futures).map(|(frame, (low, high))| {
                let farthest = if sign < 0.0 { low[axis] } else { high[axis] };
                sign * (farthest - frame.center[axis]) > frame.size[axis] / 2.0 - MARGIN
            });
            spells.extend(stretches(shot, hidden, dt).into_iter().map(|(seconds, first)| {
                BlindSpell {
                    span: [first.t, first.t + seconds - dt],
                    toward: [0, 1].map(|i| if i == axis { sign } else { 0.0 }),
                }
            }));
        }
    }
    spells
}

/// The length in seconds and the first frame of each stretch that is `bad`.
fn stretches(
    shot: &[CameraFrame],
    bad: impl Iterator<Item = bool>,
    dt: f64,
) -> Vec<(f64, &CameraFrame)> {
    let marked: Vec<(&CameraFrame, bool)> = shot.iter().zip(bad).collect();
    (marked.chunk_by(|a, b| a.1 == b.1))
        .filter(|stretch| stretch[0].1)
        .map(|stretch| (stretch.len() as f64 * dt, stretch[0].0))
        .collect()
}

fn worst(
    mut found: Vec<(f64, &CameraFrame)>,
    spacing: f64,
    fault: fn(f64) -> Fault,
) -> Vec<BadMoment> {
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut moments: Vec<BadMoment> = Vec::new();
    for (size, &frame) in found {
        let apart = moments.iter().all(|other| (other.frame.t - frame.t).abs() >= spacing);
        if apart && moments.len() < MOST_OF_A_KIND {
            moments.push(BadMoment { fault: fault(size), frame });
        }
    }
    moments
}
