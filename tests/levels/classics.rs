//! What defines each camera of `classics.tmx`.

use leadroom::STEP;
use leadroom_game::{Game, Script};

use crate::bot::Bot;
use crate::{inset, load, play, setup, starting_at, zone_name};

fn at(x: f64, y: f64) -> Game {
    starting_at("classics.tmx", x, y)
}

fn center(game: &Game) -> [f64; 2] {
    game.view(1.0).center
}

/// How far the view's middle is right of, and below, the player's.
fn lead(game: &Game) -> [f64; 2] {
    [0, 1].map(|axis| center(game)[axis] - game.player(1.0).center[axis])
}

fn lead_after(game: &mut Game, script: &str) -> [f64; 2] {
    play(game, script, |_| {});
    lead(game)
}

#[track_caller]
fn near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 0.15, "{actual} is not near {expected}");
}

#[track_caller]
fn holds_still(game: &mut Game, axis: usize, script: &str) {
    let resting = center(game)[axis];
    play(game, script, |game| near(center(game)[axis], resting));
}

/// The view's x on each step for which the game waits.
fn frozen_slide(game: &mut Game, script: &str) -> Vec<f64> {
    let (mut views, mut places) = (Vec::new(), Vec::new());
    play(game, script, |game| {
        if game.locked() {
            views.push(center(game)[0]);
            places.push(game.player(1.0).feet[0]);
        }
    });
    near(places[places.len() - 1], places[0]);
    views
}

/// The share of a slide's way that is covered in the first half of its time.
fn first_half(slide: &[f64]) -> f64 {
    (slide[slide.len() / 2] - slide[0]) / (slide[slide.len() - 1] - slide[0])
}

#[test]
fn mario_world_changes_side_only_past_the_threshold() {
    let mut game = at(16.0, 44.0);
    near(lead_after(&mut game, "1.2 right\n0.5")[0], 1.0);
    holds_still(&mut game, 0, "0.1 left\n0.5");
    near(lead_after(&mut game, "1.2 left\n0.3")[0], -1.0);
}

#[test]
fn mario_world_rises_on_landing_and_not_in_a_jump() {
    let mut game = at(30.5, 44.0);
    let resting = center(&game)[1];
    holds_still(&mut game, 1, "0.2\n0.5 jump\n0.6\n0.35 right jump");
    play(&mut game, "0.2 right\n1", |_| {});
    near(center(&game)[1], resting - 3.0);
}

#[test]
fn sonic_stays_in_a_narrow_window_and_level_on_a_hill() {
    let mut game = at(90.0, 44.0);
    play(&mut game, "2.2 right", |game| assert!((-0.1..1.1).contains(&lead(game)[0])));
    assert!(game.player(1.0).feet[1] < 39.0);
    near(lead(&game)[1], 1.0);
}

#[test]
fn sonic_has_a_window_of_two_tiles_in_the_air() {
    let mut game = at(84.0, 44.0);
    let (view, player) = (center(&game)[1], game.player(1.0).center[1]);
    let (mut view_rise, mut player_rise) = (0.0_f64, 0.0_f64);
    play(&mut game, "0.2\n0.5 jump\n0.5", |game| {
        view_rise = view_rise.max(view - center(game)[1]);
        player_rise = player_rise.max(player - game.player(1.0).center[1]);
    });
    near(player_rise - view_rise, 2.0);
}

#[test]
fn sonic_looks_up_and_down_after_a_wait() {
    let mut game = at(84.0, 44.0);
    holds_still(&mut game, 1, "0.4 up");
    near(lead_after(&mut game, "1.5 up")[1], -5.5);
    near(lead_after(&mut game, "2.5 down")[1], 6.0);
    near(lead_after(&mut game, "1")[1], 1.0);
}

