//! Gamepads, through gilrs where it is built in.

use serde::{Deserialize, Serialize};

/// A button, by its place on the pad. The settings file and the web page use these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Button {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    PadLeft,
    PadRight,
    PadUp,
    PadDown,
}

impl Button {
    /// What most pads print on it.
    pub fn label(self) -> &'static str {
        match self {
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::LeftStick => "L3",
            Self::RightStick => "R3",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::PadLeft => "D-pad ←",
            Self::PadRight => "D-pad →",
            Self::PadUp => "D-pad ↑",
            Self::PadDown => "D-pad ↓",
        }
    }
}

/// All pads together, during one frame.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Pads {
    /// The buttons that are down.
    pub held: Vec<Button>,
    /// Those that went down, even if they are up again.
    pub pressed: Vec<Button>,
    /// The left and the right stick, x right and y down.
    pub sticks: [[f64; 2]; 2],
}

cfg_select! {
    any(target_os = "windows", target_os = "macos", all(target_os = "linux", feature = "devices")) => {
        #[cfg(target_os = "linux")]
        use gilrs_linux as gilrs;

        const BUTTONS: [(gilrs::Button, Button); 16] = [
            (gilrs::Button::South, Button::South),
            (gilrs::Button::East, Button::East),
            (gilrs::Button::West, Button::West),
            (gilrs::Button::North, Button::North),
            (gilrs::Button::LeftTrigger, Button::LeftBumper),
            (gilrs::Button::RightTrigger, Button::RightBumper),
            (gilrs::Button::LeftTrigger2, Button::LeftTrigger),
            (gilrs::Button::RightTrigger2, Button::RightTrigger),
            (gilrs::Button::LeftThumb, Button::LeftStick),
            (gilrs::Button::RightThumb, Button::RightStick),
            (gilrs::Button::Select, Button::Select),
            (gilrs::Button::Start, Button::Start),
            (gilrs::Button::DPadLeft, Button::PadLeft),
            (gilrs::Button::DPadRight, Button::PadRight),
            (gilrs::Button::DPadUp, Button::PadUp),
            (gilrs::Button::DPadDown, Button::PadDown),
        ];

        /// Holds nothing where the system offers no gamepads.
        pub struct Gamepads(Option<gilrs::Gilrs>);

        impl Gamepads {
            pub fn new() -> Self {
                // The default filters add a dead zone, on top of which ours would be stacked.
                let unfiltered = gilrs::GilrsBuilder::new().with_default_filters(false);
                Self(unfiltered.set_update_state(false).build().ok())
            }

            pub fn poll(&mut self) -> Pads {
                use gilrs::Axis::{LeftStickX, LeftStickY, RightStickX, RightStickY};
                use gilrs::ev::filter::{Filter, axis_dpad_to_button};
                let mut pads = Pads::default();
                let Some(gilrs) = &mut self.0 else { return pads };
                while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
                    gilrs.update(&event);
                    if let gilrs::EventType::ButtonPressed(button, _) = event.event {
                        pads.pressed.extend(BUTTONS.iter().filter(|b| b.0 == button).map(|b| b.1));
                    }
                }
                for (_, pad) in gilrs.gamepads() {
                    pads.held.extend(BUTTONS.iter().filter(|b| pad.is_pressed(b.0)).map(|b| b.1));
                    let axes = [[LeftStickX, LeftStickY], [RightStickX, RightStickY]];
                    for (stick, [x, y]) in pads.sticks.iter_mut().zip(axes) {
                        stick[0] += f64::from(pad.value(x));
                        stick[1] -= f64::from(pad.value(y));
                    }
                }
                pads
            }
        }
    }
    _ => {
        /// This build has no gilrs. On the web, the page reads the gamepads.
        pub struct Gamepads;

        impl Gamepads {
            pub fn new() -> Self {
                Self
            }

            pub fn poll(&mut self) -> Pads {
                Pads::default()
            }
        }
    }
}
