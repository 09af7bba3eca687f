use leadroom_game::{Class, EventKind, Game};

use crate::doors::{actor, corridor};
use crate::support::*;

fn far_door(door: &str, switch: &str) -> Map {
    Map::flat().with("Door:gate", Form::Rect(170.0, 37.0, 1.0, 3.0), door).with(
        "Switch",
        Form::Point(51.5, 40.0),
        &format!("Door=#1;Cutscene=true;{switch}"),
    )
}

fn first(moments: &[Moment], kind: EventKind) -> usize {
    moments.iter().position(|moment| moment.has(kind)).unwrap()
}

fn locked_steps(moments: &[Moment]) -> usize {
    moments.iter().take_while(|moment| moment.locked).count()
}

#[test]
fn the_five_stages_run_in_order_in_under_six_seconds_with_the_controls_locked() {
    let mut game = far_door("", "").game();
    let start = game.view(1.0);
    let moments = game.play("0.1 use / 1 right jump / 1 left fire / 0.1 use / 5");
    let (pressed, opened) =
        (first(&moments, EventKind::SwitchPressed), first(&moments, EventKind::DoorOpening));
    let end = locked_steps(&moments);
    assert!(
        0 < pressed && pressed < opened && opened < end && end < 720,
        "{pressed} {opened} {end}"
    );
    near(moments[pressed].view.center[0], 51.5, 0.1);
    near(moments[opened].view.center[0], 170.5, 0.1);
    assert!(moments[end..].iter().all(|moment| !moment.locked));
    assert_eq!(spread(&moments, |m| m.player.center[0] + m.player.center[1]), 0.0);
    for moment in &moments[end - 1..] {
        near(moment.view.center[0], start.center[0], 0.05);
    }
}

#[test]
fn the_camera_returns_to_where_it_was_or_to_the_player() {
    let off_center = |switch: &str| {
        let mut game = far_door("", switch).spawn(47.0, 40.0).game();
        game.play("0.3 right / 1");
        let moments = game.play("0.1 use / 7");
        assert!(largest_step(&moments[locked_steps(&moments) - 2..], |m| m.view.center[0]) < 0.05);
        game.x() - game.view(1.0).center[0]
    };
    near(off_center(""), 3.0, 0.1);
    near(off_center("Return=player"), 0.0, 0.1);
}

#[test]
fn markers_place_the_camera_and_the_player() {
    let map = far_door("", "DoorMarker=#3;PlayerMarker=#4;Cut=true")
        .with("Marker", Form::Point(165.0, 35.0), "Zoom=9")
        .with("", Form::Point(52.5, 39.9), "");
    let mut game = map.game();
    let moments = game.play("0.1 use / 6");
    let at_door = &moments[first(&moments, EventKind::DoorOpening)].view;
    near(at_door.center[0], 165.0, 0.01);
    near(at_door.size[1], 9.0, 0.01);
    near(moments[2].view.center[0], 51.5, 0.01);
    near(game.x(), 52.5, 0.03);
    assert_eq!(game.player(1.0).facing, -1.0);
}

#[test]
fn a_doors_delay_starts_once_control_is_back() {
    let moments = far_door("CloseAfter=1", "").game().play("0.1 use / 8");
    near((first(&moments, EventKind::DoorClosing) - locked_steps(&moments)) as f64, 120.0, 2.0);
}

#[test]
fn the_player_cannot_be_hurt_meanwhile() {
    let map = far_door("", "").with("Enemy", Form::Point(47.0, 40.0), "Speed=4;Patrol=40");
    assert_eq!(count(&map.game().play("0.1 use / 3"), EventKind::Hurt), 0);
    assert_eq!(count(&map.game().play("1"), EventKind::Hurt), 1);
}

