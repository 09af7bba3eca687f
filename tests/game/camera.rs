use leadroom_game::{EventKind, Setup, Start};

use crate::support::*;

fn camera_x(moment: &Moment) -> f64 {
    moment.view.center[0]
}

/// Kicks alone: the view, less that of a camera for which effects are off.
fn kicks(map: &Map, script: &str) -> Vec<[f64; 2]> {
    let mut steady = map.game();
    steady.director_mut().camera_mut().set_comfort(leadroom::Comfort::new(false, 0.0));
    let pairs = map.game().play(script).into_iter().zip(steady.play(script));
    pairs.map(|(a, b)| [0, 1].map(|i| a.view.center[i] - b.view.center[i])).collect()
}

#[test]
fn wall_jumps_do_not_move_window_focus_or_calm_sideways_but_do_move_projected_focus() {
    let (map, script) = shaft();
    assert_eq!(spread(&map.under("window-focus").play(&script), camera_x), 0.0);
    assert_eq!(spread(&map.under("calm").play(&script), camera_x), 0.0);
    assert!(spread(&map.under("projected-focus").play(&script), camera_x) > 2.0);
}

#[test]
fn in_a_long_fall_lerp_trails_and_projected_focus_shows_the_landing_first() {
    let map = Map::new(100, 140, [50.0, 20.0]).fill(0..100, 100..102, FULL);
    let [lerp, projected] = ["lerp", "projected-focus"].map(|tree| map.under(tree).play("4"));
    let below_center = |moment: &Moment| moment.player.center[1] - moment.view.center[1];
    assert!(below_center(&lerp[300]) > 5.0 && below_center(&projected[300]) < -2.0);
    let shown =
        |moments: &[Moment]| moments.iter().position(|m| m.view.center[1] + 9.0 > 100.0).unwrap();
    assert!(shown(&projected) + 40 < shown(&lerp));
}

#[test]
fn a_shot_kicks_the_view_backward_for_under_half_a_second() {
    for (script, way) in [("0.1 / 1 fire", -1.0), ("0.01 left / 0.09 / 1 fire", 1.0)] {
        let kicks = kicks(&Map::flat(), script);
        near(kicks.iter().map(|kick| kick[0] * way).fold(0.0, f64::max), 0.3, 0.03);
        assert!(kicks[12 + 60..].iter().all(|kick| kick[0].abs() < 0.005));
    }
}

#[test]
fn a_landing_kicks_from_five_tiles_and_harder_from_higher() {
    let kick = |fall: f64, script: &str| {
        let kicks = kicks(&Map::flat().spawn(50.0, 40.0 - fall), script);
        kicks.iter().map(|kick| kick[1]).fold(0.0, f64::max)
    };
    assert_eq!([kick(0.0, "2 jump"), kick(4.0, "2")], [0.0; 2]);
    let hard = [5.0, 10.0, 20.0, 35.0].map(|fall| kick(fall, "2.5"));
    assert!(hard[0] > 0.15 && hard.windows(2).all(|pair| pair[1] > pair[0] + 0.1), "{hard:?}");
}

#[test]
fn a_slide_down_a_wall_lands_softly() {
    let map = Map::flat().fill(51..52, 0..40, FULL).spawn(50.6, 30.0);
    assert!(kicks(&map, "4 right").iter().all(|kick| *kick == [0.0; 2]));
}

#[test]
fn falling_out_cuts_to_the_resting_view_at_the_spawn() {
    let map = Map::flat().fill(100..200, 40..42, EMPTY).zone(
        "lerp:far",
        Form::Rect(80.0, 0.0, 120.0, 60.0),
        "Zoom=30",
    );
    let mut game = map.game();
    let start = Moment::of(&game);
    while !Moment::of(&game).has(EventKind::Respawn) {
        game.play("0.001 right");
    }
    for share in [0.0, 0.5, 1.0] {
        assert_eq!(
            (game.view(share), game.player(share).center),
            (start.view, start.player.center)
        );
    }
    assert!(game.director().camera().zone().is_none());
    assert!(game.play("1").iter().all(|moment| moment.view == start.view));
}

#[test]
fn the_first_frame_has_its_zones_zoom_and_a_change_of_zone_never_jumps() {
    let map = Map::flat()
        .zone("window-focus:near", Form::Rect(40.0, 0.0, 30.0, 60.0), "Zoom=10")
        .zone("lerp:far", Form::Rect(70.0, 0.0, 60.0, 60.0), "Zoom=30");
    let mut game = map.game();
    assert_eq!(game.view(1.0).size[1], 10.0);
    let moments = game.play("6 right");
    near(game.view(1.0).size[1], 30.0, 0.01);
    assert!(
        largest_step(&moments, |m| m.view.size[1]) < 0.8 && largest_step(&moments, camera_x) < 0.3
    );
}

