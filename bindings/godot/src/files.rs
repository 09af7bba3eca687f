//! Reads the project's files, which an exported game has in an archive, and notices edits to them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use godot::classes::{DirAccess, FileAccess, ResourceUid};
use godot::prelude::*;
use leadroom_bindings::{GameFiles, TreeFile, decode};

#[derive(Default)]
pub struct ProjectFiles {
    /// The [`fingerprint`] of each file and folder that was asked for.
    fingerprints: RefCell<BTreeMap<String, GString>>,
}

impl ProjectFiles {
    /// Lets the library read the project.
    pub fn lend<T>(&self, borrower: impl FnOnce(GameFiles) -> T) -> T {
        let list = |folder: &str| {
            // An exported game has nothing above the project, so the editor must not look there.
            let is_inside =
                !folder.is_empty() && folder.split('/').all(|part| !matches!(part, "." | ".."));
            let names = is_inside.then(|| DirAccess::open(&in_project(&format!("{folder}/"))));
            let names = names.flatten().map(|folder| folder.get_files()).unwrap_or_default();
            names.as_slice().iter().map(GString::to_string).collect()
        };
        borrower(GameFiles { read: &|path| self.read(path), list: &list })
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let path = in_project(path);
        self.note(&path);
        FileAccess::file_exists(&path).then(|| FileAccess::get_file_as_bytes(&path).to_vec())
    }

    fn note(&self, path: &str) {
        self.fingerprints.borrow_mut().insert(path.to_owned(), fingerprint(path));
    }

    /// Every JSON file in a folder, which need not exist.
    pub fn trees_in(&self, folder: &GString) -> Vec<TreeFile> {
        self.note(&folder.to_string());
        let names = DirAccess::open(folder).map(|folder| folder.get_files()).unwrap_or_default();
        let paths = names.as_slice().iter().map(|name| folder.path_join(name).to_string());
        let read = |path: String| {
            let json = decode(&self.read(&path)?).into_owned();
            Some(TreeFile { path, json })
        };
        paths.filter(|path| path.ends_with(".json")).filter_map(read).collect()
    }

    /// Whether a file has been edited, added or removed since it was read, or since this was last asked.
    pub fn take_change(&mut self) -> bool {
        let mut has_changed = false;
        for (path, before) in self.fingerprints.get_mut() {
            has_changed |= std::mem::replace(before, fingerprint(path)) != *before;
        }
        has_changed
    }
}

/// The map's reader folds the two slashes of `res://` into one. A path with a drive stays as it is.
fn in_project(path: &str) -> String {
    match path.split_once(":/") {
        Some((root @ ("res" | "user"), rest)) => {
            format!("{root}://{}", rest.trim_start_matches('/'))
        }
        _ => path.to_owned(),
    }
}

/// A folder's names or a file's checksum. A file's time is only known to the second.
fn fingerprint(path: &str) -> GString {
    DirAccess::open(path).map_or_else(
        || FileAccess::get_md5(path),
        |folder| GString::from("/").join(&folder.get_files()),
    )
}

/// Every file under `folder`, but those in hidden folders such as `.godot`.
pub fn all_under(folder: &GString) -> Vec<GString> {
    let Some(listing) = DirAccess::open(folder) else { return Vec::new() };
    let mut paths: Vec<_> =
        listing.get_files().as_slice().iter().map(|n| folder.path_join(n)).collect();
    for name in listing.get_directories().as_slice().iter().filter(|name| !name.begins_with(".")) {
        paths.extend(all_under(&folder.path_join(name)));
    }
    paths
}

/// The path of a file that the inspector has stored as a path or as a UID.
pub fn resolve(file: &GString) -> String {
    let uids = ResourceUid::singleton();
    let id = uids.text_to_id(file);
    if uids.has_id(id) { uids.get_id_path(id).to_string() } else { file.to_string() }
}
