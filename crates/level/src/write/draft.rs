//! Replacing a file whole, one writer at a time.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::paths;

/// Every writer in a folder uses this one name, so holding the draft keeps the others out.
const DRAFT: &str = ".leadroom-draft";
/// Links that lead to one another further than this are taken for a loop.
const MOST_LINKS: usize = 40;

/// The next content of a file. While it is held, no other leadroom writes in that folder.
pub struct Draft {
    file: File,
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Waits for its turn, and makes the folder if need be.
    pub fn of(path: &Path) -> io::Result<Self> {
        // Renaming onto a link would replace the link.
        let follow = |link: &PathBuf| Some(paths::folder(link).join(fs::read_link(link).ok()?));
        let links = std::iter::successors(Some(path.to_owned()), follow);
        let target = links.take(MOST_LINKS).last().unwrap_or_default();
        let folder = paths::or_here(paths::folder(&target));
        fs::create_dir_all(folder)?;
        let path = folder.join(DRAFT);
        loop {
            let (file, is_new) = match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => match File::open(&path) {
                    Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => {
                        continue;
                    }
                    theirs => (theirs?, false),
                },
                ours => (ours?, true),
            };
            file.lock()?;
            match (is_at(&file, &path), is_new) {
                (true, true) => return Ok(Self { file, path, target }),
                // Nobody holds it and it is still there: its writer was killed.
                (true, false) => fs::remove_file(&path)?,
                (false, _) => {}
            }
        }
    }

    /// Puts `bytes` in the file's place, with its owner and permissions.
    pub fn commit(mut self, bytes: &[u8]) -> io::Result<()> {
        let old = fs::metadata(&self.target).ok();
        // A rename needs only the folder's permission, so it would get round the file's own.
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let keeps_owner = old.as_ref().is_none_or(|old| give_owner(&self.file, old).is_ok());
        old.iter().try_for_each(|old| self.file.set_permissions(old.permissions()))?;
        self.file.write_all(bytes)?;
        self.file.sync_all()?;
        if keeps_owner {
            return fs::rename(&self.path, &self.target);
        }
        // Only root may give a file away. The draft has shown that there is room for the content.
        let mut shared = File::options().write(true).open(&self.target)?;
        shared.write_all(bytes)?;
        shared.set_len(bytes.len() as u64)?;
        shared.sync_all()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if is_at(&self.file, &self.path) {
            _ = fs::remove_file(&self.path);
        }
    }
}

fn is_at(file: &File, path: &Path) -> bool {
    let open = file.try_clone().and_then(Handle::from_file);
    open.is_ok_and(|open| Handle::from_path(path).is_ok_and(|named| named == open))
}

#[cfg(unix)]
fn give_owner(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(file, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn give_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
