//! Leaves of the user's own.

use std::sync::Arc;

use super::Operand;
use crate::blackboard::LeafContext;
use crate::facts::Name;
use crate::is_sane;

#[derive(Clone)]
pub(crate) struct CustomLeaf {
    pub name: String,
    /// Names and defaults.
    pub params: Vec<(String, f64)>,
    pub run: Arc<dyn Fn(&mut Leaf) -> bool + Send + Sync>,
}

/// What a leaf of your own sees and may change during one step. Like every leaf it works in tiles
/// with y down, whatever the game's [`Units`](crate::Units).
///
/// Register one with [`Trees::add_leaf`](crate::Trees::add_leaf).
pub struct Leaf<'a, 'ctx> {
    pub(crate) ctx: &'a mut LeafContext<'ctx>,
    pub(crate) operands: &'a [Operand],
}

impl Leaf<'_, '_> {
    /// The value of a parameter, counted from 0 in the order registered. 0 if there is none such.
    pub fn parameter(&self, index: usize) -> f64 {
        self.operands.get(index).map_or(0.0, |operand| operand.length.tiles)
    }

    /// Seconds that this step lasts.
    pub fn dt(&self) -> f64 {
        self.ctx.dt
    }

    /// The subject's centre, in tiles.
    pub fn position(&self) -> [f64; 2] {
        self.ctx.subject.position
    }

    /// The subject's velocity, in tiles/s.
    pub fn velocity(&self) -> [f64; 2] {
        self.ctx.subject.velocity
    }

    /// Whether the subject stands on something.
    pub fn grounded(&self) -> bool {
        self.ctx.subject.grounded
    }

    /// Whether the game has set this flag.
    pub fn flag(&self, name: &str) -> bool {
        self.ctx.facts.flag(Name::new(name))
    }

    /// The view's width and height at the tree's `Zoom`, in tiles.
    pub fn view_size(&self) -> [f64; 2] {
        self.ctx.view
    }

    /// Where the tree wants the camera so far, in tiles.
    pub fn goal(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.ctx.goal(axis))
    }

    /// Sets the goal, in tiles. It stays there until a leaf moves it.
    pub fn set_goal(&mut self, goal: [f64; 2]) {
        for axis in (0..2).filter(|&axis| is_sane(goal[axis])) {
            self.ctx.aim_at(axis, goal[axis]);
        }
    }

    /// Adds to the goal, in tiles, for this step only.
    pub fn shift(&mut self, by: [f64; 2]) {
        for axis in (0..2).filter(|&axis| is_sane(by[axis])) {
            self.ctx.output.shift[axis] += by[axis];
        }
    }

    /// Multiplies the zoom, for this step only. Over 1 shows more.
    pub fn zoom_by(&mut self, factor: f64) {
        if is_sane(factor) {
            self.ctx.output.zoom *= factor;
        }
    }

    /// Two numbers that the leaf keeps between steps, zero after a cut. Keep state here and not in
    /// the closure: this is saved with the camera, and a step may be tried and thrown away.
    pub fn memory(&mut self) -> &mut [f64; 2] {
        self.ctx.own_memory().get_or_insert_default()
    }
}
