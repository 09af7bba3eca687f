//! Shape casts and rays against the ground and the boxes that move.

use glam::DVec2;
use rapier2d::parry::query::{RayCast, ShapeCastOptions, cast_shapes, intersection_test};
use rapier2d::prelude::{Aabb, Cuboid, Pose, Ray, Segment, Shape, Vector};

use super::{GroundShapes, Patch, narrow, widen};
use crate::space::Area;
use leadroom_camera::STEP;

/// A body's collider is this much smaller than its box on every side. It hovers that far from what
/// it touches, so that no joint between two surfaces can catch it.
pub(crate) const SKIN: f64 = 0.01;

/// A solid box that is not part of the ground: a door, a moving platform, a side of the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Block {
    /// Where it is at the start of the step.
    pub area: Area,
    pub velocity: DVec2,
    pub one_way: bool,
    /// Whether it is a bare limit, which gives no grip and hides nothing.
    pub unseen: bool,
}

impl Block {
    /// Where a ray of `direction` 1 long meets it, if it can be seen.
    pub(super) fn ray(&self, from: DVec2, direction: DVec2, reach: f64) -> Option<Hit> {
        if self.unseen || !Area::square(from, SKIN).swept(direction * reach).overlaps(&self.area) {
            return None;
        }
        let ray = Ray::new(narrow(from - self.area.center), narrow(direction));
        let shape = Cuboid::new(narrow(self.area.half));
        let hit = shape.cast_local_ray_and_get_normal(&ray, reach as f32, true);
        let hit = hit.filter(|hit| !self.one_way || hit.time_of_impact > 0.0)?;
        Some(Hit::still(hit.time_of_impact.into(), widen(hit.normal)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    /// How far the cast went, as seen from the surface.
    pub distance: f64,
    /// The room left between body and surface along `normal`, less the skin.
    pub gap: f64,
    pub normal: DVec2,
    /// The surface's own velocity.
    pub velocity: DVec2,
    pub one_way: bool,
    pub unseen: bool,
}

impl Hit {
    pub(super) fn still(distance: f64, normal: DVec2) -> Self {
        let velocity = DVec2::ZERO;
        Self { distance, gap: distance, normal, velocity, one_way: false, unseen: false }
    }
}

/// What is solid during one step, for a body in `patch`.
#[derive(Clone, Copy)]
pub(crate) struct Solids<'a> {
    pub ground: &'a GroundShapes,
    pub patch: &'a Patch,
    pub blocks: &'a [Block],
    /// Whether one-way ground holds.
    pub ledges: bool,
}

impl Solids<'_> {
    /// The first surface that a body would meet if moved `by`, with every block where it will be
    /// after `seconds`.
    pub fn cast(&self, body: Area, by: DVec2, seconds: f64) -> Option<Hit> {
        self.first(body, by, |block| (block.velocity * seconds, by), |_| true)
    }

    /// The first surface that a body would come too near to in a step at `velocity`.
    pub(super) fn sweep(&self, body: Area, velocity: DVec2) -> Option<Hit> {
        let past_skin =
            |velocity: DVec2| velocity * STEP + velocity.normalize_or_zero() * 2.0 * SKIN;
        let too_near =
            |hit: &Hit| (hit.velocity - velocity).dot(hit.normal) * STEP > hit.gap.max(0.0) + 1e-9;
        let relative = |block: &Block| (DVec2::ZERO, past_skin(velocity - block.velocity));
        self.first(body, past_skin(velocity), relative, too_near)
    }

    /// `relative` gives a block's offset from its place, and the body's motion as seen from it.
    fn first(
        &self,
        body: Area,
        by: DVec2,
        relative: impl Fn(&Block) -> (DVec2, DVec2),
        counts: impl Fn(&Hit) -> bool,
    ) -> Option<Hit> {
        let collider = body.grown(-SKIN);
        let mut first: Option<Hit> = None;
        let mut offer = |hit: Option<Hit>| {
            let sooner = |hit: &Hit| first.is_none_or(|first| hit.distance < first.distance);
            first = hit.filter(|hit| sooner(hit) && counts(hit)).or(first);
        };
        let path = collider.swept(by);
        let local = |point: DVec2| narrow(point - self.patch.origin);
        let bounds = Aabb::new(local(path.min()), local(path.max()));
        for (shape, one_way) in [(&self.patch.walls, false), (&self.patch.ledges, true)] {
            let line = shape.as_ref().and_then(|shape| shape.as_polyline());
            let Some(line) = line.filter(|_| self.ledges || !one_way) else { continue };
            for index in line.bvh().intersect_aabb(&bounds) {
                let Segment { a, b } = line.segment(index);
                let [a, b] = [a, b].map(|end| widen(end) + self.patch.origin - body.center);
                offer(cast_at_edge(collider.half, by, [a, b], one_way));
            }
        }
        for block in self.blocks.iter().filter(|block| self.ledges || !block.one_way) {
            let (offset, by) = relative(block);
            let area = block.area.at(block.area.center + offset - body.center);
            if !collider.at(DVec2::ZERO).swept(by).overlaps(&area) {
                continue;
            }
            let (min, max) = (area.min(), area.max());
            let corners = [min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y), min];
            for edge in corners.windows(2).take(if block.one_way { 1 } else { 4 }) {
                let hit = cast_at_edge(collider.half, by, [edge[0], edge[1]], block.one_way);
                offer(hit.map(|hit| Hit { velocity: block.velocity, unseen: block.unseen, ..hit }));
            }
        }
        first
    }

