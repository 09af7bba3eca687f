//! The changes to a camera's setup that a recording holds, in tiles with y down.
//!
//! These types are version 3 of the recording's format. To store more, add variants and raise the
//! version. Versions 1 and 2 held only the subject.

use serde::{Deserialize, Serialize};

use crate::sense::facts::Name;
use crate::{Character, Comfort, Gravity, Rect, Shape, Target, Value};

pub(super) const VERSION: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change {
    /// The first of all: the format's version.
    Recording(u32),
    /// A tree's name, and the names and texts of its files that are not built in. Other changes
    /// count the trees from 0, in this order.
    Tree(String, Vec<(String, String)>),
    DefaultTree(usize),
    ForcedTree(Option<usize>),
    InterruptingTree(Option<usize>),
    /// How many zones there are, and those that are new or changed, by their indices.
    Zones(usize, Vec<(usize, StoredZone)>),
    Values(Vec<(String, Value)>),
    Aspect(f64),
    Zoom(Option<f64>),
    Bounds(Option<Rect>),
    Comfort(Comfort),
    /// And whether the view turns with it.
    Gravity(Gravity, bool),
    Character(Character),
    Flag(StoredName, bool),
    Button(StoredName, bool),
    Number(StoredName, f64),
    /// In the axes of gravity.
    Targets(StoredName, Vec<Target>),
    /// The surfaces in one chunk of the ground.
    Ground([i32; 2], Vec<Surface>),
}

/// From one end's x and y to the other's. It is solid from its left, as a floor that runs rightward
/// is from above.
pub(super) type Surface = [f64; 4];

/// A name's hash in two halves, since JavaScript has no 64-bit numbers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredName(u32, u32);

impl From<Name> for StoredName {
    fn from(name: Name) -> Self {
        Self((name.0 >> 32) as u32, name.0 as u32)
    }
}

impl From<StoredName> for Name {
    fn from(StoredName(high, low): StoredName) -> Self {
        Self(u64::from(high) << 32 | u64::from(low))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredZone {
    pub name: String,
    pub shape: StoredShape,
    pub tree: Option<usize>,
    pub values: Vec<(String, Value)>,
    pub modifier: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredShape {
    Rect(Rect),
    Ellipse(Rect),
    Polygon(Vec<[f64; 2]>),
}

impl From<Shape> for StoredShape {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Rect(rect) => Self::Rect(rect),
            Shape::Ellipse(rect) => Self::Ellipse(rect),
            Shape::Polygon(corners) => Self::Polygon(corners),
        }
    }
}

impl From<StoredShape> for Shape {
    fn from(shape: StoredShape) -> Self {
        match shape {
            StoredShape::Rect(rect) => Self::Rect(rect),
            StoredShape::Ellipse(rect) => Self::Ellipse(rect),
            StoredShape::Polygon(corners) => Self::Polygon(corners),
        }
    }
}
