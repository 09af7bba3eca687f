//! `leadroom tune`

mod summary;

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use leadroom_camera::{Problem, Tree, Value, names};
use leadroom_level::{Level, TreeOutput, save_zone, tree_property};
use leadroom_measure::{Figure, Figures, Replay, Requirement, TunedTree, Tuner};

use super::flags::{self, TreeFlags};
use super::progress::{ProgressLine, catch_interrupt};
use super::runs::{LoadedRun, RunFlags, Runs};
use super::tree_finder::{check_settings, split_list};
use super::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunFlags,
    /// The tree to tune, or several to keep the best of (repeatable, or with commas) [default:
    /// window-focus, or the zone's or the recording's own]
    #[arg(long, value_name = "NAME_OR_FILE")]
    tree: Vec<String>,
    /// Hold a property at this value, out of the search (repeatable)
    #[arg(long, value_name = "NAME=VALUE", value_parser = flags::setting)]
    set: Vec<(String, Value)>,
    /// Write the tuned tree here
    #[arg(long, value_name = "FILE.json")]
    out: Option<PathBuf>,
    /// Tune this zone of the map, and print the values to enter in Tiled
    #[arg(long, value_name = "NAME")]
    zone: Option<String>,
    /// Put those values into the zone, in the map's file
    #[arg(long, requires = "zone")]
    write: bool,
    /// Insist on this, even at the cost of calm (repeatable) [default: lost<=0, blind<=6, room>=60,
    /// each unless the tree misses it to begin with]
    #[arg(long, value_name = "LIMIT", value_delimiter = ',')]
    require: Vec<Requirement>,
    /// How many settings to try for each tree [default: more for more properties]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    trials: Option<u32>,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut runs = args.runs.load(&TreeFlags::default())?;
    if args.zone.is_some() && runs.level().is_none() {
        return Err(Failure::usage("--zone is for a map: add --map MAP, or --input FILE"));
    }
    let zone = args.zone.as_ref().map(|name| keep_to_zone(name, &mut runs)).transpose()?;
    let named = split_list(&args.tree);
    let trees = trees(&named, &runs, zone)?;
    let out = args.out.as_ref().map(|path| TreeOutput::new(path, &runs.trees.trees, &trees));
    let out = out.transpose()?;
    runs.warn_if_level_is_unread(&trees);
    for run in &mut runs.all {
        if let LoadedRun::Target(target) = run {
            target.free_values_of(&trees);
        }
    }
    let level = runs.level();
    let to_write = level.zip(zone).filter(|_| args.write);
    if let Some((level, zone)) = to_write {
        // Writing no values changes nothing, and finds now what would refuse the result.
        save_zone(level, zone, &[])?;
    }

    let mut tuner = Tuner::new(&runs.replays());
    tuner.fixed = check_settings(&args.set, &trees, args.runs.frames.aspect)?;
    tuner.requirements.clone_from(&args.require);
    tuner.fps = args.runs.frames.fps;
    tuner.trials = args.trials.map(|trials| trials as usize);
    tuner.time_limit = args.runs.time_limit;
    tuner.seed = args.seed;
    tuner.zone = zone;
    let results = search(&tuner, &trees)?;
    let best = &results[0];
    output::warn(&best.warnings);

    let written = out.iter().try_for_each(|out| write_tree(out, best, &runs));
    // The values are shown even if the file could not be written, so that the search is not lost.
    let mut text = summary::of(&results);
    let saved = to_write.map(|(level, zone)| write_zone(level, zone, best, &named)).transpose();
    if let Some(zone) = &args.zone {
        text += &match &saved {
            _ if named.is_empty() && best.values().is_empty() => {
                format!("\n\nThe zone `{zone}` stays as it is.")
            }
            Ok(Some(map)) => summary::written(zone, map, best),
            _ => summary::for_tiled(zone, best),
        };
    }
    let printed = output::print(text);
    written?;
    saved?;
    judge(best, &args.require)?;
    Ok(printed?)
}

/// Makes only the time in the zone count, and gives its index.
fn keep_to_zone(name: &str, runs: &mut Runs) -> Result<usize, Problem> {
    let zones = runs.all[0].camera(None).zones().to_vec();
    let named = |is_named: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..zones.len()).filter(|&index| is_named(&zones[index].name)).collect()
    };
    let exact = named(&|own| own == name);
    let found = if exact.is_empty() { named(&|own| names::same(own, name)) } else { exact };
    let index = match found[..] {
        [index] => index,
        [] => {
            let remedy = names::suggest(name, zones.iter().map(|zone| zone.name.as_str()));
            return Err(Problem::error(format!("the map has no zone `{name}`"), remedy));
        }
        _ => {
            let cause = format!("the map has {} zones named `{name}`", found.len());
            return Err(Problem::error(cause, "give the one to tune a name of its own"));
        }
    };
    let mut map = None;
    let mut entered = false;
    for run in &mut runs.all {
        let path = run.level().map(|level| level.path.clone());
        if *map.get_or_insert_with(|| path.clone()) != path {
            let problem = Problem::error("it is of another map", "name the map, or leave it out");
            return Err(problem.in_file(run.name()));
        }
        entered |= run.keep_to_zone(index);
    }
    if !entered {
        let cause = format!("the player never has control in the zone `{name}`");
        return Err(Problem::error(cause, "record a run through it, or use --start"));
    }
    Ok(index)
}

