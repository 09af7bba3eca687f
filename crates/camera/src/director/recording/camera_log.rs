//! What a recording keeps of the camera: its view on each frame, and each change to its setup.

use std::sync::Arc;

use glam::DVec2;

use super::ground::Survey;
use super::watcher::SetupWatcher;
use crate::{Camera, Director, Terrain, View};

/// World units by which a view that has not been moved may differ from itself.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Debug, Default)]
pub(super) struct CameraLog {
    /// For each sample, in tiles: the view's centre, width and height.
    pub views: Vec<[f64; 4]>,
    /// The samples at which the setup changed, with the changes as JSON.
    pub changes: Vec<(usize, String)>,
    pub change_bytes: usize,
    watcher: SetupWatcher,
    survey: Survey,
    /// The address of the camera's own terrain, which tells when it is replaced.
    terrain: Option<usize>,
    /// Where the last update left the side camera.
    left_at: Option<View>,
}

impl CameraLog {
    pub fn note_update(&mut self, camera: &Camera) {
        self.left_at = Some(camera.steady_view());
    }

    /// Whether a warp or a restored state has moved the camera since its last update.
    pub fn was_moved(&self, camera: &Camera) -> bool {
        let now = camera.steady_view();
        // A screen of another shape can move the view too.
        let left = self.left_at.filter(|left| left.size == now.size);
        left.is_some_and(|left| DVec2::from(left.center).distance(now.center.into()) > ROUNDING)
    }

    /// Adds the camera's part of a sample whose subject is `at`, in tiles.
    pub fn add(&mut self, director: &Director, lent: Option<&dyn Terrain>, at: DVec2, cut: bool) {
        let (camera, view) = (director.camera(), director.view());
        let (units, mut changes) = (camera.units(), Vec::new());
        self.watcher.look(camera, &mut changes);

        let kept = camera.kept_terrain();
        let address = kept.map(|terrain| Arc::as_ptr(terrain).addr());
        // A cut may be to another level, in the same physics.
        if std::mem::replace(&mut self.terrain, address) != address || cut {
            self.survey.doubt();
        }
        let terrain = lent.or(kept.map(|terrain| &**terrain as &dyn Terrain));
        changes.extend(terrain.and_then(|terrain| self.survey.go_on(terrain, units, at)));

        if !changes.is_empty() {
            let json = serde_json::to_string(&changes).expect("changes are plain data");
            self.change_bytes += json.len();
            self.changes.push((self.views.len(), json));
        }
        let ([x, y], [width, height]) = (units.point_in(view.center), view.size);
        self.views.push([x, y, width / units.per_tile, height / units.per_tile]);
    }
}
