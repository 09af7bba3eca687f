//! Changing what runs: from zone to zone, and when the game sets a tree, a value or bounds.

use super::foreseeing::LentTerrain;
use super::slide::Departure;
use super::{Camera, Change, Event};
use crate::choose::bound_tree::Blend;
use crate::motion::Glide;
use crate::motion::pose::SmoothedPose;
use crate::tree::settings::BuiltIn;
use crate::want::running_tree::RunningTree;
use crate::{Easing, STEP};

/// Trees that may run at once. A further change waits for a blend to finish.
pub(super) const MOST_RUNNING: usize = 16;
const PROPERTY_BLEND: Blend = Blend { seconds: 0.12, easing: Easing::Smooth };
const PASSAGE_BLEND: Blend = Blend { seconds: 1.2, easing: Easing::Smooth };
/// Seconds. Changes within a zone take its `Blend`, but never cut and never drag on.
const OTHER_BLENDS: [f64; 2] = [0.5, 1.5];

/// Running trees that are not in use, kept for their buffers. A clone of the camera starts with
/// none, so that cloning stays cheap.
#[derive(Default)]
pub(super) struct Spares(Vec<RunningTree>);

impl Clone for Spares {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// How the view gets to what should run next.
pub(super) enum Transition {
    /// The trees are mixed, if there is anything to change.
    Blend,
    Cut,
    Slide(Departure),
}

impl Camera {
    /// Makes room for whatever the trees and values in use may need, so that play does not allocate.
    pub(super) fn reserve(&mut self) {
        let (capacity, spares) = (self.setup.capacity(), &mut self.spares.0);
        let wanted = (MOST_RUNNING + 1).saturating_sub(self.running.len());
        spares.reserve(MOST_RUNNING + 1);
        spares.resize_with(wanted, || RunningTree::blank(self.setup.default_tree.clone()));
        spares.iter_mut().chain(&mut self.running).for_each(|tree| tree.reserve(capacity));
        self.modifiers.active.reserve(self.setup.modifiers.iter().flatten().count());
        let leaves = self.setup.runners.iter().map(|runner| runner.results.len());
        self.signals.reserve(leaves.sum());
    }

    /// What should be running now, bound but not started.
    fn next_tree(&mut self) -> RunningTree {
        let spare = self.spares.0.pop();
        let mut next = spare.unwrap_or_else(|| RunningTree::blank(self.setup.default_tree.clone()));
        self.setup.bind(&mut next.bound, self.picker.active, &self.modifiers);
        next
    }

    /// Starts the tree that should be running, in the place of all others.
    pub(super) fn start_afresh(&mut self) {
        self.spares.0.append(&mut self.running);
        let mut next = self.next_tree();
        next.start_fresh(self.bounds_under(&next.bound), self.motion.subject.position);
        self.running.push(next);
    }

    /// Takes the resting view at once.
    #[inline(never)]
    pub(super) fn settle(&mut self, lent: LentTerrain) {
        (self.motion.change, self.motion.snaps, self.motion.slide) = (None, None, None);
        (self.motion.frozen_for, self.motion.in_passage) = (0.0, false);
        let moving = self.motion.subject;
        self.motion.subject = moving.stilled();
        self.signals.begin_step();
        // Once to learn the view's size, and again if that is too large for where the subject is.
        loop {
            self.start_afresh();
            self.think(super::stepping::StepKind::Settling, STEP, lent);
            let doorway = self.doorways();
            self.motion.pose =
                SmoothedPose::settled(&mut self.running[0], &moving, self.aspect, doorway);
            if self.motion.in_passage || !self.is_near_passage() {
                break;
            }
            self.motion.in_passage = true;
        }
        self.motion.subject = moving;
    }

