use leadroom::Rect;
use leadroom_game::{EventKind, Game, Input};

use crate::support::*;

/// Up six tiles from x = 56, flat from 62 to 68, and down again by 74.
fn hill() -> Map {
    (0..6).fold(Map::flat(), |map, i| {
        let row = 39 - i..40 - i;
        map.fill(56 + i..74 - i, row.clone(), FULL).fill(56 + i..57 + i, row.clone(), RISING).fill(
            73 - i..74 - i,
            row,
            FALLING,
        )
    })
}

#[test]
fn a_run_over_a_hill_keeps_its_speed_and_its_footing() {
    for (start, script, speed) in
        [(50.0, "3 right", 10.0), (80.0, "3 left", -10.0), (55.0, "9 stick=0.25,0", 2.5)]
    {
        let moments = hill().spawn(start, 40.0).game().play(script);
        for moment in &moments[14..] {
            assert!(moment.player.grounded, "{moment:?}");
            assert_eq!(moment.player.velocity[0], speed, "{moment:?}");
            assert!(moment.player.velocity[1].abs() <= speed.abs() + 0.01, "{moment:?}");
        }
        near(spread(&moments, |m| m.player.center[1]), 6.0, 1e-3);
    }
}

#[test]
fn a_slope_holds_a_player_who_stands_or_lands_on_it() {
    let mut game = hill().spawn(59.0, 30.0).game();
    let moments = game.play("2");
    assert!(spread(&moments, |m| m.player.center[0]) < 1e-5);
    assert_eq!(game.player(1.0).velocity, [0.0; 2]);
    near(game.player(1.0).feet[1], 37.0, 1e-3);
}

#[test]
fn a_wall_at_the_top_of_a_slope_stops_the_player_without_a_hop() {
    let mut game = hill().fill(60..61, 20..37, FULL).game();
    let moments = game.play("2 right");
    assert!(moments.iter().all(|moment| moment.player.grounded));
    assert!(spread(&moments[150..], |m| m.player.center[1]) < 1e-4);
}

#[test]
fn a_steep_slope_cannot_be_walked_up_and_is_slid_down() {
    let map =
        Map::flat().with("Solid", Form::Polygon(&[[55.0, 40.0], [60.0, 30.0], [60.0, 40.0]]), "");
    let mut game = map.game();
    assert!(spread(&game.play("3 right"), |m| m.player.center[1]) < 0.01);
    let mut game = map.spawn(58.0, 28.0).game();
    game.play("2");
    near(game.feet(), 40.0, 1e-3);
}

#[test]
fn a_player_wedged_in_a_cleft_can_jump_out() {
    let cleft = Form::Polyline(&[[48.0, 30.0], [50.0, 35.0], [52.0, 30.0]]);
    let mut game = Map::flat().spawn(49.5, 28.0).with("Solid", cleft, "").game();
    game.play("2");
    let wedged = game.feet();
    game.play("0.3 jump");
    assert!(wedged - game.feet() > 3.0, "{wedged} to {}", game.feet());
}

#[test]
fn floors_of_badly_matched_objects_do_not_snag() {
    let map = (0..20).fold(Map::new(120, 60, [3.0, 40.0]), |map, i| {
        let top = 40.0 + [0.0, -0.06, 0.1, 0.001][i % 4];
        map.with("Solid", Form::Rect(i as f64 * 5.0, top, [5.0, 4.9, 5.2][i % 3], 2.0), "")
    });
    for moment in &map.game().play("9 right")[14..] {
        assert_eq!(moment.player.velocity, [10.0, 0.0], "{moment:?}");
    }
}

#[test]
fn a_step_of_one_tile_is_a_wall() {
    let mut game = Map::flat().fill(55..60, 39..40, FULL).game();
    game.play("2 right");
    near(game.x(), 55.0 - HALF_WIDTH, 1e-3);
}

#[test]
fn one_way_ground_is_jumped_up_through_stood_on_and_dropped_through() {
    let maps = [
        Map::flat().fill(45..55, 37..38, LEDGE),
        Map::flat().with("Solid", Form::Rect(45.0, 37.0, 10.0, 0.5), "OneWay=true"),
        Map::flat().with("Solid", Form::Polyline(&[[55.0, 37.0], [45.0, 37.0]]), "OneWay=true"),
        Map::flat().with(
            "MovingPlatform",
            Form::Rect(45.0, 37.0, 10.0, 0.5),
            "OneWay=true;MoveX=1",
        ),
    ];
    for map in maps {
        let mut game = map.game();
        game.play("1 jump / 0.5 down");
        near(game.feet(), 37.0, 1e-3);
        game.play("0.1 down jump / 1");
        near(game.feet(), 40.0, 1e-3);
    }
}

#[test]
fn one_way_ground_is_walked_through_from_the_side_and_along_without_a_snag() {
    let map = Map::flat().fill(53..56, 39..40, LEDGE).fill(60..70, 40..42, EMPTY).fill(
        60..70,
        40..41,
        LEDGE,
    );
    for moment in &map.game().play("3 right")[14..] {
        assert_eq!(moment.player.velocity, [10.0, 0.0], "{moment:?}");
    }
}

fn platform(properties: &str) -> Map {
    Map::flat().spawn(50.0, 30.0).with(
        "MovingPlatform",
        Form::Rect(48.0, 30.0, 4.0, 1.0),
        properties,
    )
}

fn platform_center(game: &Game) -> [f64; 2] {
    game.picture(1.0).actors[0].center
}

