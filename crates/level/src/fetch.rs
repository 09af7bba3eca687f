//! Reading through another program's file system, which gives files by name and may list folders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use leadroom_camera::{Error, Tree, Trees};

use super::{Files, paths, trees};

/// Runs `parse` on the file at `path`. `read` is asked once for each file that it leads to, and
/// `list` for the names in each folder that is searched.
pub(crate) fn with_files<T>(
    path: &Path,
    mut read: impl FnMut(&str) -> Option<Vec<u8>>,
    mut list: impl FnMut(&str) -> Vec<String>,
    parse: impl Fn(&Files) -> T,
) -> T {
    let (memory, mut asked, mut parsed) = (Files::default(), BTreeSet::new(), None);
    let mut listed = BTreeMap::new();
    memory.need(path);
    // Each reading shows which files the ones fetched so far lead to.
    loop {
        let mut fetched = false;
        let wanted = memory.take_missed().into_iter().flat_map(|file| {
            if paths::stem(&file) != "*" {
                return vec![file];
            }
            let (folder, ending) = (paths::folder(&file), file.extension().unwrap_or_default());
            let names = listed.entry(folder.to_owned()).or_insert_with(|| list(&slashed(folder)));
            let inside = names.iter().map(|name| folder.join(name));
            inside.filter(|path| paths::has_extension(path, &ending.to_string_lossy())).collect()
        });
        for file in wanted.filter(|file| asked.insert(file.clone())) {
            let Some(bytes) = read(&slashed(&file)) else { continue };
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

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// The tree at `path`, which may include `trees` and those beside it. `read` gives a file's content.
pub fn fetch_tree(
    path: &Path,
    trees: &Trees,
    read: impl FnMut(&str) -> Option<Vec<u8>>,
) -> Result<Tree, Error> {
    with_files(path, read, |_| Vec::new(), |files| trees::read_tree(files, trees, path))
}
