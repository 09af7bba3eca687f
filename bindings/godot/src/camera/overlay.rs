//! Draws the camera's overlay over the game.

use godot::classes::RenderingServer;
use godot::classes::node::{InternalMode, PhysicsInterpolationMode};
use godot::prelude::*;

use super::LeadroomCamera2D;
use crate::{color, to_vector};

impl LeadroomCamera2D {
    pub(super) fn draw_overlay(&mut self) {
        if !self.show_overlay {
            return self.overlay.take().into_iter().for_each(|mut canvas| canvas.queue_free());
        }
        let canvas = self.overlay.clone().unwrap_or_else(|| {
            let mut canvas = Node2D::new_alloc();
            canvas.set_as_top_level(true);
            canvas.set_z_index(RenderingServer::CANVAS_ITEM_Z_MAX);
            canvas.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
            self.base_mut().add_child_ex(&canvas).internal(InternalMode::BACK).done();
            canvas
        });
        let (mut server, item) = (RenderingServer::singleton(), canvas.get_canvas_item());
        server.canvas_item_clear(item);
        for line in self.follower.camera().overlay_lines() {
            server.canvas_item_add_line(
                item,
                to_vector(line.from),
                to_vector(line.to),
                color(line.mark),
            );
        }
        self.overlay = Some(canvas);
    }
}
