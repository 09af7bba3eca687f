//! The formats in which a camera's state is stored.
//!
//! Version 3 names its fields in every serde format. It holds what cannot be derived, and a field
//! that only refines the motion may be missing, so adding or dropping one is no change of format.
//! Versions 1 and 2 are frozen types, which `migrate` turns into version 3.

mod migrate;
#[cfg_attr(leadroom_json_only, allow(unused))]
mod v1;
#[cfg_attr(leadroom_json_only, allow(unused))]
mod v2;
pub(crate) mod versioned;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value as Json;

use self::versioned::{LaterVersion, Versioned};
use crate::camera::Snapshot;
use crate::{Error, Problem};

const VERSION: u32 = 3;

/// Declares the structs of a released format. JSON needs none, so the npm package leaves them out.
macro_rules! frozen {
    ($($name:ident { $($field:ident: $type:ty),+ $(,)? })+) => {$(
        #[cfg(not(leadroom_json_only))]
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) struct $name { $(pub $field: $type),+ }
        #[cfg(leadroom_json_only)]
        pub(crate) type $name = serde_json::Value;
    )+};
}

use frozen;

/// A camera's state at one moment, for a save game or a rollback. Store it with any serde format
/// that keeps floats exactly; serde_json needs its `float_roundtrip` feature, which this crate turns
/// on. It has no 64-bit integers, so it survives a trip through JavaScript.
///
/// It holds what changes in play: motion, blends, effects, flags, targets, bounds, set properties,
/// and forced or interrupting trees. It does not hold the zones and their trees, the default tree and
/// zoom, the units, the screen's shape or the comfort settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CameraState(Versioned<v1::CameraState, Data>);

#[derive(Clone, Debug, PartialEq)]
enum Data {
    Second(Box<v2::CameraState>),
    /// A format that names no fields, such as postcard, holds it as JSON text.
    Named(Json),
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Second(state) => state.serialize(serializer),
            Self::Named(json) if serializer.is_human_readable() => json.serialize(serializer),
            Self::Named(json) => serializer.collect_str(json),
        }
    }
}

impl LaterVersion for Data {
    fn read<'de, D: Deserializer<'de>>(version: Option<u32>, data: D) -> Result<Self, D::Error> {
        let json = match version {
            Some(2) => return Box::deserialize(data).map(Self::Second),
            Some(_) if !data.is_human_readable() => Json::String(String::deserialize(data)?),
            _ => Json::deserialize(data)?,
        };
        match json {
            Json::String(text) => serde_json::from_str(&text).map_err(D::Error::custom),
            json => Ok(json),
        }
        .map(Self::Named)
    }
}

impl CameraState {
    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        Self(Versioned::Later { version: VERSION, data: Box::new(Data::Named(json_of(snapshot))) })
    }

    pub(crate) fn snapshot(&self) -> Result<Snapshot, Error> {
        let read = match &self.0 {
            Versioned::First(state) => match json_of(state)["version"].as_u64() {
                Some(version @ 2..) => return Err(unknown(version)),
                _ => migrate::to_third(&migrate::to_second(json_of(state))),
            },
            Versioned::Later { version, data } => match (version, &**data) {
                (2, Data::Second(state)) => migrate::to_third(&json_of(state)),
                (2, Data::Named(json)) => migrate::to_third(json),
                (&VERSION, Data::Named(json)) => Snapshot::deserialize(json),
                _ => return Err(unknown((*version).into())),
            },
        };
        read.map_err(|error| {
            let cause = format!("the saved camera is damaged: {error}");
            Problem::error(cause, "restore another state, or start with `cut`").into()
        })
    }
}

fn json_of(state: &impl Serialize) -> Json {
    serde_json::to_value(state).expect("a state has no maps, so it is always JSON")
}

fn unknown(version: u64) -> Error {
    let cause = format!("the camera was saved in version {version} of the format");
    Problem::error(cause, "update leadroom").into()
}

/// Stores an array without the defaults at its end, so that its length is no part of the format.
pub(crate) mod trimmed {
    use super::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<T, S>(items: &[T], serializer: S) -> Result<S::Ok, S::Error>
    where
        T: Serialize + Default + PartialEq,
        S: Serializer,
    {
        let used = items.iter().rposition(|item| *item != T::default()).map_or(0, |last| last + 1);
        items[..used].serialize(serializer)
    }

    pub fn deserialize<'de, T, D, const N: usize>(deserializer: D) -> Result<[T; N], D::Error>
    where
        T: Deserialize<'de> + Default,
        D: Deserializer<'de>,
    {
        let mut items = Vec::deserialize(deserializer)?.into_iter();
        Ok(std::array::from_fn(|_| items.next().unwrap_or_default()))
    }
}
