use leadroom_game::Shipped;
use leadroom_game::{Class, Game};

use crate::doors::{actor, corridor};
use crate::ground::is_in_a_wall;
use crate::support::*;

fn save(game: &mut Game, map: &Map) {
    game.reload(&map.files()).unwrap();
}

#[test]
fn saving_an_unchanged_map_in_mid_jump_changes_nothing() {
    let map = corridor("", "").zone("calm:all", Form::Rect(0.0, 0.0, 200.0, 60.0), "");
    let mut game = map.game();
    game.play("0.1 use / 0.5 right / 0.1 right jump");
    let mut untouched = game.clone();
    save(&mut game, &map);
    for (a, b) in game.play("2 right jump").iter().zip(untouched.play("2 right jump")) {
        for axis in 0..2 {
            near(a.player.center[axis], b.player.center[axis], 1e-4);
            near(a.view.center[axis], b.view.center[axis], 1e-3);
        }
    }
}

#[test]
fn an_edited_zone_blends_in_from_where_the_camera_is() {
    let zoomed = |zoom: &str| Map::flat().zone("lerp:all", Form::Rect(0.0, 0.0, 200.0, 60.0), zoom);
    let mut game = zoomed("Zoom=18").game();
    let mut moments = game.play("2 right / 2");
    save(&mut game, &zoomed("Zoom=10"));
    moments.extend(game.play("4"));
    near(game.view(1.0).size[1], 10.0, 0.01);
    near(game.x(), 70.0, 0.1);
    assert!(largest_step(&moments, |m| m.view.size[1]) < 0.4);
}

#[test]
fn a_player_now_in_a_wall_goes_to_the_nearest_free_place() {
    for (columns, rows, expected) in
        [(49..60, 20..40, [49.0 - HALF_WIDTH, 40.0]), (30..70, 38..40, [50.0, 38.0])]
    {
        let mut game = Map::flat().game();
        save(&mut game, &Map::flat().fill(columns, rows, FULL).spawn(5.0, 40.0));
        near(game.x(), expected[0], 0.13);
        near(game.feet(), expected[1], 1e-3);
    }
    let mut game = Map::flat().game();
    save(&mut game, &Map::flat().fill(0..200, 0..60, FULL).fill(120..121, 7..9, EMPTY));
    near(game.x(), 120.5, 1e-4);
    assert!(!is_in_a_wall(&game));
}

#[test]
fn a_floor_that_is_removed_lets_the_player_fall() {
    let mut game = Map::flat().game();
    save(&mut game, &Map::flat().fill(0..200, 40..42, EMPTY));
    game.play("0.5");
    assert!(game.feet() > 45.0);
}

#[test]
fn a_broken_save_leaves_the_game_running_as_it_was() {
    let mut game = corridor("", "").game();
    let mut untouched = game.clone();
    let files = Map::flat().files();
    files.insert(PATH, &Map::flat().tmx()[..300]);
    let bad_zone = Map::flat().zone("calm", Form::Rect(0.0, 0.0, 9.0, 9.0), "Zoom=0");
    assert!(game.reload(&files).is_err() && game.reload(&bad_zone.files()).is_err());
    assert_eq!(game.play("2 right"), untouched.play("2 right"));
}

#[test]
fn progress_survives_a_save_and_an_edited_object_starts_afresh() {
    let map = |door| corridor(door, "").with("Collectible", Form::Point(50.0, 39.5), "");
    let mut game = map("").game();
    game.play("1 use");
    save(&mut game, &map("").fill(0..3, 0..3, FULL));
    assert!(actor(&game, Class::Door).progress == 1.0 && game.status().collected == [1, 1]);
    save(&mut game, &map("CloseAfter=9"));
    game.play("0.5");
    assert_eq!([Class::Door, Class::Switch].map(|class| actor(&game, class).progress), [0.0; 2]);
}

#[test]
fn new_player_numbers_and_an_edited_forced_tree_take_effect() {
    let tree = |zoom: f64| {
        format!(
            r#"{{"version":1,"description":"Mine.","properties":{{"Zoom":{zoom}}},"behavior":{{"follow":"both"}}}}"#
        )
    };
    let files = Map::flat().files();
    files.insert("mine.json", tree(18.0));
    let mut game =
        Game::load(&files, &leadroom_game::Setup { tree: Some("mine.json".into()), ..setup() })
            .unwrap();
    files.insert("mine.json", tree(12.0));
    files.insert(files.shipped("assets/player.json"), r#"{"run_speed": 5, "height": 1}"#);
    game.reload(&files).unwrap();
    let last = game.play("4 right").pop().unwrap();
    assert_eq!(last.player.velocity, [5.0, 0.0]);
    near(last.player.center[1], 39.5, 1e-4);
    near(last.view.size[1], 12.0, 0.01);
}
