//! `leadroom compare`

use std::path::PathBuf;

use super::flags::{self, TreeFlags};
use super::runs::{Run, RunFlags, Runs};
use super::{Failure, output, table};
use leadroom_camera::{Error, Tree, Value, names};
use leadroom_level::{OutputKind, check_output, write_output};
use leadroom_measure::report::{self, Entry};

const USUAL_TREES: [&str; 4] = ["lerp", "projected-focus", "window-focus", "calm"];
const ZONES_OWN: &str = "(the map's zones)";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunFlags,
    /// The trees to compare (repeatable, or with commas) [default: lerp, projected-focus,
    /// window-focus, calm, and a map's own zones]
    #[arg(long, alias = "trees", value_name = "NAME_OR_FILE", value_delimiter = ',')]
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

/// One row of the comparison.
struct Rival {
    name: String,
    /// `None` leaves each zone its own.
    tree: Option<Tree>,
    set: Vec<(String, Value)>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let runs = args.runs.load(&TreeFlags::default())?;
    args.html.iter().try_for_each(|path| check_output(path, OutputKind::Html))?;
    args.plot.iter().try_for_each(|path| check_output(path, OutputKind::Svg))?;
    let mut entries = Vec::new();
    for Rival { name, tree, set } in rivals(&args, &runs)? {
        let path = |run: &Run| {
            Ok(run.frames(run.camera_with(tree.as_ref(), &set)?, args.runs.frames.fps).collect())
        };
        let mut paths: Vec<Vec<_>> = runs.all.iter().map(path).collect::<Result<_, Error>>()?;
        let description = tree.as_ref().map_or("Each zone runs its own tree.", Tree::description);
        let figures = runs.figures(&paths)?;
        entries.push(Entry {
            name,
            description: description.into(),
            figures,
            frames: paths.remove(0),
        });
    }
    if let Some(path) = &args.html {
        let (title, method) = account(&args, &runs);
        write_output(
            path,
            OutputKind::Html,
            report::html(&title, &method, &entries, &*runs.all[0]),
        )?;
        output::message(format!("wrote {}", path.display()));
    }
    if let Some(path) = &args.plot {
        write_output(path, OutputKind::Svg, report::bars(&entries))?;
        output::message(format!("wrote {}", path.display()));
    }
    let rows = entries.iter().map(|entry| (entry.name.as_str(), entry.figures));
    Ok(output::print(if args.json {
        serde_json::Value::from_iter(rows.map(|(name, f)| (name, serde_json::json!(f.rounded()))))
            .to_string()
    } else {
        table::of_figures("camera", rows)
    })?)
}

fn rivals(args: &Args, runs: &Runs) -> Result<Vec<Rival>, Error> {
    let trees = trees(args, runs)?;
    let varied: Vec<(String, Value)> = (args.vary.iter())
        .flat_map(|(name, values)| {
            let values = values.to_string();
            values.split(',').map(|value| (name.clone(), value.trim().into())).collect::<Vec<_>>()
        })
        .collect();
    check_settings(args.set.iter().chain(&varied), &trees, args.runs.frames.aspect)?;
    let mut rivals = Vec::new();
    if runs.on_map() && args.tree.is_empty() {
        rivals.push(Rival { name: ZONES_OWN.to_owned(), tree: None, set: args.set.clone() });
    }
    for tree in trees {
        let suits = |(name, _): &&(String, Value)| tree.setting(name).is_some();
        let mut extras: Vec<_> = varied.iter().filter(suits).map(Some).collect();
        if extras.is_empty() {
            extras.push(None);
        }
        for extra in extras {
            let label = extra.map_or(String::new(), |(name, value)| format!(" {name}={value}"));
            let name = format!("{}{label}", tree.name());
            let namesakes =
                rivals.iter().filter(|r| r.name.split(" #").next() == Some(&name)).count();
            rivals.push(Rival {
                name: if namesakes == 0 { name } else { format!("{name} #{}", namesakes + 1) },
                tree: Some(tree.clone()),
                set: args.set.iter().filter(suits).chain(extra).cloned().collect(),
            });
        }
    }
    Ok(rivals)
}

/// A property need only suit one of the trees. One that suits none goes to a tree that has a name
/// like it, for the sake of the suggestion.
fn check_settings<'a>(
    settings: impl Iterator<Item = &'a (String, Value)>,
    trees: &[Tree],
    aspect: f64,
) -> Result<(), Error> {
    let mut problems = Vec::new();
    for setting in settings {
        let known = trees.iter().flat_map(Tree::properties).map(|known| known.name.as_str());
        let meant = names::nearest(&setting.0, known).unwrap_or(&setting.0);
        let judge = trees.iter().find(|tree| tree.property(meant).is_some()).unwrap_or(&trees[0]);
        problems.extend(judge.check_properties_at(std::slice::from_ref(setting), aspect));
    }
    problems.dedup();
    output::warn(&Error::unless_warnings(problems)?);
    Ok(())
}

fn trees(args: &Args, runs: &Runs) -> Result<Vec<Tree>, Error> {
    let find = |name: &str| runs.trees.find(Some(name));
    if args.all {
        let all: Result<Vec<Tree>, _> =
            runs.trees.trees.names().iter().map(|name| find(name)).collect();
        Ok(all?.into_iter().filter(Tree::follows).collect())
    } else if args.tree.is_empty() {
        USUAL_TREES.into_iter().map(find).collect()
    } else {
        args.tree.iter().map(|name| find(name)).collect()
    }
}

/// The report's title, and its words on what was measured.
fn account(args: &Args, runs: &Runs) -> (String, String) {
    let name = |path: &std::path::Path| path.file_name().unwrap_or_default().display().to_string();
    let mut names = runs.paths.iter().map(|path| name(path)).collect::<Vec<_>>().join(", ");
    let seconds: f64 = runs.all.iter().map(|run| run.seconds()).sum();
    let mut method = format!("{seconds:.0} s of play at {} frames a second.", args.runs.frames.fps);
    if let Run::Played(played) = &runs.all[0] {
        names = format!("{}, played by {names}", name(&played.level().path));
        method += " Cutscenes, conversations, 3D views and cuts are left out.";
        method += if args.runs.no_effects {
            " So are kickback and shake."
        } else {
            " Kickback and shake count."
        };
    }
    if runs.all.len() > 1 {
        method += " The figures are the mean of the runs, and the pictures show the first.";
    }
    for (name, value) in &args.set {
        method += &format!(" {name} = {value}.");
    }
    (format!("Cameras compared on {names}"), method)
}
