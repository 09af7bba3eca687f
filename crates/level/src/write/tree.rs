//! Writing a tree that was made from another, by tuning or in the lab.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{OutputKind, check_output, edit_file, write_output};
use crate::{Files, decode_whole, read_tree};
use leadroom_camera::{Problem, Tree, Trees};

/// The file for the result of tuning.
pub struct TreeOutput {
    path: PathBuf,
    /// What the file held, if it is the one tree being tuned.
    edited: Option<Arc<[u8]>>,
}

impl TreeOutput {
    /// Refuses a `path` that the winner among `tuned` could not be written to. `library` is where
    /// those trees were found.
    pub fn new(path: &Path, library: &Trees, tuned: &[Tree]) -> Result<Self, Problem> {
        // Asked first, since reading the file below makes it count as an input.
        let as_new_output = check_output(path, OutputKind::Tree);
        let files = Files::disk();
        let old = path.is_file().then(|| read_tree(&files, library, path).ok()).flatten();
        let refuse = |cause| Err(super::refusal(path, cause));
        let edited = match old {
            Some(old) if tuned == [old.clone()] => Some(files.read(path)?),
            Some(old) if tuned.contains(&old) => {
                return refuse("it is one of the trees being tuned, and another may win");
            }
            Some(old) if tuned.iter().any(|tree| tree.includes(old.name())) => {
                return refuse("the tree being tuned includes it");
            }
            _ => as_new_output.map(|()| None)?,
        };
        edited.as_deref().map(decode_whole).transpose().map_err(|p| p.in_file(path.display()))?;
        tuned.iter().try_for_each(|tree| check_tree_name(path, library, tree))?;
        Ok(Self { path: path.to_owned(), edited })
    }

    /// Where it goes.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the result. A tree that was the user's own stays so, and gets no mark.
    pub fn write(&self, tree: &Tree) -> Result<(), Problem> {
        let json = tree.to_json_with(&[]).into_bytes();
        let Some(before) = &self.edited else {
            return write_output(&self.path, OutputKind::Tree, json);
        };
        edit_file(&self.path, |now| {
            if now != &**before {
                let cause = "the tree has changed since it was read, so nothing was written";
                return Err(Problem::error(cause, "try again on the tree as it is now"));
            }
            Ok(if OutputKind::Tree.is_own(now) { OutputKind::Tree.marked(&json) } else { json })
        })
    }
}

/// Refuses to save `tree` as `path` if it would then include itself: a tree is named by its file.
pub fn check_tree_name(path: &Path, library: &Trees, tree: &Tree) -> Result<(), Problem> {
    let files = Files::plain_disk();
    files.insert(path, tree.to_json_with(&[]));
    let error = read_tree(&files, library, path).err();
    let mut problems = error.iter().flat_map(|error| error.problems());
    if problems.any(|problem| problem.cause.contains("includes itself")) {
        let cause = format!("under this name, `{}` would include itself", tree.name());
        return Err(Problem::error(cause, "give the file another name").in_file(path.display()));
    }
    Ok(())
}
