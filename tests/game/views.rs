use leadroom_game::Game;

use crate::support::*;

const NEXT: &str = "0.1 view / 2";
const RAIL: Form = Form::Polyline(&[[20.0, 38.0], [120.0, 38.0]]);

fn cycle(mut game: Game, presses: usize) -> Vec<&'static str> {
    (0..presses)
        .map(|_| game.play(NEXT).first().map(|_| game.director().view_name()).unwrap())
        .collect()
}

#[test]
fn the_view_button_goes_round_the_views_and_skips_a_missing_rail() {
    assert_eq!(cycle(Map::flat().game(), 3), ["orbit", "first", "side"]);
    assert_eq!(
        cycle(Map::flat().with("Rail", RAIL, "").game(), 4),
        ["rail", "orbit", "first", "side"]
    );
}

#[test]
fn a_rail_is_ridden_at_its_depth_and_height() {
    let mut game = Map::flat().with("Rail", RAIL, "Depth=7;Height=3").game();
    game.play(NEXT);
    for (eye, expected) in game.view(1.0).eye.into_iter().zip([50.0, 35.0, -7.0]) {
        near(eye, expected, 0.1);
    }
}

#[test]
fn a_zone_picks_its_view() {
    let mut game =
        Map::flat().zone(":tour", Form::Rect(60.0, 0.0, 100.0, 60.0), "View=orbit").game();
    game.play("4 right");
    assert_eq!(game.director().view_name(), "orbit");
}

#[test]
fn a_direction_held_through_every_change_of_view_keeps_its_meaning() {
    let moments = Map::flat().game().play(&"0.1 right view / 2 right / ".repeat(4));
    assert!(moments[20..].iter().all(|moment| moment.player.velocity[0] == 10.0));
}

#[test]
fn in_first_person_up_is_forward_and_looking_round_turns_the_player() {
    let mut game = Map::flat().game();
    game.play(&format!("{NEXT} / {NEXT} / 1 up / 0.2"));
    assert!(game.x() > 59.0);
    game.play("0.5 mouse=1800,0");
    assert_eq!(game.player(1.0).facing, -1.0);
    game.play("1 up / 0.2");
    near(game.x(), 50.0, 0.5);
}

#[test]
fn a_wall_behind_the_player_pulls_the_orbit_camera_in() {
    let distance = |map: Map| {
        let mut game = map.game();
        game.play(NEXT);
        let turn = (90.0 - game.view(1.0).yaw) / game.director().rigs().orbit.mouse_sensitivity[0];
        game.play(&format!("0.5 mouse={turn},0 / 2"));
        game.x() - game.view(1.0).eye[0]
    };
    assert!(distance(Map::flat()) > 4.0);
    assert!((0.5..3.0).contains(&distance(Map::flat().fill(45..47, 10..40, FULL))));
}

#[test]
fn the_fly_camera_starts_at_its_object_and_takes_the_controls() {
    let mut game = Map::flat().with("FlyStart", Form::Point(80.0, 20.0), "Depth=9").game();
    game.play("0.1 fly / 3 / 1 right");
    near(game.view(1.0).eye[0], 85.0, 0.1);
    near(game.view(1.0).eye[2], -9.0, 0.01);
    near(game.x(), 50.0, 1e-4);
    game.play("0.1 fly / 3");
    assert_eq!(game.director().view_name(), "side");
}

#[test]
fn the_world_pauses_or_runs_on_under_the_fly_camera() {
    for pause in [true, false] {
        let mut game = Map::flat().spawn(50.0, 20.0).game();
        game.set_pause_in_fly(pause);
        game.play("0.1 fly / 2");
        near(game.feet(), if pause { 20.0 } else { 40.0 }, 1e-3);
    }
}

#[test]
fn a_restart_cuts_to_the_view_that_the_start_asks_for() {
    for (zone, start, view) in [(0.0, 50.0, "orbit"), (60.0, 50.0, "side"), (60.0, 70.0, "orbit")] {
        let map = Map::flat().zone(":tour", Form::Rect(zone, 0.0, 140.0, 60.0), "View=orbit");
        let mut game = map.spawn(start, 40.0).game();
        let first = game.view(1.0);
        game.play("4 right / 0.1 view / 2 / 0.001 restart");
        assert_eq!(game.director().view_name(), view);
        near(game.view(0.0).eye[0], first.eye[0], 1e-3);
    }
}
