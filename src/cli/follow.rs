//! `leadroom follow`

use std::path::PathBuf;

use leadroom_measure::Replay;

use super::Failure;
use super::flags::{FrameFlags, TargetFlags, TreeFlags};
use super::output::Csv;
use super::runs::Runs;

#[derive(clap::Args)]
pub struct Args {
    /// CSV with the columns t,x,y, and optionally vx,vy,grounded,intent_x,ground_y,cut; - for standard
    /// input
    #[arg(value_name = "TARGET.csv")]
    target: PathBuf,
    #[command(flatten)]
    tree: TreeFlags,
    #[command(flatten)]
    frames: FrameFlags,
    #[command(flatten)]
    targets: TargetFlags,
    /// Take this layer of --map or --level as the solid ground, in place of the guess (repeatable)
    #[arg(long, value_name = "LAYER")]
    solid: Vec<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let aspect = args.frames.aspect;
    let runs = Runs::of_targets(&[args.target], &args.targets, &args.solid, aspect)?;
    let run = &runs.all[0];
    let camera = runs.chosen_camera(&args.tree, aspect)?.on(run)?;

    let mut csv = Csv::stdout(&["t", "x", "y", "view_w", "view_h"])?;
    for frame in run.frames(camera, args.frames.fps) {
        let ([x, y], [width, height]) = (frame.center, frame.size);
        csv.numbers(&[frame.t, x, y, width, height])?;
        csv.end_row()?;
    }
    Ok(csv.finish()?)
}
