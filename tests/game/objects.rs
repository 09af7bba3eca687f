use leadroom_game::Game;

use crate::doors::corridor;
use crate::support::*;

const SPOT: Form = Form::Point(70.0, 40.0);

#[test]
fn a_sound_map_has_no_problems() {
    assert_eq!(corridor("CloseAfter=3", "Cutscene=true;Return=Player;Range=3").problems(), []);
}

#[test]
fn each_slip_is_reported_at_its_object_with_a_remedy() {
    let slips = [
        ("Switch", "Door=#77", true, "`Door` is object 77"),
        ("Switch", "Door=#2", true, "not a Door"),
        ("Switch", "", false, "opens no door"),
        ("Switch", "Door=#1;Range=far", true, "`Range` is `far`; give a number"),
        ("Switch", "Door=#1;Return=home", true, "previous, player"),
        ("Switch", "Door=#1;Easing=wobbly", true, "wobbly"),
        ("Switch", "Door=#1;Cutscene=maybe", true, "true or false"),
        ("Door", "Open=true;CloseAfter=-1", true, "`CloseAfter` is -1"),
        ("Door", "Open=true;CloseAftr=1", false, "did you mean `CloseAfter`?"),
        ("Door", "", false, "nothing opens"),
        ("Swich", "", false, "did you mean `Switch`?"),
        ("Trigger", "Cutscene=nowhere", true, "no cutscene `nowhere`"),
        ("Trigger", "Cutscene=switch", true, "an object named `door`"),
        ("MovingPlatform", "", false, "does not move"),
        ("Sign", "", false, "nothing to say"),
        ("Arena", "", false, "nothing to fight"),
        ("Rail", "", true, "not a polyline"),
        ("Switch", "Door=#1;DoorMarker=#3;Zoom=0.001", true, "zoom"),
        ("Marker", "Pitch=200", true, "`Pitch` is 200"),
        ("FlyStart", "Near=9;Far=2", true, "`Near`"),
    ];
    for (class, properties, is_error, words) in slips {
        let problems = corridor("", "").with(class, SPOT, properties).problems();
        let found = problems.iter().find(|problem| problem.to_string().contains(words));
        let found = found.unwrap_or_else(|| panic!("{class} {properties}: {problems:?}"));
        assert_eq!(
            (found.is_error(), found.object, found.file.as_deref()),
            (is_error, Some(3), Some(PATH)),
            "{found}"
        );
    }
}

#[test]
fn every_slip_is_given_in_one_go_as_errors_by_check_and_as_warnings_in_play() {
    let map = corridor("CloseAfter=soon", "Range=-2");
    assert_eq!(map.problems().iter().filter(|problem| problem.is_error()).count(), 2);
    assert_eq!(map.game().warnings().len(), 2);
}

#[test]
fn a_map_from_another_game_plays_whatever_its_enemies_properties() {
    let map = Map::flat().with("enemy", SPOT, "speed=250");
    let files = map.files();
    files.insert(PATH, map.tmx().replace("Spawn", "player"));
    assert!(
        Game::load(&files, &setup()).unwrap().warnings()[0].to_string().contains("`Speed` is 250")
    );
}

#[test]
fn a_door_may_be_named_in_a_string() {
    let map = Map::flat().with("Door:Big Gate", SPOT, "").with(
        "Switch",
        Form::Point(51.0, 40.0),
        "Door=big gate",
    );
    let mut game = map.game();
    game.play("0.1 use / 3 right");
    assert!(game.x() > 75.0);
}
