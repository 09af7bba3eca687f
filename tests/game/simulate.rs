use std::collections::HashMap;
use std::process::{Command, Output};

use crate::doors::corridor;
use crate::support::*;

const SCRIPT: &str = "0.5\n0.1 use\n5\n1.3 right\n0.3 right jump fire\n1.5 right\n0.8 left\n";

fn simulate(script: &str, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let map = corridor("", "Cutscene=true").zone(
        "ProjectedFocus:far, away",
        Form::Rect(65.0, 0.0, 50.0, 60.0),
        "Zoom=24",
    );
    std::fs::write(folder.path().join(PATH), map.tmx()).unwrap();
    std::fs::write(folder.path().join("tiles.png"), tiles_png()).unwrap();
    std::fs::write(folder.path().join("run.txt"), script).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_leadroom"));
    command
        .current_dir(&folder)
        .env_remove("DISPLAY")
        .args(["simulate", PATH, "--input", "run.txt"]);
    command.args(flags).output().unwrap()
}

fn rows(flags: &[&str]) -> Vec<HashMap<String, String>> {
    let output = simulate(SCRIPT, flags);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    csv::Reader::from_reader(&output.stdout[..]).deserialize().map(Result::unwrap).collect()
}

#[test]
fn there_is_a_row_for_each_frame_from_zero_with_every_column() {
    let rows = rows(&[]);
    assert_eq!(rows.len(), 571);
    let first = "t=0 x=50 y=39.15 view_w=32 view_h=18 target_x=50 target_y=39.15 target_vx=0 target_vy=0 \
        grounded=1 locked=0 eye_x=50 eye_y=39.15 eye_z=-18 yaw=0 pitch=0 fov=53.13";
    for (column, value) in first.split_whitespace().filter_map(|cell| cell.split_once('=')) {
        near(rows[0][column].parse().unwrap(), value.parse().unwrap(), 1e-3);
    }
    let words =
        |row: usize| ["zone", "tree", "view", "locked"].map(|column| rows[row][column].as_str());
    assert_eq!(words(60), ["", "window-focus", "side", "1"]);
    assert_eq!(words(570), ["far, away", "projected-focus", "side", "0"]);
}

#[test]
fn every_frame_rate_and_every_run_gives_the_same_rows_at_the_same_times() {
    let by_time = |fps: &str| -> HashMap<String, _> {
        rows(&["--fps", fps]).into_iter().map(|row| (row["t"].clone(), row)).collect()
    };
    let finest = by_time("720");
    for fps in ["30", "60", "60", "144", "240"] {
        for (time, row) in by_time(fps) {
            assert_eq!(row, finest[&time], "{fps}");
        }
    }
}

#[test]
fn flags_beat_the_map() {
    let rows =
        rows(&["--tree", "Lerp", "--set", "zoom=10", "--aspect", "4:2", "--start", "far, away"]);
    let cells = ["zone", "tree", "view_w", "view_h"].map(|column| rows[0][column].as_str());
    assert_eq!(cells, ["far, away", "lerp", "20.000000", "10.000000"]);
}

#[test]
fn bad_input_is_an_error_and_a_doubtful_one_a_warning() {
    for (script, flags, status, words) in [
        ("1\n2 jmup", &[][..], 1, "run.txt, line 2"),
        ("1", &["--tree", "window-focsu"], 1, "`window-focus`"),
        ("1", &["--set", "Zoom=0"], 1, "Zoom"),
        ("1", &["--set", "Zoom=near"], 1, "Zoom"),
        ("1", &["--start", "far awy"], 1, "did you mean `far, away`?"),
        ("1", &["--start", "900,2"], 1, "outside the map"),
        ("1", &["--solid", "Sold"], 1, "`Solid`"),
        ("1", &["--set", "Windw=3"], 0, "`Window`"),
    ] {
        let output = simulate(script, flags);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && said.contains(words), "{flags:?}: {said}");
        assert_eq!(output.stdout.is_empty(), status == 1);
    }
}
