//! A tree read again with something changed, as tuning needs.

use super::Tree;
use crate::{Error, Value, names};

impl Tree {
    /// The tree that [`to_json_with`](Self::to_json_with) writes: the same name, includes and
    /// leaves, with these values as its defaults.
    pub fn with_defaults(&self, values: &[(String, Value)]) -> Result<Self, Error> {
        let mut trees = self.0.library.clone();
        trees.add(self.name(), &self.to_json_with(values));
        trees.get(self.name())
    }

    /// Whether it includes the tree of this name, itself or through another.
    pub fn includes(&self, name: &str) -> bool {
        let mut without = self.0.library.clone();
        without.add(name, "");
        !names::same(name, self.name()) && without.get(self.name()).is_err()
    }
}
