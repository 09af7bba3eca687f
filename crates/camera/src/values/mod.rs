//! Properties, and the values that they take.

pub(crate) mod assignment;
pub(crate) mod kind;
pub(crate) mod property;
pub(crate) mod value;
