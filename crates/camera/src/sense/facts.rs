//! The flags, buttons, numbers and targets that the game sets by name.

use serde::{Deserialize, Serialize};

use crate::Target;
use crate::names;
use crate::sense::targets::TargetGroup;

/// A name in a form that is free to copy and compare, and the same in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Name(pub u64);

/// It is stored as hexadecimal text, since JavaScript cannot read 64-bit integers back.
impl From<Name> for String {
    fn from(name: Name) -> Self {
        format!("{:x}", name.0)
    }
}

impl TryFrom<String> for Name {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Facts {
    pub flags: Vec<(Name, bool)>,
    pub buttons: Vec<(Name, bool)>,
    pub numbers: Vec<(Name, f64)>,
    pub groups: Vec<(Name, TargetGroup)>,
}

impl Facts {
    pub fn flag(&self, name: Name) -> bool {
        self.flags.contains(&(name, true))
    }

    pub fn button(&self, name: Name) -> bool {
        self.buttons.contains(&(name, true))
    }

    pub fn number(&self, name: Name) -> Option<f64> {
        self.numbers.iter().find(|(known, _)| *known == name).map(|&(_, number)| number)
    }

    pub fn targets(&self, name: Name) -> &TargetGroup {
        static NONE: TargetGroup = TargetGroup { members: Vec::new() };
        self.groups.iter().find(|(known, _)| *known == name).map_or(&NONE, |(_, group)| group)
    }

    pub fn set_button(&mut self, name: Name, held: bool) {
        *entry(&mut self.buttons, name) = held;
    }

    pub fn set_number(&mut self, name: Name, number: f64) {
        if crate::is_sane(number) {
            *entry(&mut self.numbers, name) = number;
        }
    }

    /// Puts the targets into other axes.
    pub fn turn(&mut self, turn: impl Fn([f64; 2]) -> [f64; 2]) {
        for member in self.groups.iter_mut().flat_map(|(_, group)| &mut group.members) {
            member.target.position = turn(member.target.position);
        }
    }

    /// Fades the targets in and out over `dt` seconds, which is infinite at a cut.
    #[inline]
    pub fn fade_targets(&mut self, subject: [f64; 2], held: [f64; 2], dt: f64) {
        self.groups.iter_mut().for_each(|(_, group)| group.fade(subject, held, dt));
    }

    pub fn set_flag(&mut self, name: Name, on: bool) {
        *entry(&mut self.flags, name) = on;
    }

    /// Leaves out targets with no weight or with numbers that mean nothing.
    pub fn set_targets(&mut self, name: Name, targets: impl Iterator<Item = Target> + Clone) {
        let usable = |target: &Target| {
            let rings = target.rings.unwrap_or_default();
            let mut numbers = target.position.into_iter().chain(rings).chain([target.weight]);
            target.weight > 0.0
                && !target.range.is_some_and(f64::is_nan)
                && numbers.all(crate::is_sane)
        };
        let limited = |target: Target| Target {
            range: target.range.filter(|&r| r < 1e12).map(|r| r.max(0.0)),
            ..target
        };
        entry(&mut self.groups, name).set(targets.filter(usable).map(limited));
    }
}

fn entry<T: Default>(list: &mut Vec<(Name, T)>, name: Name) -> &mut T {
    let index = list.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
        list.push((name, T::default()));
        list.len() - 1
    });
    &mut list[index].1
}
