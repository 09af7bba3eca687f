//! `leadroom score`

use std::path::PathBuf;

use leadroom_camera::{Camera, Problem};
use leadroom_measure::{
    CameraFile, CameraFrame, Figure, Figures, Recording, Replay, Requirement, Rest,
};

use super::flags::{TreeFlags, USUAL_ASPECT, USUAL_FPS};
use super::progress::{ProgressLine, StopSignal};
use super::runs::{ChosenCamera, LoadedRun, RunFlags, Runs};
use super::{Failure, output, table};

const UNMEASURED: &str = "measured only for a tree, on a run that is on level ground after 4 s";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunFlags,
    #[command(flatten)]
    tree: TreeFlags,
    /// Judge this path, with the columns t,x,y,view_w,view_h, in place of a tree (one for each
    /// target file)
    #[arg(long, value_name = "CAMERA.csv", conflicts_with_all = ["tree", "set", "input", "fps", "level", "map"])]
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

impl Args {
    /// Whether no flag asks for another camera than a recording's own.
    fn is_as_played(&self) -> bool {
        let (TreeFlags { tree, set }, runs) = (&self.tree, &self.runs);
        let is_usual_screen = (runs.frames.aspect, runs.frames.fps) == (USUAL_ASPECT, USUAL_FPS);
        let has_own_level = runs.targets.level.is_empty() && runs.targets.map.is_empty();
        tree.is_none() && set.is_empty() && has_own_level && is_usual_screen
    }
}

/// Names the camera that a recording is scored with, as it is at the start.
fn describe(recording: &str, camera: &Camera, as_played: bool) -> String {
    let mut parts = vec![format!("`{}`", camera.tree().name())];
    parts.extend(camera.overrides().iter().map(|(name, value)| format!("{name}={value}")));
    let count = camera.zones().len();
    parts.extend((count > 0).then(|| format!("{count} zone{}", if count > 1 { "s" } else { "" })));
    parts.push(format!("a screen of {:.2}:1", camera.view().aspect));
    let how = if as_played { "the camera as it played" } else { "played again" };
    format!("{recording}: {how}, with {}", parts.join(", "))
}

pub fn run(args: Args) -> Result<(), Failure> {
    let runs = args.runs.load(&args.tree)?;
    let (each, rest) = measure_each(&args, &runs)?;
    let figures = Figures::mean(&each).with_rest(rest).rounded();
    let printed = output::print(if args.json {
        serde_json::json!(figures).to_string()
    } else {
        let row = |figure: Figure| {
            let value = format!("{:.3}", figures[figure]);
            vec![figure.to_string(), value, figure.unit().into(), figure.meaning().into()]
        };
        let rows: Vec<_> = Figure::common_to([figures]).into_iter().map(row).collect();
        table::table(&rows, |column| column == 1)
    });
    // A build must fail even if nobody reads the table.
    let missed: Vec<_> = args.require.iter().filter(|limit| !limit.is_met(&figures)).collect();
    for limit in &missed {
        let value = figures.get(limit.figure).map_or(UNMEASURED.to_owned(), |v| v.to_string());
        let cause = format!("{} is {value}", limit.figure);
        output::message(Problem::error(cause, format!("{limit} is required")));
    }
    let is_unproven = each.len() < runs.all.len() && !args.require.is_empty();
    if is_unproven {
        let cause = "the requirements were not checked on every run";
        output::message(Problem::error(cause, "let it finish"));
    }
    if missed.is_empty() && !is_unproven { Ok(printed?) } else { Err(Failure::Reported) }
}

/// The figures of each run, or of the first few if the work is stopped, and how the camera rests
/// over all of those.
fn measure_each(args: &Args, runs: &Runs) -> Result<(Vec<Figures>, Option<Rest>), Failure> {
    if !args.camera.is_empty() && args.camera.len() != runs.all.len() {
        return Err(Failure::usage("give one --camera for each target file, in the same order"));
    }
    let mut scorer = Scorer::new(args, runs)?;
    let stop = StopSignal::new(args.runs.time_limit);
    let mut progress = ProgressLine::when_slow();
    let mut each = Vec::new();
    for (index, run) in runs.all.iter().enumerate() {
        each.push(scorer.measure(run, args.camera.get(index))?);
        progress.show(each.len(), runs.all.len(), "runs measured");
        if let Some(reason) = stop.reason().filter(|_| each.len() < runs.all.len()) {
            drop(progress);
            let (done, all) = (each.len(), runs.all.len());
            output::message(format!(
                "{reason}: these figures are of the first {done} of {all} runs"
            ));
            break;
        }
    }
    if scorer.counted_lost_control {
        let note = "note: the run has cutscenes, 3D views, cuts or falls out of the map; \
                    --in-control leaves them out";
        output::message(note);
    }
    Ok((each, Rest::usual(&scorer.rests)))
}

struct Scorer<'a> {
    args: &'a Args,
    /// For target files. With --input, the game has run the tree already.
    chosen: ChosenCamera,
    rests: Vec<Rest>,
    /// Whether frames were counted in which the player had no control.
    counted_lost_control: bool,
}

impl<'a> Scorer<'a> {
    fn new(args: &'a Args, runs: &Runs) -> Result<Self, Failure> {
        let mut chosen = ChosenCamera::default();
        if runs.played().is_none() && args.camera.is_empty() {
            chosen = runs.chosen_camera(&args.tree, args.runs.frames.aspect)?;
        }
        Ok(Self { args, chosen, rests: Vec::new(), counted_lost_control: false })
    }

    fn measure(
        &mut self,
        run: &LoadedRun,
        camera_file: Option<&PathBuf>,
    ) -> Result<Figures, Failure> {
        let flags = &self.args.runs;
        let frames: Vec<CameraFrame> = match (run, camera_file) {
            (LoadedRun::Target(target), Some(path)) => {
                let units = flags.targets.units();
                let file = CameraFile::read(path, units, target.trace(), flags.frames.aspect)?;
                output::warn(&file.warnings);
                if file.has_view_size && flags.frames.aspect != USUAL_ASPECT {
                    let cause = "it gives the size of the view, so --aspect changes nothing";
                    output::message(
                        Problem::warning(cause, "leave it out").in_file(path.display()),
                    );
                }
                file.frames
            }
            (LoadedRun::Target(_) | LoadedRun::Mapped(_), _) => {
                let camera = self.chosen.on(run)?;
                self.rests.extend(Rest::after(&run.stops(), &camera));
                let shown =
                    run.recording().filter(|_| self.args.is_as_played()).map(Recording::shown);
                if run.recording().is_some() {
                    output::message(describe(run.name(), &camera, shown.is_some()));
                }
                shown.map_or_else(|| run.frames(camera, flags.frames.fps).collect(), <[_]>::to_vec)
            }
            (LoadedRun::Played { played, .. }, _) => {
                self.rests.extend(Rest::after(&run.stops(), played.first_camera()));
                if flags.input.is_empty() {
                    let as_played = self.args.is_as_played();
                    output::message(describe(run.name(), played.first_camera(), as_played));
                }
                let mut frames: Vec<CameraFrame> = played.shown(flags.frames.fps).collect();
                for frame in frames.iter_mut().filter(|f| !f.counts && !self.args.in_control) {
                    frame.counts = true;
                    self.counted_lost_control = true;
                }
                frames
            }
        };
        let name = camera_file.map_or(run.name().to_owned(), |path| path.display().to_string());
        Ok(Figures::try_of(&frames).map_err(|problem| problem.in_file(name))?)
    }
}
