//! Made-up runs through a platformer, for tests, benchmarks and the manual's comparison.

use fastrand::Rng;

use super::{Sample, Trace};
use leadroom_camera::STEP;

const RUN_SPEED: f64 = 10.0;
const ACCELERATION: f64 = 90.0;
const GRAVITY: f64 = 60.0;
const JUMP_SPEED: f64 = 20.5;
const FASTEST_FALL: f64 = 24.0;
/// How far the body's centre gets from the middle of a shaft 4 tiles wide.
const SHAFT_REACH: f64 = 1.5;

/// A random mix of runs, hurdles, stairs, drops, shafts, pacing and rests, at least `seconds` long.
pub fn generate(seed: u64, seconds: f64) -> Trace {
    paced(seed, seconds, 1.0)
}

/// The same course for a character `pace` times as fast.
pub fn paced(seed: u64, seconds: f64, pace: f64) -> Trace {
    let mut rng = Rng::with_seed(seed);
    let mut runner = Runner::default();
    let mut way = if rng.bool() { 1.0 } else { -1.0 };
    runner.hold(0.0, 1.0);
    while runner.seconds() < seconds * pace {
        if rng.f64() < 0.2 {
            way = -way;
        }
        stretch(&mut runner, &mut rng, way);
    }
    runner.hold(0.0, 2.5);
    let hurry = |sample: &Sample| Sample {
        t: sample.t / pace,
        velocity: sample.velocity.map(|speed| speed.map(|speed| speed * pace)),
        ..*sample
    };
    Trace::of_sound(runner.samples.iter().map(hurry).collect())
}

fn stretch(runner: &mut Runner, rng: &mut Rng, way: f64) {
    let between = |rng: &mut Rng, low: f64, high: f64| low + (high - low) * rng.f64();
    match rng.u8(..13) {
        0..3 => runner.hold(way, between(rng, 2.0, 6.5)),
        3..5 => {
            for _ in 0..rng.u8(3..=6) {
                runner.hold(way, between(rng, 0.2, 0.8));
                if rng.u8(..5) < 2 { runner.leap_pit(way) } else { runner.jump(way, 0.0) }
            }
        }
        5 | 6 => {
            for _ in 0..rng.u8(3..=6) {
                runner.jump(way, rng.u8(1..=3).into());
                runner.hold(if rng.bool() { way } else { 0.0 }, between(rng, 0.1, 0.4));
            }
        }
        7 | 8 => {
            runner.hold(way, 0.4);
            runner.drop(way, [3.0, 5.0, 8.0, 20.0, 35.0][rng.usize(..5)]);
        }
        9 => {
            runner.hold(0.0, 0.3);
            runner.climb_shaft(way, rng.u8(4..=8).into());
        }
        10 => {
            runner.hold(0.0, 0.5);
            for _ in 0..rng.u8(3..=5) {
                let stride = between(rng, 0.15, 0.4);
                for side in [-way, way] {
                    runner.hold(side, stride);
                    runner.hold(0.0, between(rng, 0.15, 0.4));
                }
            }
        }
        11 => {
            for _ in 0..rng.u8(2..=4) {
                runner.hold(0.0, between(rng, 0.15, 0.4));
                runner.jump(0.0, 0.0);
            }
        }
        _ => runner.hold(0.0, between(rng, 0.8, 2.0)),
    }
}

/// A point with the default player's movement, on floors that appear where its moves need them.
/// It starts at rest at (0, 0).
#[derive(Default)]
pub struct Runner {
    position: [f64; 2],
    velocity: [f64; 2],
    floor: f64,
    airborne: bool,
    over_pit: bool,
    samples: Vec<Sample>,
}

impl Runner {
    /// Holds the stick for a while.
    pub fn hold(&mut self, stick: f64, seconds: f64) {
        for _ in 0..(seconds / STEP).round() as usize {
            self.step(stick);
        }
    }

    /// Jumps, and lands `rise` tiles higher: at most 3.
    pub fn jump(&mut self, stick: f64, rise: f64) {
        self.take_off();
        while self.velocity[1] < 0.0 {
            self.step(stick);
        }
        self.floor -= rise;
        self.land(stick);
    }

    /// Jumps a pit.
    pub fn leap_pit(&mut self, stick: f64) {
        self.take_off();
        self.over_pit = true;
        self.hold(stick, 0.5);
        self.over_pit = false;
        self.land(stick);
    }

    /// Steps off a ledge, lets go of the stick, and lands `depth` tiles lower.
    pub fn drop(&mut self, stick: f64, depth: f64) {
        self.floor += depth;
        self.airborne = true;
        self.hold(stick, 0.2);
        self.land(0.0);
    }

    /// Jumps from wall to wall up a shaft 4 tiles wide, from its middle to a floor at its top.
    pub fn climb_shaft(&mut self, first_wall: f64, jumps: usize) {
        let middle = self.position[0];
        let mut wall = first_wall;
        for _ in 0..jumps {
            self.take_off();
            self.velocity[0] = wall * RUN_SPEED;
            while self.velocity[1] < 4.0 {
                if wall * (self.position[0] + self.velocity[0] * STEP - middle) >= SHAFT_REACH {
                    self.position[0] = middle + wall * SHAFT_REACH;
                    self.velocity[0] = 0.0;
                    self.end_step(wall);
                } else {
                    self.step(wall);
                }
            }
            wall = -wall;
        }
        self.floor = self.position[1] + 0.25;
        self.land(0.0);
    }

    /// What has been run so far.
    pub fn trace(&self) -> Trace {
        let at_rest = || vec![Sample::default()];
        Trace::of_sound(if self.samples.is_empty() { at_rest() } else { self.samples.clone() })
    }

    fn seconds(&self) -> f64 {
        self.samples.len() as f64 * STEP
    }

    fn take_off(&mut self) {
        self.velocity[1] = -JUMP_SPEED;
        self.airborne = true;
    }

    fn land(&mut self, stick: f64) {
        while self.airborne {
            self.step(stick);
        }
    }

    fn step(&mut self, stick: f64) {
        let most = ACCELERATION * STEP;
        self.velocity[0] += (stick * RUN_SPEED - self.velocity[0]).clamp(-most, most);
        self.position[0] += self.velocity[0] * STEP;
        self.end_step(stick);
    }

    fn end_step(&mut self, stick: f64) {
        if self.airborne {
            self.velocity[1] = (self.velocity[1] + GRAVITY * STEP).min(FASTEST_FALL);
            self.position[1] += self.velocity[1] * STEP;
            if self.position[1] >= self.floor {
                (self.position[1], self.velocity[1], self.airborne) = (self.floor, 0.0, false);
            }
        }
        self.samples.push(Sample {
            t: self.seconds(),
            position: self.position,
            velocity: self.velocity.map(Some),
            grounded: Some(!self.airborne),
            intent_x: Some(stick),
            ground_y: Some(if self.over_pit { f64::INFINITY } else { self.floor }),
            cut: false,
        });
    }
}
