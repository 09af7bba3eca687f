//! The third-person view, which moves over rings round the subject.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{FOV, Limits, RigInput, RigShape, SECONDS, SENSITIVITY};
use crate::director::curve;
use crate::director::pose::{Pose, direction, pitch_of, yaw_of};
use crate::director::spring::Spring;
use crate::space::angle::{nearest_turn, wrapped};
use crate::{Problem, STEP};

/// One level circle on which the orbit camera can stand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ring {
    /// Tiles above the subject's eyes. Higher looks down more steeply.
    pub height: f64,
    /// Tiles out from the subject. More shows more, and makes the subject smaller.
    pub radius: f64,
}

/// The settings of the orbit view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Orbit {
    /// The rings from lowest to highest, one or more. The camera glides on a curve through them,
    /// and rests halfway along it.
    pub rings: Vec<Ring>,
    /// Degrees per mouse count, round and up. The climb from the lowest ring to the highest counts
    /// as 90°.
    pub mouse_sensitivity: [f64; 2],
    /// Degrees per second at full stick, round and up.
    pub stick_sensitivity: [f64; 2],
    /// The half-life in seconds with which it follows. More softens jumps and trails further.
    pub smoothing: f64,
    /// The half-life in seconds with which it backs out once a wall is gone. More is calmer among
    /// pillars.
    pub recovery: f64,
    /// Whether a cut puts it behind the subject, as suits a 3D game. If not, it looks along +z as
    /// the side view does.
    pub starts_behind: bool,
    /// The vertical field of view in degrees.
    pub fov: f64,
    /// Tiles by which it stands to the right and higher, without turning: a view over the shoulder.
    pub shoulder: [f64; 2],
    /// The half-life in seconds with which it swings behind a moving subject. 0 leaves it where the
    /// player put it, and so does reduced motion.
    pub recenter: f64,
    /// Seconds after the player last turned it before that begins.
    pub recenter_wait: f64,
}

impl Default for Orbit {
    fn default() -> Self {
        let rings = [(-1.5, 4.5), (2.0, 7.5), (9.0, 2.5)];
        Self {
            rings: rings.map(|(height, radius)| Ring { height, radius }).into(),
            mouse_sensitivity: [0.15, 0.1],
            stick_sensitivity: [160.0, 80.0],
            smoothing: 0.06,
            recovery: 0.35,
            starts_behind: false,
            fov: 58.0,
            shoulder: [0.0; 2],
            recenter: 0.0,
            recenter_wait: 1.0,
        }
    }
}

impl Orbit {
    pub(super) fn check(&self, limits: &mut Limits) {
        if self.rings.is_empty() {
            limits.0.push(Problem::error("`orbit.rings` is empty", "give at least one ring"));
        }
        for ring in &self.rings {
            limits.hold("orbit.rings.height", ring.height, -1e4..=1e4);
            limits.hold("orbit.rings.radius", ring.radius, 0.01..=1e4);
        }
        for axis in 0..2 {
            limits.hold("orbit.mouse_sensitivity", self.mouse_sensitivity[axis], SENSITIVITY);
            limits.hold("orbit.stick_sensitivity", self.stick_sensitivity[axis], SENSITIVITY);
        }
        limits.hold("orbit.smoothing", self.smoothing, SECONDS);
        limits.hold("orbit.recovery", self.recovery, SECONDS);
        limits.hold("orbit.fov", self.fov, FOV);
        self.shoulder.iter().for_each(|&by| limits.hold("orbit.shoulder", by, -1e4..=1e4));
        limits.hold("orbit.recenter", self.recenter, SECONDS);
        limits.hold("orbit.recenter_wait", self.recenter_wait, SECONDS);
    }
}

/// From the subject's eyes to a camera that looks along `yaw`, `level` of the way up the rings.
fn arm(now: &RigInput, yaw: f64, level: f64) -> DVec3 {
    now.shape.mixed(|RigShape { rings, .. }| {
        let along = |figure: fn(&Ring) -> f64| {
            let knot = |i: usize| [i as f64, figure(&rings[i])];
            curve::through(rings.len(), knot, level * (rings.len() - 1) as f64)
        };
        -direction(yaw, 0.0) * along(|ring| ring.radius) - DVec3::Y * along(|ring| ring.height)
    })
}

