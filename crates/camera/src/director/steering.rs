//! Turning the movement stick into a direction in the world.

use glam::{DVec2, DVec3};

use super::controls::within;
use super::pose::direction;

/// A stick pushed less than this is let go.
const RELEASED: f64 = 0.15;
/// The cosine of the widest swing of the stick that still counts as holding one direction. It lets
/// a second key join the first.
const STILL_HELD: f64 = 0.6;

/// What the screen's directions mean in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Basis {
    pub yaw: f64,
    /// In the side view, up on the stick is up, not away.
    pub side: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Held {
    pub way: DVec2,
    pub basis: Basis,
    /// Whether the view has changed while it was held, so that it keeps its old basis.
    pub kept: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Steering {
    pub held: Option<Held>,
}

impl Steering {
    /// Lets the direction that is held now keep its meaning until it is released.
    pub fn keep(&mut self) {
        if let Some(held) = &mut self.held {
            held.kept = true;
        }
    }

    /// The stick, cleaned, and the basis in which to read it.
    fn read(&mut self, stick: [f64; 2], basis: Basis) -> (DVec2, Basis) {
        let stick = DVec2::from(stick.map(|push| within(push, 1.0)));
        let way = stick.normalize_or_zero();
        let kept = self.held.filter(|held| held.kept && held.way.dot(way) > STILL_HELD);
        self.held =
            (stick.length() >= RELEASED).then(|| kept.unwrap_or(Held { way, basis, kept: false }));
        (stick, self.held.map_or(basis, |held| held.basis))
    }

    pub fn on_floor(&mut self, stick: [f64; 2], basis: Basis) -> DVec3 {
        let (stick, basis) = self.read(stick, basis);
        floor_direction(stick, basis)
    }

    pub fn along_x(&mut self, stick: [f64; 2], basis: Basis) -> f64 {
        // The sines of the angles off the z axis at which the subject starts to move and runs.
        const STARTS: f64 = 0.17;
        const RUNS: f64 = 0.5;
        let (stick, basis) = self.read(stick, basis);
        if basis.side {
            return stick.x;
        }
        let wish = floor_direction(stick, basis);
        let aligned = ((wish.normalize_or_zero().x.abs() - STARTS) / (RUNS - STARTS)).min(1.0);
        if aligned > 0.0 { (wish.length() * aligned).copysign(wish.x) } else { 0.0 }
    }
}

fn floor_direction(stick: DVec2, basis: Basis) -> DVec3 {
    let stick = stick.clamp_length_max(1.0);
    direction(basis.yaw + 90.0, 0.0) * stick.x - direction(basis.yaw, 0.0) * stick.y
}
