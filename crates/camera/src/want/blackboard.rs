//! The blackboard: what leaves read, what they remember, and what they ask of the camera.

use serde::{Deserialize, Serialize};

use crate::Rect;
use crate::motion::{Bounds, Pose, Smoothing};
use crate::sense::facts::{Facts, Name};
use crate::sense::foresight::{Foresight, Tuning};
use crate::sense::subject_state::SubjectState;

/// How many leaves of one tree may keep a memory of their own.
pub(crate) const SLOTS: usize = 16;

/// What a tree keeps from step to step. It carries over to the next tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// The point that the tree follows. The goal is anchor + lead + shift + offset.
    pub anchor: [f64; 2],
    /// The look ahead. It stays as it is until a leaf changes it.
    pub lead: [f64; 2],
    pub following: [bool; 2],
    /// The speed that `chase` and `coast` give anchor and lead together.
    pub speed: [f64; 2],
    /// The private memory of single leaves, which does not carry over to another tree.
    #[serde(with = "crate::saved::trimmed")]
    pub slots: [Slot; SLOTS],
}

/// What one leaf remembers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub numbers: Option<[f64; 2]>,
    /// A warp moves it.
    pub place: Option<[f64; 2]>,
}

impl Memory {
    /// The same in other axes. What single leaves remember cannot be turned, and is dropped.
    pub fn turned(&self, turn: impl Fn([f64; 2]) -> [f64; 2]) -> Self {
        let [anchor, lead, speed] = [self.anchor, self.lead, self.speed].map(&turn);
        let following = turn(self.following.map(f64::from)).map(|mark| mark != 0.0);
        Self { anchor, lead, speed, following, ..Self::default() }
    }
}

/// What a tree asks for in one step. It starts each step from the tree's properties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TreeOutput {
    /// Added to the goal for this step only.
    #[serde(skip)]
    pub shift: [f64; 2],
    /// The axes on which a leaf has steered.
    pub steered: [bool; 2],
    /// The acceleration that it asks for. Without one, the camera eases to the goal.
    #[serde(skip)]
    pub acceleration: [Option<f64>; 2],
    /// The share of that wish which modifiers replace by easing to the goal.
    #[serde(skip)]
    pub pulled: [f64; 2],
    pub zoom: f64,
    /// For x, y and zoom.
    pub smoothing: [Smoothing; 3],
    pub peek: f64,
    /// The axes on which the subject may leave the view.
    pub leave: [bool; 2],
    /// The axes on which the view is tied to a place, rather than to the subject.
    pub pinned: [bool; 2],
    /// How far apart on each axis the subject and a partner can be kept in view.
    pub partner_reach: [f64; 2],
    /// Added to the output only, like shake.
    pub sway: [f64; 2],
    pub roll: f64,
    /// An index into the names of the views; 0 asks for none.
    pub view: u8,
    /// For the overlay: the least and greatest place that the subject can take without pushing.
    #[serde(skip)]
    pub window: [Option<[f64; 2]>; 2],
}

/// Everything that a leaf may touch during one step.
pub(crate) struct LeafContext<'a> {
    pub dt: f64,
    /// Seconds since the last cut.
    pub time: f64,
    /// Whether this step finds the resting view for a cut, so that nothing should take time.
    pub settling: bool,
    pub subject: &'a SubjectState,
    pub facts: &'a Facts,
    pub foresight: &'a Foresight,
    pub tuning: &'a Tuning,
    pub pose: &'a Pose,
    /// The size of the view at the tree's own `Zoom`.
    pub view: [f64; 2],
    /// What a zoom that a designer wrote is multiplied by. It is 1 unless gravity is sideways on screen.
    pub zoom_scale: f64,
    /// The zone's box, if the tree runs in a zone.
    pub region: Option<Rect>,
    /// What the view must stay inside.
    pub bounds: &'a Bounds,
    pub reduced_motion: bool,
    pub memory: &'a mut Memory,
    pub output: &'a mut TreeOutput,
    /// What the tree has told the game in this step.
    pub signals: &'a mut Vec<Name>,
    /// Anchor and lead together, as the last step left them.
    pub start: [f64; 2],
    /// Their speed, likewise.
    pub start_speed: [f64; 2],
    /// How far shifts, the offset and modifiers moved the goal from `start` in the last step.
    pub bias: [f64; 2],
    /// The tree's `OffsetX` and `OffsetY`, in tiles.
    pub offset: [f64; 2],
    /// The way that the subject has pushed a window in this step: −1, 0 or 1.
    pub pushing: [f64; 2],
    /// The running leaf's slot in the memory.
    pub slot: usize,
}

/// A distance in tiles or as a share of the view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Length {
    pub tiles: f64,
    pub share: f64,
}

impl Length {
    #[inline]
    pub fn of(self, view: f64) -> f64 {
        self.tiles + self.share * view
    }

    #[inline]
    pub fn mix(self, other: Self, weight: f64) -> Self {
        let mix = |from: f64, to: f64| from + (to - from) * weight;
        Self { tiles: mix(self.tiles, other.tiles), share: mix(self.share, other.share) }
    }
}

impl LeafContext<'_> {
    #[inline]
    pub fn tiles(&self, length: Length, axis: usize) -> f64 {
        length.of(self.view[axis])
    }

    /// The goal so far.
    #[inline]
    pub fn goal(&self, axis: usize) -> f64 {
        self.memory.anchor[axis] + self.memory.lead[axis] + self.output.shift[axis]
    }

    /// The goal that would keep the camera where it is.
    #[inline]
    pub fn camera(&self, axis: usize) -> f64 {
        self.pose[axis].position - self.offset[axis]
    }

    /// Makes `place` the goal, whatever lead, shift and steering there were.
    pub fn aim_at(&mut self, axis: usize, place: f64) {
        self.memory.anchor[axis] = place;
        (self.memory.lead[axis], self.memory.speed[axis]) = (0.0, 0.0);
        (self.output.shift[axis], self.output.acceleration[axis]) = (0.0, None);
    }

    /// Asks for an acceleration in the place of easing to the goal.
    #[inline]
    pub fn steer(&mut self, axis: usize, acceleration: f64) {
        (self.output.steered[axis], self.output.acceleration[axis]) = (true, Some(acceleration));
    }

    /// `zoom`, or the one at which the view fills its bounds if that is less.
    pub fn zoom_within_bounds(&self, zoom: f64) -> f64 {
        zoom.min(self.bounds.widest_zoom(self.view[0] / self.view[1]))
    }

    pub fn own_memory(&mut self) -> &mut Option<[f64; 2]> {
        &mut self.memory.slots[self.slot].numbers
    }

    pub fn own_place(&mut self) -> &mut Option<[f64; 2]> {
        &mut self.memory.slots[self.slot].place
    }

    /// One step from `from` toward `to`, with a half-life and a top speed. 0 turns either off.
    #[inline]
    pub fn approach(&self, from: f64, to: f64, half_life: f64, speed: f64) -> f64 {
        if self.settling {
            return to;
        }
        let share = if half_life > 0.0 { 1.0 - (-self.dt / half_life).exp2() } else { 1.0 };
        let reach = if speed > 0.0 { speed * self.dt } else { f64::INFINITY };
        from + ((to - from) * share).clamp(-reach, reach)
    }
}
