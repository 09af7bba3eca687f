//! `leadroom check`

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::progress::StopSignal;
use super::{Failure, blind, output};
use leadroom_camera::{Cutscene, Error, Problem};
use leadroom_game::blind::{BlindJump, Findings};
use leadroom_level::{Files, Kind};

#[derive(clap::Args)]
pub struct Args {
    /// Maps, worlds, tilesets, templates, trees, cutscenes and the player's settings
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Write the report as one JSON object
    #[arg(long)]
    json: bool,
    /// Take this layer as the ground (repeatable)
    #[arg(long, value_name = "LAYER")]
    solid: Vec<String>,
    /// The player's numbers [default: the player.json beside each map, or else the fox's]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
    #[command(flatten)]
    blind: blind::Flags,
}

#[derive(Default, Serialize)]
struct Report {
    errors: usize,
    warnings: usize,
    problems: Vec<Problem>,
    notes: Vec<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blind_jumps: Option<Vec<FoundJump>>,
    /// Ends a search for blind jumps early.
    #[serde(skip)]
    stop: Option<StopSignal>,
    /// Whether any of the files was a map.
    #[serde(skip)]
    has_map: bool,
}

/// What was guessed or tried.
#[derive(Serialize)]
struct Note {
    file: String,
    note: String,
}

#[derive(Serialize)]
struct FoundJump {
    file: String,
    /// The cause of its entry among the problems.
    problem: String,
    #[serde(flatten)]
    jump: BlindJump,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let camera = &args.blind.camera;
    if !args.blind.blind_jumps && (camera.tree.is_some() || !camera.set.is_empty()) {
        return Err(Failure::usage("`--tree` and `--set` go with `--blind-jumps`"));
    }
    if args.blind.picture.is_some() && args.files.len() > 1 {
        return Err(Failure::usage("`--picture` shows one map, so name only one"));
    }
    let files = Files::disk();
    let stop = args.blind.blind_jumps.then(|| StopSignal::new(args.blind.time_limit));
    let mut report =
        Report { blind_jumps: stop.as_ref().map(|_| Vec::new()), stop, ..Report::default() };
    // Two maps may share a tileset or a tree.
    let mut seen = HashSet::new();
    for path in &args.files {
        let problems =
            check(&files, path, &args, &mut report).unwrap_or_else(|error| error.into_problems());
        let problems = problems.into_iter().map(|problem| problem.in_file(path.display()));
        report.problems.extend(problems.filter(|problem| seen.insert(problem.to_string())));
    }
    if !report.has_map
        && (args.blind.blind_jumps || args.player.is_some() || !args.solid.is_empty())
    {
        let cause = "`--blind-jumps`, `--player` and `--solid` are for maps, and no map was read";
        report.problems.push(Problem::warning(cause, "name a map too"));
    }
    report.errors = report.problems.iter().filter(|problem| problem.is_error()).count();
    report.warnings = report.problems.len() - report.errors;
    let printed = if args.json { print_json(&report) } else { print(&report, args.files.len()) };
    // The verdict stands even if nobody read to the end.
    if report.errors > 0 { Err(Failure::Reported) } else { Ok(printed?) }
}

fn check(
    files: &Files,
    path: &Path,
    args: &Args,
    report: &mut Report,
) -> Result<Vec<Problem>, Error> {
    Ok(match leadroom_level::kind_of(files, path)? {
        Kind::Map => check_map(files, path, args, report),
        Kind::Part(tag) => leadroom_level::check_part(files, path, tag),
        Kind::Cutscene => {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let scene = Cutscene::parse(&name, &files.read_text(path)?);
            let mut problems =
                scene.map_or_else(|error| error.into_problems(), |s| s.warnings().to_vec());
            problems.iter_mut().for_each(|problem| problem.file = Some(path.display().to_string()));
            problems
        }
        Kind::Player => leadroom_game::PlayerConfig::parse(&files.read_text(path)?)?.warnings,
        Kind::Tree => {
            let trees = leadroom_level::load_trees(files, None);
            let tree = leadroom_level::read_tree(files, &trees, path)?;
            [tree.warnings(), &leadroom_level::pinning_offsets(&tree, &[], 16.0 / 9.0)].concat()
        }
    })
}

fn check_map(files: &Files, path: &Path, args: &Args, report: &mut Report) -> Vec<Problem> {
    report.has_map = true;
    let (solid, cast, file) =
        (args.solid.clone(), leadroom_game::cast_names(), path.display().to_string());
    let leadroom_level::Examined { level, mut problems } =
        leadroom_level::examine(files, path, &leadroom_level::Options { solid, cast, trees: None });
    let Some(level) = level else { return problems };
    let note = |note: String| Note { file: file.clone(), note };
    report.notes.extend(level.guesses.iter().cloned().map(note));
    let of_objects = leadroom_game::check_with_player(&level, files, args.player.as_deref());
    problems.extend(of_objects.into_iter().map(|problem| problem.in_file(&file)));
    problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    if let (Some(found), Some(stop)) = (&mut report.blind_jumps, &report.stop)
        && !problems.iter().any(Problem::is_error)
    {
        match blind::search(files, level, args.player.as_deref(), &args.blind, stop) {
            Ok(Findings { ledges, tried, jumps }) => {
                if let Some(why) = stop.reason().filter(|_| tried < ledges) {
                    let cause =
                        format!("{why}: only the leftmost {tried} of {ledges} ledges were tried");
                    problems.push(Problem::warning(cause, "let the search finish"));
                }
                let blind = if jumps.is_empty() { "none".into() } else { jumps.len().to_string() };
                report.notes.push(note(format!("ledges tried: {tried}; blind: {blind}")));
                for (number, jump) in (1..).zip(jumps) {
                    let problem = jump.problem(number);
                    found.push(FoundJump {
                        file: file.clone(),
                        problem: problem.cause.clone(),
                        jump,
                    });
                    problems.push(problem);
                }
            }
            Err(error) => problems.extend(error.into_problems()),
        }
    }
    problems
}

fn print_json(report: &Report) -> std::io::Result<()> {
    output::print(serde_json::to_string_pretty(report)?)
}

fn print(report: &Report, files: usize) -> std::io::Result<()> {
    for Note { file, note } in &report.notes {
        output::print(format_args!("note: {file}: {note}"))?;
    }
    report.problems.iter().try_for_each(output::print)?;
    let count = |n: usize, what: &str| format!("{n} {what}{}", if n == 1 { "" } else { "s" });
    let found = [(report.errors, "error"), (report.warnings, "warning")];
    let found: Vec<_> = found.iter().filter(|(n, _)| *n > 0).map(|(n, of)| count(*n, of)).collect();
    let found = if found.is_empty() { "all is well".to_owned() } else { found.join(" and ") };
    output::print(format_args!("{} checked: {found}", count(files, "file")))
}
