//! The camera library, as a game sees it.

#[test]
fn every_built_in_tree_is_free_of_faults() {
    for name in leadroom::Trees::new().names() {
        assert_eq!(leadroom::Tree::builtin(&name).unwrap().warnings(), [], "{name}");
    }
}
