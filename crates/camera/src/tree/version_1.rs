//! The rules by which files of version 1 keep their meaning. They act when a tree is read.
//!
//! Some zone settings are newer than the format, so a tree or a map may use their names for values of
//! its own.

use crate::files::tree_file::Declared;
use crate::{Problem, Property, names};

const NEWER_SETTINGS: [&str; 5] = ["Bounds", "Sides", "Freeze", "Hysteresis", "Mute"];

fn is_newer(setting: &Property) -> bool {
    NEWER_SETTINGS.iter().any(|name| names::same(name, &setting.name))
}

/// Whether a property that a tree declares under the name of a built-in `setting` is the tree's own.
pub(super) fn is_trees_own(setting: &Property, declared: &Declared, is_used: bool) -> bool {
    is_newer(setting) && (is_used || setting.accept(&declared.default).is_err())
}

/// A value that such a setting refuses may be the map's own, so it is only warned of.
pub(super) fn refusal(setting: &Property, problem: Problem) -> Problem {
    if !setting.is_own && is_newer(setting) { problem.into_warning() } else { problem }
}