fn shoulder(now: &RigInput, yaw: f64) -> DVec3 {
    let right = direction(yaw + 90.0, 0.0);
    now.shape.mixed(|shape| right * shape.shoulder[0] - DVec3::Y * shape.shoulder[1])
}

const RESTING_LEVEL: f64 = 0.5;
const DEGREES_OF_CLIMB: f64 = 90.0;
/// Seconds ahead that it looks for walls, so that most pull-ins are glides and not snaps.
const FORESIGHT: f64 = 0.35;
const PULL_IN_HALF_LIFE: f64 = 0.08;
/// Tiles from the subject within which they fill the picture, so that it would rather rise than go there.
const TOO_CLOSE: f64 = 3.5;
/// What it tries adding to its level, the least first.
const LIFTS: [f64; 3] = [0.15, 0.3, 0.45];
const LOCK_ON_HALF_LIFE: f64 = 0.15;
/// Tiles/s over the floor from which the subject has a way to be behind.
const MOVING: f64 = 0.5;
/// Degrees off the line of sight beyond which a subject is coming toward the camera.
const ONCOMING: f64 = 135.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::director) struct OrbitRig {
    pub yaw: f64,
    pub level: f64,
    pub pivot: Spring<DVec3>,
    /// The share of its arm's length that walls leave it.
    pub extension: Spring<f64>,
    /// What is added to `level` to see over a low wall.
    pub lift: Spring<f64>,
    /// Degrees per second that it is being turned.
    pub turn_rate: Spring<f64>,
    /// Seconds since the player last turned it.
    pub idle_for: f64,
    /// Degrees per second that it swings by itself.
    pub swing_speed: f64,
    /// What a lock-on adds to the unit vector along which it looks.
    pub glance: Spring<DVec3>,
}

impl OrbitRig {
    pub fn facing(yaw: f64, now: &RigInput) -> Self {
        Self::at(yaw, RESTING_LEVEL, now)
    }

    /// On the line from the subject to `eye`, as nearly as the rings allow.
    pub fn toward(eye: DVec3, now: &RigInput) -> Self {
        const LEVELS_TRIED: u32 = 360;
        let yaw = yaw_of(now.position - eye);
        let miss = |level: &f64| {
            let stand = now.head() + arm(now, yaw, *level);
            (pitch_of(stand - now.position) - pitch_of(eye - now.position)).abs()
        };
        let levels = (0..=LEVELS_TRIED).map(|i| f64::from(i) / f64::from(LEVELS_TRIED));
        let level = levels.min_by(|a, b| miss(a).total_cmp(&miss(b)));
        Self::at(yaw, level.unwrap_or(RESTING_LEVEL), now)
    }

    fn at(yaw: f64, level: f64, now: &RigInput) -> Self {
        let room =
            now.sight.free_share_with_margin(now.head(), arm(now, yaw, level) + shoulder(now, yaw));
        let (pivot, extension) = (Spring::at(now.head()), Spring::at(room));
        Self { yaw, level, pivot, extension, ..Self::default() }
    }

