//! What the player has chosen in the menu.

mod store;
mod v1;

pub use store::Store;

use super::input::{Bindings, Button, Key, KeyboardLayout};
use leadroom_camera::{Comfort, Rigs};
use leadroom_game::Game;

/// The settings in use. The file's form is in `v1.rs`.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Settings {
    pub volume: f64,
    pub reduced_motion: bool,
    /// The share of kickback and shake that is shown.
    pub kickback: f64,
    pub fullscreen: bool,
    /// Factors on the rigs' own sensitivities.
    pub mouse_look: f64,
    pub stick_look: f64,
    pub invert_look: bool,
    /// Tiles a second.
    pub fly_speed: f64,
    /// Degrees for each count of the mouse.
    pub fly_sensitivity: f64,
    /// A half-life in seconds.
    pub fly_smoothing: f64,
    pub fly_mouse_look: bool,
    pub fly_collision: bool,
    pub fly_pauses: bool,
    pub keys: Bindings<Key>,
    pub buttons: Bindings<Button>,
    /// False for keys that were rebound in release 0.1.0, which on X11 went by their letters.
    keys_by_place: bool,
    /// What a later release has added, kept for it.
    others: serde_json::Map<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Self {
        let fly = Rigs::default().fly;
        Self {
            volume: 0.7,
            reduced_motion: false,
            kickback: 1.0,
            fullscreen: false,
            mouse_look: 1.0,
            stick_look: 1.0,
            invert_look: false,
            fly_speed: fly.speed,
            fly_sensitivity: fly.mouse_sensitivity,
            fly_smoothing: fly.smoothing,
            fly_mouse_look: fly.mouse_look,
            fly_collision: fly.collision,
            fly_pauses: false,
            keys: Bindings::default(),
            buttons: Bindings::default(),
            keys_by_place: true,
            others: serde_json::Map::new(),
        }
    }
}

/// A setting that is a number.
pub struct Dial {
    pub(super) label: &'static str,
    pub(super) value: fn(&mut Settings) -> &mut f64,
    pub(super) range: [f64; 2],
    pub(super) step: f64,
    pub(super) show: fn(f64) -> String,
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

#[rustfmt::skip]
#[allow(missing_docs)]
impl Dial {
    pub const VOLUME: Self = Self { label: "Volume", value: |s| &mut s.volume, range: [0.0, 1.0], step: 0.1, show: percent };
    pub const KICKBACK: Self = Self { label: "Kickback and shake", value: |s| &mut s.kickback, range: [0.0, 1.0], step: 0.1, show: percent };
    pub const MOUSE_LOOK: Self = Self { label: "Mouse look", value: |s| &mut s.mouse_look, range: [0.1, 4.0], step: 0.1, show: percent };
    pub const STICK_LOOK: Self = Self { label: "Stick look", value: |s| &mut s.stick_look, range: [0.1, 4.0], step: 0.1, show: percent };
    pub const FLY_SPEED: Self = Self { label: "Fly speed, tiles/s", value: |s| &mut s.fly_speed, range: [1.0, 40.0], step: 1.0, show: |n| format!("{n:.0}") };
    pub const FLY_SENSITIVITY: Self = Self { label: "Fly mouse, °/count", value: |s| &mut s.fly_sensitivity, range: [0.01, 0.5], step: 0.01, show: |n| format!("{n:.2}") };
    pub const FLY_SMOOTHING: Self = Self { label: "Fly smoothing, s", value: |s| &mut s.fly_smoothing, range: [0.0, 0.5], step: 0.05, show: |n| format!("{n:.2}") };

    const ALL: [Self; 7] = [
        Self::VOLUME, Self::KICKBACK, Self::MOUSE_LOOK, Self::STICK_LOOK,
        Self::FLY_SPEED, Self::FLY_SENSITIVITY, Self::FLY_SMOOTHING,
    ];
}

impl Dial {
    /// Sets it to the step nearest to `value`.
    pub(super) fn set(&self, settings: &mut Settings, value: f64) {
        let steps_in_one = (1.0 / self.step).round();
        let stepped = (value * steps_in_one).round() / steps_in_one;
        *(self.value)(settings) = stepped.clamp(self.range[0], self.range[1]);
    }
}

impl Settings {
    /// The same, with every number within its range.
    fn clamped(mut self) -> Self {
        for dial in &Dial::ALL {
            let value = (dial.value)(&mut self);
            *value = value.clamp(dial.range[0], dial.range[1]);
        }
        self
    }

    /// Turns keys that were stored by their letters into the places that have those letters.
    pub fn move_keys_to_their_places(&mut self, layout: &KeyboardLayout) {
        if !std::mem::replace(&mut self.keys_by_place, true) {
            self.keys.map(|key| layout.place_of(key));
        }
    }

    /// Makes the game's camera as gentle as these settings ask.
    pub fn apply_comfort(&self, game: &mut Game) {
        let comfort = Comfort::new(self.reduced_motion, self.kickback);
        if game.director().camera().comfort() != comfort {
            game.director_mut().camera_mut().set_comfort(comfort);
        }
    }

    /// Makes the game's 3D views handle as these settings ask.
    pub fn apply_handling(&self, game: &mut Game) {
        let (mut rigs, usual) = (game.director().rigs().clone(), Rigs::default());
        rigs.first.mouse_sensitivity = usual.first.mouse_sensitivity * self.mouse_look;
        rigs.first.stick_sensitivity = usual.first.stick_sensitivity * self.stick_look;
        rigs.orbit.mouse_sensitivity = usual.orbit.mouse_sensitivity.map(|n| n * self.mouse_look);
        rigs.orbit.stick_sensitivity = usual.orbit.stick_sensitivity.map(|n| n * self.stick_look);
        rigs.invert_look = self.invert_look;
        rigs.fly.stick_sensitivity = usual.fly.stick_sensitivity * self.stick_look;
        rigs.fly.speed = self.fly_speed;
        rigs.fly.mouse_sensitivity = self.fly_sensitivity;
        rigs.fly.smoothing = self.fly_smoothing;
        rigs.fly.mouse_look = self.fly_mouse_look;
        rigs.fly.collision = self.fly_collision;
        game.director_mut().set_rigs(rigs).expect("every dial's range suits the rigs");
        game.set_pause_in_fly(self.fly_pauses);
    }
}
