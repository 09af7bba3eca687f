//! Runs a camera alone over a recorded target.

use super::frame::{CameraFrame, frame_count};
use super::trace::Trace;
use leadroom_camera::{Camera, STEP};

/// A frame this near a step falls on it.
const ON_STEP: f64 = 1e-9;

/// The frames of `camera` as it follows `trace`, from a cut at t = 0.
pub fn follow(camera: Camera, trace: &Trace, fps: f64) -> Vec<CameraFrame> {
    frames_following(camera, trace, fps).collect()
}

/// The same, one frame at a time.
///
/// The camera is told of the target at each of its own steps as well as at each frame, so that its
/// path does not depend on the frame rate.
pub fn frames_following(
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
        while (steps + 1.0) * STEP <= t + ON_STEP {
            steps += 1.0;
            subject = target.subject(steps * STEP);
            view = camera.update(STEP - since_step, &subject);
            since_step = 0.0;
        }
        let past_step = t - steps * STEP;
        if past_step > ON_STEP {
            subject = target.subject(t);
            view = camera.update(past_step - since_step, &subject);
            since_step = past_step;
        }
        CameraFrame::new(t, &view, [subject.position[0], subject.position[1]])
    })
}
