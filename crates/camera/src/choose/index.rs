//! Finds the zones at a point, in a time that does not grow with their number.

use std::ops::ControlFlow;

use glam::DVec2;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use crate::Shape;

/// Points tried along one step, so that a fast subject cannot pass over a thin zone.
const SAMPLES: u32 = 8;
/// Tiles. A longer step is a teleport, which touches nothing on the way.
const LONGEST_STRIDE: f64 = 2.0;

#[derive(Default)]
pub(crate) struct ZoneIndex {
    /// In tiles.
    pub shapes: Vec<Shape>,
    boxes: RTree<GeomWithData<Rectangle<[f64; 2]>, usize>>,
}

impl ZoneIndex {
    pub fn new(shapes: Vec<Shape>) -> Self {
        let boxes = shapes.iter().map(Shape::bounds).enumerate();
        let boxes = boxes.map(|(i, b)| GeomWithData::new(Rectangle::from_corners(b.min, b.max), i));
        Self { boxes: RTree::bulk_load(boxes.collect()), shapes }
    }

    /// A zone that holds `point` and is `wanted`.
    pub fn first_at(&self, point: [f64; 2], wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let check = |near: &GeomWithData<_, usize>| match near.data {
            zone if wanted(zone) && self.shapes[zone].contains(point) => ControlFlow::Break(zone),
            _ => ControlFlow::Continue(()),
        };
        self.boxes.locate_in_envelope_intersecting_int(AABB::from_point(point), check).break_value()
    }

    /// Fills `found` with the zones that hold `to` or lie across the way from `from`, in order.
    pub fn find(&self, from: [f64; 2], to: [f64; 2], found: &mut Vec<usize>) {
        found.clear();
        let end = DVec2::from(to);
        let start = if end.distance(from.into()) > LONGEST_STRIDE { end } else { from.into() };
        let swept = AABB::from_corners(start.into(), to);
        let _ = self.boxes.locate_in_envelope_intersecting_int(swept, |near| {
            let shape = &self.shapes[near.data];
            let holds =
                |i| shape.contains(start.lerp(end, f64::from(i) / f64::from(SAMPLES)).into());
            if shape.contains(to) || (!holds(0) && (1..SAMPLES).any(holds)) {
                found.push(near.data);
            }
            ControlFlow::<()>::Continue(())
        });
        found.sort_unstable();
    }
}
