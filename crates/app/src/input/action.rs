//! What a key or a button can do, and what does it at first.

use macroquad::input::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};

use super::{Button, Key};
use leadroom_camera::names;

/// Each row: the variant, its name in the settings file and in signs, its label in menus, its
/// default keys and its default gamepad button. The names are stored, so they never change.
macro_rules! actions {
    ($($action:ident $name:literal $label:literal [$($key:expr),*] $button:expr;)*) => {
        /// Something that the player can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Action { $(#[doc = $label] #[serde(rename = $name)] $action),* }

        impl Action {
            /// Every action, in the order of the menu.
            pub const ALL: &[Self] = &[$(Self::$action),*];

            /// What menus call it.
            pub fn label(self) -> &'static str {
                match self { $(Self::$action => $label),* }
            }

            /// The action that `{name}` stands for in a sign's text.
            pub fn named(name: &str) -> Option<Self> {
                let known = [$(($name, Self::$action),)* ("dash", Self::Boost)];
                known.into_iter().find(|known| names::same(known.0, name)).map(|known| known.1)
            }

            pub(super) fn default_keys(self) -> Vec<Key> {
                use KeyCode::*;
                match self { $(Self::$action => vec![$($key.into()),*]),* }
            }

            pub(super) fn default_buttons(self) -> Vec<Button> {
                use Button::*;
                Vec::from_iter(match self { $(Self::$action => $button),* })
            }
        }
    };
}

actions! {
    Left "left" "Left" [Left, A] None;
    Right "right" "Right" [Right, D] None;
    Up "up" "Up" [Up, W] None;
    Down "down" "Down" [Down, S] None;
    Jump "jump" "Jump" [Space, Z] Some(South);
    Fire "fire" "Fire" [X, MouseButton::Left] Some(West);
    Use "use" "Use, talk" [E, C] Some(North);
    Skip "skip" "Skip a scene" [Enter] Some(East);
    PeekLeft "peek-left" "Peek left" [J] Some(PadLeft);
    PeekRight "peek-right" "Peek right" [L] Some(PadRight);
    PeekUp "peek-up" "Peek up" [I] Some(PadUp);
    PeekDown "peek-down" "Peek down" [K] Some(PadDown);
    View "view" "Next view" [V] Some(RightBumper);
    Fly "fly" "Fly camera" [F] Some(RightStick);
    Sink "sink" "Fly down" [LeftControl] Some(LeftTrigger);
    Boost "boost" "Dash, fly faster" [LeftShift] Some(RightTrigger);
    Tree "tree" "Next tree" [T] Some(LeftBumper);
    PreviousTree "previous-tree" "Previous tree" [G] None;
    Overlay "overlay" "Overlay" [O] Some(LeftStick);
    Lab "lab" "Camera lab" [F2, GraveAccent] None;
    Compare "compare" "Side by side" [B] None;
    Reset "reset" "Reset sliders" [R] None;
    Help "help" "Help" [H, F1] Some(Select);
    Pause "pause" "Pause" [Escape, P] Some(Start);
    Restart "restart" "Restart" [Backspace] None;
    Fullscreen "fullscreen" "Fullscreen" [F11] None;
}
