//! Where a game keeps its files.

use std::path::Path;

/// A game's own file system, such as an engine's archive. Paths have `/` between their parts.
#[derive(Clone, Copy)]
pub struct GameFiles<'a> {
    /// Gives the content of a file, or `None` if there is no such file.
    pub read: &'a dyn Fn(&str) -> Option<Vec<u8>>,
    /// Gives the names of the files in a folder, or none if it cannot. "" is the current folder.
    pub list: &'a dyn Fn(&str) -> Vec<String>,
}

impl GameFiles<'_> {
    pub const DISK: GameFiles<'static> = GameFiles { read: &read_disk, list: &list_disk };
}

fn read_disk(path: &str) -> Option<Vec<u8>> {
    // Reading a pipe would block.
    Path::new(path).is_file().then(|| std::fs::read(path).ok())?
}

fn list_disk(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// A file's name without its folder and its `.json`.
pub(crate) fn stem(path: &str) -> &str {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    file.strip_suffix(".json").unwrap_or(file)
}
