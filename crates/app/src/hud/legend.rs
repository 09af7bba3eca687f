//! Puts the keys that are really bound into texts such as "Press {jump}".

use crate::input::{Action, Bindings};
use leadroom_camera::names;

/// Stands before and after a key's name, which is drawn in gold. It has no width.
pub const KEY_MARK: char = '\u{1}';

/// Names keys, or a gamepad's buttons while that is what the player holds.
#[derive(Clone, Copy)]
pub struct Legend<'a> {
    /// The keys.
    pub bindings: &'a Bindings,
    /// Whether the player is using a gamepad.
    pub on_gamepad: bool,
}

impl Legend<'_> {
    /// `text` with each `{action}` replaced. Other braces are left as they are.
    pub fn fill(&self, text: &str) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((self.named(name)?, rest))) {
                Some((keys, rest)) => {
                    filled.extend([KEY_MARK.to_string(), keys, KEY_MARK.into(), rest.into()])
                }
                None => filled.extend(["{", piece]),
            }
        }
        filled
    }

    fn named(&self, name: &str) -> Option<String> {
        use Action::{Down, Left, PeekDown, PeekLeft, PeekRight, PeekUp, Right, Up};
        let (stick, actions) = match &*names::fold(name) {
            "move" => ("left stick", [Up, Left, Down, Right]),
            "peek" => ("right stick", [PeekUp, PeekLeft, PeekDown, PeekRight]),
            _ => return Some(self.first(Action::named(name)?)),
        };
        Some(if self.on_gamepad {
            stick.to_owned()
        } else {
            actions.map(|a| self.first(a)).join(" ")
        })
    }

    /// The chief key or button of an action.
    pub fn first(&self, action: Action) -> String {
        let on_pad = match action {
            Action::Left => Some("stick ←"),
            Action::Right => Some("stick →"),
            Action::Up => Some("stick ↑"),
            Action::Down => Some("stick ↓"),
            _ => action.button().map(|button| button.label()),
        };
        let key =
            || self.bindings.keys(action).first().map_or("(no key)".to_owned(), |key| key.label());
        on_pad.filter(|_| self.on_gamepad).map_or_else(key, str::to_owned)
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use super::*;

    #[test]
    fn a_prompt_names_what_is_really_bound() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Use, 0, KeyCode::RightShift.into());
        let fill = |on_gamepad| {
            let text = "{use} opens, {Peek} looks, {nonsense} {stays";
            Legend { bindings: &bindings, on_gamepad }.fill(text).replace(KEY_MARK, "*")
        };
        assert_eq!(fill(false), "*Right shift* opens, *I J K L* looks, {nonsense} {stays");
        assert_eq!(fill(true), "*Y* opens, *right stick* looks, {nonsense} {stays");
    }
}
