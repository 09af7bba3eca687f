//! The 3D cameras, each with its settings and its memory.

mod first;
mod fly;
mod orbit;
mod rail;
mod shape;
mod track;

use std::ops::RangeInclusive;

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

pub use first::FirstPerson;
pub(super) use first::FirstRig;
pub(super) use fly::FlyRig;
pub use fly::{Fly, FlyStart};
pub(super) use orbit::OrbitRig;
pub use orbit::{Orbit, Ring};
pub use rail::RailRide;
pub(super) use rail::RailRig;
pub(super) use shape::{BlendedShape, RigBlend, RigShape, advance_blends};
pub use track::Rail;
pub(super) use track::Track;

use super::Controls;
use super::obstacles::LineOfSight;
use super::pose::Pose;
use crate::{Error, Problem, STEP};

/// The settings of the 3D views. Lengths are in tiles, whatever the world's units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rigs {
    /// The view through the subject's eyes.
    pub first: FirstPerson,
    /// The view from round the subject.
    pub orbit: Orbit,
    /// The view from a rail.
    pub rail: RailRide,
    /// The free camera.
    pub fly: Fly,
    /// Whether pushing the mouse or the look stick forward looks down.
    pub invert_look: bool,
    /// Seconds from a view to its neighbour, and somewhat more for a long way round. 0 cuts.
    pub transition: f64,
    /// Degrees that the field of view widens in the rail, orbit and first-person views as the
    /// subject speeds up. More feels faster; 0 turns it off, and so does reduced motion.
    pub speed_fov: f64,
    /// The subject's speed over the ground, in tiles per second, that widens it fully.
    pub full_speed: f64,
}

impl Default for Rigs {
    fn default() -> Self {
        Self {
            first: FirstPerson::default(),
            orbit: Orbit::default(),
            rail: RailRide::default(),
            fly: Fly::default(),
            invert_look: false,
            transition: 0.7,
            speed_fov: 6.0,
            full_speed: 12.0,
        }
    }
}

impl Rigs {
    pub(crate) fn check(&self) -> Result<(), Error> {
        let mut limits = Limits::default();
        self.first.check(&mut limits);
        self.orbit.check(&mut limits);
        self.rail.check(&mut limits);
        self.fly.check(&mut limits);
        limits.hold("transition", self.transition, SECONDS);
        limits.hold("speed_fov", self.speed_fov, 0.0..=60.0);
        limits.hold("full_speed", self.full_speed, 0.01..=1e4);
        limits.verdict()
    }
}

pub(super) const FOV: RangeInclusive<f64> = 1.0..=170.0;
pub(super) const PITCH: RangeInclusive<f64> = -89.0..=89.0;
pub(super) const COORDINATE: RangeInclusive<f64> = -1e12..=1e12;
pub(super) const SECONDS: RangeInclusive<f64> = 0.0..=60.0;
const SENSITIVITY: RangeInclusive<f64> = -1e4..=1e4;

/// Gathers the numbers that are out of their ranges.
#[derive(Default)]
pub(super) struct Limits(Vec<Problem>);

impl Limits {
    pub fn hold(&mut self, name: &str, value: f64, range: RangeInclusive<f64>) {
        if !range.contains(&value) {
            let remedy = format!("give a number from {} to {}", range.start(), range.end());
            self.0.push(Problem::error(format!("`{name}` is {value}"), remedy));
        }
    }

    pub fn hold_if_set(&mut self, name: &str, value: Option<f64>, range: RangeInclusive<f64>) {
        self.hold(name, value.unwrap_or(*range.start()), range);
    }

    pub fn verdict(self) -> Result<(), Error> {
        Error::unless_warnings(self.0).map(drop)
    }
}

/// All that a rig is told in one step, in tiles with y down.
#[derive(Clone, Copy)]
pub(super) struct RigInput<'a> {
    pub position: DVec3,
    pub velocity: DVec3,
    pub facing: Option<f64>,
    /// The side camera's pose, without kickback or shake.
    pub side: Pose,
    pub controls: Controls,
    pub sight: LineOfSight<'a>,
    pub rigs: &'a Rigs,
    pub shape: BlendedShape<'a>,
    /// What the orbit is locked on to.
    pub lock_on: Option<DVec3>,
    pub tracks: &'a [Track],
    pub reduced_motion: bool,
    /// Whether the picture is a mix of views, and so not where the rig itself stands.
    pub in_transition: bool,
}

impl RigInput<'_> {
    /// The subject's eyes, at which the other views look.
    pub fn head(&self) -> DVec3 {
        self.position - DVec3::Y * self.shape.mixed(|shape| shape.eye_height)
    }

    /// Degrees that the player turns the view in this step, to the right and up.
    fn turn(&self, per_count: [f64; 2], per_second: [f64; 2]) -> DVec2 {
        let mouse = DVec2::from(self.controls.look) * DVec2::from(per_count);
        let stick = DVec2::from(self.controls.look_stick) * DVec2::from(per_second) * STEP;
        (mouse + stick) * DVec2::new(1.0, if self.rigs.invert_look { 1.0 } else { -1.0 })
    }

    pub fn without_controls(&self) -> Self {
        Self { controls: Controls::default(), ..*self }
    }
}
