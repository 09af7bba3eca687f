//! One gliding, dying note: what every sound is made of.

use std::f32::consts::TAU;

/// Samples per second.
pub const RATE: u32 = 44_100;
/// Seconds in which a note swells, so that it starts without a click.
const ATTACK: f32 = 0.004;

/// A note's timbre.
#[derive(Clone, Copy, Debug)]
pub enum Wave {
    /// Pure and round.
    Sine,
    /// Hollow, like an old console, but with only three harmonics, so that it does not alias.
    Reed,
    /// A struck chime.
    Bell,
    /// A hiss or a rumble, by its pitch.
    Noise,
}

/// A note whose pitch glides from one frequency to another as it dies away.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub wave: Wave,
    pub hertz: [f32; 2],
    pub delay: f32,
    pub seconds: f32,
    pub gain: f32,
}

/// The samples of a tone, from −1 to 1.
pub struct Samples {
    tone: Tone,
    played: u32,
    phase: f32,
    random: fastrand::Rng,
    /// Noise slides from one random level to the next in each cycle.
    levels: [f32; 2],
}

impl Tone {
    /// `seed` makes one burst of noise differ from the last.
    pub fn samples(self, seed: u64) -> Samples {
        let random = fastrand::Rng::with_seed(seed);
        Samples { tone: self, played: 0, phase: 0.0, random, levels: [0.0, 1.0] }
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let Tone { wave, hertz: [first, last], delay, seconds, gain } = self.tone;
        let time = self.played as f32 / RATE as f32 - delay;
        self.played += 1;
        if time < 0.0 {
            return Some(0.0);
        }
        let share = time / seconds;
        if share >= 1.0 {
            return None;
        }
        self.phase += first * (last / first).powf(share) / RATE as f32;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.levels = [self.levels[1], self.random.f32() * 2.0 - 1.0];
        }
        let harmonic = |number: f32| (self.phase * number * TAU).sin();
        let level = match wave {
            Wave::Sine => harmonic(1.0),
            Wave::Reed => harmonic(1.0) + harmonic(3.0) / 3.0 + harmonic(5.0) / 5.0,
            Wave::Bell => 0.75 * harmonic(1.0) + 0.25 * harmonic(4.0) * (1.0 - share).powi(4),
            Wave::Noise => self.levels[0] + (self.levels[1] - self.levels[0]) * self.phase,
        };
        Some(level * gain * (time / ATTACK).min(1.0) * (1.0 - share).powi(2))
    }
}
