use std::io::Read;
use std::process::Stdio;

use crate::support::Desk;

#[test]
fn bad_usage_is_status_2_and_says_what_to_type() {
    let desk = Desk::new();
    for (line, hint) in [
        ("folow run.csv", "follow"),
        ("follow", "TARGET.csv"),
        ("follow run.csv --fps 0", "0.01 to 10000"),
        ("follow run.csv --fps -60", "0.01 to 10000"),
        ("follow run.csv --fps nan", "0.01 to 10000"),
        ("follow run.csv --aspect 16:0", "16:9"),
        ("follow run.csv --aspect wide", "16:9"),
        ("follow run.csv --set Zoom", "Zoom=12"),
        ("follow run.csv --scale 0", "1/16"),
        ("simulate level.tmx --input play.txt --start inf,3", "40,12"),
        ("score level.tmx", "--input"),
        ("score run.csv --start yard", "for a map"),
        ("score run.csv --require blnd<=6", "`blind`"),
        ("score run.csv --camera run.csv --tree calm", "cannot be used with"),
        ("score run.csv run.csv --camera run.csv", "one --camera for each"),
        ("tune run.csv --zone yard", "--input"),
    ] {
        desk.refuses(line, 2, &[hint]);
    }
}

#[test]
fn bad_input_is_status_1_and_names_its_place() {
    let desk = Desk::new();
    desk.write("broken.csv", "t,x,y\n0,0,0\n1,?,0\n");
    desk.write("broken.json", "{\n\"version\": 1,\n");
    desk.write("broken.txt", "1 right\n2 rigth\n");
    for command in ["follow", "score", "compare", "tune"] {
        desk.refuses(&format!("{command} nowhere.csv"), 1, &["nowhere.csv"]);
        desk.refuses(&format!("{command} broken.csv"), 1, &["broken.csv, line 3"]);
        desk.refuses(&format!("{command} run.csv --tree broken.json"), 1, &["broken.json, line"]);
        desk.refuses(&format!("{command} run.csv --tree windw-focus"), 1, &["`window-focus`"]);
        desk.refuses(&format!("{command} run.csv --set Zoom=0"), 1, &["Zoom"]);
        desk.refuses(&format!("{command} run.csv --set Window=wide"), 1, &["Window", "wrong type"]);
    }
    for command in ["simulate", "score", "compare", "tune"] {
        desk.refuses(&format!("{command} level.tmx --input broken.txt"), 1, &["line 2", "`right`"]);
        desk.refuses(&format!("{command} nowhere.tmx --input play.txt"), 1, &["nowhere.tmx"]);
    }
}

#[test]
fn a_doubtful_setting_is_a_warning_that_leaves_the_results_clean() {
    let desk = Desk::new();
    let outcome = desk.run("follow run.csv --set Windw=2");
    assert_eq!((outcome.status, outcome.out), (0, desk.out("follow run.csv")));
    assert!(outcome.err.starts_with("warning") && outcome.err.contains("`Window`"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    for line in
        ["follow run.csv --fps 1000", "course", "simulate level.tmx --input play.txt --fps 1000"]
    {
        let mut child =
            desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(0), "")
        );
    }
}

#[test]
fn help_the_version_and_completions_are_results() {
    let desk = Desk::new();
    assert!(desk.out("--version").contains(env!("CARGO_PKG_VERSION")));
    assert!(desk.out("--help").contains("simulate"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(desk.out(&format!("completions {shell}")).contains("y-up"));
    }
}
