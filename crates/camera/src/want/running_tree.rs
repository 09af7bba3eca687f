//! One running tree. During a blend several run at once, each weighed against those before it.

use crate::choose::Pull;
use crate::choose::bound_tree::{Blend, BoundTree, Capacity, Confine};
use crate::choose::setup::Runner;
use crate::motion::{Bounds, Glide, Rounding, ShapeConfiner, ViewExtent};
use crate::sense::facts::{Facts, Name};
use crate::sense::foresight::Foresight;
use crate::sense::subject_state::SubjectState;
use crate::sense::terrain::TerrainProbe;
use crate::space::shape::{polygon_contains, share_before_outline};
use crate::tree::node::Code;
use crate::values::kind::ZOOMS;
use crate::want::blackboard::{LeafContext, Memory, TreeOutput};
use crate::want::leaves::Need;
use crate::{Leaf, Rect, Tree, is_sane};

/// The longest lead, as a share of the view, that a tree takes over from one that has no lead.
const LONGEST_CARRIED_LEAD: f64 = 0.25;
/// Tiles beyond the edge of every allowed view at which a place counts as hidden.
const HIDDEN_BY: f64 = 0.5;
/// The share of half the view by which a goal may be away from a camera that is inside an outline.
const FURTHEST_GOAL: f64 = 0.95;

#[derive(Clone, Debug)]
pub(crate) struct RunningTree {
    pub bound: BoundTree,
    pub state: RunningState,
    confiner: ShapeConfiner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RunningState {
    pub memory: Memory,
    pub output: TreeOutput,
    /// Anchor, lead, shift and offset together, before any bounds.
    pub goal: [f64; 2],
    pub bounds: Bounds,
    pub blend: Blend,
    /// Seconds since the blend to it began.
    pub age: f64,
    /// How much it counts against all the trees before it, from 0 to 1.
    pub weight: f64,
    /// Set while the game keeps moving the bounds.
    pub glide: Option<Glide>,
    /// Its leaves no longer run, because what they look at has been left behind. It keeps its last
    /// goal until it has faded out.
    pub paused: bool,
    /// The offset and the pull as a tree that steers takes them, once it has met a modifier.
    pub offset: Rounding,
    pub pull: Rounding,
}

/// What every running tree is told in one step.
#[derive(Clone, Copy)]
pub(crate) struct StepInput<'a> {
    pub dt: f64,
    /// Seconds since the last cut.
    pub time: f64,
    /// Whether this step finds the resting view for a cut, so that nothing should take time.
    pub settling: bool,
    pub subject: &'a SubjectState,
    pub jumping: bool,
    pub facts: &'a Facts,
    pub has_modifiers: bool,
    pub pull: Pull,
    pub foresight: &'a Foresight,
    pub terrain: Option<TerrainProbe<'a>>,
    /// The centre of the view.
    pub camera: [f64; 2],
    pub aspect: f64,
    pub zoom_scale: f64,
    pub reduced_motion: bool,
}

impl RunningTree {
    /// One that is yet to be bound and started.
    pub fn blank(tree: Tree) -> Self {
        let (bound, state) = (BoundTree::blank(tree), RunningState::default());
        Self { bound, state, confiner: ShapeConfiner::default() }
    }

    pub fn reserve(&mut self, capacity: Capacity) {
        self.bound.reserve(capacity);
        self.confiner.reserve(capacity.corners);
    }

    /// Starts with no past, anchored on the subject.
    pub fn start_fresh(&mut self, bounds: Bounds, subject: [f64; 2]) {
        self.state = RunningState {
            memory: Memory { anchor: subject, ..Memory::default() },
            output: self.bound.start,
            goal: subject,
            bounds,
            blend: self.bound.blend_from(None),
            weight: 1.0,
            ..RunningState::default()
        };
    }

