//! The maps and assets that are compiled into the program, under a folder name of their own.

use std::path::{Path, PathBuf};

use include_dir::Dir;

const ROOT: &str = "(built in)";

#[cfg(feature = "program")]
static FOLDERS: &[(&str, &Dir<'_>)] =
    &[("assets", &leadroom_assets::FOLDER), ("maps", &leadroom_maps::FOLDER)];

// Another game that only reads zones has no use for the demo.
#[cfg(not(feature = "program"))]
static FOLDERS: &[(&str, &Dir<'_>)] = &[];

pub fn path(shipped: &str) -> PathBuf {
    Path::new(ROOT).join(shipped)
}

pub fn holds(path: &Path) -> bool {
    path.starts_with(ROOT)
}

pub fn read(path: &Path) -> Option<&'static [u8]> {
    let (dir, inner) = split(path)?;
    Some(dir.get_file(inner)?.contents())
}

pub fn list(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let dir = split(folder).and_then(|(dir, inner)| {
        if inner.as_os_str().is_empty() { Some(dir) } else { dir.get_dir(inner) }
    });
    let files = dir.into_iter().flat_map(Dir::files);
    files.filter_map(move |file| Some(folder.join(file.path().file_name()?)))
}

fn split(path: &Path) -> Option<(&'static Dir<'static>, &Path)> {
    let path = path.strip_prefix(ROOT).ok()?;
    FOLDERS.iter().find_map(|(name, dir)| Some((*dir, path.strip_prefix(name).ok()?)))
}
