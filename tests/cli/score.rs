use crate::support::{Desk, assert_same_figures, column};

#[test]
fn a_tree_scores_the_same_as_the_path_that_it_writes() {
    let desk = Desk::new();
    for flags in ["--tree calm", "--fps 30", "--fps 144 --set Zoom=10"] {
        desk.write("camera.csv", &desk.out(&format!("follow run.csv {flags}")));
        let own = desk.json(&format!("score run.csv {flags}"));
        assert_same_figures(&own, &desk.json("score run.csv --camera camera.csv"));
        assert!(own["accel"].as_f64().unwrap() > 1.0);
    }
}

#[test]
fn a_map_scores_the_same_as_its_simulation() {
    let desk = Desk::new();
    desk.write("play.txt", &(desk.read("play.txt") + "0.1 restart\n1 right\n"));
    for flags in ["", "--fps 75 --tree calm"] {
        let simulated = desk.out(&format!("simulate level.tmx --input play.txt {flags}"));
        let [t, x, y] = ["t", "target_x", "target_y"].map(|name| column(&simulated, name));
        let rows: String = (0..t.len()).map(|i| format!("{},{},{}\n", t[i], x[i], y[i])).collect();
        desk.write("target.csv", &format!("t,x,y\n{rows}"));
        desk.write("camera.csv", &simulated);
        let on_map = desk.json(&format!("score level.tmx --input play.txt {flags}"));
        assert_same_figures(&on_map, &desk.json("score target.csv --camera camera.csv"));
        let without_cut =
            desk.json(&format!("score level.tmx --input play.txt --in-control {flags}"));
        assert!(without_cut["accel"].as_f64().unwrap() < on_map["accel"].as_f64().unwrap() / 2.0);
    }
}

#[test]
fn kickback_counts_unless_it_is_left_out() {
    let desk = Desk::new();
    desk.write("shoot.txt", "0.5\n0.1 fire\n1\n");
    assert!(desk.json("score level.tmx --input shoot.txt")["accel"].as_f64().unwrap() > 5.0);
    assert_eq!(desk.json("score level.tmx --input shoot.txt --no-effects")["accel"], 0.0);
    assert_eq!(desk.json("compare level.tmx --input shoot.txt --no-effects")["calm"]["accel"], 0.0);
}

#[test]
fn both_files_may_be_in_another_engines_units() {
    let desk = Desk::new();
    desk.write("target.csv", "t;x;y\n0;0;0\n3;480;-160\n");
    let rows: String = (0..=90)
        .map(|i| format!("{};{};0;512;288\n", i as f64 / 30.0, i as f64 * 16.0 / 3.0 + 64.0))
        .collect();
    desk.write("camera.csv", &format!("Time;X;Y;View_W;View_H\n{rows}").replace('.', ","));
    let figures = desk.json("score target.csv --camera camera.csv --scale 1/16 --y-up");
    assert_eq!(figures["room"], 62.5);
    assert!((figures["lost"].as_f64().unwrap() - 20.0).abs() < 1.0);
}

#[test]
fn a_missed_requirement_fails_the_build_and_still_shows_the_figures() {
    let desk = Desk::new();
    assert!(desk.out("score run.csv --require lost<=0,room>=50").contains("reversals"));
    let outcome = desk.run("score run.csv --require lost<=0 --require accel<1");
    assert_eq!(outcome.status, 1);
    assert!(
        outcome.out.contains("accel")
            && outcome.err.contains("accel<1")
            && !outcome.err.contains("lost")
    );
}

#[test]
fn a_run_too_short_to_measure_is_refused() {
    let desk = Desk::new();
    desk.write("short.csv", "t,x,y\n0,0,0\n");
    desk.refuses("score short.csv", 1, &["short.csv", "too short"]);
    desk.refuses("compare short.csv", 1, &["short.csv", "too short"]);
    desk.refuses("tune short.csv", 1, &["too little"]);
}

#[test]
fn a_flag_that_could_change_nothing_is_refused_or_told() {
    let desk = Desk::new();
    desk.write("camera.csv", &desk.out("follow run.csv"));
    desk.refuses("score run.csv --camera camera.csv --level level.tmx", 2, &["--level"]);
    desk.refuses("score level.tmx --input play.txt --level level.tmx", 2, &["--level"]);
    desk.refuses("score run.csv --level level.tmx --level level.tmx", 2, &["one for each"]);
    desk.refuses("score run.csv --solid Ground", 2, &["--solid"]);
    desk.refuses("score run.csv --level missing.tmx", 1, &["missing.tmx"]);
    desk.refuses("compare run.csv --set Window=1 --vary window=2,3", 2, &["both"]);
    for (line, words) in [
        ("score run.csv --camera camera.csv --aspect 4:3", "--aspect changes nothing"),
        ("score run.csv --level level.tmx --tree lerp", "--level changes nothing"),
        ("follow run.csv --level level.tmx --scale 100", "mostly outside level.tmx"),
    ] {
        let outcome = desk.run(line);
        assert!(outcome.status == 0 && outcome.err.contains(words), "{line}: {}", outcome.err);
    }
}

#[test]
fn a_level_gives_no_zones_and_no_bounds() {
    let desk = Desk::new();
    assert!(desk.out("follow run.csv --level level.tmx") == desk.out("follow run.csv"));
}
