//! What the pages of the pause menu hold.

use crate::input::Action;
use crate::settings::{Dial, Settings};

/// What the menu asks of the program.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Command {
    Resume,
    /// Close the menu, and do what the action's key does.
    Do(Action),
    Quit,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Main,
    Camera,
    Look,
    Controls,
}

pub enum Item {
    Command(&'static str, Command),
    Open(&'static str, Page),
    Switch(&'static str, fn(&mut Settings) -> &mut bool),
    Slide(Dial),
    Bind(Action),
    ResetControls,
}

impl Item {
    fn action(action: Action) -> Self {
        Self::Command(action.label(), Command::Do(action))
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Command(label, _) | Self::Open(label, _) | Self::Switch(label, _) => label,
            Self::Slide(dial) => dial.label,
            Self::Bind(action) => action.label(),
            Self::ResetControls => "Reset all controls",
        }
    }
}

impl Page {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "Paused",
            Self::Camera => "Camera",
            Self::Look => "Look and fly",
            Self::Controls => "Controls",
        }
    }

    pub fn items(self) -> Vec<Item> {
        let back = Item::Open("Back", Self::Main);
        match self {
            Self::Main => {
                let mut items = vec![
                    Item::Command("Resume", Command::Resume),
                    Item::Slide(Dial::VOLUME),
                    Item::Switch("Reduced motion", |s| &mut s.reduced_motion),
                    Item::Slide(Dial::KICKBACK),
                    Item::Switch("Fullscreen", |s| &mut s.fullscreen),
                    Item::Open("Camera…", Self::Camera),
                    Item::Open("Controls…", Self::Controls),
                    Item::Open("Look and fly…", Self::Look),
                    Item::action(Action::Restart),
                ];
                if cfg!(not(target_arch = "wasm32")) {
                    items.push(Item::Command("Quit", Command::Quit));
                }
                items
            }
            // Touch screens and gamepads have too few buttons for all of these.
            Self::Camera => {
                use Action::{Compare, Fly, Lab, Overlay, PreviousTree, Reset, Tree, View};
                let actions = [Tree, PreviousTree, Compare, Overlay, View, Fly, Lab, Reset];
                actions.map(Item::action).into_iter().chain([back]).collect()
            }
            Self::Look => vec![
                Item::Slide(Dial::MOUSE_LOOK),
                Item::Slide(Dial::STICK_LOOK),
                Item::Switch("Invert up and down", |s| &mut s.invert_look),
                Item::Slide(Dial::FLY_SPEED),
                Item::Slide(Dial::FLY_SENSITIVITY),
                Item::Slide(Dial::FLY_SMOOTHING),
                Item::Switch("Fly turns with the mouse", |s| &mut s.fly_mouse_look),
                Item::Switch("Fly stops at walls", |s| &mut s.fly_collision),
                Item::Switch("Fly pauses the game", |s| &mut s.fly_pauses),
                back,
            ],
            Self::Controls => {
                let actions = Action::ALL.iter().map(|action| Item::Bind(*action));
                actions.chain([Item::ResetControls, back]).collect()
            }
        }
    }
}
