//! The demo as a game.

use std::collections::BTreeSet;

use leadroom_game::{Class, EventKind, Game};

use crate::route::SCRIPT;
use crate::{inset, load, play, setup, zone_name};

fn starting_at(x: f64, y: f64) -> Game {
    crate::starting_at("demo.tmx", x, y)
}

#[test]
fn the_script_plays_to_the_ending_through_every_zone() {
    let mut game = load(&setup("demo.tmx"));
    let (mut zones, mut views, mut events) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    let mut speakers = BTreeSet::new();
    while SCRIPT.drive(&mut game) {
        zones.insert(zone_name(&game).to_owned());
        views.insert(game.director().view_name());
        events.extend(game.events().iter().map(|event| event.kind));
        speakers.extend(
            game.locked().then(|| game.picture(1.0).dialogue).flatten().map(|page| page.speaker),
        );
    }
    let status = game.status();
    assert!(
        status.ending.is_some() && status.deaths == 0,
        "the script ends at {:?} after {} deaths: route.rs says how to make it again",
        game.player(1.0).feet,
        status.deaths
    );
    let drawn = game.level().zones.iter().filter(|zone| !zone.is_modifier);
    assert_eq!(zones, drawn.map(|zone| zone.name.clone()).collect());
    assert_eq!(Vec::from_iter(views), ["orbit", "rail", "side", "transition"]);
    assert_eq!(Vec::from_iter(speakers), ["Old Hazel"]);
    let count = |kind| events.iter().filter(|&&event| event == kind).count();
    assert_eq!(count(EventKind::SwitchPressed), 3);
    assert_eq!(count(EventKind::BossDefeated), 1);
    assert!(count(EventKind::BossStomp) > 0 && count(EventKind::EnemyDefeated) > 0);
    assert!(
        events
            .iter()
            .any(|event| matches!(event, EventKind::Land { fallen, hard: true } if *fallen > 50.0))
    );
}

#[test]
fn the_vistas_zoom_does_not_pump_and_the_fox_leaves_the_arena_clear_of_the_edge() {
    let (mut game, mut widest) = (load(&setup("demo.tmx")), 0.0_f64);
    while SCRIPT.drive(&mut game) {
        let (view, [x, _]) = (game.director().camera().steady_view(), game.player(1.0).center);
        if zone_name(&game) == "Vista" {
            assert!(view.size[1] > widest - 0.01, "the zoom dips at {x}");
            widest = view.size[1];
        } else if zone_name(&game) == "Battlements" {
            assert!((x - view.center[0]) / view.size[0] < 0.42, "the fox is at the edge at {x}");
        }
    }
    assert!(widest > 29.9);
}

#[test]
fn holding_right_is_a_short_fly_over_and_then_a_long_safe_run_under_window_focus() {
    let mut game = load(&setup("demo.tmx"));
    let mut locked_steps = 0;
    play(&mut game, "16 right", |game| {
        locked_steps += u32::from(game.locked());
        assert_eq!(game.director().camera().tree().name(), "window-focus");
        assert_eq!(game.status().health, [3, 3]);
    });
    assert!((120..480).contains(&locked_steps), "{locked_steps}");
    assert!(game.player(1.0).feet[0] - game.level().spawn[0] > 120.0);
}

#[test]
fn wall_jumps_up_the_tower_do_not_move_the_view_sideways() {
    let mut game = starting_at(153.0, 46.0);
    let resting = game.view(1.0).center[0];
    let climb = "0.3 right jump\n0.05 right\n0.3 left jump\n0.05 left\n".repeat(2);
    play(&mut game, &climb, |game| assert_eq!(game.view(1.0).center[0], resting));
    assert!(game.player(1.0).feet[1] < 36.0);
}

#[test]
fn the_cave_is_close_and_the_vista_wide() {
    let height = |x, y| starting_at(x, y).view(1.0).size[1].round();
    assert_eq!([height(252.0, 86.0), height(30.0, 46.0), height(180.0, 26.0)], [11.0, 18.0, 30.0]);
}

#[test]
fn the_timed_gate_shuts_on_a_dawdler_and_can_be_tried_again() {
    let mut game = starting_at(286.0, 85.0);
    let mut events = Vec::new();
    play(&mut game, "0.2\n0.1 use\n12\n0.1 use\n6", |game| {
        events.extend(game.events().iter().map(|event| event.kind));
    });
    events.retain(|event| matches!(event, EventKind::DoorOpening | EventKind::DoorClosing));
    assert_eq!(
        events[..3],
        [EventKind::DoorOpening, EventKind::DoorClosing, EventKind::DoorOpening]
    );
}

#[test]
fn the_storm_catches_a_player_who_stops_and_waits_for_their_next_try() {
    let mut game = starting_at(570.0, 46.0);
    play(&mut game, "1.5 right\n12", |_| {});
    assert_eq!((game.status().deaths, zone_name(&game)), (1, "Battlements"));
}

#[test]
fn every_checkpoint_is_a_safe_place_to_stand_inside_a_zone() {
    let game = load(&setup("demo.tmx"));
    let checkpoints: Vec<_> =
        game.level().objects.iter().filter(|object| object.is("Checkpoint")).collect();
    assert!(checkpoints.len() >= 8);
    for checkpoint in checkpoints {
        let mut game = game.clone();
        game.place(checkpoint.feet());
        play(&mut game, "5", |game| {
            assert_eq!(game.status().health, [3, 3], "object {}", checkpoint.id)
        });
        assert!(
            game.player(1.0).grounded && !zone_name(&game).is_empty(),
            "object {}",
            checkpoint.id
        );
    }
}

#[test]
fn the_warden_and_the_floor_are_in_view_for_the_whole_fight() {
    let mut game = load(&setup("demo.tmx"));
    let mut steps_of_fight = 0;
    while SCRIPT.drive(&mut game) {
        if game.status().boss.is_none() {
            continue;
        }
        steps_of_fight += 1;
        let (view, picture) = (game.director().camera().steady_view(), game.picture(1.0));
        let boss = picture.actors.iter().find(|actor| actor.class == Class::Boss).unwrap();
        let floor = [view.center[0], 46.0];
        for place in [boss.center, floor] {
            assert!(inset(view.center, view.size, place) > 0.0, "{place:?} in {view:?}");
        }
    }
    assert!(steps_of_fight > 600);
}

#[test]
fn the_orbit_rises_over_the_sky_gardens_steps_and_never_dives_at_the_fox() {
    let mut game = load(&setup("demo.tmx"));
    let mut distances = Vec::new();
    while zone_name(&game) != "Vista" && SCRIPT.drive(&mut game) {
        if game.director().view_name() == "orbit" {
            let (eye, [x, y]) = (game.view(1.0).eye, game.player(1.0).center);
            distances.push((eye[0] - x).hypot(eye[1] - y).hypot(eye[2]));
        }
    }
    let nearest = distances.iter().copied().fold(f64::INFINITY, f64::min);
    let sharpest = distances.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max);
    assert!(distances.len() > 300 && nearest > 4.0 && sharpest < 0.15, "{nearest}, {sharpest}");
}
