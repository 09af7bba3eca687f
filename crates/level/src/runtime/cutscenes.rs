//! Starting cutscenes, and reporting what they ask of the game.

use serde::{Deserialize, Serialize};

use super::{Runtime, RuntimeEvent, Trigger};
use crate::cast::SceneCommand;
use leadroom_camera::{Cutscene, DirectorEvent, Error, Place, Problem, names};

const LOOK_AT: &str = r#"{
    "version": 1,
    "properties": { "Hold": 1 },
    "behavior": { "sequence": [{ "move_to": "look-at" }, { "wait": "Hold" }] }
}"#;
/// Seconds.
const LONGEST_HOLD: f64 = 600.0;

/// The door of the trigger that began a cutscene. It is stored as part of a
/// [`RuntimeState`](super::RuntimeState), so its fields stay as they are.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct SceneDoor {
    name: Option<String>,
    /// Whether the cutscene has opened or closed it. If not, it opens at the end.
    is_worked: bool,
}

impl Runtime {
    /// Names a place for cutscenes, in place of any object of the map that has this name.
    pub fn set_place(&mut self, name: &str, place: Place) -> Result<(), Error> {
        self.director.set_place(name, place)?;
        super::index_of(&mut self.progress.own_places, name);
        Ok(())
    }

    /// Starts a cutscene. A place that the game has not [named](Self::set_place) is the map's object
    /// of that name. It is an error if there is neither.
    pub fn play(&mut self, cutscene: &Cutscene) -> Result<(), Error> {
        for name in cutscene.places() {
            let is_own = self.progress.own_places.iter().any(|own| names::same(own, name));
            if let Some(path) = self.runner.objects.places.get(&names::fold(name))
                && !is_own
            {
                self.director.set_path(name, &self.runner.placement.path(path))?;
            }
        }
        // The game may have given the director a scene itself, whose end is reported first.
        let is_unlisted = self.director.playing() && self.progress.scene_doors.is_empty();
        self.director.play(cutscene)?;
        self.progress.scene_doors.extend(is_unlisted.then(SceneDoor::default));
        self.progress.scene_doors.push(SceneDoor::default());
        self.pending.push(RuntimeEvent::CutsceneStarted(cutscene.name().to_owned()));
        Ok(())
    }

    /// Moves the view to a place, holds it there for some seconds, and brings it back. That is a
    /// cutscene named `look-at`.
    pub fn look_at(&mut self, place: Place, hold: f64) -> Result<(), Error> {
        if !(0.0..=LONGEST_HOLD).contains(&hold) {
            let cause = format!("the view cannot be held for {hold} seconds");
            return Err(Problem::error(cause, format!("give 0 to {LONGEST_HOLD}")).into());
        }
        let cutscene = Cutscene::parse("look-at", LOOK_AT)?.with_property("Hold", hold)?;
        self.set_place("look-at", place)?;
        self.play(&cutscene)
    }

    /// A cutscene whose places in numbers are the map's tiles, as those of a trigger's are, made
    /// ready to [`play`](Self::play) in the game's world.
    pub fn placed(&self, cutscene: &Cutscene) -> Cutscene {
        self.runner.placement.cutscene(cutscene)
    }

    pub(super) fn fire(&mut self, trigger: &Trigger) {
        self.pending.push(RuntimeEvent::Triggered(trigger.name.clone()));
        let name = trigger.door.as_ref().map(|door| door.name.clone());
        let scene = trigger.scene.as_ref().map(|scene| self.placed(&scene.cutscene));
        // Loading made sure that the scene has its places. If it fails even so, the door opens.
        if scene.is_some_and(|scene| self.play(&scene).is_ok()) {
            self.progress
                .scene_doors
                .last_mut()
                .into_iter()
                .for_each(|door| door.name.clone_from(&name));
        } else {
            self.pending.extend(name.map(RuntimeEvent::OpenDoor));
        }
    }

    pub(super) fn report(&mut self, event: DirectorEvent) {
        let doors = &mut self.progress.scene_doors;
        match event {
            DirectorEvent::ViewReached(kind) => self.pending.push(RuntimeEvent::ViewReached(kind)),
            DirectorEvent::Sent(event) => {
                let door_event = door_event(&event, doors.first_mut());
                self.pending.push(RuntimeEvent::Sent(event));
                self.pending.extend(door_event);
            }
            DirectorEvent::SceneEnded => {
                let door = if doors.is_empty() { SceneDoor::default() } else { doors.remove(0) };
                let unopened = door.name.filter(|_| !door.is_worked);
                self.pending.extend(unopened.map(RuntimeEvent::OpenDoor));
                // A scene that is skipped by the start of another ends before that one starts.
                let is_start = |event: &_| matches!(event, RuntimeEvent::CutsceneStarted(_));
                let next = self.pending.iter().rposition(is_start).filter(|_| !doors.is_empty());
                let next = next.map(|index| self.pending.remove(index));
                self.pending.push(RuntimeEvent::CutsceneEnded);
                self.pending.extend(next);
            }
            _ => {}
        }
    }
}

fn door_event(sent: &str, own: Option<&mut SceneDoor>) -> Option<RuntimeEvent> {
    let SceneCommand::Door { open, name } = SceneCommand::of(sent)? else { return None };
    let is_meant = |own: &str| name.is_none_or(|name| names::same(name, own));
    let door = match own.filter(|own| own.name.as_deref().is_some_and(is_meant)) {
        Some(own) => {
            own.is_worked = true;
            own.name.clone()?
        }
        None => name?.to_owned(),
    };
    Some(if open { RuntimeEvent::OpenDoor(door) } else { RuntimeEvent::CloseDoor(door) })
}
