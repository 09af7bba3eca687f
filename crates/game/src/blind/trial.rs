//! One try at leaving a ledge, played through the real game.

use super::ledges::Ledge;
use super::{BlindJump, Cure, REACTION_STEPS, TakeOff, Unseen};
use crate::{EventKind, Game, Input, PlayerMotion};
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
    ledge: Ledge,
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
    let runs = [TakeOff::Run, TakeOff::Hop, TakeOff::Jump].into_iter().chain(air_moves(game));
    let runs = runs.filter(|_| at_edge(&running));
    let runs = runs.map(|how| (how, running.clone()));
    let tries = [(TakeOff::Drop, standing)].into_iter().chain(runs);
    tries.filter_map(|(how, run)| Trial::play(how, run, ledge)).collect()
}

/// The moves that this character can make in the air.
fn air_moves(game: &Game) -> impl Iterator<Item = TakeOff> + use<> {
    let config = game.config();
    let can_dash = config.dash_speed > 0.0 && config.air_dashes > 0;
    [(config.air_jumps > 0).then_some(TakeOff::AirJump), can_dash.then_some(TakeOff::Dash)]
        .into_iter()
        .flatten()
}

/// Works the buttons through a flight.
struct Pilot {
    holds_jump: bool,
    air_jumps: u32,
    dashes: u32,
    /// `jump` was let go in the last step, so that it can be pressed again.
    has_let_go: bool,
    /// `dash` was down in the last step.
    is_pressing_dash: bool,
}

impl Pilot {
    fn new(how: TakeOff, game: &Game) -> Self {
        let (config, in_air) = (game.config(), matches!(how, TakeOff::AirJump | TakeOff::Dash));
        Self {
            holds_jump: in_air || how == TakeOff::Jump,
            air_jumps: if in_air { config.air_jumps } else { 0 },
            dashes: if how == TakeOff::Dash { config.air_dashes } else { 0 },
            has_let_go: false,
            is_pressing_dash: false,
        }
    }

