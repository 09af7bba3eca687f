//! `leadroom compare`

use std::path::PathBuf;

use leadroom_camera::{Error, Tree, Value, names};
use leadroom_level::{OutputKind, check_output, write_output};
use leadroom_measure::{Candidate, Comparison};

use super::flags::{self, TreeFlags};
use super::progress::{ProgressLine, StopSignal};
use super::runs::{RunFlags, Runs};
use super::tree_finder::{check_settings, split_list};
use super::{Failure, output, table};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunFlags,
    /// The trees to compare (repeatable, or with commas) [default: lerp, projected-focus,
    /// window-focus, calm, foresight, and a map's own zones or a recording's own camera]
    #[arg(long, alias = "trees", value_name = "NAME_OR_FILE")]
    tree: Vec<String>,
    /// Compare every tree that follows the player
    #[arg(long, conflicts_with = "tree")]
    all: bool,
    /// Set a property in each tree that has it (repeatable)
    #[arg(long, value_name = "NAME=VALUE", value_parser = flags::setting)]
    set: Vec<(String, Value)>,
    /// Give each tree that has this property a row for each value, as in Window=2,3,4
    #[arg(long, value_name = "NAME=VALUES", value_parser = flags::setting)]
    vary: Option<(String, Value)>,
    /// Write a report with plots, the paths and the worst moments
    #[arg(long, alias = "out", value_name = "FILE.html")]
    html: Option<PathBuf>,
    /// Write the table as a picture
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    /// Write one JSON object, keyed by camera and then by figure
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    if args.html.is_some() && args.html == args.plot {
        return Err(Failure::usage("--html and --plot name one file: give each its own"));
    }
    if let Some((varied, _)) = &args.vary
        && args.set.iter().any(|(name, _)| names::same(name, varied))
    {
        return Err(Failure::usage(format!(
            "`{varied}` is in both --set and --vary: give it to one"
        )));
    }
    let runs = args.runs.load(&TreeFlags::default())?;
    let candidates = candidates(&args, &runs)?;
    args.html.iter().try_for_each(|path| check_output(path, OutputKind::Html))?;
    args.plot.iter().try_for_each(|path| check_output(path, OutputKind::Svg))?;

    let mut comparison = Comparison::new(&runs.replays());
    comparison.fps = args.runs.frames.fps;
    describe(&mut comparison, &args, &runs);
    measure(&mut comparison, &candidates, &StopSignal::new(args.runs.time_limit))?;

    // The table is shown even if a file cannot be written, so that the work is not lost.
    let rows = comparison.rows().iter().map(|row| (row.name.as_str(), row.figures));
    let printed = output::print(if args.json {
        serde_json::Value::from_iter(rows.map(|(name, f)| (name, serde_json::json!(f.rounded()))))
            .to_string()
    } else {
        let summary = comparison.summary().map(|text| format!("\n\n{text}"));
        table::of_figures("camera", rows) + &summary.unwrap_or_default()
    });
    if let Some(path) = &args.html {
        write_output(path, OutputKind::Html, comparison.to_html())?;
        output::message(format!("wrote {}", path.display()));
    }
    if let Some(path) = &args.plot {
        write_output(path, OutputKind::Svg, comparison.to_svg())?;
        output::message(format!("wrote {}", path.display()));
    }
    Ok(printed?)
}

/// Adds a row for each candidate, or for the first few if the work is stopped.
fn measure(
    comparison: &mut Comparison<'_>,
    candidates: &[Candidate],
    stop: &StopSignal,
) -> Result<(), Error> {
    let mut progress = ProgressLine::when_slow();
    for (done, candidate) in (1..).zip(candidates) {
        comparison.add(candidate)?;
        progress.show(done, candidates.len(), "cameras measured");
        if let Some(reason) = stop.reason().filter(|_| done < candidates.len()) {
            drop(progress);
            output::message(format!("{reason}: keeping {done} of {} cameras", candidates.len()));
            break;
        }
    }
    Ok(())
}

