//! The formats in which a camera's state is stored.
//!
//! Each version has types of its own, apart from those that the camera runs on, so that changing
//! the camera cannot change a format by accident. Once released, a version's types stay as they are:
//! only the names of the live fields that they fill may follow a rename. To store more, add a version.

pub(crate) mod stored;
mod v1;
mod v2;
mod v2_foresight;
pub(crate) mod versioned;

use serde::{Deserialize, Serialize};

use self::stored::{Load, Save};
use self::versioned::Versioned;
use crate::camera::Snapshot;
use crate::{Error, Problem};

const VERSION: u32 = 2;

/// A camera's state at one moment, for a save game or a rollback. Store it with any serde format
/// that keeps floats exactly; serde_json needs its `float_roundtrip` feature, which this crate turns
/// on. It has no 64-bit integers, so it survives a trip through JavaScript.
///
/// It holds what changes in play: motion, blends, effects, flags, targets, bounds, set properties,
/// and forced or interrupting trees. It does not hold the zones and their trees, the default tree,
/// the units, the screen's shape or the comfort settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CameraState(Versioned<v1::CameraState, v2::CameraState>);

impl CameraState {
    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        Self(Versioned::Later { version: VERSION, data: Box::new(Save::save(snapshot)) })
    }

    pub(crate) fn snapshot(&self) -> Result<Snapshot, Error> {
        match &self.0 {
            Versioned::First(state) if state.version <= 1 => Ok(state.load()),
            Versioned::Later { version: VERSION, data } => Ok(data.load()),
            Versioned::First(state) => Err(unknown(state.version)),
            Versioned::Later { version, .. } => Err(unknown(*version)),
        }
    }
}

fn unknown(version: u32) -> Error {
    let cause = format!("the camera was saved in version {version} of the format");
    Problem::error(cause, "update leadroom").into()
}