    /// The first surface on a ray of `direction` 1 long, at any distance from the patch.
    pub fn ray(&self, from: DVec2, direction: DVec2, reach: f64) -> Option<Hit> {
        let mut first = self.ground.ray(from, direction, reach, self.ledges);
        for block in self.blocks.iter().filter(|block| self.ledges || !block.one_way) {
            first = block.ray(from, direction, first.map_or(reach, |hit| hit.distance)).or(first);
        }
        first
    }
}

/// Casts a box that is centred on the origin.
fn cast_at_edge(half: DVec2, by: DVec2, [a, b]: [DVec2; 2], one_way: bool) -> Option<Hit> {
    let (direction, length) = (by.try_normalize()?, by.length());
    // Only the stretch within reach is cast at: a long edge would cost the cast its precision.
    let (along, reach) = ((b - a).try_normalize()?, half.length() + length + 0.1);
    let ends =
        [a, b].map(|end| end + along * (end.dot(along).clamp(-reach, reach) - end.dot(along)));
    let (edge, body) = (Segment::new(narrow(ends[0]), narrow(ends[1])), Cuboid::new(narrow(half)));
    let options = ShapeCastOptions::with_max_time_of_impact(length as f32);
    let here = Pose::IDENTITY;
    let edge: &dyn Shape = &edge;
    let hit = cast_shapes(&here, Vector::ZERO, edge, &here, narrow(direction), &body, options);
    // The cast can miss when it fails to converge, so the end of the path is tested as well.
    let ends_in_it = || intersection_test(&here, edge, &Pose::from_translation(narrow(by)), &body);
    if !hit.is_ok_and(|hit| hit.is_some()) && !ends_in_it().is_ok_and(|hit| hit.intersecting) {
        return None;
    }

    // A box meets an edge with a side or on the edge's face. Taking whichever of those normals
    // leaves it the least room makes normal and gap exact, so a flat floor gives a speed of just 0.
    let room = |normal: DVec2| -a.dot(normal).max(b.dot(normal)) - half.dot(normal.abs());
    let arrives = |normal: &DVec2| room(*normal) / -direction.dot(*normal);
    let normals = [along.perp(), -along.perp(), DVec2::X, -DVec2::X, DVec2::Y, -DVec2::Y];
    let inside = normals.iter().all(|normal| room(*normal) < 0.0);
    let facing = |normal: &DVec2| direction.dot(*normal) < -1e-9;
    let normal = if inside {
        normals.into_iter().max_by(|m, n| room(*m).total_cmp(&room(*n))).filter(facing)?
    } else {
        normals
            .into_iter()
            .filter(facing)
            .max_by(|m, n| arrives(m).total_cmp(&arrives(n)))
            .filter(|normal| room(*normal) >= 0.0)?
    };
    let holds = !one_way || (normal.y < -0.3 && room(normal) > -SKIN);
    let hit = Hit::still(arrives(&normal).max(0.0), normal);
    holds.then_some(Hit { gap: room(normal) - SKIN, one_way, ..hit })
}
