//! Custom properties, looked up in any spelling.

use std::path::PathBuf;

use super::Color;
use crate::names;

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Custom {
    Bool(bool),
    /// An int or a float, always finite.
    Number(f64),
    Text(String),
    Color(Color),
    /// A path from the current folder.
    File(PathBuf),
    /// The id of an object. A reference that is not set is left out.
    Object(u32),
    /// The name of a class, and its members.
    Class(String, Properties),
    List(Vec<Custom>),
}

impl Custom {
    /// A number, or text that spells a finite one.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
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

    /// A string.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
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
pub struct Properties(pub(super) Vec<(String, Custom)>);

#[allow(missing_docs)]
impl Properties {
    pub fn get(&self, name: &str) -> Option<&Custom> {
        self.iter().find(|(known, _)| names::same(known, name)).map(|(_, value)| value)
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        self.get(name)?.number()
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.get(name)?.flag()
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.text()
    }

    pub fn object(&self, name: &str) -> Option<u32> {
        self.get(name)?.object()
    }

    /// Names as the map spells them, with their values.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Custom)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }
}
