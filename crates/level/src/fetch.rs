//! Reading through another program's file system, which gives files by name and lists no folders.

use std::collections::BTreeSet;
use std::path::Path;

use leadroom_camera::{Error, Tree, Trees};

use super::{Files, trees};

/// Runs `parse` on the file at `path`. `read` is asked once for each file that it leads to.
pub(crate) fn with_files<T>(
    path: &Path,
    mut read: impl FnMut(&str) -> Option<Vec<u8>>,
    parse: impl Fn(&Files) -> T,
) -> T {
    let (memory, mut asked, mut parsed) = (Files::default(), BTreeSet::new(), None);
    memory.need(path);
    // Each reading shows which files the ones fetched so far lead to.
    loop {
        let mut fetched = false;
        for file in memory.take_missed().into_iter().filter(|file| asked.insert(file.clone())) {
            let Some(bytes) = read(&file.to_string_lossy().replace('\\', "/")) else {
                continue;
            };
            let mut named = Vec::new();
            trees::trees_named_in(
                &serde_json::from_str(&crate::decode(&bytes)).unwrap_or_default(),
                &mut named,
            );
            named.iter().for_each(|name| trees::need_tree(&memory, path, name));
            memory.insert(file, bytes);
            fetched = true;
        }
        match parsed {
            Some(parsed) if !fetched => return parsed,
            _ => parsed = Some(parse(&memory)),
        }
    }
}

/// The tree at `path`, which may include `trees` and those beside it. `read` gives a file's content.
pub fn fetch_tree(
    path: &Path,
    trees: &Trees,
    read: impl FnMut(&str) -> Option<Vec<u8>>,
) -> Result<Tree, Error> {
    with_files(path, read, |files| trees::read_tree(files, trees, path))
}
