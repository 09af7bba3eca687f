use glam::DVec3;
use leadroom_camera::*;

use crate::saved_play::{STATES, eyes, play_until, stage};
use crate::set::*;

fn released(name: &str, extension: &str) -> Vec<u8> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/director/version-1");
    std::fs::read(format!("{folder}/{name}.{extension}")).unwrap()
}

fn resumed(state: &DirectorState, seconds: f64) -> Set {
    let mut set = Set { position: play_until(seconds).position, ..stage() };
    set.director.restore(state).unwrap();
    set
}

#[test]
fn states_that_the_release_saved_go_on_as_they_did_there() {
    for (name, seconds) in STATES {
        let wanted: Vec<DVec3> = serde_json::from_slice(&released(name, "eyes.json")).unwrap();
        let from_json = serde_json::from_slice(&released(name, "json")).unwrap();
        let from_binary = postcard::from_bytes(&released(name, "postcard")).unwrap();
        for state in [from_json, from_binary] {
            for (eye, wanted) in eyes(&mut resumed(&state, seconds)).into_iter().zip(&wanted) {
                assert!(wanted.distance(eye.into()) < 1e-9, "{name}: {eye:?} for {wanted}");
            }
        }
    }
}

#[test]
fn a_built_in_scene_that_the_release_saved_plays_to_its_end() {
    let mut set = Set::new(ViewKind::Side);
    set.director.restore(&serde_json::from_slice(&released("switch", "json")).unwrap()).unwrap();
    assert!(set.after(0.1).locked);
    let end = set.after(8.0);
    assert_eq!((end.name, end.locked, set.sent()), ("orbit", false, vec!["open-door"]));
}

#[test]
fn a_scene_saved_at_any_moment_goes_on_exactly() {
    for tenths in 1..40 {
        let mut set = play_until(f64::from(tenths) / 10.0);
        let bytes = postcard::to_allocvec(&set.director.save()).unwrap();
        set.events.clear();
        let mut twin = Set { director: stage().director, ..set.clone() };
        twin.director.restore(&postcard::from_bytes(&bytes).unwrap()).unwrap();
        assert_eq!((eyes(&mut twin), twin.events), (eyes(&mut set), set.events), "{tenths}");
    }
}

#[test]
fn a_saved_state_has_no_integer_that_javascript_would_round() {
    fn fits(value: &serde_json::Value) -> bool {
        match value {
            serde_json::Value::Array(all) => all.iter().all(fits),
            serde_json::Value::Object(all) => all.values().all(fits),
            _ => value.as_u64().is_none_or(|integer| integer <= u32::MAX.into()),
        }
    }
    assert!(fits(&serde_json::to_value(play_until(0.9).director.save()).unwrap()));
}

#[test]
fn a_state_from_a_newer_release_is_refused() {
    let mut json = serde_json::to_value(Director::default().save()).unwrap();
    json["version"] = 99.into();
    let error = Director::default().restore(&serde_json::from_value(json).unwrap()).unwrap_err();
    assert!(error.to_string().contains("version 99"));
}
