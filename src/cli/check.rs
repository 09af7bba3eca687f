//! `leadroom check`

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Failure, output};
use crate::map::{self, Files, Level};
use crate::{Error, Problem, game};

#[derive(clap::Args)]
pub struct Args {
    /// Maps, tilesets, templates, trees and cutscenes
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Write the report as one JSON object
    #[arg(long)]
    json: bool,
    /// Take this layer as the ground (repeatable)
    #[arg(long, value_name = "LAYER")]
    solid: Vec<String>,
}

#[derive(Default, Serialize)]
struct Report {
    errors: usize,
    warnings: usize,
    problems: Vec<Problem>,
    guesses: Vec<Guess>,
}

#[derive(Serialize)]
struct Guess {
    file: String,
    guess: String,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (files, mut report) = (Files::disk(), Report::default());
    for path in &args.files {
        let (level, mut problems) = check(&files, path, &args);
        let file = path.display().to_string();
        let guesses = level.iter().flat_map(|level| level.guesses.clone());
        report.guesses.extend(guesses.map(|guess| Guess { file: file.clone(), guess }));
        problems = problems.into_iter().map(|problem| problem.in_file(&file)).collect();
        problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        report.add(problems);
    }
    let printed = if args.json { print_json(&report) } else { print(&report, args.files.len()) };
    // The verdict stands even if nobody read to the end.
    if report.errors > 0 { Err(Failure::Reported) } else { Ok(printed?) }
}

impl Report {
    /// Adds those that are new: two maps may share a tileset or a tree.
    fn add(&mut self, problems: Vec<Problem>) {
        let mut seen: std::collections::HashSet<_> =
            self.problems.iter().map(Problem::to_string).collect();
        self.problems.extend(problems.into_iter().filter(|new| seen.insert(new.to_string())));
        self.errors = self.problems.iter().filter(|problem| problem.is_error()).count();
        self.warnings = self.problems.len() - self.errors;
    }
}

fn check(files: &Files, path: &Path, args: &Args) -> (Option<Level>, Vec<Problem>) {
    match map::kind_of(files, path) {
        Err(problem) => (None, vec![problem]),
        Ok(map::Kind::Map) => {
            let (solid, cast) = (
                args.solid.clone(),
                game::CLASSES.iter().map(|info| info.name.to_owned()).collect(),
            );
            let options = map::Options { solid, cast, ..map::Options::default() };
            let (level, problems) = map::examine(files, path, &options);
            (level, problems)
        }
        Ok(map::Kind::Part(tag)) => (None, map::check_part(files, path, tag)),
        Ok(map::Kind::Cutscene) => (None, Vec::new()),
        Ok(map::Kind::Tree) => {
            let tree = map::read_tree(files, &map::load_trees(files, None), path);
            (None, tree.map_or_else(|error: Error| error.problems, |t| t.warnings().to_vec()))
        }
    }
}

fn print_json(report: &Report) -> std::io::Result<()> {
    output::print(serde_json::to_string_pretty(report)?)
}

fn print(report: &Report, files: usize) -> std::io::Result<()> {
    for Guess { file, guess } in &report.guesses {
        output::print(format_args!("note: {file}: {guess}"))?;
    }
    report.problems.iter().try_for_each(output::print)?;
    let count = |n: usize, what: &str| format!("{n} {what}{}", if n == 1 { "" } else { "s" });
    let found = [(report.errors, "error"), (report.warnings, "warning")];
    let found: Vec<_> = found.iter().filter(|(n, _)| *n > 0).map(|(n, of)| count(*n, of)).collect();
    let found = if found.is_empty() { "all is well".to_owned() } else { found.join(" and ") };
    output::print(format_args!("{} checked: {found}", count(files, "file")))
}
