//! Finding the tree that a zone names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::{Custom, Files, Level, Source, paths, read_tree, trees};
use leadroom_camera::{Error, Problem, Tree, names};

/// How a zone names its tree.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum TreeName {
    Name(String),
    File(PathBuf),
}

impl TreeName {
    /// A tree's name, or the path of its file from the map.
    pub fn written(text: &str, source: &Source) -> Self {
        let text = text.trim();
        if paths::has_extension(Path::new(text), "json") {
            Self::File(paths::resolve(&source.file.path, text))
        } else {
            Self::Name(text.to_owned())
        }
    }

    /// What a `Camera` property names; `None` if it is blank.
    pub fn of_property(value: &Custom, source: &Source) -> Result<Option<Self>, Problem> {
        match (value, value.text()) {
            (_, Some(text)) => Ok((!text.trim().is_empty()).then(|| Self::written(text, source))),
            (Custom::File(path), _) => Ok(Some(Self::File(path.clone()))),
            (Custom::Class(name, _), _) if !name.is_empty() => Ok(Some(Self::Name(name.clone()))),
            (Custom::Enum(choice), _) => Err(super::zone_values::unknown_enum("Camera", choice)),
            _ => Err(Problem::error(
                "the property `Camera` is not the name of a tree",
                "make it a string such as `window-focus`",
            )),
        }
    }
}

/// Whether a name that no tree has is a tree's file, or a slip of a letter or two for a tree.
pub fn is_meant_as_tree(name: &str, trees: &[String]) -> bool {
    const LONGEST: usize = 64;
    let typed: String = names::fold(name).chars().take(LONGEST).collect();
    let slips = if typed.len() < 8 { 1 } else { 2 };
    paths::has_extension(Path::new(name), "json")
        || trees.iter().any(|tree| strsim::osa_distance(&typed, &names::fold(tree)) <= slips)
}

/// Reads each tree once, however many zones name it.
pub struct ZoneTrees<'a> {
    files: &'a Files,
    level: &'a Level,
    read: HashMap<(PathBuf, TreeName), Result<Tree, Error>>,
}

impl<'a> ZoneTrees<'a> {
    pub fn new(files: &'a Files, level: &'a Level) -> Self {
        Self { files, level, read: HashMap::new() }
    }

    /// A fault in a tree's file is reported once, and a wrong name each time.
    pub fn get(
        &mut self,
        name: &TreeName,
        source: &Source,
        problems: &mut Vec<Problem>,
    ) -> Option<Tree> {
        let key = (paths::folder(&source.file.path).to_owned(), name.clone());
        let is_new = !self.read.contains_key(&key);
        if is_new {
            let tree = match name {
                TreeName::Name(name) => self.by_name(name, &source.file.path, problems),
                TreeName::File(path) => self.by_file(path, &source.file.path, problems),
            };
            problems.extend(tree.iter().flat_map(Tree::warnings).cloned());
            self.read.insert(key.clone(), tree);
        }
        let report = |error: &Error| {
            problems
                .extend(error.problems().iter().filter(|p| is_new || p.file.is_none()).cloned());
        };
        self.read[&key].as_ref().map_err(report).ok().cloned()
    }

    fn by_name(&self, name: &str, map: &Path, problems: &mut Vec<Problem>) -> Result<Tree, Error> {
        trees::need_tree(self.files, map, name);
        trees::need_tree(self.files, &self.level.path, name);
        let mut library = self.level.trees.clone();
        // A world's map may be in another folder, with trees of its own.
        if paths::folder(map) != paths::folder(&self.level.path) {
            library = trees::with_trees_beside(library, self.files, map);
        }
        let tree = library.get(name);
        if library.file(name).is_none()
            && let Some(unused) = trees::in_subfolder(self.files, map, name)
        {
            let cause =
                format!("the tree `{}` is not in a folder that is searched", unused.display());
            let remedy =
                "move it to `cameras/` beside the map, or choose it as the zone's `Camera` file";
            let instead = if tree.is_ok() { ", so the built-in one runs" } else { "" };
            problems.push(Problem::warning(cause + instead, remedy));
        }
        tree
    }

    fn by_file(&self, path: &Path, map: &Path, problems: &mut Vec<Problem>) -> Result<Tree, Error> {
        self.files.need(path);
        if self.files.is_file(path) {
            return read_tree(self.files, &self.level.trees, path);
        }
        let folders = [paths::folder(map).to_owned(), paths::folder(map).join("cameras")];
        let Some(found) = folders.iter().find_map(|folder| self.files.stray(path, folder)) else {
            let cause = format!("the tree `{}` is missing", path.display());
            return Err(Problem::error(cause, self.files.remedy_for_missing(path)).into());
        };
        let cause = format!("`{}` is missing, so `{}` is used", path.display(), found.display());
        problems.push(Problem::warning(cause, "correct the path in Tiled"));
        read_tree(self.files, &self.level.trees, &found)
    }
}
