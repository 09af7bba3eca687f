//! The subject as leaves see it: every gap filled in, and every bad number replaced.

use serde::{Deserialize, Serialize};

use super::footing::Footing;
use crate::space::per_axis;
use crate::{Subject, is_sane};

/// Tiles/s. A faster subject has been teleported.
const FASTEST: f64 = 1000.0;
/// Tiles/s under which a subject has no direction of travel.
const STANDING_SPEED: f64 = 0.1;
/// Tiles down to a floor that is too far away to matter.
const PIT: f64 = 1e4;

/// The subject's sane position at one moment, and its velocity if that is known.
pub(crate) type Sample = ([f64; 2], Option<[f64; 3]>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SubjectState {
    pub position: [f64; 2],
    /// Its position at the reading before.
    #[serde(skip)]
    pub previous: [f64; 2],
    pub velocity: [f64; 2],
    pub footing: Footing,
    /// −1 or 1.
    pub facing: f64,
    pub intent: [f64; 2],
    pub aim: [f64; 2],
    pub peek: [f64; 2],
    /// The y that it would have on the floor below, and on the floor ahead, where known.
    pub ground: Option<f64>,
    pub ground_ahead: Option<f64>,
}

impl SubjectState {
    /// What is known at a cut: a subject at rest, with no past.
    pub fn at_rest(subject: &Subject, position: [f64; 2]) -> Self {
        let footing = Footing::at_rest(position[1]);
        let mut state = Self { position, facing: 1.0, footing, ..Self::default() };
        state.read(subject, (position, subject.velocity), 1.0, 1.0);
        (state.footing.steady_for, state.footing.jumping) = (0.0, false);
        state.stilled()
    }

    /// The same, standing still with the controls let go.
    pub fn stilled(self) -> Self {
        Self { velocity: [0.0; 2], intent: [0.0; 2], aim: [0.0; 2], peek: [0.0; 2], ..self }
    }

    /// Takes in `subject`, which is as sampled `dt` seconds after the last reading.
    /// `scale` is the size of the view over the usual one.
    #[inline(always)]
    pub fn read(&mut self, subject: &Subject, (position, velocity): Sample, scale: f64, dt: f64) {
        self.velocity = per_axis(|i| {
            usable_speed(velocity.map_or((position[i] - self.position[i]) / dt, |v| v[i]))
        });
        (self.previous, self.position) = (self.position, position);

        let [vx, vy] = self.velocity;
        self.footing.read(subject, [position[1], vy], scale, dt);
        let floor = |y: Option<f64>| {
            y.filter(|y| !y.is_nan()).map(|y| y.clamp(position[1] - PIT, position[1] + PIT))
        };
        self.ground = floor(subject.ground_y);
        self.ground_ahead = floor(subject.ground_ahead_y);

        let heading = if vx.abs() > STANDING_SPEED { vx.signum() } else { 0.0 };
        let facing = subject.facing.map_or(heading, side_of_yaw);
        if facing != 0.0 {
            self.facing = facing;
        }
        self.intent = subject.intent.map_or([heading, 0.0], stick);
        self.aim = stick(subject.aim);
        self.peek = stick(subject.peek);
    }

    /// Whether it is under way along `axis`, though the game has not moved it since the last step.
    #[inline]
    pub fn is_between_moves(&self, axis: usize) -> bool {
        self.position[axis] == self.previous[axis] && self.velocity[axis].abs() > STANDING_SPEED
    }

    /// Puts it into other axes, where its floors are not known yet.
    pub fn turn(&mut self, turn: impl Fn([f64; 2]) -> [f64; 2]) {
        let vectors = [self.position, self.velocity, self.intent, self.aim, self.peek];
        [self.position, self.velocity, self.intent, self.aim, self.peek] = vectors.map(&turn);
        self.facing = turn([self.facing, 0.0])[0].signum();
        (self.previous, self.ground, self.ground_ahead) = (self.position, None, None);
        self.footing = Footing::at_rest(self.position[1]);
        self.footing.level_for = 0.0;
    }

    pub fn warp(&mut self, by: [f64; 2]) {
        self.position = per_axis(|i| self.position[i] + by[i]);
        self.footing.floor += by[1];
        self.ground = self.ground.map(|y| y + by[1]);
        self.ground_ahead = self.ground_ahead.map(|y| y + by[1]);
    }
}

/// This share of the way from `start` to `end`.
#[inline]
pub(crate) fn between(start: Sample, end: Sample, share: f64) -> Sample {
    let mix = |a: f64, b: f64| a + (b - a) * share;
    let velocity = start.1.zip(end.1).map(|(a, b)| [0, 1, 2].map(|i| mix(a[i], b[i])));
    (per_axis(|i| mix(start.0[i], end.0[i])), velocity.or(end.1))
}

/// The subject's place in the plane of play, unless it is no place.
#[inline]
pub(crate) fn place(subject: &Subject) -> Option<[f64; 2]> {
    let [x, y, _] = subject.position;
    (is_sane(x) && is_sane(y)).then_some([x, y])
}

#[inline]
pub(crate) fn usable_speed(speed: f64) -> f64 {
    within(speed, FASTEST)
}

fn side_of_yaw(yaw: f64) -> f64 {
    let turned = crate::space::angle::wrapped(yaw);
    if turned.abs() > 0.0 && turned.abs() < 180.0 { turned.signum() } else { 0.0 }
}

#[inline]
fn stick(axes: [f64; 2]) -> [f64; 2] {
    axes.map(|push| within(push, 1.0))
}

#[inline]
fn within(number: f64, limit: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-limit, limit) }
}
