//! Dress: peek, sway, kicks, shake and pixel snapping are added to the output, and never fed back.

pub(crate) mod effects;
mod peek;
pub(crate) mod snap;

use serde::{Deserialize, Serialize};

use self::effects::{Effects, Jolt};
use self::peek::Peek;
use self::snap::{Snap, center_offset};
use crate::motion::{Motion, Smoother, SubjectLimit};
use crate::space::per_axis;
use crate::time::fade::Fade;
use crate::want::{RunningTrees, Wishes};
use crate::{Comfort, DEFAULT_ZOOM};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Dressing {
    pub shown: Shown,
    pub peek: Peek,
    pub effects: Effects,
    /// Pixels to a tile, and the view on that grid.
    pub snaps: Option<(f64, [Snap; 2])>,
    /// Degrees that the view has yet to turn with gravity.
    pub roll: Option<Fade>,
}

/// The pose and the peek on the last frame, in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shown {
    pub center: [f64; 2],
    pub zoom: f64,
    /// What the trees add on x, y and roll.
    pub sway: [f64; 3],
}

impl Default for Shown {
    fn default() -> Self {
        Self { center: [0.0; 2], zoom: DEFAULT_ZOOM, sway: [0.0; 3] }
    }
}

impl Dressing {
    /// Shows the pose after a step of `dt`.
    #[inline(always)]
    pub fn show(&mut self, motion: &Motion, wishes: &Wishes, limit: &SubjectLimit, dt: f64) {
        let peeked = self.peek.advance(motion, wishes, limit, dt);
        self.shown = Shown {
            center: per_axis(|axis| motion.pose[axis].position + peeked[axis]),
            zoom: motion.pose[2].position,
            sway: motion.sway(wishes),
        };
    }

    /// Lets a frame of `dt` pass for the effects and the roll.
    #[inline(always)]
    pub fn advance_effects(&mut self, dt: f64, trees: &RunningTrees) {
        self.roll = self.roll.and_then(|roll| roll.aged(dt));
        self.effects.advance(dt, |channel| {
            trees.newest().bound.mutes(channel) || trees.signals.is_raised(effects::muting(channel))
        });
    }

    /// Puts all into the axes of another gravity, in which the zoom is `zoom_factor` times larger.
    pub fn turn(&mut self, turn: impl Fn([f64; 2]) -> [f64; 2] + Copy, zoom_factor: f64) {
        (self.shown.center, self.snaps) = (turn(self.shown.center), None);
        self.shown.zoom *= zoom_factor;
        self.peek.0 = Smoother::turned(self.peek.0, turn);
        self.effects.turn(turn);
    }

    /// What the effects and the sway add now.
    #[inline(always)]
    pub fn jolt(&self, comfort: Comfort) -> Jolt {
        let ([x, y, roll, punch], sway) = (self.effects.total(), self.shown.sway);
        let strength = comfort.strength();
        Jolt {
            offset: [(x + sway[0]) * strength, (y + sway[1]) * strength],
            roll: (roll + sway[2]) * strength,
            zoom: (1.0 - punch * strength).clamp(0.2, 5.0),
        }
    }

    /// The view's centre, with `jolt` and on any pixel grid.
    #[inline(always)]
    pub fn center(&self, jolt: &Jolt, aspect: f64) -> [f64; 2] {
        per_axis(|axis| match self.snaps {
            Some((pixels, snaps)) => {
                (snaps[axis].pixel + self.center_offset(pixels, aspect, axis)) / pixels
            }
            None => self.shown.center[axis] + jolt.offset[axis],
        })
    }

    fn center_offset(&self, pixels: f64, aspect: f64, axis: usize) -> f64 {
        center_offset(self.shown.zoom * [aspect, 1.0][axis] * pixels)
    }

    /// Puts the view on a grid of this many pixels to a tile, in step with the subject at `place`.
    pub fn snap(&mut self, pixels: f64, place: [f64; 2], comfort: Comfort, aspect: f64) {
        let offset = self.jolt(comfort).offset;
        let before = self.snaps.filter(|&(grid, _)| grid == pixels);
        let snaps = per_axis(|axis| {
            let center = (self.shown.center[axis] + offset[axis]) * pixels
                - self.center_offset(pixels, aspect, axis);
            let subject = place[axis] * pixels;
            before.map_or(Snap::at(center, subject), |(_, old)| old[axis].next(center, subject))
        });
        self.snaps = Some((pixels, snaps));
    }
}
