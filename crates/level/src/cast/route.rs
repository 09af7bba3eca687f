//! A path that something follows for ever, as a function of time alone.

use glam::DVec2;

use super::{Area, Fields};
use crate::Form;

/// Seconds that it takes to get up to speed at an end, so that a rider is not jerked.
const RAMP: f64 = 0.4;

#[derive(Clone, Debug)]
pub struct Route {
    /// Each point, measured from the first, and the length of the path up to it.
    points: Vec<(DVec2, f64)>,
    pub round: bool,
    pub speed: f64,
    pub wait: f64,
    pub phase: f64,
}

impl Route {
    /// There and back through `points`, or `round` them.
    pub fn new(points: &[DVec2], round: bool, speed: f64) -> Option<Self> {
        let first = *points.first()?;
        let mut measured = vec![(DVec2::ZERO, 0.0)];
        for &point in points.iter().chain(round.then_some(&first)) {
            let (last, length) = measured[measured.len() - 1];
            let side = last.distance(point - first);
            if side > 1e-6 {
                measured.push((point - first, length + side));
            }
        }
        let route = Self { points: measured, round, speed, wait: 0.0, phase: 0.0 };
        (route.points.len() > 1 && speed > 1e-6).then_some(route)
    }

    /// The route that an object's `Path` and `Speed` give it.
    pub fn read(fields: &mut Fields, home: Area) -> Option<Self> {
        let speed = fields.number("Speed");
        let path = &fields.directory.level.objects[fields.link("Path")?];
        match path.form {
            Form::Polyline | Form::Polygon | Form::Ellipse => {
                let points: Vec<DVec2> = path.points.iter().map(|&point| point.into()).collect();
                Self::new(&points, path.is_area(), speed)
            }
            _ => Self::new(&[home.center, path.bounds.center().into()], false, speed),
        }
    }

    pub fn offsets(&self) -> impl Iterator<Item = DVec2> + '_ {
        self.points.iter().map(|point| point.0)
    }

    pub fn offset(&self, time: f64) -> DVec2 {
        let gone = self.gone(time);
        let next =
            self.points.partition_point(|point| point.1 < gone).clamp(1, self.points.len() - 1);
        let ((a, from), (b, to)) = (self.points[next - 1], self.points[next]);
        a.lerp(b, (gone - from) / (to - from))
    }

    fn gone(&self, time: f64) -> f64 {
        let length = self.points[self.points.len() - 1].1;
        if self.round {
            return (time * self.speed + self.phase * length).rem_euclid(length);
        }
        let ramp = RAMP.min(length / self.speed);
        let trip = length / self.speed + ramp;
        let leg = self.wait + trip;
        let time = (time + self.phase * 2.0 * leg).rem_euclid(2.0 * leg);
        let moving = (time % leg - self.wait).max(0.0);
        let from_rest =
            |t: f64| self.speed * if t < ramp { t * t / (2.0 * ramp) } else { t - ramp / 2.0 };
        let gone =
            if moving < trip / 2.0 { from_rest(moving) } else { length - from_rest(trip - moving) };
        if time < leg { gone } else { length - gone }
    }
}
