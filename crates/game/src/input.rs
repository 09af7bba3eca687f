//! What the player does during one step. Keys, gamepads, scripts and recordings all produce it.

use serde::{Deserialize, Serialize};

/// The state of the controls for one step. Buttons say whether they are held: the game itself
/// notices when one goes down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Input {
    /// The movement stick as seen on screen, x right and y down, each from −1 to 1.
    pub stick: [f64; 2],
    /// The peek stick, likewise.
    pub peek: [f64; 2],
    /// The look stick of the 3D views, likewise.
    pub look: [f64; 2],
    /// Mouse counts during this step, x right and y down.
    pub mouse: [f64; 2],
    /// Jumps, higher when held. Raises the fly camera.
    pub jump: bool,
    /// Dashes, if the player's numbers allow it.
    pub dash: bool,
    /// Shoots.
    pub fire: bool,
    /// Presses a switch, talks, reads, turns the page, and plays again after the ending.
    #[serde(rename = "use")]
    pub interact: bool,
    /// Steps to the next view.
    pub view: bool,
    /// Enters or leaves the fly camera.
    pub fly: bool,
    /// Lowers the fly camera.
    pub sink: bool,
    /// Speeds the fly camera up.
    pub boost: bool,
    /// Skips a cutscene or the rest of a conversation.
    pub skip: bool,
    /// Starts the level again. It is an input so that recordings hold it.
    pub restart: bool,
}

impl Input {
    /// The same input with only the buttons that were not held `before`.
    pub(crate) fn pressed_since(&self, before: &Self) -> Self {
        Self {
            jump: self.jump && !before.jump,
            dash: self.dash && !before.dash,
            fire: self.fire && !before.fire,
            interact: self.interact && !before.interact,
            view: self.view && !before.view,
            fly: self.fly && !before.fly,
            skip: self.skip && !before.skip,
            restart: self.restart && !before.restart,
            ..*self
        }
    }

    /// The same input with every axis a number within its range.
    pub(crate) fn sane(&self) -> Self {
        const FASTEST_MOUSE: f64 = 1e5;
        let within = |axes: [f64; 2], most: f64| {
            axes.map(|axis| if axis.is_nan() { 0.0 } else { axis.clamp(-most, most) })
        };
        Self {
            stick: within(self.stick, 1.0),
            peek: within(self.peek, 1.0),
            look: within(self.look, 1.0),
            mouse: within(self.mouse, FASTEST_MOUSE),
            ..*self
        }
    }
}
