//! What zones and terrain do to the game, and the game to them.

use leadroom_game::{Game, Script};

use crate::support::*;

#[test]
fn freeze_holds_the_world_and_the_controls_for_the_length_of_the_change() {
    let room = |x: f64| Form::Rect(x, 24.0, 32.0, 18.0);
    let map = Map::flat().zone("", room(28.0), "Confine=true");
    let mut game = map.zone("", room(60.0), "Confine=true;Blend=0.5;Freeze=true").game();
    let moments = game.play("3 right");
    let frozen: Vec<Moment> = moments.iter().filter(|moment| moment.locked).cloned().collect();
    near(frozen.len() as f64, 60.0, 1.0);
    assert_eq!(spread(&frozen, |moment| moment.player.center[0]), 0.0);
    near(frozen[frozen.len() - 1].view.center[0], 76.0, 0.05);
    near(game.x(), 74.5, 0.5);
}

#[test]
fn a_zone_mutes_the_shakes_of_the_channels_that_it_names() {
    let shaken = |mute: &str| {
        let map =
            Map::flat().with("Effect", Form::Point(50.0, 40.0), "Shake=1;Every=0.5;Channel=quake");
        let mut game = map.zone("", Form::Rect(0.0, 0.0, 200.0, 60.0), mute).game();
        spread(&game.play("2"), |moment| moment.view.center[0]) > 0.0
    };
    assert_eq!(["", "Mute=boss", "Mute=boss, quake"].map(shaken), [true, true, false]);
}

#[test]
fn the_camera_foresees_slopes_shut_doors_and_platforms() {
    let end = |map: Map, script: &str| {
        let mut game = map.under("foresight");
        game.play(script);
        game.director().camera().foreseen_path().last().unwrap()
    };
    assert!(end(Map::flat(), "1.5 right")[0] > 74.0);
    let door = |open: &str| Map::flat().with("Door", Form::Rect(67.0, 30.0, 1.0, 10.0), open);
    let [shut, open] = ["", "Open=true"].map(|open| end(door(open), "1.5 right")[0]);
    near(shut, 67.0, 0.5);
    assert!(open > 74.0);
    let hill = Form::Polygon(&[[65.0, 40.0], [95.0, 25.0], [95.0, 40.0]]);
    assert!(end(Map::flat().with("Solid", hill, ""), "1.5 right")[1] < 35.0);
    let platform = Form::Rect(45.0, 20.0, 10.0, 0.5);
    let above =
        Map::flat().spawn(50.0, 10.0).with("MovingPlatform", platform, "MoveX=1;OneWay=true");
    near(end(above, "0.4")[1], 20.0 - HALF_HEIGHT, 0.5);
}

#[test]
fn a_zone_that_was_drawn_for_an_arena_keeps_the_camera_in_the_fight() {
    let fighting = |zone: Form| {
        let mut game = crate::cast::arena("Speed=0").zone("fixed-room", zone, "").game();
        game.play("1.5 right");
        assert!(game.status().boss.is_some());
        game.director().camera().tree().name().to_owned()
    };
    assert_eq!(fighting(Form::Rect(54.0, 20.0, 33.0, 22.0)), "fixed-room");
    assert_eq!(fighting(Form::Rect(0.0, 0.0, 200.0, 60.0)), "combat");
}

#[test]
fn a_scene_does_not_wait_for_a_door_that_is_open_already() {
    let locked_steps = |door: &str, steps: &str| {
        let map = Map::flat().with("Door:gate", Form::Rect(70.0, 37.0, 1.0, 3.0), door);
        let files = map.with("Trigger", Form::Point(50.0, 40.0), "Cutscene=scene;Door=#1").files();
        let wait = r#"{ "wait_for": "door-open" }"#;
        files.insert(
            "scene.json",
            format!(r#"{{ "version": 1, "behavior": {{ "sequence": [{steps}{wait}] }} }}"#),
        );
        let mut game = Game::load(&files, &setup()).unwrap();
        let script = Script::parse("still", "2").unwrap();
        script.inputs().filter(|input| (game.step(input), game.locked()).1).count()
    };
    let (open, by_name) = (r#"{ "send": "open" },"#, r#"{ "send": "open gate" },"#);
    assert!((36..45).contains(&locked_steps("", open)));
    for steps in [open, by_name, ""] {
        assert!(locked_steps("Open=true", steps) < 6, "{steps}");
    }
}

#[test]
fn another_games_objects_give_warnings_with_or_without_zones() {
    let theirs = Map::flat().with("Enemy", Form::Point(70.0, 40.0), "Speed=120");
    let theirs = theirs.with("Switch", Form::Point(60.0, 40.0), "Door=red");
    for map in [theirs.clone(), theirs.clone().zone("calm", Form::Rect(0.0, 0.0, 200.0, 60.0), "")]
    {
        let game = map.game();
        assert!(game.warnings().iter().any(|warning| warning.cause.contains("`Speed` is 120")));
        let problems = map.with("Chest", Form::Point(80.0, 40.0), "").problems();
        assert!(problems.len() >= 2 && !problems.iter().any(|problem| problem.is_error()));
    }
    assert!(theirs.problems().iter().any(|problem| problem.is_error()), "it may well be a slip");
}
