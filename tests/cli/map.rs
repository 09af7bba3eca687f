//! Target files played through a map, with `--map`.

use crate::support::{Desk, assert_same_figures, column};

/// A desk with `played.csv`: what the player did under `play.txt`.
fn desk_with_play() -> (Desk, String) {
    let desk = Desk::new();
    let simulated = desk.out("simulate level.tmx --input play.txt --fps 120");
    desk.write("played.csv", &simulated);
    (desk, simulated)
}

#[test]
fn a_target_gets_the_view_that_the_game_had_on_that_map() {
    let (desk, simulated) = desk_with_play();
    let apart = |flags: &str| {
        let followed = desk.out(&format!("follow played.csv --fps 120 {flags}"));
        let pairs = ["x", "y", "view_h"]
            .map(|n| column(&followed, n).into_iter().zip(column(&simulated, n)));
        pairs.into_iter().flatten().map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
    };
    assert!(apart("--map level.tmx") < 0.01, "{}", apart("--map level.tmx"));
    assert!(apart("--level level.tmx") > 2.0);
    assert!(apart("--map level.tmx --tree lerp") > 1.0);
}

#[test]
fn score_and_compare_judge_the_maps_own_zones() {
    let (desk, _) = desk_with_play();
    let scored = desk.json("score played.csv --map level.tmx");
    assert_same_figures(&scored, &desk.json("score level.tmx --input play.txt --no-effects"));
    assert_eq!(scored, desk.json("compare played.csv --map level.tmx")["(the map's zones)"]);
    assert_eq!(scored, desk.json("score played.csv played.csv --map level.tmx --map level.tmx"));
    desk.refuses("score played.csv --map level.tmx --map level.tmx", 2, &["one for each"]);
    desk.refuses("score played.csv --map level.tmx --level level.tmx", 2, &["--level"]);
    desk.refuses("score level.tmx --input play.txt --map level.tmx", 2, &["--map"]);
}

#[test]
fn a_zone_is_tuned_on_a_target_file_and_written() {
    let (desk, _) = desk_with_play();
    let accel = || desk.json("score played.csv --map level.tmx")["accel"].as_f64().unwrap();
    let before = accel();
    desk.out("tune played.csv --map level.tmx --zone yard --write --trials 32 --require room>=0");
    assert!(accel() < 0.8 * before);
    desk.refuses("tune played.csv --zone yard", 2, &["--map"]);
}

#[test]
fn off_is_the_time_with_the_targets_centre_outside_the_view() {
    let desk = Desk::new();
    desk.write("target.csv", "t,x,y\n0,0,0\n10,20,0\n");
    let rows: String = (0..=600).map(|i| format!("{},0,0,32,18\n", f64::from(i) / 60.0)).collect();
    desk.write("camera.csv", &format!("t,x,y,view_w,view_h\n{rows}"));
    let figures = desk.json("score target.csv --camera camera.csv");
    assert!((figures["off"].as_f64().unwrap() - 20.0).abs() < 0.2, "{figures}");
    assert!(figures.get("slide").is_none());
}
