//! The values that properties take.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The value of a tree's or a zone's property.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Value {
    /// A number in the property's own unit. Lengths are in tiles, whatever the world's units.
    Number(f64),
    /// A length as a share of the view's width or height: 0.25 is what people type as `25%`.
    Share(f64),
    /// On or off.
    Bool(bool),
    /// A word. Text that spells a number, a share or a truth value serves as one.
    Text(String),
    /// A place (one point) or a path (several), in world units.
    Points(Vec<[f64; 2]>),
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<bool> for Value {
    fn from(on: bool) -> Self {
        Self::Bool(on)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Share(share) => write!(f, "{}%", (share * 1e8).round() / 1e6),
            Self::Bool(on) => write!(f, "{on}"),
            Self::Text(text) => f.write_str(text),
            Self::Points(points) => {
                let points: Vec<String> = points.iter().map(|[x, y]| format!("{x},{y}")).collect();
                f.write_str(&points.join(" "))
            }
        }
    }
}
