//! The guarantees of the manual, for random trees, zone features and movements.

use fastrand::Rng;
use leadroom_camera::{Camera, Event, Rect, STEP, Subject, Target, View};

use crate::random_play::{MAP, between, level, movement};
use crate::stage::tree;

const FRAME: f64 = 2.0 * STEP;

struct Frame {
    view: View,
    place: [f64; 2],
    is_cut: bool,
    is_frozen: bool,
}

/// A game at 60 frames a second, which waits while the camera asks it to.
#[derive(Clone)]
struct Game {
    camera: Camera,
    subject: Subject,
    tells: bool,
}

impl Game {
    fn frame(&mut self, velocity: [f64; 2], grounded: bool) -> Frame {
        let was_frozen = self.camera.freezes_game();
        let velocity = if was_frozen { [0.0; 2] } else { velocity };
        let place = [0, 1].map(|axis| self.subject.position[axis] + velocity[axis] * FRAME);
        self.subject = Subject::at(place);
        let told = if self.tells {
            self.subject.moving(velocity).on_ground(grounded)
        } else {
            self.subject
        };
        let view = self.camera.update(FRAME, &told);
        let is_cut = self.camera.events().contains(&Event::Cut);
        Frame { view, place, is_cut, is_frozen: was_frozen || self.camera.freezes_game() }
    }

    fn play(&mut self, (velocities, grounded): &(Vec<[f64; 2]>, bool)) -> Vec<Frame> {
        velocities.iter().step_by(2).map(|&velocity| self.frame(velocity, *grounded)).collect()
    }

    fn stand(&mut self, seconds: f64) -> Vec<Frame> {
        self.play(&(vec![[0.0; 2]; (seconds / STEP) as usize], true))
    }
}

type Setting = Box<dyn Fn(&mut Camera)>;

/// Four things that a game may set between two frames.
fn settings(random: &mut Rng) -> [Setting; 4] {
    let (flag, peek, spare) = (random.bool(), random.u8(3..6), f64::from(random.u8(..2)));
    let cue = Target::at([between(random, -40.0, 40.0), 0.0]);
    let interrupting = (random.u8(..8) == 0).then(|| tree("combat"));
    [
        Box::new(move |camera| camera.set_flag("flag", flag)),
        Box::new(move |camera| camera.set_property("Peek", i32::from(peek)).unwrap()),
        Box::new(move |camera| {
            camera.set_targets("cue", &[cue]);
            camera.set_bounds(Some(Rect::new(MAP.min.map(|side| side - spare), MAP.max)));
        }),
        Box::new(move |camera| camera.interrupt(interrupting.clone())),
    ]
}

#[track_caller]
fn is_seen_and_never_whipped(frames: &[Frame], may_be_abrupt: bool, seed: u64) {
    for (index, frame) in frames.iter().enumerate() {
        let away = [0, 1]
            .map(|i| (frame.place[i] - frame.view.center[i]).abs() - frame.view.size[i] / 2.0);
        let is_seen = away.iter().all(|&tiles| tiles <= 1e-9);
        assert!(
            is_seen || frame.is_frozen,
            "seed {seed}, frame {index}: {away:?} outside the view"
        );
    }
    for (index, three) in frames.windows(3).enumerate().filter(|_| !may_be_abrupt) {
        for axis in (0..2).filter(|_| three.iter().all(|frame| !frame.is_cut)) {
            let speeds = |of: fn(&Frame) -> [f64; 2]| {
                [1, 2].map(|i| (of(&three[i])[axis] - of(&three[i - 1])[axis]) / FRAME)
            };
            let ([before, after], player) = (speeds(|f| f.view.center), speeds(|f| f.place));
            let most = player[0].abs().max(player[1].abs()) + 10.0;
            assert!(
                (after - before).abs() <= most,
                "seed {seed}, frame {index}, axis {axis}: from {before} to {after}, for {player:?}"
            );
        }
    }
}

/// After a while the view is still, and as near to that of a cut as the tree's window allows.
#[track_caller]
fn comes_to_rest(game: &mut Game, seed: u64) {
    game.camera.interrupt(None);
    let frames = game.stand(8.0);
    let [.., before, last] = &frames[..] else { unreachable!() };
    let mut rested = game.camera.clone();
    rested.rest();
    let (designed, view) = (rested.update(0.0, &game.subject), last.view);
    let window = match game.camera.tree().name() {
        "lerp" | "spring" | "position-lock" | "fixed-room" => [0.05, 0.05],
        "foresight" => [0.33 * view.size[0], 0.031 * view.size[1]],
        _ => view.size.map(|size| size / 2.0),
    };
    for (axis, window) in window.into_iter().enumerate() {
        assert!(
            (view.center[axis] - before.view.center[axis]).abs() < 1e-3,
            "seed {seed}: it moves"
        );
        let off = (view.center[axis] - designed.center[axis]).abs();
        assert!(
            off <= window,
            "seed {seed}: it rests at {:?}, not {:?}",
            view.center,
            designed.center
        );
    }
    assert!(
        (view.size[1] - designed.size[1]).abs() < 0.05,
        "seed {seed}: it rests at another zoom"
    );
}

/// `LEADROOM_SEEDS=1000` tries more.
#[test]
fn they_hold_for_every_tree_zone_feature_and_movement() {
    let seeds: u64 = std::env::var("LEADROOM_SEEDS").map_or(40, |count| count.parse().unwrap());
    for seed in 0..seeds {
        let (mut random, is_abrupt) = (Rng::with_seed(seed), seed % 2 == 1);
        let mut camera = Camera::new(tree("spring"));
        camera.set_zones(level(&mut random, is_abrupt)).unwrap();
        camera.set_bounds(Some(MAP));
        let unplayed = camera.clone();
        let mut game = Game { camera, subject: Subject::at([0.0, 0.0]), tells: seed % 3 > 0 };
        let mut frames = game.stand(0.1);
        for round in 0..20 {
            let moves = movement(&mut random, [0, 1].map(|axis| game.subject.position[axis]));
            let settings = settings(&mut random);
            // A twin is restored from a save, and given the same calls in the other order.
            let twin = (round % 5 == 4).then(|| {
                let mut twin = Game { camera: unplayed.clone(), ..game.clone() };
                twin.camera.restore(&game.camera.save()).unwrap();
                settings.iter().rev().for_each(|set| set(&mut twin.camera));
                twin.play(&moves)
            });
            settings.iter().for_each(|set| set(&mut game.camera));
            let played = game.play(&moves);
            let is_same = twin.iter().flatten().zip(&played).all(|(a, b)| a.view == b.view);
            assert!(is_same, "seed {seed}, round {round}: the twin went another way");
            frames.extend(played);
        }
        is_seen_and_never_whipped(&frames, is_abrupt, seed);
        comes_to_rest(&mut game, seed);
    }
}
