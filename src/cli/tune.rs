//! `leadroom tune`

use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use super::flags::TreeFlags;
use super::runs::{Run, RunFlags, Runs, understood};
use super::{Failure, output, table};
use leadroom_camera::{Problem, Tree, Value, names};
use leadroom_level::{OutputKind, check_output, write_output};
use leadroom_measure::tune::{Goal, Knob, Outcome, Progress, Setting, Tuning, Values};
use leadroom_measure::{Figure, Figures, Requirement, has_room_to_measure};

static STOP: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunFlags,
    /// The tree to tune [default: window-focus, or the zone's own]
    #[arg(long, value_name = "NAME_OR_FILE")]
    tree: Option<String>,
    /// Hold a property at this value, out of the search (repeatable)
    #[arg(long, value_name = "NAME=VALUE", value_parser = super::flags::setting)]
    set: Vec<(String, Value)>,
    /// Write the tuned tree here
    #[arg(long, value_name = "FILE.json")]
    out: Option<PathBuf>,
    /// Tune this zone of the map, and print the values to enter in Tiled
    #[arg(long, value_name = "NAME", requires = "input")]
    zone: Option<String>,
    /// Add a requirement, or replace the one on that figure (repeatable) [default: lost<=0,
    /// blind<=6, room>=60]
    #[arg(long, value_name = "LIMIT", value_delimiter = ',')]
    require: Vec<Requirement>,
    /// How many settings to try [default: more for more properties, up to 800]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    trials: Option<u32>,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<(), Failure> {
    // A second Ctrl-C ends it at once. Without the handler, the first does.
    let _ = ctrlc::set_handler(|| {
        if STOP.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
    let mut runs = args.runs.load(&TreeFlags::default())?;
    args.out.iter().try_for_each(|path| check_output(path, OutputKind::Tree))?;
    let (goal, tree, given) = goal(&args, &mut runs)?;
    let fixed = understood(&tree, &args.set, args.runs.frames.aspect)?;
    let knobs = Knob::of(&tree, &given, &fixed);
    if knobs.is_empty() {
        return Err(Problem::error(
            format!("the tree `{}` has no property left to search", tree.name()),
            r#"declare a range in its file, as in "Window": { "default": 4, "range": [1, 6] }"#,
        )
        .into());
    }
    let replays: Vec<_> = runs.all.iter().map(|run| &**run).collect();
    let tuning = Tuning {
        runs: &replays,
        goal,
        trials: args.trials.map_or(Tuning::usual_trials(knobs.len()), |trials| trials as usize),
        knobs,
        fixed,
        requirements: requirements(&args, &runs)?,
        fps: args.runs.frames.fps,
        seed: args.seed,
    };
    let outcome = search(&tuning)?;

    let values = [given, tuning.fixed.clone(), outcome.best().values.clone()].concat();
    let written = args.out.iter().try_for_each(|path| {
        write_output(path, OutputKind::Tree, tree.to_json_with(&values))
            .inspect(|()| output::message(format!("wrote {}", path.display())))
    });
    // The values are shown even if the file could not be written, so that the search is not lost.
    let printed = output::print(summary(&args, &tuning, &tree, &outcome));
    written?;
    judge(&tuning, &outcome)?;
    Ok(printed?)
}

/// What is tuned, its tree, and the values that the zone gives it.
fn goal(args: &Args, runs: &mut Runs) -> Result<(Goal, Tree, Values), Failure> {
    let tree = runs.trees.find(args.tree.as_deref())?;
    let Some(name) = &args.zone else {
        let includes = runs.trees.includes_of(args.tree.as_deref());
        return Ok((Goal::Tree(tree.clone(), includes), tree, Vec::new()));
    };
    let zones = runs.all[0].camera(None).zones().to_vec();
    let Some(index) = zones.iter().position(|zone| names::same(&zone.name, name)) else {
        let remedy = names::suggest(name, zones.iter().map(|zone| zone.name.as_str()));
        return Err(Problem::error(format!("the map has no zone `{name}`"), remedy).into());
    };
    let mut entered = false;
    for (run, path) in runs.all.iter_mut().zip(&runs.paths) {
        let Run::Played(played) = run else { continue };
        if played.level().zones.len() != zones.len() {
            let problem = Problem::error("it is of another map", "name the map, or leave it out");
            return Err(problem.in_file(path.display()).into());
        }
        entered |= played.keep_to_zone(index);
    }
    if !entered {
        let cause = format!("the player never has control in the zone `{name}`");
        return Err(Problem::error(cause, "record a run through it, or use --start").into());
    }
    let zone = &zones[index];
    let tree = zone.tree.clone().filter(|_| args.tree.is_none()).unwrap_or(tree);
    Ok((Goal::Zone(index, tree.clone()), tree, zone.properties.clone()))
}

/// In a shaft or a small room, the usual demand for room could never be met.
fn requirements(args: &Args, runs: &Runs) -> Result<Vec<Requirement>, Failure> {
    let mut requirements = Requirement::usual_with(&args.require);
    for run in &runs.all {
        let frames: Vec<_> = run.frames(run.camera(None), args.runs.frames.fps).collect();
        if has_room_to_measure(&frames) {
            return Ok(requirements);
        }
    }
    output::message("note: the player never runs one way for 1 s, so room is not measured");
    requirements.retain(|limit| limit.figure != Figure::Room || args.require.contains(limit));
    Ok(requirements)
}

/// Shows progress on one line of a terminal, or on a few lines of a log.
fn search(tuning: &Tuning<'_>) -> Result<Outcome, Failure> {
    let live = std::io::stderr().is_terminal();
    let mut tenths_shown = None;
    let outcome = tuning.run(&STOP, |Progress { trials: [made, all], best }| {
        let figures = Figure::ALL[..5].iter().map(|f| format!("{f} {}", f.show(best[*f])));
        let line = format!("{made}/{all} tried, best: {}", figures.collect::<Vec<_>>().join(" "));
        let tenths = Some(10 * made / tuning.trials);
        if live {
            let _ = write!(std::io::stderr(), "\r{line:78}");
        } else if tenths != std::mem::replace(&mut tenths_shown, tenths) {
            output::message(line);
        }
    })?;
    if live {
        output::message("");
    }
    if STOP.load(Ordering::Relaxed) {
        output::message("interrupted: keeping the best so far");
    }
    Ok(outcome)
}

fn summary(args: &Args, tuning: &Tuning<'_>, tree: &Tree, outcome: &Outcome) -> String {
    let Outcome { before, tuned, refined } = outcome;
    let mut rows = vec![["property", "before", "tuned", "range", ""].map(String::from).to_vec()];
    for (knob, (name, value)) in tuning.knobs.iter().zip(&outcome.best().values) {
        let range = format!("{} to {}", knob.value(0.0), knob.value(1.0));
        rows.push(vec![
            name.clone(),
            knob.start.to_string(),
            value.to_string(),
            range,
            knob.unit.clone(),
        ]);
    }
    let mut figures = vec![
        ("searched part, before", before.searched),
        ("searched part, tuned", tuned.searched),
        ("held-out part, before", before.held_out),
        ("held-out part, tuned", tuned.held_out),
    ];
    figures.extend(refined.iter().map(|refined| ("whole, refined", refined.whole)));
    let mut text = table::table(&rows, |column| (1..=3).contains(&column));
    text += &format!("\n\n{}", table::of_figures("", figures));
    if refined.is_some() {
        text += "\n\nThe held-out part made the whole miss a requirement, so the values were then \
                 refined on the whole.";
    }
    if let Some(zone) = &args.zone {
        text += &format!("\n\nIn Tiled, give the zone `{zone}` the class {} and:", tree.name());
        for (name, value) in tuning.fixed.iter().chain(&outcome.best().values) {
            text += &format!("\n  {name} = {value}");
        }
    }
    text
}

/// Says which requirements the result misses.
fn judge(tuning: &Tuning<'_>, outcome: &Outcome) -> Result<(), Problem> {
    let misses = |figures: &Figures| {
        let missed = tuning.requirements.iter().filter(|limit| !limit.is_met(figures));
        let missed = missed.map(|limit| format!("{limit} ({})", figures.rounded()[limit.figure]));
        Some(missed.collect::<Vec<_>>().join(", ")).filter(|text| !text.is_empty())
    };
    let Setting { whole, held_out, .. } = outcome.best();
    match (misses(whole), misses(held_out)) {
        (Some(missed), _) if STOP.load(Ordering::Relaxed) => {
            let cause = format!("the best so far misses {missed}");
            output::message(Problem::warning(cause, "let the search finish"));
        }
        (Some(missed), _) => {
            return Err(Problem::error(
                format!(
                    "the requirements cannot be met by any setting tried: the nearest misses {missed}"
                ),
                "loosen them with --require, raise Zoom with --set, or tune another tree",
            ));
        }
        (None, Some(missed)) => output::message(Problem::warning(
            format!(
                "the whole meets the requirements, but the held-out part alone misses {missed}"
            ),
            "longer runs give a surer result",
        )),
        (None, None) => {}
    }
    Ok(())
}