    /// Starts to take over from `before`, with as much of its memory as makes sense.
    pub fn start_after(
        &mut self,
        before: &Self,
        bounds: Bounds,
        blend: Blend,
        subject: [f64; 2],
        camera_speed: [f64; 2],
    ) {
        let glide = before.state.glide.filter(|_| before.state.bounds == bounds);
        self.state = RunningState {
            bounds,
            blend,
            age: 0.0,
            weight: 0.0,
            glide,
            paused: false,
            offset: Rounding::default(),
            pull: Rounding::default(),
            ..before.state
        };
        let Memory { anchor, lead, slots, speed, .. } = &mut self.state.memory;
        if self.bound.tree != before.bound.tree {
            (*slots, *speed) = (Default::default(), camera_speed);
        }
        for axis in 0..2 {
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

    /// Runs the tree once. It notes each leaf's result in `runner`, and adds to `signals`.
    #[inline]
    pub fn think(&mut self, input: &StepInput, runner: &mut Runner, signals: &mut Vec<Name>) {
        let (bound, state) = (&self.bound, &mut self.state);
        let (mut region, mut bounds) = (bound.region, &state.bounds);
        if let Some(glide) = &mut state.glide {
            glide.advance(&state.bounds, bound.region, input.dt);
            (region, bounds) = (glide.region, &glide.bounds);
        }
        if state.paused {
            return;
        }
        let zoom = bound.start.zoom * input.zoom_scale;
        let view = [zoom * input.aspect, zoom];
        let offset = [0, 1].map(|axis| bound.offset[axis].of(view[axis]));
        let is_rounded = state.offset.is_running()
            || (input.has_modifiers && (0..2).any(|axis| bound.tree.steers(axis)));
        let offset = if is_rounded { state.offset.advance(offset, input.dt) } else { offset };
        state.output = TreeOutput { zoom, peek: bound.peek.of(view[1]), ..bound.start };
        let mut ctx = LeafContext {
            dt: input.dt,
            time: input.time,
            settling: input.settling,
            subject: input.subject,
            jumping: input.jumping,
            facts: input.facts,
            foresight: input.foresight,
            camera: [0, 1].map(|axis| input.camera[axis] - offset[axis]),
            view,
            zoom_scale: input.zoom_scale,
            region,
            bounds: bounds.innermost(),
            reduced_motion: input.reduced_motion,
            start: [0, 1].map(|axis| state.memory.anchor[axis] + state.memory.lead[axis]),
            start_speed: state.memory.speed,
            offset,
            memory: &mut state.memory,
            output: &mut state.output,
            signals,
            pushing: [0.0; 2],
            slot: 0,
        };
        let leaves = bound.tree.0.leaves.as_slice();
        let Runner { engine, results, computed, .. } = runner;
        results.fill(None);
        engine.tick(|index| {
            let leaf = &leaves[index];
            let operands = leaf.operands(&bound.operands, &ctx, computed);
            ctx.slot = leaf.slot;
            let succeeded = match &leaf.code {
                Code::BuiltIn(kind) => (kind.run)(&mut ctx, operands),
                Code::Custom(custom) => {
                    (custom.run)(&mut Leaf::new(&mut ctx, custom, operands, input.terrain))
                }
                Code::Skipped => true,
            };
            results[index] = Some(succeeded);
            succeeded
        });
        let free = [0, 1].map(|axis| ctx.goal(axis) + offset[axis]);
        let mut goal = [0, 1].map(|axis| input.pull.on(free[axis], axis));
        if is_rounded && goal.into_iter().all(is_sane) {
            goal = plus(free, state.pull.advance(minus(goal, free), input.dt));
        }
        if goal.into_iter().all(is_sane) && !state.output.zoom.is_nan() {
            state.goal = goal;
        } else {
            // Leaves that feed on their own output can run away. Start again from the subject.
            state.memory = Memory { anchor: input.subject.position, ..Memory::default() };
            state.output = TreeOutput { zoom, ..bound.start };
        }
        state.output.zoom = state.output.zoom.clamp(ZOOMS[0], ZOOMS[1]);
    }

    /// The bounds as they are in this step.
    #[inline]
    pub fn bounds(&self) -> &Bounds {
        self.state.glide.as_ref().map_or(&self.state.bounds, |glide| &glide.bounds)
    }

    /// If the view is confined to the zone's outline: how far the outline is from where it is going.
    fn outline_shift(&self) -> Option<[f64; 2]> {
        self.shift_of_any_outline().filter(|_| !self.state.bounds.loose)
    }

    /// The same, even while a narrow passage has loosened the outline.
    fn shift_of_any_outline(&self) -> Option<[f64; 2]> {
        let is_confined = self.bound.confine == Confine::ToShape && !self.state.paused;
        let (now, goal) = self.bounds().zone.zip(self.state.bounds.zone).filter(|_| is_confined)?;
        Some([0, 1].map(|axis| now.min[axis] - goal.min[axis]))
    }

    /// Gets ready for `clamp` and `brake` with a view of this size.
    #[inline]
    pub fn fit(&mut self, extent: &ViewExtent) {
        if self.shift_of_any_outline().is_some() {
            self.confiner.fit(
                &self.bound.outline,
                extent.half,
                self.bound.plain_zoom(),
                extent.aspect,
            );
        }
    }

    /// Whether the view cannot follow a subject at `place` by `ahead` without leaving the confining
    /// outline. If the camera is already on such a way, give its place. Call `fit` first.
    pub fn is_blocked(
        &self,
        place: [f64; 2],
        ahead: [f64; 2],
        camera: Option<[f64; 2]>,
        extent: &ViewExtent,
    ) -> bool {
        let Some(shift) = self.shift_of_any_outline() else { return false };
        let (place, half) = (minus(place, shift), extent.half);
        if !polygon_contains(&self.bound.outline, place) {
            return false;
        }
        let open = share_before_outline(&self.bound.outline, place, ahead);
        let mut last = camera.map_or(place, |camera| minus(camera, shift));
        let mut last_center = self.confiner.clamp(last);
        let shares: &[f64] = if ahead == [0.0; 2] { &[0.0] } else { &[0.0, 0.5, 0.99] };
        shares.iter().any(|share| {
            let point = plus(place, ahead.map(|tiles| tiles * share * open));
            let center = self.confiner.clamp(point);
            let (walked, leapt) = (minus(point, last), minus(center, last_center));
            (last, last_center) = (point, center);
            // The nearest view leaps by its own size when it goes over to another cave.
            (0..2).any(|axis| leapt[axis].abs() > (walked[axis].abs() + 1.0).max(1.9 * half[axis]))
                || !self.confiner.is_within(point, half.map(|tiles| tiles + HIDDEN_BY))
        })
    }

    /// The goal, as near as the bounds allow it to a camera that is at `camera`. A lead that reaches
    /// through a wall of the outline must not draw the view to the cave beyond.
    #[inline]
    pub fn goal_seen_from(&self, camera: [f64; 2], extent: &ViewExtent) -> [f64; 2] {
        if self.outline_shift().is_none() {
            return self.state.goal;
        }
        [0, 1].map(|axis| {
            let reach = FURTHEST_GOAL * extent.half[axis];
            self.state.goal[axis].clamp(camera[axis] - reach, camera[axis] + reach)
        })
    }

    /// The nearest centre that this tree's bounds allow.
    #[inline]
    pub fn clamp(&self, center: [f64; 2], extent: &ViewExtent) -> [f64; 2] {
        if self.state.bounds.is_open() {
            return center;
        }
        let (center, bounds) = match self.outline_shift() {
            Some(shift) => {
                (plus(self.confiner.clamp(minus(center, shift)), shift), self.bounds().map_only())
            }
            None => (center, *self.bounds()),
        };
        [0, 1].map(|axis| bounds.clamp(center[axis], extent, axis))
    }

    /// The end of a step, braked for this tree's bounds.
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
        let before = self.state.glide.as_ref().map_or(self.state.bounds, |glide| glide.before);
        let (to, bounds) = match self.outline_shift() {
            Some(shift) => {
                let braked = self.confiner.brake(minus(from, shift), minus(to, shift), dt);
                (plus(braked, shift), [before.map_only(), self.bounds().map_only()])
            }
            None => (to, [before, *self.bounds()]),
        };
        [0, 1].map(|axis| Bounds::brake(&bounds, [from[axis], to[axis]], extents, axis, dt))
    }

    /// Tells a tree that steers that an outline, which its leaves cannot see, has held the camera
    /// back. Its goal would otherwise run on, and snatch the camera when the outline lets go.
    pub fn hold_back(&mut self, axis: usize, by: f64, speed: f64) {
        if self.outline_shift().is_some() && self.bound.tree.steers(axis) {
            self.state.memory.anchor[axis] += by;
            self.state.memory.speed[axis] = speed;
        }
    }

    /// Moves with a subject who has been put at `subject`.
    pub fn warp(&mut self, by: [f64; 2], subject: [f64; 2]) {
        let RunningState { memory, goal, bounds, glide, paused, .. } = &mut self.state;
        (memory.anchor, *goal) = (plus(memory.anchor, by), plus(*goal, by));
        for leaf in self.bound.tree.0.leaves.iter().filter(|leaf| leaf.needs(Need::Place)) {
            if let (Some([place, _]), Some(axis)) = (&mut memory.slots[leaf.slot], leaf.axis) {
                *place += by[axis];
            }
        }
        // A room that is left behind would pull the view all the way back, so it comes along.
        let is_left = self.bound.region.is_some_and(|region| !region.contains(subject));
        if *paused || (is_left && self.bound.is_tied_to_its_zone()) {
            bounds.zone = bounds.zone.map(|room| Rect::new(plus(room.min, by), plus(room.max, by)));
            (*paused, *glide) = (true, None);
        }
    }
}

fn plus(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0] + b[0], a[1] + b[1]]
}

fn minus(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0] - b[0], a[1] - b[1]]
}

/// One figure from each tree, blended into one.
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
