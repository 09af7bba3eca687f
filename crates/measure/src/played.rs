//! One play through a map, kept so that other cameras can follow it without the physics.

use std::sync::Arc;

use super::frame::{Frame, frame_count};
use super::trace::between;
use leadroom_camera::{Camera, Event, STEP, Tree, View, ViewKind, Zone};
use leadroom_game::{Feed, Game, Script};
use leadroom_level::Level;

/// A finished run of the game.
pub struct Played {
    level: Arc<Level>,
    /// As it was at the start.
    camera: Camera,
    steps: Vec<Step>,
}

struct Step {
    feed: Feed,
    /// What the game showed.
    shown: Frame,
    zone: Option<usize>,
}

impl Played {
    /// Plays `script` to its end.
    pub fn new(mut game: Game, script: &Script) -> Self {
        let camera = game.director().camera().clone();
        let mut steps = vec![Step::of(&game)];
        while script.drive(&mut game) {
            steps.push(Step::of(&game));
        }
        Self { level: game.level().clone(), camera, steps }
    }

    /// The map.
    pub fn level(&self) -> &Level {
        &self.level
    }

    pub(super) fn seconds(&self) -> f64 {
        (self.steps.len() - 1) as f64 * STEP
    }

    /// What the game showed: cutscenes, cuts and 3D views too, as frames that do not count.
    pub fn shown(&self, fps: f64) -> impl Iterator<Item = Frame> {
        at_rate(self.steps.iter().map(|step| (step.shown, step.feed.cut)), self.seconds(), fps)
    }

    /// Makes only the time in which this zone is in charge count, and tells whether any does.
    pub fn keep_to_zone(&mut self, zone: usize) -> bool {
        self.steps.iter_mut().for_each(|step| step.shown.counts &= step.zone == Some(zone));
        self.steps.iter().any(|step| step.shown.counts)
    }

    pub(super) fn camera_with(&self, tree: Option<&Tree>) -> Camera {
        let mut camera = self.camera.clone();
        camera.force_tree(tree.cloned());
        camera.clear_properties();
        camera.cut();
        camera
    }

    pub(super) fn frames_of(&self, mut camera: Camera, fps: f64) -> impl Iterator<Item = Frame> {
        let steps = self.steps.iter().enumerate().map(move |(index, step)| {
            step.feed.tell(&mut camera);
            let view = camera.update(if index == 0 { 0.0 } else { STEP }, &step.feed.subject);
            let cut = has_cut(&camera);
            let counts = step.shown.counts && !cut;
            (Frame { center: view.center, size: view.size, counts, ..step.shown }, cut)
        });
        at_rate(steps, self.seconds(), fps)
    }
}

impl Step {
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

/// The game's last step, as seen through `view` from `camera`. It counts if the player had control
/// in the side view, and nothing cut.
pub(crate) fn game_frame(game: &Game, view: &View, camera: &Camera) -> Frame {
    let director = game.director();
    let side = director.view_kind() == ViewKind::Side && !director.in_transition();
    Frame {
        counts: side && !game.locked() && !game.feed().cut && !has_cut(camera),
        ..Frame::new(game.steps() as f64 * STEP, view, game.player(1.0).center)
    }
}

pub(super) fn has_cut(camera: &Camera) -> bool {
    camera.events().contains(&Event::Cut)
}

/// Frames at `fps` from one for each step, each with whether it is a cut.
fn at_rate(
    mut steps: impl Iterator<Item = (Frame, bool)>,
    seconds: f64,
    fps: f64,
) -> impl Iterator<Item = Frame> {
    let mut pair: Option<(Frame, Frame)> = None;
    let mut taken = 0.0;
    (0..frame_count(seconds, fps)).map_while(move |index| {
        let t = index as f64 / fps;
        let mut counts = true;
        while taken - 1.0 < t / STEP - 1e-6 {
            let (step, cut) = steps.next()?;
            pair = Some((pair.filter(|_| !cut).map_or(step, |(_, last)| last), step));
            // The start is a cut with nothing before it, so nothing is measured across it.
            counts &= step.counts || taken == 0.0;
            taken += 1.0;
        }
        let (from, to) = pair?;
        let share = t / STEP - (taken - 2.0);
        Some(Frame {
            t: super::frame::as_written(t),
            center: between(from.center, to.center, share),
            size: between(from.size, to.size, share),
            target: between(from.target, to.target, share),
            counts: counts && (to.counts || index == 0),
        })
    })
}
