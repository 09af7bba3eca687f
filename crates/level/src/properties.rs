//! Custom properties, looked up in any spelling.

use std::path::PathBuf;
use std::sync::Arc;

use super::Color;
use leadroom_camera::names;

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
pub struct Properties {
    /// A thing's own, then those that it inherits, which are shared with many others.
    sets: Vec<Arc<[(String, Custom)]>>,
}

#[allow(missing_docs)]
impl Properties {
    pub fn get(&self, name: &str) -> Option<&Custom> {
        self.all().find(|(known, _)| names::same(known, name)).map(|(_, value)| value)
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

impl From<&tiled::Properties> for Properties {
    fn from(read: &tiled::Properties) -> Self {
        let named = read.iter().filter_map(|(name, value)| Some((name.clone(), custom(value)?)));
        let mut set: Vec<_> = named.collect();
        set.sort_by(|a, b| a.0.cmp(&b.0));
        Self { sets: if set.is_empty() { Vec::new() } else { vec![set.into()] } }
    }
}

fn custom(value: &tiled::PropertyValue) -> Option<Custom> {
    use tiled::PropertyValue as Read;
    Some(match value {
        Read::BoolValue(on) => Custom::Bool(*on),
        Read::FloatValue(number) => Custom::Number(as_typed(*number)),
        Read::IntValue(number) => Custom::Number(f64::from(*number)),
        Read::ColorValue(color) => Custom::Color(rgba(*color)),
        Read::StringValue(text) => Custom::Text(text.clone()),
        Read::ObjectValue(0) => return None,
        Read::ObjectValue(id) => Custom::Object(*id),
        Read::FileValue(path) => Custom::File(Some(path).filter(|p| !p.is_empty())?.into()),
        Read::ListValue(items) => Custom::List(items.iter().filter_map(custom).collect()),
        Read::ClassValue { property_type, properties } => {
            Custom::Class(property_type.clone(), properties.into())
        }
    })
}

/// The number that was typed, which the `tiled` crate keeps as an `f32`: 0.1, not 0.10000000149.
pub(super) fn as_typed(number: f32) -> f64 {
    if number.fract() == 0.0 {
        return number.into();
    }
    number.to_string().parse().unwrap_or(number.into())
}

pub(super) fn rgba(color: tiled::Color) -> Color {
    [color.red, color.green, color.blue, color.alpha]
}
