//! The one gate for all writing. A file is written whole or not at all, and an output replaces
//! neither a file that the program has read nor one of another kind.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::OutputKind;
use leadroom_camera::Problem;

/// Every file that this process has read. It is global so that no reader can be left out of it.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Protects a file that was read. [`Files`](super::Files) does this for all that it reads.
pub fn note_input(path: &Path) {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
}

/// Refuses a path that [`write_output`] would refuse. Call it before long work, once the inputs
/// have been read.
pub fn check_output(path: impl AsRef<Path>, kind: OutputKind) -> Result<(), Problem> {
    let path = path.as_ref();
    let refuse = |cause: &str| {
        Err(Problem::error(cause, "write the result to another file").in_file(path.display()))
    };
    if path.is_dir() {
        return refuse("this is a folder");
    }
    if !path.is_file() {
        return Ok(());
    }
    let fits = kind.fits(path).map_err(|error| explain(path, &error))?;
    // Every tree beside an input is read in case it is named, so an older result would count.
    if was_read(path) && !(fits && kind == OutputKind::Tree) {
        return refuse("it is one of the inputs");
    }
    if !fits {
        return refuse(&format!("this file exists and is not {}", kind.noun()));
    }
    Ok(())
}

/// Writes a command's result, and makes its folder if need be.
pub fn write_output(
    path: impl AsRef<Path>,
    kind: OutputKind,
    bytes: impl AsRef<[u8]>,
) -> Result<(), Problem> {
    check_output(&path, kind)?;
    write_edit(path, bytes)
}

/// Writes a file that the user has asked to have changed, such as their map or their settings.
pub fn write_edit(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
    let path = path.as_ref();
    write(path, bytes.as_ref(), true).map_err(|error| explain(path, &error))
}

/// Writes a new file. Gives false and writes nothing if the name is taken.
pub fn write_new(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool, Problem> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    write(path, bytes.as_ref(), false).map(|()| true).map_err(|error| explain(path, &error))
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

#[cfg(not(target_arch = "wasm32"))]
fn write(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    use std::io::Write;

    // Renaming onto a link, a pipe or a device would replace it rather than write to it.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = std::fs::metadata(&path).ok().filter(|_| replace);
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return std::fs::write(&path, bytes);
    }
    // A rename needs only the folder's permission, so it would get round the file's own.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = super::paths::or_here(super::paths::folder(&path));
    std::fs::create_dir_all(folder)?;
    // `tempfile`'s own files are private to the user; these get the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |p| std::fs::File::create_new(p))?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    if replace { draft.persist(&path) } else { draft.persist_noclobber(&path) }?;
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn write(_: &Path, _: &[u8], _: bool) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
