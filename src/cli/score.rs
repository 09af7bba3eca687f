//! `leadroom score`

use std::path::PathBuf;

use super::flags::TreeFlags;
use super::runs::{Run, RunFlags, Runs, measure, understood};
use super::{Failure, output, table};
use leadroom_camera::{Camera, Problem};
use leadroom_measure::{CameraFrame, Figure, Figures, Requirement};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunFlags,
    #[command(flatten)]
    tree: TreeFlags,
    /// Judge this path, with the columns t,x,y,view_w,view_h, in place of a tree (one for each
    /// target file)
    #[arg(long, value_name = "CAMERA.csv", conflicts_with_all = ["tree", "set", "input", "fps"])]
    camera: Vec<PathBuf>,
    /// Fail unless this holds, as in 'blind<=6' (repeatable)
    #[arg(long, value_name = "LIMIT", value_delimiter = ',')]
    require: Vec<Requirement>,
    /// On a map, leave out cutscenes, conversations, 3D views and cuts
    #[arg(long, requires = "input")]
    in_control: bool,
    /// Write one JSON object, keyed by figure
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let runs = args.runs.load(&args.tree)?;
    let figures = if args.camera.is_empty() {
        runs.figures(&own_paths(&args, &runs)?)?
    } else {
        of_camera_files(&args, &runs)?
    };
    let figures = figures.rounded();
    let printed = output::print(if args.json {
        serde_json::json!(figures).to_string()
    } else {
        let row = |figure: Figure| {
            let value = format!("{:.3}", figures[figure]);
            vec![figure.to_string(), value, figure.unit().into(), figure.meaning().into()]
        };
        table::table(&Figure::ALL.map(row), |column| column == 1)
    });
    // A build must fail even if nobody reads the table.
    let missed: Vec<_> = args.require.iter().filter(|limit| !limit.is_met(&figures)).collect();
    for limit in &missed {
        let cause = format!("{} is {}", limit.figure, figures[limit.figure]);
        output::message(Problem::error(cause, format!("{limit} is required")));
    }
    if missed.is_empty() { Ok(printed?) } else { Err(Failure::Reported) }
}

fn own_paths(args: &Args, runs: &Runs) -> Result<Vec<Vec<CameraFrame>>, Failure> {
    let (fps, aspect) = (args.runs.frames.fps, args.runs.frames.aspect);
    let (mut tree, mut set) = (None, Vec::new());
    if !runs.on_map() {
        let found = runs.trees.find(args.tree.tree.as_deref())?;
        set = understood(&found, &args.tree.set, aspect)?;
        tree = Some(found);
    }
    let path = |run: &Run| {
        Ok(match run {
            Run::Played(played) => played.shown(fps).collect(),
            Run::Target(..) => run.frames(run.camera_with(tree.as_ref(), &set)?, fps).collect(),
        })
    };
    let mut paths: Vec<Vec<CameraFrame>> =
        runs.all.iter().map(path).collect::<Result<_, Failure>>()?;
    if !args.in_control && paths.iter().flatten().any(|frame| !frame.counts) {
        output::message(
            "note: the run has cutscenes, 3D views or cuts; --in-control leaves them out",
        );
        paths.iter_mut().flatten().for_each(|frame| frame.counts = true);
    }
    Ok(paths)
}

fn of_camera_files(args: &Args, runs: &Runs) -> Result<Figures, Failure> {
    if args.camera.len() != runs.all.len() {
        return Err(Failure::usage("give one --camera for each target file, in the same order"));
    }
    let mut camera = Camera::new(Default::default());
    camera.set_aspect(args.runs.frames.aspect);
    let usual = camera.update(0.0, &Default::default());
    let mut each = Vec::new();
    for (run, path) in runs.all.iter().zip(&args.camera) {
        if let Run::Target(leadroom_measure::TraceReplay { trace, .. }) = run {
            let (frames, warnings) =
                leadroom_measure::read_camera(path, args.runs.units.into(), trace, &usual)?;
            output::warn(&warnings);
            each.push(measure(&frames, path)?);
        }
    }
    Ok(Figures::mean(&each))
}
