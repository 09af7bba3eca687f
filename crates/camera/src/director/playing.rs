//! Playing cutscenes.

use super::cutscene::{Places, Scene, SceneCommand, SceneContext};
use super::handover::Handover;
use super::pose::Pose;
use super::stepping::FrameInput;
use super::{Cutscene, Director, DirectorEvent, Place};
use crate::{Camera, Error, Problem, Rect, Shake, names};

const MAX_PATH: usize = 1000;

impl Director {
    /// Names a place for cutscenes, in any letter case. Naming it again moves it, even in mid-scene.
    /// On an error nothing changes.
    pub fn set_place(&mut self, name: &str, place: Place) -> Result<(), Error> {
        self.set_path(name, &[place])
    }

    /// The same for a path of 1 to 1,000 places, through which the camera curves.
    pub fn set_path(&mut self, name: &str, path: &[Place]) -> Result<(), Error> {
        if !(1..=MAX_PATH).contains(&path.len()) {
            let cause = format!("the path `{name}` has {} points", path.len());
            return Err(Problem::error(cause, format!("give it 1 to {MAX_PATH}")).into());
        }
        path.iter().try_for_each(Place::check)?;
        self.state.places.insert(names::fold(name), path.to_vec());
        Ok(())
    }

    /// Starts a cutscene from the present picture. One that is playing is skipped first. It is an
    /// error, and nothing changes, if one of its [places](Cutscene::places) has not been named.
    pub fn play(&mut self, cutscene: &Cutscene) -> Result<(), Error> {
        let mut missing = cutscene.places();
        missing.retain(|name| !self.state.places.contains_key(&names::fold(name)));
        let problems = missing.into_iter().map(|name| {
            let remedy = "name it with `set_place` or `set_path` first";
            Problem::error(format!("there is no place `{name}`"), remedy).in_file(cutscene.name())
        });
        Error::unless_warnings(problems.collect())?;

        let picture =
            (self.playing() || self.state.handover.is_some()).then(|| self.state.poses[1]);
        self.finish_unseen();
        self.state.handover = None;
        self.state.scene =
            Some(Scene::new(cutscene, picture.filter(|_| self.state.last.is_some())));
        Ok(())
    }

    /// Ends the cutscene as if it had played: the next update reports every event that it had yet
    /// to send. The view eases back if the subject is in it, and cuts back if not.
    pub fn skip(&mut self) {
        if self.playing() {
            self.finish_unseen();
            self.return_control();
        }
    }

    /// Ends the cutscene where it is, and sends nothing more.
    pub fn cancel(&mut self) {
        if self.state.scene.take().is_some() {
            self.state.pending.push(DirectorEvent::SceneEnded);
            self.return_control();
        }
    }

    /// Tells the cutscene of an event, for a `wait_for` leaf that is waiting or is still to come.
    pub fn notify(&mut self, event: &str) {
        self.state.scene.iter_mut().for_each(|scene| scene.hear(event));
    }

    /// Whether a `wait_for` leaf is waiting for this event now. If it has happened already,
    /// [`notify`](Self::notify) the scene, so that the player is not kept waiting.
    pub fn is_waiting_for(&self, event: &str) -> bool {
        self.state.scene.as_ref().is_some_and(|scene| scene.is_waiting_for(event))
    }

    /// Whether a cutscene is playing.
    pub fn playing(&self) -> bool {
        self.state.scene.is_some()
    }

    /// Whether the game should ignore the player's controls, for a cutscene.
    pub fn locked(&self) -> bool {
        self.state.scene.as_ref().is_some_and(|scene| scene.lock)
    }

    /// How far in the black bars above and below are, from 0 to 1. The game draws them; an eighth
    /// of the screen's height each looks right at 1.
    pub fn letterbox(&self) -> f64 {
        self.state.screen.letterbox
    }

    /// The opacity, from 0 to 1, of the black that the game should draw over the world.
    pub fn fade(&self) -> f64 {
        self.state.screen.fade.max(self.state.screen.dip)
    }

    fn finish_unseen(&mut self) {
        if let Some(scene) = self.state.scene.take() {
            let mut commands = Vec::new();
            let frame = self.state.last.unwrap_or_default();
            scene.skip(
                &scene_context(&self.camera, &self.state.places, &frame, self.state.live),
                &mut commands,
            );
            commands.into_iter().for_each(|command| self.execute(command));
            self.state.pending.push(DirectorEvent::SceneEnded);
        }
    }

    /// After a skip or a cancel: eases to the live view if the subject is on screen, and else cuts.
    fn return_control(&mut self) {
        let picture = self.state.poses[1];
        let aspect = self.camera.steady_view().aspect;
        let seen = self.state.last.is_some_and(|frame| picture.shows(frame.position, aspect));
        let ease = seen && !self.camera.comfort().reduced_motion;
        self.state.handover = Handover::new(picture, self.state.live).filter(|_| ease);
        if !ease && picture != self.state.live {
            self.state.pending.push(DirectorEvent::Cut);
        }
    }

    /// One step of the scene or of the handover from it. Gives the pose to show.
    pub(super) fn step_scene(&mut self, frame: &FrameInput) -> Pose {
        let (in_transition, state) = (self.state.views.in_transition(), &mut self.state);
        let Some(scene) = &mut state.scene else {
            state.screen.clear();
            state.handover.take_if(|handover| handover.is_over());
            return state
                .handover
                .as_mut()
                .map_or(state.live, |handover| handover.step(state.live));
        };
        let ctx = SceneContext {
            in_transition,
            ..scene_context(&self.camera, &state.places, frame, state.live)
        };
        let mut commands = Vec::new();
        let more = scene.step(&ctx, &mut state.screen, &mut commands);
        let pose = scene.pose(&ctx);
        commands.into_iter().for_each(|command| self.execute(command));
        if !more {
            self.state.scene = None;
            self.state.handover = pose.and_then(|pose| Handover::new(pose, self.state.live));
            self.state.pending.push(DirectorEvent::SceneEnded);
        }
        pose.unwrap_or(self.state.live)
    }

    fn execute(&mut self, command: SceneCommand) {
        match command {
            SceneCommand::Send(event) => self.state.pending.push(DirectorEvent::Sent(event)),
            SceneCommand::Cut => self.state.pending.push(DirectorEvent::Cut),
            SceneCommand::View(kind) => self.set_view(kind),
            SceneCommand::Shake { strength, seconds } => {
                let shake = Shake::new(strength * self.camera.units().per_tile, seconds);
                self.camera.shake(shake.on_channel("cutscene"));
            }
            SceneCommand::Rest => {
                self.camera.rest();
                self.state.resting = true;
            }
        }
    }
}

pub(super) fn bounds_in_tiles(camera: &Camera) -> Option<Rect> {
    camera.bounds().map(|bounds| camera.units().rect_in(bounds))
}

fn scene_context<'a>(
    camera: &Camera,
    places: &'a Places,
    frame: &FrameInput,
    live: Pose,
) -> SceneContext<'a> {
    SceneContext {
        live,
        side: frame.side,
        subject: frame.position,
        places,
        units: camera.units(),
        bounds: bounds_in_tiles(camera),
        aspect: camera.steady_view().aspect,
        reduced_motion: camera.comfort().reduced_motion,
        in_transition: false,
    }
}
