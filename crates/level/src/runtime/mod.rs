//! The runtime: all that a map says to the camera, for any game.
//!
//! `objects` reads a map's triggers, cues, targets and effects, and `runner` says which are due in
//! each step. [`Runtime`] joins those to a director: `frame` plays a frame, and `cutscenes` starts
//! scenes and reports what they ask of the game.

mod cutscenes;
mod frame;
mod objects;
mod placement;
mod runner;
mod saved;

use std::sync::Arc;

use glam::DVec2;

pub use objects::{CameraObjects, Trigger, index_of};
pub(crate) use placement::Placement;
pub use runner::{CameraEffect, ObjectRunner, Presence};
pub use saved::RuntimeState;

use crate::TiledMap;
use leadroom_camera::{Camera, Director, Error, Subject, Target, TraceRecorder, Zone, names};

/// A [`Director`] that plays a map: its zones, and its `Trigger`, `Marker`, `Cue`, `Target` and
/// `Effect` objects. Every engine's binding is built on it.
///
/// ```no_run
/// # mod leadroom { pub use {leadroom_camera::*, leadroom_level::{Runtime, RuntimeEvent, TiledMap}}; }
/// use leadroom::{Camera, Runtime, RuntimeEvent, Subject, TiledMap};
///
/// let mut runtime = Runtime::new(Camera::default());
/// runtime.set_map(Some(TiledMap::load("level.tmx")?))?;
/// let view = runtime.update(1.0 / 60.0, &Subject::at([8.0, 25.0]));
/// for event in runtime.events() {
///     if let RuntimeEvent::OpenDoor(name) = event { /* open it */ }
/// }
/// # Ok::<(), leadroom::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Runtime {
    director: Director,
    map: Option<TiledMap>,
    runner: ObjectRunner,
    /// The game's default zoom, and the map's, which beats it.
    zooms: [Option<f64>; 2],
    /// In world units.
    body_size: Option<DVec2>,
    /// The game's own targets, by the names of their groups.
    own_targets: Vec<(String, Vec<Target>)>,
    progress: Progress,
    recorder: Option<TraceRecorder>,
    events: Vec<RuntimeEvent>,
    /// Events for the next update to report.
    pending: Vec<RuntimeEvent>,
    // Kept only to spare allocations.
    found_flags: Vec<usize>,
    found_targets: Vec<Target>,
}

/// What changes in play, beyond the director and the objects.
#[derive(Clone, Debug, Default)]
struct Progress {
    /// Steps that the objects have run: their clock.
    steps: f64,
    /// Seconds by which the last step is ahead of the last frame.
    ahead: f64,
    /// The subject on the last frame. `None` before the first, and after a cut.
    last: Option<Subject>,
    /// The map's flags that are on.
    flags: Vec<usize>,
    /// The folded names of the places that the game has named itself.
    own_places: Vec<String>,
    /// For each cutscene whose end has not been reported, oldest first: its trigger's door.
    scene_doors: Vec<cutscenes::SceneDoor>,
}

/// Something that happened during the last [`Runtime::update`], or just before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuntimeEvent {
    /// The view jumped. Do not blend or blur this frame with the one before.
    Cut,
    /// The zone with this index in [`Camera::zones`] took over.
    ZoneEntered(usize),
    /// A blend to another zone, tree or bounds came to its end.
    BlendFinished,
    /// The `Trigger` of this name acted. An object with no name goes by its id.
    Triggered(String),
    /// The cutscene of this name began.
    CutsceneStarted(String),
    /// A cutscene's `send` leaf sent this event, spelt as in its file.
    Sent(String),
    /// A cutscene finished, or was skipped or cancelled.
    CutsceneEnded,
    /// The game should open the door of this name, and then [notify](Director::notify) `door-open`.
    OpenDoor(String),
    /// The game should close the door of this name.
    CloseDoor(String),
    /// A transition between 3D views came to its end in this one.
    ViewReached(leadroom_camera::ViewKind),
}

impl Default for Runtime {
    fn default() -> Self {
        Self::new(Camera::default())
    }
}

impl Runtime {
    /// A runtime with no map, for a game that draws in 2D. See [`Director::set_flat`].
    pub fn new(camera: Camera) -> Self {
        let mut director = Director::new(camera);
        director.set_flat(true);
        Self {
            director,
            map: None,
            runner: ObjectRunner::default(),
            zooms: [None; 2],
            body_size: None,
            own_targets: Vec::new(),
            progress: Progress::default(),
            recorder: None,
            events: Vec::with_capacity(8),
            pending: Vec::with_capacity(8),
            found_flags: Vec::new(),
            found_targets: Vec::new(),
        }
    }

    /// The side camera.
    pub fn camera(&self) -> &Camera {
        self.director.camera()
    }

    /// The side camera, for its trees, properties, flags, numbers, gravity, kicks and shakes.
    pub fn camera_mut(&mut self) -> &mut Camera {
        self.director.camera_mut()
    }

    /// The director, for the view, and a cutscene's lock, bars and fade.
    pub fn director(&self) -> &Director {
        &self.director
    }

    /// The director, to skip or notify a cutscene, and for the 3D views.
    pub fn director_mut(&mut self) -> &mut Director {
        &mut self.director
    }

