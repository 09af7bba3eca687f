//! A recorded target, and what the camera is told of it at any moment.

use leadroom_camera::{Problem, RecordedSubject, STEP, Subject, TraceRecorder, VelocityEstimator};

/// Files round their times. A moment this near a sample is that sample.
const SAME_MOMENT: f64 = 1e-6;

/// How far below the target the floor of a pit is said to be, in tiles.
const PIT_DEPTH: f64 = 1000.0;

/// One row of a target file, in seconds and tiles with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// Seconds since the start.
    pub t: f64,
    /// The centre of the target.
    pub position: [f64; 2],
    /// An axis without one gets a backward difference, which is filtered where it flickers.
    pub velocity: [Option<f64>; 2],
    /// Whether the target stands on something.
    pub grounded: Option<bool>,
    /// The stick, from −1 to 1.
    pub intent_x: Option<f64>,
    /// The y that the target would have on the floor below: infinite over a pit.
    pub ground_y: Option<f64>,
    /// Whether the target was put here, by a respawn or a warp. Cameras cut, and nothing is
    /// measured across it.
    pub cut: bool,
}

impl Sample {
    /// A sample with nothing but a time and a position.
    pub fn new(t: f64, position: [f64; 2]) -> Self {
        Self { t, position, ..Self::default() }
    }

    /// A sample of a subject that is in tiles with y down.
    pub fn of(t: f64, subject: &Subject) -> Self {
        Self {
            velocity: [0, 1].map(|i| subject.velocity.map(|v| v[i]).filter(|v| v.is_finite())),
            grounded: subject.grounded,
            intent_x: subject.intent.map(|[x, _]| x),
            ground_y: subject.ground_y.filter(|y| y.is_finite()),
            ..Self::new(t, [subject.position[0], subject.position[1]])
        }
    }
}

/// A target's path through time.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    samples: Vec<Sample>,
    /// What the file's own clock showed at t = 0.
    pub(super) clock_start: f64,
}

impl Trace {
    /// Fails unless there is a sample, the times rise from 0 or later, and the positions are finite.
    pub fn new(samples: Vec<Sample>) -> Result<Self, Problem> {
        let Some(first) = samples.first() else {
            return Err(Problem::error("the trace is empty", "record some play"));
        };
        let is_finite = |s: &Sample| (s.t + s.position[0] + s.position[1]).is_finite();
        if let Some(index) = samples.iter().position(|sample| !is_finite(sample)) {
            let cause = format!("sample {index} has a time or a position that is not finite");
            return Err(Problem::error(cause, "leave it out"));
        }
        if first.t < 0.0 || !samples.is_sorted_by(|a, b| a.t < b.t) {
            let cause = "the times of the trace do not rise from 0";
            return Err(Problem::error(cause, "give the seconds since the start, in order"));
        }
        Ok(Self::of_sound(samples))
    }

    /// What a game has recorded. Fails if that is nothing.
    pub fn recorded(recorder: &TraceRecorder) -> Result<Self, Problem> {
        let samples = recorder.samples();
        let has_floors = samples.iter().any(|sample| sample.subject.ground_y.is_some());
        let sample = |&RecordedSubject { t, subject, cut, .. }: &RecordedSubject| {
            let sample = Sample::of(t, &subject);
            Sample {
                ground_y: sample.ground_y.or(has_floors.then_some(f64::INFINITY)),
                cut,
                ..sample
            }
        };
        Self::new(samples.iter().map(sample).collect())
    }

    /// For samples that are known to pass the checks of [`new`](Self::new).
    pub(crate) fn of_sound(samples: Vec<Sample>) -> Self {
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
        let bare = |s: &Sample| Sample { cut: s.cut, ..Sample::new(s.t, s.position) };
        Self { samples: self.samples.iter().map(bare).collect(), ..*self }
    }

