//! Custom properties, looked up in any spelling.

use std::path::PathBuf;
use std::sync::Arc;

use super::Color;
use leadroom_camera::names;

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
pub enum Custom {
    /// On or off.
    Bool(bool),
    /// An int or a float, always finite.
    Number(f64),
    /// A string.
    Text(String),
    /// A colour.
    Color(Color),
    /// A path from the current folder.
    File(PathBuf),
    /// The id of an object. A reference that is not set is left out.
    Object(u32),
    /// The name of a class, and its members.
    Class(String, Properties),
    /// Values in order.
    List(Vec<Custom>),
    /// A choice that is stored as a number.
    Enum(Box<EnumValue>),
}

/// The value of an enum that is stored as a number.
#[derive(Clone, Debug, PartialEq)]
pub struct EnumValue {
    /// The name of the enum.
    pub type_name: String,
    /// The index of the choice, or a bit for each of several.
    pub number: i32,
    /// What the editor shows, with commas between several choices; `None` if that is not known.
    pub label: Option<String>,
}

impl Custom {
    /// A number, or text that spells a finite one.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Enum(choice) => Some(choice.number.into()),
            Self::Text(text) => text.trim().parse().ok().filter(|n: &f64| n.is_finite()),
            _ => None,
        }
    }

    /// A truth value, also as old maps spell it: `true`, `yes`, `1`, and their opposites.
    pub fn flag(&self) -> Option<bool> {
        match self {
            Self::Bool(on) => Some(*on),
            Self::Text(text) if ["true", "yes"].iter().any(|s| names::same(s, text)) => Some(true),
            Self::Text(text) if ["false", "no"].iter().any(|s| names::same(s, text)) => Some(false),
            _ => self.number().filter(|n| [0.0, 1.0].contains(n)).map(|n| n == 1.0),
        }
    }

    /// A string, or the label of a choice.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Enum(choice) => choice.label.as_deref(),
            _ => None,
        }
    }

    /// The id of an object, also as a number, which is all that Tiled had before 1.4.
    pub fn object(&self) -> Option<u32> {
        match self {
            Self::Object(id) => Some(*id),
            _ => self.number().filter(|n| *n >= 1.0 && n.fract() == 0.0).map(|n| n as u32),
        }
    }
}

/// The custom properties of a map, layer, tile or object. A typed look-up gives `None` both for
/// a property that is absent and for one of another type; [`Self::get`] tells them apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties {
    /// A thing's own, then those that it inherits, which are shared with many others.
    sets: Vec<Arc<[(String, Custom)]>>,
}

impl Properties {
    /// The value of this name.
    pub fn get(&self, name: &str) -> Option<&Custom> {
        self.all().find(|(known, _)| names::same(known, name)).map(|(_, value)| value)
    }

    /// See [`Custom::number`].
    pub fn number(&self, name: &str) -> Option<f64> {
        self.get(name)?.number()
    }

    /// See [`Custom::flag`].
    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.flag()
    }

    /// See [`Custom::text`].
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.text()
    }

    /// See [`Custom::object`].
    pub fn object(&self, name: &str) -> Option<u32> {
        self.get(name)?.object()
    }

    /// Names as the map spells them, with their values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Custom)> {
        let mut seen = std::collections::HashSet::new();
        self.all().filter(move |(name, _)| seen.insert(names::fold(name)))
    }

    fn all(&self) -> impl Iterator<Item = (&str, &Custom)> {
        self.sets.iter().flat_map(|set| set.iter()).map(|(name, value)| (name.as_str(), value))
    }

    /// These, and those of `inherited` that are not among them.
    pub(super) fn over(mut self, inherited: &Self) -> Self {
        self.sets.extend(inherited.sets.iter().cloned());
        self
    }
}

impl FromIterator<(String, Custom)> for Properties {
    /// Sorts them by name, so that the order is the same whatever they were read from.
    fn from_iter<I: IntoIterator<Item = (String, Custom)>>(named: I) -> Self {
        let mut set: Vec<_> = named.into_iter().collect();
        set.sort_by(|a, b| a.0.cmp(&b.0));
        Self { sets: if set.is_empty() { Vec::new() } else { vec![set.into()] } }
    }
}
