//! Signs that a target file does not mean what it is read as, so that its figures would mislead.

use leadroom_camera::Problem;

use crate::Sample;
use crate::table::TIME_UNIT_ADVICE;

/// In tiles per second. A target that is usually faster is probably not in tiles.
const FASTEST_USUAL: f64 = 80.0;
/// A habit needs this many more rows for it than against it.
const MAJORITY: i64 = 10;
/// A move of this many tiles in one row, far faster than the rows round it, is no travel.
const SHORTEST_WARP: f64 = 6.0;

pub(super) fn about(samples: &[Sample], has_time_unit: bool) -> Vec<Problem> {
    let moves: Vec<Move> = samples.windows(2).filter_map(Move::between).collect();
    // Wrong times make every speed wrong, so they are the one thing to tell.
    if let Some(doubt) = times_are_not_seconds(&moves).filter(|_| !has_time_unit) {
        return vec![doubt];
    }
    let pixels = lengths_are_not_tiles(&moves);
    let warp = unmarked_warp(&moves).filter(|_| pixels.is_none());
    [pixels, floor_is_above(samples), velocity_disagrees(&moves), warp]
        .into_iter()
        .flatten()
        .collect()
}

/// From one row to the next.
struct Move {
    end: f64,
    seconds: f64,
    shift: [f64; 2],
    /// The velocity that the file gives at its end.
    stated: [Option<f64>; 2],
}

impl Move {
    fn between(pair: &[Sample]) -> Option<Self> {
        let [from, to] = pair else { return None };
        let shift = [0, 1].map(|axis| to.position[axis] - from.position[axis]);
        (!to.cut).then_some(Self { end: to.t, seconds: to.t - from.t, shift, stated: to.velocity })
    }

    fn distance(&self) -> f64 {
        self.shift[0].hypot(self.shift[1])
    }

    fn speed(&self) -> f64 {
        self.distance() / self.seconds
    }
}

fn mostly(votes: impl Iterator<Item = bool>) -> bool {
    votes.map(|yes| if yes { 1 } else { -1 }).sum::<i64>() > MAJORITY
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    let middle = values.len().checked_sub(1)? / 2;
    Some(*values.select_nth_unstable_by(middle, f64::total_cmp).1)
}

/// Frame numbers and milliseconds, read as seconds, give rows far apart and a crawling target. A
/// few rows far apart at a character's speed are a path written by hand.
fn times_are_not_seconds(moves: &[Move]) -> Option<Problem> {
    let gap = median(moves.iter().map(|step| step.seconds))?;
    let speed = median(moves.iter().map(Move::speed).filter(|&speed| speed > 0.0));
    let crawls = speed.is_some_and(|speed| {
        (gap >= 1.0 && speed < 1.0 && moves.len() > 1) || (gap >= 0.2 && speed < 0.1)
    });
    let is_long_and_sparse = (gap >= 4.0 && moves.len() > 10) || (gap >= 1.0 && moves.len() >= 100);
    (crawls || is_long_and_sparse).then(|| {
        Problem::warning(
            format!("the times do not look like seconds: the rows are usually {gap:.1} apart"),
            format!("{TIME_UNIT_ADVICE}; if they are seconds, head it `t (s)`"),
        )
    })
}

fn lengths_are_not_tiles(moves: &[Move]) -> Option<Problem> {
    let speeds = moves.iter().map(|step| step.shift[0].abs() / step.seconds);
    mostly(speeds.filter(|&speed| speed > 0.0).map(|speed| speed > FASTEST_USUAL)).then(|| {
        Problem::warning(
            "the target usually moves at over 80 tiles/s",
            "if the file is in pixels, say how many make a tile, as in --scale 1/16",
        )
    })
}

fn floor_is_above(samples: &[Sample]) -> Option<Problem> {
    let depths = (samples.iter().filter(|sample| sample.grounded != Some(true)))
        .filter_map(|sample| Some(sample.ground_y? - sample.position[1]))
        .filter(|depth| depth.is_finite() && depth.abs() > 0.1);
    mostly(depths.map(|depth| depth < 0.0)).then(|| {
        Problem::warning(
            "the floor is usually above the target",
            "give --y-up if, and only if, the file's y points up",
        )
    })
}

/// A velocity per frame, or with the other sign, would mislead every tree that looks ahead.
fn velocity_disagrees(moves: &[Move]) -> Option<Problem> {
    ["vx", "vy"].into_iter().enumerate().find_map(|(axis, name)| {
        let ratios = || {
            moves.iter().filter(|step| step.shift[axis] != 0.0).filter_map(|step| {
                let stated = step.stated[axis].filter(|&stated| stated != 0.0)?;
                Some(stated * step.seconds / step.shift[axis])
            })
        };
        // A game that is drawn faster than it steps moves its target in bursts.
        let disagrees = mostly(ratios().map(|ratio| !(0.08..4.0).contains(&ratio)));
        let usual = median(ratios()).filter(|_| disagrees)?;
        Some(Problem::warning(
            format!("`{name}` is usually {usual:.3} times the speed that the positions show"),
            "give it per second, in the positions' units and axes, or remove the column",
        ))
    })
}

fn unmarked_warp(moves: &[Move]) -> Option<Problem> {
    let is_warp = |three: &&[Move]| {
        let around = three[0].speed().max(three[2].speed()).max(FASTEST_USUAL / 4.0);
        three[1].distance() >= SHORTEST_WARP && three[1].speed() > 5.0 * around
    };
    let warp = &moves.windows(3).find(is_warp)?[1];
    Some(Problem::warning(
        format!("at {:.2} s the target jumps {:.0} tiles in one row", warp.end, warp.distance()),
        "if it respawns there, give that row a 1 in a column `cut`, or the jump counts against the camera",
    ))
}
