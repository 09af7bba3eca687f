//! `leadroom check --blind-jumps`

use serde_json::Value;

use crate::support::*;

/// Five rooms: a deep drop under a lagging and a leading camera, a drop onto spikes, and a gap
/// seen from too near and from far enough.
const PLANTED: &str = "tests/maps/features/blind.tmx";

/// The zone, the direction and what is unseen, for each blind jump.
fn found(arguments: &[&str]) -> Vec<String> {
    let (status, report, _) =
        leadroom(ROOT, &[&["check", "--json", "--blind-jumps"], arguments].concat());
    assert_eq!(status, 0, "{report}");
    let report: Value = serde_json::from_str(&report).unwrap();
    let words = |jump: &Value| {
        ["zone", "direction", "unseen"].map(|key| jump[key].as_str().unwrap()).join(", ")
    };
    report["blind_jumps"].as_array().unwrap().iter().map(words).collect()
}

#[test]
fn each_planted_jump_is_found_ranked_and_drawn_and_its_fair_twin_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blind.png");
    let planted = [
        "blind spikes, right, hazard",
        "blind gap, right, far-side",
        "blind gap, left, far-side",
        "blind landing, right, landing",
    ];
    assert_eq!(found(&[PLANTED, "--picture", path.to_str().unwrap()]), planted);

    let picture = image::open(path).unwrap().into_rgb8();
    let is_marked = |x: u32| (x * 16..x * 16 + 16).any(|x| picture.get_pixel(x, 20 * 16)[0] == 255);
    assert_eq!([16, 56, 96].map(is_marked), [true, false, true]);
}

#[test]
fn a_wider_view_cures_them() {
    assert_eq!(found(&[PLANTED, "--set", "Zoom=100"]), [""; 0]);
}

#[test]
fn spikes_that_can_be_dodged_once_seen_are_fair() {
    let planted = std::fs::read_to_string(format!("{ROOT}/{PLANTED}")).unwrap();
    let narrow = planted.replace(r#"width="368""#, r#"width="12""#).replace("../../..", ROOT);
    let folder = folder(&[("m.tmx", &narrow)]);
    let path = folder.path().join("m.tmx");
    let finds_spikes =
        |tree| found(&[path.to_str().unwrap(), "--tree", tree]).concat().contains("hazard");
    assert_eq!(["projected-focus", "lerp"].map(finds_spikes), [false, true]);
}

#[test]
fn the_demo_has_none() {
    assert_eq!(found(&["maps/demo.tmx"]), [""; 0]);
}

#[test]
fn a_leap_that_is_marked_as_meant_is_skipped() {
    let planted =
        std::fs::read_to_string(format!("{ROOT}/{PLANTED}")).unwrap().replace("../../..", ROOT);
    let mark = r#"<objectgroup><object class="LeapOfFaith" width="640" height="2000"/></objectgroup></map>"#;
    let folder = folder(&[("m.tmx", &planted.replace("</map>", mark))]);
    let left = found(&[folder.path().join("m.tmx").to_str().unwrap()]);
    assert_eq!((left.len(), left.concat().contains("blind landing")), (3, false));
}

#[test]
fn a_gap_that_only_an_air_jump_or_a_dash_crosses_is_found_for_a_player_who_has_one() {
    let gap = r#"<map orientation="orthogonal" width="90" height="40" tilewidth="1" tileheight="1"><objectgroup>
<object name="Spawn" x="5" y="30"/><object class="Solid" y="30" width="40" height="10"/>
<object class="Solid" x="50" y="30" width="40" height="10"/></objectgroup></map>"#;
    let folder = folder(&[
        ("m.tmx", gap),
        ("twice.json", r#"{ "version": 1, "air_jumps": 1 }"#),
        ("dash.json", r#"{ "version": 1, "dash_speed": 30 }"#),
    ]);
    let moves = |player: &[&str]| {
        let search =
            ["check", "--json", "--blind-jumps", "m.tmx", "--tree", "lerp", "--set", "Zoom=10"];
        let (_, report, _) = leadroom(folder.path(), &[&search, player].concat());
        let jumps = serde_json::from_str::<Value>(&report).unwrap()["blind_jumps"].take();
        jumps.as_array().unwrap().iter().map(|jump| jump["move"].to_string()).collect::<String>()
    };
    assert_eq!(moves(&[]), "");
    assert_eq!(moves(&["--player", "twice.json"]), r#""air-jump""air-jump""#);
    assert_eq!(moves(&["--player", "dash.json"]), r#""dash""dash""#);
}

#[test]
fn a_search_that_runs_out_of_time_says_how_far_it_came() {
    let (status, report, _) =
        leadroom(ROOT, &["check", "--blind-jumps", "maps/demo.tmx", "--time-limit", "0.000001"]);
    assert!(status == 0 && report.contains("out of time: only the leftmost 32 of"), "{report}");
}