fn candidates(args: &Args, runs: &Runs) -> Result<Vec<Candidate>, Error> {
    let trees = trees(args, runs)?;
    runs.warn_if_level_is_unread(&trees);
    let varied: Vec<(String, Value)> = (args.vary.iter())
        .flat_map(|(name, values)| {
            let values = values.to_string();
            values.split(',').map(|value| (name.clone(), value.trim().into())).collect::<Vec<_>>()
        })
        .collect();
    let has_zones_row = runs.has_own_camera() && args.tree.is_empty();
    let in_use =
        [trees.clone(), if has_zones_row { runs.zone_trees() } else { Vec::new() }].concat();
    let set = check_settings(&args.set, &in_use, args.runs.frames.aspect)?;
    for value in &varied {
        // A slip in the name would be the same for every value.
        if check_settings(std::slice::from_ref(value), &trees, args.runs.frames.aspect)?.is_empty()
        {
            break;
        }
    }
    let mut candidates = Vec::new();
    if has_zones_row {
        let mut zones = Candidate::zones();
        if runs.level().is_none() {
            zones.name = "(as recorded)".to_owned();
        }
        zones.properties.clone_from(&args.set);
        candidates.push(zones);
    }
    for tree in trees {
        let suits = |(name, _): &&(String, Value)| tree.setting(name).is_some();
        let mut plain = Candidate::new(tree.clone());
        plain.properties = set.iter().filter(suits).cloned().collect();
        let rows_before = candidates.len();
        candidates.extend(varied.iter().filter(suits).map(|(name, value)| {
            let mut variant = plain.clone().with(name, value.clone());
            variant.name += &format!(" {name}={value}");
            variant
        }));
        if candidates.len() == rows_before {
            candidates.push(plain);
        }
    }
    Ok(candidates)
}

fn trees(args: &Args, runs: &Runs) -> Result<Vec<Tree>, Error> {
    let find = |name: &str| runs.trees.find(Some(name));
    if args.all {
        let all: Result<Vec<Tree>, _> =
            runs.trees.trees.names().iter().map(|name| find(name)).collect();
        Ok(all?.into_iter().filter(Tree::follows).collect())
    } else if args.tree.is_empty() {
        Comparison::USUAL_TREES.iter().copied().map(find).collect()
    } else {
        split_list(&args.tree).into_iter().map(find).collect()
    }
}

/// Tells the report what was measured.
fn describe(comparison: &mut Comparison<'_>, args: &Args, runs: &Runs) {
    if let Some(played) = runs.played() {
        let name =
            |path: &std::path::Path| path.file_name().unwrap_or_default().display().to_string();
        let scripts: Vec<String> =
            runs.replays().iter().map(|run| name(run.name().as_ref())).collect();
        let map = name(&played.level().path);
        comparison.title = format!("Cameras compared on {map}, played by {}", scripts.join(", "));
        let effects = if args.runs.no_effects {
            "So are kickback and shake."
        } else {
            "Kickback and shake count."
        };
        let left_out =
            "Cutscenes, conversations, 3D views, cuts and falls out of the map are left out.";
        comparison.notes.extend([left_out, effects].map(String::from));
    }
    if !args.runs.targets.map.is_empty() {
        let note = "The cameras have the map's zones, modifiers, bounds and ground.";
        comparison.notes.push(note.to_owned());
    }
    if runs.level().is_none() && runs.has_own_camera() {
        let note = "The cameras have the recording's screen, values, zones and ground. \
                    Kickback, shake and cutscenes are left out.";
        comparison.notes.push(note.to_owned());
    }
    if !args.runs.targets.level.is_empty() {
        comparison.notes.push("The cameras may read the level's ground.".to_owned());
    }
    comparison.notes.extend(args.set.iter().map(|(name, value)| format!("{name} = {value}.")));
}
