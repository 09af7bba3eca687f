//! One step of the camera beside one update of a dolly rig: `cargo bench --bench step`.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use dolly::prelude::{CameraRig, Position, Smooth};
use leadroom::{Camera, Rect, STEP, Subject, Tile, TileGrid, Tree, Zone};

const ROUNDS: usize = 60;

/// Plays a whole course.
type Contender = Box<dyn FnMut(&[Subject])>;

fn dolly() -> Contender {
    let builder = CameraRig::builder().with(Position::default()).with(Smooth::new_position(1.0));
    let mut rig: CameraRig = builder.build();
    Box::new(move |course| {
        for subject in course {
            rig.driver_mut::<Position>().position = subject.position.map(|n| n as f32).into();
            black_box(rig.update(black_box(STEP as f32)));
        }
    })
}

/// With `zones` of them in a grid round the course, and bounds if there are any.
fn leadroom(tree: &str, zones: u32) -> Contender {
    let mut camera = Camera::new(Tree::builtin(tree).expect("a built-in tree"));
    let columns = zones.isqrt().max(1);
    let zone = |i: u32| {
        let [x, y] =
            [i % columns, i / columns].map(|n| 60.0 * (f64::from(n) - f64::from(columns / 2)));
        Zone::new("", Rect::new([x, y], [x + 60.0, y + 60.0])).with("Zoom", 18 + i as i32 % 3)
    };
    camera.set_zones((0..zones).map(zone).collect()).expect("valid zones");
    camera.set_bounds((zones > 0).then(|| Rect::new([-1e4; 2], [1e4; 2])));
    playing(camera)
}

/// `foresight`, on a grid of this many tiles each way that has the course's floors.
fn foresight(course: &[Subject], side: usize) -> Contender {
    let mut grid = TileGrid::new(side, side).placed([-100.0, 0.5], [1.0, 1.0]);
    for subject in course.iter().filter(|subject| subject.grounded == Some(true)) {
        let [x, y, _] = subject.position;
        grid.set((x + 100.0) as usize, y as usize, Tile::SOLID.one_way());
    }
    let mut camera = Camera::new(Tree::builtin("foresight").expect("a built-in tree"));
    camera.set_terrain(Some(Arc::new(grid)));
    playing(camera)
}

fn playing(mut camera: Camera) -> Contender {
    Box::new(move |course| {
        camera.cut();
        for subject in course {
            black_box(camera.update(black_box(STEP), subject));
        }
    })
}

/// 90 s of running, turning, waiting, jumping and dropping.
fn course() -> Vec<Subject> {
    let mut random = fastrand::Rng::with_seed(1);
    let ([mut x, mut y], [mut vx, mut vy], mut floor) = ([0.0; 2], [0.0_f64; 2], 0.0);
    let step = |step: u32| {
        if step.is_multiple_of(120) {
            vx = [10.0, 10.0, 0.0, -10.0][random.usize(..4)];
            floor += [0.0, 0.0, 0.0, 12.0][random.usize(..4)];
            vy = [vy, -20.5][random.usize(..2)];
        }
        (x, y) = (x + vx * STEP, f64::min(y + vy * STEP, floor));
        vy = if y < floor { (vy + 60.0 * STEP).min(24.0) } else { 0.0 };
        let mut subject = Subject::at([x, y]).moving([vx, vy]).on_ground(y == floor);
        subject.ground_y = Some(floor);
        subject
    };
    (0..90 * 120).map(step).collect()
}

fn main() {
    let course = course();
    let mut contenders = [
        ("dolly 0.6, Position + Smooth", dolly()),
        ("window-focus", leadroom("window-focus", 0)),
        ("calm", leadroom("calm", 0)),
        ("composer", leadroom("composer", 0)),
        ("foresight, no terrain", leadroom("foresight", 0)),
        ("foresight, 500 × 500 tiles", foresight(&course, 500)),
        ("foresight, 5,000 × 5,000 tiles", foresight(&course, 5000)),
        ("window-focus, bounds, 100 zones", leadroom("window-focus", 100)),
        ("window-focus, bounds, 2,000 zones", leadroom("window-focus", 2000)),
    ];
    // They take turns, so that a busy moment on the machine harms none more than the others.
    let mut best = contenders.each_ref().map(|_| f64::INFINITY);
    for _ in 0..ROUNDS {
        for ((_, play), best) in contenders.iter_mut().zip(&mut best) {
            let start = Instant::now();
            play(&course);
            *best = best.min(start.elapsed().as_secs_f64() * 1e9 / course.len() as f64);
        }
    }
    println!("{:<36}{:>10}{:>10}", "one step", "ns", "× dolly");
    for ((name, _), nanoseconds) in contenders.iter().zip(best) {
        println!("{name:<36}{nanoseconds:>10.0}{:>10.2}", nanoseconds / best[0]);
    }
}
