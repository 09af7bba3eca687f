use leadroom_game::{Class, EventKind, Game, Setup};

use crate::doors::actor;
use crate::support::*;

fn tree(game: &Game) -> &str {
    game.director().camera().tree().name()
}

#[test]
fn a_conversation_locks_the_controls_turns_its_pages_and_draws_the_camera() {
    let mut game = Map::flat()
        .with("Talker:Wren", Form::Point(52.5, 40.0), "Text=Hello.\nYou.\n\nBye.")
        .game();
    game.play("0.1 use / 2 left");
    let page = game.picture(1.0).dialogue.unwrap();
    assert_eq!((&*page.speaker, &*page.text, page.more), ("Wren", "Hello.\nYou.", true));
    assert!(game.locked() && tree(&game) == "conversation");
    near(game.x(), 50.0, 1e-4);
    near(game.view(1.0).center[0], 51.25, 0.1);
    game.play("0.1 use / 0.1");
    assert_eq!(game.picture(1.0).dialogue.unwrap().text, "Bye.");
    game.play("0.1 use / 0.5 left");
    assert!(!game.locked() && game.x() < 46.0 && tree(&game) == "window-focus");
}

#[test]
fn a_sign_can_have_the_view_to_itself() {
    let mut game = Map::flat().with("Sign", Form::Point(51.9, 40.0), "Text=Hi;Focus=object").game();
    game.play("0.1 use / 3");
    near(game.view(1.0).center[0], 51.9, 0.05);
}

#[test]
fn a_caption_shows_while_the_player_is_near_and_locks_nothing() {
    let mut game =
        Map::flat().with("Sign", Form::Point(51.0, 40.0), "Text=Run!;Caption=true").game();
    game.play("0.5 use");
    assert!(!game.locked() && game.picture(1.0).captions[0].text == "Run!");
    game.play("2 right");
    assert!(game.picture(1.0).captions.is_empty());
}

#[test]
fn an_enemy_patrols_between_a_wall_and_a_ledge_or_its_own_limits() {
    let walked = |map: Map| {
        let mut game = map.game();
        let places = (0..200).map(|_| {
            game.play("0.05").first().map(|_| actor(&game, Class::Enemy).center[0]).unwrap()
        });
        places.fold([f64::MAX, f64::MIN], |[low, high], x| [low.min(x), high.max(x)])
    };
    let map = Map::flat().with("Enemy", Form::Point(60.0, 40.0), "Speed=3");
    let [left, right] = walked(map.clone());
    near(left, 56.0, 0.2);
    near(right, 64.0, 0.2);
    let [left, right] = walked(map.fill(57..58, 38..40, FULL).fill(62..70, 40..42, EMPTY));
    near(left, 58.5, 0.2);
    near(right, 61.5, 0.2);
}

#[test]
fn an_enemy_falls_to_its_health_in_shots_and_a_wall_shields_it() {
    let map = Map::flat().with("Enemy", Form::Point(60.0, 40.0), "Health=3;Patrol=0");
    let volley = "0.1 fire / 0.3 / ".repeat(4);
    let moments = map.game().play(&volley);
    assert_eq!(
        [EventKind::EnemyHit, EventKind::EnemyDefeated].map(|kind| count(&moments, kind)),
        [2, 1]
    );
    assert_eq!(count(&map.fill(55..56, 38..40, FULL).game().play(&volley), EventKind::EnemyHit), 0);
}

#[test]
fn landing_on_an_enemy_defeats_it_and_walking_into_one_costs_a_heart() {
    let map = Map::flat().with("Enemy", Form::Point(55.0, 40.0), "Patrol=0");
    let moments = map.clone().spawn(55.0, 35.0).game().play("1.5");
    assert_eq!(
        [EventKind::Hurt, EventKind::EnemyDefeated].map(|kind| count(&moments, kind)),
        [0, 1]
    );
    let mut game = map.game();
    game.play("0.5 right / 0.5");
    assert!(game.status().health == [2, 3] && game.x() < 53.0);
}

#[test]
fn hazards_send_the_player_back_to_the_last_checkpoint() {
    let map = Map::flat().with("Checkpoint", Form::Point(55.0, 40.0), "");
    let maps = [
        map.clone().with("Hazard", Form::Rect(65.0, 39.5, 2.0, 0.5), ""),
        map.clone().with("Hazard", Form::Polygon(&[[65.0, 40.0], [66.0, 39.0], [67.0, 40.0]]), ""),
        map.fill(65..67, 39..40, SPIKES),
    ];
    for map in maps {
        let mut game = map.game();
        assert_eq!(game.hazards()[0].min[0], 65.0);
        let jumped = game.clone().play("1.25 right / 1.5 right jump");
        assert_eq!(count(&jumped, EventKind::Died), 0);
        game.play("0.2 right / 1.5 right jump / 1");
        near(game.x(), 55.0, 1e-4);
        assert_eq!(game.status().deaths, 1);
    }
}

