//! Where and how soon a camera comes to rest, if the target stops at some moment of a run.

use leadroom_camera::Camera;
use serde::Serialize;

use crate::follow::frames_following;
use crate::{CameraFrame, Sample, Trace, USUAL_FPS};

/// The least seconds between two stops.
const SPACING: f64 = 4.0;
/// A longer run gets this many stops, spread evenly.
const MOST_STOPS: usize = 300;
/// Tiles by which the target's height may change between two samples on level ground.
const LEVEL: f64 = 0.02;
/// A target that does not tell whether it is grounded is, after this many seconds at one height.
const LEVEL_SECONDS: f64 = 0.3;
/// View heights a second under which the camera is still.
const STILL: f64 = 0.01;
/// The share of the stops that stay within a reported figure.
const USUAL_SHARE: f64 = 0.9;

/// How a camera comes to rest after the target has stopped.
///
/// ```
/// use leadroom_camera::{Camera, Tree};
/// use leadroom_measure::{Rest, course};
///
/// let trace = course::generate(1, 20.0);
/// let rest = Rest::after(&trace.stops(), &Camera::new(Tree::builtin("calm")?));
/// assert!(Rest::usual(&rest).is_some_and(|rest| rest.slide < 1.0));
/// # Ok::<(), leadroom_camera::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rest {
    /// Seconds from the stop until the camera is still on x.
    pub slide: f64,
    /// How far from the middle the target rests, as a percentage of the view's width.
    pub rest_x: f64,
    /// How far from its height after a cut it rests, as a percentage of the view's height.
    pub rest_y: f64,
}

impl Rest {
    /// How a copy of `camera` rests after each of the stops.
    pub fn after(stops: &[Stop<'_>], camera: &Camera) -> Vec<Self> {
        #[cfg(not(target_arch = "wasm32"))]
        use rayon::prelude::*;

        let trials = stops.iter().map(|stop| (stop, camera.clone()));
        #[cfg(not(target_arch = "wasm32"))]
        let trials = trials.collect::<Vec<_>>().into_par_iter();
        trials.map(|(stop, camera)| stop.rest(camera, Timing::FULL)).collect()
    }

    /// The values that nine in ten of these stay within. `None` if there are none.
    pub fn usual(each: &[Self]) -> Option<Self> {
        let rank = ((USUAL_SHARE * each.len() as f64).ceil() as usize).checked_sub(1)?;
        let ranked = |figure: fn(&Self) -> f64| {
            let mut values: Vec<f64> = each.iter().map(figure).collect();
            *values.select_nth_unstable_by(rank, f64::total_cmp).1
        };
        Some(Self {
            slide: ranked(|rest| rest.slide),
            rest_x: ranked(|rest| rest.rest_x),
            rest_y: ranked(|rest| rest.rest_y),
        })
    }
}

/// A moment of a run at which the target is on level ground, and could have stopped.
#[derive(Clone, Copy, Debug)]
pub struct Stop<'a> {
    /// The run up to that moment.
    past: &'a [Sample],
}

/// The seconds of the run that are played before a stop, and of standing after it.
#[derive(Clone, Copy)]
pub(crate) struct Timing {
    pub past: f64,
    pub stand: f64,
}

impl Timing {
    pub const FULL: Self = Self { past: 12.0, stand: 4.0 };
}

impl Trace {
    /// A moment on level ground for about every 4 s of the run.
    pub fn stops(&self) -> Vec<Stop<'_>> {
        let spacing = SPACING.max(self.seconds() / MOST_STOPS as f64);
        let mut due = spacing;
        let moments = (2..=self.samples().len()).map(|end| Stop { past: &self.samples()[..end] });
        let is_taken = |stop: &Stop<'_>| {
            let is_taken = stop.t() >= due && stop.is_on_level_ground();
            if is_taken {
                due = stop.t() + spacing;
            }
            is_taken
        };
        moments.filter(is_taken).collect()
    }
}

impl Stop<'_> {
    /// Seconds since the start of the run.
    pub fn t(&self) -> f64 {
        self.last().t
    }

    fn last(&self) -> &Sample {
        &self.past[self.past.len() - 1]
    }

    fn is_on_level_ground(&self) -> bool {
        let [.., before, now] = self.past else { return false };
        let is_level = |sample: &Sample| (sample.position[1] - now.position[1]).abs() < LEVEL;
        let is_grounded = match (before.grounded, now.grounded) {
            (Some(was), Some(is)) => was && is,
            _ => self.past.iter().rev().take_while(|s| s.t > now.t - LEVEL_SECONDS).all(is_level),
        };
        is_grounded && is_level(before) && !now.cut
    }

    pub(crate) fn rest(&self, camera: Camera, timing: Timing) -> Rest {
        let (trace, stop_time) = self.trace(timing);
        let depends_on_place = !camera.zones().is_empty() || camera.overlay().bounds.is_some();
        // The trial starts with a cut, but zones and bounds may frame that place in another way.
        let cut_at_stop = depends_on_place.then(|| {
            let standing = Trace::of_sound(vec![Sample { t: 0.0, ..self.standing() }]);
            frames_following(camera.clone(), &standing, USUAL_FPS).next()
        });
        let frames: Vec<CameraFrame> = frames_following(camera, &trace, USUAL_FPS).collect();
        let (cut, last) = (cut_at_stop.flatten().unwrap_or(frames[0]), frames[frames.len() - 1]);
        let is_moving = |pair: &&[CameraFrame]| {
            let speed = (pair[1].center[0] - pair[0].center[0]).abs() / (pair[1].t - pair[0].t);
            speed > STILL * pair[1].size[1]
        };
        let last_move = frames.windows(2).rfind(is_moving).map_or(0.0, |pair| pair[1].t);
        let offset = |frame: &CameraFrame, axis: usize| frame.target[axis] - frame.center[axis];
        Rest {
            slide: (last_move - stop_time).max(0.0),
            rest_x: 100.0 * offset(&last, 0).abs() / last.size[0],
            rest_y: 100.0 * (offset(&last, 1) - offset(&cut, 1)).abs() / last.size[1],
        }
    }

    /// The run before the stop and the standing after it, and the time of the stop in that trace.
    fn trace(&self, timing: Timing) -> (Trace, f64) {
        let past = &self.past[self.past.partition_point(|s| s.t < self.t() - timing.past)..];
        let (start, standing) = (past[0].t, self.standing());
        let stop_time = self.t() - start;
        let run = past.iter().map(|sample| Sample { t: sample.t - start, ..*sample });
        let stand = [1.0 / 60.0, timing.stand].map(|s| Sample { t: stop_time + s, ..standing });
        (Trace::of_sound(run.chain(stand).collect()), stop_time)
    }

    fn standing(&self) -> Sample {
        let last = *self.last();
        Sample {
            velocity: [Some(0.0); 2],
            intent_x: last.intent_x.map(|_| 0.0),
            ground_y: last.ground_y.map(|_| last.position[1]),
            ..last
        }
    }
}
