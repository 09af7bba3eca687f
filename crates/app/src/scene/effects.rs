//! Dust, sparks and the squash of a landing. They are for show: the game never reads them.
//!
//! A particle's place is a function of its age, so it is smooth at any frame rate and in slow
//! motion, and runs backward under the lab's rewind.

use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use glam::{DVec2, DVec3};
use macroquad::color::{Color, WHITE};

use super::billboard::{Billboards, Placing};
use crate::draw::{Canvas, Patch, palette};
use leadroom_camera::STEP;
use leadroom_game::{Event, EventKind, Game, PlayerMotion};

const MOST_PARTICLES: usize = 600;
/// Seconds that a chip lasts, and that anything does at most.
const LONGEST_LIFE: f64 = 0.9;
const GRAVITY: f64 = 22.0;
/// Seconds in which the air takes most of a particle's speed.
const DRAG: f64 = 0.25;

#[derive(Clone, Copy)]
enum Look {
    /// An animation, played once.
    Sprite(&'static str),
    /// A muzzle flash that points this way.
    Flash(DVec2),
    /// A speck that falls and dwindles.
    Chip(Color),
}

struct Particle {
    look: Look,
    born: f64,
    from: DVec2,
    velocity: DVec3,
    scale: f64,
}

/// What the last second's events have left in the air.
#[derive(Default)]
pub struct Effects {
    particles: Vec<Particle>,
    /// When the player last landed, and the share of its height that this takes.
    landing: (f64, f64),
}

/// Throws particles from one place.
struct Burst<'a> {
    particles: &'a mut Vec<Particle>,
    random: Rng,
    now: f64,
    from: DVec2,
}

impl Burst<'_> {
    fn one(&mut self, look: Look, velocity: DVec2, scale: f64) {
        let velocity = velocity.extend((self.random.f64() - 0.5) * velocity.length());
        self.particles.push(Particle { look, born: self.now, from: self.from, velocity, scale });
    }

    /// Throws `count` within `arc` radians round the direction of `velocity`.
    fn spray(&mut self, look: Look, count: u32, velocity: DVec2, arc: f64) {
        for _ in 0..count {
            let turn = DVec2::from_angle((self.random.f64() - 0.5) * arc);
            let (speed, scale) = (0.4 + 0.6 * self.random.f64(), 0.7 + 0.6 * self.random.f64());
            self.one(look, turn.rotate(velocity) * speed, scale);
        }
    }

    fn both_ways(&mut self, count: u32, speed: f64) {
        for side in [-1.0, 1.0] {
            self.spray(DUST, count, DVec2::new(side, -0.25) * speed, 0.4);
        }
    }

    fn explode(&mut self, color: Color, size: f64) {
        self.one(Look::Sprite("poof"), DVec2::ZERO, size);
        self.spray(Look::Chip(color), (12.0 * size) as u32, DVec2::NEG_Y * 16.0 * size, TAU);
    }

    fn show(&mut self, kind: EventKind, facing: f64) {
        let up = DVec2::NEG_Y;
        match kind {
            EventKind::Footstep => self.one(DUST, DVec2::new(-facing * 1.5, -1.2), 0.6),
            EventKind::Jump => self.both_ways(1, 3.5),
            EventKind::WallJump { away } => self.spray(DUST, 3, DVec2::new(away * 3.0, 1.0), 2.0),
            EventKind::Land { fallen, hard } => {
                self.both_ways(1 + (fallen / 3.0).min(4.0) as u32, 3.5 + fallen.min(14.0) * 0.6);
                self.spray(Look::Chip(palette::PAPER), if hard { 10 } else { 0 }, up * 14.0, 2.4);
            }
            EventKind::BossLeap => self.both_ways(4, 10.0),
            EventKind::BossStomp => {
                self.both_ways(9, 20.0);
                self.spray(Look::Chip(palette::MUTED), 18, up * 24.0, 2.4);
            }
            EventKind::Fire { direction } => {
                self.one(Look::Flash(direction.into()), DVec2::ZERO, 1.0)
            }
            EventKind::ShotHitWall { normal } => {
                self.one(SPARK, DVec2::ZERO, 1.0);
                self.spray(Look::Chip(palette::GOLD), 4, DVec2::from(normal) * 10.0, 2.0);
            }
            EventKind::EnemyHit | EventKind::SwitchPressed => self.spray(SPARK, 3, up * 7.0, TAU),
            EventKind::Hurt => self.spray(Look::Chip(palette::CORAL), 8, up * 12.0, PI),
            EventKind::EnemyDefeated | EventKind::Died => self.explode(palette::CORAL, 1.0),
            EventKind::BossDefeated => {
                self.spray(Look::Sprite("poof"), 8, up * 14.0, TAU);
                self.explode(palette::GOLD, 2.5);
            }
            EventKind::Collected => self.spray(SPARK, 7, up * 9.0, TAU),
            EventKind::Checkpoint => self.spray(Look::Chip(palette::TEAL), 14, up * 18.0, 1.6),
            EventKind::DoorOpening | EventKind::DoorClosing => self.spray(DUST, 6, up * 6.0, TAU),
            EventKind::Ending => {
                for color in [palette::GOLD, palette::TEAL, palette::CORAL] {
                    self.spray(Look::Chip(color), 24, up * 36.0, 2.2);
                }
            }
            _ => {}
        }
    }
}