#[test]
fn a_collectible_draws_the_eye_until_it_is_taken() {
    let lean = |map: &Map| {
        let mut game = map.under("cue-attractors");
        game.play("3");
        game.view(1.0).center[0]
    };
    let map = Map::flat().with("Collectible", Form::Point(55.0, 39.5), "");
    assert!(lean(&map) > lean(&Map::flat()) + 1.0);
    let mut game = map.game();
    assert_eq!(count(&game.play("1 right / 1 left"), EventKind::Collected), 1);
    assert!(game.status().collected == [1, 1] && game.picture(1.0).actors.is_empty());
}

#[test]
fn a_group_is_framed_with_the_player() {
    let mut game = Map::flat().with("Target", Form::Point(70.0, 40.0), "").under("group");
    game.play("4");
    near(game.view(1.0).center[0], 60.0, 0.5);
}

#[test]
fn an_effect_jolts_the_camera_on_entering_or_at_intervals() {
    let map = |properties| Map::flat().with("Effect", Form::Rect(52.0, 36.0, 6.0, 4.0), properties);
    let moments = map("Roll=5").game().play("0.4 right / 2");
    assert!(count(&moments, EventKind::Effect) == 1 && spread(&moments, |m| m.view.roll) > 4.0);
    assert_eq!(count(&map("Shake=0.3;Every=1;Radius=10").game().play("3.5"), EventKind::Effect), 3);
}

pub fn arena(boss: &str) -> Map {
    Map::flat()
        .fill(55..56, 10..37, FULL)
        .fill(85..86, 10..37, FULL)
        .with("Door", Form::Rect(55.0, 37.0, 1.0, 3.0), "Open=true")
        .with("Door", Form::Rect(85.0, 37.0, 1.0, 3.0), "")
        .with("Arena", Form::Rect(55.0, 20.0, 31.0, 20.0), "")
        .with("Boss:Anvil", Form::Point(76.0, 40.0), boss)
}

#[test]
fn an_arena_shuts_the_player_in_frames_both_and_opens_on_victory() {
    let mut game = arena("Health=8;Speed=0").game();
    game.play("1 right / 0.8 left");
    near(game.x(), 56.0 + HALF_WIDTH, 1e-3);
    assert!(tree(&game) == "combat" && game.status().boss == Some(("Anvil".into(), 1.0)));
    let fight = game.play(&format!("0.1 right / {} 1", "0.05 fire / 0.1 / ".repeat(12)));
    assert_eq!(count(&fight, EventKind::BossDefeated), 1);
    game.play("4 right");
    assert!(game.x() > 87.0 && tree(&game) == "window-focus");
}

#[test]
fn a_lost_fight_can_be_tried_again_from_the_start() {
    let mut game = arena("").game();
    game.play("1 right / 0.1 fire / 1");
    assert!(game.status().boss.unwrap().1 < 1.0);
    while game.status().deaths == 0 {
        game.play("0.1");
        assert!(game.steps() < 120 * 60);
    }
    game.play("1 / 1 right");
    assert!(game.x() > 58.0 && game.status().boss.unwrap().1 == 1.0);
}

#[test]
fn a_stomp_shakes_the_view_less_from_farther_away() {
    let shake = |radius: f64| {
        let mut game = arena(&format!("Speed=0;Radius={radius}")).game();
        let mut steady = game.clone();
        steady.director_mut().camera_mut().set_comfort(leadroom::Comfort::new(false, 0.0));
        let pairs = game.play("0.8 right / 4.5").into_iter().zip(steady.play("0.8 right / 4.5"));
        pairs.map(|(a, b)| (a.view.center[1] - b.view.center[1]).abs()).fold(0.0, f64::max)
    };
    let [close, far, beyond] = [200.0, 16.0, 1.0].map(shake);
    assert!(close > far && far > 0.0 && beyond == 0.0, "{close} {far} {beyond}");
}

#[test]
fn the_ending_stops_the_clock_and_offers_another_go() {
    let mut game =
        Map::flat().with("Ending", Form::Rect(60.0, 30.0, 1.0, 10.0), "Text=Home").game();
    game.play("3 right");
    assert!(game.locked() && game.status().ending.as_deref() == Some("Home"));
    near(game.status().time, 1.02, 0.02);
    game.play("0.1 use");
    assert!(!game.locked() && game.status().time < 0.1 && game.x() == 50.0);
}

#[test]
fn a_peaceful_game_has_open_doors_and_no_fight() {
    let mut game = arena("").game_with(Setup { peaceful: true, ..Setup::default() });
    game.play("5 right");
    assert!(game.x() > 95.0);
}
