//! What the user's keyboard has printed on its keys. Keys are bound by place, so that W A S D is
//! the same shape on every keyboard; this lets a French one be told Z Q S D.

use super::Key;

/// The letter on each key that types one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyboardLayout(Vec<(Key, String)>);

impl KeyboardLayout {
    /// From each key and what it types. Letters that the font lacks are left out, and so are the
    /// digit keys, which have their digit printed on them everywhere.
    pub fn new(typed: impl IntoIterator<Item = (Key, char)>) -> Self {
        let is_shown = |(key, letter): &(Key, char)| {
            ('!'..='þ').contains(letter) && !key.label().starts_with(|c: char| c.is_ascii_digit())
        };
        let labelled = |(key, letter): (Key, char)| (key, letter.to_ascii_uppercase().to_string());
        Self(typed.into_iter().filter(is_shown).map(labelled).collect())
    }

    /// What the screen calls a key.
    pub fn label(&self, key: Key) -> String {
        self.0.iter().find(|known| known.0 == key).map_or_else(|| key.label(), |k| k.1.clone())
    }

    /// The key that types what `key` types on a US keyboard, or else `key` itself.
    pub fn place_of(&self, key: Key) -> Key {
        self.0.iter().find(|known| known.1 == key.label()).map_or(key, |known| known.0)
    }
}