    /// Takes the zones, the bounds, the ground and the objects of a map in world units, or gives them
    /// up. The camera blends to any change, so this serves for reloading. On an error nothing changes.
    pub fn set_map(&mut self, map: Option<TiledMap>) -> Result<(), Error> {
        let own_zones = self.camera().zones().get(self.map_zone_count()..).unwrap_or_default();
        let zones = [map.as_ref().map_or(&[][..], TiledMap::zones), own_zones].concat();
        let camera = self.director.camera_mut();
        camera.set_zones(zones)?;
        camera.set_bounds(map.as_ref().map(TiledMap::bounds));
        camera.set_terrain(map.as_ref().map(|map| Arc::new(map.terrain()) as _));
        self.set_objects(map.as_ref());
        self.map = map;
        Ok(())
    }

    /// Takes only a map's objects and its `Zoom`, for a camera that is given the rest another way.
    pub fn set_objects(&mut self, map: Option<&TiledMap>) {
        let (old, camera) = (self.runner.objects.clone(), self.director.camera_mut());
        self.progress.flags.drain(..).for_each(|flag| camera.set_flag(&old.flags[flag], false));
        self.runner.replace(map.map(|map| map.objects.clone()).unwrap_or_default());
        self.runner.placement = map.map(TiledMap::placement).unwrap_or_default();
        if old.path != self.runner.objects.path {
            self.progress.steps = 0.0;
        }
        for group in &old.groups {
            self.director.camera_mut().set_targets(group, own(&self.own_targets, group));
        }
        self.set_zooms([self.zooms[0], map.and_then(TiledMap::zoom)]);
    }

    /// The map that [`set_map`](Self::set_map) was given.
    pub fn map(&self) -> Option<&TiledMap> {
        self.map.as_ref()
    }

    /// Replaces the zones that the game made itself. They come after the map's.
    pub fn set_own_zones(&mut self, zones: Vec<Zone>) -> Result<(), Error> {
        // The camera's copies of the map's zones have any trees that were reloaded.
        let of_map = self.camera().zones().iter().take(self.map_zone_count()).cloned();
        let all = of_map.chain(zones).collect();
        self.camera_mut().set_zones(all)
    }

    fn map_zone_count(&self) -> usize {
        self.map.as_ref().map_or(0, |map| map.zones().len())
    }

    /// Sets the height of the view, in tiles, wherever no zone, tree or map sets `Zoom`.
    pub fn set_default_zoom(&mut self, tiles: Option<f64>) {
        self.set_zooms([tiles, self.zooms[1]]);
    }

    fn set_zooms(&mut self, [own, of_map]: [Option<f64>; 2]) {
        let before = std::mem::replace(&mut self.zooms, [own, of_map]);
        if before[1].or(before[0]) != of_map.or(own) {
            self.camera_mut().set_default_zoom(of_map.or(own));
        }
    }

    /// Sets the width and height of the subject's body, in world units, by which it touches
    /// triggers and effects. `None`, or a size that makes no sense, is 0.75 by 1.7 tiles.
    pub fn set_body_size(&mut self, size: Option<[f64; 2]>) {
        let is_usable = |size: &DVec2| size.is_finite() && size.min_element() >= 0.0;
        self.body_size = size.map(DVec2::from).filter(is_usable);
    }

    /// As [`Camera::set_targets`], but the map's own targets of this name stay.
    pub fn set_targets(&mut self, name: &str, targets: &[Target]) {
        match self.own_targets.iter_mut().find(|(known, _)| names::same(known, name)) {
            Some((_, kept)) => targets.clone_into(kept),
            None => self.own_targets.push((name.to_owned(), targets.to_vec())),
        }
        if !self.runner.objects.groups.iter().any(|group| names::same(group, name)) {
            self.camera_mut().set_targets(name, targets);
        }
    }

    /// What happened in the last [`update`](Self::update), in order.
    pub fn events(&self) -> &[RuntimeEvent] {
        &self.events
    }

    /// Makes the next view the resting one, as on a respawn. A cutscene is skipped, so the game
    /// still gets its events. Triggers that act only once stay spent.
    pub fn cut(&mut self) {
        self.director.skip();
        self.director.cut();
        self.progress.last = None;
    }

    /// Starts the level again: a cut, after which every trigger and effect acts as it first did.
    pub fn restart(&mut self) {
        self.director.cancel();
        self.progress.scene_doors.fill(cutscenes::SceneDoor::default());
        self.cut();
        self.runner.restart();
        self.progress.steps = 0.0;
    }

    /// Moves the view with a subject who goes through a portal. See [`Camera::warp`].
    pub fn warp(&mut self, by: [f64; 2]) {
        self.director.warp([by[0], by[1], 0.0]);
        if let Some(last) = self.progress.last.as_mut().filter(|_| DVec2::from(by).is_finite()) {
            (0..2).for_each(|axis| last.position[axis] += by[axis]);
        }
    }

    /// Glides to the subject of the next update, who is another character. See [`Camera::hand_over`].
    pub fn hand_over(&mut self, seconds: f64) {
        self.camera_mut().hand_over(seconds);
        self.recorder.iter_mut().for_each(TraceRecorder::cut);
        self.progress.last = None;
    }

    /// Starts a new recording, of the subject and of the camera.
    pub fn start_recording(&mut self) {
        self.recorder = Some(TraceRecorder::new(self.camera().units()));
    }

    /// Ends the recording. Its [CSV](TraceRecorder::to_csv) is what `leadroom score` and `tune` read.
    pub fn stop_recording(&mut self) -> Option<TraceRecorder> {
        self.recorder.take()
    }
}

fn own<'a>(groups: &'a [(String, Vec<Target>)], name: &str) -> &'a [Target] {
    groups.iter().find(|(known, _)| names::same(known, name)).map_or(&[], |(_, targets)| targets)
}
