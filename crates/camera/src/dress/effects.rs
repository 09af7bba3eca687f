//! Kickback, shake, punch and roll. They are added to the output only, and never fed back.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::sense::facts::Name;
use crate::{Easing, is_sane};

/// Seconds after which a kick has died away wholly.
const KICK_TIME: f64 = 0.42;
/// Changes of direction per second in a shake.
const SHAKE_RATE: f64 = 22.0;
/// More effects at once than this are not felt, and would allocate.
const MOST: usize = 64;
/// Seconds in which an effect that is running dies away when its channel is muted, or comes back.
const MUTING_TIME: f64 = 0.15;

/// The signal by which a tree mutes a channel.
pub(crate) fn muting(channel: Name) -> Name {
    Name(!channel.0)
}

/// What the player has asked for to keep from feeling sick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comfort {
    /// Turns off kickback, shake, sway, punch, roll and zoom by speed, and runs each tree's
    /// `reduced_motion` stand-in where it names one.
    pub reduced_motion: bool,
    /// From 0 to 1: how strong kickback, shake, sway, punch and roll are.
    pub effect_scale: f64,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { reduced_motion: false, effect_scale: 1.0 }
    }
}

impl Comfort {
    /// The settings, with `effect_scale` from 0 to 1.
    pub fn new(reduced_motion: bool, effect_scale: f64) -> Self {
        let effect_scale = if effect_scale.is_nan() { 1.0 } else { effect_scale.clamp(0.0, 1.0) };
        Self { reduced_motion, effect_scale }
    }

    pub(crate) fn strength(self) -> f64 {
        if self.reduced_motion { 0.0 } else { self.effect_scale }
    }
}

/// A burst of noise that fades out. Shakes that overlap add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shake {
    pub(crate) strength: f64,
    pub(crate) seconds: f64,
    /// The place and radius.
    pub(crate) source: Option<([f64; 2], f64)>,
    pub(crate) channel: Name,
}

impl Shake {
    /// `strength` is the furthest that it moves the view, in world units. A tenth of a tile is a
    /// rumble, and half a tile is an earthquake.
    pub fn new(strength: f64, seconds: f64) -> Self {
        Self { strength, seconds, source: None, channel: Name::new("shake") }
    }

    /// The same shake on a channel of this name, such as `footsteps`, which a zone's `Mute` or a
    /// tree's `mute` leaf can silence. Without one it is on `shake`. Kicks are on `kick`.
    #[must_use]
    pub fn on_channel(self, channel: &str) -> Self {
        Self { channel: Name::new(channel), ..self }
    }

    /// The same shake, coming from a place: it weakens with the subject's distance from there, to
    /// nothing at `radius`, in world units.
    #[must_use]
    pub fn at(self, position: [f64; 2], radius: f64) -> Self {
        Self { source: Some((position, radius)), ..self }
    }

    /// Its strength as felt at `listener`.
    pub(crate) fn felt_at(&self, listener: [f64; 2]) -> f64 {
        let nearness = |(place, radius): ([f64; 2], f64)| {
            1.0 - DVec2::from(place).distance(listener.into()) / radius
        };
        self.strength * self.source.map_or(1.0, |source| Easing::Smooth.at(nearness(source)))
    }
}

/// What the effects add to the view at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Jolt {
    pub offset: [f64; 2],
    pub roll: f64,
    /// Multiplies the zoom.
    pub zoom: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Effect {
    /// Its greatest effect on x, y, roll and zoom.
    pub size: [f64; 4],
    /// The seed of a shake. A kick has none.
    pub noise: Option<u32>,
    pub seconds: f64,
    pub age: f64,
    /// `None` in a state that was saved before there were channels.
    pub channel: Option<Name>,
    /// From 0 to 1: how far it has been silenced.
    pub muted: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Effects {
    pub running: Vec<Effect>,
    pub shakes: u32,
}

impl Default for Effects {
    fn default() -> Self {
        Self { running: Vec::with_capacity(MOST), shakes: 0 }
    }
}

impl Effects {
    pub fn kick(&mut self, size: [f64; 4]) {
        let channel = Some(Name::new("kick"));
        self.add(Effect { size, seconds: KICK_TIME, channel, ..Effect::default() });
    }

    pub fn shake(&mut self, strength: f64, shake: &Shake) {
        self.shakes = self.shakes.wrapping_add(1);
        self.add(Effect {
            size: [strength, strength, 0.0, 0.0],
            noise: Some(self.shakes),
            seconds: shake.seconds,
            channel: Some(shake.channel),
            ..Effect::default()
        });
    }

    fn add(&mut self, effect: Effect) {
        if effect.size.into_iter().all(is_sane) && effect.seconds > 0.0 && is_sane(effect.seconds) {
            if self.running.len() >= MOST {
                self.running.remove(0);
            }
            self.running.push(effect);
        }
    }

    /// Makes room for as many as may run, so that starting one does not allocate.
    pub fn reserve(&mut self) {
        self.running.reserve(MOST.saturating_sub(self.running.len()));
    }

    /// Puts the kicks and shakes that are under way into other axes.
    pub fn turn(&mut self, turn: impl Fn([f64; 2]) -> [f64; 2]) {
        for Effect { size: [x, y, ..], .. } in &mut self.running {
            [*x, *y] = turn([*x, *y]);
        }
    }

    pub fn clear(&mut self) {
        self.running.clear();
    }

    #[inline]
    pub fn advance(&mut self, dt: f64, is_muted: impl Fn(Name) -> bool) {
        if self.running.is_empty() {
            return;
        }
        self.running.retain_mut(|effect| {
            let wanted = f64::from(effect.channel.is_some_and(&is_muted));
            let reach = if effect.age == 0.0 { 1.0 } else { dt / MUTING_TIME };
            effect.muted += (wanted - effect.muted).clamp(-reach, reach);
            effect.age += dt;
            effect.age < effect.seconds
        });
    }

    /// The sum of all, on x, y, roll and zoom.
    #[inline(always)]
    pub fn total(&self) -> [f64; 4] {
        let mut total = [0.0; 4];
        for effect in &self.running {
            let done = effect.age / effect.seconds;
            for (axis, sum) in total.iter_mut().enumerate() {
                *sum += effect.size[axis]
                    * (1.0 - effect.muted)
                    * match effect.noise {
                        Some(seed) => {
                            noise(u64::from(seed) * 4 + axis as u64, effect.age)
                                * (1.0 - done).powi(2)
                        }
                        None => kick_curve(done),
                    };
            }
        }
        total
    }
}

/// Rises to 1 in the first ninth of its time, and sinks to 0 with no speed left.
fn kick_curve(done: f64) -> f64 {
    let curve = |x: f64| x * (1.0 - x).powi(8);
    curve(done) / curve(1.0 / 9.0)
}

/// Smooth noise between −1 and 1 that starts at 0.
#[inline(never)]
fn noise(seed: u64, seconds: f64) -> f64 {
    let knot = |index: u64| {
        // Seeds that differ in a bit or two start out alike, so spread them first.
        let mut random =
            fastrand::Rng::with_seed((seed << 32 ^ index).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        if index == 0 { 0.0 } else { 2.0 * random.f64() - 1.0 }
    };
    let at = seconds * SHAKE_RATE;
    let (before, after) = (knot(at as u64), knot(at as u64 + 1));
    before + (after - before) * Easing::Smooth.at(at.fract())
}
