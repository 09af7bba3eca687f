use std::path::PathBuf;
use std::process::Command;

use leadroom_measure::course;

/// A folder to work in, with a target file `run.csv`, a map `level.tmx` and a script `play.txt`.
pub struct Desk(tempfile::TempDir);

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("run.csv", &course::generate(4, 15.0).to_csv());
        desk.write("level.tmx", include_str!("../lab/yard.tmx"));
        desk.write(
            "play.txt",
            "0.5\n2 right\n0.3 right jump\n2 right\n1 left\n2 right jump\n1.5\n",
        );
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_leadroom"));
        command.args(line.split_whitespace()).current_dir(&self.0).env_remove("DISPLAY");
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        let output = self.command(line).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), out, err }
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn out(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!(outcome.status, 0, "{line}: {}", outcome.err);
        outcome.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> serde_json::Value {
        serde_json::from_str(&self.out(&format!("{line} --json"))).unwrap()
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, status: i32, words: &[&str]) {
        let outcome = self.run(line);
        assert_eq!((outcome.status, &*outcome.out), (status, ""), "{line}: {}", outcome.err);
        assert!(words.iter().all(|word| outcome.err.contains(word)), "{line}: {}", outcome.err);
    }
}

pub fn column(csv: &str, name: &str) -> Vec<f64> {
    let mut rows = csv.lines().map(|line| line.split(','));
    let place = rows.next().unwrap().position(|title| title == name).unwrap();
    rows.map(|mut row| row.nth(place).unwrap().parse().unwrap()).collect()
}

#[track_caller]
pub fn assert_same_figures(a: &serde_json::Value, b: &serde_json::Value) {
    for figure in ["lost", "blind", "room", "accel", "reversals", "travel", "edge", "off"] {
        let [x, y] = [a, b].map(|figures| figures[figure].as_f64().unwrap());
        assert!((x - y).abs() <= 0.002 + x / 1000.0, "{a} and {b} differ in {figure}");
    }
}