    fn input(&mut self, game: &Game, way: f64) -> Input {
        let is_falling = game.player(1.0).velocity[1] > 0.0;
        self.has_let_go = is_falling && self.air_jumps > 0 && !self.has_let_go;
        let has =
            |is_it: fn(&EventKind) -> bool| u32::from(game.events().iter().any(|e| is_it(&e.kind)));
        self.air_jumps = self.air_jumps.saturating_sub(has(|kind| *kind == EventKind::AirJump));
        self.dashes =
            self.dashes.saturating_sub(has(|kind| matches!(kind, EventKind::Dash { .. })));
        self.is_pressing_dash =
            is_falling && self.air_jumps == 0 && self.dashes > 0 && !self.is_pressing_dash;
        Input {
            jump: self.holds_jump && !self.has_let_go,
            dash: self.is_pressing_dash,
            ..steer(way)
        }
    }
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
            let jump = !matches!(how, TakeOff::Drop | TakeOff::Run);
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
        let mut pilot = Pilot::new(how, &run.game);
        let end = (0..LONGEST_FLIGHT).find_map(|step| {
            ending(&run.game).or_else(|| {
                run.step(pilot.input(&run.game, way));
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
        Some(Self { how, end, run, ledge: *ledge, take_off, camera, seen })
    }

    /// The player's feet at each step, those of the run-up too.
    pub fn feet(&self) -> impl Iterator<Item = [f64; 2]> {
        self.run.frames.iter().map(|(_, feet)| *feet)
    }

    /// The box round the player's feet from the take-off on.
    pub fn flight(&self) -> Rect {
        let edge = Rect::new(self.ledge.edge, self.ledge.edge);
        Rect::around(self.feet().skip(self.take_off - 1)).unwrap_or(edge)
    }

    /// Whether it ends in that, and out of sight.
    pub fn could_be(&self, unseen: Unseen) -> bool {
        let is_late = !self.is_seen_at_take_off();
        match unseen {
            Unseen::Landing => {
                self.end == Outcome::Landed && is_late && self.notice() < REACTION_STEPS
            }
            Unseen::FarSide => self.end == Outcome::Landed && is_late,
            Unseen::Hazard => self.end == Outcome::Hazard && is_late,
        }
    }

    pub fn is_seen_at_take_off(&self) -> bool {
        self.seen <= self.take_off
    }

    /// Whether any of the floor that was landed on, from there back to the gap, showed at take-off.
    pub fn floor_is_seen_at_take_off(&self) -> bool {
        let ground = &self.run.game.level().ground;
        let back = |&[x, y]: &[f64; 2]| {
            let x = x - self.ledge.way / 4.0;
            let floor = ground.floor_below([x, y - 0.5], y + 0.5);
            Some([x, floor.filter(|_| (x - self.ledge.edge[0]) * self.ledge.way > 0.0)?])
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
        self.seen > 0
            && !self.can_be_steered_to_safety()
            && !air_moves(&self.run.game).any(|how| self.can_be_saved(how))
    }

    pub fn can_be_steered_to_safety(&self) -> bool {
        self.can_be_saved(self.how)
    }

    /// Whether any steering, with the buttons of `how`, lands safely or catches a ladder once the
    /// player has left the ledge, seen the end and reacted; or whether they can still keep from
    /// leaving it.
    fn can_be_saved(&self, how: TakeOff) -> bool {
        let earliest = if self.how == TakeOff::Drop { self.take_off } else { 0 };
        let Some(before) = self.run.inputs.get(..self.seen.max(earliest) + REACTION_STEPS) else {
            return false;
        };
        let mut game = self.run.placed.clone();
        before.iter().for_each(|input| game.step(input));
        let reach = if game.config().climb_speed > 0.0 { -1.0 } else { 0.0 };
        // A dodge is held for a moment, a while, or to the end.
        let dodges = [-1.0, 1.0].into_iter().flat_map(|way| [15, 40, usize::MAX].map(|n| (way, n)));
        dodges.chain([(0.0, 0)]).any(|(way, held)| {
            let (mut game, mut pilot) = (game.clone(), Pilot::new(how, &game));
            let end = (0..LONGEST_FLIGHT).find_map(|step| {
                let mut input = pilot.input(&game, if step < held { way } else { 0.0 });
                input.stick[1] = if input.dash { 0.0 } else { reach };
                game.step(&input);
                ending(&game)
                    .or((game.player(1.0).motion == PlayerMotion::Climb).then_some(Outcome::Landed))
            });
            end == Some(Outcome::Landed)
        })
    }

    pub fn report(&self, unseen: Unseen) -> BlindJump {
        let path: Vec<[f64; 2]> = self.feet().collect();
        let last = path.len() - 1;
        let moment = match unseen {
            Unseen::FarSide => self.take_off,
            _ => last.saturating_sub(REACTION_STEPS).min(self.seen.saturating_sub(1)),
        };
        let View { center, size, .. } = self.run.frames[moment].0;
        let [min, max] = [-0.5, 0.5].map(|half| [0, 1].map(|i| center[i] + half * size[i]));
        let lateness = 1.0 - (self.notice() as f64 / REACTION_STEPS as f64).min(1.0);
        let hidden_by =
            [0, 1].map(|i| ((path[last][i] - center[i]).abs() / size[i] - 0.5).max(0.0));
        let severity = match unseen {
            Unseen::Landing => lateness,
            Unseen::FarSide => 1.0 + (2.0 * hidden_by[0].max(hidden_by[1])).min(1.0),
            Unseen::Hazard => 2.0 + lateness,
        };
        BlindJump {
            severity: (severity * 100.0).round() / 100.0,
            from: self.ledge.edge,
            to: path[last],
            direction: if self.ledge.way > 0.0 { "right" } else { "left" },
            how: self.how,
            unseen,
            notice: self.notice() as f64 * STEP,
            zone: self.camera.0.clone(),
            tree: self.camera.1.clone(),
            cure: Cure::NotSought,
            ledge: self.ledge,
            flights: self.flight(),
            path: path[self.take_off - 1..].to_vec(),
            view: Rect { min, max },
        }
    }
}
