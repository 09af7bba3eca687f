//! Version 1 of the settings file. Users have these files, so no field here is ever renamed or
//! given another meaning. A new one must be optional.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::input::{Action, Bindings, Button, Key};

pub const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct SettingsFile {
    version: u64,
    volume: f64,
    reduced_motion: bool,
    kickback: f64,
    fullscreen: bool,
    mouse_look: f64,
    stick_look: f64,
    invert_look: bool,
    fly_speed: f64,
    fly_sensitivity: f64,
    fly_smoothing: f64,
    fly_mouse_look: bool,
    fly_collision: bool,
    fly_pauses: bool,
    keys: BTreeMap<Action, Vec<Key>>,
    buttons: BTreeMap<Action, Vec<Button>>,
    keys_by_place: bool,
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

/// What a file means by the fields that it leaves out.
impl Default for SettingsFile {
    fn default() -> Self {
        Self { keys_by_place: false, ..Self::from(&Settings::default()) }
    }
}

impl From<&Settings> for SettingsFile {
    fn from(settings: &Settings) -> Self {
        Self {
            version: VERSION,
            volume: settings.volume,
            reduced_motion: settings.reduced_motion,
            kickback: settings.kickback,
            fullscreen: settings.fullscreen,
            mouse_look: settings.mouse_look,
            stick_look: settings.stick_look,
            invert_look: settings.invert_look,
            fly_speed: settings.fly_speed,
            fly_sensitivity: settings.fly_sensitivity,
            fly_smoothing: settings.fly_smoothing,
            fly_mouse_look: settings.fly_mouse_look,
            fly_collision: settings.fly_collision,
            fly_pauses: settings.fly_pauses,
            keys: settings.keys.table().clone(),
            buttons: settings.buttons.table().clone(),
            keys_by_place: settings.keys_by_place,
            others: settings.others.clone(),
        }
    }
}

impl From<SettingsFile> for Settings {
    fn from(file: SettingsFile) -> Self {
        let keys = Bindings::from_table(file.keys);
        Self {
            volume: file.volume,
            reduced_motion: file.reduced_motion,
            kickback: file.kickback,
            fullscreen: file.fullscreen,
            mouse_look: file.mouse_look,
            stick_look: file.stick_look,
            invert_look: file.invert_look,
            fly_speed: file.fly_speed,
            fly_sensitivity: file.fly_sensitivity,
            fly_smoothing: file.fly_smoothing,
            fly_mouse_look: file.fly_mouse_look,
            fly_collision: file.fly_collision,
            fly_pauses: file.fly_pauses,
            // The default keys were always meant by their places, as W A S D shows.
            keys_by_place: file.keys_by_place || keys == Bindings::default(),
            keys,
            buttons: Bindings::from_table(file.buttons),
            others: file.others,
        }
    }
}
