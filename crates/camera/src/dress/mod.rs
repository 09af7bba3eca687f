//! Dress.

pub(crate) mod effects;
pub(crate) mod snap;
