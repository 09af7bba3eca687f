//! Leaves of the user's own.

use std::sync::Arc;

use super::Operand;
use crate::motion::Smoothing;
use crate::sense::facts::Name;
use crate::sense::terrain::TerrainProbe;
use crate::values::kind::Kind;
use crate::want::blackboard::LeafContext;
use crate::want::signals;
use crate::{Character, Property, Rect, Target, TerrainHit, is_sane};

#[derive(Clone)]
pub(crate) struct CustomLeaf {
    pub name: String,
    pub settings: Arc<[Property]>,
    /// The settings' names, for finding one quickly.
    pub keys: Arc<[Name]>,
    pub run: Arc<dyn Fn(&mut Leaf) -> bool + Send + Sync>,
}

/// What a leaf of your own sees and may change during one step. Like every leaf it works in tiles
/// with y down, whatever the game's [`Units`](crate::Units). An axis is 0 for x and 1 for y. Numbers
/// that are not finite are ignored.
///
/// Register one with [`Trees::define_leaf`](crate::Trees::define_leaf).
pub struct Leaf<'a, 'step> {
    ctx: &'a mut LeafContext<'step>,
    settings: &'a [Property],
    keys: &'a [Name],
    operands: &'a [Operand],
    terrain: Option<TerrainProbe<'a>>,
}

/// The leaf's settings. One that it does not have reads as 0, false or empty.
impl<'a, 'step> Leaf<'a, 'step> {
    pub(crate) fn new(
        ctx: &'a mut LeafContext<'step>,
        definition: &'a CustomLeaf,
        operands: &'a [Operand],
        terrain: Option<TerrainProbe<'a>>,
    ) -> Self {
        Self { ctx, settings: &definition.settings, keys: &definition.keys, operands, terrain }
    }

    fn setting(&self, name: &str) -> Option<(Kind, &'a Operand)> {
        let key = Name::new(name);
        let index = self.keys.iter().position(|&known| known == key)?;
        Some((self.settings[index].kind, self.operands.get(index)?))
    }

    /// A number in the setting's own unit.
    pub fn number(&self, setting: &str) -> f64 {
        self.setting(setting).map_or(0.0, |(_, operand)| operand.length.tiles)
    }

    /// A length in tiles along x and along y. The two differ if it was given as a share of the view.
    pub fn length(&self, setting: &str) -> [f64; 2] {
        let length = self.setting(setting).map(|(_, operand)| operand.length).unwrap_or_default();
        self.ctx.view.map(|view| length.of(view))
    }

    /// Whether a switch is on.
    pub fn switch(&self, setting: &str) -> bool {
        self.number(setting) != 0.0
    }

    /// The word that was chosen, as the leaf's own list spells it.
    pub fn choice(&self, setting: &str) -> &'static str {
        match self.setting(setting) {
            Some((Kind::Choice(choices), operand)) => choices.get(operand.choice).unwrap_or(&""),
            _ => "",
        }
    }

    /// A place or a path.
    pub fn points(&self, setting: &str) -> impl Iterator<Item = [f64; 2]> + use<'a> {
        self.setting(setting).map_or(&[][..], |(_, operand)| operand.points()).iter().copied()
    }

    /// The name that a setting of that name holds, or else the name itself.
    fn name(&self, name: &str) -> Name {
        match self.setting(name) {
            Some((Kind::Name, operand)) => operand.name,
            _ => Name::new(name),
        }
    }
}

