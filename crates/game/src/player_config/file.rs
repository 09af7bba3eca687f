//! Version 1 of `player.json`. People keep these files, so no name, default or range here may
//! change. A name may be added if its default leaves the player as they were.

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::{LoadedPlayer, PlayerConfig};
use leadroom_camera::{Error, Problem, names};

const VERSION: f64 = 1.0;
/// More than a file of ours has names.
const MOST_PROBLEMS: usize = 100;

struct Key {
    name: &'static str,
    default: f64,
    range: [f64; 2],
}

const fn key(name: &'static str, default: f64, range: [f64; 2]) -> Key {
    Key { name, default, range }
}

/// The names of the first release, in the order in which recordings fingerprint them.
const FIRST_KEYS: [Key; 24] = [
    key("width", 0.75, [0.2, 4.0]),
    key("height", 1.7, [0.2, 4.0]),
    key("run_speed", 10.0, [0.1, 100.0]),
    key("acceleration", 90.0, [1.0, 10_000.0]),
    key("air_acceleration", 75.0, [0.0, 10_000.0]),
    key("gravity", 60.0, [1.0, 1000.0]),
    key("jump_speed", 20.5, [0.0, 100.0]),
    key("released_jump_gravity", 180.0, [1.0, 10_000.0]),
    key("fastest_fall", 24.0, [1.0, 100.0]),
    key("coyote_time", 0.1, [0.0, 1.0]),
    key("jump_buffer", 0.12, [0.0, 1.0]),
    key("wall_slide_speed", 4.0, [0.1, 100.0]),
    key("wall_jump_speed", 20.0, [0.0, 100.0]),
    key("wall_jump_push", 10.0, [0.0, 100.0]),
    key("wall_jump_lock", 0.15, [0.0, 1.0]),
    key("steepest_slope", 50.0, [1.0, 70.0]),
    key("step_height", 0.3, [0.0, 1.0]),
    key("shot_speed", 32.0, [1.0, 200.0]),
    key("shot_range", 20.0, [1.0, 48.0]),
    key("shot_interval", 0.12, [0.0, 10.0]),
    key("shot_kick", 0.3, [0.0, 10.0]),
    key("hard_landing_height", 4.8, [0.0, 1000.0]),
    key("hard_landing_kick", 1.1, [0.0, 10.0]),
    key("hearts", 3.0, [1.0, 20.0]),
];

const ADDED_KEYS: [Key; 8] = [
    key("air_jumps", 0.0, [0.0, 100.0]),
    key("air_jump_speed", 0.0, [0.0, 100.0]),
    key("dash_speed", 0.0, [0.0, 100.0]),
    key("dash_time", 0.18, [0.01, 2.0]),
    key("dash_cooldown", 0.25, [0.0, 60.0]),
    key("dash_directions", 2.0, [2.0, 8.0]),
    key("air_dashes", 1.0, [0.0, 100.0]),
    key("climb_speed", 0.0, [0.0, 100.0]),
];

const WHOLE_NUMBERS: [&str; 3] = ["hearts", "air_jumps", "air_dashes"];

/// Each name that has an effect only while the second is above 0.
const DEPENDENT: [[&str; 2]; 5] = [
    ["air_jump_speed", "air_jumps"],
    ["dash_time", "dash_speed"],
    ["dash_cooldown", "dash_speed"],
    ["dash_directions", "dash_speed"],
    ["air_dashes", "dash_speed"],
];

fn keys() -> impl Iterator<Item = &'static Key> + Clone {
    FIRST_KEYS.iter().chain(&ADDED_KEYS)
}

fn key_named(name: &str) -> Option<&'static Key> {
    keys().find(|key| names::same(key.name, name))
}

/// The entries of a file, as written.
pub(super) struct PlayerFile {
    text: String,
    entries: Vec<Entry>,
}

struct Entry {
    name: String,
    value: Value,
}

impl Entry {
    fn number(&self) -> Option<f64> {
        self.value.as_f64().or_else(|| self.value.as_str()?.trim().parse().ok())
    }

    fn is_version(&self) -> bool {
        names::same(&self.name, "version")
    }

    /// Whether its name is one of ours, or a slip for one.
    fn is_meant_for_us(&self) -> bool {
        let name = names::fold(&self.name);
        let is_near = |key: &Key| {
            let slips = key.name.len() / 5;
            name.len() <= key.name.len() + slips
                && strsim::damerau_levenshtein(&name, &names::fold(key.name)) <= slips
        };
        keys().any(is_near)
    }
}

