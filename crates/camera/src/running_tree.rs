//! One running tree. During a blend several run at once, each over those before it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::blackboard::{LeafContext, Memory, TreeOutput};
use super::bound_tree::{Blend, BoundTree, Confine};
use super::facts::Facts;
use super::kind::ZOOMS;
use super::leaves::Need;
use super::motion::{Bounds, ShapeConfiner, ViewExtent};
use super::subject_state::SubjectState;
use super::tree::engine::Engine;
use super::tree::node::Code;
use super::{Leaf, Rect};

/// The share of the view that a tree with a lead takes over from one without.
const LONGEST_CARRIED_LEAD: f64 = 0.25;

#[derive(Clone, Debug)]
pub(crate) struct RunningTree {
    pub plan: Arc<BoundTree>,
    pub state: RunningState,
    confiner: ShapeConfiner,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunningState {
    pub memory: Memory,
    #[serde(rename = "wish")]
    pub output: TreeOutput,
    /// Anchor, lead, shift and offset together, before any bounds.
    pub goal: [f64; 2],
    #[serde(rename = "fence")]
    pub bounds: Bounds,
    pub blend: Blend,
    /// Seconds since the blend to it began.
    pub age: f64,
    /// How much it counts against all the layers before it, from 0 to 1.
    pub weight: f64,
}

/// What every layer is told in one step.
pub(crate) struct StepInput<'a> {
    pub dt: f64,
    pub time: f64,
    pub settling: bool,
    pub subject: &'a SubjectState,
    pub facts: &'a Facts,
    pub camera: [f64; 2],
    pub aspect: f64,
    pub reduced_motion: bool,
}

impl RunningTree {
    pub fn resume(plan: Arc<BoundTree>, state: RunningState) -> Self {
        Self { plan, state, confiner: ShapeConfiner::default() }
    }

    /// A layer with no past, anchored on the subject.
    pub fn fresh(plan: Arc<BoundTree>, bounds: Bounds, subject: [f64; 2]) -> Self {
        let memory = Memory { anchor: subject, ..Memory::default() };
        let (output, blend) = (plan.start, plan.blend_from(None));
        let state =
            RunningState { memory, output, goal: subject, bounds, blend, age: 0.0, weight: 1.0 };
        Self::resume(plan, state)
    }

    /// The layer that takes over from this one, with as much of its memory as makes sense.
    pub fn successor(
        &self,
        plan: Arc<BoundTree>,
        bounds: Bounds,
        blend: Blend,
        subject: [f64; 2],
        camera_speed: [f64; 2],
    ) -> Self {
        let mut state = RunningState { bounds, blend, age: 0.0, weight: 0.0, ..self.state };
        let Memory { anchor, lead, slots, speed, .. } = &mut state.memory;
        if plan.tree != self.plan.tree {
            (*slots, *speed) = (Default::default(), camera_speed);
        }
        for axis in 0..2 {
            let leads = |plan: &BoundTree| plan.tree.has_leaf(Need::Lead, Some(axis));
            if !leads(&plan) {
                anchor[axis] += std::mem::take(&mut lead[axis]);
            } else if !leads(&self.plan) {
                let longest = LONGEST_CARRIED_LEAD * plan.start.zoom;
                lead[axis] = (anchor[axis] - subject[axis]).clamp(-longest, longest);
                anchor[axis] = subject[axis];
            }
        }
        Self::resume(plan, state)
    }