const DUST: Look = Look::Sprite("dust");
const SPARK: Look = Look::Sprite("spark");

impl Effects {
    pub fn observe(&mut self, game: &Game) {
        let (now, player) = (game.steps().saturating_sub(1) as f64 * STEP, game.player(1.0));
        self.particles.retain(|particle| particle.born < now && now < particle.born + LONGEST_LIFE);
        let random = Rng::with_seed(game.steps());
        let mut burst =
            Burst { particles: &mut self.particles, random, now, from: player.feet.into() };
        if player.motion == PlayerMotion::WallSlide && game.steps().is_multiple_of(10) {
            burst.from.x += player.facing * player.size[0] / 2.0;
            burst.one(DUST, DVec2::new(-player.facing, -1.0), 0.6);
        }
        for &Event { kind, at } in game.events() {
            match kind {
                EventKind::Respawn => burst.particles.clear(),
                EventKind::Land { fallen, .. } => {
                    self.landing = (now, (0.12 + fallen * 0.025).min(0.4))
                }
                _ => {}
            }
            burst.from = at.into();
            burst.show(kind, player.facing);
        }
        self.particles.drain(..self.particles.len().saturating_sub(MOST_PARTICLES));
    }

    /// The share of the player's height that the last landing takes now.
    pub fn squash(&self, seconds: f64) -> f64 {
        let (age, depth) = (seconds - self.landing.0, self.landing.1);
        if age < 0.0 { 0.0 } else { depth * (-age / 0.09).exp() * (age * 14.0).cos() }
    }

    pub fn draw(&self, canvas: &mut Canvas, billboards: &Billboards) {
        for (particle, order) in self.particles.iter().zip(0..) {
            let age = billboards.seconds - particle.born;
            let life = |name: &str| billboards.scenery.art.sprites.duration(name);
            let mut travel = particle.velocity * DRAG * (1.0 - (-age / DRAG).exp());
            travel.z = (travel.z * billboards.lens.relief).clamp(-0.9, 0.9);
            let at = particle.from.extend(0.0) + travel;
            let lift = 0.12 + f64::from(order % 32) * 0.004;
            let placing = Placing { at, lift, color: WHITE, ..Placing::at(DVec2::ZERO) };
            match particle.look {
                _ if age < 0.0 => {}
                Look::Sprite(name) if age < life(name) => {
                    let placing = placing.scaled(DVec2::splat(particle.scale));
                    billboards.draw(canvas, billboards.sprite(name, age), placing);
                }
                Look::Flash(way) if age < life("muzzle") => {
                    billboards.draw(
                        canvas,
                        billboards.sprite("muzzle", age),
                        billboards.pointing(placing, way),
                    );
                }
                Look::Chip(color) if age < LONGEST_LIFE => {
                    let half = 0.1 * particle.scale * (1.0 - (age / LONGEST_LIFE).powi(2));
                    let at = at + DVec3::Y * GRAVITY * DRAG * age * age;
                    let square =
                        super::lens::corners(leadroom_camera::Rect::new([-half; 2], [half; 2]));
                    billboards.draw_patch(
                        canvas,
                        Patch::WHITE,
                        square,
                        Placing { at, color, ..placing },
                    );
                }
                _ => {}
            }
        }
    }
}