#[test]
fn super_metroid_leads_by_facing_and_each_room_locks_an_axis() {
    let mut corridor = at(166.0, 44.0);
    near(lead_after(&mut corridor, "1.5 right")[0], 2.0);
    near(lead_after(&mut corridor, "1.5 left")[0], -2.0);
    holds_still(&mut corridor, 1, "0.5 jump\n0.5");
    holds_still(&mut at(204.0, 44.0), 0, "1.5 right");
    assert!(center(&at(214.0, 32.0))[1] < center(&at(204.0, 44.0))[1] - 8.0);
}

#[test]
fn super_metroid_stops_the_game_for_an_even_slide_at_a_door() {
    let slide = frozen_slide(&mut at(196.0, 44.0), "2 right");
    assert!((slide.len() as f64 * STEP - 1.0).abs() < 0.02, "{}", slide.len());
    assert!((first_half(&slide) - 0.5).abs() < 0.03, "{}", first_half(&slide));
}

#[test]
fn celeste_holds_a_screen_still_and_slides_quickly_out_of_it() {
    for axis in 0..2 {
        holds_still(&mut at(250.0, 30.0), axis, "0.6 right jump\n0.6 left");
    }
    let slide = frozen_slide(&mut at(261.0, 30.0), "1.5 right");
    assert!((slide.len() as f64 * STEP - 0.65).abs() < 0.02, "{}", slide.len());
    assert!(first_half(&slide) > 0.7, "{}", first_half(&slide));
}

#[test]
fn celeste_is_nudged_up_in_one_stretch_and_drawn_to_the_gem_along_a_ramp() {
    assert!(center(&at(288.0, 30.0))[1] < center(&at(275.0, 30.0))[1] - 1.0);
    near(lead(&at(299.0, 30.0))[0], 0.0);
    near(lead(&at(308.0, 30.0))[0], (324.5 - 308.0) / 2.0);
}

#[test]
fn hollow_knight_leans_the_way_faced_and_looks_after_a_wait() {
    let mut game = at(372.0, 30.0);
    near(lead_after(&mut game, "0.1 left\n1.5")[0], -1.0);
    near(lead_after(&mut game, "0.1 right\n1.5")[0], 1.0);
    holds_still(&mut game, 1, "0.8 up");
    near(lead_after(&mut game, "1.2 up")[1], -6.0);
    near(lead_after(&mut game, "2.2 down")[1], 6.0);
}

#[test]
fn hollow_knight_locks_to_a_hall_that_is_larger_than_its_trigger() {
    let mut game = at(396.0, 44.0);
    assert!(game.view(1.0).size[0] / 2.0 > center(&game)[0] - 399.0);
    play(&mut game, "0.7 right\n1", |_| {});
    assert_eq!(zone_name(&game), "Lock area");
    let view = game.view(1.0);
    near(view.center[0] - view.size[0] / 2.0, 399.0);
    near(view.center[1] + view.size[1] / 2.0, 46.5);
}

#[test]
fn a_visitor_can_walk_to_the_end_and_is_in_view_whenever_in_control() {
    let mut game = load(&setup("classics.tmx"));
    let mut bot = Bot::new(game.clone());
    let meadow = [(45, 38), (72, 44), (116, 36), (196, 44)];
    let shaft = [(208, 41), (213, 38), (209, 35), (213, 32), (221, 30)];
    for (x, y) in
        meadow.into_iter().chain(shaft).chain([(260, 30), (340, 30), (380, 30), (429, 44)])
    {
        // The bot's search does not sit through a frozen slide, so it walks through the doors.
        bot.go(f64::from(x) + 0.5, f64::from(y));
        if [196, 221, 260].contains(&x) {
            bot.hold(1.7, "right");
        }
    }
    let script = Script::parse("tour", &bot.script()).unwrap();
    while script.drive(&mut game) {
        let (view, player) = (game.view(1.0), game.player(1.0).center);
        assert!(game.locked() || inset(view.center, view.size, player) > -0.2, "at {player:?}");
    }
    assert!(game.status().ending.is_some());
}
