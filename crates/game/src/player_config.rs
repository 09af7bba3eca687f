//! The player's numbers, from `assets/player.json`.

use std::sync::LazyLock;

use glam::DVec2;
use serde_json::{Map, Value};

use crate::Shipped;
use leadroom_camera::{Error, Problem, names};
use leadroom_level::Files;

const FILE: &str = "assets/player.json";
const VERSION: f64 = 1.0;

/// The shipped file, which supplies whatever a user's file leaves out.
static SHIPPED: LazyLock<Map<String, Value>> =
    LazyLock::new(|| serde_json::from_str(leadroom_assets::PLAYER).unwrap_or_default());

macro_rules! config {
    ($($(#[$doc:meta])* $name:ident: $least:literal..=$most:literal,)*) => {
        /// How the player moves and shoots, in tiles, seconds and degrees.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct PlayerConfig {
            $($(#[$doc])* pub $name: f64,)*
        }

        impl PlayerConfig {
            const NAMES: &[&str] = &[$(stringify!($name)),*];

            fn from_fn(mut number: impl FnMut(&str, [f64; 2]) -> f64) -> Self {
                Self { $($name: number(stringify!($name), [$least, $most]),)* }
            }

            pub(super) fn numbers(&self) -> impl Iterator<Item = f64> {
                [$(self.$name),*].into_iter()
            }
        }
    };
}

config! {
    /// The body's width.
    width: 0.2..=4.0,
    /// The body's height.
    height: 0.2..=4.0,
    /// Top speed on the ground.
    run_speed: 0.1..=100.0,
    /// Higher starts, stops and turns more sharply.
    acceleration: 1.0..=10_000.0,
    /// Higher steers a jump more freely.
    air_acceleration: 0.0..=10_000.0,
    /// Higher feels heavier.
    gravity: 1.0..=1000.0,
    /// Speed at take-off.
    jump_speed: 0.0..=100.0,
    /// Gravity while rising with `jump` released. Higher makes a tap a smaller hop.
    released_jump_gravity: 1.0..=10_000.0,
    /// Top speed in a fall.
    fastest_fall: 1.0..=100.0,
    /// How long after leaving a ledge or a wall a jump still works.
    coyote_time: 0.0..=1.0,
    /// How long before landing a jump may be pressed.
    jump_buffer: 0.0..=1.0,
    /// Top speed down a wall that the player pushes against.
    wall_slide_speed: 0.1..=100.0,
    /// Upward speed of a wall jump.
    wall_jump_speed: 0.0..=100.0,
    /// Its speed away from the wall.
    wall_jump_push: 0.0..=100.0,
    /// How long the stick cannot steer back after it.
    wall_jump_lock: 0.0..=1.0,
    /// Anything steeper is a wall.
    steepest_slope: 1.0..=70.0,
    /// The highest step that is walked up or down.
    step_height: 0.0..=1.0,
    /// The speed of a shot.
    shot_speed: 1.0..=200.0,
    /// How far a shot flies.
    shot_range: 1.0..=48.0,
    /// The least time between shots.
    shot_interval: 0.0..=10.0,
    /// How far a shot kicks the camera.
    shot_kick: 0.0..=10.0,
    /// The least fall that kicks the camera.
    hard_landing_height: 0.0..=1000.0,
    /// The kick that ever longer falls approach.
    hard_landing_kick: 0.0..=10.0,
    /// The hits that send the player back to the checkpoint.
    hearts: 1.0..=20.0,
}

impl PlayerConfig {
    /// Reads the checkout's file, or the built-in one. Gives its warnings too.
    pub fn load(files: &Files) -> Result<(Self, Vec<Problem>), Error> {
        let path = files.shipped(FILE);
        let in_file = |problem: Problem| problem.in_file(path.display());
        let (config, warnings) =
            Self::parse(&files.read_text(&path)?).map_err(|e| e.in_file(path.display()))?;
        Ok((config, warnings.into_iter().map(in_file).collect()))
    }

    /// Reads the text of a settings file. Gives its warnings too.
    pub fn parse(json: &str) -> Result<(Self, Vec<Problem>), Error> {
        let given: Map<String, Value> = serde_json::from_str(json).map_err(|error| {
            Problem::error(error.to_string(), "write one JSON object of names and numbers")
                .at_line(error.line())
        })?;
        let place = |key: &str, problem: Problem| {
            let line = json.lines().position(|line| line.contains(&format!("\"{key}\"")));
            problem.at_line(line.unwrap_or(0) + 1)
        };
        let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        let mut problems = Vec::new();
        for (key, value) in &given {
            if names::same(key, "version") {
                if number(value).is_none_or(|version| version > VERSION) {
                    let cause = format!("version {value} is not one that this leadroom reads");
                    return Err(place(key, Problem::error(cause, "update leadroom")).into());
                }
            } else if !Self::NAMES.iter().any(|name| names::same(name, key)) {
                let remedy = names::suggest(key, Self::NAMES.iter().copied());
                problems.push(place(key, Problem::warning(format!("`{key}` is unknown"), remedy)));
            }
        }
        let config = Self::from_fn(|name, [least, most]| {
            let found = given.iter().chain(&*SHIPPED).find(|(key, _)| names::same(key, name));
            let (key, value) = found.map_or((name, &Value::Null), |(key, value)| (key, value));
            number(value).filter(|n| (least..=most).contains(n)).unwrap_or_else(|| {
                let remedy = format!("give a number from {least} to {most}");
                problems.push(place(key, Problem::error(format!("`{key}` is {value}"), remedy)));
                least
            })
        });
        Ok((config, Error::unless_warnings(problems)?))
    }

    pub(super) fn size(&self) -> DVec2 {
        DVec2::new(self.width, self.height)
    }
}
