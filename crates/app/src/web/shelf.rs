//! The files that a visitor has given, by path.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_kind::FileKind;
use leadroom_level::Files;

/// One file that was dropped or picked.
#[derive(Clone)]
pub struct Upload {
    pub path: PathBuf,
    pub kind: FileKind,
    pub bytes: Arc<[u8]>,
}

impl Upload {
    pub fn new(path: PathBuf, bytes: &[u8]) -> Self {
        Self { kind: FileKind::of(&path, bytes), path, bytes: bytes.into() }
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().display().to_string()
    }
}

/// Cheap to copy, so that a change can be tried on a copy and thrown away if it is broken.
#[derive(Clone, Default)]
pub struct Shelf(BTreeMap<PathBuf, Upload>);

impl Shelf {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A copy with these files too, in place of any with the same path.
    pub fn with<'a>(&self, uploads: impl IntoIterator<Item = &'a Upload>) -> Self {
        let mut shelf = self.clone();
        shelf.0.extend(uploads.into_iter().map(|upload| (upload.path.clone(), upload.clone())));
        shelf
    }

    pub fn uploads(&self) -> impl Iterator<Item = &Upload> {
        self.0.values()
    }

    /// The file that one with this path is a new version of. A browser does not tell where a
    /// dropped file was, so any path that ends with it may be meant: the nearest to `map` is taken.
    pub fn earlier_path(&self, path: &Path, map: Option<&Path>) -> Option<&Path> {
        let shared_folders = |known: &Path| {
            known.iter().zip(map.into_iter().flatten()).take_while(|(a, b)| a == b).count()
        };
        let known = self.0.keys().map(PathBuf::as_path).filter(|known| known.ends_with(path));
        known.min_by_key(|known| (std::cmp::Reverse(shared_folders(known)), known.iter().count()))
    }

    pub fn files(&self) -> Files {
        let files = Files::memory();
        self.uploads().for_each(|upload| files.insert(&upload.path, &upload.bytes));
        files
    }
}
