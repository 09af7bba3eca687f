//! Which keys do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Key};

/// How many keys the menu lets an action have.
pub const KEYS_PER_ACTION: usize = 2;

type Table = BTreeMap<Action, Vec<Key>>;

/// The keys of every action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Table", into = "Table")]
pub struct Bindings(Table);

impl Default for Bindings {
    fn default() -> Self {
        Table::new().into()
    }
}

/// An action that the table leaves out, as a new one is, gets those of its usual keys that are free.
impl From<Table> for Bindings {
    fn from(mut table: Table) -> Self {
        let taken: Vec<Key> = table.values().flatten().copied().collect();
        for action in Action::ALL {
            let free = action.default_keys().into_iter().filter(|key| !taken.contains(key));
            table.entry(*action).or_insert_with(|| free.collect());
        }
        Self(table)
    }
}

impl From<Bindings> for Table {
    fn from(bindings: Bindings) -> Self {
        bindings.0
    }
}

impl Bindings {
    /// The keys of an action, the one that prompts name first.
    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// Makes `key` the action's first or second key. An action that this would leave with no key
    /// gets the one that was replaced.
    pub fn bind(&mut self, action: Action, slot: usize, key: Key) {
        let replaced = self.keys(action).get(slot).copied();
        for (other, keys) in &mut self.0 {
            let had_keys = !keys.is_empty();
            keys.retain(|bound| *bound != key && (*other != action || Some(*bound) != replaced));
            if *other == action {
                keys.insert(slot.min(keys.len()), key);
            } else if had_keys && keys.is_empty() {
                keys.extend(replaced);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode::{self, Q, Space, T, Z};

    use super::*;

    fn keys<const N: usize>(codes: [KeyCode; N]) -> [Key; N] {
        codes.map(Key::from)
    }

    #[test]
    fn taking_an_actions_only_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Jump, 0, T.into());
        assert_eq!(bindings.keys(Action::Jump), keys([T, Z]));
        assert_eq!(bindings.keys(Action::Tree), keys([Space]));
    }

    #[test]
    fn no_key_ever_does_two_things() {
        let (mut bindings, mut random) = (Bindings::default(), fastrand::Rng::with_seed(1));
        let mut pool: Vec<Key> = bindings.0.values().flatten().copied().collect();
        pool.push(Q.into());
        for _ in 0..500 {
            let all: Vec<&Key> = bindings.0.values().flatten().collect();
            assert!(pool.iter().all(|key| all.iter().filter(|bound| **bound == key).count() <= 1));
            assert!(bindings.0.values().all(|keys| keys.len() <= KEYS_PER_ACTION));
            let (action, key) =
                (*random.choice(Action::ALL).unwrap(), *random.choice(&pool).unwrap());
            bindings.bind(action, random.usize(..KEYS_PER_ACTION), key);
            assert!(bindings.keys(action).contains(&key));
        }
    }

    #[test]
    fn an_action_missing_from_the_file_gets_its_usual_keys_where_free() {
        let bindings: Bindings = serde_json::from_str(r#"{"fire": ["space"]}"#).unwrap();
        assert_eq!(bindings.keys(Action::Fire), keys([Space]));
        assert_eq!(bindings.keys(Action::Jump), keys([Z]));
    }
}