    pub fn step(&mut self, now: &RigInput) -> Pose {
        let settings = &now.rigs.orbit;
        let turn = now.turn(settings.mouse_sensitivity, settings.stick_sensitivity);
        self.idle_for = if turn.x == 0.0 { self.idle_for + STEP } else { 0.0 };
        let turn = turn.with_x(if now.lock_on.is_some() { 0.0 } else { turn.x } + self.swing(now));
        self.yaw = wrapped(self.yaw + turn.x);
        self.level = (self.level - turn.y / DEGREES_OF_CLIMB).clamp(0.0, 1.0);
        self.turn_rate.step(turn.x / STEP, PULL_IN_HALF_LIFE);

        let (lift, room_soon) = self.look_ahead(now);
        let half_life = if lift > self.lift.value { PULL_IN_HALF_LIFE } else { settings.recovery };
        let level = (self.level + self.lift.step(lift, half_life)).clamp(0.0, 1.0);
        let (head, arm) = (now.head(), arm(now, self.yaw, level));
        // However fast the subject, trailing must not take it off the screen.
        let trail = self.pivot.step(head, settings.smoothing) - head;
        self.pivot.value = head + trail.clamp_length_max(0.3 * arm.length());
        let boom = self.pivot.value + arm - head + shoulder(now, self.yaw);
        let extension = self.extend(boom, room_soon, now);
        let (eye, sight) = (head + boom * extension, -arm * extension);
        // It looks halfway between the subject and the target, so that both are seen.
        let glance = now.lock_on.map(|target| (target - eye).normalize_or_zero());
        let glance = self.glance.step(glance.unwrap_or_default(), LOCK_ON_HALF_LIFE);
        let turned = (sight + glance * sight.length()).normalize_or_zero() * sight.length();
        let sight = if glance == DVec3::ZERO { sight } else { turned };
        Pose::looking(eye, sight, now.shape.mixed(|shape| shape.orbit_fov))
    }

    /// Degrees that it turns by itself in this step: to face a lock-on's target, or to get behind
    /// the subject.
    fn swing(&mut self, now: &RigInput) -> f64 {
        let Orbit { recenter, recenter_wait, .. } = now.rigs.orbit;
        let off = |way: DVec3| {
            (way.x.hypot(way.z) > MOVING).then(|| nearest_turn(yaw_of(way), self.yaw) - self.yaw)
        };
        let recenters = recenter > 0.0 && !now.reduced_motion && self.idle_for > recenter_wait;
        let (goal, half_life) = match now.lock_on {
            Some(target) => (off(target - now.position), LOCK_ON_HALF_LIFE),
            None => (off(now.velocity).filter(|off| recenters && off.abs() < ONCOMING), recenter),
        };
        let mut swing = Spring { value: 0.0, speed: self.swing_speed };
        let turn = match goal {
            Some(goal) => swing.step(goal, half_life),
            None => swing.step(0.0, LOCK_ON_HALF_LIFE),
        };
        self.swing_speed = swing.speed;
        turn
    }

    /// The lift that it will soon want, and the share of its arm that walls will then leave it.
    fn look_ahead(&self, now: &RigInput) -> (f64, f64) {
        let travel = now.velocity * FORESIGHT;
        let head_soon = now.head() + travel * now.sight.free_share(now.head(), travel);
        let yaw_soon = self.yaw + (self.turn_rate.value * FORESIGHT).clamp(-30.0, 30.0);
        let with_room = |lift: f64| {
            let boom = arm(now, yaw_soon, (self.level + lift).min(1.0)) + shoulder(now, yaw_soon);
            let room = now.sight.free_share(head_soon, boom);
            (room == 1.0 || room * boom.length() >= TOO_CLOSE, (lift, room))
        };
        let (is_roomy, unlifted) = with_room(0.0);
        // A player who has lowered the camera means it to slide in along the floor.
        if is_roomy || self.level < RESTING_LEVEL - LIFTS[0] {
            return unlifted;
        }
        let roomy = LIFTS.into_iter().map(with_room).find(|&(is_roomy, _)| is_roomy);
        roomy.map_or(unlifted, |(_, lifted)| lifted)
    }

    fn extend(&mut self, boom: DVec3, room_soon: f64, now: &RigInput) -> f64 {
        // An arm of no length has no direction.
        const SHORTEST: f64 = 1e-3;
        let room = now.sight.free_share_with_margin(now.head(), boom).max(SHORTEST);
        let goal = room.min(room_soon);
        let inward = goal < self.extension.value;
        let half_life = if inward { PULL_IN_HALF_LIFE } else { now.rigs.orbit.recovery };
        let extension = self.extension.step(goal, half_life);
        let longest = if now.in_transition { 1.0 } else { room };
        if !(SHORTEST..=longest).contains(&extension) {
            self.extension = Spring::at(extension.clamp(SHORTEST, longest));
        }
        self.extension.value
    }
}
