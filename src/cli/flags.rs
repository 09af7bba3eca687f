//! Flags that several commands share. Take a group with `#[command(flatten)]`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use leadroom_camera::Value;
use leadroom_game::{Setup, Start};
use leadroom_measure::FileUnits;

/// What `--fps` and `--aspect` are unless they are given.
pub const USUAL_FPS: f64 = 60.0;
pub const USUAL_ASPECT: f64 = 16.0 / 9.0;
const FRAME_RATES: RangeInclusive<f64> = 0.01..=10_000.0;
const ASPECTS: RangeInclusive<f64> = 0.01..=100.0;
const SCALES: RangeInclusive<f64> = 1e-9..=1e9;

/// `--tree` and `--set`.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct TreeFlags {
    /// Run this tree everywhere, in place of each zone's own
    #[arg(long, value_name = "NAME_OR_FILE")]
    pub tree: Option<String>,
    /// Set a property of the tree, over any zone's value (repeatable)
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub set: Vec<(String, Value)>,
}

/// `--fps` and `--aspect`.
#[derive(clap::Args, Clone, Copy, Debug)]
pub struct FrameFlags {
    /// Frames per second
    #[arg(long, value_name = "N", default_value = "60", value_parser = frame_rate)]
    #[arg(allow_negative_numbers = true)]
    pub fps: f64,
    /// The shape of the screen
    #[arg(long, value_name = "W:H", default_value = "16:9", value_parser = aspect)]
    pub aspect: f64,
}

/// `--scale`, `--y-up`, `--level` and `--map`.
#[derive(clap::Args, Clone, Debug)]
pub struct TargetFlags {
    /// Multiply a CSV file's lengths by this to get tiles: 1/16 for 16-pixel tiles
    #[arg(long, value_name = "FACTOR", value_parser = scale, allow_negative_numbers = true)]
    pub scale: Option<f64>,
    /// A CSV file's y points up, as in Unity
    #[arg(long)]
    pub y_up: bool,
    /// Let the camera read this map's ground: once for all target files, or once for each
    #[arg(long, value_name = "MAP")]
    pub level: Vec<PathBuf>,
    /// Play through this map's zones, modifiers, bounds and ground: once for all target files, or
    /// once for each
    #[arg(long, value_name = "MAP", conflicts_with = "level")]
    pub map: Vec<PathBuf>,
}

impl TargetFlags {
    pub fn units(&self) -> FileUnits {
        FileUnits::new(self.scale.unwrap_or(1.0), self.y_up)
    }
}

/// `--start`, `--solid` and `--player`.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct MapFlags {
    /// Start in the zone of this name, or with the feet at X,Y in tiles
    #[arg(long, value_name = "ZONE|X,Y", value_parser = start, allow_hyphen_values = true)]
    pub start: Option<Start>,
    /// Take this layer as the solid ground, in place of the guess (repeatable)
    #[arg(long, value_name = "LAYER")]
    pub solid: Vec<String>,
    /// The player's numbers [default: the player.json beside the map, or else the fox's]
    #[arg(long, value_name = "FILE")]
    pub player: Option<PathBuf>,
}

impl MapFlags {
    /// How to play `map` with these flags and those trees.
    pub fn setup(&self, map: Option<PathBuf>, trees: &TreeFlags, aspect: f64) -> Setup {
        let (Self { start, solid, player }, TreeFlags { tree, set }) =
            (self.clone(), trees.clone());
        Setup { map, player, tree, set, start, solid, aspect, peaceful: false }
    }
}

/// The value stays text, since only the tree knows which type its property has.
pub(super) fn setting(text: &str) -> Result<(String, Value), String> {
    match text.split_once('=') {
        Some((name, value)) if !name.trim().is_empty() => {
            Ok((name.trim().to_owned(), value.trim().into()))
        }
        _ => Err("write a name and a value, as in Zoom=12".to_owned()),
    }
}

pub(super) fn time_limit(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse::<f64>().ok().filter(|seconds| *seconds > 0.0);
    (seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
        .ok_or("give a number of seconds above 0".to_owned())
}

pub(super) fn frame_rate(text: &str) -> Result<f64, String> {
    (text.trim().parse().ok()).filter(|fps| FRAME_RATES.contains(fps)).ok_or(format!(
        "give a number from {} to {}",
        FRAME_RATES.start(),
        FRAME_RATES.end()
    ))
}

pub(super) fn aspect(text: &str) -> Result<f64, String> {
    let (width, height) = text.split_once([':', 'x', '/']).unwrap_or((text, "1"));
    let side = |text: &str| text.trim().parse().ok().filter(|side: &f64| *side > 0.0);
    (side(width).zip(side(height)))
        .map(|(width, height)| width / height)
        .filter(|ratio| ASPECTS.contains(ratio))
        .ok_or("give a width and a height, as in 16:9, between 1:100 and 100:1".to_owned())
}

/// Reads `X,Y`.
pub(super) fn place(text: &str) -> Option<[f64; 2]> {
    let number = |text: &str| text.trim().parse::<f64>().ok();
    text.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]))
}

fn start(text: &str) -> Result<Start, String> {
    match place(text) {
        Some([x, y]) if x.is_finite() && y.is_finite() => Ok(Start::At([x, y])),
        None if !text.trim().is_empty() && !text.starts_with("--") => {
            Ok(Start::Zone(text.to_owned()))
        }
        _ => Err("give a zone's name, or a place in tiles, as in 40,12".to_owned()),
    }
}

pub(super) fn scale(text: &str) -> Result<f64, String> {
    let (tiles, units) = text.split_once('/').unwrap_or((text, "1"));
    (tiles.trim().parse::<f64>().ok().zip(units.trim().parse::<f64>().ok()))
        .map(|(tiles, units)| tiles / units)
        .filter(|scale| SCALES.contains(scale))
        .ok_or("give the tiles in one unit of the file, above 0, as in 0.5 or 1/16".to_owned())
}
