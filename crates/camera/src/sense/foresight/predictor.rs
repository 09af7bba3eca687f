//! Running the character forward through the level, at its present pace.

use super::character::Abilities;
use super::ghost::Ghost;
use super::path::{PLACES, Path, SPACING};
use super::ramp;
use super::trend::{SLOW, Trend};
use crate::sense::subject_state::SubjectState;
use crate::sense::terrain::TerrainProbe;

/// Seconds for which a run that has just begun is expected to last.
const RUN_LIFE: f64 = 0.12;
/// How much longer it is expected to last for each second that it has lasted.
const RUN_LIFE_GROWTH: f64 = 4.41;
/// How many times as far as it has come it is expected to go, at most; and the same in the air. So
/// pacing and wall jumps are not taken for runs.
const RUN_REACH: f64 = 10.4;
const AIR_RUN_REACH: f64 = 1.76;
/// Its life, and the growth of that, for a rise or a descent on the ground: a slope or a lift.
const SLOPE_LIFE: f64 = 0.393;
const SLOPE_LIFE_GROWTH: f64 = 1.75;
/// How far the expected speed is from the averaged pace toward the speed of the moment.
const PROMPTNESS: f64 = 0.565;
/// How much of a drop is expected at first, where only the floor straight below is known.
const GROUND_TRUST: f64 = 0.0419;
/// Tiles under its jump's start by which a drop is certain.
const CERTAIN_DROP: f64 = 0.818;
/// The same, over a bottomless pit.
const CERTAIN_PIT: f64 = 9.83;
/// How much of a lasting climb's pace is expected to go on.
const CLIMB_TRUST: f64 = 0.552;
/// Where no floor is known, one is expected this many tiles under the fall so far, and this many
/// more for each tile of that fall.
const UNSEEN_FLOOR: f64 = 2.11;
const UNSEEN_FLOOR_GROWTH: f64 = 0.818;
/// Each this many tiles of the fall add 1 to that growth: a deep fall is likely to be deeper yet.
const DEEP_FALL: f64 = 7.64;
/// Seconds of unchanging vertical speed after which gravity counts for half.
const WEIGHTLESS_TIME: f64 = 0.096;
/// The share of gravity that is expected while something pulls the subject up.
const PULLED_GRAVITY: f64 = 0.478;
/// The share of gravity that is expected on the way up, when a held button may soften it.
const RISING_GRAVITY: f64 = 1.4;
/// Tiles under the path's end within which a floor makes it no bottomless pit.
const DEEPEST_FLOOR: f64 = 40.0;
/// The place in the path from which the floor to frame is taken.
const FRAMED_PLACE: usize = 8;

/// Seconds for which a run that has lasted `age` seconds is expected to go on.
fn expected_life(life: f64, growth: f64, age: f64) -> f64 {
    life + growth * age * (1.0 + age)
}

/// The shares of the speeds on x and y that are left after one spacing.
fn persistence(trend: &Trend, speed: f64) -> [f64; 2] {
    let [run, slope] = trend.runs;
    let reach = if trend.airborne_for >= run.seconds { AIR_RUN_REACH } else { RUN_REACH };
    let furthest = 1.0 + reach * run.tiles;
    let lives = [
        expected_life(RUN_LIFE, RUN_LIFE_GROWTH, run.seconds).min(furthest / speed.abs()),
        expected_life(SLOPE_LIFE, SLOPE_LIFE_GROWTH, slope.seconds),
    ];
    lives.map(|life| 1.0 / (1.0 + SPACING / life))
}

