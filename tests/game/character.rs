use leadroom_game::{EventKind, Game, PlayerConfig, PlayerMotion, Script, Setup};

use crate::support::*;

pub fn as_character(map: &Map, numbers: &str) -> Game {
    let files = map.files();
    files.insert("player.json", format!("{{{numbers}}}"));
    Game::load(&files, &setup()).unwrap()
}

fn warnings(game: &Game) -> String {
    game.warnings().iter().map(|warning| format!("{warning}\n")).collect()
}

fn height(moments: &[Moment]) -> f64 {
    40.0 - range(moments, |moment| moment.player.feet[1])[0]
}

#[test]
fn a_chosen_file_beats_the_one_beside_the_map_and_both_reload() {
    let files = Map::flat().files();
    let mut game = Game::load(&files, &setup()).unwrap();
    files.insert("player.json", r#"{"run_speed": 5}"#);
    game.reload(&files).unwrap();
    assert_eq!(game.play("1 right")[119].player.velocity[0], 5.0);

    files.insert("hero.json", r#"{"run_speed": 7}"#);
    let mut game =
        Game::load(&files, &Setup { player: Some("hero.json".into()), ..setup() }).unwrap();
    assert_eq!(game.play("1 right")[119].player.velocity[0], 7.0);
    files.insert("hero.json", r#"{"run_speed": 3}"#);
    game.reload(&files).unwrap();
    assert_eq!(game.play("1 right")[119].player.velocity[0], 3.0);
}

#[test]
fn a_chosen_file_that_is_missing_or_of_another_kind_is_an_error() {
    let files = Map::flat().files();
    files.insert("tree.json", r#"{"version": 1, "behavior": "follow"}"#);
    for name in ["tree.json", "gone.json"] {
        let error = Game::load(&files, &Setup { player: Some(name.into()), ..setup() }).err();
        assert!(error.unwrap().to_string().contains(name));
    }
}

#[test]
fn another_programs_player_json_does_not_stop_the_map() {
    for theirs in [
        r#""frames": {}, "meta": {"app": "sprites"}"#,
        r#""version": "1.10", "name": "hero", "tilewidth": 16, "tileheight": 16, "width": 2"#,
        r#""gravity": 1800, "sprite": "a.png", "lives": 3"#,
    ] {
        let game = as_character(&Map::flat(), theirs);
        assert_eq!(game.config(), Map::flat().game().config());
        assert!(warnings(&game).contains("the fox's are used"), "{theirs}");
    }
}

#[test]
fn the_template_and_an_empty_file_are_both_the_fox() {
    let template = PlayerConfig::parse(PlayerConfig::template()).unwrap();
    assert!(template.warnings.is_empty());
    assert_eq!(template.config, PlayerConfig::parse("{}").unwrap().config);
}

#[test]
fn a_file_of_the_first_release_is_still_the_fox() {
    let released = PlayerConfig::parse(include_str!("released/player.json")).unwrap();
    assert!(released.warnings.is_empty());
    assert_eq!(released.config, *Map::flat().game().config());
}

#[test]
fn a_number_with_no_effect_is_a_warning() {
    for (numbers, said) in [
        (r#""dash_time": 0.4"#, "no effect while `dash_speed` is 0"),
        (r#""gravity": 40, "gravity": 50"#, "given twice, and 50 is used"),
        (r#""run_speed": 4, "RunSpeed": 5"#, "given twice, and 4 is used"),
        (r#""hearts": 2.5"#, "counts as 2"),
        (r#""run_sped": 4"#, "did you mean `run_speed`?"),
    ] {
        assert!(warnings(&as_character(&Map::flat(), numbers)).contains(said), "{numbers}");
    }
}

#[test]
fn a_script_is_warned_of_words_that_do_nothing() {
    for (text, said) in [
        ("1 dash", "has no dash"),
        ("1\n0 jump", "line 2: this line lasts 0 seconds"),
        ("1 right stick=0,1", "sets `stick` twice"),
    ] {
        let game = Script::parse("s", text).unwrap().start(&Map::flat().files(), &setup());
        assert!(warnings(&game.unwrap()).contains(said), "{text}");
    }
}

#[test]
fn the_fox_has_no_air_jump_dash_or_climb() {
    let map = Map::flat().with("Ladder", Form::Rect(49.5, 30.0, 1.0, 10.0), "");
    let tried = map.game().play("0.5 up dash / 0.3 jump / 0.05 / 1 jump dash");
    near(height(&tried), 3.5, 0.1);
    assert_eq!(spread(&tried, |moment| moment.player.center[0]), 0.0);
}

#[test]
fn air_jumps_are_counted_and_come_back_on_landing() {
    let mut game = as_character(&Map::flat(), r#""air_jumps": 2"#);
    for _ in 0..2 {
        let moments = game.play(&("0.33 jump / 0.01 / ".repeat(5) + "2"));
        assert_eq!(count(&moments, EventKind::AirJump), 2);
        near(height(&moments), 3.0 * 3.5, 0.2);
    }
}

#[test]
fn a_dash_goes_its_length_level_and_once_in_the_air() {
    let mut game = as_character(&Map::flat(), r#""dash_speed": 30, "dash_time": 0.2"#);
    game.play("0.3 jump");
    let dash = game.play("0.2 dash");
    near(game.x(), 56.0, 0.01);
    assert_eq!(spread(&dash, |moment| moment.player.center[1]), 0.0);
    assert!(dash.iter().all(|moment| moment.player.motion == PlayerMotion::Dash));

    let high = Map::flat().spawn(50.0, 5.0);
    let presses = "0.3 dash / 0.3 / 0.1 dash / 2 / 0.1 dash";
    let moments = as_character(&high, r#""dash_speed": 30"#).play(presses);
    assert_eq!(count(&moments, EventKind::Dash { direction: [1.0, 0.0] }), 2);
}

#[test]
fn a_dash_stops_at_a_wall_and_can_be_aimed() {
    let numbers = r#""dash_speed": 100, "dash_time": 0.1, "dash_directions": 8"#;
    let mut game = as_character(&Map::flat().fill(55..56, 20..40, FULL), numbers);
    game.play("1 dash");
    near(game.x(), 55.0 - HALF_WIDTH, 0.02);
    game.play("0.1 / 0.1 left up dash");
    near(55.0 - HALF_WIDTH - game.x(), 7.07, 0.05);
    near(40.0 - game.feet(), 7.07, 0.05);
}

#[test]
fn a_ladder_is_climbed_stood_on_and_climbed_down() {
    let objects = Map::flat().with("Ladder", Form::Rect(50.0, 30.0, 1.0, 4.0), "").with(
        "Ladder",
        Form::Rect(50.0, 34.0, 1.0, 6.0),
        "",
    );
    let tiles = Map::flat().fill(50..51, 30..40, LADDER);
    for map in [objects, tiles] {
        let map = map.spawn(50.5, 40.0).fill(45..50, 35..36, LEDGE).fill(0..200, 40..42, EMPTY);
        let mut game = as_character(&map.fill(0..200, 40..41, LEDGE), r#""climb_speed": 5"#);
        game.play("0.8 up / 1");
        near(game.feet(), 36.0, 0.05);
        let top = game.play("2 up / 0.5");
        near(game.feet(), 30.0, 0.02);
        assert!(game.player(1.0).grounded && height(&top) < 10.1);
        game.play("1 down");
        near(game.feet(), 35.0, 0.05);
        game.play("3 down");
        near(game.feet(), 40.0, 0.02);
        game.play("0.5 up / 0.4 right jump / 1");
        assert!(game.x() > 53.0 && game.player(1.0).grounded);
    }
}