#[test]
fn in_a_steady_run_the_player_is_still_on_screen_between_steps_too() {
    let mut game = Map::flat().game();
    game.play("6 right");
    let offset = game.x() - game.view(1.0).center[0];
    for step in 0..240 {
        game.play("0.001 right");
        let share = f64::from(step % 7) / 7.0;
        near(game.player(share).center[0] - game.view(share).center[0], offset, 1e-3);
    }
}

#[test]
fn the_camera_is_told_of_the_floor_below_and_ahead() {
    let map = Map::flat().fill(51..200, 40..42, EMPTY).fill(51..60, 50..51, FULL);
    let mut game = map.game();
    game.play("0.3 jump");
    let subject = game.feed().subject;
    near(subject.ground_y.unwrap(), 40.0 - HALF_HEIGHT, 1e-3);
    near(subject.ground_ahead_y.unwrap(), 50.0 - HALF_HEIGHT, 1e-3);
    assert!(map.spawn(100.0, 20.0).game().feed().subject.ground_y.unwrap() > 100.0);
}

#[test]
fn peeking_moves_the_view_and_not_the_player() {
    let mut game = Map::flat().game();
    let start = game.view(1.0).center;
    game.play("1.5 peek-right peek-up");
    let peeked = game.view(1.0).center;
    assert!(peeked[0] > start[0] + 2.0 && peeked[1] < start[1] - 2.0);
    near(game.x(), 50.0, 1e-5);
}

#[test]
fn a_feed_gives_another_camera_the_same_path() {
    let mut game =
        Map::flat().with("Collectible", Form::Point(70.0, 35.0), "").under("cue-attractors");
    game.play("0.001");
    let mut camera = game.director().camera().clone();
    for step in 0..400 {
        game.play(if step % 50 == 0 { "0.001 right fire" } else { "0.001 right" });
        assert_eq!(game.feed().update(&mut camera, leadroom::STEP).center, game.view(1.0).center);
    }
}

fn chase(properties: &str) -> Map {
    Map::flat().zone("auto-scroll:chase", Form::Rect(0.0, 0.0, 200.0, 60.0), properties)
}

#[test]
fn auto_scroll_pushes_a_player_who_waits_whichever_way_it_goes() {
    for (properties, way) in [("", 1.0), ("Speed=-4", -1.0)] {
        let mut game = chase(properties).game();
        let moments = game.play("7");
        assert!((game.x() - 50.0) * way > 8.0);
        assert!(range(&moments, |m| (m.player.center[0] - camera_x(m)).abs())[1] < 15.0);
        assert_eq!(game.picture(1.0).chase.unwrap().direction, [way, 0.0]);
        assert_eq!(count(&moments, EventKind::Died), 0);
    }
}

#[test]
fn auto_scroll_kills_if_told_to_or_against_a_wall() {
    assert_eq!(count(&chase("Kills=true").game().play("4.5"), EventKind::Died), 1);
    assert_eq!(count(&chase("").fill(55..56, 20..40, FULL).game().play("5.5"), EventKind::Died), 1);
}

#[test]
fn auto_scroll_cannot_be_outrun_off_screen() {
    let moments = chase("Kills=true").game().play("10 right");
    assert!(range(&moments, |m| m.player.center[0] - camera_x(m))[1] < 15.1);
    assert_eq!(count(&moments, EventKind::Died), 0);
}

#[test]
fn one_way_scrolling_walls_off_the_way_back() {
    let mut game = Map::flat().under("one-way");
    game.play("3 right / 1");
    let moments = game.play("4 left");
    assert!(spread(&moments, camera_x) < 0.1);
    near(game.x(), game.view(1.0).center[0] - 15.0, 0.2);
}

#[test]
fn a_start_in_a_zone_is_on_safe_ground_in_it() {
    let map = Map::flat().fill(118..123, 39..40, SPIKES).zone(
        "lerp:The Cave",
        Form::Rect(100.0, 20.0, 40.0, 25.0),
        "Zoom=10",
    );
    let mut game =
        map.game_with(Setup { start: Some(Start::Zone("the-cave".into())), ..Setup::default() });
    assert!(game.player(1.0).grounded && game.view(1.0).size[1] == 10.0);
    assert_eq!(count(&game.play("1"), EventKind::Died), 0);
}

#[test]
fn a_start_inside_a_wall_is_moved_out_of_it() {
    let game =
        Map::flat().game_with(Setup { start: Some(Start::At([120.25, 41.0])), ..Setup::default() });
    near(game.x(), 120.25, 1e-4);
    near(game.feet(), 40.0, 1e-4);
}
