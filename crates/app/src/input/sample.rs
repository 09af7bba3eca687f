//! What the player did during one frame.

use glam::DVec2;
use serde::Deserialize;

use super::{Action, Key, Pads};
use crate::settings::Settings;

/// What the player holds, which decides what prompts call the controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

/// The buttons on the web page. Each stands for an action, whatever keys are bound.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Touch {
    /// Whether the page shows its touch controls.
    pub shown: bool,
    /// The buttons that are down.
    pub held: Vec<Action>,
    /// Those that went down, even if they are up again.
    pub pressed: Vec<Action>,
}

/// The state of every device during one frame.
#[derive(Clone, Debug, Default)]
pub struct InputSample {
    /// The keys that are down.
    pub held: Vec<Key>,
    /// Those that went down, even if they are up again.
    pub pressed: Vec<Key>,
    /// The gamepads, and the sticks of the touch controls.
    pub pads: Pads,
    /// The buttons of the touch controls.
    pub touch: Touch,
    /// The pointer, in the window's real pixels.
    pub pointer: DVec2,
    /// How far a captured mouse moved, in its own counts.
    pub mouse: DVec2,
    /// Positive when the wheel turned up.
    pub wheel: f32,
}

impl InputSample {
    /// Whether a key or button of the action is down.
    pub fn holds(&self, settings: &Settings, action: Action) -> bool {
        settings.keys.of(action).iter().any(|key| self.held.contains(key))
            || settings.buttons.of(action).iter().any(|button| self.pads.held.contains(button))
            || self.touch.held.contains(&action)
    }

    /// Whether a key or button of the action went down.
    pub fn presses(&self, settings: &Settings, action: Action) -> bool {
        settings.keys.of(action).iter().any(|key| self.pressed.contains(key))
            || settings.buttons.of(action).iter().any(|button| self.pads.pressed.contains(button))
            || self.touch.pressed.contains(&action)
    }

    /// Forgets the keys that `taken` picks out, because something else has had them.
    pub fn withhold(&mut self, taken: impl Fn(Key) -> bool) {
        self.held.retain(|key| !taken(*key));
        self.pressed.retain(|key| !taken(*key));
    }

    /// The device in use, given the one that was in use before this frame.
    pub fn device(&self, before: Device) -> Device {
        let pushed = self.pads.sticks.as_flattened().iter().any(|axis| axis.abs() > 0.5);
        match before {
            _ if self.touch.shown => Device::Touch,
            _ if !self.pressed.is_empty() => Device::Keyboard,
            _ if pushed || !self.pads.pressed.is_empty() => Device::Gamepad,
            Device::Touch => Device::Keyboard,
            _ => before,
        }
    }
}
