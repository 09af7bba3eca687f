//! The watcher, on a real folder.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use leadroom_app::watch::Watcher;
use leadroom_level::{Files, Options};

use crate::support::*;

fn fires_within(watcher: &mut Watcher, polls: u32) -> bool {
    (0..polls).any(|_| {
        sleep(Duration::from_millis(5));
        watcher.changed()
    })
}

#[test]
fn every_way_of_saving_any_part_is_noticed_and_nothing_else() {
    let text = map_of(1, 1, r#"<tileset firstgid="1" source="sets/t.tsx"/>"#);
    let set = tileset("").replace("t.png", "../t.png");
    let folder = folder(&[("m.tmx", &text), ("sets/t.tsx", &set)]);
    let at = |name: &str| folder.path().join(name);
    let files = Files::disk();
    let reload = || leadroom_level::load(&files, at("m.tmx"), &Options::default()).is_ok();
    assert!(reload());
    let mut watcher = Watcher::new(&files);
    let mut expect = |what: &str, loads: bool, save: &dyn Fn()| {
        save();
        assert!(fires_within(&mut watcher, 2000), "{what}");
        while fires_within(&mut watcher, 20) {}
        assert_eq!(reload(), loads, "{what}");
        fs::write(at("notes.txt"), what).unwrap();
        assert!(!fires_within(&mut watcher, 20), "a reload or another file, after {what}");
    };
    expect("half of the map", false, &|| fs::write(at("m.tmx"), &text[..50]).unwrap());
    expect("the whole of it", true, &|| fs::write(at("m.tmx"), &text).unwrap());
    for _ in 0..2 {
        expect("by renaming", true, &|| {
            leadroom_level::replace_file(at("sets/t.tsx"), &set).unwrap()
        });
    }
    expect("the image", true, &|| fs::write(at("t.png"), png(32, 32)).unwrap());
    expect("a folder removed", false, &|| fs::remove_dir_all(at("sets")).unwrap());
    expect("and put back", true, &|| leadroom_level::replace_file(at("sets/t.tsx"), &set).unwrap());
    expect("and saved in", true, &|| fs::write(at("sets/t.tsx"), &set).unwrap());
    expect("a new folder of trees", true, &|| fs::create_dir(at("cameras")).unwrap());
    expect("a new tree", true, &|| fs::write(at("cameras/new.json"), tree("new")).unwrap());
}
