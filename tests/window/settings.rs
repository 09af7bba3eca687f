//! The settings file.

use std::fs;

use leadroom_app::input::{Action, Key};
use leadroom_app::settings::{Settings, Store};
use macroquad::input::{KeyCode, MouseButton};
use tempfile::TempDir;

fn stored(content: &[u8]) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.json"), content).unwrap();
    let store = Store::at(folder.path().join("settings.json"));
    (folder, store)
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
    let (settings, trouble) = store.load();
    assert_eq!((trouble, settings.volume, settings.reduced_motion), (None, 1.0, true));
    assert_eq!(settings.keys.keys(Action::PeekUp), [Key::from(KeyCode::Kp8)]);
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
        store.save(&settings).unwrap();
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
    store.save(&settings).unwrap();
    assert_eq!(fs::read(folder.path().join("settings.json")).unwrap(), newer);
}
