//! Writing a file so that it is never seen, or left, half written.

use std::path::Path;

use crate::Problem;

/// Writes a file whole or not at all, and makes its folder if need be.
pub fn write_atomically(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
    let path = path.as_ref();
    write(path, bytes.as_ref()).map_err(|error| {
        Problem::error(format!("cannot write it: {error}"), "choose a place where you may write")
            .in_file(path.display())
    })
}

#[cfg(not(target_arch = "wasm32"))]
fn write(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    use std::io::Write;

    // Renaming onto a link, a pipe or a device would replace it rather than write to it.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = std::fs::metadata(&path).ok();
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
    draft.persist(&path)?;
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn write(_: &Path, _: &[u8]) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}
