//! One try at leaving a ledge, played through the real game.

use super::ledges::Ledge;
use super::{BlindJump, REACTION_STEPS, TakeOff, Unseen};
use crate::{EventKind, Game, Input};
use leadroom_camera::{Rect, STEP, View};

const LONGEST_RUN_UP: usize = (3.0 / STEP) as usize;
const LONGEST_FLIGHT: usize = (60.0 / STEP) as usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Landed,
    Hazard,
    Pit,
}

/// A game and all that has happened in it since the player was placed.
#[derive(Clone)]
struct Playback {
    placed: Game,
    game: Game,
    inputs: Vec<Input>,
    /// The view and the feet, at the start and after each input.
    frames: Vec<(View, [f64; 2])>,
}

pub struct Trial {
    pub how: TakeOff,
    pub end: Outcome,
    run: Playback,
    edge: [f64; 2],
    way: f64,
    take_off: usize,
    /// The names of the zone and the tree at take-off.
    camera: (String, String),
    /// The first frame in which the end is on screen.
    seen: usize,
}

/// Every way of leaving a ledge that comes to an end.
pub fn from_ledge(game: &Game, ledge: &Ledge) -> Vec<Trial> {
    let standing = Playback::at(game, ledge.brink);
    // A camera that moves at its own pace cannot be outrun in play, so it gets no run-up.
    let follows = standing.game.director().camera().tree().follows();
    let mut running = if follows { Playback::at(game, ledge.start) } else { standing.clone() };
    let at_edge =
        |run: &Playback| (run.game.player(1.0).center[0] - ledge.edge[0]) * ledge.way > -0.1;
    while !at_edge(&running) && running.inputs.len() < LONGEST_RUN_UP {
        running.step(steer(ledge.way));
    }
    let runs =
        [TakeOff::Run, TakeOff::Hop, TakeOff::Jump].into_iter().filter(|_| at_edge(&running));
    let runs = runs.map(|how| (how, running.clone()));
    let tries = [(TakeOff::Drop, standing)].into_iter().chain(runs);
    tries.filter_map(|(how, run)| Trial::play(how, run, ledge)).collect()
}

fn steer(way: f64) -> Input {
    Input { stick: [way, 0.0], ..Input::default() }
}

/// Whether a place on a floor is on screen.
fn shows(view: &View, [x, y]: [f64; 2]) -> bool {
    let screen = [view.aspect, 1.0];
    let pixel = view.world_to_screen([x, y - 0.05, 0.0], screen);
    pixel.is_some_and(|pixel| Rect::new([0.0; 2], screen).contains(pixel))
}

/// How a flight ended in the last step, if it did.
fn ending(game: &Game) -> Option<Outcome> {
    let player = game.player(1.0);
    if player.center[1] - player.size[1] / 2.0 > game.level().extent.max[1] {
        return Some(Outcome::Pit);
    }
    let harms = |kind: EventKind| matches!(kind, EventKind::Hurt | EventKind::Died);
    let harmed = game.events().iter().any(|event| harms(event.kind));
    harmed.then_some(Outcome::Hazard).or(player.grounded.then_some(Outcome::Landed))
}

impl Playback {
    fn at(game: &Game, feet: [f64; 2]) -> Self {
        let mut game = game.clone();
        game.place(feet);
        let frames = vec![(game.view(1.0), game.player(1.0).feet)];
        Self { placed: game.clone(), game, inputs: Vec::new(), frames }
    }

    fn step(&mut self, input: Input) {
        self.game.step(&input);
        self.inputs.push(input);
        self.frames.push((self.game.view(1.0), self.game.player(1.0).feet));
    }
}

