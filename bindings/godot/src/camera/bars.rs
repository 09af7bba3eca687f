//! Draws a cutscene's bars and fade: over the world, and under the game's own canvas layers.

use godot::builtin::Side;
use godot::classes::control::MouseFilter;
use godot::classes::node::InternalMode;
use godot::classes::{CanvasLayer, ColorRect};
use godot::prelude::*;

use super::LeadroomCamera2D;

/// The share of the screen's height that each bar covers when it is all the way in.
const BAR: f32 = 0.125;

impl LeadroomCamera2D {
    pub(super) fn draw_bars(&mut self) {
        let director = self.follower.runtime.director();
        let (bar, fade) = (BAR * director.letterbox() as f32, director.fade() as f32);
        if bar + fade == 0.0 || !self.show_bars || !self.base().is_current() {
            return self.remove_bars();
        }
        let layer = self.bars.take().unwrap_or_else(|| self.add_bars());
        let parts = [(0.0, bar, 1.0), (1.0 - bar, 1.0, 1.0), (0.0, 1.0, fade)];
        for (part, (top, bottom, opacity)) in layer.get_children().iter_shared().zip(parts) {
            let mut part = part.cast::<ColorRect>();
            for (side, anchor) in [(Side::RIGHT, 1.0), (Side::TOP, top), (Side::BOTTOM, bottom)] {
                part.set_anchor_and_offset(side, anchor, 0.0);
            }
            part.set_color(Color::BLACK.with_alpha(opacity));
        }
        self.bars = Some(layer);
    }

    fn add_bars(&mut self) -> Gd<CanvasLayer> {
        let mut layer = CanvasLayer::new_alloc();
        layer.set_layer(0);
        for _ in 0..3 {
            let mut part = ColorRect::new_alloc();
            part.set_mouse_filter(MouseFilter::IGNORE);
            layer.add_child(&part);
        }
        // A control fills the viewport that it is under.
        let node = self.base_mut();
        let mut parent = node.get_custom_viewport().unwrap_or_else(|| node.clone().upcast());
        parent.add_child_ex(&layer).internal(InternalMode::BACK).done();
        drop(node);
        layer
    }

    /// The bars may be under a custom viewport, which outlives the camera.
    pub(super) fn remove_bars(&mut self) {
        if let Some(mut layer) = self.bars.take().filter(Gd::is_instance_valid) {
            layer.queue_free();
        }
    }
}
