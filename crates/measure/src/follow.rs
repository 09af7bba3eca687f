//! Runs a camera alone over a recorded target.

use super::frame::{CameraFrame, frame_count};
use super::trace::Trace;
use leadroom_camera::{Camera, Event, STEP, Subject, View};

/// A frame this near a step falls on it.
const ON_STEP: f64 = 1e-9;

/// The frames of `camera` as it follows `trace`, from a cut at t = 0. The camera must be in tiles
/// with y down, as a trace is.
pub fn follow(camera: Camera, trace: &Trace, fps: f64) -> Vec<CameraFrame> {
    frames_following(camera, trace, fps).collect()
}

/// The same, one frame at a time.
pub(crate) fn frames_following(
    mut camera: Camera,
    trace: &Trace,
    fps: f64,
) -> impl Iterator<Item = CameraFrame> + '_ {
    follow_with(trace, fps, move |dt, subject, cut| {
        if cut {
            camera.cut();
        }
        let view = camera.update(dt, subject);
        (view, !camera.events().contains(&Event::Cut))
    })
}

/// The frames of any camera as it follows `trace`. `update` is given the time step, the target and
/// whether to cut, and gives the view and whether it counts for the figures.
///
/// It is called at each of the camera's own steps as well as at each frame, so that the path does not
/// depend on the frame rate.
pub fn follow_with<'a>(
    trace: &'a Trace,
    fps: f64,
    mut update: impl FnMut(f64, &Subject, bool) -> (View, bool) + 'a,
) -> impl Iterator<Item = CameraFrame> + 'a {
    let mut target = trace.reader();
    let mut subject = target.subject(0.0);
    let (mut view, _) = update(0.0, &subject, true);
    let mut steps = 0.0;
    let mut since_step = 0.0;
    (0..frame_count(trace.seconds(), fps)).map(move |frame| {
        let t = frame as f64 / fps;
        let mut counts = true;
        let mut advance = |time: f64, dt: f64| {
            subject = target.subject(time);
            let (shown, is_judged) = update(dt, &subject, target.take_cut());
            view = shown;
            counts &= is_judged;
        };
        while (steps + 1.0) * STEP <= t + ON_STEP {
            steps += 1.0;
            advance(steps * STEP, STEP - since_step);
            since_step = 0.0;
        }
        let past_step = t - steps * STEP;
        if past_step > ON_STEP {
            advance(t, past_step - since_step);
            since_step = past_step;
        }
        CameraFrame::new(t, &view, [subject.position[0], subject.position[1]]).counted_if(counts)
    })
}
