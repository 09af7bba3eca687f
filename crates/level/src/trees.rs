//! Where trees are looked for: beside the map, then in `assets/cameras/`, then built in.

use std::path::{Path, PathBuf};

use super::kind::{Kind, kind_of_json};
use super::{Files, paths};
use leadroom_camera::{Error, Tree, Trees};

const ASSETS: &str = "assets/cameras";

/// The trees that a map can name, or with no map, those of the current folder.
pub fn load_trees(files: &Files, beside: Option<&Path>) -> Trees {
    let mut trees = Trees::new();
    for (path, json) in tree_files(files, beside) {
        trees.add_file(&stem(&path), &path.display().to_string(), &json);
    }
    trees
}

/// The path and the text of each tree file. Of two with one name, the later counts.
pub fn tree_files(files: &Files, beside: Option<&Path>) -> Vec<(PathBuf, String)> {
    let folder = beside.map_or(Path::new(""), paths::folder);
    let mut own_folders = vec![files.checkout().join(ASSETS), PathBuf::from(ASSETS)];
    own_folders.dedup();
    own_folders.push(folder.join("cameras"));
    let read = |path: PathBuf| {
        let json = files.is_file(&path).then(|| files.read_text(&path).ok())??;
        Some((path, json))
    };
    let own = own_folders.iter().flat_map(|folder| files.list(folder, "json")).filter_map(read);
    // A map's folder holds other JSON too. Without a map, that of the current folder is not ours.
    let loose = beside.into_iter().flat_map(|_| files.list(folder, "json"));
    own.chain(loose.filter_map(read).filter(|(_, json)| kind_of_json(json) == Some(Kind::Tree)))
        .collect()
}

/// The tree for `--tree NAME_OR_FILE`.
pub fn find_tree(files: &Files, trees: &Trees, name_or_file: &str) -> Result<Tree, Error> {
    let path = Path::new(name_or_file);
    let is_json = path.extension().is_some_and(|e| e.eq_ignore_ascii_case("json"));
    if !is_json && !name_or_file.contains(['/', '\\']) {
        let by_name = trees.get(name_or_file);
        if by_name.is_ok() || !files.is_file(path) {
            return by_name;
        }
    }
    read_tree(files, trees, path)
}

/// The tree in a file, which may include `trees` and those beside it.
pub fn read_tree(files: &Files, trees: &Trees, path: &Path) -> Result<Tree, Error> {
    let json = files.read_text(path)?;
    let mut trees = trees.clone();
    let beside = tree_files(files, Some(path)).into_iter();
    let beside = beside.filter(|(other, _)| other.starts_with(paths::folder(path)));
    for (path, json) in beside.chain([(path.to_owned(), json)]) {
        trees.add_file(&stem(&path), &path.display().to_string(), &json);
    }
    trees.get(&stem(path))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}
