//! The one gate for all writing. A file is written whole or not at all, by one writer at a time. An
//! output replaces only an earlier output of its kind, and never a file that the program has read.

#[cfg(not(target_arch = "wasm32"))]
mod draft;
mod mark;
mod tree;

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

pub use mark::OutputKind;
pub use tree::{TreeOutput, check_tree_name};

use crate::Files;
use leadroom_camera::Problem;

/// More than any output has. A larger file is someone else's, and is not read to its end.
const LARGEST_OUTPUT: u64 = 1 << 28;

/// Every file that this process has read. It is global so that no reader can be left out of it.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Protects a file that was read. [`Files`] does this for all that it reads.
pub fn note_input(path: &Path) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
}

/// Refuses a path that [`write_output`] would refuse. Call it before long work, once the inputs
/// have been read.
pub fn check_output(path: impl AsRef<Path>, kind: OutputKind) -> Result<(), Problem> {
    let path = path.as_ref();
    if path.is_dir() {
        return Err(refusal(path, "this is a folder"));
    }
    if !path.is_file() {
        return Ok(());
    }
    // Every JSON file beside an input is read in case it is a tree, so an older result would count.
    let may_be_unused = kind == OutputKind::Tree && crate::paths::has_extension(path, "json");
    if !may_be_unused && was_read(path) {
        return Err(refusal(path, "it is one of the inputs"));
    }
    let mut old = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_OUTPUT).read_to_end(&mut old))
        .map_err(|error| explain(path, &error))?;
    if !kind.is_own(&old) {
        let cause = format!(
            "this file exists, and is not {} that leadroom wrote, or has been edited since",
            kind.noun()
        );
        let remedy = "write the result to another file, or delete this one first";
        return Err(Problem::error(cause, remedy).in_file(path.display()));
    }
    Ok(())
}

/// Writes a command's result, marked as leadroom's, and makes its folder if need be.
pub fn write_output(
    path: impl AsRef<Path>,
    kind: OutputKind,
    bytes: impl AsRef<[u8]>,
) -> Result<(), Problem> {
    let path = path.as_ref();
    let content = || check_output(path, kind).map(|()| Some(kind.marked(bytes.as_ref())));
    write(path, content).map(drop)
}

/// Changes a file that the user has asked to have changed, such as their map. `change` makes the
/// new content from the present one, and no other leadroom writes the file in between.
pub fn edit_file(
    path: &Path,
    change: impl FnOnce(&[u8]) -> Result<Vec<u8>, Problem>,
) -> Result<(), Problem> {
    let content = || {
        let old = Files::plain_disk().read(path)?;
        let new = change(&old).map_err(|problem| problem.in_file(path.display()))?;
        Ok((*new != *old).then_some(new))
    };
    write(path, content).map(drop)
}

/// Writes a file whatever it holds, once the user has agreed to that.
pub fn replace_file(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
    write(path.as_ref(), || Ok(Some(bytes.as_ref().to_vec()))).map(drop)
}

/// Writes a new file. Gives false and writes nothing if the name is taken.
pub fn write_new(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool, Problem> {
    let is_free = || path.symlink_metadata().is_err();
    Ok(is_free() && write(path, || Ok(is_free().then(|| bytes.as_ref().to_vec())))?)
}

fn refusal(path: &Path, cause: &str) -> Problem {
    Problem::error(cause, "write the result to another file").in_file(path.display())
}

fn explain(path: &Path, error: &io::Error) -> Problem {
    Problem::error(format!("cannot write it: {error}"), "choose a place where you may write")
        .in_file(path.display())
}

/// By any path or link.
#[cfg(not(target_arch = "wasm32"))]
fn was_read(path: &Path) -> bool {
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    // Comparing opens both files, and opening a pipe would block.
    let mut files = inputs.iter().filter(|input| input.is_file());
    files.any(|input| same_file::is_same_file(input, path).unwrap_or(false))
}

#[cfg(target_arch = "wasm32")]
fn was_read(_: &Path) -> bool {
    false
}

type Content = Result<Option<Vec<u8>>, Problem>;

/// Asks for the `content` once the other writers are kept out. Gives whether there was any.
#[cfg(not(target_arch = "wasm32"))]
fn write(path: &Path, content: impl FnOnce() -> Content) -> Result<bool, Problem> {
    let explain = |error| explain(path, &error);
    // A pipe or a device is written to, and not replaced.
    let is_stream = path.exists() && !path.is_file();
    let draft = (!is_stream).then(|| draft::Draft::of(path)).transpose().map_err(explain)?;
    let Some(bytes) = content()? else { return Ok(false) };
    match draft {
        Some(draft) => draft.commit(&bytes),
        None => std::fs::write(path, bytes),
    }
    .map_err(explain)?;
    Ok(true)
}

#[cfg(target_arch = "wasm32")]
fn write(path: &Path, _: impl FnOnce() -> Content) -> Result<bool, Problem> {
    Err(explain(path, &io::ErrorKind::Unsupported.into()))
}