fn trees(named: &[&str], runs: &Runs, zone: Option<usize>) -> Result<Vec<Tree>, Failure> {
    if !named.is_empty() {
        return Ok(named
            .iter()
            .map(|name| runs.trees.find(Some(name)))
            .collect::<Result<_, _>>()?);
    }
    let zones_own = zone.and_then(|index| runs.all[0].camera(None).zones()[index].tree.clone());
    if let Some(recording) = runs.all[0].recording().filter(|_| zones_own.is_none()) {
        // The search starts from the values that the game had set.
        let (tree, mut library) = (recording.tree(), runs.trees.trees.clone());
        recording.setup.files().for_each(|(name, text)| library.add(name, text));
        library.add(tree.name(), &tree.to_json_with(runs.all[0].camera(None).overrides()));
        return Ok(vec![library.get(tree.name())?]);
    }
    Ok(vec![zones_own.map_or_else(|| runs.trees.find(None), Ok)?])
}

fn search(tuner: &Tuner<'_>, trees: &[Tree]) -> Result<Vec<TunedTree>, Failure> {
    let interrupted = catch_interrupt();
    let mut line = ProgressLine::at_once();
    let results = tuner.tune_each(trees, interrupted, |progress| {
        let figures = Figure::ALL[..5].iter().map(|f| format!("{f} {}", f.show(progress.best[*f])));
        let of_tree =
            if trees.len() > 1 { format!(" {}", progress.tree.name()) } else { String::new() };
        let words = format!("tried, best{of_tree}: {}", figures.collect::<Vec<_>>().join(" "));
        line.show(progress.tried, progress.total, words);
    })?;
    drop(line);
    if results.iter().any(|tuned| tuned.stopped) {
        let why = if interrupted.load(Ordering::Relaxed) { "interrupted" } else { "out of time" };
        output::message(format!("{why}: keeping the best so far"));
    }
    Ok(results)
}

/// Gives the zone the tuned values, and the tree too if it ran another. `named` are the trees as
/// they were typed.
fn write_zone(
    level: &Level,
    zone: usize,
    best: &TunedTree,
    named: &[&str],
) -> Result<PathBuf, Problem> {
    let mut values = best.values();
    if !named.is_empty() {
        let is_its_file = |path: &&Path| {
            path.is_file() && path.file_stem().is_some_and(|stem| stem == best.tree.name())
        };
        let file = named.iter().map(Path::new).find(is_its_file);
        values.extend(tree_property(level, zone, best.tree.name(), file));
    }
    save_zone(level, zone, &values)
}

fn write_tree(out: &TreeOutput, best: &TunedTree, runs: &Runs) -> Result<(), Problem> {
    out.write(&best.tree)?;
    let path = out.path();
    output::message(format!("wrote {}", path.display()));
    for (name, _) in best.fixed.iter().filter(|(name, _)| best.tree.property(name).is_none()) {
        let cause = format!("`{name}` is a zone's setting, which a tree file cannot hold");
        output::message(Problem::warning(cause, "set it on the zones that run the tree"));
    }
    if path.is_file() {
        output::warn(&runs.trees.faults_of(path));
    }
    Ok(())
}

/// Says which requirements the result misses. Only those that were `given` make it fail.
fn judge(best: &TunedTree, given: &[Requirement]) -> Result<(), Problem> {
    let describe = |missed: &[Requirement], figures: &Figures| {
        let value = |limit: &Requirement| figures.rounded().get(limit.figure);
        let described = missed.iter().map(|limit| {
            format!("{limit} ({})", value(limit).map_or("not measured".into(), |v| v.to_string()))
        });
        described.collect::<Vec<_>>().join(", ")
    };
    let (required, usual): (Vec<Requirement>, Vec<_>) =
        best.missed.iter().partition(|limit| given.contains(limit));
    if let Some(first) = usual.first() {
        output::message(Problem::warning(
            format!("it misses {}, as it did before", describe(&usual, &best.figures)),
            format!("to insist at the cost of calm, give --require '{first}'"),
        ));
    }
    let held_out = &best.validation.held_out;
    let is_doubtful = |limit: &&Requirement| {
        held_out.get(limit.figure).is_some() && !limit.is_met(held_out) && !usual.contains(limit)
    };
    let doubtful: Vec<_> = best.requirements.iter().filter(is_doubtful).copied().collect();
    let missed = describe(&required, &best.figures);
    match (required.is_empty(), best.stopped) {
        (false, true) => {
            let cause = format!("the best so far misses {missed}");
            output::message(Problem::warning(cause, "let the search finish"));
        }
        (false, false) => {
            return Err(Problem::error(
                format!(
                    "the requirements cannot be met by any setting tried that still shows the \
                     player well and rests: the nearest misses {missed}"
                ),
                "loosen them with --require, raise Zoom with --set, or tune another tree",
            ));
        }
        (true, _) if best.is_changed() && !doubtful.is_empty() => {
            output::message(Problem::warning(
                format!("the held-out part alone missed {}", describe(&doubtful, held_out)),
                "longer runs give a surer result",
            ))
        }
        (true, _) => {}
    }
    Ok(())
}
