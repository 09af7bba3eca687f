//! A recorded target, and what the camera is told of it at any moment.

use leadroom_camera::{STEP, Subject};

/// Files round their times. A moment this near a sample is that sample.
const SAME_MOMENT: f64 = 1e-6;

/// How far below the target the floor of a pit is said to be, in tiles.
const PIT_DEPTH: f64 = 1000.0;

/// One row of a target file, in seconds and tiles with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    /// Seconds since the start.
    pub t: f64,
    /// The centre of the target.
    pub position: [f64; 2],
    /// An axis without one gets a backward difference.
    pub velocity: [Option<f64>; 2],
    /// Whether the target stands on something.
    pub grounded: Option<bool>,
    /// The stick, from −1 to 1.
    pub intent_x: Option<f64>,
    /// The y that the target would have on the floor below: infinite over a pit.
    pub ground_y: Option<f64>,
}

/// A target's path through time.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    samples: Vec<Sample>,
    /// What the file's own clock showed at t = 0.
    pub(super) clock_start: f64,
}

impl Trace {
    /// # Panics
    /// Unless there is a sample, and the times rise.
    pub fn new(samples: Vec<Sample>) -> Self {
        assert!(!samples.is_empty() && samples.is_sorted_by(|a, b| a.t < b.t));
        Self { samples, clock_start: 0.0 }
    }

    /// The samples, in order of time.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The time of the last sample.
    pub fn seconds(&self) -> f64 {
        self.samples[self.samples.len() - 1].t
    }

    /// The same path with only the columns `t,x,y`.
    #[must_use]
    pub fn positions_only(&self) -> Self {
        let bare = |s: &Sample| Sample { t: s.t, position: s.position, ..Sample::default() };
        Self { samples: self.samples.iter().map(bare).collect(), ..*self }
    }

    /// The trace as a target file.
    pub fn to_csv(&self) -> String {
        let cell = |value: Option<f64>| {
            value.filter(|value| value.is_finite()).map_or(String::new(), |v| format!("{v:.4}"))
        };
        let mut text = "t,x,y,vx,vy,grounded,intent_x,ground_y\n".to_owned();
        for sample in &self.samples {
            let ([x, y], [vx, vy]) = (sample.position, sample.velocity);
            let motion = [Some(x), Some(y), vx, vy].map(cell).join(",");
            let grounded = sample.grounded.map_or("", |on| if on { "1" } else { "0" });
            let rest = [sample.intent_x, sample.ground_y].map(cell).join(",");
            text += &format!("{:.6},{motion},{grounded},{rest}\n", sample.t);
        }
        text
    }

    pub(super) fn reader(&self) -> Reader<'_> {
        Reader { now: self.cursor(), step_ago: self.cursor() }
    }

    pub(super) fn cursor(&self) -> Cursor<'_> {
        Cursor { ahead: &self.samples }
    }
}

/// A place in a trace, for times that never go back.
pub(super) struct Cursor<'a> {
    ahead: &'a [Sample],
}

impl<'a> Cursor<'a> {
    /// The samples on either side of `t`, and the share of the way between them.
    fn around(&mut self, t: f64) -> (&'a Sample, &'a Sample, f64) {
        while self.ahead.get(1).is_some_and(|next| next.t <= t + SAME_MOMENT) {
            self.ahead = &self.ahead[1..];
        }
        let last = &self.ahead[0];
        match self.ahead.get(1) {
            Some(next) if t > last.t + SAME_MOMENT => {
                (last, next, (t - last.t) / (next.t - last.t))
            }
            _ => (last, last, 0.0),
        }
    }

    pub(super) fn position(&mut self, t: f64) -> [f64; 2] {
        let (last, next, share) = self.around(t);
        between(last.position, next.position, share)
    }
}

/// Turns a trace into subjects, for times that never go back.
pub(super) struct Reader<'a> {
    now: Cursor<'a>,
    step_ago: Cursor<'a>,
}

impl Reader<'_> {
    /// Position and velocity are interpolated. What changes in jumps is held from the last sample,
    /// since a share of the next would tell the future.
    pub(super) fn subject(&mut self, t: f64) -> Subject {
        let (last, next, share) = self.now.around(t);
        let position = between(last.position, next.position, share);
        let mut velocity = |axis: usize| match (last.velocity[axis], next.velocity[axis]) {
            (Some(from), Some(to)) => from + (to - from) * share,
            _ => (position[axis] - self.step_ago.position(t - STEP)[axis]) / STEP,
        };
        let mut subject = Subject::at(position).moving([velocity(0), velocity(1)]);
        subject.grounded = last.grounded;
        subject.intent = last.intent_x.map(|x| [x, 0.0]);
        let walking = last.grounded == Some(true) && next.grounded == Some(true);
        subject.ground_y = last.ground_y.map(|floor| match floor {
            f64::INFINITY => position[1] + PIT_DEPTH,
            _ if walking => floor + position[1] - last.position[1],
            _ => floor,
        });
        subject
    }
}

pub(super) fn between(from: [f64; 2], to: [f64; 2], share: f64) -> [f64; 2] {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}