    /// The trace as a target file.
    pub fn to_csv(&self) -> String {
        let cell = |value: Option<f64>| {
            value.filter(|value| value.is_finite()).map_or(String::new(), |v| format!("{v:.4}"))
        };
        let has_cuts = self.samples.iter().any(|sample| sample.cut);
        let mut text = "t,x,y,vx,vy,grounded,intent_x,ground_y".to_owned();
        text += if has_cuts { ",cut\n" } else { "\n" };
        for sample in &self.samples {
            let ([x, y], [vx, vy]) = (sample.position, sample.velocity);
            let motion = [Some(x), Some(y), vx, vy].map(cell).join(",");
            let grounded = sample.grounded.map_or("", |on| if on { "1" } else { "0" });
            let rest = [sample.intent_x, sample.ground_y].map(cell).join(",");
            let cut = if sample.cut {
                ",1"
            } else if has_cuts {
                ",0"
            } else {
                ""
            };
            text += &format!("{:.6},{motion},{grounded},{rest}{cut}\n", sample.t);
        }
        text
    }

    pub(super) fn reader(&self) -> SubjectReader<'_> {
        SubjectReader {
            now: self.cursor(),
            step_ago: self.cursor(),
            cuts_taken: 0,
            steadied: SteadiedVelocity { unread: &self.samples, ..Default::default() },
        }
    }

    pub(super) fn cursor(&self) -> Cursor<'_> {
        Cursor { ahead: &self.samples, cuts_passed: 0 }
    }
}

/// A place in a trace, for times that never go back.
pub(super) struct Cursor<'a> {
    ahead: &'a [Sample],
    pub cuts_passed: usize,
}

impl<'a> Cursor<'a> {
    /// The samples on either side of `t`, and the share of the way between them.
    fn around(&mut self, t: f64) -> (&'a Sample, &'a Sample, f64) {
        while self.ahead.get(1).is_some_and(|next| next.t <= t + SAME_MOMENT) {
            self.ahead = &self.ahead[1..];
            self.cuts_passed += usize::from(self.ahead[0].cut);
        }
        let last = &self.ahead[0];
        match self.ahead.get(1) {
            Some(next) if t > last.t + SAME_MOMENT && !next.cut => {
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
pub(super) struct SubjectReader<'a> {
    now: Cursor<'a>,
    step_ago: Cursor<'a>,
    cuts_taken: usize,
    steadied: SteadiedVelocity<'a>,
}

/// The velocity of a target that was moved at another rate than it was logged, or in whole pixels.
#[derive(Default)]
struct SteadiedVelocity<'a> {
    /// It starts with the last sample that was read.
    unread: &'a [Sample],
    estimators: [VelocityEstimator; 2],
    velocity: [Option<f64>; 2],
}

impl SteadiedVelocity<'_> {
    /// At the sample of time `t`. An axis on which the target moves smoothly has none.
    fn at(&mut self, t: f64) -> [Option<f64>; 2] {
        while let [from, to, ..] = self.unread
            && to.t <= t
        {
            self.unread = &self.unread[1..];
            if to.cut {
                (self.estimators, self.velocity) = Default::default();
                continue;
            }
            for (axis, estimator) in self.estimators.iter_mut().enumerate() {
                let speed = estimator.read(to.position[axis] - from.position[axis], to.t - from.t);
                self.velocity[axis] = estimator.is_filtering().then_some(speed);
            }
        }
        self.velocity
    }
}

impl SubjectReader<'_> {
    /// Whether the target has been put somewhere else since this was last asked.
    pub(super) fn take_cut(&mut self) -> bool {
        std::mem::replace(&mut self.cuts_taken, self.now.cuts_passed) != self.now.cuts_passed
    }

    /// Position and velocity are interpolated. What changes in jumps is held from the last sample,
    /// since a share of the next would tell the future.
    pub(super) fn subject(&mut self, t: f64) -> Subject {
        let (last, next, share) = self.now.around(t);
        let position = between(last.position, next.position, share);
        let mut velocity = |axis: usize| match (last.velocity[axis], next.velocity[axis]) {
            (Some(from), Some(to)) => from + (to - from) * share,
            _ => self.steadied.at(next.t)[axis].unwrap_or_else(|| {
                let moved = position[axis] - self.step_ago.position(t - STEP)[axis];
                if self.step_ago.cuts_passed == self.now.cuts_passed { moved / STEP } else { 0.0 }
            }),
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
