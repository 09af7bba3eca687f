//! The outlines of Tiled's shapes.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::DVec2;
use tiled::ObjectShape;

use super::properties::as_typed;

const SIDES_PER_QUARTER: u32 = 8;

pub fn pair(x: f32, y: f32) -> DVec2 {
    DVec2::new(as_typed(x), as_typed(y))
}

/// The points of a shape in pixels, from its object's position and before its rotation.
pub fn outline(shape: &ObjectShape) -> Vec<DVec2> {
    match shape {
        ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. } => {
            let size = pair(*width, *height);
            vec![DVec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]
        }
        ObjectShape::Ellipse { width, height } => {
            let size = pair(*width, *height);
            rounded(size, size / 2.0)
        }
        ObjectShape::Capsule { width, height } => {
            let size = pair(*width, *height);
            rounded(size, DVec2::splat(size.min_element() / 2.0))
        }
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
            points.iter().map(|&(x, y)| pair(x, y)).collect()
        }
        ObjectShape::Point(..) => vec![DVec2::ZERO],
    }
}

/// A box whose corners are quarters of an ellipse.
fn rounded(size: DVec2, radii: DVec2) -> Vec<DVec2> {
    let far = size - radii;
    let centers = [radii, radii.with_x(far.x), far, radii.with_y(far.y)];
    let mut points: Vec<DVec2> = Vec::new();
    for (quarter, center) in (0..).zip(centers) {
        points.extend((0..=SIDES_PER_QUARTER).map(|side| {
            let turns = f64::from(quarter) + f64::from(side) / f64::from(SIDES_PER_QUARTER);
            center + direction(PI + turns * FRAC_PI_2) * radii
        }));
    }
    points.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-9));
    points.pop_if(|last| last.abs_diff_eq(radii.with_x(0.0), 1e-9));
    if points.is_empty() { vec![DVec2::ZERO] } else { points }
}

/// A unit vector, rounded so that right angles are exact and every platform agrees.
fn direction(radians: f64) -> DVec2 {
    (DVec2::from_angle(radians) * 1e12).round() / 1e12
}

/// What takes a point of an object's outline to its place in the layer, in pixels.
pub fn placement(object: &tiled::ObjectData) -> impl Fn(DVec2) -> DVec2 + use<> {
    let position = pair(object.x, object.y);
    let turn = direction(as_typed(object.rotation).to_radians());
    move |point| position + turn.rotate(point)
}
