//! Saved states: those of the first release, and today's.

use leadroom_camera::{Camera, CameraState, Subject, Tree, Trees, View};
use serde_json::Value as Json;

use crate::saved_scenes::{SCENES, camera, play_on, play_until_saved};
use crate::stage::{Stage, near};
use crate::version_2_scenes as second;

fn fixture(file: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/camera/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn released(file: &str) -> Vec<u8> {
    fixture(&format!("version-1/{file}"))
}

fn restored(scene: &str, state: &CameraState) -> Camera {
    let mut camera = camera(scene);
    camera.restore(state).unwrap();
    camera
}

/// As a database or another language may leave it.
fn with_sorted_keys(file: &[u8]) -> CameraState {
    let mut json: Json = serde_json::from_slice(file).unwrap();
    json.sort_all_objects();
    serde_json::from_value(json).unwrap()
}

#[test]
fn states_of_the_first_release_go_on_as_they_did_there() {
    for scene in SCENES {
        let json = released(&format!("{scene}.json"));
        let expected: Vec<View> =
            serde_json::from_slice(&released(&format!("{scene}.views.json"))).unwrap();
        let states = [
            serde_json::from_slice(&json).unwrap(),
            with_sorted_keys(&json),
            postcard::from_bytes(&released(&format!("{scene}.postcard"))).unwrap(),
        ];
        for state in states {
            let mut camera = restored(scene, &state);
            assert_eq!(camera.signal("deep"), scene == "own-leaf");
            for (view, expected) in play_on(scene, &mut camera).iter().zip(&expected) {
                (0..2).for_each(|axis| near(view.center[axis], expected.center[axis], 1e-9));
                near(view.size[1], expected.size[1], 1e-9);
            }
        }
    }
}

#[test]
fn states_of_the_second_release_go_on_as_they_did_there() {
    for scene in second::SCENES {
        let file = |ending: &str| fixture(&format!("version-2/{scene}.{ending}"));
        let expected: Vec<[f64; 3]> = serde_json::from_slice(&file("views.json")).unwrap();
        let mut directors = [0; 4].map(|_| second::director(scene));
        directors[0].restore(&serde_json::from_slice(&file("director.json")).unwrap()).unwrap();
        directors[1].restore(&postcard::from_bytes(&file("director.postcard")).unwrap()).unwrap();
        directors[2].camera_mut().restore(&with_sorted_keys(&file("camera.json"))).unwrap();
        let binary = postcard::from_bytes(&file("camera.postcard")).unwrap();
        directors[3].camera_mut().restore(&binary).unwrap();
        // A camera's own state does not hold the cutscene.
        for mut director in directors.into_iter().take(if scene == "cutscene" { 2 } else { 4 }) {
            let views = second::play_on(scene, &mut director);
            for (index, (view, expected)) in views.iter().step_by(10).zip(&expected).enumerate() {
                let got = [view.center[0], view.center[1], view.size[1]];
                // `foresight` has been rebuilt, so it only starts out the same.
                let tolerance =
                    if scene == "foresight" { (0.01 + 0.15 * index as f64).min(1.0) } else { 1e-9 };
                (0..3).for_each(|i| near(got[i], expected[i], tolerance));
            }
            assert!(director.camera().character().run_speed.is_some());
        }
    }
}

#[test]
fn a_state_saved_in_a_jump_a_slide_a_modifier_or_a_cutscene_goes_on_exactly() {
    for scene in second::SCENES {
        let (mut original, mut copy) = (second::play_until_saved(scene), second::director(scene));
        let bytes = postcard::to_allocvec(&original.save()).unwrap();
        copy.restore(&postcard::from_bytes(&bytes).unwrap()).unwrap();
        assert_eq!(second::play_on(scene, &mut copy), second::play_on(scene, &mut original));
    }
}

#[test]
fn todays_states_go_on_exactly_from_any_format() {
    for scene in SCENES {
        let mut original = play_until_saved(scene);
        let state = original.save();
        let (json, expected) = (serde_json::to_vec(&state).unwrap(), play_on(scene, &mut original));
        let binary = postcard::to_allocvec(&state).unwrap();
        for copy in [with_sorted_keys(&json), postcard::from_bytes(&binary).unwrap()] {
            assert_eq!(copy, state);
            assert_eq!(play_on(scene, &mut restored(scene, &copy)), expected, "{scene}");
        }
    }
}

#[test]
fn a_state_has_no_integer_that_javascript_would_round() {
    fn largest(json: &Json) -> u64 {
        match json {
            Json::Array(items) => items.iter().map(largest).max().unwrap_or(0),
            Json::Object(fields) => fields.values().map(largest).max().unwrap_or(0),
            other => other.as_u64().unwrap_or(0),
        }
    }
    for scene in SCENES {
        let old = serde_json::from_slice(&released(&format!("{scene}.json"))).unwrap();
        assert!(largest(&old) > 1 << 53);
        assert!(largest(&serde_json::to_value(play_until_saved(scene).save()).unwrap()) < 1 << 32);
    }
}

#[test]
fn a_state_from_a_later_release_asks_for_an_update() {
    let mut json = serde_json::to_value(Camera::default().save()).unwrap();
    json["version"] = 99.into();
    let error = Camera::default().restore(&serde_json::from_value(json).unwrap()).unwrap_err();
    assert!(error.to_string().contains("version 99 of the format; update leadroom"), "{error}");
}

#[test]
fn a_damaged_state_is_refused_and_one_that_lacks_only_refinements_is_not() {
    let mut json =
        serde_json::to_value(second::play_until_saved("foresight").camera().save()).unwrap();
    let restored =
        |json: &Json| Camera::default().restore(&serde_json::from_value(json.clone()).unwrap());
    json["data"]["senses"]["foresight"]["trend"] = serde_json::json!({ "added_later": 1 });
    restored(&json).unwrap();
    json["data"]["motion"] = Json::Null;
    assert!(restored(&json).unwrap_err().to_string().contains("the saved camera is damaged"));
}

fn interrupted_by(tree: Tree) -> Stage {
    let mut stage = Stage::new("lerp");
    stage.camera.interrupt(Some(tree));
    stage.run(10.0, 0.2);
    stage
}

#[test]
fn a_state_brings_along_a_tree_of_ones_own_that_was_interrupting() {
    let mut trees = Trees::new();
    trees.add("up", r#"{ "version": 1, "behavior": { "shift": { "axis": "y", "by": -4 } } }"#);
    // It has the name of a built-in tree, which must not be taken for it.
    trees.add(
        "combat",
        r#"{ "version": 1, "behavior": { "each": ["follow", { "include": "up" }] } }"#,
    );
    let mut original = interrupted_by(trees.get("combat").unwrap());
    let mut copy = Stage { subject: original.subject, ..Stage::new("lerp") };
    copy.camera.restore(&original.camera.save()).unwrap();
    assert_eq!(copy.wait(4.0).view(), original.wait(4.0).view());
    near(copy.ahead(1), -4.0, 0.01);
}

#[test]
fn a_tree_with_leaves_of_ones_own_is_restored_once_the_camera_has_it() {
    let mut trees = Trees::new();
    trees.define_leaf("stare", &[], |_| true).unwrap();
    trees.add("mine", r#"{ "version": 1, "behavior": "stare" }"#);
    let tree = trees.get("mine").unwrap();
    let (state, mut camera) = (interrupted_by(tree.clone()).camera.save(), Camera::default());
    assert!(camera.restore(&state).unwrap_err().to_string().contains("`mine`"));
    camera.add_tree(&tree);
    camera.restore(&state).unwrap();
    camera.update(0.1, &Subject::at([2.0, 0.0]));
    assert_eq!(camera.tree(), &tree);
}
