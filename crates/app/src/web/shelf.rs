//! The files that a visitor has given, by path.

use std::collections::{BTreeMap, HashSet};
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

    /// Whether this map could be an edit of `other`, and not another project's of the same name:
    /// over half of their rows of tiles, objects and properties are the same.
    pub fn resembles(&self, other: &Self) -> bool {
        let [mine, theirs] = [self, other].map(|map| {
            let pieces = map.bytes.split(|byte| b"\n<{".contains(byte)).map(<[u8]>::trim_ascii);
            // Rows of empty tiles, and closing tags, are in every map.
            let is_telling = |piece: &&[u8]| piece.iter().any(|byte| (b'1'..=b'9').contains(byte));
            pieces.filter(is_telling).collect::<HashSet<_>>()
        });
        4 * mine.intersection(&theirs).count() > mine.len() + theirs.len()
    }
}

/// Cheap to copy, so that a change can be tried on a copy and thrown away if it is broken.
#[derive(Clone, Default)]
pub struct Shelf {
    given: BTreeMap<PathBuf, Upload>,
    /// The editor's tree, in each place where it is looked for. It hides a given file of its path.
    draft: Vec<Upload>,
}

impl Shelf {
    pub fn is_empty(&self) -> bool {
        self.given.is_empty() && self.draft.is_empty()
    }

    pub fn has(&self, path: &Path) -> bool {
        self.given.contains_key(path)
    }

    pub fn get(&self, path: &Path) -> Option<&Upload> {
        self.given.get(path)
    }

    /// A copy with these files too, in place of any with the same path.
    pub fn with<'a>(&self, uploads: impl IntoIterator<Item = &'a Upload>) -> Self {
        let mut shelf = self.clone();
        shelf.given.extend(uploads.into_iter().map(|upload| (upload.path.clone(), upload.clone())));
        shelf
    }

    /// A copy with another draft.
    pub fn with_draft(&self, draft: Vec<Upload>) -> Self {
        Self { given: self.given.clone(), draft }
    }

    pub fn uploads(&self) -> impl Iterator<Item = &Upload> {
        self.given.values()
    }

    pub fn draft(&self) -> impl Iterator<Item = &Upload> {
        self.draft.iter()
    }

    /// The file that one with this path is a new version of. A browser does not tell where a
    /// dropped file was, so any path that ends with it may be meant: the nearest to `map` is taken.
    pub fn earlier_path(&self, path: &Path, map: Option<&Path>) -> Option<&Path> {
        let shared_folders = |known: &Path| {
            known.iter().zip(map.into_iter().flatten()).take_while(|(a, b)| a == b).count()
        };
        let known = self.given.keys().map(PathBuf::as_path).filter(|known| known.ends_with(path));
        known.min_by_key(|known| (std::cmp::Reverse(shared_folders(known)), known.iter().count()))
    }

    pub fn files(&self) -> Files {
        let files = Files::memory();
        self.uploads()
            .chain(&self.draft)
            .for_each(|upload| files.insert(&upload.path, &upload.bytes));
        files
    }
}
