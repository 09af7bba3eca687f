//! The lazy part of steering: where the camera would like to be while the path is in no danger.

use super::character::Abilities;
use super::path::Path;
use super::ramp;
use super::steering::AxisMotion;
use super::trend::{SLOW, Trend};
use crate::sense::subject_state::SubjectState;

/// How much wider the window is for a run that has been in the air throughout, as between walls.
const AIR_WINDOW: f64 = 2.58;
/// Tiles past the window over which a run takes hold of the camera.
const TAKE_UP: f64 = 0.222;
/// Seconds into a run from which the camera grows keen, and the seconds that this takes.
const KEEN_FROM: f64 = 0.345;
const KEEN_TIME: f64 = 0.713;
/// Per second: how fast a wrong speed is made up, at first and when keen.
const FIRST_RESPONSE: f64 = 0.406;
const KEEN_RESPONSE: f64 = 4.87;
/// Per second: speed wanted for each tile of missing lead, at first and when keen.
const FIRST_GAIN: f64 = 0.1;
const KEEN_GAIN: f64 = 2.86;
/// The same for a lead that is too long.
const EXCESS_GAIN: f64 = 0.0299;
/// The response once the camera is ahead, when nothing is urgent.
const CRUISE_RESPONSE: f64 = 3.39;
/// The share of the half view of missing lead at which the camera is fully keen.
const URGENT_GAP: f64 = 3.78;
/// The share of the half view by which the lead grows toward the way mostly gone.
const HEADING_LEAD: f64 = 0.0624;
/// Seconds of pace that are added to the lead.
const PACE_LEAD: f64 = 0.0112;
/// The share of the window that is spared a run that the camera is already following.
const ROLLING_SHARE: f64 = 0.931;
/// Per second: how fast the camera gives way to a run against it that is still inside the window.
const TURN_RESPONSE: f64 = 0.143;
/// The share of the braking that is spared when the subject stops on the way mostly gone.
const ONWARD_SHARE: f64 = 0.15;
/// The greatest speed, as a multiple of the subject's.
const TOP_SPEED: f64 = 2.67;
/// Per second, and half views per second²: the braking of a camera with no run to follow.
const RUN_DRAG: f64 = 1.99;
const RUN_FRICTION: f64 = 0.019;
/// Per second: more drag while the subject runs the other way.
const TURN_DRAG: f64 = 0.146;
/// The same two as for a run, on the axis of gravity.
const FLOOR_DRAG: f64 = 3.27;
const FLOOR_FRICTION: f64 = 0.602;
/// Per second: speed wanted for each tile outside the slack, and how fast it is made up.
const FLOOR_GAIN: f64 = 1.55;
const FLOOR_RESPONSE: f64 = 1.79;
/// The slack for a camera that is too high, as a multiple of that for one that is too low.
const HIGH_SLACK: f64 = 0.571;
/// The share of the floor's pull that is left while the subject is in the air.
const AIR_PULL: f64 = 2.09;
/// The share of the half view, above its centre, that a high flight should keep within; and the most
/// of it by which the camera rises for that.
const HEADROOM: f64 = 0.751;
const HIGHEST_REST: f64 = 0.214;
/// Seconds of a lasting climb, and of a lasting descent, by which the camera is ahead of the floor.
const CLIMB_LEAD: f64 = 0.5;
const DESCENT_LEAD: f64 = 0.0248;
/// The share of the braking that is spared while a climb or a descent goes on the camera's way.
const ROLLING_CLIMB_SHARE: f64 = 0.143;
/// The share of the half view outside the slack over which the floor takes hold of the camera.
const FLOOR_TAKE_UP: f64 = 0.0824;
/// The share of the half view beyond which a standing subject is brought back even against the way
/// that the camera came.
const RIM: f64 = 0.563;
/// Seconds of standing after which the camera begins to brake harder, and by which it has stopped.
const SETTLING: [f64; 2] = [1.1, 1.75];

/// The acceleration, braked harder and harder once the subject has stood for a while.
#[inline]
fn settled(acceleration: f64, trend: &Trend, camera: AxisMotion) -> f64 {
    let share = ramp(trend.still_for, SETTLING[0], SETTLING[1]);
    if share == 0.0 {
        return acceleration;
    }
    let stopping = camera.braking(1.0 / (SETTLING[1] - trend.still_for).max(0.02), 0.5);
    acceleration + (stopping - acceleration) * share
}

/// Getting ahead of a run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RunFraming {
    /// Tiles to be ahead by.
    pub lead: f64,
    /// Tiles that a run must cover before it counts.
    pub window: f64,
    /// Multiplies every time of response.
    pub laziness: f64,
}

