//! Where trees are looked for: beside the map, then in `assets/cameras/`, then built in.

use std::path::{Path, PathBuf};

use super::kind::{Kind, kind_of_json};
use super::{Files, paths};
use leadroom_camera::{Error, Tree, Trees};

const ASSETS: &str = "assets/cameras";

/// The trees that a map can name, or with no map, those of the current folder.
pub fn load_trees(files: &Files, beside: Option<&Path>) -> Trees {
    with_tree_files(Trees::new(), files, beside)
}

/// `trees`, with those that [`tree_files`] finds laid over them.
pub(super) fn with_tree_files(mut trees: Trees, files: &Files, beside: Option<&Path>) -> Trees {
    for (path, json) in tree_files(files, beside) {
        trees.add_file(&stem(&path), &path.display().to_string(), &json);
    }
    trees
}

/// Records where the tree `name` may be, for a source of files that cannot list a folder.
pub(super) fn need_tree(files: &Files, map: &Path, name: &str) {
    for folder in ["", "cameras"].map(|inner| paths::folder(map).join(inner)) {
        for stem in [name, &leadroom_camera::names::kebab(name)] {
            files.need(&folder.join(format!("{stem}.json")));
        }
    }
}

/// The names of the trees that a tree includes, or names as its stand-in for reduced motion.
pub(super) fn trees_named_in(json: &serde_json::Value, found: &mut Vec<String>) {
    use leadroom_camera::names::same;
    for item in json.as_array().into_iter().flatten() {
        trees_named_in(item, found);
    }
    for (key, value) in json.as_object().into_iter().flatten() {
        match value.as_str() {
            Some(name) if same(key, "include") || same(key, "reduced_motion") => {
                found.push(name.to_owned());
            }
            _ => trees_named_in(value, found),
        }
    }
}

/// The path and the text of each tree file. Of two with one name, the later counts.
pub fn tree_files(files: &Files, beside: Option<&Path>) -> Vec<(PathBuf, String)> {
    let folder = beside.map_or(Path::new(""), paths::folder);
    let homes = files.home().into_iter().flat_map(|home| [home, Path::new("")]);
    let mut own_folders: Vec<PathBuf> = homes.map(|home| home.join(ASSETS)).collect();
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
