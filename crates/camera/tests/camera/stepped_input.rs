//! Subjects as real games give them: moved at a fixed rate or in whole pixels, and read once a frame.

use leadroom_camera::{Camera, Subject, Trees};

use crate::stage::tree;

#[derive(Clone, Copy, Debug)]
struct Game {
    /// Moves a second.
    rate: f64,
    /// Pixels to a tile.
    pixels: f64,
    fps: f64,
    speed: f64,
}

const SMOOTH: f64 = 1e9;

const GAMES: [Game; 7] = [
    Game { rate: 60.0, pixels: SMOOTH, fps: 144.0, speed: 10.0 },
    Game { rate: 30.0, pixels: SMOOTH, fps: 60.0, speed: 10.0 },
    Game { rate: 50.0, pixels: SMOOTH, fps: 60.0, speed: 10.0 },
    Game { rate: 100.0, pixels: SMOOTH, fps: 60.0, speed: -10.0 },
    Game { rate: 60.0, pixels: 16.0, fps: 60.0, speed: 10.0 },
    Game { rate: 60.0, pixels: 16.0, fps: 144.0, speed: 7.0 },
    Game { rate: 60.0, pixels: 8.0, fps: 60.0, speed: 3.0 },
];

/// The view's x on every frame of a 6 s run and 3 s of standing.
fn follow(name: &str, game: Game, gives_velocity: bool) -> Vec<f64> {
    let mut camera = Camera::new(tree(name));
    let frame = |frame: u32| {
        let moved_at = (f64::from(frame) / game.fps * game.rate + 1e-6).floor() / game.rate;
        let x = (game.speed * moved_at.min(6.0) * game.pixels).round() / game.pixels;
        let mut subject = Subject::at([x, 0.0]);
        let speed = if moved_at < 6.0 { game.speed } else { 0.0 };
        subject.velocity = gives_velocity.then_some([speed, 0.0, 0.0]);
        camera.update(1.0 / game.fps, &subject).center[0]
    };
    (0..9 * game.fps as u32).map(frame).collect()
}

#[test]
fn every_tree_follows_a_stepped_subject_as_it_does_a_smooth_one() {
    // A step's delay makes this one turn to the next room a frame later.
    for name in Trees::new().names().iter().filter(|&name| name != "room-by-room") {
        for game in GAMES {
            let smooth = follow(name, Game { rate: SMOOTH, pixels: SMOOTH, ..game }, true);
            for gives_velocity in [true, false] {
                let stepped = follow(name, game, gives_velocity);
                let gaps = smooth.iter().zip(&stepped).skip(3 * game.fps as usize);
                let worst = gaps.map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
                assert!(worst < 1.0, "{name} is {worst} off in {game:?}, {gives_velocity}");
            }
        }
    }
}

#[test]
fn the_speed_of_a_tree_that_leads_stays_steady() {
    for name in ["window-focus", "projected-focus", "calm", "foresight", "composer", "top-down"] {
        for (game, gives_velocity) in
            GAMES.into_iter().flat_map(|game| [(game, true), (game, false)])
        {
            let (path, fps) = (follow(name, game, gives_velocity), game.fps as usize);
            for pair in path[5 * fps..6 * fps].windows(2) {
                let speed = (pair[1] - pair[0]) * game.fps;
                assert!((speed - game.speed).abs() < 1.0, "{name}: {speed} in {game:?}");
            }
        }
    }
}

#[test]
fn a_locked_camera_stays_on_the_very_pixel() {
    for x in follow("position-lock", GAMES[6], false) {
        assert!((x * 8.0 - (x * 8.0).round()).abs() < 1e-9);
    }
}

/// The manual's figures, for a subject that runs, stops and jumps and is given once a frame.
#[test]
fn the_path_depends_on_the_frame_rate_as_little_as_the_manual_says() {
    let subject = |t: f64| {
        let (lap, flight) = (t % 7.5, (t % 1.7 - 1.0).max(0.0));
        let (x, vx) = match lap {
            ..3.1 => (10.0 * lap, 10.0),
            ..3.9 => (31.0, 0.0),
            ..7.0 => (70.0 - 10.0 * lap, -10.0),
            _ => (0.0, 0.0),
        };
        let vy = if flight > 0.0 { 60.0 * flight - 21.0 } else { 0.0 };
        Subject::at([x, flight * (30.0 * flight - 21.0)]).moving([vx, vy]).on_ground(flight == 0.0)
    };
    for name in ["lerp", "window-focus", "calm", "foresight", "composer"] {
        let path = |fps: u32| {
            let mut camera = Camera::new(tree(name));
            let frames = (0..=21 * fps).map(|frame| f64::from(frame) / f64::from(fps));
            let views = frames.map(|t| camera.update(1.0 / f64::from(fps), &subject(t)).center);
            views.step_by(fps as usize / 6).flatten().collect::<Vec<_>>()
        };
        let exact = path(120);
        for (fps, tiles) in [(30, 1.0), (60, 0.5), (144, 0.4), (240, 1e-6)] {
            let gaps = path(fps).into_iter().zip(&exact).map(|(a, b)| (a - b).abs());
            let worst = gaps.fold(0.0, f64::max);
            assert!(worst <= tiles, "{name} is {worst} off at {fps} fps");
        }
    }
}
