//! What a key or a button can do, and what does it at first.

use macroquad::input::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};

use super::{Button, Key};

macro_rules! actions {
    ($($action:ident $label:literal [$($key:expr),*] $button:expr;)*) => {
        /// Something that the player can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Action { $(#[doc = $label] $action),* }

        impl Action {
            /// Every action, in the order of the menu.
            pub const ALL: &[Self] = &[$(Self::$action),*];

            /// What menus call it.
            pub fn label(self) -> &'static str {
                match self { $(Self::$action => $label),* }
            }

            /// The action that `{name}` stands for in a sign's text.
            pub fn named(name: &str) -> Option<Self> {
                let names = [$((stringify!($action), Self::$action)),*];
                names.into_iter().find(|known| leadroom_camera::names::same(known.0, name)).map(|known| known.1)
            }

            pub(super) fn default_keys(self) -> Vec<Key> {
                use KeyCode::*;
                match self { $(Self::$action => vec![$($key.into()),*]),* }
            }

            /// Its button on a gamepad.
            pub fn button(self) -> Option<Button> {
                use Button::*;
                match self { $(Self::$action => $button),* }
            }
        }
    };
}

actions! {
    Left "Left" [Left, A] None;
    Right "Right" [Right, D] None;
    Up "Up" [Up, W] None;
    Down "Down" [Down, S] None;
    Jump "Jump" [Space, Z] Some(South);
    Fire "Fire" [X, MouseButton::Left] Some(West);
    Use "Use, talk" [E, C] Some(North);
    Skip "Skip a scene" [Enter] Some(East);
    PeekLeft "Peek left" [J] Some(PadLeft);
    PeekRight "Peek right" [L] Some(PadRight);
    PeekUp "Peek up" [I] Some(PadUp);
    PeekDown "Peek down" [K] Some(PadDown);
    View "Next view" [V] Some(RightBumper);
    Fly "Fly camera" [F] Some(RightStick);
    Sink "Fly down" [LeftControl] Some(LeftTrigger);
    Boost "Fly faster" [LeftShift] Some(RightTrigger);
    Tree "Next tree" [T] Some(LeftBumper);
    PreviousTree "Previous tree" [G] None;
    Overlay "Overlay" [O] Some(LeftStick);
    Lab "Camera lab" [F2, GraveAccent] None;
    Help "Help" [H, F1] Some(Select);
    Pause "Pause" [Escape, P] Some(Start);
    Restart "Restart" [Backspace] None;
    Fullscreen "Fullscreen" [F11] None;
}
