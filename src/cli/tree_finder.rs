//! The trees that `--tree` names, and the values that `--set` gives them.

use std::path::Path;

use leadroom_camera::{Error, Problem, Tree, Trees, Value, names};
use leadroom_level::Files;

use super::output;

/// Finds the tree that `--tree` names.
pub struct TreeFinder {
    pub files: Files,
    pub trees: Trees,
}

impl TreeFinder {
    /// Looks beside `file` first.
    pub fn beside(file: &Path) -> Self {
        let files = Files::disk();
        Self { trees: leadroom_level::load_trees(&files, Some(file)), files }
    }

    /// The tree, or the default one, with its warnings shown.
    pub fn find(&self, name_or_file: Option<&str>) -> Result<Tree, Error> {
        let default = Tree::default();
        let name = name_or_file.unwrap_or(default.name());
        let tree = leadroom_level::find_tree(&self.files, &self.trees, name)?;
        output::warn(tree.warnings());
        Ok(tree)
    }

    /// Why a tree file that was just written cannot be used where it is, as warnings.
    pub fn faults_of(&self, path: &Path) -> Vec<Problem> {
        let read = leadroom_level::read_tree(&Files::disk(), &self.trees, path);
        let problems = read.err().map_or(Vec::new(), |error| error.problems().to_vec());
        problems.into_iter().map(Problem::into_warning).collect()
    }
}

/// The items of a flag that is repeated, or has commas. A file's own name may have one too.
pub fn split_list(given: &[String]) -> Vec<&str> {
    let parts = |text: &str| if Path::new(text).is_file() { 1 } else { usize::MAX };
    given.iter().flat_map(|text| text.splitn(parts(text), ',')).map(str::trim).collect()
}

/// The values that at least one of the trees understands, with a warning shown for each of the
/// others. One that suits none goes to a tree that has a name like it, for the sake of the suggestion.
pub fn check_settings(
    settings: &[(String, Value)],
    trees: &[Tree],
    aspect: f64,
) -> Result<Vec<(String, Value)>, Error> {
    let mut problems = Vec::new();
    if let [tree] = trees {
        problems = tree.check_properties_at(settings, aspect);
    } else {
        for setting in settings {
            let known = trees.iter().flat_map(Tree::properties).map(|known| known.name.as_str());
            let meant = names::nearest(&setting.0, known).unwrap_or(&setting.0);
            let judge =
                trees.iter().find(|tree| tree.property(meant).is_some()).unwrap_or(&trees[0]);
            problems.extend(judge.check_properties_at(std::slice::from_ref(setting), aspect));
        }
        problems.dedup();
    }
    output::warn(&Error::unless_warnings(problems)?);
    let is_known = |(name, _): &&(String, Value)| trees.iter().any(|t| t.setting(name).is_some());
    Ok(settings.iter().filter(is_known).cloned().collect())
}
