//! The least change of acceleration that keeps the foreseen path in view, along one axis.

use crate::motion::Smoother;
use crate::sense::foresight::{PLACES, SPACING, Tuning};

const LANES: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Coverage {
    /// Seconds by which each place must be in view before the subject gets there.
    pub ahead: f64,
    /// Tiles from the view's centre within which places are kept, on its lesser and its greater side.
    pub reach: [f64; 2],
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
    pub fn apply(
        &self,
        wanted: f64,
        (places, age): (&[f64; PLACES], f64),
        camera: Smoother,
        tuning: &Tuning,
        dt: f64,
    ) -> f64 {
        let [before, after] = self.reach;
        let behind = (self.ahead / SPACING + 0.5) as usize;
        let slowing = tuning.slowing * camera.velocity;
        // Four lanes, which the compiler turns into vector instructions.
        let (mut least, mut most) = ([f64::MIN; LANES], [f64::MAX; LANES]);
        let (mut lowest, mut highest) = ([places[0]; LANES], [places[0]; LANES]);
        let subjects: [f64; PLACES] = std::array::from_fn(|i| places[i.saturating_sub(behind)]);
        for first in (1..PLACES).step_by(LANES) {
            for lane in 0..LANES {
                // What cannot be shown together with the subject is not asked for.
                let (index, subject) = (first + lane, subjects[first + lane]);
                let place = greater(places[index], subject - before - self.lead);
                let place = lesser(place, subject + after + self.lead);
                let time = greater(index as f64 * SPACING - age - self.ahead, 0.0);
                let gap = place - camera.position - camera.velocity * time;
                let gain = 1.0 / ((time + self.softening) * (time + self.softening) + 1e-4);
                least[lane] =
                    greater(least[lane], (gap - after + lesser(slowing, 0.0) * time) * gain);
                most[lane] =
                    lesser(most[lane], (gap + before + greater(slowing, 0.0) * time) * gain);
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
            let need = if need > 0.0 { lesser(need, self.limit) } else { need * tuning.freedom };
            let is_going = travel > 1e-3 * (before + after);
            if is_going {
                need
            } else {
                lesser(need, greater(-speed, 0.0) / tuning.brake_time.max(dt))
            }
        };
        let least = push(least, highest - places[0], camera.velocity);
        let most = -push(-most, places[0] - lowest, -camera.velocity);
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