#[test]
fn skipping_at_any_moment_leaves_the_world_as_if_it_had_played() {
    let map = corridor("", "Cutscene=true;PlayerMarker=#3").with("", Form::Point(49.0, 40.0), "");
    for wait in [0.01, 0.5, 1.0, 1.5, 2.0, 2.5] {
        let mut game = map.game();
        game.play(&format!("0.01 use / {wait} / 0.05 skip"));
        assert!(!game.locked(), "{wait}");
        game.play("0.5");
        assert_eq!(
            [Class::Door, Class::Switch].map(|class| actor(&game, class).progress),
            [1.0; 2]
        );
        near(game.x(), 49.0, 0.1);
    }
}

#[test]
fn a_restart_a_respawn_or_a_reload_in_mid_scene_gives_the_controls_back() {
    let map = corridor("", "Cutscene=true");
    type Interruption<'a> = &'a dyn Fn(&mut Game);
    let interruptions: [(Interruption, f64); 3] = [
        (&|game| drop(game.play("0.01 restart")), 0.0),
        (&|game| game.place([50.0, 40.0]), 1.0),
        (&|game| game.reload(&map.files()).unwrap(), 1.0),
    ];
    for (interrupt, open) in interruptions {
        let mut game = map.game();
        game.play("0.1 use / 0.4");
        interrupt(&mut game);
        assert!(game.play("0.5 right").iter().all(|moment| !moment.locked) && game.x() > 54.0);
        assert_eq!(actor(&game, Class::Door).progress, open);
    }
}

#[test]
fn falling_out_of_the_map_in_mid_scene_does_too() {
    let map = Map::new(200, 44, [50.0, 39.0]).with("Door", Form::Point(100.0, 40.0), "").with(
        "Switch",
        Form::Point(51.0, 39.0),
        "Door=#1;Cutscene=true",
    );
    let moments = map.game().play("0.1 use / 1");
    assert!(moments[0].locked && !moments[first(&moments, EventKind::Respawn)].locked);
}

const TOUR: &str = r#"{ "version": 1, "description": "Shows the gate.", "behavior": { "sequence": [
    { "move_to": { "place": "gate", "seconds": 0.5 } },
    { "send": "open gate" },
    { "move_to": { "place": "player", "seconds": 0.5 } }
] } }"#;

fn triggered(properties: &str) -> Game {
    let files =
        far_door("", "").with("Trigger", Form::Rect(55.0, 30.0, 2.0, 10.0), properties).files();
    files.insert("cutscenes/gate-tour.json", TOUR);
    let game = Game::load(&files, &setup()).unwrap();
    assert_eq!(game.warnings(), []);
    game
}

#[test]
fn a_trigger_plays_a_cutscene_from_beside_the_map_once_or_every_time() {
    for (once, times) in [(true, 1), (false, 2)] {
        let moments = triggered(&format!("Cutscene=GateTour;Once={once}")).play("6 right / 8 left");
        assert_eq!(
            moments.windows(2).filter(|pair| !pair[0].locked && pair[1].locked).count(),
            times
        );
        assert!(moments[first(&moments, EventKind::DoorOpening)].view.center[0] > 165.0);
    }
}

#[test]
fn a_trigger_holds_a_flag_for_trees_while_the_player_is_inside() {
    let map = Map::flat().with("Trigger", Form::Rect(55.0, 30.0, 10.0, 10.0), "Flag=lookout");
    let mut game =
        map.zone("gesture-focus", Form::Rect(0.0, 0.0, 99.0, 40.0), "Gesture=lookout").game();
    let zoom_after = |game: &mut Game, script| game.play(script).pop().unwrap().view.size[1];
    near(zoom_after(&mut game, "1 right / 3"), 13.5, 0.01);
    near(zoom_after(&mut game, "1 right / 3"), 18.0, 0.01);
}

#[test]
fn a_trigger_can_open_a_door_with_no_scene() {
    let moments = triggered("Door=#1").play("1 right");
    assert!(
        count(&moments, EventKind::DoorOpening) == 1 && moments.iter().all(|moment| !moment.locked)
    );
}
