//! The gallery's rooms.

use std::collections::BTreeSet;

use leadroom::{Trees, Zone};
use leadroom_game::{Game, Script, Setup, Start};
use leadroom_level::{Files, Form};

use crate::bot::Bot;
use crate::{in_repository, inset, load, setup, zone_name};

/// The zones that are rooms. The porches inside two of them are not.
fn rooms(game: &Game) -> Vec<Zone> {
    let zones = game.level().zones.iter();
    zones.filter(|zone| !zone.name.to_lowercase().ends_with("porch")).cloned().collect()
}

#[test]
fn every_built_in_tree_has_a_room() {
    let game = load(&setup("gallery.tmx"));
    let shown: Vec<_> = rooms(&game)
        .iter()
        .filter_map(|room| Some(room.tree.as_ref()?.name().to_owned()))
        .collect();
    let missing: Vec<_> =
        Trees::new().names().into_iter().filter(|name| !shown.contains(name)).collect();
    // The game itself starts these two, in the rooms "Combat focus" and "Conversation focus".
    assert_eq!(missing, ["combat", "conversation"]);
}

#[test]
fn every_room_has_its_name_on_a_board_and_a_sign_that_says_what_to_try() {
    let game = load(&setup("gallery.tmx"));
    for room in rooms(&game) {
        let inside: Vec<_> = game
            .level()
            .objects
            .iter()
            .filter(|object| room.shape.contains(object.feet()))
            .collect();
        let named = |form: &Form| matches!(form, Form::Text(label) if label.text == room.name);
        assert!(inside.iter().any(|object| named(&object.form)), "{}", room.name);
        assert!(inside.iter().any(|object| object.is("Sign")), "{}", room.name);
    }
}

#[test]
fn the_manual_has_a_picture_of_every_room() {
    let page = std::fs::read_to_string(in_repository("docs/techniques.md")).unwrap();
    for room in rooms(&load(&setup("gallery.tmx"))) {
        let picture =
            format!("images/techniques/{}.png", room.name.to_lowercase().replace(' ', "-"));
        assert!(
            page.contains(&picture) && in_repository("docs").join(&picture).exists(),
            "{picture}"
        );
    }
}

#[test]
fn each_room_can_be_started_in_by_name() {
    let whole = load(&setup("gallery.tmx"));
    for room in rooms(&whole) {
        let setup = Setup { start: Some(Start::Zone(room.name.clone())), ..setup("gallery.tmx") };
        let game = Game::new(whole.level().clone(), &Files::disk(), &setup).unwrap();
        assert_eq!(zone_name(&game), room.name);
    }
}

#[test]
fn a_visitor_can_walk_through_every_room_and_view_and_stays_in_the_picture() {
    let mut game = load(&setup("gallery.tmx"));
    let mut bot = Bot::new(game.clone());
    for stop in game
        .level()
        .objects
        .iter()
        .filter(|object| object.is("Checkpoint") || object.is("Ending"))
        .skip(1)
    {
        bot.go(stop.feet()[0], stop.feet()[1]);
    }
    let script = Script::parse("tour", &bot.script()).unwrap();
    let (mut visited, mut views) = (BTreeSet::new(), BTreeSet::new());
    while script.drive(&mut game) {
        let (view, player) = (game.director().view_name(), game.player(1.0).center);
        let seen = game.view(1.0);
        let scrolls_by_room =
            game.director().camera().freezes_game() || zone_name(&game) == "Room by room";
        assert!(
            view != "side" || scrolls_by_room || inset(seen.center, seen.size, player) > 0.0,
            "at {player:?}"
        );
        visited.insert(zone_name(&game).to_owned());
        views.insert(view);
    }
    assert!(game.status().ending.is_some());
    assert!(rooms(&game).iter().all(|room| visited.contains(&room.name)));
    assert!(!visited.contains("Outranked porch") && visited.contains("Porch"));
    assert_eq!(Vec::from_iter(views), ["first", "orbit", "rail", "side", "transition"]);
}
