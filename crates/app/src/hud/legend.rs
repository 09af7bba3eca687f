//! Puts the keys that are really bound into texts such as "Press {jump}".

use crate::input::{Action, Device, KeyboardLayout};
use crate::settings::Settings;
use leadroom_camera::names;

/// Stands before and after a key's name, which is drawn in gold. It has no width.
pub const KEY_MARK: char = '\u{1}';

/// What a finger does in place of the right stick.
const DRAG: &str = "Dragging the picture";

/// Names the controls of the device that the player holds.
#[derive(Clone, Copy)]
pub struct Legend<'a> {
    /// What is bound.
    pub settings: &'a Settings,
    /// What the keys are called.
    pub layout: &'a KeyboardLayout,
    /// What the player holds.
    pub device: Device,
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
        let (stick, finger, actions) = match &*names::fold(name) {
            "move" => ("left stick", "stick", [Up, Left, Down, Right]),
            "peek" => ("right stick", DRAG, [PeekUp, PeekLeft, PeekDown, PeekRight]),
            _ => return Some(self.first(Action::named(name)?)),
        };
        Some(match self.device {
            Device::Keyboard => actions.map(|a| self.first(a)).join(" "),
            Device::Gamepad => stick.to_owned(),
            Device::Touch => finger.to_owned(),
        })
    }

    /// The chief key or button of an action.
    pub fn first(&self, action: Action) -> String {
        let stick = match action {
            Action::Left => Some("stick ←"),
            Action::Right => Some("stick →"),
            Action::Up => Some("stick ↑"),
            Action::Down => Some("stick ↓"),
            _ => None,
        };
        let button = match self.device {
            Device::Keyboard => None,
            Device::Gamepad => {
                self.settings.buttons.of(action).first().map(|b| b.label()).or(stick)
            }
            Device::Touch => return stick.map_or_else(|| by_touch(action), str::to_owned),
        };
        let key = || self.key(action, 0).unwrap_or("(no key)".to_owned());
        button.map_or_else(key, str::to_owned)
    }

    /// The first or second key of an action.
    pub fn key(&self, action: Action, slot: usize) -> Option<String> {
        self.settings.keys.of(action).get(slot).map(|key| self.layout.label(*key))
    }
}

/// The action's button in `web/index.html`, or else the way to it.
fn by_touch(action: Action) -> String {
    use Action::*;
    let button = match action {
        Jump => "Jump",
        Fire => "Fire",
        Use => "Use",
        Skip => "Skip",
        Boost => "Dash",
        Sink => "Down",
        Tree => "Tree",
        View => "View",
        Lab => "Lab",
        Pause | Help => "Menu",
        Left | Right | Up | Down => "stick",
        PeekLeft | PeekRight | PeekUp | PeekDown => DRAG,
        Restart | Fullscreen => return format!("Menu → {}", action.label()),
        Fly | PreviousTree | Overlay | Compare | Reset => {
            return format!("Menu → Camera → {}", action.label());
        }
    };
    button.to_owned()
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode;

    use super::*;

    #[test]
    fn a_prompt_names_what_is_really_bound() {
        let mut settings = Settings::default();
        settings.keys.bind(Action::Use, 0, KeyCode::RightShift.into());
        settings.buttons.bind(Action::Use, 0, crate::input::Button::East);
        let layout = &KeyboardLayout::new([(KeyCode::I.into(), 'c')]);
        let fill = |device| {
            let text = "{use} opens, {Peek} looks, {nonsense} {stays";
            Legend { settings: &settings, layout, device }.fill(text).replace(KEY_MARK, "*")
        };
        assert_eq!(
            fill(Device::Keyboard),
            "*Right shift* opens, *C J K L* looks, {nonsense} {stays"
        );
        assert_eq!(fill(Device::Gamepad), "*B* opens, *right stick* looks, {nonsense} {stays");
    }

    #[test]
    fn by_touch_a_prompt_names_a_button_of_the_page_or_a_row_of_the_menu() {
        use crate::hud::menu_items::Page;
        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/index.html");
        let page = std::fs::read_to_string(page).unwrap();
        let has = |menu: Page, label: &str| menu.items().iter().any(|item| item.label() == label);
        for action in Action::ALL {
            let name = by_touch(*action);
            let exists = match name.split(" → ").collect::<Vec<_>>()[..] {
                ["Menu", "Camera", row] => has(Page::Camera, row),
                ["Menu", row] => has(Page::Main, row),
                _ => {
                    ["stick", DRAG].contains(&&*name) || page.contains(&format!(">{name}</button>"))
                }
            };
            assert!(exists, "{name}");
        }
    }
}
