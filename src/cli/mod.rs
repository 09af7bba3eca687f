//! The command line. Each subcommand is a file with its `Args` and a `run`.

mod blind;
mod check;
mod compare;
mod completions;
mod course;
mod failure;
pub mod flags;
mod follow;
mod new;
pub mod output;
mod play;
mod progress;
mod project_update;
mod runs;
mod score;
pub mod simulate;
mod suggest;
mod table;
mod targets;
mod tile_size;
mod tiled_project;
mod tree_finder;
mod trees;
#[cfg(not(target_arch = "wasm32"))]
mod tune;
mod viewfinder;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

pub use failure::Failure;

/// A game camera that people can design. With no command, plays the demo.
#[derive(Parser)]
#[command(name = "leadroom", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a map, or the demo, in a window
    Play(play::Args),
    /// Run the game without a display, and write the camera's path as CSV
    Simulate(simulate::Args),
    /// Run the camera alone over a recorded target, and write its path as CSV
    Follow(follow::Args),
    /// Measure how well and how calmly a camera follows
    Score(score::Args),
    /// Measure several trees on one run, as a table or an HTML report
    Compare(compare::Args),
    /// Search a tree's properties for the calmest camera that shows enough
    #[cfg(not(target_arch = "wasm32"))]
    Tune(tune::Args),
    /// Write a made-up run through a platformer, as a target file
    Course(course::Args),
    /// Report every problem in maps and trees
    Check(check::Args),
    /// Propose modifiers that cure a map's blind jumps
    Suggest(suggest::Args),
    /// Tell an editor the view that the player would rest in, at each place that it asks about
    Viewfinder(viewfinder::Args),
    /// List the trees, with their properties
    Trees(trees::Args),
    /// Write a starter project for Tiled
    New(new::Args),
    /// Write a shell's completion script
    Completions(completions::Args),
}

/// Runs the program. `arguments` starts with the program's own name.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let outcome = match Cli::try_parse_from(with_default_command(arguments)) {
        Ok(cli) => run(cli.command),
        Err(error) => Err(Failure::Usage(error)),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> Result<(), Failure> {
    match command {
        Command::Play(args) => play::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Follow(args) => follow::run(args),
        Command::Score(args) => score::run(args),
        Command::Compare(args) => compare::run(args),
        #[cfg(not(target_arch = "wasm32"))]
        Command::Tune(args) => tune::run(args),
        Command::Course(args) => course::run(args),
        Command::Check(args) => check::run(args),
        Command::Suggest(args) => suggest::run(args),
        Command::Viewfinder(args) => viewfinder::run(args),
        Command::Trees(args) => trees::run(args),
        Command::New(args) => new::run(args),
        Command::Completions(args) => completions::run(args),
    }
}

/// Makes `leadroom`, `leadroom --tree calm` and `leadroom level.tmx` mean `play`. Any other word
/// is left to be a command, so that a mistyped one gets a suggestion.
fn with_default_command(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.into_iter().collect();
    if arguments.is_empty() {
        arguments.push("leadroom".into());
    }
    let means_play = arguments.get(1).is_none_or(|first| {
        let first = first.to_string_lossy().to_lowercase();
        let is_flag = first.starts_with("--") && !matches!(&*first, "--help" | "--version");
        is_flag || [".tmx", ".tmj", ".world"].iter().any(|kind| first.ends_with(kind))
    });
    if means_play {
        arguments.insert(1, "play".into());
    }
    arguments
}
