use leadroom_game::Shipped;
use leadroom_game::{EventKind, Game, PlayerConfig, PlayerMotion};

use crate::support::*;

fn height(moments: &[Moment]) -> f64 {
    40.0 - HALF_HEIGHT - range(moments, |m| m.player.center[1])[0]
}

#[test]
fn the_player_starts_standing_on_the_spawn_and_stays_exactly_still() {
    let mut game = Map::flat().game();
    let start = game.player(1.0);
    assert!(start.grounded);
    near(start.center[0], 50.0, 1e-5);
    near(game.feet(), 40.0, 1e-5);
    for moment in game.play("2") {
        assert_eq!((moment.player.center, moment.player.velocity), (start.center, [0.0; 2]));
    }
}

#[test]
fn a_run_reaches_full_speed_in_a_ninth_of_a_second_and_holds_it_over_every_seam() {
    let moments = Map::flat().game().play("12 right");
    near(moments[5].player.velocity[0], 90.0 * 0.05, 1e-4);
    for moment in &moments[13..] {
        assert_eq!(moment.player.velocity, [10.0, 0.0]);
        assert!(moment.player.grounded);
    }
    assert!(spread(&moments, |m| m.player.center[1]) < 1e-5);
}

#[test]
fn half_a_stick_is_half_the_speed() {
    assert_eq!(Map::flat().game().play("1 stick=-0.5,0")[119].player.velocity[0], -5.0);
}

#[test]
fn a_held_jump_is_three_and_a_half_tiles_and_a_tap_about_one() {
    near(height(&Map::flat().game().play("1 jump")), 3.5, 0.01);
    let tap = height(&Map::flat().game().play("0.01 jump / 1"));
    let half = height(&Map::flat().game().play("0.1 jump / 1"));
    assert!((1.0..1.5).contains(&tap) && (2.0..3.0).contains(&half), "{tap}, {half}");
}

#[test]
fn holding_jump_jumps_once() {
    assert_eq!(count(&Map::flat().game().play("3 jump"), EventKind::Jump), 1);
}

#[test]
fn a_jump_works_just_after_a_ledge_but_not_long_after() {
    let jumps_after = |seconds: f64| {
        let mut game = Map::flat().fill(53..200, 40..42, EMPTY).game();
        while game.player(1.0).grounded {
            game.play("0.001 right");
        }
        count(&game.play(&format!("{seconds} right / 0.2 right jump")), EventKind::Jump)
    };
    assert_eq!([jumps_after(0.07), jumps_after(0.15)], [1, 0]);
}

#[test]
fn a_jump_pressed_just_before_landing_is_kept_but_not_one_long_before() {
    let jumps = |pause: f64| {
        count(&Map::flat().game().play(&format!("0.35 jump / {pause} / 0.6 jump")), EventKind::Jump)
    };
    assert_eq!([jumps(0.26), jumps(0.1)], [2, 1]);
}

#[test]
fn pushing_against_a_wall_is_a_speed_of_zero() {
    let mut game = Map::flat().fill(55..56, 30..40, FULL).game();
    game.play("1 right");
    near(game.x(), 55.0 - HALF_WIDTH, 1e-4);
    for moment in game.play("1 right") {
        assert!(moment.player.velocity.iter().all(|speed| speed.abs() < 1e-3), "{moment:?}");
    }
}

#[test]
fn a_wall_slows_a_fall_only_while_pushed_against_and_never_stops_it() {
    let map = Map::flat().fill(51..52, 0..40, FULL).spawn(50.6, 5.0);
    for moment in &map.game().play("3 right")[20..] {
        assert_eq!(
            (moment.player.velocity[1], moment.player.motion),
            (4.0, PlayerMotion::WallSlide)
        );
    }
    assert_eq!(map.game().play("0.2 right / 0.8")[119].player.velocity[1], 24.0);
}

#[test]
fn a_wall_does_not_shorten_a_jump_along_it() {
    let mut game = Map::flat().fill(51..52, 0..40, FULL).game();
    near(height(&game.play("0.5 right / 1 right jump")), 3.5, 0.01);
}

#[test]
fn wall_jumps_climb_a_shaft() {
    let (map, script) = shaft();
    let moments = map.game().play(&script);
    assert!(height(&moments) > 20.0, "{}", height(&moments));
}

#[test]
fn the_fastest_fall_stops_dead_on_the_thinnest_floor() {
    for start in 0..24 {
        let map = Map::new(20, 60, [10.0, 5.0 + f64::from(start) / 120.0]);
        let line = Form::Polyline(&[[0.0, 40.0], [20.0, 40.0]]);
        let moments = map
            .with("Solid", line, if start % 2 == 0 { "OneWay=true" } else { "" })
            .game()
            .play("2.5");
        assert_eq!(range(&moments, |m| m.player.velocity[1]), [0.0, 24.0]);
        near(range(&moments, |m| m.player.center[1])[1], 40.0 - HALF_HEIGHT, 1e-4);
    }
}

#[test]
fn a_ceiling_ends_a_jump_but_its_very_corner_does_not() {
    let map = Map::flat().fill(40..50, 36..37, FULL);
    near(height(&map.clone().spawn(49.0, 40.0).game().play("1 jump")), 3.0 - 1.7, 1e-3);
    near(height(&map.spawn(50.25, 40.0).game().play("1 jump")), 3.5, 0.01);
}

#[test]
fn the_sides_of_the_map_are_walls() {
    let mut game = Map::flat().spawn(3.0, 40.0).game();
    let moments = game.play(&"0.3 left jump / 0.02 left / ".repeat(12));
    near(game.x(), HALF_WIDTH, 0.01);
    assert!(height(&moments) < 3.6);
}

#[test]
fn shots_fly_where_they_are_aimed_and_stop_at_walls() {
    let hits = |script: &str| {
        let map = Map::flat().fill(60..61, 20..40, FULL).fill(40..60, 30..31, FULL);
        let events = map.game().play(script).into_iter().flat_map(|moment| moment.events);
        events
            .filter(|e| matches!(e.kind, EventKind::ShotHitWall { .. }))
            .map(|e| e.at)
            .collect::<Vec<_>>()
    };
    let [[x, y]] = hits("1 fire")[..] else { panic!("one press is one shot") };
    near(x, 60.0, 1e-3);
    near(y, 40.0 - HALF_HEIGHT, 1e-3);
    near(hits("0.1 up / 1 up fire")[0][1], 31.0, 1e-3);
    assert!(hits("0.1 left / 2 fire").is_empty());
}

#[test]
fn the_numbers_come_from_the_settings_file() {
    let files = Map::flat().files();
    files.insert(files.shipped("assets/player.json"), r#"{ "RunSpeed": "20" }"#);
    assert_eq!(Game::load(&files, &setup()).unwrap().play("1 right")[119].player.velocity[0], 20.0);
}

#[test]
fn bad_settings_are_named_with_their_lines() {
    let error =
        PlayerConfig::parse("{\n\"gravity\": -1,\n\"jump_sped\": 3\n}").unwrap_err().to_string();
    assert!(error.contains("line 2: `gravity` is -1; give a number from 1"), "{error}");
    assert!(
        error.contains("line 3: `jump_sped` is unknown; did you mean `jump_speed`?"),
        "{error}"
    );
    assert!(
        PlayerConfig::parse(r#"{"version": 2}"#).unwrap_err().to_string().contains("version 2")
    );
    assert_eq!(PlayerConfig::parse("{\n\"gravity\": }").unwrap_err().problems()[0].line, Some(2));
}
