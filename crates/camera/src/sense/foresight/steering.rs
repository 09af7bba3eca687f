//! Choosing the camera's acceleration along one axis, from the trend and the foreseen path.

use super::path::{PLACES, SPACING};

/// How much more freely the camera may accelerate than a constant acceleration would allow, while
/// the path is in no danger: it will not keep that acceleration up.
const FREEDOM: f64 = 6.31;
/// Tiles that a path must go some way for the camera to set off that way.
const LEAST_TRAVEL: f64 = 0.02;
/// The share of its speed that a camera is trusted to shed by itself before it outruns the path.
const SLOWING_SHARE: f64 = 0.144;
const LANES: usize = 4;

/// The camera along one axis, at the start of a step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AxisMotion {
    pub position: f64,
    pub speed: f64,
    pub half_view: f64,
    pub dt: f64,
}

impl AxisMotion {
    /// Braking by `drag` per second and by dry `friction`, which ends in a real stop.
    #[inline]
    pub fn braking(&self, drag: f64, friction: f64) -> f64 {
        let speed = self.speed.abs();
        -(speed * drag + friction).min(speed / self.dt).copysign(self.speed)
    }
}

/// How the path is kept in view.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Coverage {
    /// Seconds by which each place must be in view before the subject gets there.
    pub ahead: f64,
    /// Tiles inside the view.
    pub margin: f64,
    /// Tiles by which the camera may get ahead of the subject, to show what is coming.
    pub lead: f64,
    /// Seconds added to every deadline, so that a near one does not jerk the camera.
    pub softening: f64,
    /// 1 is the constant acceleration that is just in time.
    pub firmness: f64,
    /// The most that it asks for, in tiles/s².
    pub limit: f64,
}

impl Coverage {
    /// The acceleration nearest to `wanted` that keeps `places`, foreseen `age` seconds ago, in view.
    #[inline]
    pub fn apply(&self, wanted: f64, places: &[f64; PLACES], age: f64, camera: AxisMotion) -> f64 {
        let reach = (camera.half_view - self.margin).max(0.0);
        let span = reach + self.lead;
        let behind = (self.ahead / SPACING + 0.5) as usize;
        let slowing = SLOWING_SHARE * camera.speed;
        // Four lanes, which the compiler turns into vector instructions.
        let (mut least, mut most) = ([f64::MIN; LANES], [f64::MAX; LANES]);
        let (mut lowest, mut highest) = ([places[0]; LANES], [places[0]; LANES]);
        let subjects: [f64; PLACES] = std::array::from_fn(|i| places[i.saturating_sub(behind)]);
        for first in (1..PLACES).step_by(LANES) {
            for lane in 0..LANES {
                // What cannot be shown together with the subject is not asked for.
                let (index, subject) = (first + lane, subjects[first + lane]);
                let place = lesser(greater(places[index], subject - span), subject + span);
                let time = greater(index as f64 * SPACING - age - self.ahead, 0.0);
                let gap = place - camera.position - camera.speed * time;
                let gain = 1.0 / ((time + self.softening) * (time + self.softening) + 1e-4);
                least[lane] =
                    greater(least[lane], (gap - reach + lesser(slowing, 0.0) * time) * gain);
                most[lane] =
                    lesser(most[lane], (gap + reach + greater(slowing, 0.0) * time) * gain);
                (lowest[lane], highest[lane]) =
                    (lesser(lowest[lane], place), greater(highest[lane], place));
            }
        }
        let [least, highest] =
            [least, highest].map(|[a, b, c, d]| greater(greater(a, b), greater(c, d)));
        let [most, lowest] = [most, lowest].map(|[a, b, c, d]| lesser(lesser(a, b), lesser(c, d)));
        // The camera is never sent a way that the subject is not going: that would swing it back.
        let push = |need: f64, travel: f64, speed: f64| {
            let need = need * 2.0 * self.firmness;
            let need = if need > 0.0 { lesser(need, self.limit) } else { need * FREEDOM };
            if travel > LEAST_TRAVEL {
                need
            } else {
                lesser(need, greater(-speed, 0.0) / camera.dt)
            }
        };
        let least = push(least, highest - places[0], camera.speed);
        let most = -push(-most, places[0] - lowest, -camera.speed);
        if least > most { (least + most) / 2.0 } else { lesser(greater(wanted, least), most) }
    }
}

// Unlike `f64::min` and `max`, these spend nothing on NaN, which no path holds.
#[inline]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
