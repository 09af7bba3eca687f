//! Writing values into a zone of a map.

use std::fs;
use std::path::Path;

use leadroom::Value;
use leadroom_level::{Files, Level, Options, save_zone};

use crate::support::*;

const TMX: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="40" height="30" tilewidth="16" tileheight="16">
 <!-- <object name="décoy"/> -->
 <group name="all">
  <objectgroup name="Cameras">
   <object id="1" name="full" type="lerp" width="640" height="320">
    <properties>
     <property name="Priority" type="int" value="1"/>
     <property name="zoom" type="int" value="20"/>
    </properties>
   </object>
   <object id="2" name="shaped" type="lerp" width="640" height="320">
    <ellipse/>
   </object>
   <object id="3" template="z.tx"/>
  </objectgroup>
 </group>
</map>
"#;

const TMJ: &str = r#"{ "height":30,
 "layers":[
        {
         "name":"Cameras",
         "objects":[
                {
                 "height":320,
                 "properties":[
                        {
                         "name":"Priority",
                         "type":"int",
                         "value":1
                        }, 
                        {
                         "name":"zoom",
                         "type":"int",
                         "value":20
                        }],
                 "type":"lerp",
                 "width":640
                }, 
                {
                 "height":320,
                 "properties": {
                   "Priority": 1
                 },
                 "type":"lerp",
                 "width":640
                }, 
                {
                 "id":3,
                 "template":"z.tx"
                }]
        }],
 "tileheight":16,
 "tilewidth":16,
 "width":40
}"#;

const TEMPLATE: &str = r#"<template><object type="lerp" width="640" height="320"/></template>"#;

fn read(path: &Path) -> Level {
    leadroom_level::load(&Files::plain_disk(), path, &Options::default()).unwrap()
}

fn values() -> Vec<(String, Value)> {
    let values = [("Zoom", 12.5.into()), ("OffsetY", Value::Share(0.1)), ("Smoothing", 0.3.into())];
    let more =
        [("HandBack", true.into()), ("Blend from <a> & \"b\"", 2.into()), ("Easing", "in".into())];
    values.into_iter().chain(more).map(|(name, value)| (name.to_owned(), value)).collect()
}

/// Saves into one zone, checks that all read back as they should, and gives the file's new bytes.
fn saved(map: &[u8], zone: usize) -> Vec<u8> {
    let folder = folder(&[("z.tx", TEMPLATE)]);
    let path = folder.path().join("m.tmx");
    fs::write(&path, map).unwrap();
    let mut before = read(&path);
    assert_eq!(save_zone(&before, zone, &values()).unwrap(), path);
    let mut after = read(&path);
    let (old, new) = (before.zones.remove(zone), after.zones.remove(zone));
    let tree = new.tree.unwrap();
    for (name, value) in values() {
        assert_eq!(tree.value(&name, &new.properties), Some(value), "{name}");
    }
    assert_eq!(tree.value("Priority", &new.properties), tree.value("Priority", &old.properties));
    assert_eq!((before.zones, old.shape), (after.zones, new.shape));
    assert_eq!(fs::read_to_string(folder.path().join("z.tx")).unwrap(), TEMPLATE);
    fs::read(path).unwrap()
}

/// The lines of `old` that `new` does not have in the same order.
fn lost<'a>(old: &'a str, new: &str) -> Vec<&'a str> {
    let mut rest: Vec<&str> = new.split_inclusive('\n').collect();
    let is_lost = |line: &&str| {
        let found = rest.iter().position(|other| other == line);
        found.map(|index| rest.drain(..=index).count()).is_none()
    };
    old.split_inclusive('\n').filter(is_lost).map(str::trim).collect()
}