pub(super) fn foresee(
    subject: &SubjectState,
    trend: &Trend,
    abilities: &Abilities,
    terrain: Option<TerrainProbe>,
) -> Path {
    let [x, y] = subject.position;
    let mut ghost = launch(subject, trend, abilities);
    let terrain = terrain.filter(|&terrain| ghost.takes_to(terrain));
    let guessed = trend.base
        + UNSEEN_FLOOR
        + trend.dropped * (UNSEEN_FLOOR_GROWTH + trend.dropped / DEEP_FALL);
    let ground = subject.ground.unwrap_or(guessed).max(y);
    let [run_kept, slope_kept] = persistence(trend, ghost.velocity[0]);

    let mut path = Path { places: [[x; PLACES], [y; PLACES]], floor: trend.base };
    let (mut unbarred, mut base, mut drop_from) = (x, trend.base, None);
    for index in 1..PLACES {
        ghost.velocity[0] *= run_kept;
        unbarred += ghost.velocity[0] * SPACING;
        match terrain {
            Some(terrain) => ghost.advance(terrain),
            None => ghost.advance_over(ground, slope_kept),
        }
        let y = ghost.position[1];
        if ghost.airborne && y > base {
            drop_from.get_or_insert(Drop { index, level: base });
        }
        base = if ghost.airborne { base.clamp(y, y + abilities.jump_height) } else { y };
        if !trend.supported && y > trend.base {
            drop_from.get_or_insert(Drop { index, level: trend.base });
        }
        path.places[0][index] = unbarred - ghost.barred;
        path.places[1][index] = y;
        if index == FRAMED_PLACE {
            path.floor = base;
        }
    }
    if let Some(drop) = drop_from {
        let [x, y] = ghost.position;
        let ends = match terrain {
            _ if !ghost.airborne => true,
            Some(terrain) => terrain.cast_ray([x, y], [x, y + DEEPEST_FLOOR]).is_some(),
            None => ground < y + DEEPEST_FLOOR,
        };
        drop.discount(&mut path, drop_trust(trend, terrain.is_some(), ends));
    }
    if !trend.supported && trend.floor_pace < 0.0 {
        // The ghost makes no second jump, but a climber does.
        let trust = CLIMB_TRUST * (1.0 - ramp(trend.dropped, 0.0, CERTAIN_DROP));
        for (index, y) in path.places[1].iter_mut().enumerate() {
            *y += trust * trend.floor_pace * SPACING * index as f64;
        }
    }
    path
}

/// Where the path first falls below the level from which the subject set out.
#[derive(Clone, Copy)]
struct Drop {
    index: usize,
    level: f64,
}

impl Drop {
    fn discount(self, path: &mut Path, trust: f64) {
        let discounted = |y: f64| y - (y - self.level).max(0.0) * (1.0 - trust);
        path.places[1][self.index..].iter_mut().for_each(|y| *y = discounted(*y));
        if self.index <= FRAMED_PLACE {
            path.floor = discounted(path.floor);
        }
    }
}

/// How much of a foreseen drop to believe. Players stop at ledges and jump over pits.
fn drop_trust(trend: &Trend, has_terrain: bool, ends: bool) -> f64 {
    match (ends, has_terrain) {
        (false, _) => ramp(trend.dropped, 0.0, CERTAIN_PIT),
        (true, true) => 1.0,
        (true, false) => {
            GROUND_TRUST + (1.0 - GROUND_TRUST) * ramp(trend.dropped, 0.0, CERTAIN_DROP)
        }
    }
}

fn launch(subject: &SubjectState, trend: &Trend, abilities: &Abilities) -> Ghost {
    let ([vx, vy], [pace_x, pace_y]) = (subject.velocity, trend.pace);
    let vx = pace_x + (vx - pace_x) * PROMPTNESS;
    let vy = if trend.supported { vy.clamp(pace_y.min(0.0), pace_y.max(0.0)) } else { vy };
    let pull = if trend.vertical_acceleration() < 0.0 && trend.airborne_for > 0.2 {
        PULLED_GRAVITY
    } else if vy < -SLOW {
        RISING_GRAVITY
    } else {
        1.0
    };
    let weightless = trend.steady_for.min(trend.airborne_for) / WEIGHTLESS_TIME;
    let gravity = abilities.gravity * pull / (1.0 + weightless * weightless);
    let abilities = Abilities { gravity, fall_speed: abilities.fall_speed.max(vy), ..*abilities };
    Ghost::new(subject.position, [vx, vy], !trend.supported, abilities)
}
