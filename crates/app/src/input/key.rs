//! Keys and mouse buttons, with the names by which they are stored and shown.

use macroquad::input::{KeyCode, MouseButton};
use serde::{Deserialize, Serialize};

use leadroom_camera::names;

/// A mouse button, or a key by its place: `W` is the key that a US keyboard has W on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[allow(missing_docs)]
pub enum Key {
    Board(KeyCode),
    Mouse(MouseButton),
}

/// The stored names are spelled out here, so that they do not change with macroquad's.
macro_rules! keys {
    ($($code:ident)*) => { &[$((Key::Board(KeyCode::$code), stringify!($code))),*] };
}

const BOARD: &[(Key, &str)] = keys! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
    Space Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket Backslash RightBracket
    GraveAccent World1 World2 Escape Enter Tab Backspace Insert Delete Right Left Down Up
    PageUp PageDown Home End CapsLock ScrollLock NumLock PrintScreen Pause Menu
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9
    KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter KpEqual
    LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper
};

pub(super) const MOUSE: [(Key, &str); 3] = [
    (Key::Mouse(MouseButton::Left), "LeftClick"),
    (Key::Mouse(MouseButton::Right), "RightClick"),
    (Key::Mouse(MouseButton::Middle), "MiddleClick"),
];

#[rustfmt::skip]
const SHORT_LABELS: &[(&str, &str)] = &[
    ("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓"), ("Escape", "Esc"),
    ("LeftControl", "Ctrl"), ("LeftShift", "Shift"), ("LeftAlt", "Alt"), ("LeftClick", "Click"),
    ("Apostrophe", "'"), ("Comma", ","), ("Minus", "-"), ("Period", "."), ("Slash", "/"),
    ("Semicolon", ";"), ("Equal", "="), ("LeftBracket", "["), ("RightBracket", "]"),
    ("Backslash", "\\"), ("GraveAccent", "`"),
];

impl Key {
    /// Its name in the settings file; `None` for a key that cannot be bound.
    pub fn name(self) -> Option<&'static str> {
        BOARD.iter().chain(&MOUSE).find(|known| known.0 == self).map(|known| known.1)
    }

    /// What it is called on a US keyboard.
    pub fn label(self) -> String {
        let name = self.name().unwrap_or("?");
        if let Some((_, short)) = SHORT_LABELS.iter().find(|known| known.0 == name) {
            return (*short).to_owned();
        }
        let words = names::words(&name.replace("Key", "").replace("Kp", "Pad ")).join(" ");
        words[..1.min(words.len())].to_uppercase() + words.get(1..).unwrap_or("")
    }
}

impl From<KeyCode> for Key {
    fn from(code: KeyCode) -> Self {
        Self::Board(code)
    }
}

impl From<MouseButton> for Key {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.name().unwrap_or_default().to_owned()
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let found = BOARD.iter().chain(&MOUSE).find(|known| names::same(known.1, &name));
        found.map(|known| known.0).ok_or(format!("there is no key `{name}`"))
    }
}
