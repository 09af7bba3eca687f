//! Saving the runtime's state, and restoring it exactly.

use serde::{Deserialize, Serialize};

use super::cutscenes::SceneDoor;
use super::runner::ObjectState;
use super::{Progress, Runtime, own};
use leadroom_camera::{DirectorState, Error, Problem, Subject, Target};

const VERSION: u32 = 1;

/// A runtime's state at one moment, for a save game or a rollback. Store it as a
/// [`CameraState`](leadroom_camera::CameraState).
///
/// It holds the director's state, and which of the map's objects have acted. It does not hold the map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RuntimeState {
    runtime_version: u32,
    director: DirectorState,
    steps: f64,
    ahead: f64,
    last: Option<Subject>,
    flags: Vec<String>,
    own_places: Vec<String>,
    own_targets: Vec<(String, Vec<Target>)>,
    scene_doors: Vec<SceneDoor>,
    /// Those that have acted, by their ids, so that a state outlasts an edit of the map.
    objects: Vec<(u32, ObjectState)>,
}

impl Runtime {
    /// The state as it is now.
    pub fn save(&self) -> RuntimeState {
        let (objects, progress) = (&self.runner.objects, self.progress.clone());
        let ids = objects.all.iter().map(|object| object.authored.id);
        let states = ids.zip(self.runner.states.iter().copied());
        // Only these groups are given again on each frame. The camera has the others.
        let usable = |name: &String| {
            let targets = own(&self.own_targets, name).iter().copied();
            (name.clone(), targets.filter(is_finite).collect())
        };
        RuntimeState {
            runtime_version: VERSION,
            director: self.director.save(),
            steps: progress.steps,
            ahead: progress.ahead,
            last: progress.last.map(motion_of),
            flags: progress.flags.iter().map(|&flag| objects.flags[flag].clone()).collect(),
            own_places: progress.own_places,
            own_targets: objects.groups.iter().map(usable).collect(),
            scene_doors: progress.scene_doors,
            objects: states.filter(|(_, state)| *state != ObjectState::default()).collect(),
        }
    }

    /// Goes back to a saved state. Give the runtime the same map, zones and trees first, and it goes
    /// on exactly as the saved one would have. On an error nothing changes.
    pub fn restore(&mut self, saved: &RuntimeState) -> Result<(), Error> {
        if saved.runtime_version != VERSION {
            let cause =
                format!("the state was saved in version {} of the format", saved.runtime_version);
            return Err(Problem::error(cause, "update leadroom").into());
        }
        self.director.restore(&saved.director)?;
        let objects = &self.runner.objects;
        for (object, state) in objects.all.iter().zip(&mut self.runner.states) {
            let found = saved.objects.iter().find(|(id, _)| *id == object.authored.id);
            *state = found.map(|(_, state)| *state).unwrap_or_default();
        }
        let index = |name: &String| objects.flags.iter().position(|known| known == name);
        self.progress = Progress {
            steps: saved.steps,
            ahead: saved.ahead.max(0.0),
            last: saved.last,
            flags: saved.flags.iter().filter_map(index).collect(),
            own_places: saved.own_places.clone(),
            scene_doors: saved.scene_doors.clone(),
        };
        self.own_targets.clone_from(&saved.own_targets);
        self.events.clear();
        self.pending.clear();
        Ok(())
    }
}

// JSON cannot hold a number that is not finite.
fn is_finite(target: &Target) -> bool {
    let lengths = target.position.into_iter().chain(target.rings.unwrap_or_default());
    lengths.chain([target.weight]).all(f64::is_finite)
}

/// The parts of a subject that the next frame reads.
fn motion_of(subject: Subject) -> Subject {
    let mut motion = Subject::at([subject.position[0], subject.position[1]]);
    motion.velocity = subject.velocity.filter(|v| v.iter().all(|n| n.is_finite()));
    motion
}
