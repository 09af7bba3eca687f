//! A cutscene in play: bonsai-bt ticks its leaves, which move its camera and give orders.

use std::collections::BTreeMap;

use bonsai_bt::{BT, Event, RUNNING, Status, UpdateArgs};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::moves::{Journey, Shot};
use super::step::Step;
use super::{Cutscene, Place};
use crate::director::pose::{Pose, mix};
use crate::{Easing, Rect, STEP, Units, ViewKind, names};

/// The game's places and paths, in world units, by their folded names.
pub(in crate::director) type Places = BTreeMap<String, Vec<Place>>;

/// What a scene is told in one step, in tiles.
#[derive(Clone, Copy)]
pub(in crate::director) struct Stage<'a> {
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
pub(in crate::director) enum Order {
    Send(String),
    Shake { strength: f64, seconds: f64 },
    View(ViewKind),
    Rest,
    Cut,
}

/// What the game draws over the picture, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::director) struct Screen {
    pub letterbox: f64,
    pub fade: f64,
    /// The blink that hides a cut made for reduced motion.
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::director) struct Scene {
    tree: BT<usize, ()>,
    steps: Vec<Step>,
    board: Board,
    pub lock: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Board {
    shot: Shot,
    /// The leaves that are under way, by their index.
    runs: BTreeMap<usize, Run>,
    /// Events from the game that no leaf has taken yet, by their folded names.
    heard: Vec<String>,
    skipping: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Run {
    elapsed: f64,
    /// The level that it eases away from.
    from: Option<f64>,
    journey: Option<Journey>,
}

impl Scene {
    /// `picture` is what is on the screen, if that is not the live view.
    pub fn new(cutscene: &Cutscene, picture: Option<Pose>) -> Self {
        let script = &cutscene.0;
        Self {
            tree: BT::new(script.behavior.clone(), ()),
            steps: script.steps.clone(),
            board: Board { shot: Shot::starting_at(picture), ..Board::default() },
            lock: script.lock,
        }
    }

    /// Keeps an event for a leaf that waits for it, now or later.
    pub fn hear(&mut self, event: &str) {
        let awaited = self.steps.iter().filter(|step| {
            matches!(step, Step::WaitFor { event: wanted, .. } if names::same(wanted, event))
        });
        let folded = names::fold(event);
        if awaited.count() > self.board.heard.iter().filter(|heard| **heard == folded).count() {
            self.board.heard.push(folded);
        }
    }

    pub fn warp(&mut self, by: DVec3) {
        self.board.shot.warp(by);
    }

    /// The pose to show, if it is not the live one.
    pub fn pose(&self, stage: &Stage) -> Option<Pose> {
        self.board.shot.pose(stage)
    }

    /// Plays one step, and says whether there is more.
    pub fn step(&mut self, stage: &Stage, screen: &mut Screen, orders: &mut Vec<Order>) -> bool {
        let Self { tree, steps, board, .. } = self;
        board.shot.begin_step(stage);
        screen.dip = 0.0;
        let event = Event::from(UpdateArgs { dt: STEP });
        let status = tree.tick(&event, &mut |leaf, _: &mut ()| {
            let (index, dt) = (*leaf.action, leaf.dt);
            let Some(step) = steps.get(index) else { return (Status::Success, dt) };
            let running = board.runs.remove(&index);
            let fresh = running.is_none();
            let mut run = running.unwrap_or_default();
            run.elapsed += dt;
            let seconds = board.play(step, &mut run, fresh, stage, screen, orders);
            if is_over(run.elapsed, seconds) {
                return (Status::Success, (run.elapsed - seconds).clamp(0.0, dt));
            }
            board.runs.insert(index, run);
            RUNNING
        });
        matches!(status, Some((Status::Running, _)))
    }

    /// Plays the rest unseen, waiting for nothing, and keeps the orders that outlast a scene.
    pub fn skip(mut self, stage: &Stage, orders: &mut Vec<Order>) {
        self.board.skipping = true;
        let mut given = Vec::new();
        while self.step(stage, &mut Screen::default(), &mut given) {}
        given.retain(|order| matches!(order, Order::Send(_) | Order::View(_) | Order::Rest));
        orders.append(&mut given);
    }
}

/// Steps add up to a hair less than the time that they stand for.
fn is_over(elapsed: f64, seconds: f64) -> bool {
    elapsed >= seconds - 1e-9
}

pub(super) fn progress(elapsed: f64, seconds: f64) -> f64 {
    if is_over(elapsed, seconds) { 1.0 } else { elapsed / seconds }
}

impl Board {
    /// Plays a leaf up to `run.elapsed`, and returns the seconds that it takes in all.
    fn play(
        &mut self,
        step: &Step,
        run: &mut Run,
        fresh: bool,
        stage: &Stage,
        screen: &mut Screen,
        orders: &mut Vec<Order>,
    ) -> f64 {
        let until = |done: bool| if done { run.elapsed } else { f64::INFINITY };
        let mut ease = |now: f64, to: f64, seconds: f64, easing: Easing| {
            mix(*run.from.get_or_insert(now), to, easing.at(progress(run.elapsed, seconds)))
        };
        match *step {
            Step::Move(ref moving) => {
                let journey =
                    run.journey.get_or_insert_with(|| self.shot.set_off(moving, stage, orders));
                if !self.skipping || is_over(run.elapsed, journey.seconds) {
                    screen.dip = self.shot.travel(journey, moving, run.elapsed, stage, orders);
                }
                return journey.seconds;
            }
            Step::Zoom { to, seconds, easing } if !stage.reduced_motion => {
                let reach = self.shot.pose(stage).unwrap_or(stage.live).reach;
                self.shot.zoom(ease(reach, to, seconds, easing));
            }
            Step::Letterbox { to, seconds } => {
                screen.letterbox = ease(screen.letterbox, to, seconds, Easing::Smooth);
            }
            Step::Fade { to, seconds } => {
                screen.fade = ease(screen.fade, to, seconds, Easing::Smooth);
            }
            Step::Shake { strength, seconds } if fresh => {
                orders.push(Order::Shake { strength, seconds });
            }
            Step::Send { ref event } => orders.push(Order::Send(event.clone())),
            Step::WaitFor { ref event, timeout } => {
                let heard = self.heard.iter().position(|heard| names::same(heard, event));
                let came = heard.map(|index| self.heard.remove(index)).is_some();
                return until(came || self.skipping).min(timeout.unwrap_or(f64::INFINITY));
            }
            Step::View { to } => {
                if fresh {
                    orders.push(Order::View(to));
                    self.shot.forget_previous();
                }
                return until(self.skipping || !(fresh || stage.in_transition));
            }
            Step::Zoom { .. } | Step::Shake { .. } | Step::Wait { .. } => {}
        }
        step.longest()
    }
}
