//! The settings file.

use std::fs;

use leadroom_app::input::{Action, Button, Key, KeyboardLayout};
use leadroom_app::settings::{Settings, Store};
use macroquad::input::{KeyCode, MouseButton};
use tempfile::TempDir;

fn stored(content: &[u8]) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.json"), content).unwrap();
    let store = Store::at(folder.path().join("settings.json"));
    (folder, store)
}

fn quiet(mut settings: Settings) -> Settings {
    settings.volume = 0.0;
    settings
}

/// Release 0.1.0 wrote this file. It is never edited.
const RELEASED: &[u8] = include_bytes!("settings-1.json");

#[test]
fn the_released_file_opens_whole_and_is_saved_with_all_that_it_held() {
    let (folder, mut store) = stored(RELEASED);
    let (s, trouble) = store.load();
    assert_eq!(trouble, None);
    assert_eq!([s.volume, s.kickback, s.mouse_look, s.stick_look], [0.5, 0.9, 1.1, 0.9]);
    assert_eq!([s.fly_speed, s.fly_sensitivity, s.fly_smoothing], [6.0, 0.11, 0.05]);
    assert!(s.reduced_motion && s.invert_look && s.fly_collision && s.fly_pauses);
    assert!(!s.fullscreen && !s.fly_mouse_look);
    assert_eq!(s.keys.of(Action::Right), [KeyCode::N, KeyCode::D].map(Key::from));
    store.save(&quiet(s)).unwrap();
    let saved = fs::read(folder.path().join("settings.json")).unwrap();
    let [old, new]: [serde_json::Value; 2] =
        [RELEASED, &saved].map(|file| serde_json::from_slice(file).unwrap());
    for (name, value) in old.as_object().unwrap() {
        match value.as_object() {
            Some(keys) => {
                keys.iter().for_each(|(action, keys)| assert_eq!(new[name][action], *keys))
            }
            None => assert_eq!(new[name] == *value, name != "volume", "{name}"),
        }
    }
}

#[test]
fn keys_that_were_stored_by_their_letters_stay_under_the_same_fingers() {
    let azerty = KeyboardLayout::new([(KeyCode::Q.into(), 'a'), (KeyCode::A.into(), 'q')]);
    let (folder, mut store) = stored(br#"{"version": 1, "keys": {"left": ["Q"]}}"#);
    for _run in 0..2 {
        let mut settings = store.load().0;
        settings.move_keys_to_their_places(&azerty);
        assert_eq!(settings.keys.of(Action::Left), [Key::from(KeyCode::A)]);
        store.save(&settings).unwrap();
        store = Store::at(folder.path().join("settings.json"));
    }
}

#[test]
fn two_windows_keep_each_other_s_changes() {
    let (folder, mut first) = stored(RELEASED);
    let mut second = Store::at(folder.path().join("settings.json"));
    let (mut one, mut two) = (first.load().0, second.load().0);
    one.volume = 0.1;
    one.keys.bind(Action::Jump, 0, KeyCode::M.into());
    first.save(&one).unwrap();
    two.kickback = 0.2;
    two.keys.bind(Action::Fire, 0, KeyCode::U.into());
    two.buttons.bind(Action::Lab, 0, Button::Select);
    second.save(&two).unwrap();
    first.save(&one).unwrap();
    two.volume = 0.1;
    two.keys.bind(Action::Jump, 0, KeyCode::M.into());
    assert_eq!(second.load(), (two, None));
}

#[test]
fn settings_come_back_in_the_next_run() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("new/settings.json");
    let mut store = Store::at(&path);
    let (mut settings, trouble) = store.load();
    assert_eq!(trouble, None);
    settings.volume = 0.3;
    settings.keys.bind(Action::Jump, 1, MouseButton::Right.into());
    store.save(&settings).unwrap();
    assert_eq!(Store::at(&path).load(), (settings, None));
}

#[test]
fn a_file_of_version_one_opens_and_keeps_what_it_does_not_know() {
    let text = "\u{feff}{\"version\": 1,\r\n\"volume\": 7, \"reduced_motion\": true, \"later\": [1], \"keys\": {\"peek-up\": [\"Kp8\"]}}";
    let (folder, mut store) = stored(text.as_bytes());
    let (mut settings, trouble) = store.load();
    assert_eq!((trouble, settings.volume, settings.reduced_motion), (None, 1.0, true));
    assert_eq!(settings.keys.of(Action::PeekUp), [Key::from(KeyCode::Kp8)]);
    settings.volume = 0.2;
    store.save(&settings).unwrap();
    assert!(fs::read_to_string(folder.path().join("settings.json")).unwrap().contains("later"));
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let (folder, mut store) = stored(b"");
    let damaged: [&[u8]; 5] = [
        b"",
        b"{\"volume\": 0.",
        b"\xff\x00",
        b"{\"keys\": {\"jump\": [\"Any\"]}}",
        b"{\"version\": -1}",
    ];
    for content in damaged {
        fs::write(folder.path().join("settings.json"), content).unwrap();
        let (settings, trouble) = store.load();
        assert_eq!(settings, Settings::default());
        assert!(trouble.unwrap().remedy.contains("settings.damaged-"));
        store.save(&quiet(settings)).unwrap();
    }
    for (content, n) in damaged.into_iter().zip(1..) {
        assert_eq!(
            fs::read(folder.path().join(format!("settings.damaged-{n}.json"))).unwrap(),
            content
        );
    }
}

#[test]
fn a_newer_release_s_file_is_left_alone() {
    let newer = br#"{"version": 2, "volume": "loud"}"#;
    let (folder, mut store) = stored(newer);
    let (settings, trouble) = store.load();
    assert!(trouble.unwrap().cause.contains("version 2"));
    store.save(&quiet(settings)).unwrap();
    assert_eq!(fs::read(folder.path().join("settings.json")).unwrap(), newer);
}
