//! Telling ground from a box that lies over the level, such as rain that collides with its floors.

use super::claims::{Claim, labels_say};
use super::survey::Survey;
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

/// The objects that would be taken for ground, but lie over the level's floors.
pub fn covers(
    level: &Level,
    surveys: &[Survey<'_>],
    claims: &[Claim],
    objects_say: &[Option<bool>],
) -> Vec<usize> {
    let is_named = |layer: usize| matches!(claims[layer], Claim::Collision | Claim::Ground);
    let mut candidates: Vec<usize> = (0..objects_say.len()).collect();
    candidates.retain(|&index| {
        let layer = level.objects[index].layer;
        claims[layer] != Claim::Denial && objects_say[index].unwrap_or(is_named(layer))
    });
    let mut layers: Vec<_> = surveys.iter().filter(|survey| is_named(survey.layer)).collect();
    if layers.is_empty() {
        layers.extend(
            surveys.iter().max_by(|a, b| a.likelihood(level).total_cmp(&b.likelihood(level))),
        );
    }
    let of_tiles = layers.into_iter().flat_map(|survey| {
        let [left, top] = level.layers[survey.layer].offset;
        let middle = move |[x, y]: [i32; 2]| [left + f64::from(x) + 0.5, top + f64::from(y)];
        survey.tops.iter().map(move |at| Floor {
            middle: middle(*at),
            length: survey.scale,
            object: None,
        })
    });
    let floors = Floors::new(level, of_tiles.collect(), &candidates);
    candidates.retain(|&index| {
        let object = &level.objects[index];
        let is_called_ground = is_named(object.layer) || labels_say(object) == Some(true);
        floors.are_covered_by(level, index, is_called_ground)
    });
    candidates
}

/// A stretch of something to stand on.
#[derive(Clone, Copy)]
struct Floor {
    middle: [f64; 2],
    length: f64,
    /// The object whose top it is, by its index.
    object: Option<usize>,
}

/// A sample of the floors of a level.
struct Floors(Vec<Floor>);

impl Floors {
    /// Those of tiles, and the tops of `objects`.
    fn new(level: &Level, of_tiles: Vec<Floor>, objects: &[usize]) -> Self {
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
    fn are_covered_by(&self, level: &Level, index: usize, is_called_ground: bool) -> bool {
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
