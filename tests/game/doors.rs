use leadroom_game::{Actor, Class, EventKind, Game};

use crate::support::*;

/// A switch 1.5 tiles ahead of the player, and a door in a wall at x = 60.
pub fn corridor(door: &str, switch: &str) -> Map {
    Map::flat()
        .fill(60..61, 20..37, FULL)
        .with("Door", Form::Rect(60.0, 37.0, 1.0, 3.0), door)
        .with("Switch", Form::Rect(51.0, 39.0, 1.0, 1.0), &format!("Door=#1;{switch}"))
}

pub fn actor(game: &Game, class: Class) -> Actor {
    *game.picture(1.0).actors.iter().find(|actor| actor.class == class).unwrap()
}

fn gets_through(game: &mut Game, script: &str) -> bool {
    game.play(script);
    game.x() > 61.0
}

#[test]
fn a_door_is_solid_until_its_switch_is_used_however_both_are_drawn() {
    let doors = [
        Form::Rect(60.0, 37.0, 1.0, 3.0),
        Form::Point(60.5, 40.0),
        Form::Tile(FULL, 60.0, 37.0, 1.0, 3.0),
    ];
    let switches = [
        Form::Rect(51.0, 38.0, 1.0, 1.0),
        Form::Point(51.5, 40.0),
        Form::Point(51.5, 39.0),
        Form::Tile(FULL, 51.0, 39.0, 1.0, 1.0),
    ];
    for (door, switch) in doors.into_iter().flat_map(|door| switches.map(|switch| (door, switch))) {
        let map = Map::flat().with("door", door, "").with("SWITCH", switch, "door=#1");
        let mut game = map.game();
        game.play("2 right");
        near(game.x(), 60.0 - HALF_WIDTH, 1e-3);
        assert!(gets_through(&mut map.game(), "0.1 use / 1.5 right"));
    }
}

#[test]
fn a_switch_needs_the_player_in_range_and_facing_it() {
    let works = |x: f64, switch: &str, turn: &str| {
        let mut game = corridor("", switch).spawn(x, 40.0).game();
        count(&game.play(&format!("0.01 {turn} / 0.2 / 0.1 use")), EventKind::SwitchPressed) == 1
    };
    assert!(works(49.6, "", "right") && works(53.4, "", "left") && works(47.0, "Range=5", ""));
    assert!(!works(49.3, "", "right") && !works(50.0, "", "left") && !works(52.5, "", "right"));
    assert!(!works(50.0, "Range=1", ""));
}

#[test]
fn a_door_opens_briskly_and_by_default_stays_open() {
    let mut game = corridor("", "").game();
    game.play("0.4 use");
    assert_eq!(actor(&game, Class::Door).offset, [0.0, -3.0]);
    assert_eq!(count(&game.play("20 / 0.1 use"), EventKind::SwitchPressed), 0);
    assert!(gets_through(&mut game, "2 right") && !gets_through(&mut game, "2 left"));
}

#[test]
fn a_timed_door_closes_and_its_switch_pops_back_to_be_used_again() {
    let mut game = corridor("CloseAfter=2", "").game();
    let moments = game.play("0.1 use / 3");
    let when = |kind| moments.iter().position(|moment| moment.has(kind)).unwrap() as f64 / 120.0;
    near(when(EventKind::DoorClosing), 2.3, 0.03);
    near(when(EventKind::SwitchReleased), 2.6, 0.03);
    assert!(!gets_through(&mut game.clone(), "2 right"));
    assert!(gets_through(&mut game, "0.1 use / 1.5 right"));
}

#[test]
fn a_door_never_closes_on_the_player() {
    let mut game = corridor("CloseAfter=1.5", "").game();
    game.play("0.1 use / 1.05 right / 0.3");
    let standing = game.x();
    assert_eq!(count(&game.play("5"), EventKind::DoorClosing), 0);
    assert_eq!((game.x(), actor(&game, Class::Door).progress), (standing, 1.0));
    assert_eq!(count(&game.play("1 right"), EventKind::DoorClosing), 1);
}

#[test]
fn a_door_that_closes_when_passed_ignores_its_delay_and_a_turn_in_the_doorway() {
    let mut game = corridor("CloseWhenPassed=true;CloseAfter=1", "").game();
    let waiting = game.play("0.1 use / 4 / 1.05 right / 0.3 / 0.5 left / 1");
    assert_eq!(count(&waiting, EventKind::DoorClosing), 0);
    assert!(gets_through(&mut game, "1 right") && gets_through(&mut game, "2 left"));
    assert_eq!(actor(&game, Class::Switch).progress, 0.0);
}

#[test]
fn a_second_switch_does_nothing_while_the_door_is_open() {
    let mut game = corridor("", "").with("Switch", Form::Point(56.0, 40.0), "Door=#1").game();
    assert_eq!(
        count(&game.play("0.1 use / 0.5 right / 0.1 / 0.1 use"), EventKind::SwitchPressed),
        1
    );
}

#[test]
fn a_door_with_an_animated_tile_plays_it_and_does_not_slide() {
    let door = Form::Tile(ANIMATED, 60.0, 37.0, 1.0, 3.0);
    let mut game = Map::flat()
        .with("Door", door, "")
        .with("Switch", Form::Point(51.0, 40.0), "Door=#1")
        .game();
    game.play("0.4 use");
    near(actor(&game, Class::Door).progress, 0.5, 0.02);
    assert_eq!(actor(&game, Class::Door).offset, [0.0; 2]);
}

#[test]
fn the_prompt_fades_in_while_the_switch_can_be_used_and_out_when_not() {
    let mut game = corridor("", "").game();
    let mut opacity = |script: &str| {
        game.play(script);
        game.picture(1.0).prompts.first().map_or(0.0, |prompt| prompt.opacity)
    };
    near(opacity("0.1"), 0.5, 0.01);
    assert_eq!(
        [opacity("0.5"), opacity("0.01 left / 0.5"), opacity("0.01 right / 0.5")],
        [1.0, 0.0, 1.0]
    );
    near(opacity("0.1 use"), 0.5, 0.1);
}

#[test]
fn a_restart_shuts_the_doors_again() {
    let mut game = corridor("", "").game();
    assert!(!gets_through(&mut game, "0.1 use / 2 right / 0.1 restart / 2 right"));
}
