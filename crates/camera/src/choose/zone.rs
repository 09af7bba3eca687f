//! Zones: where each tree runs.

use crate::{Property, Shape, Tree, Value};

/// An area that takes over the camera when the subject enters it, until they enter another; or
/// a [modifier](Zone::modifier).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zone {
    /// For people, and for `Blend from NAME`. It need not be unique.
    pub name: String,
    /// Its area, in world units.
    pub shape: Shape,
    /// The tree that it runs. `None` runs the camera's default tree.
    pub tree: Option<Tree>,
    /// Values for the tree's properties, for the zone's own [settings](Zone::settings), and for
    /// `Blend from NAME` and `Easing from NAME`.
    pub properties: Vec<(String, Value)>,
    /// Whether it is a [modifier](Zone::modifier).
    pub is_modifier: bool,
}

impl Zone {
    /// A zone that runs the default tree as it is.
    pub fn new(name: impl Into<String>, shape: impl Into<Shape>) -> Self {
        let (name, shape) = (name.into(), shape.into());
        Self { name, shape, tree: None, properties: Vec::new(), is_modifier: false }
    }

    /// An area that never takes charge. While the subject is in it, its properties are laid over
    /// those of the zone in charge, with a weight that its own [settings](Self::modifier_settings)
    /// decide.
    pub fn modifier(name: impl Into<String>, shape: impl Into<Shape>) -> Self {
        Self { is_modifier: true, ..Self::new(name, shape) }
    }

    /// The same zone, running `tree`.
    #[must_use]
    pub fn running(self, tree: Tree) -> Self {
        Self { tree: Some(tree), ..self }
    }

    /// The same zone, with one more property.
    #[must_use]
    pub fn with(mut self, property: &str, value: impl Into<Value>) -> Self {
        self.properties.push((property.to_owned(), value.into()));
        self
    }

    /// The first of `zones` to run each tree, which is all that checking a modifier needs of them.
    pub(crate) fn one_for_each_tree(zones: &[Self]) -> Vec<Self> {
        let mut firsts: Vec<Self> = Vec::new();
        for zone in zones.iter().filter(|zone| !zone.is_modifier) {
            if firsts.iter().all(|first| first.tree != zone.tree) {
                firsts.push(zone.clone());
            }
        }
        firsts
    }

    /// The settings that every zone has, whatever tree it runs. A tree may give them other defaults.
    pub fn settings() -> &'static [Property] {
        crate::values::property::zone_settings()
    }

    /// The settings of a [modifier](Self::modifier) itself.
    pub fn modifier_settings() -> &'static [Property] {
        crate::values::property::modifier_settings()
    }
}
