//! Compares what should run with what does, and starts the change.

use super::{Chooser, Scene};
use crate::motion::{Departure, Glide, ViewExtent, center};
use crate::time::fade::Blend;
use crate::tree::settings::BuiltIn;
use crate::want::leaves::Need;
use crate::want::{RunningTree, RunningTrees};

/// Seconds. A property that the game has set blends in quickly, so that a slider feels direct.
const PROPERTY_BLEND: f64 = 0.12;
const PASSAGE_BLEND: Blend = Blend::smooth(1.2);
/// Seconds. Other changes within a zone take its `Blend`, held between these.
const OTHER_BLENDS: [f64; 2] = [0.5, 1.5];

/// How the view gets to what runs now.
pub(crate) enum Transition {
    /// The trees are mixed, if there is more than one.
    Blend,
    Cut,
    Slide(Departure),
}

impl Chooser {
    /// What should be running now, started with no past.
    fn wanted(&self, scene: Scene, trees: &mut RunningTrees) -> RunningTree {
        let (mut next, place) =
            (trees.spare(&scene.setup.default_tree), scene.senses.subject.position);
        self.bind(&mut next.bound, scene.setup, place);
        next.start_fresh(self.picker.active, self.bounds_under(scene, &next.bound), place);
        next
    }

    /// Runs what should be running, in the place of all others and with no modifier fading.
    pub fn start_afresh(&mut self, scene: Scene, trees: &mut RunningTrees) {
        self.finish_modifier_fades(scene, trees);
        let next = self.wanted(scene, trees);
        trees.replace_all(next);
        (self.is_stale, self.frozen_for) = (false, 0.0);
    }

    fn finish_modifier_fades(&mut self, scene: Scene, trees: &mut RunningTrees) {
        self.modifiers.finish_fades();
        self.lay_modifiers(scene.setup, trees, scene.senses.subject.position, 0.0);
    }

    /// Lets the running trees keep up with bounds that the game moves on frame after frame. `carry` is
    /// the seconds from the last whole step to the start of this frame.
    #[inline(never)]
    pub fn follow_moving_bounds(&self, scene: Scene, trees: &mut RunningTrees, carry: f64) {
        let Some(glide) = trees.newest().state.limits.glide else { return };
        let next = self.wanted(scene, trees);
        let place = |tree: &RunningTree| (tree.state.limits.bounds, tree.bound.region);
        let ((bounds, region), was) = (place(&next), place(trees.newest()));
        if (bounds, region) != was && glide.leads_to(&bounds, region, scene.frame_end) {
            let remaining = carry + scene.frame_end - glide.moved_at;
            for tree in trees.list.iter_mut().filter(|tree| place(tree) == was) {
                tree.state.limits.bounds = bounds;
                tree.state.limits.glide =
                    Some(Glide { remaining, moved_at: scene.frame_end, ..glide });
                tree.bound.move_to(&next.bound);
            }
        }
        trees.give_back(next);
    }

    #[inline(never)]
    pub(super) fn start_what_differs(
        &mut self,
        scene: Scene,
        trees: &mut RunningTrees,
    ) -> Transition {
        self.is_stale = false;
        let mut next = self.wanted(scene, trees);
        let (is_blending, newest) = (trees.list.len() > 1, trees.newest_mut());
        let (bounds, old) = (next.state.limits.bounds, &newest.state);
        if next.bound.acts_like(&newest.bound) && bounds == old.limits.bounds && !old.paused {
            std::mem::swap(&mut newest.bound, &mut next.bound);
            newest.state.zone = next.state.zone;
            trees.give_back(next);
            return Transition::Blend;
        }
        let is_other_zone = next.state.zone != old.zone;
        let from = old.zone.map(|zone| scene.setup.zones[zone].name.as_str());
        let has_moved = (bounds, next.bound.region) != (old.limits.bounds, newest.bound.region);
        let blend = if is_other_zone {
            next.bound.blend_from(from)
        } else if !has_moved && !old.paused && next.bound.differs_by_game_values(&newest.bound) {
            // It hides all before it, so it must not hurry a blend that is under way.
            let remaining = if is_blending { old.blend.seconds - old.age } else { 0.0 };
            Blend::smooth(PROPERTY_BLEND.max(remaining))
        } else {
            let [shortest, longest] = OTHER_BLENDS;
            Blend::smooth(next.bound.blend_from(None).seconds.clamp(shortest, longest))
        };
        if blend.seconds == 0.0 {
            trees.give_back(next);
            return Transition::Cut;
        }
        next.state.blend = blend;
        next.take_over_from(newest, &scene.motion.followed(), scene.senses.subject.position);
        if has_moved {
            let glide = Glide::at(bounds, next.bound.region, scene.frame_end);
            next.state.limits.glide = (!is_other_zone).then_some(glide);
        }
        let freezes = is_other_zone && next.bound.is_on(BuiltIn::Freeze);
        if is_other_zone {
            self.frozen_for = if freezes { blend.seconds } else { 0.0 };
        }
        // Steering is continuous by itself, and a room that was fading out would only hold it back.
        let is_let_out = bounds.zone.is_none()
            && newest.state.limits.bounds.zone.is_some()
            && next.bound.tree.has_leaf(Need::Steering, None);
        let slide = if is_let_out {
            Some(blend)
        } else if is_other_zone {
            needs_slide(scene, newest, &mut next, from).then_some(blend)
        } else {
            // An outline that was only fading out would pull toward one cave and then the other.
            (bounds.loose && !newest.state.limits.bounds.loose).then_some(PASSAGE_BLEND)
        };
        let Some(blend) = slide else {
            trees.list.push(next);
            return Transition::Blend;
        };
        let departure = scene.motion.departure(&trees.wishes(scene.setup.aspect), blend);
        trees.replace_all(next);
        // The slide hides the jump, and ends on the view with this place's modifiers.
        self.finish_modifier_fades(scene, trees);
        Transition::Slide(Departure { keeps_subject: !freezes, ..departure })
    }
}

/// Whether the view must slide into the bounds of `next`, coming from the zone named `from`. From open
/// ground, a zone with no `Blend` of its own is eased into by the tree's smoothing, which is gentler.
fn needs_slide(
    scene: Scene,
    old: &RunningTree,
    next: &mut RunningTree,
    from: Option<&str>,
) -> bool {
    let is_timed = old.state.limits.bounds.zone.is_some()
        || next.bound.is_blend_given(from)
        || next.bound.is_linked();
    if next.state.limits.bounds.zone.is_none() || !is_timed {
        return false;
    }
    let pose = &scene.motion.pose;
    let zooms = [pose[2].position, next.bound.start.zoom * scene.setup.zoom_scale()];
    let fits = zooms.into_iter().all(|zoom| {
        let extent = ViewExtent::steady(zoom, scene.setup.aspect);
        next.fit(&extent);
        let inside = next.clamp(center(pose), &extent);
        (0..2).all(|axis| (inside[axis] - pose[axis].position).abs() <= 1e-6)
    });
    !fits || scene.motion.slide.is_some()
}
