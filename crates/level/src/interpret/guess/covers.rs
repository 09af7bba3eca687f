//! Telling ground from a box that lies over the level, such as rain that collides with its floors.

use crate::{Level, Object};
use leadroom_camera::Shape;

/// How many of the level's floors are looked at, at most.
const SAMPLE: usize = 500;
/// A floor is buried by a shape that fills this many tiles above it.
const HEADROOM: f64 = 4.0;
/// A shape is tall if it has this many tiles, or half of the map's height.
const TALL: f64 = 12.0;
/// A tall shape that is not called ground is none if it buries this many tiles of floor.
const LONG_FLOOR: f64 = 12.0;
/// Even a shape that is called ground is none if it buries this share of the floors.
const NEARLY_ALL: f64 = 0.9;

/// A stretch of something to stand on.
#[derive(Clone, Copy)]
pub struct Floor {
    pub middle: [f64; 2],
    pub length: f64,
    /// The object whose top it is, by its index.
    pub object: Option<usize>,
}

/// A sample of the floors of a level.
pub struct Floors(Vec<Floor>);

impl Floors {
    /// Those of tiles, and the tops of `objects`.
    pub fn new(level: &Level, of_tiles: Vec<Floor>, objects: &[usize]) -> Self {
        const PIECES: u32 = 8;
        let tops = objects.iter().flat_map(|&index| {
            let area = level.objects[index].bounds;
            let length = area.size()[0] / f64::from(PIECES);
            let middle =
                move |piece| [area.min[0] + (f64::from(piece) + 0.5) * length, area.min[1]];
            (0..PIECES).map(move |piece| Floor {
                middle: middle(piece),
                length,
                object: Some(index),
            })
        });
        let all: Vec<Floor> = of_tiles.into_iter().chain(tops).collect();
        let step = all.len().div_ceil(SAMPLE) | 1;
        let widen = |floor: Floor| Floor { length: floor.length * step as f64, ..floor };
        Self(all.into_iter().step_by(step).map(widen).collect())
    }

    /// Whether the object `index` covers so many of them that it cannot be ground itself.
    pub fn are_covered_by(&self, level: &Level, index: usize, is_called_ground: bool) -> bool {
        let object: &Object = &level.objects[index];
        if !object.is_area() || object.bounds.size()[1] < TALL.min(level.extent.size()[1] / 2.0) {
            return false;
        }
        let shape = Shape::Polygon(object.points.clone());
        let is_buried = |Floor { middle: [x, y], .. }: &&Floor| {
            let above = [0.5, HEADROOM].map(|height| [*x, y - height]);
            above.into_iter().all(|point| object.bounds.contains(point) && shape.contains(point))
        };
        let others = self.0.iter().filter(|floor| floor.object != Some(index));
        let all: f64 = others.clone().map(|floor| floor.length).sum();
        let buried: f64 = others.filter(is_buried).map(|floor| floor.length).sum();
        buried > if is_called_ground { NEARLY_ALL * all } else { LONG_FLOOR.min(all / 2.0) }
    }
}
