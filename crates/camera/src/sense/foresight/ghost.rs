//! A stand-in for the subject that runs, falls and lands, in strides of one path spacing.

use super::character::Abilities;
use super::path::SPACING;
use crate::sense::terrain::TerrainProbe;

/// Views kept between the ghost and a wall or a ceiling.
const CLEARANCE: f64 = 0.011;
/// The upward part of a surface's normal from which it is a floor.
const FLOOR_NORMAL: f64 = 0.5;
/// The steepest slope that the ghost keeps to, as rise over run.
const STEEPEST: f64 = 1.3;
/// The highest wall that it gets over from the ground, in jumps.
const WALL_HEIGHT: f64 = 1.0 / 3.0;

pub(super) struct Ghost {
    pub position: [f64; 2],
    pub velocity: [f64; 2],
    pub airborne: bool,
    /// Tiles along x that walls have kept it from going.
    pub barred: f64,
    abilities: Abilities,
    clearance: f64,
    /// It stands against a wall that it cannot pass.
    is_stopped: bool,
}

impl Ghost {
    pub fn new(
        position: [f64; 2],
        velocity: [f64; 2],
        airborne: bool,
        abilities: Abilities,
    ) -> Self {
        let clearance = CLEARANCE * abilities.view;
        Self { position, velocity, airborne, barred: 0.0, abilities, clearance, is_stopped: false }
    }

    /// Whether the terrain accounts for its motion. It does not on a moving platform or in a loop.
    pub fn takes_to(&self, terrain: TerrainProbe) -> bool {
        let ([x, y], [vx, vy]) = (self.position, self.velocity);
        if self.airborne || self.velocity == [0.0; 2] {
            return true;
        }
        // Its centre may be past a ledge that its feet are still on.
        let reach = self.abilities.foot_height + self.abilities.scale();
        let floor = |x: f64| terrain.cast_ray([x, y], [x, y + reach]);
        let floor = floor(x).or_else(|| floor(x - reach.copysign(vx) / 2.0));
        vy.abs() <= STEEPEST * vx.abs() && floor.is_some_and(|hit| hit.velocity == [0.0; 2])
    }

    /// One stride where nothing is known but the y of the `ground` below. On the ground it keeps
    /// the share `slope_kept` of its vertical speed.
    #[inline]
    pub fn advance_over(&mut self, ground: f64, slope_kept: f64) {
        self.position[0] += self.velocity[0] * SPACING;
        if self.airborne {
            self.position[1] += self.fall();
            if self.position[1] >= ground && self.velocity[1] > 0.0 {
                self.land([self.position[0], ground]);
            }
        } else {
            self.velocity[1] *= slope_kept;
            self.position[1] += self.velocity[1] * SPACING;
        }
    }

    /// One stride through the terrain.
    #[inline]
    pub fn advance(&mut self, terrain: TerrainProbe) {
        let (from, stride) = (self.position[0], self.velocity[0] * SPACING);
        if self.airborne {
            self.fly(terrain, stride);
        } else if self.is_stopped {
            self.barred += stride;
        } else if stride != 0.0 {
            self.walk(terrain, stride);
        }
        if self.is_stopped && self.position[0] != from {
            self.barred += from + stride - self.position[0];
        }
    }

    /// Gains one stride's speed, and gives the distance fallen.
    #[inline]
    fn fall(&mut self) -> f64 {
        let before = self.velocity[1];
        self.velocity[1] =
            (before + self.abilities.gravity * SPACING).min(self.abilities.fall_speed);
        (before + self.velocity[1]) * (SPACING / 2.0)
    }

    #[inline]
    fn land(&mut self, position: [f64; 2]) {
        (self.position, self.velocity[1], self.airborne) = (position, 0.0, false);
    }

    /// The y at which it would stand at `x`, on a floor from `up` above its feet to `down` below.
    #[inline]
    fn floor_at(&self, terrain: TerrainProbe, x: f64, up: f64, down: f64) -> Option<f64> {
        let feet = self.position[1] + self.abilities.foot_height;
        let hit = terrain.cast_ray([x, feet - up], [x, feet + down])?;
        (hit.fraction > 0.0).then(|| self.position[1] - up + (up + down) * hit.fraction)
    }

    /// How far above its feet it feels for walls.
    #[inline]
    fn waist(&self) -> f64 {
        self.abilities.foot_height.max(self.clearance)
    }

    fn walk(&mut self, terrain: TerrainProbe, stride: f64) {
        let [x, y] = self.position;
        let feet = y + self.abilities.foot_height;
        let (waist, slope) = (feet - self.waist(), STEEPEST * stride.abs() + self.clearance);
        if let Some(wall) = terrain.cast_ray([x, waist], [x + stride, waist]) {
            let up = slope.max(WALL_HEIGHT * self.abilities.jump_height);
            // A floor that is no higher than where the wall was felt lies behind it, or under it.
            let is_top = |floor: &f64| *floor < y - self.waist() + self.clearance / 2.0;
            match self.floor_at(terrain, x + stride, up, self.clearance).filter(is_top) {
                Some(floor) => self.position = [x + stride, floor],
                None => {
                    self.position[0] += stride * wall.fraction;
                    self.is_stopped = true;
                }
            }
        } else if let Some(floor) = self.floor_at(terrain, x + stride, self.waist(), slope) {
            self.position = [x + stride, floor];
        } else {
            self.position[0] += stride;
            (self.airborne, self.velocity[1]) = (true, 0.0);
        }
    }

    fn fly(&mut self, terrain: TerrainProbe, stride: f64) {
        let drop = self.fall();
        let [x, y] = self.position;
        let legs = if drop > 0.0 { self.abilities.foot_height } else { 0.0 };
        let Some(hit) = terrain.cast_ray([x, y], [x + stride, y + drop + legs]) else {
            self.position = [x + stride, y + drop];
            return;
        };
        let met = [x + stride * hit.fraction, y + (drop + legs) * hit.fraction];
        if hit.normal[1] < -FLOOR_NORMAL {
            return self.land([met[0], met[1] - self.abilities.foot_height]);
        }
        if hit.normal[1] > FLOOR_NORMAL {
            (self.position, self.velocity[1]) = ([met[0], met[1] + self.clearance], 0.0);
            return;
        }
        let up = self.waist() + self.clearance;
        if drop > 0.0
            && let Some(floor) = self.floor_at(terrain, x + stride, up, drop)
        {
            return self.land([x + stride, floor]);
        }
        // It slides along the wall.
        self.barred += stride;
        match terrain.cast_ray([x, y], [x, y + drop + legs]) {
            Some(floor) if drop > 0.0 => self.land([x, y + (drop + legs) * floor.fraction - legs]),
            Some(_) => self.velocity[1] = 0.0,
            None => self.position[1] += drop,
        }
    }
}
