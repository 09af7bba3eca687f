//! The outlines and places of nodes, in world coordinates.

use godot::classes::{
    CircleShape2D, CollisionPolygon2D, CollisionShape2D, ConvexPolygonShape2D, Line2D, Path2D,
    PhysicsBody2D, RectangleShape2D,
};
use godot::prelude::*;
use leadroom::{Rect, Shape};

use crate::to_point;

/// The shape of a collision polygon, or of a collision shape that is a rectangle, a circle or a
/// convex polygon.
pub fn shape_of(node: &Gd<Node2D>) -> Option<Shape> {
    let transform = node.get_global_transform();
    let polygon = |corners: &[Vector2]| Shape::Polygon(placed(transform, corners));
    if let Ok(node) = node.clone().try_cast::<CollisionPolygon2D>() {
        return Some(polygon(node.get_polygon().as_slice()));
    }
    let shape = node.clone().try_cast::<CollisionShape2D>().ok()?.get_shape()?;
    let rect = Rect::new(to_point(shape.get_rect().position), to_point(shape.get_rect().end()));
    let local = match_class! { shape,
        _ @ RectangleShape2D => Shape::Rect(rect),
        _ @ CircleShape2D => Shape::Ellipse(rect),
        convex @ ConvexPolygonShape2D => return Some(polygon(convex.get_points().as_slice())),
        _ => return None,
    };
    let is_upright = transform.a.y == 0.0 && transform.b.x == 0.0;
    let local = if is_upright { local } else { Shape::Polygon(local.outline()) };
    Some(local.mapped(|point| to_point(transform * crate::to_vector(point))))
}

/// The width and height of the box round a body's collision shapes.
pub fn size_of(body: Gd<PhysicsBody2D>) -> Option<[f64; 2]> {
    let children = body.get_children();
    let boxes = children.iter_shared().filter_map(|child| {
        match_class! { child,
            node @ CollisionShape2D => {
                let shape = node.get_shape().filter(|_| !node.is_disabled())?;
                let area = node.get_global_transform() * shape.get_rect();
                Some(Rect::new(to_point(area.position), to_point(area.end())))
            },
            node @ CollisionPolygon2D => shape_of(&node.upcast()).map(|shape| shape.bounds()),
            _ => None,
        }
    });
    boxes.reduce(Rect::union).map(|area| area.size())
}

/// What a link to a node stands for: a path's points, a shape's corners, or else its position.
pub fn points_of(node: Gd<Node2D>) -> Vec<[f64; 2]> {
    let transform = node.get_global_transform();
    match_class! { node,
        line @ Line2D => placed(transform, line.get_points().as_slice()),
        path @ Path2D => {
            let points = path.get_curve().map(|curve| curve.tessellate()).unwrap_or_default();
            placed(transform, points.as_slice())
        },
        other => shape_of(&other).map_or(vec![to_point(transform.origin)], |shape| shape.outline()),
    }
}

fn placed(transform: Transform2D, points: &[Vector2]) -> Vec<[f64; 2]> {
    points.iter().map(|&point| to_point(transform * point)).collect()
}
