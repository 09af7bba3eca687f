use leadroom_camera::*;

use crate::set::*;

const SWITCH: &str = include_str!("../../../../assets/cutscenes/switch.json");

fn refusal(behavior: &str) -> String {
    let json = format!("{{\"version\": 1,\n\"behavior\": {behavior}}}");
    Cutscene::parse("scene.json", &json).unwrap_err().to_string()
}

#[test]
fn each_fault_is_named_with_its_line_and_a_remedy() {
    let cases = [
        (r#"{"mvoe_to": "a"}"#, "there is no node `mvoe_to`; did you mean `move_to`?"),
        (r#"{"move_to": {"place": "a", "secnds": 1}}"#, "did you mean `seconds`?"),
        (r#"{"move_to": {"seconds": 1}}"#, "`move_to` needs `place`"),
        (r#"{"move_to": [1]}"#, "names no place"),
        (r#"{"move_to": {"place": "a", "pitch": 95}}"#, "from -89 to 89"),
        (r#"{"wait": -1}"#, "is out of range; give 0 or more seconds"),
        (r#"{"wait": "NaN"}"#, "is out of range"),
        (r#"{"wait": 3000}"#, "give times in seconds"),
        (r#"{"fade": 100}"#, "from 0 to 1"),
        (r#"{"zoom": 0}"#, "tiles to see"),
        (r#"{"view": "fly"}"#, "one of side, rail, orbit"),
        (r#"{"sequence": []}"#, "`sequence` is empty"),
        (r#"{"wait": 1, "send": "a"}"#, "write one name"),
        (r#"{"parallel": [{"move_to": "a"}, {"return": {}}]}"#, "move the camera at once"),
        (r#"{"wait": 1,}"#, "not valid JSON"),
    ];
    for (behavior, wanted) in cases {
        let error = refusal(behavior);
        assert!(
            error.starts_with("error: scene.json, line 2: ") && error.contains(wanted),
            "{error}"
        );
    }
    assert_eq!(refusal(r#"{"sequence": [{"wiat": 1}, {"zoom": true}]}"#).lines().count(), 2);
}

#[test]
fn a_newer_version_and_files_past_the_limits_are_refused() {
    let newer = Cutscene::parse("new", r#"{"version": 2, "shots": []}"#).unwrap_err().to_string();
    assert!(newer.contains("version 2") && newer.contains("update leadroom"));
    let deep = format!("{}{{\"wait\": 1}}{}", r#"{"sequence": ["#.repeat(5000), "]}".repeat(5000));
    assert!(refusal(&deep).contains("over 32 deep"));
    let long = format!(r#"{{"sequence": [{}{{"wait": 0}}]}}"#, r#"{"wait": 0},"#.repeat(5000));
    assert!(refusal(&long).contains("more than 1000 leaves"));
}

#[test]
fn a_scenes_numbers_may_be_expressions_of_its_properties() {
    let json = r#"{ "version": 1, "properties": { "Beat": 0.5 }, "behavior": { "wait": "Beat * 2 + 1" } }"#;
    let scene = Cutscene::parse("scene", json).unwrap().with_property("Beat", 1).unwrap();
    let mut set = Set::new(ViewKind::Side);
    set.director.play(&scene).unwrap();
    assert!(set.after(2.9).locked && !set.after(0.2).locked);
    let error = Cutscene::parse("scene", &json.replace("Beat * 2 + 1", "-Beat")).unwrap_err();
    assert!(error.to_string().contains("out of range"));
}

#[test]
fn a_wait_that_may_never_end_is_a_warning() {
    let warnings = crate::cutscenes::scene(r#"{"wait_for": "boss"}"#).warnings().to_vec();
    assert!(warnings[0].to_string().contains("give a `timeout`"));
    assert!(Cutscene::builtin("switch").unwrap().warnings().is_empty());
}

#[test]
fn properties_are_checked_when_they_are_set() {
    let scene = Cutscene::builtin("Switch").unwrap();
    let error = |name, value: &str| scene.with_property(name, value).unwrap_err().to_string();
    assert!(error("Retrun", "player").contains("did you mean `Return`?"));
    assert!(error("return", "home").contains("one of previous, player"));
    assert!(scene.with_property("cut_in", "TRUE").is_ok());
}

#[test]
fn a_file_saved_on_windows_with_other_spellings_is_the_same() {
    let json = format!("\u{feff}{}", SWITCH.replace('\n', "\r\n").replace("move_to", "MoveTo"));
    let scene = Cutscene::parse("switch", &json).unwrap();
    assert_eq!(
        (scene.places(), scene.sends()),
        (vec!["switch", "door"], vec!["press-switch", "open-door"])
    );
}

#[test]
fn the_manuals_scenes_are_valid() {
    let page = include_str!("../../../../docs/cutscenes.md").replace('\r', "");
    let scenes: Vec<&str> = page.split("```json\n").skip(1).collect();
    assert!(!scenes.is_empty());
    for scene in scenes {
        Cutscene::parse("manual", scene.split("```").next().unwrap()).unwrap();
    }
}

#[test]
fn a_mangled_file_is_refused_or_plays_to_its_end() {
    let words = [
        "0",
        "-1",
        "1e308",
        "0.001",
        "null",
        "true",
        "[]",
        "{}",
        "[3,4]",
        "\"race\"",
        "\"zoom\"",
        "\"player\"",
    ];
    let tokens: Vec<&str> = SWITCH.split_inclusive([' ', '\n']).collect();
    let (mut random, mut played) = (fastrand::Rng::with_seed(3), 0);
    for _ in 0..1500 {
        let mut mangled: Vec<String> = tokens.iter().map(|&token| token.into()).collect();
        let token = &mut mangled[random.usize(..tokens.len())];
        let word = token.trim_end_matches([' ', '\n', ',', ':']).len();
        token.replace_range(..word, words[random.usize(..words.len())]);
        let Ok(scene) = Cutscene::parse("mangled", &mangled.concat()) else { continue };
        let mut set = Set::new(ViewKind::Side);
        scene
            .places()
            .iter()
            .for_each(|name| set.director.set_place(name, Place::at([9.0, 1.0])).unwrap());
        set.director.play(&scene).unwrap();
        set.dt = 0.5;
        assert!(set.film(8.0).iter().all(|shot| shot.eye.is_finite()) && !set.now().locked);
        played += 1;
    }
    assert!(played > 20);
}
