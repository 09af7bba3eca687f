//! Turns the velocity that a body wants into one that it can have, by casting ahead.
//!
//! Left to the solver, a landing at full speed would sink in and spring back, and a camera that
//! leads by velocity would show every such spike many times over.

use glam::DVec2;

use super::{Hit, SKIN, Solids};
use crate::space::{Area, sign};
use leadroom_camera::STEP;

/// A falling body that misses a ledge by less than this gets onto it.
const LEDGE_GRACE: f64 = 0.15;
/// A rising body that catches a ceiling by less than this slips past it.
const CORNER_GRACE: [f64; 2] = [0.1, 0.2];

/// What a body can walk on.
#[derive(Clone, Copy)]
pub(crate) struct Footing {
    /// The cosine of the steepest slope.
    pub flatness: f64,
    pub step_height: f64,
}

/// One step's motion.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StepMotion {
    pub velocity: DVec2,
    /// A hop onto a step or round a corner. It is too brief to count as velocity.
    pub shift: DVec2,
    pub floor: Option<Hit>,
    pub wall: Option<Hit>,
    pub ceiling: bool,
}

impl StepMotion {
    pub fn end(&self, body: Area) -> Area {
        body.at(body.center + self.shift + self.velocity * STEP)
    }
}

impl Footing {
    pub fn new(steepest_slope: f64, step_height: f64) -> Self {
        Self { flatness: steepest_slope.to_radians().cos() - 1e-6, step_height }
    }

    fn walkable(&self, hit: &Hit) -> bool {
        -hit.normal.y >= self.flatness
    }

    /// The floor within `reach` below, with blocks where they will be after `seconds`.
    pub fn floor(&self, around: &Solids, body: Area, reach: f64, seconds: f64) -> Option<Hit> {
        let hit = around.cast(body, DVec2::Y * (reach + 2.0 * SKIN), seconds);
        hit.filter(|hit| self.walkable(hit))
    }

    /// The motion of a body that wants `velocity`. One that is `standing` keeps to its floor.
    pub fn plan(
        &self,
        around: &Solids,
        body: Area,
        velocity: DVec2,
        standing: Option<Hit>,
    ) -> StepMotion {
        let mut motion = self.slide(around, body, velocity, DVec2::ZERO);
        if motion.wall.is_some() && (standing.is_some() || velocity.y >= 0.0) {
            let height = standing.map_or(LEDGE_GRACE.min(self.step_height), |_| self.step_height);
            if let Some(stepped) = self.step_up(around, body, velocity, height, standing) {
                return stepped;
            }
        }
        if motion.ceiling && standing.is_none() {
            motion = self.slip_past(around, body, velocity).unwrap_or(motion);
        }
        match standing {
            Some(floor) => self.keep_to_floor(around, body, motion, floor).unwrap_or(motion),
            None => motion,
        }
    }

    fn slide(&self, around: &Solids, body: Area, wanted: DVec2, shift: DVec2) -> StepMotion {
        let body = body.at(body.center + shift);
        let mut motion = StepMotion { velocity: wanted, shift, ..StepMotion::default() };
        for _ in 0..6 {
            let Some(hit) = around.sweep(body, motion.velocity) else { return motion };
            let (normal, relative) = (hit.normal, motion.velocity - hit.velocity);
            let excess = -relative.dot(normal) - hit.gap.max(0.0) / STEP;
            if self.walkable(&hit) {
                // Only the height gives way: a slope neither slows a run nor lets a body slip.
                motion.velocity.y += excess / normal.y;
                motion.floor = Some(hit);
            } else if normal.y > self.flatness && relative.y < 0.0 && motion.floor.is_none() {
                motion.velocity.y += (excess / normal.y).min(-relative.y);
                motion.ceiling = true;
            } else if relative.x * normal.x < 0.0 {
                // The run gives way first, or pushing at a steep slope would climb it.
                motion.velocity.x +=
                    sign(normal.x) * (excess / normal.x.abs()).min(relative.x.abs());
                if motion.floor.take().is_some() {
                    motion.velocity.y = wanted.y;
                }
                motion.wall = Some(hit);
            } else {
                motion.velocity += normal * excess;
                motion.ceiling |= normal.y > self.flatness;
            }
        }
        // Wedged between two surfaces, which will do as a floor to jump from.
        let wedge = Hit::still(0.0, DVec2::NEG_Y);
        let floor = motion.floor.or((wanted.y > 0.0).then_some(wedge));
        StepMotion { velocity: DVec2::ZERO, floor, ..motion }
    }

    fn step_up(
        &self,
        around: &Solids,
        body: Area,
        velocity: DVec2,
        height: f64,
        standing: Option<Hit>,
    ) -> Option<StepMotion> {
        let headroom = around.cast(body, DVec2::NEG_Y * (height + SKIN), 0.0);
        let height = headroom.map_or(height, |hit| (hit.distance - SKIN).clamp(0.0, height));
        let velocity = velocity.with_y(standing.map_or(0.0, |floor| floor.velocity.y));
        let mut motion = self.slide(around, body, velocity, DVec2::NEG_Y * height);
        if motion.wall.is_some() {
            return None;
        }
        let floor = self.floor(around, motion.end(body), height, STEP)?;
        motion.shift.y += drop_onto(around, motion.end(body), &floor);
        Some(StepMotion { floor: Some(floor), ..motion })
    }

    fn slip_past(&self, around: &Solids, body: Area, velocity: DVec2) -> Option<StepMotion> {
        let shifts = CORNER_GRACE.into_iter().flat_map(|grace| [grace, -grace]);
        shifts.filter(|shift| shift * velocity.x >= 0.0).find_map(|shift| {
            let beside = body.at(body.center + DVec2::X * shift);
            let clear = around.cast(body, DVec2::X * (shift + sign(shift) * SKIN), 0.0).is_none()
                && around.cast(beside, DVec2::NEG_Y * 0.75, 0.0).is_none();
            clear.then(|| self.slide(around, body, velocity, DVec2::X * shift))
        })
    }

    fn keep_to_floor(
        &self,
        around: &Solids,
        body: Area,
        mut motion: StepMotion,
        left: Hit,
    ) -> Option<StepMotion> {
        let run = (motion.velocity.x - left.velocity.x).abs();
        let steepest = self.flatness.acos().tan();
        let reach = self.step_height + run * STEP * steepest;
        let floor = self.floor(around, motion.end(body), reach, STEP)?;
        let slope = |hit: &Hit| (hit.normal.x / hit.normal.y).abs();
        let fastest = run * slope(&floor).max(slope(&left));
        let needed = motion.velocity.y + drop_onto(around, motion.end(body), &floor) / STEP;
        motion.velocity.y = needed.clamp(floor.velocity.y - fastest, floor.velocity.y + fastest);
        motion.shift.y += (needed - motion.velocity.y) * STEP;
        Some(StepMotion { floor: Some(floor), ..motion })
    }
}

/// How far down a body goes to rest on `floor`. One that is too close rises, if there is headroom.
fn drop_onto(around: &Solids, body: Area, floor: &Hit) -> f64 {
    let drop = floor.gap / -floor.normal.y;
    let ceiling = (drop < -1e-5).then(|| around.cast(body, DVec2::Y * (drop - 2.0 * SKIN), STEP));
    ceiling.flatten().map_or(drop, |ceiling| drop.max(-ceiling.gap.max(0.0)))
}
