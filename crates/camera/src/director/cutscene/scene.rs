//! A cutscene in play: bonsai-bt ticks its leaves, which move its camera and give commands.

use std::collections::BTreeMap;

use bonsai_bt::{BT, Event, RUNNING, Status, UpdateArgs};
use glam::DVec3;

use super::action::Action;
use super::moves::{MoveProgress, SceneCamera};
use super::node::SceneNode;
use super::{Cutscene, Place};
use crate::director::pose::{Pose, mix};
use crate::{Easing, Rect, STEP, Units, ViewKind, names};

/// The game's places and paths, in world units, by their folded names.
pub(in crate::director) type Places = BTreeMap<String, Vec<Place>>;

/// What a scene is told in one step, in tiles.
#[derive(Clone, Copy)]
pub(in crate::director) struct SceneContext<'a> {
    /// What the player would see with no scene.
    pub live: Pose,
    pub side: Pose,
    pub subject: DVec3,
    pub places: &'a Places,
    pub units: Units,
    pub bounds: Option<Rect>,
    pub aspect: f64,
    pub reduced_motion: bool,
    pub in_transition: bool,
}

/// What a scene asks of the rest of the director.
pub(in crate::director) enum SceneCommand {
    Send(String),
    Shake { strength: f64, seconds: f64 },
    View(ViewKind),
    Rest,
    Cut,
}

/// What the game draws over the picture, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::director) struct Screen {
    pub letterbox: f64,
    pub fade: f64,
    /// The brief fade to black round a cut that replaces a move under reduced motion.
    pub dip: f64,
}

