//! The tones that each sound is made of.

use super::tone::Tone;
use super::tone::Wave::{self, Bell, Noise, Reed, Sine};

macro_rules! sounds {
    ($($name:ident => $tones:expr,)*) => {
        /// A sound effect.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum Sound {
            $($name,)*
        }

        impl Sound {
            #[cfg(test)]
            pub(super) const ALL: &[Self] = &[$(Self::$name,)*];

            pub(super) fn tones(self) -> &'static [Tone] {
                match self {
                    $(Self::$name => const { &$tones },)*
                }
            }
        }
    };
}

// The tunes share the pentatonic scale on C, so that they agree when they overlap.
const C: f32 = 523.25;
const D: f32 = 587.33;
const E: f32 = 659.26;
const G: f32 = 783.99;
const A: f32 = 880.0;

const fn glide(wave: Wave, from: f32, to: f32, seconds: f32, gain: f32) -> Tone {
    Tone { wave, hertz: [from, to], delay: 0.0, seconds, gain }
}

const fn after(delay: f32, tone: Tone) -> Tone {
    Tone { delay, ..tone }
}

const fn chime(delay: f32, hertz: f32, seconds: f32) -> Tone {
    after(delay, glide(Bell, hertz, hertz, seconds, 0.22))
}

sounds! {
    Footstep => [glide(Noise, 1800.0, 700.0, 0.05, 0.07)],
    Jump => [glide(Reed, 260.0, 620.0, 0.16, 0.14)],
    WallJump => [glide(Reed, 340.0, 780.0, 0.14, 0.14), glide(Noise, 4000.0, 1500.0, 0.06, 0.12)],
    Land => [glide(Sine, 150.0, 70.0, 0.09, 0.25), glide(Noise, 1400.0, 400.0, 0.08, 0.14)],
    HardLand => [glide(Sine, 130.0, 38.0, 0.32, 0.5), glide(Noise, 1600.0, 150.0, 0.3, 0.35)],
    Shot => [glide(Reed, 1100.0, 240.0, 0.12, 0.13), glide(Noise, 7000.0, 2000.0, 0.05, 0.1)],
    ShotHit => [glide(Noise, 5200.0, 1100.0, 0.08, 0.16)],
    EnemyDown => [glide(Noise, 3000.0, 300.0, 0.24, 0.26), glide(Reed, 520.0, 110.0, 0.2, 0.14)],
    Hurt => [glide(Reed, 420.0, 130.0, 0.28, 0.2), glide(Reed, 445.0, 120.0, 0.28, 0.14)],
    Died => [
        glide(Reed, E, D, 0.14, 0.2),
        after(0.11, glide(Reed, C, A / 2.0, 0.14, 0.2)),
        after(0.22, glide(Reed, G / 2.0, C / 4.0, 0.3, 0.22)),
    ],
    Respawn => [glide(Sine, C / 2.0, C * 2.0, 0.3, 0.18), chime(0.16, C * 2.0, 0.3)],
    Collect => [chime(0.0, E * 2.0, 0.12), chime(0.07, A * 2.0, 0.38)],
    Checkpoint => [chime(0.0, C, 0.3), chime(0.09, E, 0.3), chime(0.18, G, 0.6)],
    Switch => [glide(Noise, 6000.0, 3000.0, 0.03, 0.25), after(0.08, glide(Reed, 210.0, 140.0, 0.09, 0.24))],
    DoorOpen => [glide(Noise, 350.0, 1300.0, 0.5, 0.32), glide(Reed, 70.0, 120.0, 0.45, 0.14)],
    DoorClose => [
        glide(Noise, 1200.0, 400.0, 0.3, 0.22),
        after(0.22, glide(Sine, 120.0, 50.0, 0.22, 0.42)),
        after(0.22, glide(Bell, 190.0, 180.0, 0.3, 0.14)),
    ],
    Roar => [glide(Reed, 95.0, 58.0, 0.9, 0.24), glide(Reed, 101.0, 55.0, 0.9, 0.2), glide(Noise, 900.0, 250.0, 0.9, 0.25)],
    Stomp => [glide(Sine, 100.0, 30.0, 0.55, 0.55), glide(Noise, 900.0, 80.0, 0.6, 0.42)],
    Rumble => [glide(Noise, 420.0, 70.0, 1.3, 0.45)],
    BossHit => [glide(Bell, 310.0, 230.0, 0.12, 0.22), glide(Noise, 3600.0, 900.0, 0.07, 0.18)],
    BossDown => [
        glide(Noise, 2400.0, 90.0, 1.3, 0.45),
        glide(Reed, 220.0, 36.0, 1.1, 0.24),
        chime(0.8, G, 0.3),
        chime(0.95, C * 2.0, 0.8),
    ],
    Talk => [glide(Sine, 430.0, 380.0, 0.09, 0.22), after(0.1, glide(Sine, 400.0, 330.0, 0.15, 0.22))],
    Menu => [chime(0.0, A, 0.07)],
    Ending => [
        chime(0.0, C, 0.4),
        chime(0.15, E, 0.4),
        chime(0.3, G, 0.4),
        chime(0.45, A, 0.5),
        chime(0.75, G, 0.4),
        chime(0.9, C * 2.0, 1.6),
        chime(0.9, E, 1.6),
        after(0.9, glide(Reed, C / 2.0, C / 2.0, 1.6, 0.12)),
    ],
}
