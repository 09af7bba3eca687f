//! A target file played through a map, as `--map` asks.

use std::path::Path;
use std::sync::Arc;

use leadroom_camera::{Camera, Error, Event, Rect, STEP, Tree};
use leadroom_level::{Files, Level, Options};
use leadroom_measure::report::Scenery;
use leadroom_measure::{CameraFrame, Replay, Stop, TraceReplay, follow_with, leave_out_falls};

use super::output;

/// A level, with the camera that a game gets by loading it.
#[derive(Clone)]
pub struct LoadedMap {
    pub level: Arc<Level>,
    camera: Arc<Camera>,
}

impl LoadedMap {
    /// Reads the map, and shows its warnings.
    pub fn read(path: &Path, solid: &[String], aspect: f64) -> Result<Self, Error> {
        let options =
            Options { solid: solid.to_vec(), cast: leadroom_game::cast_names(), trees: None };
        let level = leadroom_level::load(&Files::disk(), path, &options)?;
        output::warn(&level.zone_problems);
        level.guesses.iter().for_each(output::message);
        let mut camera = Camera::new(level.trees.get(Tree::default().name())?);
        camera.set_aspect(aspect);
        camera.set_zones(level.zones.clone()).map_err(|error| error.in_file(path.display()))?;
        camera.set_bounds(Some(level.extent));
        camera.set_terrain(Some(Arc::new(level.ground.clone())));
        Ok(Self { level: Arc::new(level), camera: Arc::new(camera) })
    }
}

pub struct MappedRun {
    pub target: TraceReplay,
    pub map: LoadedMap,
    /// Whether each step counts for the figures.
    counted: Vec<bool>,
}

impl MappedRun {
    /// Falls out of the map do not count.
    pub fn new(target: TraceReplay, map: LoadedMap) -> Self {
        let no_camera = |_, _: &_, _| (Default::default(), true);
        let mut steps: Vec<_> = follow_with(target.trace(), 1.0 / STEP, no_camera).collect();
        leave_out_falls(steps.iter_mut(), map.level.extent.max[1]);
        Self { counted: steps.iter().map(|step| step.counts).collect(), target, map }
    }

    /// Makes only the time in which this zone is in charge count, and tells whether any does.
    pub fn keep_to_zone(&mut self, zone: usize) -> bool {
        let in_zone = |camera: &Camera| {
            camera.zone().is_some_and(|active| std::ptr::eq(active, &camera.zones()[zone]))
        };
        let steps = self.follow(self.camera(None), 1.0 / STEP, in_zone);
        let mut counted: Vec<bool> = steps.map(|step| step.counts).collect();
        counted[0] = counted.get(1).is_some_and(|&next| next);
        self.counted = counted;
        self.counted.contains(&true)
    }

    /// A frame counts only while `is_judged` holds.
    fn follow<'a>(
        &'a self,
        mut camera: Camera,
        fps: f64,
        is_judged: impl Fn(&Camera) -> bool + 'a,
    ) -> impl Iterator<Item = CameraFrame> + 'a {
        let frames = follow_with(self.target.trace(), fps, move |dt, subject, cut| {
            if cut {
                camera.cut();
            }
            let view = camera.update(dt, subject);
            (view, is_judged(&camera) && !camera.events().contains(&Event::Cut))
        });
        frames.map(|frame| frame.counted_if(self.counts_at(frame.t)))
    }

    fn counts_at(&self, t: f64) -> bool {
        self.counted[((t / STEP).round() as usize).min(self.counted.len() - 1)]
    }
}

impl Replay for MappedRun {
    fn name(&self) -> &str {
        self.target.name()
    }

    fn camera(&self, tree: Option<&Tree>) -> Camera {
        let mut camera = Camera::clone(&self.map.camera);
        camera.force_tree(tree.cloned());
        camera
    }

    fn frames(&self, camera: Camera, fps: f64) -> Box<dyn Iterator<Item = CameraFrame> + '_> {
        Box::new(self.follow(camera, fps, |_| true))
    }

    fn seconds(&self) -> f64 {
        self.target.seconds()
    }

    fn stops(&self) -> Vec<Stop<'_>> {
        self.target.stops().into_iter().filter(|stop| self.counts_at(stop.t())).collect()
    }

    fn scenery(&self, area: Rect) -> Scenery {
        leadroom_game::scenery(&self.map.level, area)
    }
}