impl Screen {
    /// One step of clearing away what a scene left.
    pub fn clear(&mut self) {
        const SECONDS: f64 = 0.3;
        for level in [&mut self.letterbox, &mut self.fade, &mut self.dip] {
            *level = (*level - STEP / SECONDS).max(0.0);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::director) struct Scene {
    pub tree: SceneTree,
    pub actions: Vec<Action>,
    pub blackboard: SceneBlackboard,
    pub lock: bool,
}

#[derive(Clone, Debug, Default)]
pub(in crate::director) struct SceneBlackboard {
    pub camera: SceneCamera,
    /// The leaves that are under way, by their index.
    pub runs: BTreeMap<usize, ActionProgress>,
    /// Events from the game that no leaf has taken yet, by their folded names.
    pub heard: Vec<String>,
    pub skipping: bool,
}

#[derive(Clone, Debug, Default)]
pub(in crate::director) struct ActionProgress {
    pub elapsed: f64,
    /// The level that it eases away from.
    pub from: Option<f64>,
    pub journey: Option<MoveProgress>,
}

/// A scene's tree in play. bonsai-bt keeps its progress private, so this notes the leaves that
/// have ended, from which a saved state can go on.
#[derive(Clone, Debug)]
pub(in crate::director) struct SceneTree {
    root: SceneNode,
    ended: Vec<usize>,
    engine: BT<usize, ()>,
}

impl SceneTree {
    pub fn new(root: SceneNode) -> Self {
        Self { engine: BT::new(root.behavior(), ()), root, ended: Vec::new() }
    }

    pub fn remaining(&self) -> SceneNode {
        self.root.without(&self.ended).unwrap_or(SceneNode::EMPTY)
    }
}

impl Default for SceneTree {
    fn default() -> Self {
        Self::new(SceneNode::EMPTY)
    }
}

impl Scene {
    /// `picture` is what is on the screen, if that is not the live view.
    pub fn new(cutscene: &Cutscene, picture: Option<Pose>) -> Self {
        let script = &cutscene.0;
        Self {
            tree: SceneTree::new(script.root.clone()),
            actions: script.actions.clone(),
            blackboard: SceneBlackboard {
                camera: SceneCamera::starting_at(picture),
                ..SceneBlackboard::default()
            },
            lock: script.lock,
        }
    }

    /// Keeps an event for a leaf that waits for it, now or later.
    pub fn hear(&mut self, event: &str) {
        let awaited = self.actions.iter().filter(|action| waits_for(action, event));
        let folded = names::fold(event);
        if awaited.count() > self.blackboard.heard.iter().filter(|heard| **heard == folded).count()
        {
            self.blackboard.heard.push(folded);
        }
    }

    pub fn is_waiting_for(&self, event: &str) -> bool {
        let mut under_way = self.blackboard.runs.keys().filter_map(|&leaf| self.actions.get(leaf));
        under_way.any(|action| waits_for(action, event))
            && !self.blackboard.heard.iter().any(|heard| names::same(heard, event))
    }

    pub fn warp(&mut self, by: DVec3) {
        self.blackboard.camera.warp(by);
    }

    /// The pose to show, if it is not the live one.
    pub fn pose(&self, ctx: &SceneContext) -> Option<Pose> {
        self.blackboard.camera.pose(ctx)
    }

    /// Plays one step, and says whether there is more.
    pub fn step(
        &mut self,
        ctx: &SceneContext,
        screen: &mut Screen,
        commands: &mut Vec<SceneCommand>,
    ) -> bool {
        let Self { tree, actions, blackboard, .. } = self;
        blackboard.camera.begin_step(ctx);
        screen.dip = 0.0;
        let event = Event::from(UpdateArgs { dt: STEP });
        let status = tree.engine.tick(&event, &mut |leaf, _: &mut ()| {
            let (index, dt) = (*leaf.action, leaf.dt);
            let Some(action) = actions.get(index) else { return (Status::Success, dt) };
            let running = blackboard.runs.remove(&index);
            let fresh = running.is_none();
            let mut run = running.unwrap_or_default();
            run.elapsed += dt;
            let seconds = blackboard.play(action, &mut run, fresh, ctx, screen, commands);
            if is_over(run.elapsed, seconds) {
                tree.ended.push(index);
                return (Status::Success, (run.elapsed - seconds).clamp(0.0, dt));
            }
            blackboard.runs.insert(index, run);
            RUNNING
        });
        matches!(status, Some((Status::Running, _)))
    }

    /// Plays the rest unseen, waiting for nothing, and keeps the commands that outlast a scene.
    pub fn skip(mut self, ctx: &SceneContext, commands: &mut Vec<SceneCommand>) {
        self.blackboard.skipping = true;
        let mut given = Vec::new();
        while self.step(ctx, &mut Screen::default(), &mut given) {}
        given.retain(|command| {
            matches!(command, SceneCommand::Send(_) | SceneCommand::View(_) | SceneCommand::Rest)
        });
        commands.append(&mut given);
    }
}

fn waits_for(action: &Action, event: &str) -> bool {
    matches!(action, Action::WaitFor { event: wanted, .. } if names::same(wanted, event))
}

/// Allows for rounding: a sum of steps can fall just short of the exact time.
fn is_over(elapsed: f64, seconds: f64) -> bool {
    elapsed >= seconds - 1e-9
}

pub(super) fn progress(elapsed: f64, seconds: f64) -> f64 {
    if is_over(elapsed, seconds) { 1.0 } else { elapsed / seconds }
}

impl SceneBlackboard {
    /// Plays a leaf up to `run.elapsed`, and returns the seconds that it takes in all.
    fn play(
        &mut self,
        action: &Action,
        run: &mut ActionProgress,
        fresh: bool,
        ctx: &SceneContext,
        screen: &mut Screen,
        commands: &mut Vec<SceneCommand>,
    ) -> f64 {
        let until = |done: bool| if done { run.elapsed } else { f64::INFINITY };
        let mut ease = |now: f64, to: f64, seconds: f64, easing: Easing| {
            mix(*run.from.get_or_insert(now), to, easing.at(progress(run.elapsed, seconds)))
        };
        match *action {
            Action::Move(ref moving) => {
                let journey = run
                    .journey
                    .get_or_insert_with(|| self.camera.start_move(moving, ctx, commands));
                if !self.skipping || is_over(run.elapsed, journey.seconds) {
                    screen.dip = self.camera.travel(journey, moving, run.elapsed, ctx, commands);
                }
                return journey.seconds;
            }
            Action::Zoom { to, seconds, easing } if !ctx.reduced_motion => {
                let reach = self.camera.pose(ctx).unwrap_or(ctx.live).reach;
                self.camera.zoom(ease(reach, to, seconds, easing));
            }
            Action::Letterbox { to, seconds } => {
                screen.letterbox = ease(screen.letterbox, to, seconds, Easing::Smooth);
            }
            Action::Fade { to, seconds } => {
                screen.fade = ease(screen.fade, to, seconds, Easing::Smooth);
            }
            Action::Shake { strength, seconds } if fresh => {
                commands.push(SceneCommand::Shake { strength, seconds });
            }
            Action::Send { ref event } => commands.push(SceneCommand::Send(event.clone())),
            Action::WaitFor { ref event, timeout } => {
                let heard = self.heard.iter().position(|heard| names::same(heard, event));
                let came = heard.map(|index| self.heard.remove(index)).is_some();
                return until(came || self.skipping).min(timeout.unwrap_or(f64::INFINITY));
            }
            Action::View { to } => {
                if fresh {
                    commands.push(SceneCommand::View(to));
                    self.camera.forget_previous();
                }
                return until(self.skipping || !(fresh || ctx.in_transition));
            }
            Action::Zoom { .. } | Action::Shake { .. } | Action::Wait { .. } => {}
        }
        action.longest()
    }
}
