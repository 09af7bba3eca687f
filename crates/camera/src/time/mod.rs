//! Time: fixed steps, and the curves of changes that take a set time.

pub(crate) mod clock;
pub(crate) mod easing;
pub(crate) mod fade;
