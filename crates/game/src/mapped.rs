//! A target file played through a map, as `--map` asks.

use std::sync::Arc;

use leadroom_camera::{Camera, Error, Problem, RecordedSetup, Rect, STEP, Tree};
use leadroom_level::{Files, Level, Runtime, RuntimeEvent, TiledMap};
use leadroom_measure::report::Scenery;
use leadroom_measure::{CameraFrame, Replay, Stop, TraceReplay, follow_with, leave_out_falls};

/// A level, with the camera that a game gets by loading it.
#[derive(Clone)]
pub struct LoadedMap {
    /// The map.
    pub level: Arc<Level>,
    camera: Arc<Camera>,
    /// For its triggers, cues, targets and effects.
    objects: Arc<TiledMap>,
}

impl LoadedMap {
    /// The camera is for a screen of this width over height. `files` has the map's cutscenes.
    pub fn new(level: Arc<Level>, files: &Files, aspect: f64) -> Result<Self, Error> {
        let map = TiledMap::of(&level, files);
        let mut camera = Camera::new(level.trees.get(Tree::default().name())?);
        camera.set_aspect(aspect);
        give_map(&mut camera, &map).map_err(|error| error.in_file(level.path.display()))?;
        Ok(Self { level, camera: Arc::new(camera), objects: Arc::new(map) })
    }

    /// What is doubtful in its zones and camera objects.
    pub fn warnings(&self) -> &[Problem] {
        self.objects.warnings()
    }
}

fn give_map(camera: &mut Camera, map: &TiledMap) -> Result<(), Error> {
    camera.set_bounds(Some(map.bounds()));
    camera.set_terrain(Some(Arc::new(map.terrain())));
    if map.zoom().is_some() {
        camera.set_default_zoom(map.zoom());
    }
    camera.set_zones(map.zones().to_vec())
}

/// A target that cameras can follow through a map.
pub struct MappedRun {
    /// What the target did.
    pub target: TraceReplay,
    /// Where it did that.
    pub map: LoadedMap,
    /// Whether each step counts for the figures.
    counted: Vec<bool>,
    /// What a recording has that the map does not replace, and its camera at the start.
    recorded: Option<Box<(RecordedSetup, Camera)>>,
}

impl MappedRun {
    /// Falls out of the map do not count. A recording keeps its own tree, values and screen.
    pub fn new(target: TraceReplay, mut map: LoadedMap) -> Self {
        let no_camera = |_, _: &_, _| (Default::default(), true);
        let mut steps: Vec<_> = follow_with(target.trace(), 1.0 / STEP, no_camera).collect();
        leave_out_falls(steps.iter_mut(), map.level.extent.max[1]);
        let recorded = target.recording().and_then(|recording| {
            let setup = recording.setup.clone().without_map(map.objects.zoom().is_some());
            let first = setup.camera();
            let mut camera = first.clone();
            camera.set_aspect(target.camera(None).view().aspect);
            give_map(&mut camera, &map.objects).ok()?;
            map.camera = Arc::new(camera);
            Some(Box::new((setup, first)))
        });
        Self { counted: steps.iter().map(|step| step.counts).collect(), target, map, recorded }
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

    /// A frame counts only while `is_judged` holds, and never in a cutscene or at a cut.
    fn follow<'a>(
        &'a self,
        camera: Camera,
        fps: f64,
        is_judged: impl Fn(&Camera) -> bool + 'a,
    ) -> impl Iterator<Item = CameraFrame> + 'a {
        let mut playback =
            self.recorded.as_deref().map(|(setup, first)| setup.play_on(&camera, first));
        let (mut runtime, mut time) = (Runtime::new(camera), 0.0);
        runtime.set_objects(Some(&self.map.objects));
        let frames = follow_with(self.target.trace(), fps, move |dt, subject, cut| {
            time += dt;
            playback.iter_mut().for_each(|playback| playback.advance(runtime.camera_mut(), time));
            if cut {
                runtime.cut();
            }
            let view = runtime.update(dt, subject);
            let is_steady =
                !runtime.director().playing() && !runtime.events().contains(&RuntimeEvent::Cut);
            (view, is_steady && is_judged(runtime.camera()))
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
        if tree.is_some() {
            camera.force_tree(tree.cloned());
        }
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
        crate::scenery(&self.map.level, area)
    }
}

/// A level that the target is not in would mislead the camera, with no other sign.
pub fn misplaced(replay: &TraceReplay, level: &Level) -> Option<Problem> {
    let samples = replay.trace().samples();
    let is_astray = |[x, y]: [f64; 2]| {
        let Rect { min, max } = level.extent;
        let is_inside = (min[0]..=max[0]).contains(&x) && (min[1]..=max[1]).contains(&y);
        // A target given by its feet is on the edge of the ground, and not in it.
        !is_inside || level.ground.cells.get([x.floor() as i32, (y - 0.25).floor() as i32])
    };
    let astray = samples.iter().filter(|sample| is_astray(sample.position)).count();
    (astray > samples.len() / 2).then(|| {
        Problem::warning(
            format!("the target is mostly outside {}, or inside its ground", level.path.display()),
            "give the level that it was played in, with --scale and --y-up to put it in that map's tiles",
        )
        .in_file(replay.name())
    })
}
