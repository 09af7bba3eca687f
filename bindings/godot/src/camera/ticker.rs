//! Gives the camera its frames.
//!
//! Tickers are hidden children, because a script on the camera replaces the camera's own `_process` and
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
    /// Whether it runs before the nodes of a game, to see where the target starts from.
    is_first: bool,
}

impl LeadroomTicker {
    pub fn add_to(camera: &mut Node) {
        let last = [camera.get_process_priority(), camera.get_physics_process_priority()];
        let last = last.map(|own| own.saturating_add(PRIORITY));
        for (is_first, [process, physics]) in [(true, [i32::MIN; 2]), (false, last)] {
            let mut ticker = Gd::from_init_fn(|base| Self { base, is_first });
            ticker.set_process_priority(process);
            ticker.set_physics_process_priority(physics);
            camera.add_child_ex(&ticker).internal(InternalMode::BACK).done();
        }
    }

    fn tick(&self, clock: Clock, delta: f64) {
        let parent = self.base().get_parent();
        if let Some(mut camera) = parent.and_then(|node| node.try_cast::<LeadroomCamera2D>().ok()) {
            match self.is_first {
                true => camera.bind_mut().begin_frame(),
                false => camera.bind_mut().end_frame(clock, delta),
            }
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
