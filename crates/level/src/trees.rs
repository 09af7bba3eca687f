//! Where trees are looked for: beside the map, then in `assets/cameras/`, then built in.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::kind::{Kind, kind_of_json};
use super::{Files, paths};
use leadroom_camera::{Error, Problem, Tree, Trees, names};

const ASSETS: &str = "assets/cameras";

/// A folder that is searched for trees.
struct Folder {
    path: PathBuf,
    /// A map's own folder holds other JSON too.
    only_trees: bool,
}

/// The trees that a map can name, or with no map, those of the current folder.
pub fn load_trees(files: &Files, beside: Option<&Path>) -> Trees {
    let homes = files.home().into_iter().flat_map(|home| [home, Path::new("")]);
    let mut folders: Vec<PathBuf> = homes.map(|home| home.join(ASSETS)).collect();
    folders.dedup();
    if beside.is_none() && files.home().is_some() {
        folders.push("cameras".into());
    }
    let mut trees = Trees::new();
    for path in folders {
        add_folder(&mut trees, files, &Folder { path, only_trees: true });
    }
    match beside {
        Some(file) => with_trees_beside(trees, files, file),
        None => trees,
    }
}

/// `trees`, with those in `cameras/` beside `file` laid over them, and then those right beside it.
pub fn with_trees_beside(mut trees: Trees, files: &Files, file: &Path) -> Trees {
    let folder = paths::folder(file);
    add_folder(&mut trees, files, &Folder { path: folder.join("cameras"), only_trees: true });
    add_folder(&mut trees, files, &Folder { path: folder.to_owned(), only_trees: false });
    trees
}

fn add_folder(trees: &mut Trees, files: &Files, folder: &Folder) {
    let mut added: HashMap<String, PathBuf> = HashMap::new();
    for path in files.list(&folder.path, "json") {
        let (name, file) = (paths::stem(&path), path.display().to_string());
        // Reading a pipe would block. A link to nowhere is read, for its error.
        if !files.is_file(&path) && files.exists(&path) {
            continue;
        }
        let json = match files.read_text(&path) {
            Ok(json) => json,
            Err(problem) => {
                trees.add_problem(&name, problem);
                continue;
            }
        };
        match if folder.only_trees { Some(Kind::Tree) } else { kind_of_json(&json) } {
            Some(Kind::Tree) => {}
            Some(_) => continue,
            None => {
                let cause =
                    format!("this has no `behavior`, so it is not used as the tree `{name}`");
                let remedy = "give it one if it is meant as a tree, or else rename it";
                trees.add_problem(&name, Problem::warning(cause, remedy).in_file(file));
                continue;
            }
        }
        let Some(twin) = added.insert(names::fold(&names::kebab(&name)), path) else {
            trees.add_file(&name, &file, &json);
            continue;
        };
        let cause = format!(
            "this and `{}` are spellings of one name, so only an exact name tells them apart",
            twin.display()
        );
        trees.add_file_alongside(&name, &file, &json);
        trees.add_problem(&name, Problem::warning(cause, "rename one of them").in_file(file));
    }
}

/// A tree of this name in a folder beside the map, where it is not looked for.
pub(super) fn in_subfolder(files: &Files, map: &Path, name: &str) -> Option<PathBuf> {
    let inner = files.entries(paths::folder(map)).into_iter().flat_map(|f| files.entries(&f));
    inner
        .filter(|path| paths::has_extension(path, "json") && names::same(&paths::stem(path), name))
        .filter(|path| files.is_file(path))
        .find(|path| {
            files.read_text(path).is_ok_and(|json| kind_of_json(&json) == Some(Kind::Tree))
        })
}

/// Records where the tree `name` may be, for a source of files that cannot list a folder.
pub(super) fn need_tree(files: &Files, map: &Path, name: &str) {
    for folder in ["", "cameras"].map(|inner| paths::folder(map).join(inner)) {
        for stem in [name, &names::kebab(name)] {
            files.need(&folder.join(format!("{stem}.json")));
        }
    }
}

/// The names of the trees that a tree includes, or names as its stand-in for reduced motion.
pub(super) fn trees_named_in(json: &serde_json::Value, found: &mut Vec<String>) {
    for item in json.as_array().into_iter().flatten() {
        trees_named_in(item, found);
    }
    for (key, value) in json.as_object().into_iter().flatten() {
        match value.as_str() {
            Some(name) if names::same(key, "include") || names::same(key, "reduced_motion") => {
                found.push(name.to_owned());
            }
            _ => trees_named_in(value, found),
        }
    }
}

/// The tree for `--tree NAME_OR_FILE`.
pub fn find_tree(files: &Files, trees: &Trees, name_or_file: &str) -> Result<Tree, Error> {
    let path = Path::new(name_or_file);
    let is_name = !paths::has_extension(path, "json") && !name_or_file.contains(['/', '\\']);
    if is_name && (trees.contains(name_or_file) || !files.is_file(path)) {
        return trees.get(name_or_file);
    }
    read_tree(files, trees, path)
}

/// The tree in a file, which may include `trees` and those beside it.
pub fn read_tree(files: &Files, trees: &Trees, path: &Path) -> Result<Tree, Error> {
    let json = files.read_text(path)?;
    let mut named = Vec::new();
    trees_named_in(&serde_json::from_str(&json).unwrap_or_default(), &mut named);
    named.iter().for_each(|name| need_tree(files, path, name));
    let mut trees = with_trees_beside(trees.clone(), files, path);
    trees.add_file(&paths::stem(path), &path.display().to_string(), &json);
    trees.get(&paths::stem(path)).map_err(|error| {
        let foreign = crate::other_formats::recognise(path, &json);
        foreign.map_or(error, |problem| problem.in_file(path.display()).into())
    })
}
