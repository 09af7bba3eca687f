//! `leadroom check --blind-jumps`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::flags::{self, TreeFlags};
use leadroom_camera::{Error, Problem};
use leadroom_game::blind::{self, BlindJump};
use leadroom_game::{Game, Setup};
use leadroom_level::{Files, Level, OutputKind};

#[derive(clap::Args)]
#[command(next_help_heading = "Blind jumps")]
pub struct Flags {
    /// Try the jumps and drops from every ledge, and report those that cannot be seen in time
    #[arg(long)]
    pub blind_jumps: bool,
    /// Draw them on a picture of the map
    #[arg(long, value_name = "FILE.png", requires = "blind_jumps")]
    pub picture: Option<PathBuf>,
    #[command(flatten)]
    pub camera: TreeFlags,
    /// The shape of the screen
    #[arg(long, value_name = "W:H", default_value = "16:9", value_parser = flags::aspect)]
    #[arg(requires = "blind_jumps")]
    aspect: f64,
}

/// How many ledges a level has, and the blind ones.
pub fn search(
    files: &Files,
    level: Level,
    flags: &Flags,
) -> Result<(usize, Vec<BlindJump>), Error> {
    let TreeFlags { tree, set } = flags.camera.clone();
    let map = Some(level.path.clone());
    let setup = Setup { map, tree, set, aspect: flags.aspect, peaceful: true, ..Setup::default() };
    let game = Game::new(Arc::new(level), files, &setup)?;
    flags
        .picture
        .iter()
        .try_for_each(|path| leadroom_level::check_output(path, OutputKind::Png))?;
    let (ledges, jumps) = blind::search(&game);
    if let Some(path) = &flags.picture {
        draw(&game, &jumps, path)?;
    }
    Ok((ledges, jumps))
}

fn draw(game: &Game, jumps: &[BlindJump], path: &Path) -> Result<(), Problem> {
    let png = blind::picture(game, jumps).map_err(|error| {
        Problem::error(format!("cannot make the picture: {error}"), "leave out `--picture`")
    })?;
    leadroom_level::write_output(path, OutputKind::Png, png)
}
