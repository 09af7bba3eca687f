//! Random play of every shipped map under every tree. `SOAK_MINUTES` sets how long each pair gets.

use std::sync::Arc;

use leadroom_game::Shipped;
use leadroom_game::{Game, Input, Setup};
use leadroom_level::Files;

use crate::ground::{is_in_a_wall, random_input};

/// No cutscene that is left to play takes this many steps.
const LONGEST_LOCK: u64 = 30 * 120;

fn wild_input(random: &mut fastrand::Rng) -> Input {
    let mut rarely = |one_in: u32| random.u32(..one_in) == 0;
    let buttons = [3, 30, 60, 20, 20, 40, 400].map(&mut rarely);
    let [interact, view, fly, sink, boost, skip, restart] = buttons;
    let mut stick = |reach: f64| {
        [(); 2].map(|()| if random.bool() { 0.0 } else { (random.f64() * 2.0 - 1.0) * reach })
    };
    let (peek, look, mouse) = (stick(1.0), stick(1.0), stick(20.0));
    Input {
        peek,
        look,
        mouse,
        interact,
        view,
        fly,
        sink,
        boost,
        skip,
        restart,
        ..random_input(random)
    }
}

fn soak(game: &mut Game, seed: u64, steps: u64, what: &str) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut last_free = 0;
    while game.steps() < steps {
        if game.steps() == 0 || random.u32(..40) == 0 {
            let objects = &game.level().objects;
            game.place(objects[random.usize(..objects.len())].feet());
        }
        let input = wild_input(&mut random);
        for _ in 0..random.u32(1..60) {
            game.step(&input);
            let (view, player) = (game.view(0.5), game.player(0.5));
            let numbers = [
                view.center,
                view.size,
                player.center,
                player.velocity,
                [view.yaw, view.pitch],
                [view.fov, view.roll],
            ];
            let context =
                || format!("{what}, seed {seed}, step {}: {player:?} {view:?}", game.steps());
            assert!(
                numbers.as_flattened().iter().chain(&view.eye).all(|n| n.is_finite()),
                "{}",
                context()
            );
            last_free = if game.locked() { last_free } else { game.steps() };
            assert!(game.steps() - last_free < LONGEST_LOCK, "locked: {}", context());
        }
        // A platform may press the player into a wall for the moment before it crushes them.
        if is_in_a_wall(game) {
            let mut later = game.clone();
            let freed = (0..120).any(|_| {
                later.step(&Input::default());
                !is_in_a_wall(&later)
            });
            assert!(
                freed,
                "in a wall: {what}, seed {seed}, step {}: {:?}",
                game.steps(),
                game.player(1.0)
            );
        }
        assert!(
            game.picture(0.5).actors.iter().all(|actor| actor.center.iter().all(|n| n.is_finite()))
        );
    }
}

#[test]
fn random_play_never_panics_sticks_or_stays_locked() {
    let minutes: f64 =
        std::env::var("SOAK_MINUTES").map_or(0.15, |minutes| minutes.parse().unwrap());
    let files = Files::memory();
    let maps = [
        files.list(files.shipped("maps"), "tmx"),
        files.list(files.shipped("assets/starter"), "tmx"),
    ]
    .concat();
    assert!(!maps.is_empty());
    let mut seeds = 0..;
    for map in maps {
        let setup = Setup { map: Some(map.clone()), ..Setup::default() };
        let level = Arc::new(setup.level(&files).unwrap());
        let trees = level.trees.names().into_iter().map(Some).chain([None]);
        for (tree, seed) in trees.zip(&mut seeds) {
            let what = format!("{} under {tree:?}", map.display());
            let steps = minutes * 7200.0 * if tree.is_none() { 10.0 } else { 1.0 };
            let mut game =
                Game::new(level.clone(), &files, &Setup { tree, ..setup.clone() }).unwrap();
            soak(&mut game, seed, steps as u64, &what);
        }
    }
}
