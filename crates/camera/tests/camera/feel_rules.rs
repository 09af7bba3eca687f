//! The rules of feel that no figure may be bought with. The tests and the refitting tool share them.
//!
//! Each rule gives how far it is broken, in tiles or tiles/s: 0 or less if it is kept.

use std::sync::Arc;

use leadroom_camera::{Camera, STEP, Terrain, TerrainHit, Tile, TileGrid};

use crate::stage::Stage;

pub type Rule = (&'static str, fn(&Camera) -> f64);

/// Those that `calm` keeps too.
pub const COMMON: [Rule; 6] = [
    ("it is still within two seconds of the player", still_within_two_seconds),
    ("hopping and pacing do not move it", hopping_and_pacing),
    ("wall jumps do not move it sideways", wall_jumps),
    ("half the view lies ahead soon after a turn", turning),
    ("most of the view lies below in a long fall", long_fall),
    ("at a steady speed it shows the next 0.75 s", steady_speed),
];

pub const OF_FORESIGHT: [Rule; 13] = [
    ("eight strides to and fro move it less than one of them", wide_pacing),
    ("it does not swing past a player who stops", no_swing),
    ("it stops softly after a usual run", soft_stop),
    ("the picture holds still in a steady run", steady_picture),
    ("a high jumper's hops stop moving it", high_hops),
    ("it rests at one height, however the player got there", one_height),
    ("it stops softly inside the margin of a narrow view", narrow_view),
    ("it brings a player back who has blinked or dashed", blinking),
    ("a step that lasts one frame is no speed", one_frame_step),
    ("a slow walker gets half of the view ahead", slow_walk),
    ("it climbs a shaft steadily, and looks up", shaft),
    ("it keeps its height on a ferry and at a cliff", ferry_and_cliff),
    ("a landing is seen a quarter of a second before it", landings),
];

/// The share of the view that `Margin` keeps clear.
const MARGIN: f64 = 0.178;

fn stage(camera: &Camera) -> Stage {
    Stage::with(camera.clone())
}

/// With all that a game can tell the camera, and with positions alone.
fn informed_and_not(camera: &Camera) -> [Stage; 2] {
    [stage(camera), Stage { tells: false, ..stage(camera) }]
}

fn worst(excesses: impl IntoIterator<Item = f64>) -> f64 {
    excesses.into_iter().fold(f64::MIN, f64::max)
}

/// The worst of `rule` over these cases, each informed and not.
fn over<T: Copy>(camera: &Camera, cases: &[T], rule: impl Fn(&mut Stage, T) -> f64) -> f64 {
    worst(cases.iter().flat_map(|&case| informed_and_not(camera).map(|mut s| rule(&mut s, case))))
}

/// Tiles that the camera went against `way`.
fn went_back(stage: &Stage, axis: usize, way: f64) -> f64 {
    stage.speeds(axis).iter().map(|speed| (-speed * way.signum()).max(0.0) * STEP).sum()
}

/// Tiles by which the player is outside the margin.
fn past_margin(stage: &Stage) -> f64 {
    worst([0, 1].map(|i| stage.ahead(i).abs() - (0.5 - MARGIN) * stage.view().size[i]))
}

/// A stage on ground that is solid where `is_solid(x, y)`, for a subject half a tile above y = 0.5.
fn on_ground(camera: &Camera, is_solid: impl Fn(i32, i32) -> bool) -> Stage {
    let mut grid = TileGrid::new(80, 110).placed([-20.0, -69.5], [1.0, 1.0]);
    for (column, row) in (0..80).flat_map(|column| (0..110).map(move |row| (column, row))) {
        if is_solid(column - 20, row - 70) {
            grid.set(column as usize, row as usize, Tile::SOLID);
        }
    }
    on_terrain(camera, grid)
}

fn on_terrain(camera: &Camera, terrain: impl Terrain + Send + Sync + 'static) -> Stage {
    let mut camera = camera.clone();
    camera.set_terrain(Some(Arc::new(terrain)));
    Stage::with(camera)
}

fn still_within_two_seconds(camera: &Camera) -> f64 {
    let mut random = fastrand::Rng::with_seed(8);
    worst(informed_and_not(camera).into_iter().flat_map(|mut stage| {
        [0; 20].map(|_| {
            for _ in 0..random.u8(1..4) {
                match random.u8(..4) {
                    0 => stage.jump(random.u8(..4).into()),
                    1 => stage.fall(random.u8(1..60).into()),
                    _ => stage.run(if random.bool() { 10.0 } else { -10.0 }, 2.5 * random.f64()),
                };
            }
            stage.wait(1.99).forget();
            stage.wait(0.3).top_speed(0).hypot(stage.top_speed(1)) - 0.05
        })
    }))
}

fn hopping_and_pacing(camera: &Camera) -> f64 {
    over(camera, &[4], |stage, rounds| {
        for _ in 0..rounds {
            stage.jump(0.0).jump(0.0).run(10.0, 0.1).wait(0.4).run(-10.0, 0.2).wait(0.4);
            stage.run(10.0, 0.1);
        }
        stage.moved(0) + stage.moved(1)
    })
}

fn wall_jumps(camera: &Camera) -> f64 {
    let mut stage = stage(camera);
    stage.subject.grounded = Some(false);
    for way in [1.0, -1.0].repeat(5) {
        stage.travel([way * 9.6, -9.0], 1.0 / 3.0).travel([0.0, 3.0], 0.1);
    }
    stage.moved(0).max(20.0 - stage.moved(1))
}

fn turning(camera: &Camera) -> f64 {
    let cases = [(0.5, 0.0), (1.5, 0.0), (5.0, 0.0), (5.0, 0.3), (5.0, 3.0), (1.2, 3.0)];
    worst(cases.map(|(run, pause)| {
        let (mut stage, from) = (stage(camera), if pause == 0.0 { 10.0 } else { 0.0 });
        stage.run(10.0, run).wait(pause);
        // The turn itself counts toward the time.
        (0..180).for_each(|step| stage.step([(from - 0.75 * f64::from(step)).max(-10.0), 0.0]));
        stage.ahead(0)
    }))
}

fn long_fall(camera: &Camera) -> f64 {
    over(camera, &[43.0, 60.0, 120.0], |stage, depth| {
        stage.fall(depth);
        0.1 * 18.0 - (stage.views[180].center[1] - stage.places[180][1])
    })
}

fn steady_speed(camera: &Camera) -> f64 {
    let flats = [[4.0, 0.0], [20.0, 0.0], [30.0, 0.0], [-30.0, 0.0]];
    let slopes = [[20.0, -2.0], [20.0, -10.0], [20.0, 5.0], [-20.0, 10.0], [30.0, -15.0]];
    let lifts = [[0.0, -4.0], [0.0, -12.0], [0.0, 4.0], [0.0, 12.0]];
    over(camera, &[&flats[..], &slopes, &lifts].concat(), |stage, velocity| {
        stage.travel(velocity, 3.5);
        worst([0; 20].map(|_| {
            stage.travel(velocity, 0.1);
            worst([0, 1].map(|i| (0.75 * velocity[i] - stage.ahead(i)).abs() - [15.0, 8.0][i]))
        }))
    })
}

fn wide_pacing(camera: &Camera) -> f64 {
    over(camera, &[0.15, 0.4], |stage, pause| {
        for way in [1.0, -1.0].repeat(4) {
            stage.run(way * 9.5, 0.4).wait(pause);
        }
        stage.moved(0) - 3.0
    })
}

fn no_swing(camera: &Camera) -> f64 {
    let runs = [3.0, 6.0, 10.0, 20.0, 30.0].map(|speed| [speed, 0.0]);
    let velocities = runs.into_iter().chain([[0.0, -5.0], [0.0, 5.0], [15.0, -5.0], [15.0, 5.0]]);
    let cases: Vec<_> =
        velocities.flat_map(|v| [0.6, 1.3, 4.0].map(|seconds| (v, seconds))).collect();
    over(camera, &cases, |stage, (velocity, seconds)| {
        stage.travel(velocity, seconds).forget();
        stage.wait(2.2);
        worst([0, 1].map(|axis| went_back(stage, axis, velocity[axis]))) - 0.05
    })
}

fn soft_stop(camera: &Camera) -> f64 {
    worst([3.0, 6.0].map(|seconds| {
        let mut stage = stage(camera);
        stage.run(10.0, seconds).forget();
        stage.wait(1.5).sharpest(0) - 0.36
    }))
}

fn steady_picture(camera: &Camera) -> f64 {
    over(camera, &[5.0, 10.0, 16.0], |stage, speed| {
        stage.run(speed, 5.0).forget();
        10.0 * (stage.run(speed, 1.5).sharpest(0) - 0.015)
    })
}

fn high_hops(camera: &Camera) -> f64 {
    over(camera, &[4.3, 5.5, 7.0, 9.0], |stage, height| {
        (0..4).for_each(|_| _ = stage.hop(height).wait(0.3));
        stage.forget();
        (0..6).for_each(|_| _ = stage.hop(height).wait(0.3));
        stage.moved(1) - 0.05
    })
}

fn one_height(camera: &Camera) -> f64 {
    over(camera, &[-3.0, -1.0, 1.0, 3.0, 15.0, 40.0], |stage, down| {
        let height = stage.ahead(1);
        if down < 0.0 {
            stage.jump(-down).jump(-down)
        } else {
            stage.fall(down)
        };
        (stage.wait(2.0).ahead(1) - height).abs() - 0.55
    })
}

fn narrow_view(camera: &Camera) -> f64 {
    over(camera, &[(18.0, 9.0 / 16.0), (9.0, 10.0 / 9.0)], |stage, (zoom, aspect)| {
        stage.camera.set_aspect(aspect);
        *stage = stage.clone().set("Zoom", zoom);
        stage.run(10.0, 4.0).forget();
        let slowing = if stage.tells { 20 } else { 0 };
        (0..slowing).for_each(|step| stage.step([10.0 - 0.5 * f64::from(step), 0.0]));
        stage.wait(2.0);
        worst([past_margin(stage), stage.sharpest(0) - 0.9, went_back(stage, 0, 1.0) - 0.05])
    })
}

fn blinking(camera: &Camera) -> f64 {
    let cases = [([-6.0, 0.0], 1.0 / 60.0), ([0.0, 8.0], 1.0 / 60.0), ([14.0, 0.0], 0.25)];
    over(camera, &cases, |stage, (by, seconds)| {
        let height = stage.ahead(1);
        stage.run(10.0, if by[0] < 0.0 { 3.0 } else { 0.0 }).wait(2.0).forget();
        stage.travel(by.map(|tiles: f64| tiles / seconds), seconds).wait(2.0);
        let swing = went_back(stage, 0, by[0]).max(went_back(stage, 1, by[1]));
        worst([past_margin(stage), (stage.ahead(1) - height).abs() - 0.55, swing - 0.25])
    })
}

fn one_frame_step(camera: &Camera) -> f64 {
    worst([0.0, 1.0, 2.0, 3.0].map(|steps| {
        let mut stage = Stage { tells: false, ..stage(camera) };
        stage.travel([0.0, -4.0], 3.0).wait(0.5 + steps * STEP).forget();
        stage.travel([0.0, -120.0], 2.0 * STEP).wait(2.0).sharpest(1) - 0.6
    }))
}

fn slow_walk(camera: &Camera) -> f64 {
    over(camera, &[0.4, 0.9, 2.0], |stage, speed| -stage.run(speed, 4.0 + 6.0 / speed).ahead(0))
}

fn shaft(camera: &Camera) -> f64 {
    let mut stage = on_ground(camera, |x, y| y >= 0 || !(-1..5).contains(&x));
    stage.subject.grounded = Some(false);
    for (jump, way) in [1.0, -1.0].repeat(8).into_iter().enumerate() {
        if jump == 6 {
            stage.forget();
        }
        (0..64).for_each(|step| stage.step([way * 8.0, -20.0 + f64::from(step) / 2.0]));
    }
    let above =
        stage.views.iter().zip(&stage.places).map(|(view, at)| at[1] - view.center[1] + 9.0);
    worst([worst(above.map(|tiles| 6.3 - tiles)), went_back(&stage, 1, -1.0) - 0.5])
}

fn ferry_and_cliff(camera: &Camera) -> f64 {
    // The ferry is under the rider, wherever they are: only a ray that starts at them can meet it.
    let ferry = |from: [f64; 2], to: [f64; 2]| {
        let level = if from[1] == 0.0 && from[0] == to[0] { 0.5 } else { 14.0 };
        let hit = TerrainHit::new((level - from[1]) / (to[1] - from[1]), [0.0, -1.0]);
        (from[1] <= level && to[1] > level).then(|| hit.moving([f64::from(level < 1.0), 0.0]))
    };
    let rode = on_terrain(camera, ferry).run(4.0, 6.0).moved(1);
    let mut stage = on_ground(camera, |x, y| y >= if x < 21 { 0 } else { 16 });
    (rode - 0.01).max(stage.run(10.0, 1.95).wait(2.0).moved(1) - 0.01)
}

fn landings(camera: &Camera) -> f64 {
    worst([7, 10, 14].map(|depth| {
        let mut stage = on_ground(camera, |_, y| y >= depth);
        stage.fall(depth.into());
        let bottom = stage.views[stage.views.len().saturating_sub(31)].center[1] + 9.0;
        (f64::from(depth) + 0.5 - bottom) / 4.0
    }))
}
