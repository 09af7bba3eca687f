//! Where a part of a level was read from, for messages and for writing back.

use std::path::PathBuf;
use std::sync::Arc;

use leadroom_camera::Problem;

/// A file as it was when a level was read from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SourceFile {
    /// Its path, as the user named it.
    pub path: PathBuf,
    length: usize,
    checksum: u32,
}

impl SourceFile {
    pub(crate) fn new(path: PathBuf, bytes: &[u8]) -> Self {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        Self { path, length: bytes.len(), checksum: crc.sum() }
    }
}

/// The place of an object in its file, or of a whole map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    /// The file.
    pub file: Arc<SourceFile>,
    /// The line on which it starts.
    pub line: usize,
    /// The id that the editor shows, or 0.
    pub id: u32,
    /// How many of the file's objects come before it; `None` for the map itself.
    pub position: Option<usize>,
}

impl Source {
    /// Puts a problem at this place.
    pub fn locate(&self, mut problem: Problem) -> Problem {
        problem.object = (self.id != 0).then_some(self.id);
        problem.at_line(self.line).in_file(self.file.path.display())
    }
}