    /// Runs the tree once, and notes each leaf's result in `results`.
    #[inline]
    pub fn think(&mut self, input: &StepInput, engine: &mut Engine, results: &mut [Option<bool>]) {
        let (plan, state) = (&*self.plan, &mut self.state);
        let view = [plan.start.zoom * input.aspect, plan.start.zoom];
        let offset = [0, 1].map(|axis| plan.offset[axis].of(view[axis]));
        state.output = plan.start;
        state.output.peek = plan.peek.of(view[1]);
        let mut ctx = LeafContext {
            dt: input.dt,
            time: input.time,
            settling: input.settling,
            subject: input.subject,
            facts: input.facts,
            camera: [0, 1].map(|axis| input.camera[axis] - offset[axis]),
            view,
            region: plan.region,
            bounds: state.bounds.zone.or(state.bounds.map),
            reduced_motion: input.reduced_motion,
            start: [0, 1].map(|axis| state.memory.anchor[axis] + state.memory.lead[axis]),
            memory: &mut state.memory,
            output: &mut state.output,
            pushing: [0.0; 2],
            slot: 0,
        };
        let leaves = plan.tree.0.leaves.as_slice();
        results.fill(None);
        engine.tick(|index| {
            let leaf = &leaves[index];
            let operands = &plan.operands[leaf.arguments.clone()];
            ctx.slot = leaf.slot;
            let succeeded = match &leaf.code {
                Code::BuiltIn(kind) => (kind.run)(&mut ctx, operands),
                Code::Custom(custom) => (custom.run)(&mut Leaf { ctx: &mut ctx, operands }),
                Code::Skipped => true,
            };
            results[index] = Some(succeeded);
            succeeded
        });
        let goal = [0, 1].map(|axis| ctx.goal(axis) + offset[axis]);
        if goal.into_iter().all(super::is_sane) && !state.output.zoom.is_nan() {
            state.goal = goal;
        } else {
            // Leaves that feed on their own output can run away. Start again from the subject.
            state.memory = Memory { anchor: input.subject.position, ..Memory::default() };
            state.output = plan.start;
        }
        state.output.zoom = state.output.zoom.clamp(ZOOMS[0], ZOOMS[1]);
    }

    fn outline(&self) -> Option<&[[f64; 2]]> {
        let confined = self.plan.confine == Confine::ToShape && self.state.bounds.zone.is_some();
        confined.then_some(self.plan.recipe.outline.as_slice())
    }

    /// Gets ready for `clamp` and `brake` with a view of this size.
    #[inline]
    pub fn fit(&mut self, extent: &ViewExtent) {
        if self.outline().is_some() {
            self.confiner.fit(&self.plan.recipe.outline, extent.half);
        }
    }

    /// The nearest centre that this layer's bounds allow.
    #[inline]
    pub fn clamp(&self, center: [f64; 2], extent: &ViewExtent) -> [f64; 2] {
        if self.state.bounds.is_open() {
            return center;
        }
        let (center, bounds) = match self.outline() {
            Some(outline) => (self.confiner.clamp(outline, center), self.state.bounds.map_only()),
            None => (center, self.state.bounds),
        };
        [0, 1].map(|axis| bounds.clamp(center[axis], extent, axis))
    }

    /// The end of a step, braked for this layer's bounds.
    #[inline]
    pub fn brake(
        &self,
        from: [f64; 2],
        to: [f64; 2],
        extents: &[ViewExtent; 2],
        dt: f64,
    ) -> [f64; 2] {
        if self.state.bounds.is_open() {
            return to;
        }
        let within = |bounds: Bounds, to: [f64; 2]| {
            [0, 1].map(|axis| bounds.brake([from[axis], to[axis]], extents, axis, dt))
        };
        match self.outline() {
            Some(outline) => {
                within(self.state.bounds.map_only(), self.confiner.brake(outline, from, to, dt))
            }
            None => within(self.state.bounds, to),
        }
    }

    pub fn warp(&mut self, by: [f64; 2]) {
        let RunningState { memory, goal, .. } = &mut self.state;
        for axis in 0..2 {
            memory.anchor[axis] += by[axis];
            goal[axis] += by[axis];
        }
        for leaf in self.plan.tree.0.leaves.iter().filter(|leaf| leaf.needs(Need::Place)) {
            if let (Some([place, _]), Some(axis)) = (&mut memory.slots[leaf.slot], leaf.axis) {
                *place += by[axis];
            }
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.state.bounds.zone.or(self.state.bounds.map)
    }
}

/// One figure from each layer, blended into one.
#[inline]
pub(crate) fn blended<const N: usize>(
    running: &[RunningTree],
    of: impl Fn(&RunningTree) -> [f64; N],
) -> [f64; N] {
    let Some((oldest, others)) = running.split_first() else { return [0.0; N] };
    others.iter().fold(of(oldest), |below, tree| {
        let own = of(tree);
        std::array::from_fn(|i| below[i] + (own[i] - below[i]) * tree.state.weight)
    })
}
