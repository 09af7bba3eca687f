//! The syntax that trees and cutscenes share.

pub(crate) mod expression;
pub(crate) mod json;
pub(crate) mod tree_file;
