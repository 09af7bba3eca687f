//! One running tree. During a blend several run at once, each over those before it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Memory, Step, Wish};
use super::facts::Facts;
use super::kind::ZOOMS;
use super::leaves::Need;
use super::motion::{Corridor, Fence, Frame};
use super::plan::{Blend, Confine, Plan};
use super::senses::Senses;
use super::tree::engine::Engine;
use super::tree::node::Code;
use super::{Leaf, Rect};

/// The share of the view that a tree with a lead takes over from one without.
const LONGEST_CARRIED_LEAD: f64 = 0.25;

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub plan: Arc<Plan>,
    pub state: LayerState,
    corridor: Corridor,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LayerState {
    pub memory: Memory,
    pub wish: Wish,
    /// Anchor, lead, shift and offset together, before any bounds.
    pub goal: [f64; 2],
    pub fence: Fence,
    pub blend: Blend,
    /// Seconds since the blend to it began.
    pub age: f64,
    /// How much it counts against all the layers before it, from 0 to 1.
    pub weight: f64,
}

/// What every layer is told in one step.
pub(crate) struct Moment<'a> {
    pub dt: f64,
    pub time: f64,
    pub settling: bool,
    pub subject: &'a Senses,
    pub facts: &'a Facts,
    pub camera: [f64; 2],
    pub aspect: f64,
    pub reduced_motion: bool,
}

impl Layer {
    pub fn resume(plan: Arc<Plan>, state: LayerState) -> Self {
        Self { plan, state, corridor: Corridor::default() }
    }

    /// A layer with no past, anchored on the subject.
    pub fn fresh(plan: Arc<Plan>, fence: Fence, subject: [f64; 2]) -> Self {
        let memory = Memory { anchor: subject, ..Memory::default() };
        let (wish, blend) = (plan.start, plan.blend_from(None));
        let state = LayerState { memory, wish, goal: subject, fence, blend, age: 0.0, weight: 1.0 };
        Self::resume(plan, state)
    }

    /// The layer that takes over from this one, with as much of its memory as makes sense.
    pub fn successor(
        &self,
        plan: Arc<Plan>,
        fence: Fence,
        blend: Blend,
        subject: [f64; 2],
        camera_speed: [f64; 2],
    ) -> Self {
        let mut state = LayerState { fence, blend, age: 0.0, weight: 0.0, ..self.state };
        let Memory { anchor, lead, slots, speed, .. } = &mut state.memory;
        if plan.tree != self.plan.tree {
            (*slots, *speed) = (Default::default(), camera_speed);
        }
        for axis in 0..2 {
            let leads = |plan: &Plan| plan.tree.has_leaf(Need::Lead, Some(axis));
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
    pub fn think(&mut self, moment: &Moment, engine: &mut Engine, results: &mut [Option<bool>]) {
        let (plan, state) = (&*self.plan, &mut self.state);
        let view = [plan.start.zoom * moment.aspect, plan.start.zoom];
        let offset = [0, 1].map(|axis| plan.offset[axis].of(view[axis]));
        state.wish = plan.start;
        state.wish.peek = plan.peek.of(view[1]);
        let mut step = Step {
            dt: moment.dt,
            time: moment.time,
            settling: moment.settling,
            subject: moment.subject,
            facts: moment.facts,
            camera: [0, 1].map(|axis| moment.camera[axis] - offset[axis]),
            view,
            region: plan.region,
            bounds: state.fence.zone.or(state.fence.map),
            reduced_motion: moment.reduced_motion,
            start: [0, 1].map(|axis| state.memory.anchor[axis] + state.memory.lead[axis]),
            memory: &mut state.memory,
            wish: &mut state.wish,
            pushing: [0.0; 2],
            slot: 0,
        };
        let leaves = plan.tree.0.leaves.as_slice();
        results.fill(None);
        engine.tick(|index| {
            let leaf = &leaves[index];
            let operands = &plan.operands[leaf.arguments.clone()];
            step.slot = leaf.slot;
            let succeeded = match &leaf.code {
                Code::BuiltIn(kind) => (kind.run)(&mut step, operands),
                Code::Custom(custom) => (custom.run)(&mut Leaf { step: &mut step, operands }),
                Code::Skipped => true,
            };
            results[index] = Some(succeeded);
            succeeded
        });
        let goal = [0, 1].map(|axis| step.goal(axis) + offset[axis]);
        if goal.into_iter().all(super::is_sane) && !state.wish.zoom.is_nan() {
            state.goal = goal;
        } else {
            // Leaves that feed on their own output can run away. Start again from the subject.
            state.memory = Memory { anchor: moment.subject.position, ..Memory::default() };
            state.wish = plan.start;
        }
        state.wish.zoom = state.wish.zoom.clamp(ZOOMS[0], ZOOMS[1]);
    }

    fn outline(&self) -> Option<&[[f64; 2]]> {
        let confined = self.plan.confine == Confine::ToShape && self.state.fence.zone.is_some();
        confined.then_some(self.plan.recipe.outline.as_slice())
    }

    /// Gets ready for `clamp` and `brake` with a view of this size.
    #[inline]
    pub fn fit(&mut self, frame: &Frame) {
        if self.outline().is_some() {
            self.corridor.fit(&self.plan.recipe.outline, frame.half);
        }
    }

    /// The nearest centre that this layer's bounds allow.
    #[inline]
    pub fn clamp(&self, center: [f64; 2], frame: &Frame) -> [f64; 2] {
        if self.state.fence.is_open() {
            return center;
        }
        let (center, fence) = match self.outline() {
            Some(outline) => (self.corridor.clamp(outline, center), self.state.fence.map_only()),
            None => (center, self.state.fence),
        };
        [0, 1].map(|axis| fence.clamp(center[axis], frame, axis))
    }

    /// The end of a step, braked for this layer's bounds.
    #[inline]
    pub fn brake(&self, from: [f64; 2], to: [f64; 2], frames: &[Frame; 2], dt: f64) -> [f64; 2] {
        if self.state.fence.is_open() {
            return to;
        }
        let within = |fence: Fence, to: [f64; 2]| {
            [0, 1].map(|axis| fence.brake([from[axis], to[axis]], frames, axis, dt))
        };
        match self.outline() {
            Some(outline) => {
                within(self.state.fence.map_only(), self.corridor.brake(outline, from, to, dt))
            }
            None => within(self.state.fence, to),
        }
    }

    pub fn warp(&mut self, by: [f64; 2]) {
        let LayerState { memory, goal, .. } = &mut self.state;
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
        self.state.fence.zone.or(self.state.fence.map)
    }
}

/// One figure from each layer, blended into one.
#[inline]
pub(crate) fn blended<const N: usize>(
    layers: &[Layer],
    of: impl Fn(&Layer) -> [f64; N],
) -> [f64; N] {
    let Some((oldest, others)) = layers.split_first() else { return [0.0; N] };
    others.iter().fold(of(oldest), |below, layer| {
        let own = of(layer);
        std::array::from_fn(|i| below[i] + (own[i] - below[i]) * layer.state.weight)
    })
}