/// What the leaf sees.
impl<'step> Leaf<'_, 'step> {
    /// Seconds that this step lasts.
    pub fn dt(&self) -> f64 {
        self.ctx.dt
    }

    /// Seconds since the last cut.
    pub fn time(&self) -> f64 {
        self.ctx.time
    }

    /// Whether this step finds the resting view for a cut. Go straight to where you would settle.
    pub fn settling(&self) -> bool {
        self.ctx.settling
    }

    /// Whether the player has asked for reduced motion.
    pub fn reduced_motion(&self) -> bool {
        self.ctx.reduced_motion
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
        self.ctx.subject.footing.grounded
    }

    /// Whether the subject clings to a wall.
    pub fn on_wall(&self) -> bool {
        self.ctx.subject.footing.on_wall
    }

    /// −1 if the subject faces left, and 1 if right.
    pub fn facing(&self) -> f64 {
        self.ctx.subject.facing
    }

    /// The movement stick, from −1 to 1 on each axis.
    pub fn intent(&self) -> [f64; 2] {
        self.ctx.subject.intent
    }

    /// The way that the subject aims, at most 1 long.
    pub fn aim(&self) -> [f64; 2] {
        self.ctx.subject.aim
    }

    /// The y that the subject would have on the floor below, where that is known.
    pub fn ground_y(&self) -> Option<f64> {
        self.ctx.subject.ground
    }

    /// The first ground between two points, in tiles, if the camera has [terrain](crate::Terrain).
    pub fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let terrain = self.terrain?;
        from.into_iter().chain(to).all(is_sane).then(|| terrain.cast_ray(from, to))?
    }

    /// What is known of how the subject moves, in tiles.
    pub fn character(&self) -> Character {
        self.ctx.foresight.character()
    }

    /// The [foreseen path](crate::Camera::foreseen_path), in tiles.
    pub fn foreseen_path(&self) -> impl Iterator<Item = [f64; 2]> + use<'step> {
        self.ctx.foresight.path.iter().flat_map(|path| path.points())
    }

    /// Whether the game has set this flag. Given the name of one of the leaf's own settings of the
    /// kind `Name`, it looks at the flag which that setting names; so do `targets` and `signal`.
    pub fn flag(&self, name: &str) -> bool {
        self.ctx.facts.flag(self.name(name))
    }

    /// The targets that the game has set under this name, in tiles.
    pub fn targets(&self, name: &str) -> impl Iterator<Item = Target> + use<'step> {
        self.ctx.facts.targets(self.name(name)).counting()
    }

    /// The same, with each weight fading in as its target comes and out after it has gone.
    pub fn fading_targets(&self, name: &str) -> impl Iterator<Item = Target> + use<'step> {
        let faded = self.ctx.facts.targets(self.name(name)).faded(true);
        faded.map(|faded| faded.target.weighing(faded.target.weight * faded.presence))
    }

    /// Whether the player holds this button. The name is read as for [`flag`](Self::flag).
    pub fn button(&self, name: &str) -> bool {
        self.ctx.facts.button(self.name(name))
    }

    /// The number that the game has set under this name, if it has.
    pub fn game_number(&self, name: &str) -> Option<f64> {
        self.ctx.facts.number(self.name(name))
    }

    /// The view's width and height at the tree's `Zoom`, in tiles.
    pub fn view_size(&self) -> [f64; 2] {
        self.ctx.view
    }

    /// The goal that would keep the camera where it is.
    pub fn camera(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.ctx.camera(axis))
    }

    /// The camera's velocity, in tiles/s.
    pub fn camera_velocity(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.ctx.pose[axis].velocity)
    }

    /// The box of the zone that the tree runs in.
    pub fn zone_box(&self) -> Option<Rect> {
        self.ctx.region
    }

    /// What the view must stay inside.
    pub fn bounds(&self) -> Option<Rect> {
        self.ctx.bounds.innermost()
    }

    /// Where the tree wants the camera so far, in tiles: anchor, lead and shift together.
    pub fn goal(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.ctx.goal(axis))
    }

    /// The point that the tree follows.
    pub fn anchor(&self) -> [f64; 2] {
        self.ctx.memory.anchor
    }

    /// How far the tree looks ahead of the anchor.
    pub fn lead(&self) -> [f64; 2] {
        self.ctx.memory.lead
    }
}

/// What the leaf may change.
impl Leaf<'_, '_> {
    /// Sets the goal, in tiles. It stays there until a leaf moves it.
    pub fn set_goal(&mut self, goal: [f64; 2]) {
        usable(goal).for_each(|(axis, place)| self.ctx.aim_at(axis, place));
    }

