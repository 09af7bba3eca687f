//! What the target really did.
//!
//! A body's velocity and floor are those of its last `move_and_slide`, however long ago that was.
//! They count only while they agree with the way that it went.

use godot::classes::character_body_2d::MotionMode;
use godot::classes::{CharacterBody2D, PhysicsBody2D, RigidBody2D};
use godot::prelude::*;
use leadroom::Subject;

use crate::to_point;

/// Pixels in a frame by which rounding may part a body's velocity from its motion.
const ROUNDING: real = 0.05;

/// The physics body that a node is, or hangs from.
pub fn body_of(node: &Gd<Node2D>) -> Option<Gd<PhysicsBody2D>> {
    let ancestors = std::iter::successors(Some(node.clone().upcast::<Node>()), |n| n.get_parent());
    ancestors.into_iter().find_map(|node| node.try_cast().ok())
}

#[derive(Clone, Copy)]
struct Sighting {
    target: InstanceId,
    position: Vector2,
    body_position: Vector2,
}

#[derive(Default)]
pub struct MotionWatch {
    last: Option<Sighting>,
    /// Whether `move_and_slide` is what moves the body, so that it knows its floor.
    slides: bool,
}

impl MotionWatch {
    /// Whether another node was followed in the last frame.
    pub fn is_new(&self, target: &Gd<Node2D>) -> bool {
        self.last.is_some_and(|last| last.target != target.instance_id())
    }

    pub fn has_seen(&self, target: &Gd<Node2D>) -> bool {
        self.last.is_some() && !self.is_new(target)
    }

    /// The target has been put somewhere else, so the way from its last place says nothing.
    pub fn forget_place(&mut self) {
        self.last = None;
    }

    pub fn warp(&mut self, by: Vector2) {
        if let Some(last) = &mut self.last {
            last.position += by;
            last.body_position += by;
        }
    }

    /// The target after a frame of `delta` seconds. The camera works out what is left unknown.
    pub fn read(&mut self, target: &Gd<Node2D>, offset: Vector2, delta: f64) -> Subject {
        let (position, body) = (target.get_global_position(), body_of(target));
        let body_position = body.as_ref().map_or(position, |body| body.get_global_position());
        let is_new = self.is_new(target);
        let now = Sighting { target: target.instance_id(), position, body_position };
        let last = self.last.replace(now).filter(|last| last.target == now.target);
        self.slides &= !is_new;
        let agrees = |velocity: Vector2, place: fn(Sighting) -> Vector2| {
            let slack = ROUNDING + 4.0 * real::EPSILON * position.length();
            let went = last.map(|last| place(now) - place(last));
            went.map(|went| went.distance_to(velocity * delta as real) <= slack)
        };

        let mut subject = Subject::at(to_point(position + offset));
        let Some(body) = body else { return subject };
        let velocity = match_class! { body,
            body @ CharacterBody2D => {
                let (velocity, is_on_floor) = (body.get_real_velocity(), body.is_on_floor());
                self.slides = match agrees(velocity, |seen| seen.body_position) {
                    Some(agrees) => agrees && (self.slides || is_on_floor || velocity != Vector2::ZERO),
                    None => self.slides || is_on_floor,
                };
                if self.slides && body.get_motion_mode() == MotionMode::GROUNDED {
                    (subject.grounded, subject.on_wall) = (Some(is_on_floor), body.is_on_wall_only());
                }
                velocity
            },
            body @ RigidBody2D => body.get_linear_velocity(),
            _ => return subject,
        };
        match agrees(velocity, |seen| seen.position) {
            Some(true) => subject.moving(to_point(velocity)),
            None if self.slides => subject.moving(to_point(velocity)),
            _ => subject,
        }
    }
}
