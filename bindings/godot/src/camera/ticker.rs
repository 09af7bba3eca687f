//! Gives the camera its frames.
//!
//! It is a hidden child, because a script on the camera replaces the camera's own `_process` and
//! `_physics_process`, and may turn them off.

use godot::classes::node::InternalMode;
use godot::prelude::*;

use super::LeadroomCamera2D;
use super::clock::Clock;

/// After the nodes of a game, so that the target has moved by the time that the camera looks.
const PRIORITY: i32 = 1000;

#[derive(GodotClass)]
#[class(init, internal, base = Node)]
pub struct LeadroomTicker {
    base: Base<Node>,
}

impl LeadroomTicker {
    pub fn add_to(camera: &mut Node) {
        let mut ticker = Self::new_alloc();
        ticker.set_process_priority(PRIORITY + camera.get_process_priority());
        ticker.set_physics_process_priority(PRIORITY + camera.get_physics_process_priority());
        camera.add_child_ex(&ticker).internal(InternalMode::BACK).done();
    }

    fn tick(&self, clock: Clock, delta: f64) {
        let parent = self.base().get_parent();
        if let Some(mut camera) = parent.and_then(|node| node.try_cast::<LeadroomCamera2D>().ok()) {
            camera.bind_mut().tick(clock, delta);
        }
    }
}

#[godot_api]
impl INode for LeadroomTicker {
    fn process(&mut self, delta: f64) {
        self.tick(Clock::Process, delta);
    }

    fn physics_process(&mut self, delta: f64) {
        self.tick(Clock::Physics, delta);
    }
}
