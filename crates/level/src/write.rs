//! Writing a file so that it is never seen, or left, half written.

use std::io;
use std::path::Path;

use leadroom_camera::Problem;

/// Writes a file whole or not at all, and makes its folder if need be.
pub fn write_atomically(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
    let path = path.as_ref();
    write(path, bytes.as_ref(), true).map_err(|error| explain(path, &error))
}

/// As [`write_atomically`], but gives false and writes nothing if the name is taken.
pub fn write_new(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool, Problem> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    write(path, bytes.as_ref(), false).map(|()| true).map_err(|error| explain(path, &error))
}

fn explain(path: &Path, error: &io::Error) -> Problem {
    Problem::error(format!("cannot write it: {error}"), "choose a folder where you may write")
        .in_file(path.display())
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