    /// Moves the anchor, and leaves the lead as it is.
    pub fn set_anchor(&mut self, anchor: [f64; 2]) {
        usable(anchor).for_each(|(axis, place)| self.ctx.memory.anchor[axis] = place);
    }

    /// Sets the lead. It stays until a leaf changes it.
    pub fn set_lead(&mut self, lead: [f64; 2]) {
        usable(lead).for_each(|(axis, tiles)| self.ctx.memory.lead[axis] = tiles);
    }

    /// Adds to the goal, in tiles, for this step only.
    pub fn shift(&mut self, by: [f64; 2]) {
        usable(by).for_each(|(axis, tiles)| self.ctx.output.shift[axis] += tiles);
    }

    /// Multiplies the zoom, for this step only. Over 1 shows more.
    pub fn zoom_by(&mut self, factor: f64) {
        if is_sane(factor) {
            self.ctx.output.zoom *= factor;
        }
    }

    /// Moves to the goal as the `lerp` leaf does, with a half-life in seconds for each axis.
    pub fn lerp(&mut self, half_life: [f64; 2]) {
        for (axis, seconds) in usable(half_life) {
            self.ctx.output.smoothing[axis] = Smoothing::lerp(seconds.max(0.0));
        }
    }

    /// Moves to the goal as the `spring` leaf does, with a half-life in seconds for each axis.
    pub fn spring(&mut self, half_life: [f64; 2]) {
        for (axis, seconds) in usable(half_life) {
            self.ctx.output.smoothing[axis] = Smoothing::spring(seconds.max(0.0));
        }
    }

    /// Gives the camera this acceleration in tiles/s², for this step, in the place of easing to the
    /// goal. Give NaN for an axis to leave as it is. The bounds and the on-screen limit still hold,
    /// and any smoothing of the tree's softens it. At a cut the camera goes to the goal.
    pub fn steer(&mut self, acceleration: [f64; 2]) {
        usable(acceleration).for_each(|(axis, wanted)| self.ctx.steer(axis, wanted));
    }

    /// Adds tiles and degrees of roll to the output only, for this step. Comfort settings scale it.
    pub fn sway(&mut self, by: [f64; 2], roll: f64) {
        usable(by).for_each(|(axis, tiles)| self.ctx.output.sway[axis] += tiles);
        if is_sane(roll) {
            self.ctx.output.roll += roll;
        }
    }

    /// Lets the subject out of view on the axes that are true, for this step.
    pub fn leave_subject(&mut self, axes: [bool; 2]) {
        self.ctx.output.leave = [0, 1].map(|axis| self.ctx.output.leave[axis] || axes[axis]);
    }

    /// Gives the [overlay](crate::Overlay) the box in which the subject does not move the goal.
    pub fn show_window(&mut self, window: Rect) {
        for axis in (0..2).filter(|&i| is_sane(window.min[i]) && is_sane(window.max[i])) {
            self.ctx.output.window[axis] = Some([window.min[axis], window.max[axis]]);
        }
    }

    /// Raises a signal for [`Camera::signal`](crate::Camera::signal), for this step.
    pub fn signal(&mut self, name: &str) {
        let name = self.name(name);
        signals::raise(self.ctx.signals, name);
    }

    /// Two numbers that the leaf keeps between steps, zero after a cut. Keep state here and not in
    /// the closure: this is saved with the camera, and a step may be tried and thrown away.
    pub fn memory(&mut self) -> &mut [f64; 2] {
        self.ctx.own_memory().get_or_insert_default()
    }

    /// A place in tiles that the leaf keeps as it does its [`memory`](Self::memory), and that
    /// [`Camera::warp`](crate::Camera::warp) moves. It is `None` after a cut or a change of gravity.
    pub fn remembered_place(&mut self) -> &mut Option<[f64; 2]> {
        self.ctx.own_place()
    }
}

/// Each axis with its number, unless that is not one to compute with.
fn usable(pair: [f64; 2]) -> impl Iterator<Item = (usize, f64)> {
    pair.into_iter().enumerate().filter(|&(_, number)| is_sane(number))
}
