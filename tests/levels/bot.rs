//! A player that finds its way by trying runs and jumps on copies of the game, and never gets hurt.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use leadroom::{STEP, ViewKind};
use leadroom_game::{Class, EventKind, Game, PlayerMotion, Script};

/// The bot changes its grip once a tick.
const TICK: f64 = 3.0 * STEP;
const MOST_TRIES: usize = 6000;
/// How much more a second still to go weighs than a second spent.
const HASTE: f64 = 3.0;

#[derive(Clone, Copy)]
enum Move {
    Run(&'static str),
    Wait,
    /// The way, and the ticks for which `jump` and then the way are held.
    Leap(&'static str, u32, u32),
}

#[derive(Clone)]
pub struct Bot {
    pub game: Game,
    /// The script so far: ticks and words, or a comment of no ticks.
    lines: Vec<(u32, String)>,
    hurt: bool,
}

impl Bot {
    pub fn new(game: Game) -> Self {
        Self { game, lines: Vec::new(), hurt: false }
    }

    pub fn script(&self) -> String {
        let line = |(ticks, words): &(u32, String)| match ticks {
            0 => format!("\n# {words}\n"),
            _ => format!("{:.3} {words}", f64::from(*ticks) * TICK).trim_end().to_owned() + "\n",
        };
        self.lines.iter().map(line).collect()
    }

    pub fn note(&mut self, comment: &str) {
        self.lines.push((0, comment.to_owned()));
    }

    pub fn hold(&mut self, seconds: f64, words: &str) {
        (0..(seconds / TICK).round() as u32).for_each(|_| self.tick(words));
    }

    /// Sits through a cutscene, or reads a conversation to its end.
    pub fn watch(&mut self) {
        self.hold(0.1, "");
        let began = self.game.steps();
        while self.game.locked() {
            let read = self.game.picture(1.0).dialogue.is_some_and(|page| page.age > 2.5);
            self.tick(if read { "use" } else { "" });
            assert!(self.game.steps() - began < 3600, "the controls stay locked");
        }
    }

    pub fn press_use(&mut self) {
        self.hold(0.2, "");
        self.hold(0.1, "use");
        self.watch();
    }

    /// Goes to stand with the feet within a tile of a place, or to the ending if it is on the way.
    pub fn go(&mut self, x: f64, y: f64) {
        self.search(&format!("the way to {x}, {y}"), |game| {
            let player = game.player(1.0);
            let (across, up) = (x - player.feet[0], y - player.feet[1]);
            let there = player.grounded && across.abs() < 0.8 && up.abs() < 0.8;
            let seconds =
                across.abs() / 10.0 + up.abs() / if across.abs() < 9.0 { 6.0 } else { 30.0 };
            (!there && game.status().ending.is_none()).then_some((seconds, across))
        });
    }

    pub fn fight(&mut self) {
        assert!(self.game.status().boss.is_some(), "no fight is on");
        self.search("a way to win", |game| {
            let (_, health) = game.status().boss?;
            Some((health * 15.0, 0.0))
        });
    }

    /// Weighted A*. `remaining` guesses the seconds and the tiles to the right that are left to go,
    /// and gives `None` at the goal. A move is played only when its turn comes.
    fn search(&mut self, goal: &str, remaining: impl Fn(&Game) -> Option<(f64, f64)>) {
        let earlier = std::mem::take(&mut self.lines);
        let mut reached: Vec<(Self, Vec<Move>)> = Vec::new();
        let (mut seen, mut queue) = (HashSet::new(), BinaryHeap::new());
        let mut bot = self.clone();
        for _ in 0..MOST_TRIES {
            if !bot.hurt {
                let Some((seconds, across)) = remaining(&bot.game) else {
                    *self = Self { lines: earlier, ..bot.clone() };
                    bot.lines.iter().for_each(|(ticks, words)| self.write(*ticks, words));
                    return;
                };
                if seen.insert(bot.situation()) {
                    let cost = bot.game.steps() as f64 * STEP + HASTE * seconds;
                    let (reluctance, moves): (Vec<_>, Vec<_>) =
                        bot.moves(across).into_iter().unzip();
                    for (index, extra) in reluctance.iter().enumerate() {
                        queue.push(Reverse((((cost + extra) * 1e3) as u64, reached.len(), index)));
                    }
                    reached.push((bot, moves));
                }
            }
            let Some(Reverse((_, from, index))) = queue.pop() else { break };
            bot = reached[from].0.clone();
            bot.make(reached[from].1[index]);
        }
        panic!("from {:?}, the bot cannot find {goal}", self.game.player(1.0).feet);
    }

    /// Moments that are too alike to search from twice.
    fn situation(&self) -> [i64; 5] {
        let player = self.game.player(1.0);
        // Only on the ground can waiting help.
        let time = if player.grounded { self.game.steps() as f64 * STEP } else { 0.0 };
        [player.feet[0] * 1.5, player.feet[1], player.velocity[0] / 8.0, player.facing, time * 4.0]
            .map(|measure| measure.round() as i64)
    }

    /// What can be done now, each with the seconds by which it is put off.
    fn moves(&self, across: f64) -> Vec<(f64, Move)> {
        let player = self.game.player(1.0);
        let mut ways = vec![("right", across < 0.0), ("left", across > 0.0)];
        if self.game.director().view_kind() != ViewKind::Side {
            ways.extend([("up", true), ("down", true)]);
        }
        let mut moves = vec![(if across == 0.0 { 0.0 } else { 0.5 }, Move::Wait)];
        for (way, backward) in ways {
            let extra = if backward { 0.4 } else { 0.01 };
            moves.push((extra, Move::Run(way)));
            if player.grounded || player.motion == PlayerMotion::WallSlide {
                for (index, (jump, steer)) in
                    [(14, 99), (6, 99), (14, 16), (14, 8)].into_iter().enumerate()
                {
                    moves.push((extra + 0.1 * (1 + index) as f64, Move::Leap(way, jump, steer)));
                }
            }
        }
        moves.extend(player.grounded.then_some((0.3, Move::Leap("", 14, 0))));
        moves
    }

    fn make(&mut self, step: Move) {
        match step {
            Move::Run(way) => (0..4).for_each(|_| self.tick_armed(way)),
            Move::Wait => (0..10).for_each(|_| self.tick_armed("")),
            Move::Leap(way, jump, steer) => {
                if self.lines.last().is_none_or(|(_, words)| words.contains("jump")) {
                    self.tick(way);
                }
                for tick in 0..120 {
                    let way = if tick < steer { way } else { "" };
                    self.tick_armed(
                        format!("{way} {}", if tick < jump { "jump" } else { "" }).trim(),
                    );
                    let player = self.game.player(1.0);
                    if self.hurt
                        || tick > 3 && (player.grounded || player.motion == PlayerMotion::WallSlide)
                    {
                        break;
                    }
                }
            }
        }
    }

    /// Also shoots, four times a second, at a foe that is ahead.
    fn tick_armed(&mut self, words: &str) {
        let player = self.game.player(1.0);
        let fires = player.since_shot > 0.24
            && self.game.picture(1.0).actors.iter().any(|actor| {
                matches!(actor.class, Class::Enemy | Class::Boss)
                    && (0.0..9.0 * actor.size[0])
                        .contains(&((actor.center[0] - player.center[0]) * player.facing))
                    && (actor.center[1] - player.center[1]).abs() < 0.2 + actor.size[1] / 2.0
            });
        self.tick(format!("{words} {}", if fires { "fire" } else { "" }).trim());
    }

    fn tick(&mut self, words: &str) {
        for input in Script::parse("bot", &format!("{TICK} {words}")).unwrap().inputs() {
            self.game.step(&input);
            let mut events = self.game.events().iter();
            self.hurt |=
                events.any(|event| matches!(event.kind, EventKind::Hurt | EventKind::Died));
        }
        self.write(1, words);
    }

    fn write(&mut self, ticks: u32, words: &str) {
        match self.lines.last_mut() {
            Some((held, last)) if *held > 0 && last == words => *held += ticks,
            _ => self.lines.push((ticks, words.to_owned())),
        }
    }
}