    /// Lets the running trees keep up with bounds that the game moves again and again, in a frame
    /// of `dt` that is about to be played.
    #[inline(never)]
    pub(super) fn follow_moving_bounds(&mut self, dt: f64) {
        let Some(glide) = self.newest().state.glide else { return };
        let next = self.next_tree();
        let (bounds, region) = (self.bounds_under(&next.bound), next.bound.region);
        let was = (self.newest().state.bounds, self.newest().bound.region);
        let end = self.motion.time + self.motion.carry + dt;
        if (bounds, region) != was && glide.leads_to(&bounds, region, end) {
            let remaining = self.motion.carry + end - glide.moved_at;
            let same_place =
                |tree: &&mut RunningTree| (tree.state.bounds, tree.bound.region) == was;
            for tree in self.running.iter_mut().filter(same_place) {
                tree.state.bounds = bounds;
                tree.state.glide = Some(Glide { remaining, moved_at: end, ..glide });
                tree.bound.zone.outline = next.bound.zone.outline.clone();
                (tree.bound.outline, tree.bound.region) = (next.bound.outline.clone(), region);
            }
        }
        self.spares.0.push(next);
    }

    /// Starts the change to what should run now, if that differs.
    #[inline(never)]
    pub(super) fn follow_change(&mut self, change: Change) -> Transition {
        self.motion.change = None;
        let mut next = self.next_tree();
        let bounds = self.bounds_under(&next.bound);
        let last = self.running.len() - 1;
        let newest = &mut self.running[last];
        if next.bound.acts_like(&newest.bound)
            && bounds == newest.state.bounds
            && !newest.state.paused
        {
            std::mem::swap(&mut newest.bound, &mut next.bound);
            self.spares.0.push(next);
            return Transition::Blend;
        }
        let from = if let Change::Zone(from) = change { from } else { None };
        let from = from.map(|zone| self.setup.zones[zone].name.as_str());
        let blend = match change {
            Change::Zone(_) => next.bound.blend_from(from),
            Change::Property => PROPERTY_BLEND,
            Change::Other => {
                let [shortest, longest] = OTHER_BLENDS;
                let seconds = next.bound.blend_from(None).seconds.clamp(shortest, longest);
                Blend { seconds, easing: Easing::Smooth }
            }
        };
        let (subject, [x, y, _]) = (self.motion.subject.position, self.motion.pose.axes);
        next.start_after(newest, bounds, blend, subject, [x.velocity, y.velocity]);
        let has_moved = (bounds, next.bound.region) != (newest.state.bounds, newest.bound.region);
        if has_moved {
            let end = self.motion.time + STEP + self.motion.carry;
            let by_the_game = !matches!(change, Change::Zone(_));
            next.state.glide = by_the_game.then(|| Glide::at(bounds, next.bound.region, end));
        }
        if blend.seconds == 0.0 {
            self.running.push(next);
            return Transition::Cut;
        }
        let departure = if matches!(change, Change::Zone(_)) {
            let freezes = next.bound.is_on(BuiltIn::Freeze);
            self.motion.frozen_for = if freezes { blend.seconds } else { 0.0 };
            let is_timed = next.bound.is_blend_given(from);
            self.departure_for(&mut next, is_timed)
        } else {
            // An outline that was only fading out would pull toward one cave and then the other.
            let enters_passage = bounds.loose && !self.newest().state.bounds.loose;
            enters_passage.then(|| self.departure(PASSAGE_BLEND))
        };
        if departure.is_some() {
            next.state.weight = 1.0;
            self.spares.0.append(&mut self.running);
        }
        self.running.push(next);
        departure.map_or(Transition::Blend, Transition::Slide)
    }

    /// Drops the trees that a finished blend has hidden.
    #[inline]
    pub(super) fn end_finished_blends(&mut self) {
        if let Some(whole) = self.running[1..].iter().rposition(|tree| tree.state.weight >= 1.0) {
            self.spares.0.extend(self.running.drain(..=whole));
            if self.running.len() == 1 {
                self.events.push(Event::BlendFinished);
            }
        }
    }
}