#[test]
fn a_moving_platform_carries_the_player_whichever_way_it_goes() {
    for way in ["MoveX=20", "MoveY=8", "MoveY=-20;Speed=8", "MoveX=-9;MoveY=-9;OneWay=true"] {
        let mut game = platform(way).game();
        let mut moments = Vec::new();
        for _ in 0..120 {
            moments.extend(game.play("0.125"));
            near(game.x(), platform_center(&game)[0], 0.05);
            near(game.feet(), platform_center(&game)[1] - 0.5, 1e-3);
        }
        assert!(moments.iter().all(|moment| moment.player.grounded), "{way}");
        assert!(spread(&moments, |m| m.player.center[0] + m.player.center[1]) > 7.9);
        assert!(
            largest_step(&moments, |m| m.player.velocity[0] + m.player.velocity[1]) < 0.2,
            "{way}"
        );
    }
}

#[test]
fn a_jump_on_a_moving_platform_lands_on_the_same_spot() {
    let mut game = platform("MoveX=40;Speed=5").game();
    game.play("1.5 / 1 jump");
    near(game.x(), platform_center(&game)[0], 0.05);
    assert!(game.player(1.0).grounded);
}

#[test]
fn a_platform_follows_a_path() {
    let path = Form::Polyline(&[[0.0, 0.0], [6.0, 0.0], [6.0, -6.0]]);
    let mut game = platform("Path=#2;Wait=1").with("", path, "").game();
    game.play("5.9");
    near(game.x(), 56.0, 0.1);
    near(game.feet(), 24.0, 1e-3);
}

#[test]
fn a_platform_pushes_the_player_and_crushes_them_only_against_a_wall() {
    let map = Map::flat().with("MovingPlatform", Form::Rect(45.0, 38.0, 2.0, 2.0), "MoveX=8");
    let mut game = map.game();
    assert_eq!(count(&game.play("5"), EventKind::Died), 0);
    assert!(game.x() >= 55.0 + HALF_WIDTH - 0.01);
    assert_eq!(count(&map.fill(54..56, 30..40, FULL).game().play("3.4"), EventKind::Died), 1);
}

#[test]
fn running_is_as_exact_far_from_the_origin() {
    let floor = Form::Rect(0.0, 10.0, 20_000.0, 2.0);
    let mut game = Map::new(20_000, 14, [19_000.0, 10.0]).with("Solid", floor, "").game();
    let moments = game.play("5 right");
    for pair in moments[14..].windows(2) {
        near(pair[1].player.center[0] - pair[0].player.center[0], 10.0 / 120.0, 1e-5);
    }
}

pub fn random_input(random: &mut fastrand::Rng) -> Input {
    Input {
        stick: [
            [-1.0, -1.0, 1.0, 1.0, 0.0, 0.3][random.usize(..6)],
            [0.0, 0.0, 0.0, 1.0, -1.0][random.usize(..5)],
        ],
        jump: random.bool(),
        fire: random.u8(..4) == 0,
        ..Input::default()
    }
}

pub fn is_in_a_wall(game: &Game) -> bool {
    let player = game.player(1.0);
    let corner =
        |side: f64| [0, 1].map(|i| player.center[i] + side * (player.size[i] / 2.0 - 0.03));
    game.level().ground.blocks(Rect::new(corner(-1.0), corner(1.0)))
}

#[test]
fn on_any_ground_the_player_never_enters_a_wall_jumps_in_place_or_spikes_in_speed() {
    let seeds = std::env::var("SEEDS").map_or(12, |seeds| seeds.parse().unwrap());
    for seed in (0..seeds).rev() {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut map =
            Map::new(36, 22, [18.0, 8.0]).fill(0..36, 0..22, FULL).fill(1..35, 1..21, EMPTY);
        for _ in 0..60 {
            let (x, y) = (random.usize(1..35), random.usize(10..21));
            map = map.fill(x..x + 1, y..y + 1, random.u32(FULL..=LEDGE));
        }
        for _ in 0..7 {
            let [x, y] = [random.f64() * 32.0, 12.0 + random.f64() * 8.0];
            let points = [(); 3].map(|()| [x + random.f64() * 7.0, y + random.f64() * 4.0]);
            let form = if random.bool() { Form::Polygon(&points) } else { Form::Polyline(&points) };
            map = map.with("Solid", form, if random.u8(..3) == 0 { "OneWay=true" } else { "" });
        }
        let mut game = map.game();
        for _ in 0..120 {
            let input = random_input(&mut random);
            for _ in 0..random.usize(1..50) {
                let before = game.player(1.0);
                game.step(&input);
                let after = game.player(1.0);
                let context =
                    || format!("seed {seed}, step {}: {before:?} to {after:?}", game.steps());
                let strayed =
                    [0, 1].map(|i| after.center[i] - before.center[i] - after.velocity[i] / 120.0);
                let around =
                    Rect::new(after.center.map(|n| n - 1.0), after.center.map(|n| n + 1.0));
                let solids = || game.level().ground.solids_near(around).collect::<Vec<_>>();
                assert!(!is_in_a_wall(&game), "{} among {:?}", context(), solids());
                assert!(strayed[0].abs() <= 0.201 && strayed[1].abs() <= 0.41, "{}", context());
                assert!(
                    after.velocity[0].abs() <= 16.0 && (-21.0..=24.01).contains(&after.velocity[1]),
                    "{}",
                    context()
                );
            }
        }
    }
}

#[test]
fn a_slope_that_runs_up_under_a_ceiling_stops_the_player() {
    let ramp = Form::Polygon(&[[52.0, 40.0], [72.0, 37.0], [72.0, 40.0]]);
    let mut game = Map::flat().fill(40..80, 36..37, FULL).with("Solid", ramp, "").game();
    game.play("3 right");
    let moments = game.play("3 right");
    assert!(!is_in_a_wall(&game) && spread(&moments, |m| m.player.center[0]) < 1e-3);
    assert!(range(&moments, |m| m.player.velocity[0].abs())[1] < 0.01);
}
