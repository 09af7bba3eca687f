//! Want.

pub(crate) mod blackboard;
pub(crate) mod leaves;
pub(crate) mod running_tree;
pub(crate) mod signals;
