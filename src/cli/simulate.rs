//! `leadroom simulate`

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use super::flags::{FrameFlags, MapFlags, TreeFlags};
use super::output::{Csv, message, warn};
use leadroom_camera::STEP;
use leadroom_game::{Game, Input, Script};
use leadroom_level::Files;

#[rustfmt::skip]
const COLUMNS: [&str; 21] = [
    "t", "x", "y", "view_w", "view_h",
    "target_x", "target_y", "target_vx", "target_vy", "grounded", "zone", "tree", "locked",
    "view", "eye_x", "eye_y", "eye_z", "yaw", "pitch", "fov", "roll",
];

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map; without one, the recording's map or the demo
    map: Option<PathBuf>,
    /// The input script or recording to play
    #[arg(long, value_name = "SCRIPT")]
    input: PathBuf,
    #[command(flatten)]
    trees: TreeFlags,
    #[command(flatten)]
    level: MapFlags,
    #[command(flatten)]
    frames: FrameFlags,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let files = Files::disk();
    let script = Script::read(&files, &args.input)?;
    let setup = args.level.setup(args.map, &args.trees, args.frames.aspect);
    let game = script.start(&files, &setup)?;
    warn(game.warnings());
    game.level().guesses.iter().for_each(message);
    Ok(simulate(game, &script, args.frames.fps, io::stdout().lock())?)
}

/// Plays a script, and writes a row for each frame from its start to its end.
pub fn simulate(mut game: Game, script: &Script, fps: f64, out: impl Write) -> io::Result<()> {
    /// Times that differ by less than this share of a step or a frame are the same.
    const ROUNDING: f64 = 1e-6;
    let mut csv = Csv::new(out, &COLUMNS)?;
    for frame in 0..=(script.seconds() * fps + ROUNDING) as u64 {
        let time = frame as f64 / fps;
        let ahead = |game: &Game| game.steps() as f64 - time / STEP;
        while ahead(&game) < -ROUNDING {
            if !script.drive(&mut game) {
                game.step(&Input::default());
            }
        }
        let share = if ahead(&game) < ROUNDING { 1.0 } else { 1.0 - ahead(&game) };
        write_row(&mut csv, &game, time, share)?;
    }
    csv.finish()
}

fn write_row(csv: &mut Csv<impl Write>, game: &Game, time: f64, share: f64) -> io::Result<()> {
    let (view, player, director) = (game.view(share), game.player(share), game.director());
    csv.numbers(&[time])?;
    csv.numbers([view.center, view.size, player.center, player.velocity].as_flattened())?;
    csv.flag(player.grounded)?;
    csv.text(director.camera().zone().map_or("", |zone| &zone.name))?;
    csv.text(director.camera().tree().name())?;
    csv.flag(game.locked())?;
    csv.text(director.view_name())?;
    csv.numbers(&view.eye)?;
    csv.numbers(&[view.yaw, view.pitch, view.fov, view.roll])?;
    csv.end_row()
}
