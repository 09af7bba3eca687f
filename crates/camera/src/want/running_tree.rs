//! One running tree. During a blend several run at once, each weighed against those before it.

use serde::{Deserialize, Serialize};

use super::blackboard::{LeafContext, Memory, TreeOutput};
use super::leaves::Need;
use super::steering;
use crate::choose::Pull;
use crate::choose::bound_tree::{BoundTree, Capacity, Confine};
use crate::motion::{Bounds, Confinement, Confiner, Pose, ViewExtent};
use crate::sense::Senses;
use crate::sense::facts::Name;
use crate::sense::foresight::Tuning;
use crate::sense::terrain::TerrainProbe;
use crate::space::per_axis;
use crate::time::clock::StepKind;
use crate::time::fade::Blend;
use crate::tree::engine::Engine;
use crate::values::kind::ZOOMS;
use crate::{Tree, is_sane};

/// The longest lead, as a share of the view, that a tree takes over from one that has no lead.
const LONGEST_CARRIED_LEAD: f64 = 0.25;

#[derive(Clone, Debug)]
pub(crate) struct RunningTree {
    pub bound: BoundTree,
    pub state: RunningState,
    pub confiner: Confiner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunningState {
    /// The zone that it runs for.
    pub zone: Option<usize>,
    pub memory: Memory,
    pub output: TreeOutput,
    /// Anchor, lead, shift and offset together, drawn by any modifiers, before any bounds.
    pub goal: [f64; 2],
    pub limits: Confinement,
    pub blend: Blend,
    /// Seconds since the blend to it began.
    pub age: f64,
    /// How much it counts against all the trees before it, from 0 to 1.
    #[serde(skip)]
    pub weight: f64,
    /// Its leaves no longer run, because a warp has left its zone behind. It keeps its last goal
    /// until it has faded out.
    pub paused: bool,
}

/// What every running tree is told in one step.
#[derive(Clone, Copy)]
pub(crate) struct StepInput<'a> {
    pub kind: StepKind,
    pub dt: f64,
    /// Seconds since the last cut.
    pub time: f64,
    pub senses: &'a Senses,
    pub terrain: Option<TerrainProbe<'a>>,
    pub tuning: &'a Tuning,
    pub pull: Pull,
    pub pose: Pose,
    pub aspect: f64,
    pub zoom_scale: f64,
    pub reduced_motion: bool,
}

impl RunningState {
    #[inline]
    pub fn advance_blend(&mut self, dt: f64) {
        self.age += dt;
        self.weight = self.blend.done(self.age);
    }

    /// The goal for the smoothing in a step from `pose`. Where the tree steers, it is the one that
    /// gives the acceleration that was asked for, so that both kinds of wish mix as goals.
    #[inline(always)]
    pub fn aim(&self, pose: &Pose, dt: f64) -> [f64; 2] {
        per_axis(|axis| match self.output.acceleration[axis] {
            Some(acceleration) => {
                let steered = self.output.smoothing[axis].goal_for(pose[axis], acceleration, dt);
                steered + (self.goal[axis] - steered) * self.output.pulled[axis]
            }
            None => self.goal[axis],
        })
    }

    /// If the tree steers: the tiles of its [`aim`](Self::aim) that ask to speed up.
    #[inline]
    pub fn urged(&self, pose: &Pose) -> Option<[f64; 2]> {
        let TreeOutput { steered, acceleration, smoothing, .. } = &self.output;
        let urged = |axis: usize| {
            let wanted = acceleration[axis].filter(|wanted| wanted * pose[axis].velocity >= 0.0);
            wanted.unwrap_or(0.0) * smoothing[axis].lag * smoothing[axis].inertia
        };
        (*steered != [false; 2]).then(|| [0, 1].map(urged))
    }
}

impl RunningTree {
    /// One that is yet to be bound and started.
    pub fn blank(tree: Tree) -> Self {
        let (bound, state) = (BoundTree::blank(tree), RunningState::default());
        Self { bound, state, confiner: Confiner::default() }
    }

    pub fn reserve(&mut self, capacity: Capacity) {
        self.bound.reserve(capacity);
        self.confiner.reserve(capacity.corners);
    }

    /// Starts with no past, anchored on the subject.
    pub fn start_fresh(&mut self, zone: Option<usize>, bounds: Bounds, subject: [f64; 2]) {
        self.state = RunningState {
            zone,
            memory: Memory { anchor: subject, ..Memory::default() },
            output: self.bound.start,
            goal: subject,
            limits: Confinement { bounds, glide: None },
            blend: self.bound.blend_from(None),
            weight: 1.0,
            ..RunningState::default()
        };
    }

