//! Tells the versions of a stored state apart, in any serde format.
//!
//! Version 1 is one flat struct that starts with `version`. Later ones are `{ version, data }`.
//! serde's own tagged and untagged enums cannot be used, since they need a format that describes
//! itself, and save games are often bincode or postcard.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Versioned<First, Later> {
    First(Box<First>),
    Later { version: u32, data: Box<Later> },
}

/// Version 1 of a state.
pub(crate) trait FirstVersion {
    /// The struct's name.
    const NAME: &str;
    /// Its fields, and then `data`.
    const FIELDS: &[&str];
}

/// The `data` of the versions after the first.
pub(crate) trait LaterVersion: Sized {
    /// `version` is `None` if it comes after the data, as in JSON whose keys have been sorted.
    fn read<'de, D: Deserializer<'de>>(version: Option<u32>, data: D) -> Result<Self, D::Error>;
}

struct DataOf<Later>(Option<u32>, PhantomData<Later>);

impl<'de, Later: LaterVersion> DeserializeSeed<'de> for DataOf<Later> {
    type Value = Box<Later>;

    fn deserialize<D: Deserializer<'de>>(self, data: D) -> Result<Self::Value, D::Error> {
        Later::read(self.0, data).map(Box::new).map_err(|error| unreadable(self.0, error))
    }
}

impl<First: Serialize + FirstVersion, Later: Serialize> Serialize for Versioned<First, Later> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::First(state) => state.serialize(serializer),
            Self::Later { version, data } => {
                let mut fields = serializer.serialize_struct(First::NAME, 2)?;
                fields.serialize_field("version", version)?;
                fields.serialize_field("data", data)?;
                fields.end()
            }
        }
    }
}

impl<'de, First, Later> Deserialize<'de> for Versioned<First, Later>
where
    First: Deserialize<'de> + FirstVersion,
    Later: LaterVersion,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(First::NAME, First::FIELDS, Sorter(PhantomData))
    }
}

struct Sorter<First, Later>(PhantomData<(First, Later)>);

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Key {
    Version,
    Data,
    Other(String),
}

impl<'de, First: Deserialize<'de>, Later: LaterVersion> Visitor<'de> for Sorter<First, Later> {
    type Value = Versioned<First, Later>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a state that leadroom saved")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<Self::Value, A::Error> {
        let version = rest.next_element()?.ok_or_else(|| Error::missing_field("version"))?;
        if version <= 1 {
            let replay = Replay { version: Some(version), key: None, rest };
            return Box::deserialize(SeqAccessDeserializer::new(replay)).map(Versioned::First);
        }
        let data = rest.next_element_seed(DataOf(Some(version), PhantomData))?;
        Ok(Versioned::Later { version, data: data.ok_or_else(|| Error::missing_field("data"))? })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut rest: A) -> Result<Self::Value, A::Error> {
        let (mut version, mut data) = (None, None);
        while let Some(key) = rest.next_key()? {
            match key {
                Key::Version => version = Some(rest.next_value()?),
                Key::Data => data = Some(rest.next_value_seed(DataOf(version, PhantomData))?),
                Key::Other(key) => {
                    let replay = Replay { version, key: Some(key), rest };
                    return Box::deserialize(MapAccessDeserializer::new(replay))
                        .map(Versioned::First);
                }
            }
        }
        Ok(Versioned::Later {
            version: version.ok_or_else(|| Error::missing_field("version"))?,
            data: data.ok_or_else(|| Error::missing_field("data"))?,
        })
    }
}

fn unreadable<E: Error>(version: Option<u32>, error: E) -> E {
    let Some(version) = version else { return error };
    E::custom(format_args!(
        "a state of version {version} cannot be read, so it is damaged or needs a newer leadroom: {error}"
    ))
}

/// Gives out again what was read to find the version, and then the rest.
struct Replay<A> {
    version: Option<u32>,
    key: Option<String>,
    rest: A,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Replay<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        match self.version.take() {
            Some(version) => seed.deserialize(version.into_deserializer()).map(Some),
            None => self.rest.next_element_seed(seed),
        }
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Replay<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        match self.version.map(|_| "version".to_owned()).or_else(|| self.key.take()) {
            Some(key) => seed.deserialize(key.into_deserializer()).map(Some),
            None => self.rest.next_key_seed(seed),
        }
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        match self.version.take() {
            Some(version) => seed.deserialize(version.into_deserializer()),
            None => self.rest.next_value_seed(seed),
        }
    }
}
