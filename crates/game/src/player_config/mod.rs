//! The player's numbers, and which file they come from.

mod file;

use std::path::Path;

use glam::DVec2;

use crate::Shipped;
use file::PlayerFile;
use leadroom_camera::{Error, Problem};
use leadroom_level::Files;

/// The fox's numbers, as [`Shipped::shipped`] takes the path.
pub(crate) const SHIPPED_PLAYER: &str = "assets/player.json";
const BESIDE_THE_MAP: &str = "player.json";

/// How the player moves and shoots, in tiles, seconds and degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerConfig {
    /// The body's width.
    pub width: f64,
    /// The body's height.
    pub height: f64,
    /// Top speed on the ground.
    pub run_speed: f64,
    /// Higher starts, stops and turns more sharply.
    pub acceleration: f64,
    /// Higher steers a jump more freely.
    pub air_acceleration: f64,
    /// Higher feels heavier.
    pub gravity: f64,
    /// Speed at take-off.
    pub jump_speed: f64,
    /// Gravity while rising with `jump` released. Higher makes a tap a smaller hop.
    pub released_jump_gravity: f64,
    /// Top speed in a fall.
    pub fastest_fall: f64,
    /// How long after leaving a ledge or a wall a jump still works.
    pub coyote_time: f64,
    /// How long before landing a jump may be pressed.
    pub jump_buffer: f64,
    /// Top speed down a wall that the player pushes against.
    pub wall_slide_speed: f64,
    /// Upward speed of a wall jump.
    pub wall_jump_speed: f64,
    /// Its speed away from the wall.
    pub wall_jump_push: f64,
    /// How long the stick cannot steer back after it.
    pub wall_jump_lock: f64,
    /// Anything steeper is a wall.
    pub steepest_slope: f64,
    /// The highest step that is walked up or down.
    pub step_height: f64,
    /// The speed of a shot.
    pub shot_speed: f64,
    /// How far a shot flies.
    pub shot_range: f64,
    /// The least time between shots.
    pub shot_interval: f64,
    /// How far a shot kicks the camera.
    pub shot_kick: f64,
    /// The least fall that kicks the camera.
    pub hard_landing_height: f64,
    /// The kick that ever longer falls approach.
    pub hard_landing_kick: f64,
    /// The hits that send the player back to the checkpoint.
    pub hearts: u32,
    /// Jumps that can be made in the air before the next landing.
    pub air_jumps: u32,
    /// Upward speed of each.
    pub air_jump_speed: f64,
    /// Speed during a dash. 0 is no dash.
    pub dash_speed: f64,
    /// How long a dash lasts.
    pub dash_time: f64,
    /// The least time from the end of one dash to the start of the next.
    pub dash_cooldown: f64,
    /// 2 dashes left and right, 4 also up and down, and 8 also diagonally.
    pub dash_directions: u32,
    /// Dashes that can be made in the air before the next landing.
    pub air_dashes: u32,
    /// Speed on a ladder. 0 cannot climb.
    pub climb_speed: f64,
    /// Changes with any number, so that a recording can tell.
    pub(crate) fingerprint: u64,
}

/// A player's numbers, and what is doubtful in their file.
#[derive(Debug)]
pub struct LoadedPlayer {
    /// The numbers.
    pub config: PlayerConfig,
    /// The warnings.
    pub warnings: Vec<Problem>,
}

impl PlayerConfig {
    /// A `player.json` with the fox's value for every name, to start from.
    pub fn template() -> &'static str {
        leadroom_assets::PLAYER
    }

    /// Reads the `chosen` file, or else the `player.json` beside `map`, or else the fox's.
    pub fn load(files: &Files, map: &Path, chosen: Option<&Path>) -> Result<LoadedPlayer, Error> {
        let shipped = files.shipped(SHIPPED_PLAYER);
        let beside = map.with_file_name(BESIDE_THE_MAP);
        let read = |path: &Path| -> Result<PlayerFile, Error> {
            PlayerFile::parse(&files.read_text(path)?).map_err(|e| e.in_file(path.display()))
        };
        if let Some(path) = chosen {
            let file = read(path)?;
            if file.has_only_other_names() {
                let remedy = "name a file like the player.json that `leadroom new` writes";
                let problem = Problem::error("this sets none of the player's numbers", remedy);
                return Err(problem.in_file(path.display()).into());
            }
            return loaded_from(&file, path);
        }
        if !files.exists(&beside) {
            return loaded_from(&read(&shipped)?, &shipped);
        }
        let file = read(&beside)?;
        if !file.is_another_programs() {
            return loaded_from(&file, &beside);
        }
        // Sprite sheets and other games' settings are often called player.json too.
        let mut fox = loaded_from(&read(&shipped)?, &shipped)?;
        let cause = "this is not a file of leadroom's player numbers, so the fox's are used";
        let remedy = "put your character's numbers in another file, and give it with `--player`";
        fox.warnings.push(Problem::warning(cause, remedy).in_file(beside.display()));
        Ok(fox)
    }

    /// Reads the text of a `player.json`.
    pub fn parse(json: &str) -> Result<LoadedPlayer, Error> {
        PlayerFile::parse(json)?.to_player()
    }

    pub(crate) fn size(&self) -> DVec2 {
        DVec2::new(self.width, self.height)
    }
}

fn loaded_from(file: &PlayerFile, path: &Path) -> Result<LoadedPlayer, Error> {
    let LoadedPlayer { config, warnings } =
        file.to_player().map_err(|error| error.in_file(path.display()))?;
    let warnings = warnings.into_iter().map(|problem| problem.in_file(path.display())).collect();
    Ok(LoadedPlayer { config, warnings })
}