    /// Takes over as much of the memory of `before` as makes sense, with a weight of 0.
    pub fn take_over_from(&mut self, before: &Self, pose: &Pose, subject: [f64; 2]) {
        let (state, old) = (&mut self.state, &before.state);
        (state.memory, state.output, state.goal) = (old.memory, old.output, old.goal);
        state.limits.glide = old.limits.glide.filter(|_| old.limits.bounds == state.limits.bounds);
        state.weight = 0.0;
        let Memory { anchor, lead, slots, speed, .. } = &mut state.memory;
        let is_other_tree = self.bound.tree != before.bound.tree;
        if is_other_tree {
            (*slots, *speed) = (Default::default(), [pose[0].velocity, pose[1].velocity]);
        }
        for axis in 0..2 {
            if is_other_tree && old.output.steered[axis] {
                // A steering tree's goal is where the camera would stop, which is not where it is.
                let by = pose[axis].position - state.goal[axis];
                (anchor[axis], state.goal[axis]) = (anchor[axis] + by, pose[axis].position);
            }
            let leads = |bound: &BoundTree| bound.tree.has_leaf(Need::Lead, Some(axis));
            if !leads(&self.bound) {
                anchor[axis] += std::mem::take(&mut lead[axis]);
            } else if !leads(&before.bound) {
                let longest = LONGEST_CARRIED_LEAD * self.bound.start.zoom;
                lead[axis] = (anchor[axis] - subject[axis]).clamp(-longest, longest);
                anchor[axis] = subject[axis];
            }
        }
    }

    /// Runs the tree once. It adds to `signals`.
    #[inline]
    pub fn think(&mut self, input: &StepInput, engine: &mut Engine, signals: &mut Vec<Name>) {
        let (bound, state, senses) = (&mut self.bound, &mut self.state, input.senses);
        let Confinement { bounds, glide } = &mut state.limits;
        let (mut region, mut bounds) = (bound.region, &*bounds);
        if let Some(glide) = glide {
            glide.advance(bounds, bound.region, input.dt);
            (region, bounds) = (glide.region, &glide.bounds);
        }
        if state.paused {
            return;
        }
        let zoom = bound.start.zoom * input.zoom_scale;
        let view = [zoom * input.aspect, zoom];
        let offset = per_axis(|axis| bound.offset[axis].of(view[axis]));
        let start = per_axis(|axis| state.memory.anchor[axis] + state.memory.lead[axis]);
        state.output = TreeOutput { zoom, peek: bound.peek.of(view[1]), ..bound.start };
        let mut ctx = LeafContext {
            dt: input.dt,
            time: input.time,
            settling: input.kind == StepKind::Settling,
            subject: &senses.subject,
            facts: &senses.facts,
            foresight: &senses.foresight,
            tuning: input.tuning,
            pose: &input.pose,
            view,
            zoom_scale: input.zoom_scale,
            region,
            bounds,
            reduced_motion: input.reduced_motion,
            start,
            start_speed: state.memory.speed,
            bias: per_axis(|axis| state.goal[axis] - start[axis]),
            offset,
            memory: &mut state.memory,
            output: &mut state.output,
            signals,
            pushing: [0.0; 2],
            slot: 0,
        };
        let leaves = bound.tree.0.leaves.as_slice();
        if bound.worked_out_for.replace(view) != Some(view) {
            leaves.iter().for_each(|leaf| leaf.work_out(&mut bound.operands, &ctx, true));
        }
        let (operands, lent) = (bound.operands.as_mut_slice(), &mut ctx);
        engine.tick(leaves, move |leaf| leaf.run(lent, operands, &input.terrain));
        let goal = per_axis(|axis| input.pull.on(ctx.goal(axis) + offset[axis], axis));
        if goal.into_iter().all(is_sane) && !state.output.zoom.is_nan() {
            state.goal = goal;
        } else {
            // Leaves that feed on their own output can run away. Start again from the subject.
            state.memory = Memory { anchor: senses.subject.position, ..Memory::default() };
            state.output = TreeOutput { zoom, ..bound.start };
        }
        state.output.zoom = state.output.zoom.clamp(ZOOMS[0], ZOOMS[1]);
        if state.output.steered != [false; 2] {
            steering::finish(&mut state.output, input.pull);
        }
    }

    /// Gets ready for `clamp` and braking with a view of this size.
    #[inline]
    pub fn fit(&mut self, extent: &ViewExtent) {
        let confines = self.bound.confine == Confine::ToShape && !self.state.paused;
        // The outline is exact for one size of view: the one at rest, or else the zone's own.
        let zoom = self.state.output.zoom;
        let exact_at = || {
            if (2.0 * extent.half[1] - zoom).abs() < 1e-3 { zoom } else { self.bound.plain_zoom() }
        };
        let outline = confines.then(|| (&self.bound.outline, exact_at()));
        self.confiner.fit(&self.state.limits, outline, extent);
    }

    /// The nearest centre that this tree's bounds allow.
    #[inline]
    pub fn clamp(&self, center: [f64; 2], extent: &ViewExtent) -> [f64; 2] {
        self.confiner.clamp(&self.state.limits, center, extent)
    }

    /// Moves with a subject who has been put at `subject`.
    pub fn warp(&mut self, by: [f64; 2], subject: [f64; 2]) {
        let RunningState { memory, goal, limits, paused, .. } = &mut self.state;
        let places = memory.slots.iter_mut().flat_map(|slot| &mut slot.place);
        for place in places.chain([&mut memory.anchor, goal]) {
            *place = per_axis(|axis| place[axis] + by[axis]);
        }
        // A room that is left behind would pull the view all the way back, so it comes along.
        let is_left = self.bound.region.is_some_and(|region| !region.contains(subject));
        if *paused || (is_left && self.bound.is_tied_to_its_zone()) {
            limits.carry_zone(by);
            *paused = true;
        }
    }
}
