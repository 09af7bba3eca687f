//! One play through a map, kept so that other cameras can follow it without the physics.

use std::sync::Arc;

use crate::{Feed, Game, Script};
use leadroom_camera::{Camera, Event, Rect, STEP, Tree, View, ViewKind, Zone};
use leadroom_level::Level;
use leadroom_measure::report::Scenery;
use leadroom_measure::{CameraFrame, Replay, Sample, StepFrame, Stop, Trace, frames_at_rate};

/// A finished run of the game.
pub struct Played {
    level: Arc<Level>,
    /// As it was at the start.
    camera: Camera,
    steps: Vec<PlayedStep>,
    trace: Option<Trace>,
}

struct PlayedStep {
    feed: Feed,
    /// What the game showed.
    shown: CameraFrame,
    zone: Option<usize>,
}

impl Played {
    /// Plays `script` to its end.
    pub fn new(mut game: Game, script: &Script) -> Self {
        let mut camera = game.director().camera().clone();
        // A step brings its own terrain. This is for the trials of resting.
        camera.set_terrain(Some(Arc::new(game.level().ground.clone())));
        let mut steps = vec![PlayedStep::of(&game)];
        while script.drive(&mut game) {
            steps.push(PlayedStep::of(&game));
        }
        let shown = steps.iter_mut().map(|step| &mut step.shown);
        leadroom_measure::leave_out_falls(shown, game.level().extent.max[1]);
        let trace = trace_of(steps.iter().map(|step| &step.feed));
        Self { level: game.level().clone(), camera, steps, trace }
    }

    /// The map.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The side camera as it was at the start, with the tree and the values that the game was given.
    pub fn first_camera(&self) -> &Camera {
        &self.camera
    }

    /// What the game showed: cutscenes, cuts and 3D views too, as frames that do not count.
    pub fn shown(&self, fps: f64) -> impl Iterator<Item = CameraFrame> {
        let shown = |step: &PlayedStep| StepFrame { frame: step.shown, cut: step.feed.cut };
        frames_at_rate(self.steps.iter().map(shown), self.seconds(), fps)
    }

    /// Makes only the time in which this zone is in charge count, and tells whether any does.
    pub fn keep_to_zone(&mut self, zone: usize) -> bool {
        self.steps.iter_mut().for_each(|step| step.shown.counts &= step.zone == Some(zone));
        self.steps.iter().any(|step| step.shown.counts)
    }
}

impl Replay for Played {
    fn camera(&self, tree: Option<&Tree>) -> Camera {
        let mut camera = self.camera.clone();
        camera.force_tree(tree.cloned());
        camera.clear_properties();
        camera.cut();
        camera
    }

    fn frames(&self, mut camera: Camera, fps: f64) -> Box<dyn Iterator<Item = CameraFrame> + '_> {
        let steps = self.steps.iter().enumerate().map(move |(index, step)| {
            let view = step.feed.update(&mut camera, if index == 0 { 0.0 } else { STEP });
            let cut = has_cut(&camera);
            StepFrame { frame: step.shown.seen_through(&view).counted_if(!cut), cut }
        });
        Box::new(frames_at_rate(steps, self.seconds(), fps))
    }

    fn seconds(&self) -> f64 {
        (self.steps.len() - 1) as f64 * STEP
    }

    fn stops(&self) -> Vec<Stop<'_>> {
        let counts = |stop: &Stop<'_>| self.steps[(stop.t() / STEP).round() as usize].shown.counts;
        self.trace.iter().flat_map(Trace::stops).filter(counts).collect()
    }

    fn scenery(&self, area: Rect) -> Scenery {
        crate::scenery(&self.level, area)
    }
}

impl PlayedStep {
    fn of(game: &Game) -> Self {
        let camera = game.director().camera();
        let in_charge =
            |zone: &Zone| camera.zone().is_some_and(|active| std::ptr::eq(active, zone));
        Self {
            feed: game.feed().clone(),
            shown: game_frame(game, &game.view(1.0), camera),
            zone: camera.zones().iter().position(in_charge),
        }
    }
}

/// The player's path through these steps.
pub(crate) fn trace_of<'a>(feeds: impl Iterator<Item = &'a Feed>) -> Option<Trace> {
    let sample = |(index, Feed { subject, cut, .. }): (usize, &Feed)| {
        let mut sample = Sample::of(index as f64 * STEP, subject);
        sample.cut = *cut;
        sample
    };
    Trace::new(feeds.enumerate().map(sample).collect()).ok()
}

/// The game's last step, as seen through `view` from `camera`. It counts if the player had control
/// in the side view, and nothing cut.
pub(crate) fn game_frame(game: &Game, view: &View, camera: &Camera) -> CameraFrame {
    let director = game.director();
    let side = director.view_kind() == ViewKind::Side && !director.in_transition();
    CameraFrame::new(game.steps() as f64 * STEP, view, game.player(1.0).center)
        .counted_if(side && !game.locked() && !game.feed().cut && !has_cut(camera))
}

pub(super) fn has_cut(camera: &Camera) -> bool {
    camera.events().contains(&Event::Cut)
}
