//! Leaves that a game adds.

use leadroom_camera::{Camera, Property, Target, Tree, Trees, ValueKind};

use crate::stage::{Stage, near};

fn with_watch(behavior: &str) -> Result<Tree, leadroom_camera::Error> {
    let settings = [
        Property::new("reach", ValueKind::Length, 2, "How far to lean."),
        Property::new("whom", ValueKind::Name, "enemy", "The targets to lean toward."),
        Property::new("mood", ValueKind::Choice(&["bold", "shy"]), "bold", "Shy leans away."),
    ];
    let mut trees = Trees::new();
    trees.define_leaf("watch", &settings, |leaf| {
        let Some(target) = leaf.targets("whom").next() else { return false };
        let way = (target.position[0] - leaf.position()[0]).signum();
        let way = if leaf.choice("mood") == "shy" { -way } else { way };
        leaf.shift([way * leaf.length("reach")[0], 0.0]);
        leaf.lerp([0.0, f64::NAN]);
        leaf.signal("watching");
        true
    })?;
    let properties = r#"{ "Reach": "25%" }"#;
    let behavior = format!(r#"{{ "each": ["follow", {behavior}] }}"#);
    trees.add(
        "mine",
        &format!(r#"{{ "version": 1, "properties": {properties}, "behavior": {behavior} }}"#),
    );
    trees.get("mine")
}

#[test]
fn a_leaf_reads_typed_settings_that_a_tree_feeds_from_its_properties() {
    let tree =
        with_watch(r#"{ "watch": { "reach": "Reach", "whom": "boss", "mood": "Shy" } }"#).unwrap();
    assert_eq!(tree.property("Reach").unwrap().unit, "tiles");
    let mut stage = Stage::with(Camera::new(tree));
    stage.camera.set_targets("boss", &[Target::at([9.0, 0.0])]);
    near(stage.wait(0.1).ahead(0), -8.0, 1e-9);
    assert!(stage.camera.signal("watching"));
    assert!(stage.camera.set_property("Reach", -1).is_err());
}

#[test]
fn a_leafs_settings_are_checked_when_a_tree_is_read() {
    for (settings, expected) in [
        (r#"{ "reach": -1 }"#, "0 or more tiles"),
        (r#"{ "mood": "sly" }"#, "one of bold, shy"),
        (r#"{ "raech": 1 }"#, "did you mean `reach`"),
    ] {
        let problems = match with_watch(&format!(r#"{{ "watch": {settings} }}"#)) {
            Ok(tree) => tree.warnings().to_vec(),
            Err(error) => error.into_problems(),
        };
        assert!(problems.iter().any(|p| p.to_string().contains(expected)), "{problems:?}");
    }
}

#[test]
fn a_default_that_does_not_suit_its_kind_is_refused() {
    let bad = [Property::new("wait", ValueKind::Seconds, "soon", "")];
    let error = Trees::new().define_leaf("nap", &bad, |_| true).unwrap_err();
    assert!(error.to_string().contains("leaf `nap`: `wait` = `soon`"), "{error}");
}

#[test]
fn the_same_file_with_other_leaves_is_another_tree() {
    let json = r#"{ "version": 1, "properties": { "Smoothing": 0 },
        "behavior": { "select": ["follow", "hold"] } }"#;
    let mut trees = Trees::new();
    trees
        .define_leaf("follow", &[], |leaf| {
            leaf.set_goal([5.0, 0.0]);
            true
        })
        .unwrap();
    trees.add("same", json);
    let (plain, custom) = (Tree::parse("same", json).unwrap(), trees.get("same").unwrap());
    assert_eq!(custom, trees.get("same").unwrap());
    for (first, second, x) in [(plain.clone(), custom.clone(), 5.0), (custom, plain, 0.0)] {
        let mut stage = Stage::with(Camera::new(first));
        stage.camera.set_default_tree(second);
        near(stage.wait(2.0).ahead(0), x, 1e-9);
    }
}
