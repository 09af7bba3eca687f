//! `leadroom check`

use crate::support::*;

fn faulty_map() -> String {
    let zone = |id: u32, class: &str, size: u32, properties: &[&str]| {
        format!(
            "<object id=\"{id}\" type=\"{class}\" width=\"{size}\" height=\"{size}\">{}</object>\n",
            props(properties)
        )
    };
    let zones = [
        zone(1, "window-focsu", 999, &[]),
        zone(2, "lerp", 999, &["Smoothng:float=1"]),
        zone(3, "lerp", 999, &["Zoom=wide"]),
        zone(4, "lerp", 999, &["Zoom:int=0"]),
        zone(5, "lerp", 999, &["Zoom:float=1.5"]),
        zone(6, "lerp", 0, &[]),
        zone(7, "lerp", 64, &["Confine:bool=true"]),
        zone(8, "window-focus", 999, &["Window:float=40"]),
        r#"<object id="9" type="Spawn" x="8" y="40"><point/></object>"#.to_owned(),
    ];
    let missing = r#"<tileset firstgid="99" source="gone.tsx"/>"#;
    map(&(missing.to_owned()
        + &layer("Solid", &["1", "1", "1"])
        + &objects("Cameras", &zones.concat())))
}

#[test]
fn every_problem_of_a_map_comes_in_one_run_with_its_place() {
    let folder = folder(&[("m.tmx", &faulty_map())]);
    let (status, report, _) = leadroom(&folder, &["check", "m.tmx"]);
    let expected = [
        ("error", "did you mean `window-focus`"),
        ("warning", "did you mean `Smoothing`"),
        ("error", "wrong type"),
        ("error", "out of range"),
        ("warning", "1.5"),
        ("warning", "no area"),
        ("warning", "smaller"),
        ("warning", "Window"),
        ("warning", "inside a wall"),
    ];
    for (id, (severity, cause)) in (1..).zip(expected) {
        let place = format!("{severity}: m.tmx, line {}: object {id}: ", id + 2);
        let found = report.lines().any(|line| line.starts_with(&place) && line.contains(cause));
        assert!(found, "no `{place}…{cause}` in:\n{report}");
    }
    assert_mentions(&report, &["gone.tsx", "4 errors and"]);
    assert_eq!(status, 1);
}

#[test]
fn json_has_the_same_problems() {
    let folder = folder(&[("m.tmx", &faulty_map())]);
    let (status, json, _) = leadroom(&folder, &["check", "--json", "m.tmx"]);
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let problems = json["problems"].as_array().unwrap();
    assert_eq!((status, &json["errors"]), (1, &4.into()));
    assert_eq!(problems.len() + 1, leadroom(&folder, &["check", "m.tmx"]).1.lines().count());
    let typo = problems.iter().find(|problem| problem["object"] == 2).unwrap();
    assert_eq!(
        (&typo["file"], &typo["line"], &typo["severity"]),
        (&"m.tmx".into(), &4.into(), &"warning".into())
    );
    assert_mentions(typo["remedy"].as_str().unwrap(), &["Smoothing"]);
}

#[test]
fn warnings_and_guesses_alone_pass() {
    let text = map(&layer("Ground", &["...", "...", "111"])).replace("t.png", "gone.png");
    let (status, report, _) = leadroom(&folder(&[("m.tmx", &text)]), &["check", "m.tmx"]);
    assert_mentions(&report, &["note: m.tmx", "`Ground`", "1 file checked: 1 warning"]);
    assert_eq!(status, 0);
}

#[test]
fn files_of_each_kind_are_told_apart_and_all_are_checked() {
    let folder = folder(&[
        ("good.json", &tree("fine")),
        (
            "scene.json",
            r#"{"version":1,"Kind":"Cutscene","description":"d","behavior":{"wait":{"seconds":1}}}"#,
        ),
        ("player.json", r#"{"version":1,"gravity":-1}"#),
        ("empty.json", r#"{"version":1,"description":"d","behavior":{"sequence":[]}}"#),
        ("later.json", r#"{"version":99,"description":"d","behavior":"hold"}"#),
        ("loop.json", r#"{"version":1,"description":"d","behavior":{"include":"loop"}}"#),
        ("map.json", r#"{"orientation":"isometric","layers":[]}"#),
        ("cut.json", r#"{"height":2,"layers":[{"#),
        ("set.tsx", &tileset("").replace("t.png", "gone.png")),
    ]);
    let names = [
        "scene.json",
        "good.json",
        "player.json",
        "empty.json",
        "later.json",
        "loop.json",
        "map.json",
        "cut.json",
        "set.tsx",
        "absent.tmx",
    ];
    let (status, report, _) = leadroom(&folder, &[&["check"], &names[..]].concat());
    for name in &names[2..] {
        assert_mentions(&report, &[&format!(": {name}")]);
    }
    assert_mentions(
        &report,
        &["`gravity` is -1", "99", "isometric", "not valid JSON", "gone.png", "no such file"],
    );
    assert_eq!((status, names[..2].iter().any(|name| report.contains(name))), (1, false));
    assert_eq!(leadroom(&folder, &["check"]).0, 2);
}

#[test]
fn an_offset_that_pins_the_player_to_the_edge_is_told() {
    let told = |class: &str, values: &[&str]| {
        let small = zone(r#"type="calm""#, &["Zoom:float=11"]);
        let zones = small + &zone(&format!(r#"type="{class}""#), values);
        warnings(&load(with_zones(&zones)))
    };
    assert_mentions(
        &told("foresight", &["Zoom:float=11", "OffsetX:float=12"]),
        &["`OffsetX` = 12", "19.6"],
    );
    assert_mentions(&told("lerp", &["OffsetY=-45%"]), &["`OffsetY`", "edge"]);
    assert_mentions(&told("Modifier", &["OffsetX:float=9"]), &["`OffsetX` = 9", "19.6"]);
    assert_eq!(told("foresight", &["OffsetX:float=9", "OffsetY:float=-6"]), "");
}
