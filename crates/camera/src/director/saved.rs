//! Saving the director's state, and restoring it exactly.

use serde::{Deserialize, Serialize};

use super::{Director, State};
use crate::{CameraState, Error, Problem};

const VERSION: u32 = 1;

/// A director's state at one moment, for a save game or a rollback. Store it as a [`CameraState`].
///
/// It holds the side camera's state, the view, any transition, the named places and a cutscene in
/// mid-play. It does not hold the rails or the [`Rigs`](crate::Rigs).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DirectorState {
    version: u32,
    camera: CameraState,
    state: State,
}

impl Director {
    /// The state as it is now. To keep a whole director in memory, cloning it does as well.
    pub fn save(&self) -> DirectorState {
        DirectorState { version: VERSION, camera: self.camera.save(), state: self.state.clone() }
    }

    /// Goes back to a saved state. Give the director the same zones, trees, rails and rigs first,
    /// and it goes on exactly as the saved one would have. On an error nothing changes.
    pub fn restore(&mut self, saved: &DirectorState) -> Result<(), Error> {
        if saved.version > VERSION {
            let cause =
                format!("the director was saved in version {} of the format", saved.version);
            return Err(Problem::error(cause, "update leadroom").into());
        }
        self.camera.restore(&saved.camera)?;
        if self.tracks.1 != self.camera.units() {
            self.lay_tracks();
        }
        self.state.clone_from(&saved.state);
        self.events.clear();
        Ok(())
    }
}
