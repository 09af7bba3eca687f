//! Saving the director's state, and restoring it exactly.
//!
//! The stored types are apart from the live ones, so that changing the director cannot change a format.

mod common;
mod stored;
mod v1;
mod v2;

use serde::{Deserialize, Serialize};

use super::Director;
use crate::director::saved::stored::{Load, Save};
use crate::saved::versioned::{LaterVersion, Versioned};
use crate::{Error, Problem};

const VERSION: u32 = 2;

/// A director's state at one moment, for a save game or a rollback. Store it as a
/// [`CameraState`](crate::CameraState).
///
/// It holds the side camera's state, the view, any transition, the named places and a cutscene in
/// mid-play. It does not hold the rails or the [`Rigs`](crate::Rigs).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DirectorState(Versioned<v1::DirectorState, v2::DirectorState>);

impl LaterVersion for v2::DirectorState {
    fn read<'de, D: serde::Deserializer<'de>>(_: Option<u32>, data: D) -> Result<Self, D::Error> {
        Self::deserialize(data)
    }
}

impl Director {
    /// The state as it is now. To keep a whole director in memory, cloning it does as well.
    pub fn save(&self) -> DirectorState {
        let data = v2::DirectorState { camera: self.camera.save(), state: Save::save(&self.state) };
        DirectorState(Versioned::Later { version: VERSION, data: Box::new(data) })
    }

    /// Goes back to a saved state. Give the director the same zones, trees, rails and rigs first,
    /// and it goes on exactly as the saved one would have. On an error nothing changes.
    pub fn restore(&mut self, saved: &DirectorState) -> Result<(), Error> {
        let (camera, state) = match &saved.0 {
            Versioned::First(saved) if saved.version <= 1 => (&saved.camera, saved.state.load()),
            Versioned::Later { version: VERSION, data } => (&data.camera, data.state.load()),
            Versioned::First(saved) => return Err(unknown(saved.version)),
            Versioned::Later { version, .. } => return Err(unknown(*version)),
        };
        self.camera.restore(camera)?;
        if self.tracks.1 != self.camera.units() {
            self.lay_tracks();
        }
        self.state = state;
        self.events.clear();
        Ok(())
    }
}

fn unknown(version: u32) -> Error {
    let cause = format!("the director was saved in version {version} of the format");
    Problem::error(cause, "update leadroom").into()
}
