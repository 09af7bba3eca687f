//! The tree that a zone names is the one that runs, or the designer is told.

use leadroom_level::Level;

use crate::support::*;

fn about(level: &Level, index: usize) -> &str {
    level.zones[index].tree.as_ref().unwrap().description()
}

#[test]
fn a_file_that_is_picked_runs_from_any_folder_and_hides_no_other_tree() {
    let zones = zone("", &["Camera:file=far/calm.json"])
        + &zone("", &[r"Camera=far\calm.json"])
        + &zone(r#"type="far/calm.json""#, &[])
        + &zone(r#"type="calm""#, &[]);
    let level = load_with(with_zones(&zones), &[("far/calm.json", &tree("mine"))]);
    assert_eq!([0, 1, 2, 3].map(|i| about(&level, i) == "mine"), [true, true, true, false]);
}

#[test]
fn a_missing_or_broken_file_never_turns_into_a_built_in_tree() {
    let picked = with_zones(&zone(r#"id="5""#, &["Camera:file=far/calm.json"]));
    assert_mentions(&refusal(&picked), &["object 5", "calm.json` is missing"]);
    assert_mentions(&refusal_with(&picked, &[("far/calm.json", "{")]), &["calm.json, line 1"]);

    let named = with_zones(&zone(r#"type="calm""#, &[]));
    for broken in [r#"{"behavoir": "hold"}"#, r#"{"version": 1, "properties": {}}"#, ""] {
        assert_mentions(&refusal_with(&named, &[("calm.json", broken)]), &["calm.json"]);
    }
    let level = load_with(&named, &[("calm.json", "[1]")]);
    assert_mentions(&warnings(&level), &["calm.json", "not used"]);
}

#[test]
fn a_tree_in_a_folder_that_is_not_searched_is_pointed_out() {
    let map = with_zones(&zone(r#"type="calm""#, &[]));
    let folder = folder(&[("m.tmx", &map), ("trees/calm.json", &tree(""))]);
    assert_mentions(&leadroom(&folder, &["check", "m.tmx"]).1, &["calm.json", "built-in one runs"]);
}

#[test]
#[cfg(unix)]
fn a_link_to_nowhere_is_an_error() {
    let folder = folder(&[("m.tmx", &with_zones(&zone(r#"type="calm""#, &[])))]);
    std::os::unix::fs::symlink("gone", folder.path().join("calm.json")).unwrap();
    let (status, report, _) = leadroom(&folder, &["check", "m.tmx"]);
    assert_eq!((status, report.contains("calm.json")), (1, true), "{report}");
}

#[test]
fn a_tree_is_found_under_its_own_files_name() {
    for name in ["cave.v2", "boss (old)", "a+b", "Höhle 1.5"] {
        let file = format!("{name}.json");
        let map = with_zones(&zone(&format!(r#"type="{name}""#), &[]));
        assert_eq!(about(&load_with(map, &[(&file, &tree(name))]), 0), name);
        assert_eq!(leadroom::Tree::parse(name, &tree(name)).unwrap().description(), name);
    }
    let map = with_zones(&zone(r#"type="cave-v2""#, &[]));
    assert_eq!(about(&load_with(map, &[("cave.v2.json", &tree("dot"))]), 0), "dot");
}

#[test]
fn of_two_spellings_the_exact_one_wins_and_both_are_named() {
    let zones = zone(r#"type="deep-well""#, &[]) + &zone(r#"type="deep_well""#, &[]);
    let twins = [("deep-well.json", &*tree("dash")), ("deep_well.json", &*tree("bar"))];
    let level = load_with(with_zones(&zones), &twins);
    assert_eq!([about(&level, 0), about(&level, 1)], ["dash", "bar"]);
    assert_mentions(&warnings(&level), &["deep-well.json", "deep_well.json"]);
}
