//! A second connection to the X server, which listens to the game's window.
//!
//! miniquad names X11's keys by the letters that they type. That scatters W A S D on an AZERTY
//! keyboard, and loses every letter on a Cyrillic one.

use glam::DVec2;
use macroquad::input::KeyCode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, KeyPressEvent, PropMode,
    Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::input::{InputSample, Key, KeyboardLayout};

/// The keys that layouts differ in: the X keycode at the start of each row, and the row.
#[rustfmt::skip]
const ROWS: [(u8, &[KeyCode]); 5] = {
    use KeyCode::*;
    [
        (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
        (94, &[World1]),
    ]
};

fn typing_keys() -> impl Iterator<Item = (u8, Key)> {
    ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.iter().map(|code| (*code).into())))
}

fn key_of(event: &KeyPressEvent) -> Option<Key> {
    typing_keys().find(|(code, _)| *code == event.detail).map(|(_, key)| key)
}

pub struct X11Window {
    server: RustConnection,
    window: Window,
    /// The window manager's property for a window's states, and two of those states.
    state: Atom,
    hidden_state: Atom,
    fullscreen_state: Atom,
    held: Vec<Key>,
    pressed: Vec<Key>,
    /// The keycode and time of the last release. A held key repeats as a release and a press at once.
    released: (u8, u32),
    unmapped: bool,
    marked_hidden: bool,
    fullscreen: bool,
    fullscreen_changed: bool,
    layout_changed: bool,
}

impl X11Window {
    /// Finds the window that has `title`, and gives it `new_title`.
    pub fn find(title: &str, new_title: &str) -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let atom =
            |name: &str| Some(server.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
        let (name, text) = (atom("_NET_WM_NAME")?, atom("UTF8_STRING")?);
        let (state, hidden_state) = (atom("_NET_WM_STATE")?, atom("_NET_WM_STATE_HIDDEN")?);
        let fullscreen_state = atom("_NET_WM_STATE_FULLSCREEN")?;
        let window = titled(&server, server.setup().roots[screen].root, name, title)?;
        let events = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE;
        let listening = ChangeWindowAttributesAux::new().event_mask(events);
        server.change_window_attributes(window, &listening).ok()?.check().ok()?;
        let icon_name = atom("_NET_WM_ICON_NAME")?;
        for property in [name, icon_name, AtomEnum::WM_NAME.into(), AtomEnum::WM_ICON_NAME.into()] {
            let title = new_title.as_bytes();
            server.change_property8(PropMode::REPLACE, window, property, text, title).ok()?;
        }
        server.flush().ok()?;
        let fullscreen = has_state(&server, window, state, fullscreen_state);
        Some(Self {
            server,
            window,
            state,
            hidden_state,
            fullscreen_state,
            fullscreen,
            fullscreen_changed: false,
            held: Vec::new(),
            pressed: Vec::new(),
            released: (0, 0),
            unmapped: false,
            marked_hidden: false,
            layout_changed: true,
        })
    }

    /// Puts the letter, digit and punctuation keys by place where miniquad has them by letter.
    pub fn replace_typing_keys(&mut self, sample: &mut InputSample) {
        self.read_events();
        sample.withhold(|key| typing_keys().any(|known| known.1 == key));
        sample.held.extend(&self.held);
        sample.pressed.append(&mut self.pressed);
    }

    pub fn is_hidden(&mut self) -> bool {
        self.read_events();
        self.unmapped || self.marked_hidden
    }

    pub fn new_fullscreen(&mut self) -> Option<bool> {
        std::mem::take(&mut self.fullscreen_changed).then_some(self.fullscreen)
    }

    pub fn cursor(&self) -> Option<DVec2> {
        let pointer = self.server.query_pointer(self.window).ok()?.reply().ok()?;
        Some(DVec2::new(pointer.root_x.into(), pointer.root_y.into()))
    }

    pub fn new_layout(&mut self) -> Option<KeyboardLayout> {
        std::mem::take(&mut self.layout_changed).then_some(())?;
        let (first, count) = (ROWS[0].0, ROWS[4].0 - ROWS[0].0 + 1);
        let mapping = self.server.get_keyboard_mapping(first, count).ok()?.reply().ok()?;
        // The keysym of a Latin-1 character is its code point.
        let typed = |(code, key): (u8, Key)| {
            let index = usize::from(code - first) * usize::from(mapping.keysyms_per_keycode);
            Some((key, char::from_u32(*mapping.keysyms.get(index)?)?))
        };
        Some(KeyboardLayout::new(typing_keys().filter_map(typed)))
    }

    fn read_events(&mut self) {
        while let Ok(Some(event)) = self.server.poll_for_event() {
            match event {
                Event::KeyPress(press) => {
                    let key = key_of(&press).filter(|key| !self.held.contains(key));
                    self.held.extend(key);
                    self.pressed
                        .extend(key.filter(|_| self.released != (press.detail, press.time)));
                }
                // The server may send a release for a key that is not down, just before its press.
                Event::KeyRelease(release) => {
                    if let Some(index) =
                        self.held.iter().position(|key| Some(*key) == key_of(&release))
                    {
                        self.held.remove(index);
                        self.released = (release.detail, release.time);
                    }
                }
                Event::FocusOut(_) => self.held.clear(),
                Event::UnmapNotify(_) => self.unmapped = true,
                Event::MapNotify(_) => self.unmapped = false,
                // Some window managers keep a minimised window mapped, for its thumbnail.
                Event::PropertyNotify(change) if change.atom == self.state => {
                    let has = |wanted| has_state(&self.server, self.window, self.state, wanted);
                    let fullscreen = has(self.fullscreen_state);
                    self.marked_hidden = has(self.hidden_state);
                    self.fullscreen_changed |= fullscreen != self.fullscreen;
                    self.fullscreen = fullscreen;
                }
                Event::MappingNotify(_) => self.layout_changed = true,
                _ => {}
            }
        }
    }
}

/// The innermost window with this title: a window manager's frame may have it too.
fn titled(server: &RustConnection, within: Window, name: Atom, title: &str) -> Option<Window> {
    let children = server.query_tree(within).ok()?.reply().ok()?.children;
    // The newest windows are last.
    let inner = children.into_iter().rev().find_map(|child| titled(server, child, name, title));
    inner.or_else(|| (property(server, within, name) == title.as_bytes()).then_some(within))
}

fn has_state(server: &RustConnection, window: Window, states: Atom, wanted: Atom) -> bool {
    property(server, window, states).chunks(4).any(|state| state == wanted.to_ne_bytes())
}

/// The start of a property's value; empty if the window lacks it.
fn property(server: &RustConnection, window: Window, name: Atom) -> Vec<u8> {
    let request = server.get_property(false, window, name, AtomEnum::ANY, 0, 64).ok();
    request.and_then(|request| request.reply().ok()).map_or(Vec::new(), |reply| reply.value)
}