impl Trial {
    fn play(how: TakeOff, mut run: Playback, ledge: &Ledge) -> Option<Self> {
        let (start, way) = (run.inputs.len(), ledge.way);
        while ending(&run.game) == Some(Outcome::Landed) || run.inputs.len() == start {
            let jump = matches!(how, TakeOff::Hop | TakeOff::Jump);
            run.step(Input { jump, ..steer(if how == TakeOff::Drop { way / 2.0 } else { way }) });
            if run.inputs.len() > start + LONGEST_RUN_UP {
                return None;
            }
        }
        let take_off = run.inputs.len();
        let camera = run.game.director().camera();
        let zone = camera.zone().map(|zone| zone.name.clone()).unwrap_or_default();
        let camera = (zone, camera.tree().name().to_owned());
        let mut way = if how == TakeOff::Drop { 0.0 } else { way };
        let end = (0..LONGEST_FLIGHT).find_map(|step| {
            ending(&run.game).or_else(|| {
                run.step(Input { jump: how == TakeOff::Jump, ..steer(way) });
                // Pushing on into a wall would slide down it, slowly, and hide a blind fall.
                if step > REACTION_STEPS && run.game.player(1.0).velocity[0] == 0.0 {
                    way = 0.0;
                }
                None
            })
        })?;
        let [x, y] = run.frames.last()?.1;
        let point = [x, y.min(run.game.level().extent.max[1])];
        let seen = run.frames.iter().position(|(view, _)| shows(view, point));
        let seen = seen.unwrap_or(run.inputs.len());
        Some(Self { how, end, run, edge: ledge.edge, way: ledge.way, take_off, camera, seen })
    }

    pub fn is_seen_at_take_off(&self) -> bool {
        self.seen <= self.take_off
    }

    /// Whether any of the floor that was landed on, from there back to the gap, showed at take-off.
    pub fn floor_is_seen_at_take_off(&self) -> bool {
        let ground = &self.run.game.level().ground;
        let back = |&[x, y]: &[f64; 2]| {
            let x = x - self.way / 4.0;
            let floor = ground.floor_below([x, y - 0.5], y + 0.5);
            Some([x, floor.filter(|_| (x - self.edge[0]) * self.way > 0.0)?])
        };
        let mut floor = std::iter::successors(self.run.frames.last().map(|(_, feet)| *feet), back);
        self.is_seen_at_take_off() || floor.any(|at| shows(&self.run.frames[self.take_off].0, at))
    }

    /// Steps for which the end is on screen before it comes.
    pub fn notice(&self) -> usize {
        self.run.inputs.len() - self.seen
    }

    /// Whether a harmful end is unseen until nothing can be done about it.
    pub fn is_a_trap(&self) -> bool {
        self.seen > 0 && !self.can_be_saved()
    }

    /// Whether any steering lands safely, once the player has left the ledge, seen the end and
    /// reacted; or whether they can still keep from leaving it.
    pub fn can_be_saved(&self) -> bool {
        let earliest = if self.how == TakeOff::Drop { self.take_off } else { 0 };
        let Some(before) = self.run.inputs.get(..self.seen.max(earliest) + REACTION_STEPS) else {
            return false;
        };
        let mut game = self.run.placed.clone();
        before.iter().for_each(|input| game.step(input));
        let jump = self.how == TakeOff::Jump;
        // A dodge is held for a moment, a while, or to the end.
        let dodges = [-1.0, 1.0].into_iter().flat_map(|way| [15, 40, usize::MAX].map(|n| (way, n)));
        dodges.chain([(0.0, 0)]).any(|(way, held)| {
            let mut game = game.clone();
            let end = (0..LONGEST_FLIGHT).find_map(|step| {
                game.step(&Input { jump, ..steer(if step < held { way } else { 0.0 }) });
                ending(&game)
            });
            end == Some(Outcome::Landed)
        })
    }

    pub fn report(&self, unseen: Unseen) -> BlindJump {
        let path: Vec<[f64; 2]> = self.run.frames.iter().map(|(_, feet)| *feet).collect();
        let last = path.len() - 1;
        let moment = match unseen {
            Unseen::FarSide => self.take_off,
            _ => last.saturating_sub(REACTION_STEPS).min(self.seen.saturating_sub(1)),
        };
        let View { center, size, .. } = self.run.frames[moment].0;
        let [min, max] = [-0.5, 0.5].map(|half| [0, 1].map(|i| center[i] + half * size[i]));
        BlindJump {
            from: self.edge,
            to: path[last],
            direction: if self.way > 0.0 { "right" } else { "left" },
            how: self.how,
            unseen,
            notice: self.notice() as f64 * STEP,
            zone: self.camera.0.clone(),
            tree: self.camera.1.clone(),
            path: path[self.take_off - 1..].to_vec(),
            view: Rect { min, max },
        }
    }
}