impl RunFraming {
    #[inline]
    pub fn acceleration(
        &self,
        axis: usize,
        subject: &SubjectState,
        trend: &Trend,
        path: Option<&Path>,
        camera: AxisMotion,
    ) -> f64 {
        let (run, haste) = (trend.runs[axis], 1.0 / self.laziness.max(0.1));
        let is_going = subject.velocity[axis] * run.way >= SLOW;
        let (speed, pace) = (camera.speed * run.way, (trend.pace[axis] * run.way).max(0.0));
        let is_turning = is_going && speed < 0.0;
        let drag = if is_turning { RUN_DRAG + TURN_DRAG } else { RUN_DRAG };
        let spared = if is_going && !is_turning { (pace / (speed + 1e-9)).min(1.0) } else { 0.0 };
        let onward = (trend.heading[axis] * camera.speed.signum()).max(0.0);
        let braking =
            haste * (1.0 - spared) * if is_turning { 1.0 } else { 1.0 - ONWARD_SHARE * onward };
        let coasting = camera.braking(drag * braking, RUN_FRICTION * camera.half_view * braking);

        let giving_way =
            if is_turning { TURN_RESPONSE * pace * run.way * (-speed).min(1.0) } else { 0.0 };
        let coasting = coasting + giving_way * haste;

        let heading = trend.heading[axis] * run.way;
        let is_aloft = axis == 0 && trend.airborne_for >= run.seconds;
        let window = if is_aloft { self.window * AIR_WINDOW } else { self.window };
        let rolling = (speed / (pace + 1.0)).clamp(0.0, 1.0);
        let window = window * (1.0 - heading.max(0.0)) * (1.0 - ROLLING_SHARE * rolling);
        let hold = if is_going { ramp(run.tiles, window, window + TAKE_UP) } else { 0.0 };
        if hold == 0.0 {
            return settled(coasting, trend, camera);
        }
        let lead =
            self.lead + HEADING_LEAD * camera.half_view * heading.max(0.0) + PACE_LEAD * pace;
        let missing = lead - (camera.position - subject.position[axis]) * run.way;
        let keen = ramp(run.seconds, KEEN_FROM, KEEN_FROM + KEEN_TIME);
        let mix = |from: f64, to: f64, share: f64| from + (to - from) * share;
        let gain = if missing > 0.0 { mix(FIRST_GAIN, KEEN_GAIN, keen) } else { EXCESS_GAIN };
        let urgency = ramp(missing, 0.0, URGENT_GAP * camera.half_view);
        let response = mix(FIRST_RESPONSE, mix(CRUISE_RESPONSE, KEEN_RESPONSE, urgency), keen);
        let foreseen = path.map_or(pace, |path| path.mean_speed(axis) * run.way);
        let wanted = (foreseen + gain * haste * missing).clamp(0.0, TOP_SPEED * pace);
        let chasing = (wanted - speed) * (response * haste).min(1.0 / camera.dt);
        mix(coasting, chasing * run.way, hold)
    }
}

/// Resting above the floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FloorFraming {
    /// Tiles from the floor down to the view's centre.
    pub height: f64,
    /// Tiles by which the camera may be too low.
    pub slack: f64,
    /// Multiplies every time of response.
    pub laziness: f64,
}

impl FloorFraming {
    /// `last_way` is the sign of the camera's latest travel.
    #[inline]
    pub fn acceleration(
        &self,
        floor: f64,
        trend: &Trend,
        abilities: &Abilities,
        camera: AxisMotion,
        last_way: f64,
    ) -> f64 {
        let haste = 1.0 / self.laziness.max(0.1);
        let climb = trend.floor_pace;
        let floor = floor + climb * if climb < 0.0 { CLIMB_LEAD } else { DESCENT_LEAD };
        let half = camera.half_view;
        let headroom = (HEADROOM * half - abilities.flight_height).max(-HIGHEST_REST * half);
        let lowest = (self.height + self.slack).min(headroom);
        let highest = self.height.min(lowest) - self.slack * HIGH_SLACK;
        let below = camera.position - floor;
        let outside = below.clamp(highest, lowest) - below;
        let swings_back = trend.still_for > 0.0
            && outside * last_way < 0.0
            && (floor - camera.position).abs() < RIM * camera.half_view;
        let carried_on = if trend.still_for > 0.0 {
            0.0
        } else {
            (climb / (camera.speed + 1e-9)).clamp(0.0, 1.0)
        };
        let braking = haste * (1.0 - ROLLING_CLIMB_SHARE * carried_on);
        let coasting = camera.braking(FLOOR_DRAG * braking, FLOOR_FRICTION * half * braking);
        if outside == 0.0 || swings_back {
            return settled(coasting, trend, camera);
        }
        let pull = if trend.supported { haste } else { haste * AIR_PULL };
        let response = (FLOOR_RESPONSE * haste).min(1.0 / camera.dt);
        let drawn = (outside * FLOOR_GAIN * pull - camera.speed) * response;
        let hold = ramp(outside.abs(), 0.0, FLOOR_TAKE_UP * half);
        settled(coasting + (drawn - coasting) * hold, trend, camera)
    }
}
