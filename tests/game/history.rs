use leadroom::{Tree, Value};
use leadroom_game::{Game, Input, Setup};
use leadroom_game::{History, set_overrides};
use leadroom_level::Files;

fn game() -> Game {
    let map = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/yard.tmx");
    Game::load(&Files::disk(), &Setup { map: Some(map.into()), ..Setup::default() }).unwrap()
}

/// Runs to and fro, jumping.
fn input(step: u64) -> Input {
    let way = if step % 700 < 400 { 1.0 } else { -1.0 };
    Input { stick: [way, 0.0], jump: step % 150 > 110, ..Input::default() }
}

fn play_to(end: u64, game: &mut Game, history: &mut History) {
    while game.steps() < end {
        history.step(game, &input(game.steps()));
    }
}

fn played(end: u64, mut game: Game) -> (Game, History) {
    let mut history = History::default();
    play_to(end, &mut game, &mut history);
    (game, history)
}

#[test]
fn scrubbing_either_way_shows_each_moment_exactly_as_it_was() {
    let (mut scrubbed, mut history) = played(800, game());
    for step in [333, 0, 800, 120, 799] {
        history.seek(&mut scrubbed, step);
        let (then, _) = played(step, game());
        assert_eq!((scrubbed.player(1.0), scrubbed.view(1.0)), (then.player(1.0), then.view(1.0)));
    }
}

#[test]
fn after_a_change_the_same_moment_plays_again_with_the_new_camera() {
    let (mut game, mut history) = played(800, game());
    let (player, view) = (game.player(1.0), game.view(1.0));
    set_overrides(game.director_mut().camera_mut(), &[("Zoom".into(), Value::from(12))]);
    history.seek(&mut game, 400);
    assert!((game.view(1.0).size[1] - 12.0).abs() < 0.5, "the change shows while held");
    while let Some(input) = history.input_at(game.steps()) {
        history.step(&mut game, &input);
    }
    assert_eq!(game.player(1.0), player);
    assert!((game.view(1.0).size[1] - 12.0).abs() < 0.01 && view.size[1] == 18.0);
}

#[test]
fn the_earlier_path_is_kept_beside_the_new_one() {
    let (mut game, mut history) = played(800, game());
    let before = game.view(1.0).center;
    history.seek(&mut game, 400);
    game.force_tree(Some(Tree::builtin("lerp").unwrap()));
    play_to(800, &mut game, &mut history);
    assert_eq!(history.ticks()[799].earlier, Some(before));
    assert_eq!(history.ticks()[100].earlier, None);
}

#[test]
fn another_input_in_a_replay_starts_a_new_future() {
    let (mut game, mut history) = played(800, game());
    history.seek(&mut game, 300);
    history.step(&mut game, &Input { fire: true, ..Input::default() });
    assert_eq!(history.span(), [0, 301]);
    play_to(700, &mut game, &mut history);
    let player = game.player(1.0);
    history.seek(&mut game, 700);
    assert_eq!(game.player(1.0), player);
}

#[test]
fn only_the_last_minute_is_kept() {
    let (mut game, mut history) = played(90 * 120, game());
    assert_eq!((history.span(), history.ticks().len()), ([30 * 120, 90 * 120], 60 * 120));
    history.seek(&mut game, 0);
    assert_eq!(game.steps(), 30 * 120);
}

#[test]
fn a_second_camera_chosen_late_has_the_path_and_figures_of_one_that_ran_all_along() {
    let calm = Tree::builtin("calm").unwrap();
    let (mut split, mut history) = played(600, game());
    history.set_rival(&split, Some((Some(calm.clone()), &[])));
    play_to(900, &mut split, &mut history);
    let mut alone = game();
    alone.force_tree(Some(calm));
    let (alone, its_history) = played(900, alone);
    let (rival, expected) = (history.rival().unwrap().view(1.0).center, alone.view(1.0).center);
    assert!((0..2).all(|i| (rival[i] - expected[i]).abs() < 0.01), "{rival:?} {expected:?}");
    let second = history.figures(&split, |tick| tick.rival).unwrap();
    let first = history.figures(&split, |tick| Some(tick.frame)).unwrap();
    let expected = its_history.figures(&alone, |tick| Some(tick.frame)).unwrap();
    assert!((second.accel - expected.accel).abs() < 0.1 && first.accel > 2.0 * second.accel);
}

#[test]
fn beside_a_second_camera_the_first_has_the_figures_of_its_present_tree() {
    for tree in [Tree::builtin("calm").ok(), None] {
        let (mut split, mut history) = played(300, game());
        split.force_tree(Tree::builtin("position-lock").ok());
        history.set_rival(&split, Some((tree.clone(), &[])));
        play_to(900, &mut split, &mut history);
        let figures = |history: &History, game: &Game| {
            (history.figures(game, |tick| Some(tick.frame)), history.figures(game, |t| t.rival))
        };
        let (first, second) = figures(&history, &split);
        assert!((first.unwrap().accel / second.unwrap().accel - 1.0).abs() > 0.2);
        split.force_tree(tree);
        history.follow_forced_tree(&split);
        assert_eq!(figures(&history, &split), (second, second));
        play_to(1100, &mut split, &mut history);
        let (first, second) = figures(&history, &split);
        assert_eq!(first, second);
    }
}
