//! The flags and targets that the game sets by name.

use super::Target;
use crate::names;

/// A name in a form that is free to copy and compare, and the same in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name(pub u64);

impl Name {
    pub fn new(name: &str) -> Self {
        Self(fingerprint(names::letters(name)))
    }

    /// The name that is these two written one after the other.
    pub fn joined(first: &str, second: &str) -> Self {
        Self(fingerprint(names::letters(first).chain(names::letters(second))))
    }
}

/// FNV-1a. The standard library's hashers may change between releases, and saved states hold these.
pub(crate) fn fingerprint(text: impl Iterator<Item = char>) -> u64 {
    text.fold(0xcbf2_9ce4_8422_2325, |hash, c| (hash ^ u64::from(c)).wrapping_mul(0x100_0000_01b3))
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Facts {
    pub flags: Vec<(Name, bool)>,
    pub groups: Vec<(Name, Vec<Target>)>,
}

impl Facts {
    pub fn flag(&self, name: Name) -> bool {
        self.flags.contains(&(name, true))
    }

    pub fn targets(&self, name: Name) -> &[Target] {
        self.groups.iter().find(|(known, _)| *known == name).map_or(&[], |(_, group)| group)
    }

    pub fn set_flag(&mut self, name: Name, on: bool) {
        *entry(&mut self.flags, name) = on;
    }

    /// Leaves out targets with no weight or with numbers that mean nothing.
    pub fn set_targets(&mut self, name: Name, targets: impl Iterator<Item = Target>) {
        let usable = |target: &Target| {
            let rings = target.rings.unwrap_or_default();
            let mut numbers = target.position.into_iter().chain(rings).chain([target.weight]);
            target.weight > 0.0 && numbers.all(super::is_sane)
        };
        let group = entry(&mut self.groups, name);
        group.clear();
        group.extend(targets.filter(usable));
    }
}

fn entry<T: Default>(list: &mut Vec<(Name, T)>, name: Name) -> &mut T {
    let index = list.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
        list.push((name, T::default()));
        list.len() - 1
    });
    &mut list[index].1
}
