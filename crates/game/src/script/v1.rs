//! The JSON in a recording of version 1. People keep these files, so nothing here may change.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::conditions::Conditions;
use crate::{Setup, Start};
use leadroom_camera::{Comfort, Rigs, Value};

/// A `setup` line.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SetupLine {
    map: Option<PathBuf>,
    tree: Option<String>,
    set: Vec<(String, StoredValue)>,
    start: Option<StoredStart>,
    solid: Vec<String>,
    aspect: f64,
    peaceful: bool,
}

impl Default for SetupLine {
    fn default() -> Self {
        (&Setup::default()).into()
    }
}

/// A `conditions` line. Version 1 writes a fingerprint as a `u64`.
#[derive(Serialize, Deserialize)]
pub(super) struct ConditionsLine<Fingerprint = u64> {
    map: Fingerprint,
    player: Fingerprint,
    aspect: f64,
    tree: Option<String>,
    set: Vec<(String, StoredValue)>,
    pause_in_fly: bool,
    /// The JSON form of [`Rigs`] is part of the library's API, so it is as fixed as this file.
    rigs: Rigs,
    /// Reduced motion, and the scale of effects.
    comfort: Option<(bool, f64)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredStart {
    Zone(String),
    At([f64; 2]),
}

#[derive(Serialize, Deserialize)]
enum StoredValue {
    Number(f64),
    Share(f64),
    Bool(bool),
    Text(String),
    Points(Vec<[f64; 2]>),
}

fn store(set: &[(String, Value)]) -> Vec<(String, StoredValue)> {
    let stored = |value: &Value| match value.clone() {
        Value::Number(number) => StoredValue::Number(number),
        Value::Share(share) => StoredValue::Share(share),
        Value::Bool(on) => StoredValue::Bool(on),
        Value::Text(text) => StoredValue::Text(text),
        Value::Points(points) => StoredValue::Points(points),
        other => StoredValue::Text(other.to_string()),
    };
    set.iter().map(|(name, value)| (name.clone(), stored(value))).collect()
}

fn load(set: Vec<(String, StoredValue)>) -> Vec<(String, Value)> {
    let loaded = |value: StoredValue| match value {
        StoredValue::Number(number) => Value::Number(number),
        StoredValue::Share(share) => Value::Share(share),
        StoredValue::Bool(on) => Value::Bool(on),
        StoredValue::Text(text) => Value::Text(text),
        StoredValue::Points(points) => Value::Points(points),
    };
    set.into_iter().map(|(name, value)| (name, loaded(value))).collect()
}

impl From<&Setup> for SetupLine {
    fn from(setup: &Setup) -> Self {
        let Setup { map, tree, set, start, solid, aspect, peaceful, player: _ } = setup.clone();
        let start = start.map(|start| match start {
            Start::Zone(name) => StoredStart::Zone(name),
            Start::At(feet) => StoredStart::At(feet),
        });
        Self { map, tree, set: store(&set), start, solid, aspect, peaceful }
    }
}

impl From<SetupLine> for Setup {
    fn from(line: SetupLine) -> Self {
        let SetupLine { map, tree, set, start, solid, aspect, peaceful } = line;
        let start = start.map(|start| match start {
            StoredStart::Zone(name) => Start::Zone(name),
            StoredStart::At(feet) => Start::At(feet),
        });
        Self { map, tree, set: load(set), start, solid, aspect, peaceful, player: None }
    }
}

impl<Fingerprint: From<u64>> From<&Conditions> for ConditionsLine<Fingerprint> {
    fn from(conditions: &Conditions) -> Self {
        Self {
            map: conditions.map_fingerprint.into(),
            player: conditions.player_fingerprint.into(),
            aspect: conditions.aspect,
            tree: conditions.tree.clone(),
            set: store(&conditions.set),
            pause_in_fly: conditions.pause_in_fly,
            rigs: conditions.rigs.clone(),
            comfort: Some((conditions.comfort.reduced_motion, conditions.comfort.effect_scale)),
        }
    }
}

impl<Fingerprint: Into<u64>> From<ConditionsLine<Fingerprint>> for Conditions {
    fn from(line: ConditionsLine<Fingerprint>) -> Self {
        let comfort = line.comfort.map(|(reduced, scale)| Comfort::new(reduced, scale));
        Self {
            map_fingerprint: line.map.into(),
            player_fingerprint: line.player.into(),
            aspect: line.aspect,
            tree: line.tree,
            set: load(line.set),
            pause_in_fly: line.pause_in_fly,
            rigs: line.rigs,
            comfort: comfort.unwrap_or_default(),
        }
    }
}
