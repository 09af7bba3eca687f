//! The values that the game has set, which beat those of zones and modifiers.

use crate::sense::facts::Name;
use crate::values::assignment::Assignment;
use crate::{Units, Value};

/// The two lists run in parallel, the latest last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    /// As the game gave them.
    pub given: Vec<(String, Value)>,
    pub assignments: Vec<Assignment>,
}

/// What setting a value did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Unchanged,
    Changed,
    Added,
}

impl Overrides {
    pub fn new(given: Vec<(String, Value)>, units: Units) -> Self {
        let assignments = given.iter().map(|(name, v)| Assignment::new(name, v, units)).collect();
        Self { given, assignments }
    }

    /// Changing a number or a switch that is already set does not allocate.
    pub fn set(&mut self, name: &str, value: Value, units: Units) -> Outcome {
        let Some(index) = self.find(name) else {
            self.assignments.push(Assignment::new(name, &value, units));
            self.given.push((name.to_owned(), value));
            return Outcome::Added;
        };
        if self.given[index].1 == value {
            return Outcome::Unchanged;
        }
        self.assignments[index].set(&value, units);
        name.clone_into(&mut self.given[index].0);
        self.given[index].1 = value;
        self.assignments[index..].rotate_left(1);
        self.given[index..].rotate_left(1);
        Outcome::Changed
    }

    /// Says whether it was set.
    pub fn remove(&mut self, name: &str) -> bool {
        let Some(index) = self.find(name) else { return false };
        self.assignments.remove(index);
        self.given.remove(index);
        true
    }

    fn find(&self, name: &str) -> Option<usize> {
        let key = Name::new(name);
        self.assignments.iter().position(|assignment| assignment.key == key)
    }
}
