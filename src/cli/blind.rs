//! `leadroom check --blind-jumps`

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::flags::{self, TreeFlags};
use super::progress::{ProgressLine, StopSignal};
use leadroom_camera::{Error, Problem};
use leadroom_game::blind::{self, BlindJump, Findings};
use leadroom_game::suggest::{Progress, find_cures};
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
    /// Stop after this many seconds of work, and report what was found by then
    #[arg(long, value_name = "SECONDS", value_parser = flags::time_limit)]
    #[arg(requires = "blind_jumps")]
    pub time_limit: Option<Duration>,
}

/// Searches `level` with the character in `player`, until it is done or `stop` says so.
pub fn search(
    files: &Files,
    level: Level,
    player: Option<&Path>,
    flags: &Flags,
    stop: &StopSignal,
) -> Result<Findings, Error> {
    let TreeFlags { tree, set } = flags.camera.clone();
    let (map, player) = (Some(level.path.clone()), player.map(Path::to_owned));
    let setup =
        Setup { map, player, tree, set, aspect: flags.aspect, peaceful: true, ..Setup::default() };
    let game = Game::new(Arc::new(level), files, &setup)?;
    if let Some(path) = &flags.picture {
        leadroom_level::check_output(path, OutputKind::Png)?;
    }
    let mut progress = ProgressLine::when_slow();
    let mut watch = |Progress { done, total, words }: Progress<'_>| {
        progress.show(done, total, words);
        stop.reason().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    };
    let mut found = blind::search(&game, |[done, total, blind]| {
        watch(Progress { done, total, words: &format!("ledges tried, {blind} blind") })
    });
    find_cures(&game, &mut found.jumps, &mut watch);
    if let Some(path) = &flags.picture {
        draw(&game, &found.jumps, path)?;
    }
    Ok(found)
}

fn draw(game: &Game, jumps: &[BlindJump], path: &Path) -> Result<(), Problem> {
    let png = blind::picture(game, jumps).map_err(|error| {
        Problem::error(format!("cannot make the picture: {error}"), "leave out `--picture`")
    })?;
    leadroom_level::write_output(path, OutputKind::Png, png)
}
