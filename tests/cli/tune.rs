use leadroom_measure::course;

use crate::support::Desk;

#[test]
fn the_tuned_tree_meets_the_requirements_and_is_calmer_on_a_course_it_has_not_seen() {
    let desk = Desk::new();
    // It has deep drops, as the other has. Without them the search rightly gives up looking down.
    desk.write("seen.csv", &course::generate(3, 60.0).to_csv());
    desk.write("unseen.csv", &course::generate(2, 60.0).to_csv());
    let outcome = desk.run("tune seen.csv --tree window-focus --out tuned.json --trials 96");
    assert!(
        outcome.status == 0 && outcome.out.contains("held-out") && outcome.err.contains("/96"),
        "{}",
        outcome.err
    );
    desk.out("score seen.csv --tree tuned.json --require lost<=0,blind<=6,room>=60");
    let accel =
        |tree| desk.json(&format!("score unseen.csv --tree {tree}"))["accel"].as_f64().unwrap();
    assert!(accel("tuned.json") < 0.6 * accel("window-focus"));
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_cores() {
    let desk = Desk::new();
    let tune = |seed: u32, threads: &str| {
        let line = format!("tune run.csv --trials 16 --require blind<=100,room>=0 --seed {seed}");
        desk.command(&line).env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    };
    assert_eq!(tune(1, "1"), tune(1, "3"));
    assert_ne!(tune(1, "1"), tune(2, "1"));
}

#[test]
fn a_value_that_is_set_stays_out_of_the_search_and_goes_into_the_file() {
    let desk = Desk::new();
    let out = desk.run("tune run.csv --trials 16 --set Window=2.5 --out tuned.json").out;
    assert!(out.contains("LeadX") && !out.contains("Window"));
    let tree = leadroom::Tree::parse("tuned", &desk.read("tuned.json")).unwrap();
    assert_eq!(tree.property("Window").unwrap().default, 2.5.into());
}

#[test]
fn requirements_that_cannot_be_met_are_named_and_the_nearest_is_kept() {
    let desk = Desk::new();
    let outcome = desk.run("tune run.csv --trials 16 --require accel<=0.1 --out tuned.json");
    assert!(
        outcome.status == 1
            && outcome.err.contains("cannot be met")
            && outcome.err.contains("accel<=0.1")
    );
    desk.out("follow run.csv --tree tuned.json");
}

#[test]
fn a_tree_with_no_ranges_is_told_how_to_declare_one() {
    let desk = Desk::new();
    desk.write("plain.json", r#"{ "version": 1, "behavior": { "follow": "both" } }"#);
    desk.refuses("tune run.csv --tree plain.json", 1, &["\"range\""]);
}

#[test]
fn the_values_printed_for_a_zone_make_it_calmer_when_entered_in_the_map() {
    let desk = Desk::new();
    let out = desk.out("tune level.tmx --input play.txt --zone Yard --trials 32 --require room>=0");
    let values =
        out.split_once("In Tiled").unwrap().1.lines().filter_map(|line| line.split_once(" = "));
    let values: String = values
        .map(|(name, value)| format!(r#"<property name="{}" value="{value}"/>"#, name.trim()))
        .collect();
    assert!(out.lines().any(|line| line.split_whitespace().take(2).eq(["Window", "3"])), "{out}");
    let old = r#"<property name="Window" type="float" value="3"/>"#;
    desk.write("tuned.tmx", &desk.read("level.tmx").replace(old, &values));
    let accel =
        |map| desk.json(&format!("score {map} --input play.txt"))["accel"].as_f64().unwrap();
    assert!(accel("tuned.tmx") < 0.7 * accel("level.tmx"));
    desk.refuses("tune level.tmx --input play.txt --zone yrad", 1, &["`yard`"]);
    desk.write("stand.txt", "5\n");
    desk.refuses("tune level.tmx --input stand.txt --zone yard", 1, &["never has control"]);
}

#[test]
fn room_is_not_required_where_the_player_never_runs() {
    let desk = Desk::new();
    let mut runner = course::Runner::default();
    runner.climb_shaft(1.0, 12);
    desk.write("shaft.csv", &runner.trace().to_csv());
    let outcome = desk.run("tune shaft.csv --trials 16 --require blind<=100");
    assert!(outcome.status == 0 && outcome.err.contains("room is not measured"), "{}", outcome.err);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_best_so_far() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    let mut command =
        desk.command("tune run.csv --trials 1000000 --require blind<=50,room>=0 --out tuned.json");
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut messages, mut text) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    messages.read_line(&mut text).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    messages.read_to_string(&mut text).unwrap();
    assert!(child.wait().unwrap().success() && text.contains("interrupted"), "{text}");
    assert!(desk.out("follow run.csv --tree tuned.json") != desk.out("follow run.csv"));
}

#[test]
fn of_several_trees_the_best_is_kept_whatever_their_order() {
    let desk = Desk::new();
    let tune = |trees: &str| {
        let flags = "--trials 16 --require blind<=30,room>=55";
        let out = desk.out(&format!("tune run.csv --tree {trees} {flags} --out tuned.json"));
        (out, desk.read("tuned.json"))
    };
    let (out, file) = tune("projected-focus,calm");
    assert!(
        out.contains("The best tree is `calm`") && out.contains("projected-focus (cost"),
        "{out}"
    );
    assert_eq!(file, tune("calm --tree projected-focus").1);
    assert_eq!(file, tune("calm").1);
}

#[test]
fn too_little_play_is_told_and_what_it_does_not_test_is_left_alone() {
    let desk = Desk::new();
    desk.write("walk.txt", "5 right\n");
    let outcome = desk.run("tune level.tmx --input walk.txt --zone yard --trials 16");
    assert!(outcome.err.contains("of play in the zone is too little"), "{}", outcome.err);
    desk.write("flat.csv", "t,x,y\n0,0,0\n30,300,0\n61,0,0\n");
    let outcome = desk.run("tune flat.csv --trials 16 --out tuned.json");
    assert!(
        outcome.err.contains("`LeadY`") && !outcome.err.contains("too little"),
        "{}",
        outcome.err
    );
    let lead = |tree: leadroom::Tree| tree.property("LeadY").unwrap().default.clone();
    let tuned = leadroom::Tree::parse("tuned", &desk.read("tuned.json")).unwrap();
    assert_eq!(lead(tuned), lead(leadroom::Tree::default()));
}

#[test]
fn a_time_limit_keeps_what_was_found() {
    let desk = Desk::new();
    let tuned = desk.run("tune run.csv --trials 1000000 --time-limit 0.2 --out tuned.json");
    assert!(tuned.status == 0 && tuned.err.contains("out of time"), "{}", tuned.err);
    desk.out("follow run.csv --tree tuned.json");
    let rows = desk.json("compare run.csv --time-limit 0.000001");
    assert_eq!(rows.as_object().unwrap().len(), 1);
    let partial = desk.run("score run.csv run.csv --time-limit 0.000001 --require lost<=0");
    assert!(
        partial.status == 1
            && partial.err.contains("first 1 of 2")
            && partial.out.contains("accel")
    );
}

#[test]
fn write_puts_the_result_and_its_tree_into_the_zone_and_changes_no_other_line() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("trees")).unwrap();
    desk.write("trees/mine.json", include_str!("../../assets/cameras/composer.json"));
    for (tree, runs) in
        [("", ""), ("--tree foresight", "foresight"), ("--tree trees/mine.json", "mine")]
    {
        let before = include_str!("../lab/yard.tmx").replace('\n', "\r\n");
        desk.write("level.tmx", &before);
        let tune = "tune level.tmx --input play.txt --zone yard --trials 8 --set Zoom=21 --write";
        assert!(desk.run(&format!("{tune} {tree}")).out.contains("now runs"));
        let after = desk.read("level.tmx");
        let outside = |map: &str| -> Vec<String> {
            let is_other =
                |line: &&str| !["propert", "yard", "</object>"].iter().any(|w| line.contains(w));
            map.split_inclusive('\n').filter(is_other).map(String::from).collect()
        };
        assert_eq!(outside(&after), outside(&before));
        assert_eq!(after.matches('\n').count(), after.matches("\r\n").count());
        let path = desk.out("simulate level.tmx --input play.txt");
        assert!(path.contains(",21.000000,") && path.contains(&format!(",yard,{runs}")), "{after}");
    }
    desk.refuses("tune level.tmx --input play.txt --write", 2, &["--zone"]);
}

#[test]
fn every_command_plays_the_character_that_it_is_given() {
    let desk = Desk::new();
    desk.write("slow.json", r#"{ "version": 1, "run_speed": 3 }"#);
    let speeds = crate::support::column(
        &desk.out("simulate level.tmx --input play.txt --player slow.json"),
        "target_vx",
    );
    assert_eq!(speeds.into_iter().fold(0.0, f64::max), 3.0);
    let travel = |flag: &str| {
        desk.json(&format!("score level.tmx --input play.txt {flag}"))["travel"].clone()
    };
    assert_ne!(travel("--player slow.json"), travel(""));
    for command in
        ["compare level.tmx --input play.txt", "tune level.tmx --input play.txt", "play level.tmx"]
    {
        desk.refuses(&format!("{command} --player gone.json"), 1, &["gone.json"]);
    }
    assert!(desk.run("check level.tmx --player gone.json").out.contains("gone.json"));
    desk.refuses("score run.csv --player slow.json", 2, &["--player"]);
}

#[test]
fn a_short_run_one_way_does_not_put_the_player_at_the_edge() {
    let desk = Desk::new();
    desk.write("walk.txt", "7 right\n");
    let tune = "tune level.tmx --input walk.txt --zone yard --set Zoom=11 --trials 96 --write";
    desk.out(&format!("{tune} --tree composer"));
    assert!(!desk.out("check level.tmx").contains("pins the player"));
    desk.out("score level.tmx --input walk.txt --require edge<=4,rest_x<=24");
}

#[test]
fn a_tree_that_nothing_clearly_improves_is_left_as_it_is() {
    let desk = Desk::new();
    desk.write(
        "slow.json",
        r#"{ "version": 1, "behavior": { "include": "lerp" },
        "properties": { "Smoothing": { "default": 0.15, "range": [0.05, 0.153] } } }"#,
    );
    let outcome = desk.run("tune run.csv --tree slow.json --trials 32 --out tuned.json");
    assert!(
        outcome.status == 0 && outcome.out.contains("No change clearly pays"),
        "{}",
        outcome.out
    );
    assert!(
        outcome.err.contains("--require 'room>=60'")
            || outcome.err.contains("--require 'blind<=6'")
    );
    assert!(
        desk.out("follow run.csv --tree tuned.json") == desk.out("follow run.csv --tree slow.json")
    );
}
