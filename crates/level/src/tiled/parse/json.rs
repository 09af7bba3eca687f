//! JSON text to values that know their lines, within the limits.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::element::{Lines, Str};
use crate::limits;
use leadroom_camera::Problem;

#[derive(Debug, Default)]
pub enum Json<'a> {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(Str<'a>),
    Array(Vec<Json<'a>>),
    /// Its line, and its members.
    Object(usize, Vec<(Str<'a>, Json<'a>)>),
    /// Tile data, still as it is written, since it may hold millions of numbers.
    Data(&'a str),
}

impl<'a> Json<'a> {
    /// Removes a member; `Null` if there is none.
    pub fn take(&mut self, name: &str) -> Self {
        let Self::Object(_, members) = self else { return Self::Null };
        let index = members.iter().position(|(known, _)| known == name);
        index.map_or(Self::Null, |index| members.remove(index).1)
    }

    pub fn has(&self, name: &str) -> bool {
        matches!(self, Self::Object(_, members) if members.iter().any(|(known, _)| known == name))
    }

    pub fn line(&self) -> usize {
        if let Self::Object(line, _) = self { *line } else { 1 }
    }

    pub fn into_items(self) -> Vec<Self> {
        if let Self::Array(items) = self { items } else { Vec::new() }
    }

    pub fn into_members(self) -> Vec<(Str<'a>, Self)> {
        if let Self::Object(_, members) = self { members } else { Vec::new() }
    }

    /// A single value as TMX would spell it.
    pub fn into_text(self) -> Option<Str<'a>> {
        match self {
            Self::Bool(on) => Some(if on { "true" } else { "false" }.into()),
            Self::Number(number) => Some(number.to_string().into()),
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// The root value. `items` counts toward [`limits::ITEMS`].
pub fn parse<'a>(text: &'a str, items: &mut usize) -> Result<Json<'a>, Problem> {
    let mut source = Source { text, lines: Lines::new(text), items, exceeded: None };
    let mut reader = serde_json::Deserializer::from_str(text);
    let root =
        Seed { source: &mut source, depth: 0, in_properties: false }.deserialize(&mut reader);
    root.and_then(|root| reader.end().map(|()| root)).map_err(|error| {
        // serde_json ends its message with the place, which the problem gives in its own way.
        let (message, place) =
            (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        let cause = message.trim_end_matches(&place);
        let damaged = || Problem::error(format!("this is not valid JSON: {cause}"), super::RESAVE);
        source.exceeded.unwrap_or_else(damaged).at_line(error.line().max(1))
    })
}

struct Source<'a, 'i> {
    text: &'a str,
    lines: Lines<'a>,
    items: &'i mut usize,
    exceeded: Option<Problem>,
}

struct Seed<'a, 'i, 's> {
    source: &'s mut Source<'a, 'i>,
    depth: usize,
    /// Among custom properties `data` is a name like any other.
    in_properties: bool,
}

impl<'a, 'i> Seed<'a, 'i, '_> {
    fn inner(&mut self, key: &str) -> Seed<'a, 'i, '_> {
        let in_properties = self.in_properties || key.contains("propert");
        Seed { source: self.source, depth: self.depth + 1, in_properties }
    }
}

impl<'a> DeserializeSeed<'a> for Seed<'a, '_, '_> {
    type Value = Json<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, reader: D) -> Result<Json<'a>, D::Error> {
        // An element is an object in an array: two levels of JSON.
        self.source.exceeded = if self.depth > 2 * limits::NESTING {
            Some(limits::exceeded("the nesting", limits::NESTING))
        } else {
            super::count_items(self.source.items, 1).err()
        };
        if self.source.exceeded.is_some() {
            return Err(de::Error::custom("over a limit"));
        }
        reader.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Seed<'a, '_, '_> {
    type Value = Json<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Json<'a>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, on: bool) -> Result<Json<'a>, E> {
        Ok(Json::Bool(on))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json<'a>, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json<'a>, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json<'a>, E> {
        Ok(Json::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut access: A) -> Result<Json<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element_seed(self.inner(""))? {
            items.push(item);
        }
        Ok(Json::Array(items))
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut access: A) -> Result<Json<'a>, A::Error> {
        let (mut line, mut members) = (None, Vec::new());
        while let Some(Key(key)) = access.next_key()? {
            // serde has no positions, but a borrowed key shows where in the text it is.
            if let (None, Str::Borrowed(key)) = (line, &key) {
                let offset = key.as_ptr().addr().saturating_sub(self.source.text.as_ptr().addr());
                line = Some(self.source.lines.at(offset));
            }
            let value = if key == "data" && !self.in_properties {
                super::count_items(self.source.items, 1).map_err(de::Error::custom)?;
                Json::Data(access.next_value::<&RawValue>()?.get())
            } else {
                access.next_value_seed(self.inner(&key))?
            };
            members.push((key, value));
        }
        members.shrink_to_fit();
        Ok(Json::Object(line.unwrap_or_else(|| self.source.lines.at(0)), members))
    }
}

#[derive(serde::Deserialize)]
struct Key<'a>(#[serde(borrow)] std::borrow::Cow<'a, str>);
