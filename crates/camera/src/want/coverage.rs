//! The least change of acceleration that keeps the foreseen path in view, along one axis.

use super::steering::FIRM_STOP;
use crate::motion::Smoother;
use crate::sense::foresight::{PLACES, SPACING, Tuning};

/// The places of the path that are watched. Late ones change slowly, so they are further apart.
const WATCHED: [usize; 8] = [1, 2, 3, 4, 6, 8, 10, 12];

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
    /// How many times the constant acceleration that would lose the path is still allowed.
    pub freedom: f64,
    /// The most that it asks for, in tiles/s².
    pub limit: f64,
}

impl Coverage {
    /// The acceleration nearest to `wanted` that keeps `places`, foreseen `age` seconds ago, in view
    /// as far as `furthest`.
    #[inline]
    pub fn apply(
        &self,
        wanted: f64,
        (places, furthest, age): (&[f64; PLACES], f64, f64),
        camera: Smoother,
        tuning: &Tuning,
    ) -> f64 {
        let [before, after] = self.reach;
        let behind = (self.ahead / SPACING + 0.5) as usize;
        let shown = |index: usize| lesser(places[index], furthest);
        let (mut lowest, mut highest) = (shown(0), shown(0));
        for index in WATCHED {
            (lowest, highest) = (lesser(lowest, shown(index)), greater(highest, shown(index)));
        }
        let least_travel = 1e-3 * (before + after);
        let is_going = [shown(0) - lowest > least_travel, highest - shown(0) > least_travel];
        if is_going == [false; 2] && camera.velocity == 0.0 {
            return wanted;
        }
        // On a side that the subject is not heading for, the camera only has to brake in time.
        let [lesser_horizon, greater_horizon] =
            is_going.map(|going| if going { f64::MAX } else { tuning.trailing_time });
        let soonest = tuning.damping * self.softening;
        // The greater side's need, and the lesser side's mirrored, which a processor works out at once.
        let sides = [(1.0, after, greater_horizon), (-1.0, before, lesser_horizon)];
        let mut needs = [f64::MIN; 2];
        for index in WATCHED {
            // What cannot be shown together with the subject is not asked for.
            let subject = shown(index.saturating_sub(behind));
            let place = greater(shown(index), subject - before - self.lead);
            let gap = lesser(place, subject + after + self.lead) - camera.position;
            let time = greater(index as f64 * SPACING - age - self.ahead, 0.0);
            for (need, (way, reach, horizon)) in needs.iter_mut().zip(sides) {
                let time = lesser(time, horizon);
                let missing = way * gap - reach - way * camera.velocity * greater(time, soonest);
                *need = greater(*need, missing / ((time + self.softening).powi(2) + 1e-4));
            }
        }
        // The camera is never sent a way that the subject is not going: that would swing it back.
        let push = |need: f64, is_going: bool, speed: f64| {
            let need = need * 2.0 * self.firmness;
            let need = if need > 0.0 { lesser(need, self.limit) } else { need * self.freedom };
            if is_going { need } else { lesser(need, greater(-speed, 0.0) / FIRM_STOP) }
        };
        let least = push(needs[0], is_going[1], camera.velocity);
        let most = -push(needs[1], is_going[0], -camera.velocity);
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
