//! `leadroom follow`

use std::path::PathBuf;

use leadroom_measure::Replay;

use super::flags::{FrameFlags, TargetFlags, TreeFlags};
use super::output::Csv;
use super::tree_finder::{TreeFinder, check_settings};
use super::{Failure, targets};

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
    /// Take this layer of --level as the solid ground, in place of the guess (repeatable)
    #[arg(long, value_name = "LAYER")]
    solid: Vec<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let trees = [TreeFinder::beside(&args.target).find(args.tree.tree.as_deref())?];
    let set = check_settings(&args.tree.set, &trees, args.frames.aspect)?;
    let run =
        targets::read(&[args.target], &args.targets, &args.solid, args.frames.aspect)?.remove(0);
    targets::warn_if_level_is_unread(&[&run], &trees);
    let camera = run.camera_with(Some(&trees[0]), &set)?;

    let mut csv = Csv::stdout(&["t", "x", "y", "view_w", "view_h"])?;
    for frame in run.frames(camera, args.frames.fps) {
        let ([x, y], [width, height]) = (frame.center, frame.size);
        csv.numbers(&[frame.t, x, y, width, height])?;
        csv.end_row()?;
    }
    Ok(csv.finish()?)
}
