//! The running trees' wishes and bounds, mixed by their weights.

use super::{RunningTree, blended};
use crate::motion::{Pose, Smoothing, ViewExtent, center};

pub(crate) struct Wishes<'a> {
    /// Oldest first, and never empty.
    trees: &'a mut [RunningTree],
    /// The view's size on x over that on y.
    pub aspect: f64,
}

impl<'a> Wishes<'a> {
    #[inline]
    pub(super) fn new(trees: &'a mut [RunningTree], aspect: f64) -> Self {
        Self { trees, aspect }
    }

    #[inline]
    pub fn newest(&self) -> &RunningTree {
        &self.trees[self.trees.len() - 1]
    }

    #[inline]
    pub fn zoom(&self) -> f64 {
        blended(self.trees, |tree| [tree.state.output.zoom])[0]
    }

    /// On x, y or (2) the zoom.
    #[inline(always)]
    pub fn smoothing(&self, axis: usize) -> Smoothing {
        let own = |tree: &RunningTree| tree.state.output.smoothing[axis];
        let mix = |below: Smoothing, tree: &RunningTree| below.mix(own(tree), tree.state.weight);
        self.trees[1..].iter().fold(own(&self.trees[0]), mix)
    }

    pub fn is_blend(&self) -> bool {
        self.trees.len() > 1
    }

    /// Whether no tree's smoothing on this axis changes the speed at once, as a lerp does.
    #[inline]
    pub fn has_inertia(&self, axis: usize) -> bool {
        self.trees.iter().all(|tree| tree.state.output.smoothing[axis].inertia > 0.0)
    }

    /// On x, y and roll.
    #[inline]
    pub fn sway(&self) -> [f64; 3] {
        blended(self.trees, |RunningTree { state, .. }| {
            [state.output.sway[0], state.output.sway[1], state.output.roll]
        })
    }

    pub fn peek(&self) -> f64 {
        blended(self.trees, |tree| [tree.state.output.peek])[0]
    }

    /// Where the camera would come to rest.
    pub fn goal(&self, extent: &ViewExtent) -> [f64; 2] {
        blended(self.trees, |tree| tree.clamp(tree.state.goal, extent))
    }

    /// The goal to ease to from `pose`, if there is nothing to mix or to brake for.
    #[inline(always)]
    pub fn lone_goal(&self, pose: &Pose, dt: f64) -> Option<[f64; 2]> {
        let [tree] = &*self.trees else { return None };
        tree.state.limits.bounds.is_open().then(|| tree.state.aim(pose, dt))
    }

    /// The goal to ease to from `pose`, with each tree's inside its own bounds.
    #[inline]
    pub fn confined_goal(&self, pose: &Pose, extent: &ViewExtent, dt: f64) -> [f64; 2] {
        blended(self.trees, |RunningTree { state, confiner, .. }| {
            let goal = [state.aim(pose, dt), center(pose)];
            confiner.confine_goal(&state.limits, goal, state.urged(pose), extent)
        })
    }

    /// Gets the bounds ready for a view of this size.
    #[inline]
    pub fn fit(&mut self, extent: &ViewExtent) {
        self.trees.iter_mut().for_each(|tree| tree.fit(extent));
    }

    /// The nearest centre that the bounds allow.
    pub fn clamp(&self, center: [f64; 2], extent: &ViewExtent) -> [f64; 2] {
        blended(self.trees, |tree| tree.clamp(center, extent))
    }

    /// The end of a step from `from` to `to`, braked for the bounds.
    #[inline]
    pub fn brake(
        &self,
        from: [f64; 2],
        to: [f64; 2],
        extents: &[ViewExtent; 2],
        dt: f64,
    ) -> [f64; 2] {
        blended(self.trees, |tree| tree.confiner.brake(&tree.state.limits, [from, to], extents, dt))
    }

    pub fn clamp_to_map(&self, center: f64, extent: &ViewExtent, axis: usize) -> f64 {
        let on_map = |tree: &RunningTree| tree.state.limits.now().map_only();
        blended(self.trees, |tree| [on_map(tree).clamp(center, extent, axis)])[0]
    }

    /// The centre nearest to `wanted` that is no further off the map than `now` is.
    pub fn on_map(&self, wanted: f64, now: f64, extent: &ViewExtent, axis: usize) -> f64 {
        let [low, high] = self.newest().state.limits.now().map_only().centers(extent, axis);
        wanted.max(low.min(now)).min(high.max(now))
    }
}
