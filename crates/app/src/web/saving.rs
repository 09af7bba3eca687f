//! The lab's "Save to map" on a page: the map is downloaded, and the game goes on with that copy.

use super::shelf::Upload;
use super::{Visit, page};
use crate::App;
use leadroom_camera::{Problem, Value};
use leadroom_level::{Files, Level};

/// Stands in for the disk.
#[derive(Default)]
pub struct MapDownloads {
    /// The game's files, as of this frame.
    files: Files,
    /// The maps that the game has yet to read again.
    saved: Vec<Upload>,
}

impl MapDownloads {
    /// Downloads each map in which a zone changes.
    pub fn save(
        &mut self,
        level: &Level,
        changes: &[(usize, Vec<(String, Value)>)],
    ) -> Result<(), Problem> {
        for (path, bytes) in leadroom_level::maps_with_zones(level, &self.files, changes)? {
            page::download(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes);
            self.saved.push(Upload::new(path, &bytes));
        }
        Ok(())
    }
}

impl Visit {
    /// Call on every frame.
    pub(super) fn reload_saved_maps(&mut self, app: &mut App) {
        let saved = std::mem::take(&mut app.session.lab.map_downloads().saved);
        if !saved.is_empty()
            && let Err(error) = self.reload(self.shelf.with(&saved), app)
        {
            page::notice(&error.to_string());
        }
        app.session.lab.map_downloads().files = app.session.files.clone();
    }
}
