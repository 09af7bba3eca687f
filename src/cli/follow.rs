//! `leadroom follow`

use std::path::PathBuf;

use super::Failure;
use super::flags::{FrameFlags, TreeFlags, UnitFlags};
use super::output::{self, Csv};
use crate::{Camera, Error, Tree, lab};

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
    let name = args.tree.tree.as_deref().unwrap_or("window-focus");
    let tree = match std::fs::read_to_string(name) {
        Ok(json) => Tree::parse("file", &json)?,
        Err(_) => Tree::builtin(name)?,
    };
    output::warn(&Error::unless_warnings(tree.check_properties(&args.tree.set))?);
    let mut camera = Camera::new(tree);
    camera.set_aspect(args.frames.aspect);
    for (name, value) in args.tree.set {
        camera.set_property(&name, value)?;
    }
    let (trace, warnings) = lab::read_target(&args.target, args.units.into())?;
    output::warn(&warnings);

    let mut csv = Csv::stdout(&["t", "x", "y", "view_w", "view_h"])?;
    for frame in lab::frames_following(camera, &trace, args.frames.fps) {
        let ([x, y], [width, height]) = (frame.center, frame.size);
        csv.numbers(&[frame.t, x, y, width, height])?;
        csv.end_row()?;
    }
    Ok(csv.finish()?)
}
