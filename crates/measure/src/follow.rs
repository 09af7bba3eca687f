//! Runs a camera alone over a recorded target.

use super::frame::{CameraFrame, frame_count};
use super::trace::Trace;
use leadroom_camera::{Camera, STEP};

/// A frame this near a step falls on it.
const ON_STEP: f64 = 1e-9;

/// The frames of `camera` as it follows `trace`, from a cut at t = 0. The camera must be in tiles
/// with y down, as a trace is.
pub fn follow(camera: Camera, trace: &Trace, fps: f64) -> Vec<CameraFrame> {
    frames_following(camera, trace, fps).collect()
}

/// The same, one frame at a time.
///
/// The camera is told of the target at each of its own steps as well as at each frame, so that its
/// path does not depend on the frame rate.
pub(crate) fn frames_following(
    mut camera: Camera,
    trace: &Trace,
    fps: f64,
) -> impl Iterator<Item = CameraFrame> + '_ {
    let mut target = trace.reader();
    let mut subject = target.subject(0.0);
    camera.cut();
    let mut view = camera.update(0.0, &subject);
    let mut steps = 0.0;
    let mut since_step = 0.0;
    (0..frame_count(trace.seconds(), fps)).map(move |frame| {
        let t = frame as f64 / fps;
        let mut has_cut = false;
        let mut update = |time: f64, dt: f64| {
            subject = target.subject(time);
            if target.take_cut() {
                camera.cut();
                has_cut = true;
            }
            view = camera.update(dt, &subject);
        };
        while (steps + 1.0) * STEP <= t + ON_STEP {
            steps += 1.0;
            update(steps * STEP, STEP - since_step);
            since_step = 0.0;
        }
        let past_step = t - steps * STEP;
        if past_step > ON_STEP {
            update(t, past_step - since_step);
            since_step = past_step;
        }
        CameraFrame::new(t, &view, [subject.position[0], subject.position[1]]).counted_if(!has_cut)
    })
}
