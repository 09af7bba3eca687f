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
fn each_planted_jump_is_found_and_drawn_and_its_fair_twin_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blind.png");
    let planted = [
        "blind landing, right, landing",
        "blind spikes, right, hazard",
        "blind gap, right, far-side",
        "blind gap, left, far-side",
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
