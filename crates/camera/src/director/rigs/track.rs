//! The paths that the rail camera rides.

use glam::DVec3;

use super::{COORDINATE, Limits};
use crate::{Error, Problem};

/// A path for the rail camera.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rail {
    /// Its nodes in order, in world units. The camera rounds the corners between them.
    pub nodes: Vec<[f64; 3]>,
}

impl Rail {
    /// A rail through `nodes`. A single node makes a fixed camera that turns to watch.
    pub fn new(nodes: Vec<[f64; 3]>) -> Self {
        Self { nodes }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.nodes.is_empty() {
            return Err(Problem::error("a rail has no nodes", "give it at least one").into());
        }
        let mut limits = Limits::default();
        for coordinate in self.nodes.as_flattened() {
            limits.hold("rail node", *coordinate, COORDINATE);
        }
        limits.verdict()
    }
}

/// A rail in tiles, measured along its length.
#[derive(Clone, Debug)]
pub(in crate::director) struct Track {
    /// Each node, after its distance from the start.
    nodes: Vec<(f64, DVec3)>,
}

/// The point of one stretch of track that is nearest to something.
pub(super) struct NearestPoint {
    pub along: f64,
    pub gap: DVec3,
}

impl Track {
    pub fn new(points: impl IntoIterator<Item = DVec3>) -> Self {
        let mut nodes: Vec<(f64, DVec3)> = Vec::new();
        for point in points {
            let along = nodes.last().map_or(0.0, |(along, last)| along + last.distance(point));
            nodes.push((along, point));
        }
        // One node makes one stretch, of no length.
        if let [only] = nodes[..] {
            nodes.push(only);
        }
        Self { nodes }
    }

    pub(super) fn nearest_points(&self, point: DVec3) -> impl Iterator<Item = NearestPoint> + '_ {
        self.nodes.array_windows().map(move |&[(start, a), (end, b)]| {
            let way = (b - a).normalize_or_zero();
            let run = (point - a).dot(way).clamp(0.0, end - start);
            NearestPoint { along: start + run, gap: a + way * run - point }
        })
    }

    /// Height counts double, since a rail far above or below belongs to another storey.
    pub fn comes_within(&self, range: f64, point: DVec3) -> bool {
        self.nearest_points(point)
            .any(|nearest| (nearest.gap * DVec3::new(1.0, 2.0, 1.0)).length() <= range)
    }

    /// The point so far along, with the corners rounded by averaging the track round about it.
    pub(super) fn at(&self, along: f64) -> DVec3 {
        const ROUNDING: f64 = 1.0;
        let length = self.nodes.last().map_or(0.0, |(along, _)| *along);
        let along = along.clamp(0.0, length);
        let half = ROUNDING.min(along).min(length - along).max(1e-6);
        let (low, high) = (along - half, along + half);
        let first = self.nodes.partition_point(|(start, _)| *start <= low).saturating_sub(1);
        let origin = self.nodes[first].1;
        let (mut sum, mut weight) = (DVec3::ZERO, 0.0);
        for &[(start, a), (end, b)] in self.nodes[first..].array_windows() {
            if start >= high {
                break;
            }
            let (from, to) = (start.max(low), end.min(high));
            if to > from {
                let middle = a.lerp(b, ((from + to) / 2.0 - start) / (end - start));
                sum += (middle - origin) * (to - from);
                weight += to - from;
            }
        }
        if weight > 0.0 { origin + sum / weight } else { origin }
    }
}
