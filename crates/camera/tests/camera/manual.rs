//! Files that are made from the code are current. `LEADROOM_UPDATE=1 cargo test` rewrites them.

use std::path::Path;

fn is_current(file: &str, expected: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
    if std::env::var_os("LEADROOM_UPDATE").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    let shipped = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(shipped == expected, "{file} is out of date; run `LEADROOM_UPDATE=1 cargo test`");
}

#[test]
fn the_reference_lists_every_leaf() {
    let opening = "# Leaves\n\nEvery leaf that a tree can use. [Writing a tree](trees.md) says how they fit together. Any\nsetting but `axis` may be the name of a property, any number may be an expression, and `%` is a\nshare of the view along the leaf's axis. A leaf that acts succeeds unless it says otherwise. This page is made from the declarations\nin `crates/camera/src/want/leaves`.\n";
    is_current("docs/leaves.md", &(opening.to_owned() + &leadroom_camera::leaf_reference()));
}

#[test]
fn the_shipped_schema_is_current() {
    is_current("assets/tree.schema.json", &leadroom_camera::tree_schema());
}

#[test]
fn the_trees_in_the_manual_are_valid() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/trees.md"))
        .unwrap();
    let blocks: Vec<&str> =
        page.split("```json").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(blocks.len() >= 2);
    for block in blocks {
        assert_eq!(
            leadroom_camera::Tree::parse("example", block).unwrap().warnings(),
            [],
            "{block}"
        );
    }
}