impl PlayerFile {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let Entries(entries) = serde_json::from_str(text).map_err(|error| {
            Problem::error(error.to_string(), "write one JSON object of names and numbers")
                .at_line(error.line())
        })?;
        Ok(Self { text: text.to_owned(), entries })
    }

    fn settings(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_version())
    }

    pub fn has_only_other_names(&self) -> bool {
        self.settings().count() > 0 && !self.settings().any(Entry::is_meant_for_us)
    }

    /// Whether most of its names are not ours, and the rest do not make a character.
    pub fn is_another_programs(&self) -> bool {
        let ours = self.settings().filter(|entry| entry.is_meant_for_us()).count();
        let moves = |entry: &Entry| {
            key_named(&entry.name).is_some_and(|key| !["width", "height"].contains(&key.name))
        };
        2 * ours < self.settings().count()
            && (!self.settings().any(moves) || self.to_player().is_err())
    }

    pub fn to_player(&self) -> Result<LoadedPlayer, Error> {
        if let Some(entry) = self.entries.iter().find(|entry| entry.is_version())
            && entry.number().is_none_or(|version| version > VERSION)
        {
            let cause = format!("version {} is not one that this leadroom reads", entry.value);
            return Err(self.locate(entry, Problem::error(cause, "update leadroom")).into());
        }
        let problems =
            self.settings().filter_map(|entry| Some(self.locate(entry, self.problem(entry)?)));
        let warnings = Error::unless_warnings(problems.take(MOST_PROBLEMS).collect())?;
        Ok(LoadedPlayer { config: self.config(), warnings })
    }

    /// The entry that counts for a name: the last of the spelling that comes first.
    fn entry(&self, name: &str) -> Option<&Entry> {
        let first = self.entries.iter().find(|entry| names::same(&entry.name, name))?;
        self.entries.iter().rfind(|entry| entry.name == first.name)
    }

    fn number(&self, name: &str) -> f64 {
        let key = key_named(name).expect("the name is in the tables above");
        let given = self.entry(name).and_then(Entry::number);
        given.filter(|number| (key.range[0]..=key.range[1]).contains(number)).unwrap_or(key.default)
    }

    fn problem(&self, entry: &Entry) -> Option<Problem> {
        let Entry { name, value } = entry;
        let Some(key) = key_named(name) else {
            let remedy = names::suggest(name, keys().map(|key| key.name));
            return Some(Problem::warning(format!("`{name}` is unknown"), remedy));
        };
        if let Some(other) = self.entry(name).filter(|other| !std::ptr::eq(*other, entry)) {
            let cause = format!("`{name}` is given twice, and {} is used", other.value);
            return Some(Problem::warning(cause, "keep one of them"));
        }
        let [least, most] = key.range;
        let wrong = |remedy: &str| Some(Problem::error(format!("`{name}` is {value}"), remedy));
        let number = entry.number().unwrap_or(f64::NAN);
        if key.name == "dash_directions" && ![2.0, 4.0, 8.0].contains(&number) {
            return wrong("give 2, 4 or 8");
        }
        if !(least..=most).contains(&number) {
            return wrong(&format!("give a number from {least} to {most}"));
        }
        if WHOLE_NUMBERS.contains(&key.name) && number.fract() != 0.0 {
            let cause = format!("`{name}` is {value}, which counts as {}", number.floor());
            return Some(Problem::warning(cause, "give a whole number"));
        }
        let [_, needed] = DEPENDENT.iter().find(|pair| pair[0] == key.name)?;
        (number != key.default && self.number(needed) == 0.0).then(|| {
            let cause = format!("`{name}` has no effect while `{needed}` is 0");
            Problem::warning(cause, format!("set `{needed}` above 0"))
        })
    }

    fn locate(&self, entry: &Entry, problem: Problem) -> Problem {
        let quoted = format!("\"{}\"", entry.name);
        problem.at_line(self.text.lines().position(|line| line.contains(&quoted)).unwrap_or(0) + 1)
    }

    fn config(&self) -> PlayerConfig {
        let number = |name: &str| self.number(name);
        let air_jump_speed = Some(number("air_jump_speed")).filter(|speed| *speed > 0.0);
        PlayerConfig {
            width: number("width"),
            height: number("height"),
            run_speed: number("run_speed"),
            acceleration: number("acceleration"),
            air_acceleration: number("air_acceleration"),
            gravity: number("gravity"),
            jump_speed: number("jump_speed"),
            released_jump_gravity: number("released_jump_gravity"),
            fastest_fall: number("fastest_fall"),
            coyote_time: number("coyote_time"),
            jump_buffer: number("jump_buffer"),
            wall_slide_speed: number("wall_slide_speed"),
            wall_jump_speed: number("wall_jump_speed"),
            wall_jump_push: number("wall_jump_push"),
            wall_jump_lock: number("wall_jump_lock"),
            steepest_slope: number("steepest_slope"),
            step_height: number("step_height"),
            shot_speed: number("shot_speed"),
            shot_range: number("shot_range"),
            shot_interval: number("shot_interval"),
            shot_kick: number("shot_kick"),
            hard_landing_height: number("hard_landing_height"),
            hard_landing_kick: number("hard_landing_kick"),
            hearts: number("hearts") as u32,
            air_jumps: number("air_jumps") as u32,
            air_jump_speed: air_jump_speed.unwrap_or(number("jump_speed")),
            dash_speed: number("dash_speed"),
            dash_time: number("dash_time"),
            dash_cooldown: number("dash_cooldown"),
            dash_directions: number("dash_directions") as u32,
            air_dashes: number("air_dashes") as u32,
            climb_speed: number("climb_speed"),
            fingerprint: self.fingerprint(),
        }
    }

    /// An added name counts only when it is used, so that older recordings keep their fingerprint.
    fn fingerprint(&self) -> u64 {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        let is_used = ADDED_KEYS.iter().any(|key| self.number(key.name) != key.default);
        let counted = FIRST_KEYS.iter().chain(ADDED_KEYS.iter().filter(|_| is_used));
        let numbers = counted.map(|key| self.number(key.name));
        numbers.fold(0, |sum, number| (sum.rotate_left(23) ^ number.to_bits()).wrapping_mul(MIX))
    }
}

/// A JSON object read as a list, since a map would hide a name that is given twice.
struct Entries(Vec<Entry>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry()? {
            self.0.push(Entry { name, value });
        }
        Ok(self)
    }
}
