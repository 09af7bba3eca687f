//! Which keys, or which gamepad buttons, do what.

use std::collections::BTreeMap;

use super::{Action, Button, Key};

/// A key or a gamepad button.
pub trait Control: Copy + PartialEq {
    /// How many of them the menu lets an action have.
    const PER_ACTION: usize;

    /// Those that an action has at first.
    fn defaults(action: Action) -> Vec<Self>;
}

impl Control for Key {
    const PER_ACTION: usize = 2;

    fn defaults(action: Action) -> Vec<Self> {
        action.default_keys()
    }
}

impl Control for Button {
    const PER_ACTION: usize = 1;

    fn defaults(action: Action) -> Vec<Self> {
        action.default_buttons()
    }
}

/// The controls of every action.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings<C>(BTreeMap<Action, Vec<C>>);

impl<C: Control> Default for Bindings<C> {
    fn default() -> Self {
        Self::from_table(BTreeMap::new())
    }
}

impl<C: Control> Bindings<C> {
    /// An action that the table leaves out, as a new one is, gets those of its defaults that are free.
    pub fn from_table(mut table: BTreeMap<Action, Vec<C>>) -> Self {
        let taken: Vec<C> = table.values().flatten().copied().collect();
        for action in Action::ALL {
            let free = C::defaults(*action).into_iter().filter(|control| !taken.contains(control));
            table.entry(*action).or_insert_with(|| free.collect());
        }
        Self(table)
    }

    /// Every action, with its controls.
    pub fn table(&self) -> &BTreeMap<Action, Vec<C>> {
        &self.0
    }

    /// The controls of an action, the one that prompts name first.
    pub fn of(&self, action: Action) -> &[C] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// The actions that have a control at first, and have none now.
    pub fn lost(&self) -> impl Iterator<Item = Action> {
        let is_lost =
            |action: &Action| self.of(*action).is_empty() && !C::defaults(*action).is_empty();
        Action::ALL.iter().copied().filter(is_lost)
    }

    /// Makes `control` the action's first or second. An action that this would leave with none
    /// gets the one that was replaced.
    pub fn bind(&mut self, action: Action, slot: usize, control: C) {
        let replaced = self.of(action).get(slot).copied();
        for (other, bound) in &mut self.0 {
            let had_any = !bound.is_empty();
            bound.retain(|old| *old != control && (*other != action || Some(*old) != replaced));
            if *other == action {
                bound.insert(slot.min(bound.len()), control);
            } else if had_any && bound.is_empty() {
                bound.extend(replaced);
            }
        }
    }

    /// Repeats here the changes that turned `before` into `after`, and keeps all else.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        for (action, controls) in after.0.iter().filter(|(a, now)| before.of(**a) != *now) {
            self.0.values_mut().for_each(|bound| bound.retain(|old| !controls.contains(old)));
            self.0.insert(*action, controls.clone());
        }
    }

    /// Replaces each control.
    pub fn map(&mut self, replacement: impl Fn(C) -> C) {
        self.0.values_mut().flatten().for_each(|control| *control = replacement(*control));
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
        let mut bindings = Bindings::<Key>::default();
        bindings.bind(Action::Jump, 0, T.into());
        assert_eq!(bindings.of(Action::Jump), keys([T, Z]));
        assert_eq!(bindings.of(Action::Tree), keys([Space]));
    }

    #[test]
    fn no_key_ever_does_two_things() {
        let (mut bindings, mut random) = (Bindings::<Key>::default(), fastrand::Rng::with_seed(1));
        let mut pool: Vec<Key> = bindings.0.values().flatten().copied().collect();
        pool.push(Q.into());
        for _ in 0..500 {
            let all: Vec<&Key> = bindings.0.values().flatten().collect();
            assert!(pool.iter().all(|key| all.iter().filter(|bound| **bound == key).count() <= 1));
            assert!(bindings.0.values().all(|keys| keys.len() <= Key::PER_ACTION));
            let (action, key) =
                (*random.choice(Action::ALL).unwrap(), *random.choice(&pool).unwrap());
            bindings.bind(action, random.usize(..Key::PER_ACTION), key);
            assert!(bindings.of(action).contains(&key));
        }
    }

    #[test]
    fn an_action_missing_from_the_file_gets_its_usual_keys_where_free() {
        let bindings = Bindings::from_table([(Action::Fire, keys([Space]).to_vec())].into());
        assert_eq!(bindings.of(Action::Fire), keys([Space]));
        assert_eq!(bindings.of(Action::Jump), keys([Z]));
    }
}
