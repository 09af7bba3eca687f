//! `leadroom follow`

use std::path::PathBuf;

use super::Failure;
use super::flags::{FrameFlags, TreeFlags, UnitFlags};
use super::output::{self, Csv};
use super::runs::{TreeFinder, understood};
use leadroom_measure::{Replay, TraceReplay};

#[derive(clap::Args)]
pub struct Args {
    /// CSV with the columns t,x,y, and optionally vx,vy,grounded,intent_x,ground_y; - for standard
    /// input
    #[arg(value_name = "TARGET.csv")]
    target: PathBuf,
    #[command(flatten)]
    tree: TreeFlags,
    #[command(flatten)]
    frames: FrameFlags,
    #[command(flatten)]
    units: UnitFlags,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let tree = TreeFinder::beside(&args.target).find(args.tree.tree.as_deref())?;
    let set = understood(&tree, &args.tree.set, args.frames.aspect)?;
    let (trace, warnings) = leadroom_measure::read_target(&args.target, args.units.into())?;
    output::warn(&warnings);
    let run = TraceReplay { trace, aspect: args.frames.aspect };
    let camera = run.camera_with(Some(&tree), &set)?;

    let mut csv = Csv::stdout(&["t", "x", "y", "view_w", "view_h"])?;
    for frame in run.frames(camera, args.frames.fps) {
        let ([x, y], [width, height]) = (frame.center, frame.size);
        csv.numbers(&[frame.t, x, y, width, height])?;
        csv.end_row()?;
    }
    Ok(csv.finish()?)
}