#[test]
fn only_the_lines_of_the_values_change_in_either_format() {
    let changed: [(&str, [&[&str]; 3]); 2] = [
        (
            TMX,
            [
                &[r#"<property name="zoom" type="int" value="20"/>"#],
                &[],
                &[r#"<object id="3" template="z.tx"/>"#],
            ],
        ),
        (TMJ, [&[r#""type":"int","#, r#""value":20"#], &[], &[]]),
    ];
    for (map, changed) in changed {
        for (zone, changed) in changed.into_iter().enumerate() {
            for ending in ["\n", "\r\n"] {
                let old = map.replace('\n', ending);
                let new = String::from_utf8(saved(old.as_bytes(), zone)).unwrap();
                assert_eq!(lost(&old, &new), changed, "{new}");
                assert_eq!(new.matches('\n').count(), new.matches(ending).count());
            }
        }
    }
}

#[test]
fn the_files_encoding_and_its_one_line_are_kept() {
    for map in [TMX, TMJ] {
        assert!(saved(format!("\u{feff}{map}").as_bytes(), 1).starts_with("\u{feff}".as_bytes()));
        (0..3).for_each(|zone| {
            assert!(!saved(map.replace('\n', "").as_bytes(), zone).contains(&b'\n'))
        });
    }
    let wide: Vec<u8> =
        format!("\u{feff}{TMX}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(saved(&wide, 2)[..300], wide[..300]);
    let latin: Vec<u8> = TMX.replace("UTF-8", "ISO-8859-1").chars().map(|c| c as u8).collect();
    assert!(saved(&latin, 0).contains(&0xe9));
}

#[test]
fn a_map_that_has_changed_is_left_alone() {
    let folder = folder(&[("m.tmx", TMX), ("z.tx", TEMPLATE)]);
    let path = folder.path().join("m.tmx");
    let level = read(&path);
    let edited = TMX.replace("full", "pull");
    fs::write(&path, &edited).unwrap();
    assert_mentions(
        &save_zone(&level, 0, &values()).unwrap_err().to_string(),
        &["m.tmx", "changed"],
    );
    assert_eq!(fs::read_to_string(path).unwrap(), edited);
}

#[test]
fn in_a_world_a_room_and_its_zones_are_saved_in_their_own_map() {
    let world = r#"{"maps": [{"fileName": "a.tmx"}, {"fileName": "b.tmj", "x": 640}]}"#;
    let folder = folder(&[("w.world", world), ("a.tmx", TMX), ("b.tmj", TMJ), ("z.tx", TEMPLATE)]);
    let path = folder.path().join("w.world");
    for (zone, map) in [(0, "a.tmx"), (1, "b.tmj"), (4, "a.tmx"), (7, "b.tmj")] {
        let written = save_zone(&read(&path), zone, &[("Zoom".into(), 9.into())]).unwrap();
        assert_eq!(written, folder.path().join(map));
        assert_eq!(value(&read(&path).zones[zone], "Zoom").unwrap(), "9");
    }
}

#[test]
fn of_writers_at_one_moment_each_is_saved_or_refused() {
    for _ in 0..20 {
        let folder = folder(&[("m.tmx", TMX), ("z.tx", TEMPLATE)]);
        let path = folder.path().join("m.tmx");
        let (level, start) = (&read(&path), &std::sync::Barrier::new(3));
        let saved = std::thread::scope(|scope| {
            let write = |zone| {
                scope.spawn(move || {
                    start.wait();
                    save_zone(level, zone, &[("Peek".into(), 7.into())]).is_ok()
                })
            };
            [0, 1, 2].map(write).map(|writer| writer.join().unwrap())
        });
        let zones = read(&path).zones;
        assert_eq!([0, 1, 2].map(|zone| value(&zones[zone], "Peek").is_some()), saved);
        assert!(saved.contains(&true));
        assert!(!folder.path().join(".leadroom-draft").exists());
    }
}

#[test]
fn the_draft_of_a_writer_that_was_killed_is_cleared_away() {
    let folder = folder(&[("m.tmx", TMX), ("z.tx", TEMPLATE), (".leadroom-draft", "<map")]);
    save_zone(&read(&folder.path().join("m.tmx")), 0, &values()).unwrap();
    assert!(!folder.path().join(".leadroom-draft").exists());
}

#[test]
#[cfg(unix)]
fn a_saved_map_keeps_its_owner_its_permissions_and_the_link_to_it() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    let folder = folder(&[("m.tmx", TMX), ("z.tx", TEMPLATE)]);
    let [map, link] = ["m.tmx", "link.tmx"].map(|name| folder.path().join(name));
    symlink("m.tmx", &link).unwrap();
    fs::set_permissions(&map, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away, and only root would take it over.
    _ = chown(&map, Some(1234), Some(5678));
    let access = || fs::metadata(&map).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = access();
    save_zone(&read(&link), 0, &values()).unwrap();
    assert!(link.is_symlink() && fs::read_to_string(&map).unwrap() != TMX);
    assert_eq!(access(), before);
}
